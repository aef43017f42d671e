"""What a user may have meant: the beginnings of words that lie a slip away from what was typed."""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache

from .vocabulary import prefix_range

# The chance of one particular slip, such as this key for that one.
UNMARKED = 0.2  # an accent, apostrophe or hyphen left out
DOUBLING = 0.01  # a double letter typed once, or a single one twice
LIKELY = 0.004  # a letter left out or two swapped, a key beside the right one, a vowel for a vowel
UNLIKELY = 0.0002  # any other key
AT_FIRST_LETTER = 0.3  # people take more care there
LETTERS_FOR_TWO_SLIPS = 7

_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_SOUND_ALIKE = ("aeiouy", "cks", "sz")
_SKIPPED_MARKS = "'-"
_LETTERS_UNDER_MARKS = {"ı": "i", "ø": "o", "ł": "l", "đ": "d", "ß": "s"}

Reading = tuple[str, int, float]  # of the next keys: the letters meant, how many keys that uses up, and its chance


class Speller:
    """Walks a sorted list of words as a trie, whose nodes are found when first needed."""

    def __init__(self, keys: list[str], words: range) -> None:
        self._keys, self._words = keys, words
        self._next_letters = lru_cache(maxsize=20_000)(self._find_next_letters)

    def meant(self, typed: str, slips: int, least: float = 0.0) -> dict[str, float]:
        """Other beginnings of words that could have been typed as this, each with the chance that they would be.

        Marks left out don't count as slips. A slip whose chance is under `least` is not tried, and of
        two slips both must be likely ones.
        """
        meant: dict[str, float] = {}
        for beginning, chance in self._walk("", typed, slips, max(least, LIKELY) if slips > 1 else least):
            if beginning != typed and chance > meant.get(beginning, 0):
                meant[beginning] = chance
        return meant

    def is_word(self, key: str) -> bool:
        at = bisect_left(self._keys, key, self._words.start, self._words.stop)
        return at in self._words and self._keys[at] == key

    def is_near_word(self, typed: str) -> bool:
        """Whether a slip, or two in a long word, turns some other word into this."""
        tries = (1, 2) if len(typed) >= LETTERS_FOR_TWO_SLIPS else (1,)
        return any(self.is_word(beginning) for slips in tries for beginning in self.meant(typed, slips))

    def _walk(self, done: str, rest: str, slips: int, least: float) -> Iterator[tuple[str, float]]:
        if not rest:
            yield done, 1.0
            return
        for letters, used, chance in self._readings(done, rest, slips > 0):
            slipped = chance < UNMARKED
            if chance >= least:
                care = AT_FIRST_LETTER if slipped and not done else 1.0
                for beginning, onward in self._walk(done + letters, rest[used:], slips - slipped, least):
                    yield beginning, chance * care * onward

    def _readings(self, done: str, rest: str, may_slip: bool) -> Iterator[Reading]:
        key, (letters, marked) = rest[0], self._next_letters(done)
        if key in letters:
            yield key, 1, 1.0
        for letter in marked:
            if letter in _SKIPPED_MARKS:
                yield letter, 0, UNMARKED
            elif letter != key and _unmarked(letter) == key:
                yield letter, 1, UNMARKED
        if may_slip:
            yield from self._slips(done, key, rest[1:2], letters)

    def _slips(self, done: str, key: str, after: str, letters: str) -> Iterator[Reading]:
        confusable = _confusable(key)
        for letter in letters:
            if letter != key:
                yield letter, 1, LIKELY if letter in confusable else UNLIKELY
            yield letter, 0, DOUBLING if done.endswith(letter) else LIKELY
        if after and after != key and after in letters and key in self._next_letters(done + after)[0]:
            yield after + key, 2, LIKELY
        beside = any(neighbour and neighbour in confusable for neighbour in (done[-1:], after))
        yield "", 1, DOUBLING if done.endswith(key) else LIKELY if beside else UNLIKELY

    def _find_next_letters(self, beginning: str) -> tuple[str, str]:
        """The letters that can follow a beginning, and those of them that are marks or may bear one."""
        span, letters = prefix_range(self._keys, beginning, self._words), ""
        if span and self._keys[span.start] == beginning:
            span = span[1:]
        while span:
            letters += self._keys[span.start][len(beginning)]
            span = range(prefix_range(self._keys, beginning + letters[-1], span).stop, span.stop)
        return letters, "".join(letter for letter in letters if letter > "z" or letter in _SKIPPED_MARKS)


@cache
def _unmarked(letter: str) -> str:
    return _LETTERS_UNDER_MARKS.get(letter) or unicodedata.normalize("NFD", letter)[0]


@cache
def _confusable(key: str) -> str:
    """The keys around a key, and the letters that sound like it."""
    around = "".join(letters for letters in _SOUND_ALIKE if key in letters)
    for row, keys in enumerate(_KEY_ROWS):
        if (at := keys.find(key)) >= 0:
            above = _KEY_ROWS[row - 1][at : at + 2] if row else ""
            below = "".join(_KEY_ROWS[row + 1 : row + 2])[max(at - 1, 0) : at + 1]
            around += keys[max(at - 1, 0) : at + 2] + above + below
    return around
