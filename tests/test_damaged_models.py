"""Whatever a file holds, it opens as a model that works or is refused with the package's own error."""

import json
import struct
import tracemalloc
import zlib
from array import array
from copy import deepcopy
from math import isfinite

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pyngram
from pyngram import Predictor, PyngramError
from pyngram.corpus.fitting import fitted
from pyngram.methods import METHODS
from pyngram.model import Model
from pyngram.modelfile import MAGIC, VERSION, Sections, pack
from pyngram.network.lexicon import GROUPS, Lexicon, group_of
from pyngram.network.matrix import Matrix
from pyngram.network.weights import MATRICES, SHAPES, Weights
from pyngram.summary import summary
from pyngram.tokens import END, START

HEADER = struct.Struct("<8sIIII")
TEXT = "The owl hunts mice. The owl hunts 2 voles, too.\nThe cat naps in Paris. The cat hunts mice."


def with_a_network(model):
    """The smallest network that the format allows: two numbers wherever it has a choice."""
    lexicon = Lexicon(
        sorted([START, END, ".", "the"]), [["owl"] if at == group_of("o") else [] for at in range(GROUPS)]
    )
    sizes = [
        (SHAPES, 2),
        (8, 4),
        (4, 4),
        (2, 2),
        *((len(rows), 2) for rows in (lexicon.first_choice, *lexicon.group_rows)),
    ]
    matrices = {
        name: Matrix(bytes(range(50, 50 + height * width)), array("f", [0.01] * 2 * height).tobytes())
        for name, (height, width) in zip(MATRICES, sizes, strict=True)
    }
    model.network = fitted(Weights(lexicon, [], matrices.get), model.vocabulary, model.table)
    return model


FILES = [
    pyngram.train(TEXT, order, name="Owls", **rules).model.to_bytes()
    for order, rules in [(3, {}), (1, {}), (2, {"budget": 6}), (4, {"min_count": 2})]
]
WHOLE, WITH_NETWORK = FILES[0], with_a_network(pyngram.train(TEXT).model).to_bytes()

fuzz = settings(max_examples=150, deadline=None, derandomize=True, database=None)
files = st.sampled_from([*FILES, WITH_NETWORK])
numbers = st.integers(0, 20) | st.sampled_from([255, 65_536, 2**32 - 1])
json_values = st.recursive(
    st.none() | st.booleans() | numbers | st.integers() | st.floats() | st.text(max_size=3) | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["title", "words", "x"]), inner),
    max_leaves=4,
)


def parts(data):
    end = HEADER.size + HEADER.unpack_from(data)[-1]
    return json.loads(data[HEADER.size : end]), data[end:]


def sealed(index, bodies):
    listing = json.dumps(index).encode()
    rest = listing + bodies
    return HEADER.pack(MAGIC, VERSION, zlib.crc32(rest), HEADER.size + len(rest), len(listing)) + rest


def arrays(data):
    return {name: list(Sections(data).numbers(name)) for name in parts(data)[0]}


def altered(value, draw):
    """A JSON value with one part replaced or removed."""
    if not (value and isinstance(value, list | dict)) or draw(st.integers(0, 5)) == 5:
        return draw(json_values)
    value = deepcopy(value)
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    if draw(st.integers(0, 7)) == 7:
        del value[key]
    else:
        value[key] = altered(value[key], draw)
    return value


def works_or_is_refused(data):
    try:
        model = Model.from_bytes(data)
    except PyngramError:
        return
    predictor = Predictor(model)
    for method in [None, *METHODS]:
        for text in ["", "The owl ", "The cat hunts m", "in Prais", "2 voles, "]:
            for suggestion in predictor.suggest(text, 5, method):
                assert isfinite(suggestion.probability)
                assert suggestion.word.split() == [suggestion.word]
        assert isinstance(predictor.generate("The", 4, seed=1, method=method), str)
    assert predictor.score(TEXT).probability >= 0
    assert summary(Model.from_bytes(model.to_bytes())) == summary(model)


def test_the_samples_are_whole():
    assert [Model.from_bytes(data).to_bytes() for data in [*FILES, WITH_NETWORK]] == [*FILES, WITH_NETWORK]


