import bz2
import gzip
import io
import lzma
import tarfile
import textwrap
import zipfile
from random import Random

import pytest

import pyngram
from pyngram import PyngramError, files
from pyngram.files import TextFile, read_lines, text_files

PARAGRAPHS = [
    "The ferry left the harbour before dawn, and nobody on the quay saw it go. Its captain, a naïve and well-meaning "
    "woman from the north, had promised the café’s owner that she would be back by Sunday with the flour.",
    "“It won’t be long,” she had said. But the wind turned in the afternoon, the fog came down over the sound, and "
    "for three days the little boat lay at anchor behind an island that was on none of her charts.",
    "Short paragraphs happen too.",
    "When she came home at last the whole village was waiting, and the baker, who had made no bread since Friday, "
    "carried the first sack up the hill on his own back without a word of complaint.",
]
MESSAGES = [
    "are you coming tonight",
    "yes",
    "i think the train gets in at about nine but i am not sure which platform",
    "Great, see you there!",
    "bring the blue umbrella if you can find it",
    "ok",
    "it was behind the door. of course",
    "on my way",
]
TEXT = "\n".join(PARAGRAPHS) + "\n"


def lines_of(data, **options):
    return list(TextFile.of_bytes("sample.txt", data.encode() if isinstance(data, str) else data).lines(**options))


def zipped(name):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as file:
        file.writestr(name, TEXT)
    return archive.getvalue()


def tarred():
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:gz") as file:
        file.addfile(tarfile.TarInfo("book.txt"))
    return archive.getvalue()


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_encoding_and_line_end_gives_the_same_model(tmp_path, encoding, newline):
    path = tmp_path / "book.txt"
    path.write_bytes(TEXT.replace("\n", newline).encode(encoding))
    assert pyngram.train(path).model.to_bytes() == pyngram.train(TEXT).model.to_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_blocks_may_end_anywhere(monkeypatch, encoding):
    paragraphs = [*PARAGRAPHS, "Foxes 🦊🦊 and किताब too."]
    wrapped = "\ufeff" + "\r\n\r\n".join("\r\n".join(textwrap.wrap(paragraph, 70)) for paragraph in paragraphs)
    for size in range(200, 260, 2):
        monkeypatch.setattr(files, "_BLOCK", size)
        assert lines_of(wrapped.encode(encoding)) == paragraphs


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(encoding):
    assert lines_of(("A plain line.\n" * 40_000 + TEXT).encode(encoding))[-4:] == PARAGRAPHS


def test_a_file_that_changes_its_encoding_is_refused():
    with pytest.raises(PyngramError, match=r"sample\.txt is not text in UTF-8"):
        lines_of(TEXT.encode() * 1000 + TEXT.encode("cp1252"))


@pytest.mark.parametrize("compress", [gzip.compress, lzma.compress, bz2.compress])
def test_compressed_files_are_known_by_their_contents(compress):
    assert lines_of(compress(TEXT.encode("utf-16"))) == PARAGRAPHS


@pytest.mark.parametrize("compress", [gzip.compress, lzma.compress, bz2.compress])
@pytest.mark.parametrize("damage", [lambda data: data[:-20], lambda data: data[:60] + b"\0" * 9 + data[69:]])
def test_a_damaged_archive_is_refused_by_name(compress, damage):
    with pytest.raises(PyngramError, match=r"sample\.txt: the compressed file is damaged or cut off"):
        lines_of(damage(compress(TEXT.encode())))


@pytest.mark.parametrize("width", [40, 60, 70, 80, 100])
@pytest.mark.parametrize(("gap", "indent"), [("\n\n", ""), ("\n", "    "), ("\n  \n", "")])
def test_wrapping_does_not_cut_a_book(width, gap, indent):
    book = gap.join(textwrap.fill(paragraph, width, initial_indent=indent) for paragraph in PARAGRAPHS)
    assert lines_of(book) == PARAGRAPHS


def test_a_long_book_keeps_every_paragraph_whole():
    paragraphs = Random(1).choices(PARAGRAPHS, k=3000)
    assert lines_of("\n\n".join(textwrap.fill(paragraph, 70) for paragraph in paragraphs)) == paragraphs


