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

Reading = tuple[str, int, float]  # of the next keys: the letters meant, how many keys that uses up, and its chance


class Speller:
    """Walks a sorted list of words as a trie, whose nodes are found when first needed."""

    def __init__(self, keys: list[str], words: range) -> None:
        self._keys, self._words = keys, words
        self._span = lru_cache(maxsize=30_000)(self._find_span)
        self._next_letters = lru_cache(maxsize=5000)(self._find_next_letters)
        self._next_marked = lru_cache(maxsize=15_000)(self._find_next_marked)

    def meant(self, typed: str, slips: int, least: float = 0.0) -> dict[str, float]:
        """Other beginnings of words that could have been typed as this, each with the chance that they would be.

        Marks left out don't count as slips. A slip whose chance is under `least` is not tried, and of
        two slips both must be likely ones.
        """
        least = max(least, LIKELY) if slips > 1 else least
        meant: dict[str, float] = {}
        paths = [("", 0, slips, 1.0)]  # the letters meant so far, the keys used up, the slips left, the chance
        while paths:
            done, at, left, chance = paths.pop()
            if at == len(typed):
                meant[done] = max(chance, meant.get(done, 0))
                continue
            key = typed[at]
            if self._span(done + key):
                paths.append((done + key, at + 1, left, chance))
            for letter in self._next_marked(done):
                if letter in _SKIPPED_MARKS or (letter != key and _unmarked(letter) == key):
                    paths.append((done + letter, at + (letter not in _SKIPPED_MARKS), left, chance * UNMARKED))
            if left:
                chance *= 1.0 if done else AT_FIRST_LETTER
                for letters, used, slip in self._slips(done, key, typed[at + 1 : at + 2]):
                    if slip >= least:
                        paths.append((done + letters, at + used, left - 1, chance * slip))
        meant.pop(typed, None)
        return meant

    def is_word(self, key: str) -> bool:
        span = self._span(key)
        return bool(span) and self._keys[span.start] == key

    def is_near_word(self, typed: str) -> bool:
        """Whether a slip, or two in a long word, turns some other word into this."""
        tries = (1, 2) if len(typed) >= LETTERS_FOR_TWO_SLIPS else (1,)
        return any(self.is_word(beginning) for slips in tries for beginning in self.meant(typed, slips))

    def _slips(self, done: str, key: str, after: str) -> Iterator[Reading]:
        confusable = _confusable(key)
        for letter in self._next_letters(done):
            if letter != key:
                yield letter, 1, LIKELY if letter in confusable else UNLIKELY
            yield letter, 0, DOUBLING if done.endswith(letter) else LIKELY
        if after and after != key and self._span(done + after + key):
            yield after + key, 2, LIKELY
        beside = any(neighbour and neighbour in confusable for neighbour in (done[-1:], after))
        yield "", 1, DOUBLING if done.endswith(key) else LIKELY if beside else UNLIKELY

    def _find_span(self, beginning: str) -> range:
        return prefix_range(self._keys, beginning, self._span(beginning[:-1])) if beginning else self._words

    def _find_next_letters(self, beginning: str) -> str:
        span, letters = self._span(beginning)[self.is_word(beginning) :], ""
        while span:
            letters += self._keys[span.start][len(beginning)]
            span = range(self._span(beginning + letters[-1]).stop, span.stop)
        return letters

    def _find_next_marked(self, beginning: str) -> str:
        """The next letters that are marks or may bear one. They sort outside a to z, so the ends show if any are."""
        span, at = self._span(beginning), len(beginning)
        if all("a" <= (self._keys[place][at : at + 1] or "a") <= "z" for place in (*span[:2], *span[-1:])):
            return ""
        return "".join(letter for letter in self._next_letters(beginning) if not "a" <= letter <= "z")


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
