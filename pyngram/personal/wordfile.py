"""The file of the user's words: JSON in plain ASCII, so that it survives being saved again in any encoding."""

import json
import re
from operator import lt
from typing import Any

from ..casing import Casing
from ..errors import PyngramError
from ..tokens import LONGEST_WORD
from .keys import MARKS, is_word_key, parts_of
from .store import MOST_CHOICES, MOST_DOUBTS, MOST_FORGOTTEN, MOST_PHRASES, MOST_WORDS, Store
from .usage import Usage

FORMAT, VERSION = "pyngram words", 1
MAX_BYTES = 32 << 20

_MOST_COMMAS = 10 * (MOST_WORDS + MOST_PHRASES)  # with _MOST_BRACKETS, these bound what parsing can build
_MOST_BRACKETS = 100
_LARGEST_NUMBER = 2**53
_PHRASE = re.compile(r"(?:[^ |]+ )?[^ |]+\|[^ |.,][^ |]*")
_NOT_OURS = "This is not a file of words exported from pyngram."


def write(store: Store) -> bytes:
    content = {
        "format": FORMAT,
        "version": VERSION,
        "added": sorted(store.added),
        "blocked": sorted(store.blocked),
        "allowed": sorted(store.allowed),
        "allow_all": store.allow_all,
        "spellings": store.spellings,
        "spelled": store.spelled,
        "doubts": {"fingerprints": list(store.doubts), "uses": list(store.doubts.values())},
        "forgotten": list(store.forgotten),
        "clock": store.clock,
        "words": vars(store.words),
        "phrases": vars(store.phrases),
    }
    return json.dumps(content, separators=(",", ":")).encode()


def read(data: bytes, trusted: bool = False) -> Store:
    content = _parse(data)
    try:
        if not trusted:
            _check(content)
        store = Store()
        store.added, store.blocked, store.allowed = (set(content[name]) for name in ("added", "blocked", "allowed"))
        store.allow_all, store.clock = content["allow_all"], content["clock"]
        store.spellings, store.spelled = content["spellings"], content["spelled"]
        store.doubts = dict(zip(content["doubts"]["fingerprints"], content["doubts"]["uses"], strict=True))
        store.forgotten = dict.fromkeys(content["forgotten"])
        store.words, store.phrases = (Usage(*_columns(content[name])) for name in ("words", "phrases"))
    except (KeyError, TypeError) as error:
        raise PyngramError("The file is damaged: a part of it is missing.") from error
    return store


def _parse(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise PyngramError(f"The file is too large for a file of words: the limit is {MAX_BYTES >> 20} MB.")
    text = data.decode(json.detect_encoding(data), errors="replace")
    if f'"{FORMAT}"' not in text or not text.lstrip().startswith("{"):
        raise PyngramError(_NOT_OURS)
    if text.count(",") > _MOST_COMMAS or text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise PyngramError("The file holds more than a file of words can. It is damaged, or needs a newer pyngram.")
    try:
        content: dict[str, Any] = json.loads(text)
    except ValueError as error:
        raise PyngramError("The file is damaged or cut off.") from error
    version = content.get("version")
    if content.get("format") != FORMAT or not isinstance(version, int) or version < 1:
        raise PyngramError(_NOT_OURS)
    if version > VERSION:
        raise PyngramError(f"The file has version {version}, and needs a newer pyngram: this one reads {VERSION}.")
    return content


def _check(content: dict[str, Any]) -> None:
    _require("words", _is_usage(content["words"], MOST_WORDS) and all(map(is_word_key, content["words"]["keys"])))
    words = set(content["words"]["keys"])
    known = words.union(MARKS)
    _require(
        "phrases",
        _is_usage(content["phrases"], MOST_PHRASES)
        and all(_PHRASE.fullmatch(key) and known.issuperset(parts_of(key)) for key in content["phrases"]["keys"]),
    )
    for name in ("added", "blocked", "allowed"):
        _require(f"{name} words", _is_list(content[name], str, MOST_CHOICES) and all(map(is_word_key, content[name])))
    spellings, spelled, doubts = content["spellings"], content["spelled"], content["doubts"]
    _require(
        "spellings",
        isinstance(spellings, dict)
        and isinstance(spelled, dict)
        and words >= spellings.keys() >= {*spelled, *content["added"]}
        and all(map(_spells, spellings.values(), spellings))
        and _are_numbers(list(spelled.values()), MOST_WORDS),
    )
    _require(
        "fingerprints",
        _are_numbers(content["forgotten"], MOST_FORGOTTEN)
        and _are_numbers(doubts["fingerprints"], MOST_DOUBTS)
        and _are_numbers(doubts["uses"], MOST_DOUBTS)
        and len(doubts["fingerprints"]) == len(doubts["uses"]),
    )
    _require("settings", isinstance(content["allow_all"], bool) and _are_numbers([content["clock"]], 1))


def _require(part: str, sound: bool) -> None:
    if not sound:
        raise PyngramError(f"The file is damaged: its {part} are not as pyngram writes them.")


def _columns(table: dict[str, Any]) -> tuple[Any, Any, Any]:
    return table["keys"], table["uses"], table["last_used"]


def _is_usage(table: dict[str, Any], most: int) -> bool:
    keys, uses, last_used = _columns(table)
    return (
        _is_list(keys, str, most)
        and all(map(lt, keys, keys[1:]))
        and _are_numbers(uses, most, least=1)
        and _are_numbers(last_used, most)
        and len(keys) == len(uses) == len(last_used)
    )


def _is_list(values: Any, kind: type, most: int) -> bool:
    return isinstance(values, list) and len(values) <= most and set(map(type, values)) <= {kind}


def _are_numbers(values: Any, most: int, least: int = 0) -> bool:
    return _is_list(values, int, most) and (not values or least <= min(values) <= max(values) <= _LARGEST_NUMBER)


def _spells(spelling: object, key: str) -> bool:
    return (
        isinstance(spelling, str)
        and len(spelling) <= LONGEST_WORD
        and any(Casing(turkic).fold(spelling) == key for turkic in (False, True))
    )
