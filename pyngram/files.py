"""Reading text files as people save them: plain or compressed, in the usual encodings, wrapped or not."""

import bz2
import codecs
import gzip
import io
import lzma
import re
import tempfile
import weakref
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any

from .errors import PyngramError
from .filekinds import refuse_binary, refuse_markup
from .wrapping import Passage

MB = 1_000_000
MAX_TEXT_BYTES = 250 * MB  # once decompressed

_BLOCK = 1 << 18
_PASSAGE_LINES = 2000
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")  # in text that was saved from a terminal
_NOT_TEXT = (".json", ".pyngram", ".db", ".ini")  # what lies beside text: its credits, its model, Windows' notes
_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ\0": lzma.open,
    rb"BZh[1-9]1AY&SY": bz2.open,
}


class TextFile:
    """A file's text, read a block at a time. One that is too large, damaged or of a wrong kind is refused at once."""

    def __init__(self, name: str, open_: Callable[[], AbstractContextManager[IO[bytes]]], limit: int) -> None:
        self.name, self._open = name, open_
        self.size = 0  # in bytes, once decompressed
        self.unwrapped = False  # whether `lines` has joined any
        for block in self._blocks():
            if not self.size:
                refuse_binary(name, block)
            self.size += len(block)
            if self.size > limit:
                raise _too_much_text(name, limit)

    @classmethod
    def at(cls, path: Path, limit: int = MAX_TEXT_BYTES) -> "TextFile":
        with _reading(str(path)):
            if path.is_file():
                return cls(str(path), lambda: path.open("rb"), limit)
            with path.open("rb") as pipe:
                return cls.of_pipe(str(path), pipe, limit)

    @classmethod
    def of_bytes(cls, name: str, data: bytes, limit: int = MAX_TEXT_BYTES) -> "TextFile":
        return cls(name, partial(io.BytesIO, data), limit)

    @classmethod
    def of_pipe(cls, name: str, pipe: IO[bytes], limit: int = MAX_TEXT_BYTES) -> "TextFile":
        """A pipe can be read only once, so it passes through a temporary file."""
        with _reading(name), ExitStack() as cleanup:
            spool = cleanup.enter_context(tempfile.TemporaryFile())
            while spool.tell() <= limit and (block := pipe.read(_BLOCK)):
                spool.write(block)
            file = cls(name, lambda: nullcontext(spool), limit)
            weakref.finalize(file, cleanup.pop_all().close)
        return file

    def lines(self, wrapped: bool | None = None, on_read: Callable[[int], object] = int) -> Iterator[str]:
        """The paragraphs or messages, without blank ones. `on_read` hears the size of each block.

        Unless `wrapped` says so or denies it, the layout shows whether a margin has cut the paragraphs.
        """
        lines = _split(self._text(on_read))
        while some := list(islice(lines, _PASSAGE_LINES)):
            while some[-1].strip() and len(some) < 2 * _PASSAGE_LINES:  # on to the paragraph's end
                some.append(next(lines, ""))
            passage = Passage(some)
            if passage.is_wrapped() if wrapped is None else wrapped:
                self.unwrapped = True
                yield from passage.paragraphs()
            else:
                yield from filter(str.strip, some)

    def text(self) -> str:
        """All of it, with its line breaks as they are."""
        return "".join(self._text(int))

    def _text(self, on_read: Callable[[int], object]) -> Iterator[str]:
        decoder = None  # ASCII is the same in every encoding, so the first block with anything else decides
        try:
            for number, block in enumerate(_cut_between_words(self._blocks())):
                if not (decoder or block.isascii()):
                    decoder = codecs.getincrementaldecoder(self._encoding(block))()
                text = _COLOUR_CODE.sub("", decoder.decode(block) if decoder else block.decode()).replace("\ufeff", "")
                if "\0" in text:
                    raise self._unreadable("holds NUL bytes, so it is not")
                if not number:
                    refuse_markup(self.name, text)
                yield text
                on_read(len(block))
            if decoder:
                decoder.decode(b"", final=True)
        except UnicodeError as error:
            raise self._unreadable() from error

    def _encoding(self, sample: bytes) -> str:
        import charset_normalizer  # the page installs it only for reading files

        best = charset_normalizer.from_bytes(sample, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
        if best is None:
            raise self._unreadable()
        return best.encoding

    def _unreadable(self, verdict: str = "is not") -> PyngramError:
        return PyngramError(f"{self.name} {verdict} text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 text.")

    def _blocks(self) -> Iterator[bytes]:
        with _reading(self.name), self._open() as file:
            file.seek(0)
            head = file.read(16)
            file.seek(0)
            plain = next((open_(file) for magic, open_ in _DECOMPRESSORS.items() if re.match(magic, head)), file)
            yield from iter(partial(plain.read, _BLOCK), b"")


def text_files(folder: Path) -> list[Path]:
    """The files in and below a folder, in a fixed order, but for hidden ones and those that usually lie beside text."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix.lower() not in _NOT_TEXT)
    return sorted(path for path in paths if not any(part[0] == "." for part in path.relative_to(folder).parts))


def read_lines(path: Path, wrapped: bool | None = None, limit: int = MAX_TEXT_BYTES) -> Iterator[str]:
    """The paragraphs or messages of a file."""
    return TextFile.at(path, limit).lines(wrapped)


def files_in(path: Path, limit: int = MAX_TEXT_BYTES) -> Iterator[TextFile]:
    """A file, or the text files of a folder."""
    with _reading(str(path)):
        paths = text_files(path) if path.is_dir() else [path]
    if not paths:
        raise PyngramError(f"There are no text files in {path}.")
    return within_limit((TextFile.at(each, limit) for each in paths), limit)


def within_limit(files: Iterable[TextFile], limit: int = MAX_TEXT_BYTES) -> Iterator[TextFile]:
    """The files, until one takes their sum past the limit."""
    total = 0
    for file in files:
        total += file.size
        if total > limit:
            raise _too_much_text(file.name, limit)
        yield file


def _too_much_text(name: str, limit: int) -> PyngramError:
    return PyngramError(f"{name} brings the text past the limit of {limit / MB:g} MB. Use a part of it.")


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        cause = getattr(error, "strerror", None) or "the compressed file is damaged or cut off"
        raise PyngramError(f"Can't read {name}: {cause}.") from error


def _cut_between_words(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """The same bytes, in blocks that end in no half of a character. An even length sees to that in UTF-16."""
    rest = b""
    for block in blocks:
        gap = max(map(block.rfind, (b" ", b"\n", b"\r")))
        end = gap + gap % 2 if gap > 0 and len(block) == _BLOCK else len(block)
        yield rest + block[:end]
        rest = block[end:]
    yield rest


def _split(blocks: Iterable[str]) -> Iterator[str]:
    """The lines of a text, blank ones too, whatever ends them."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    begun: list[str] = []
    for block in blocks:
        *whole, last = (newlines.decode(block) + "|").splitlines()
        if whole:
            whole[0], begun = "".join([*begun, whole[0]]), []
        yield from whole
        begun.append(last[:-1])
    yield "".join(begun)
