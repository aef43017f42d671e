"""Tokens and their ids. Words are numbered alphabetically, so a prefix is a range of ids."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping

from .casing import Casing
from .tokens import END, NUMBER, START, UNKNOWN, is_number, is_word

START_ID, END_ID, UNKNOWN_ID = 0, 1, 2
MARKERS = (START, END, UNKNOWN)
_CAPITALIZED = "^"
_LAST_CHARACTER = "\U0010ffff"


class Vocabulary:
    """The three markers, then the punctuation marks and the class of numbers, then the words."""

    def __init__(self, keys: list[str], spellings: list[str], first_word: int, casing: Casing) -> None:
        self.keys = keys
        self.spellings = spellings  # abridged: see `spelling`
        self.words = range(first_word, len(keys))
        self.casing = casing
        self._other_ids = {key: id_ for id_, key in enumerate(keys[:first_word])}

    @classmethod
    def of(cls, spellings: Mapping[str, str], casing: Casing) -> "Vocabulary":
        """The vocabulary of these keys, each with its usual spelling."""
        others = [*MARKERS, *sorted(key for key in spellings if not is_word(key))]
        words = sorted(filter(is_word, spellings))
        spelled = [{casing.capitalize(key): _CAPITALIZED, key: ""}.get(spellings[key], spellings[key]) for key in words]
        return cls(others + words, [""] * len(others) + spelled, len(others), casing)

    def __len__(self) -> int:
        return len(self.keys)

    def __contains__(self, key: str) -> bool:
        """Whether a key has an id other than the unknown word's."""
        return self.id(key) != UNKNOWN_ID

    @property
    def predictable(self) -> range:
        """The ids that probabilities sum over: all but the start marker."""
        return range(END_ID, len(self.keys))

    def key(self, token: str) -> str:
        """The key that a token, as typed, is counted under."""
        return NUMBER if is_number(token) else self.casing.fold(token)

    def id(self, key: str) -> int:
        """A key's id, or the unknown word's."""
        at = bisect_left(self.keys, key, self.words.start)
        if at < len(self.keys) and self.keys[at] == key:
            return at
        return self._other_ids.get(key, UNKNOWN_ID)

    def encode(self, tokens: Iterable[str]) -> list[int]:
        """The ids of tokens as typed."""
        return [self.id(self.key(token)) for token in tokens]

    def spelling(self, id_: int) -> str:
        """A token in its usual letter case."""
        key, spelled = self.keys[id_], self.spellings[id_]
        return self.casing.capitalize(key) if spelled == _CAPITALIZED else spelled or key

    def starting_with(self, prefix: str) -> range:
        """The ids of the words whose key begins with this one."""
        return prefix_range(self.keys, prefix, self.words)


def prefix_range(keys: list[str], prefix: str, within: range) -> range:
    """The places in a sorted stretch of keys where they begin with a prefix."""
    start = bisect_left(keys, prefix, within.start, within.stop)
    return range(start, bisect_left(keys, prefix + _LAST_CHARACTER, start, within.stop))