def test_a_hyphen_at_the_margin_stays_only_in_a_compound():
    book = "A beautiful, well-known bay. It is beau-\ntiful in the rain, and it is very well-\nknown to sailors."
    assert lines_of(book, wrapped=True) == [book.replace("beau-\n", "beau").replace("\n", "")]


@pytest.mark.parametrize(
    "messages",
    [
        MESSAGES,
        Random(1).choices(MESSAGES, k=500),
        [f"see you at the station at {hour} tomorrow morning" for hour in range(24)],
        [f"Order {number} has shipped. Track it in your account" for number in range(24)],
        [f"the parcel for number {number} is at the front desk." for number in range(24)],
    ],
)
def test_messages_are_not_glued_together(messages):
    assert lines_of("\n".join(messages)) == messages


def test_the_layout_can_be_stated():
    wrapped = textwrap.wrap(PARAGRAPHS[0], 70)
    assert lines_of("\n".join(wrapped), wrapped=False) == wrapped
    assert lines_of("a very\nnarrow\ncolumn.\n\nThe end.", wrapped=True) == ["a very narrow column.", "The end."]


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\n", "a PDF"),
        (gzip.compress(b"%PDF-1.7\n"), "a PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "a picture"),
        (zipped("[Content_Types].xml"), "a Word or Office file"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "a Word or Office file"),
        (rb"{\rtf1\ansi Hello}", "a rich text"),
        (zipped("book.txt"), "an archive"),
        (tarred(), "an archive"),
        (pyngram.train(TEXT).model.to_bytes(), "a pyngram model"),
        ("<!DOCTYPE html><p>Hello</p>".encode("utf-16"), "a web page"),
        (b'[{"from": "me", "text": "Hello"}]', "JSON data"),
        (Random(1).randbytes(4000), "not text in UTF-8"),
        ("Plain words".encode("utf-16-le"), "not text in UTF-8"),
        ("Plain words".encode("utf-32"), "not text in UTF-8"),
        ("Паром ушёл из гавани до рассвета, и никто этого не видел.".encode("cp1251"), "not text in UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_of_the_wrong_kind_is_refused_by_name(data, kind):
    with pytest.raises(PyngramError, match=rf"^sample\.txt .*is {kind}"):
        lines_of(data)


@pytest.mark.parametrize("text", ["<img src=x> says =1+1 ^_^", "[laughs] well", "{name} is here", "PK is a name"])
def test_text_that_only_looks_odd_is_read(text):
    assert lines_of(text) == [text]


def test_a_terminals_colours_are_no_words():
    assert lines_of("\x1b[1;32mAll\x1b[0m is well.") == ["All is well."]


def test_the_limit_holds_for_the_decompressed_text_and_for_pipes():
    assert TextFile.of_bytes("fits.gz", gzip.compress(b"a " * 500_000), limit=files.MB).size == files.MB
    with pytest.raises(PyngramError, match=r"bomb\.gz .* limit of 1 MB"):
        TextFile.of_bytes("bomb.gz", gzip.compress(b"a " * 500_001), limit=files.MB)
    with pytest.raises(PyngramError, match="limit of 1 MB"):
        TextFile.of_pipe("pipe", io.BytesIO(b"a " * 900_000), limit=files.MB)


def test_the_limit_holds_for_a_folder_as_a_whole(tmp_path):
    for name in "ab":
        (tmp_path / name).write_bytes(b"a " * 300_000)
    with pytest.raises(PyngramError, match="b brings the text past the limit"):
        list(files.files_in(tmp_path, limit=files.MB))


def test_a_folder_is_read_without_what_lies_beside_its_text(tmp_path):
    for name in ["b.txt", "a/c.txt.gz", "b.json", "old.pyngram", "Thumbs.db", ".DS_Store", ".git/HEAD"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert text_files(tmp_path) == [tmp_path / "a/c.txt.gz", tmp_path / "b.txt"]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(PyngramError, match=r"Can't read .*gone\.txt: No such file"):
        read_lines(tmp_path / "gone.txt")
