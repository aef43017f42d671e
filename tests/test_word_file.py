"""The file of the user's words: it comes back whole, or is refused and changes nothing."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pyngram
from pyngram import Predictor, PyngramError
from pyngram.personal.wordfile import MAX_BYTES

MODEL = pyngram.train("We met at the lake. I think we rowed home.").model
FUZZ = settings(derandomize=True, database=None, deadline=None, max_examples=300)

# What the first release wrote. Every later one must open it.
VERSION_1 = (
    b'{"format":"pyngram words","version":1,"added":["quixby"],"blocked":["lake"],"allowed":["darn"],'
    b'"allow_all":false,"spellings":{"quixby":"Quixby","zo\\u00eb":"Zo\\u00eb"},"spelled":{"zo\\u00eb":1},'
    b'"doubts":{"fingerprints":[3927297418],"uses":[1]},"forgotten":[2391828197],"clock":4,'
    b'"words":{"keys":["met","quixby","we","zo\\u00eb"],"uses":[1,1,1,1],"last_used":[3,4,3,3]},'
    b'"phrases":{"keys":[". we|met",".|we","met|zo\\u00eb","we met|zo\\u00eb","we|met"],'
    b'"uses":[1,1,1,1,1],"last_used":[3,3,3,3,3]}}'
)


def opened(data=VERSION_1):
    predictor = Predictor(MODEL)
    predictor.my_words.load_bytes(data)
    return predictor


def edited(**parts):
    return json.dumps(json.loads(VERSION_1) | parts).encode()


def table(*keys, uses=1):
    return {"keys": keys, "uses": [uses] * len(keys), "last_used": [0] * len(keys)}


def test_the_first_version_opens():
    predictor = opened()
    assert [suggestion.word for suggestion in predictor.suggest("We met zo", 1)] == ["Zoë"]
    assert (predictor.my_words.blocked, predictor.my_words.allowed) == (["lake"], ["darn"])
    assert predictor.my_words.to_bytes() == VERSION_1


def test_saving_and_loading_gives_the_same_suggestions(tmp_path):
    first, second = Predictor(MODEL), Predictor(MODEL)
    first.learn("We met Zorvanek and Quillon at teh lake.")
    first.forget("Quillon")
    first.my_words.save(tmp_path / "words.json")
    second.my_words.load(tmp_path / "words.json")
    assert second.suggest("Quillon! We met ", 9) == first.suggest("Quillon! We met ", 9)
    assert second.my_words.to_bytes() == first.my_words.to_bytes()


def test_importing_adds_to_what_is_there_but_only_once():
    predictor = Predictor(MODEL)
    predictor.learn("We met Zorvanek. We met.")
    predictor.my_words.allow("lake")
    for _ in range(2):
        predictor.my_words.load_bytes(VERSION_1)
        uses = {entry.word.lower(): entry.uses for entry in predictor.my_words.words()}
        assert uses == {"we": 2, "met": 2, "zorvanek": 1, "zoë": 1, "quixby": 1}
        assert (predictor.my_words.blocked, predictor.my_words.allowed) == (["lake"], ["darn"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_that_an_editor_saved_again_opens(encoding):
    text = json.dumps(json.loads(VERSION_1), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert opened(text.encode(encoding)).my_words.to_bytes() == VERSION_1


BAD_FILES = {
    "empty": (b"", "not a file of words"),
    "error page": (b"<!doctype html><title>404</title>", "not a file of words"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a file of words"),
    "other JSON": (b'{"name": "pyngram words"}', "not a file of words"),
    "model": (MODEL.to_bytes(), "not a file of words"),
    "cut off": (VERSION_1[:-40], "cut off"),
    "newer": (edited(version=2, words=None), "needs a newer pyngram"),
    "oversized": (VERSION_1 + b" " * MAX_BYTES, "the limit is 32 MB"),
    "nested": (VERSION_1[:-1] + b',"more":' + b"[" * 100_000, "holds more than"),
    "part missing": (VERSION_1.replace(b'"clock"', b'"block"'), "missing"),
    "unsorted": (edited(words=table("we", "met")), "its words"),
    "no word": (edited(words=table("<s>")), "its words"),
    "never used": (edited(words=table("we", uses=0)), "its words"),
    "stray phrase": (edited(phrases=table("we|sang")), "its phrases"),
    "another word's spelling": (edited(spellings={"quixby": "Other", "zoë": "Zoë"}), "its spellings"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(tmp_path, kind):
    data, cause = BAD_FILES[kind]
    (tmp_path / "mine.json").write_bytes(data)
    words = opened().my_words
    with pytest.raises(PyngramError, match=rf"mine\.json: .*{cause}"):
        words.load(tmp_path / "mine.json")
    assert words.to_bytes() == VERSION_1


def test_a_missing_file_is_refused_by_name(tmp_path):
    with pytest.raises(PyngramError, match=r"Can't read .*nowhere\.json"):
        opened().my_words.load(tmp_path / "nowhere.json")


def assert_usable_or_refused(data):
    predictor = Predictor(MODEL)
    empty = predictor.my_words.to_bytes()
    try:
        predictor.my_words.load_bytes(data)
    except PyngramError:
        assert predictor.my_words.to_bytes() == empty
        return
    assert sum(predictor.probability(key, "We met ") for key in predictor.vocabulary) == pytest.approx(1)
    assert all(suggestion.word for text in ("", "We met ", "zo", "quixyb") for suggestion in predictor.suggest(text))
    assert all(entry.word for entry in predictor.my_words.words())
    opened(predictor.my_words.to_bytes())


@FUZZ
@given(st.integers(0, len(VERSION_1)), st.integers(0, 4), st.binary(max_size=3) | st.sampled_from([b"0", b"z", b"-"]))
def test_changed_bytes_give_a_usable_store_or_a_refusal(at, removed, inserted):
    assert_usable_or_refused(VERSION_1[:at] + inserted + VERSION_1[at + removed :])


NAMES = st.sampled_from(["we", "met", "zoë", "we|met", "we|.", "|we", ".", "keys", "uses"]) | st.text(max_size=3)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | NAMES,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3),
    max_leaves=4,
)


def places(part):
    for key in part if isinstance(part, dict) else range(len(part)):
        yield part, key
        if isinstance(part[key], dict | list):
            yield from places(part[key])


@FUZZ
@given(st.integers(0, len(list(places(json.loads(VERSION_1)))) - 1), VALUES)
def test_changed_values_give_a_usable_store_or_a_refusal(place, value):
    content = json.loads(VERSION_1)
    part, key = list(places(content))[place]
    part[key] = value
    assert_usable_or_refused(json.dumps(content).encode())


@FUZZ
@given(st.text("aAİıßʼ’'-.,| \n1\u0301\u00ad\u200cक", max_size=20) | st.text(max_size=20))
def test_whatever_was_written_or_added_can_be_exported_and_imported(text):
    words = opened().my_words
    words.learn(f"{text}\n" * 3)
    with suppress(PyngramError):
        words.add(text)
    assert opened(words.to_bytes()).my_words.words() == words.words()
