"""What a user may have meant: the beginnings of words that lie a slip away from what was typed."""

import unicodedata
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


class Speller:
    """Walks a sorted list of words as a trie, whose nodes are found when first needed."""

    def __init__(self, keys: list[str], words: range) -> None:
        self._keys, self._words = keys, words
        self._next_letters = lru_cache(maxsize=20_000)(self._find_next_letters)

    def meant(self, typed: str, slips: int) -> dict[str, float]:
        """Other beginnings of words that could have been typed as this, each with the chance that they would be.

        Marks left out don't count as slips. Of two slips, both must be likely ones.
        """
        meant: dict[str, float] = {}
        for beginning, chance in self._walk("", typed, slips, LIKELY if slips > 1 else 0.0):
            if beginning != typed and chance > meant.get(beginning, 0):
                meant[beginning] = chance
        return meant

    def is_word(self, key: str) -> bool:
        return "" in self._next_letters(key)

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

    def _readings(self, done: str, rest: str, may_slip: bool) -> Iterator[tuple[str, int, float]]:
        """Each way to read the next keys: the letters meant, how many keys that uses up, and its chance."""
        key, after = rest[0], rest[1:2]
        for letter in self._next_letters(done):
            if letter == key:
                yield letter, 1, 1.0
            elif letter > "z" and _unmarked(letter) == key:
                yield letter, 1, UNMARKED
            elif letter and letter in _SKIPPED_MARKS:
                yield letter, 0, UNMARKED
            elif letter and may_slip:
                yield letter, 1, LIKELY if letter in _confusable(key) else UNLIKELY
                if letter == after and key in self._next_letters(done + letter):
                    yield letter + key, 2, LIKELY
            if letter and may_slip and letter not in _SKIPPED_MARKS:
                yield letter, 0, DOUBLING if done.endswith(letter) else LIKELY
        if may_slip:
            beside = any(neighbour and neighbour in _confusable(key) for neighbour in (done[-1:], after))
            yield "", 1, DOUBLING if done.endswith(key) else LIKELY if beside else UNLIKELY

    def _find_next_letters(self, beginning: str) -> tuple[str, ...]:
        """The letters that can follow a beginning, and the empty string if it is a word."""
        span, letters = prefix_range(self._keys, beginning, self._words), []
        while span:
            letter = self._keys[span.start][len(beginning) : len(beginning) + 1]
            letters.append(letter)
            span = range(
                prefix_range(self._keys, beginning + letter, span).stop if letter else span.start + 1, span.stop
            )
        return tuple(letters)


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