@fuzz
@given(st.text(st.characters() | st.sampled_from("aIİıʼ’-. \n\u00ad\u0301\ud800ß1")), st.integers(1, 6))
def test_whatever_is_trained_passes_the_check(text, order):
    data = pyngram.train(f"{text} word", order).model.to_bytes()
    assert Model.from_bytes(data).to_bytes() == data


@fuzz
@given(st.binary(max_size=60), st.sampled_from([b"", MAGIC, WHOLE[:12], WHOLE[:24]]))
def test_any_bytes(tail, head):
    with pytest.raises(PyngramError):
        Model.from_bytes(head + tail)


@fuzz
@given(files, st.data())
def test_altered_arrays_behind_a_valid_checksum(file, data):
    sections = arrays(file)
    for name in data.draw(
        st.lists(st.sampled_from([name for name in sections if "." in name]), min_size=1, max_size=2)
    ):
        at = data.draw(st.integers(0, len(sections[name])))
        span = data.draw(st.sampled_from([1, 1, 1, 0, 1000]))
        sections[name][at : at + span] = data.draw(st.lists(numbers, min_size=span == 1, max_size=1))
    works_or_is_refused(pack(sections))


@fuzz
@given(files, st.sampled_from(["keys", "spellings"]), st.integers(0, 99), st.text("aZ^.1 \x1b<s>é'", max_size=4))
def test_altered_words_behind_a_valid_checksum(file, name, at, word):
    words = Sections(file).raw(name).decode().split("\n")
    words[at % len(words)] = word
    works_or_is_refused(pack(arrays(file) | {name: "\n".join(words).encode()}))


@fuzz
@given(files, st.data())
def test_an_altered_description_behind_a_valid_checksum(file, data):
    about = Sections(file).json("about")
    about["info"]["sources"] = [{"title": "Notes", "words": 20}]
    works_or_is_refused(pack(arrays(file) | {"about": json.dumps(altered(about, data.draw)).encode()}))


@fuzz
@given(st.data())
def test_an_altered_lexicon_behind_a_valid_checksum(data):
    lexicon = altered(Sections(WITH_NETWORK).json("network"), data.draw)
    works_or_is_refused(pack(arrays(WITH_NETWORK) | {"network": json.dumps(lexicon).encode()}))


@fuzz
@given(files, st.data())
def test_an_altered_index_behind_a_valid_checksum(file, data):
    index, bodies = parts(file)
    works_or_is_refused(sealed(altered(index, data.draw), bodies))


def test_a_file_cut_off_anywhere_says_so():
    for size in range(1, len(WHOLE)):
        with pytest.raises(PyngramError, match="cut off"):
            Model.from_bytes(WHOLE[:size])


def test_any_flipped_byte_is_noticed():
    for at in range(len(WHOLE)):
        with pytest.raises(PyngramError, match="damaged" if at >= HEADER.size else None):
            Model.from_bytes(WHOLE[:at] + bytes([WHOLE[at] ^ 1]) + WHOLE[at + 1 :])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"<!DOCTYPE html><h1>404 Not Found</h1>", "HTML page"),
        (MAGIC + struct.pack("<I", VERSION + 1) + WHOLE[12:], "newer format version"),
        (TEXT.encode(), "not a pyngram model"),
    ],
    ids=["empty", "html", "newer", "text"],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, data, cause):
    (tmp_path / "bad.pyngram").write_bytes(data)
    with pytest.raises(PyngramError, match=rf"bad\.pyngram: .*{cause}"):
        pyngram.load(tmp_path / "bad.pyngram")


@pytest.mark.parametrize(("stated", "cause"), [(100, "stated size"), (2**40, "too large")])
def test_a_section_is_not_decompressed_past_its_stated_size(stated, cause):
    body = zlib.compress(bytes(50_000_000), 1)
    bomb = sealed({"about": [1, stated, len(body)]}, body)
    tracemalloc.start()
    try:
        with pytest.raises(PyngramError, match=cause):
            Model.from_bytes(bomb)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()
