"""All that is kept of the user's words, and its bounds. It depends on no model."""

from typing import NamedTuple

from ..errors import PyngramError
from .keys import MARKS, fingerprint, parts_of
from .usage import Usage

MOST_WORDS = 20_000
MOST_PHRASES = 150_000
MOST_CHOICES = 10_000  # of each kind: added, blocked and allowed words
MOST_DOUBTS = 2_000
MOST_FORGOTTEN = 20_000


class Lesson(NamedTuple):
    """What a text adds to the store, in plain values that hold nothing private."""

    words: dict[str, int]
    phrases: dict[str, int]
    spellings: list[tuple[str, str]]  # a key and how it was written, for each use that was not in plain lower case
    doubts: list[int]  # the fingerprint of each use of what may be a typo


class Store:
    def __init__(self) -> None:
        self.revision = 0  # goes up with every change, so that what was worked out before is dropped
        self.paused = False
        self.erase()

    def erase(self) -> None:
        self.clock = 0  # the words learned so far: the only time that is kept
        self.words, self.phrases = Usage(), Usage()
        self.spellings: dict[str, str] = {}
        self.spelled: dict[str, int] = {}  # how many of a word's uses had a spelling of their own
        self.doubts: dict[int, int] = {}  # uses by fingerprint, the oldest first
        self.forgotten: dict[int, None] = {}  # fingerprints, the oldest first
        self.added: set[str] = set()
        self.blocked: set[str] = set()
        self.allowed: set[str] = set()
        self.allow_all = False
        self.revision += 1

    def absorb(self, lesson: Lesson) -> None:
        self.clock += sum(lesson.words.values())
        for key, uses in lesson.words.items():
            self.words.count(key, uses, self.clock)
            self.doubts.pop(fingerprint(key), None)
            self.forgotten.pop(fingerprint(key), None)
        for phrase, uses in lesson.phrases.items():
            # A word that the lesson builds on may have been forgotten since, in another tab.
            if all(part in lesson.words or part in MARKS or part in self.words for part in parts_of(phrase)):
                self.phrases.count(phrase, uses, self.clock)
        for key, spelling in lesson.spellings:
            self.spelled[key] = self.spelled.get(key, 0) + 1
            if key not in self.added:
                self.spellings[key] = spelling
        for doubt in lesson.doubts:
            self.doubts[doubt] = self.doubts.pop(doubt, 0) + 1
        self._settle()

    def forget(self, key: str) -> None:
        self._drop({key})
        self.added.discard(key)
        self.doubts.pop(fingerprint(key), None)
        self.forgotten[fingerprint(key)] = None
        self._settle()

    def merge(self, other: "Store") -> None:
        """Takes in another store, which is used up. A word that either blocks is blocked."""
        added, blocked = self.added | other.added, self.blocked | other.blocked
        allowed = (self.allowed | other.allowed) - blocked
        check_room(max(map(len, (added, blocked, allowed))))
        own_spellings = {key: self.spellings[key] for key in self.added}
        self.added, self.blocked, self.allowed = added, blocked, allowed
        self.allow_all |= other.allow_all
        self.clock = max(self.clock, other.clock)
        self.words, self.phrases = self.words.merged(other.words), self.phrases.merged(other.phrases)
        self.spellings |= other.spellings | own_spellings
        self.spelled |= {key: max(uses, self.spelled.get(key, 0)) for key, uses in other.spelled.items()}
        self.doubts |= other.doubts
        self.forgotten |= other.forgotten
        for key in self.words.keys if self.forgotten else ():
            self.forgotten.pop(fingerprint(key), None)
        self._settle()

    def _settle(self) -> None:
        """Ends a change, by getting back within the bounds."""
        if len(self.words) > MOST_WORDS:
            self._drop(self.words.stalest(MOST_WORDS, spared=self.added))
        if len(self.phrases) > MOST_PHRASES:
            stale = self.phrases.stalest(MOST_PHRASES)
            self.phrases.keep(lambda phrase: phrase not in stale)
        if len(self.doubts) > MOST_DOUBTS:
            self.doubts = dict(list(self.doubts.items())[-MOST_DOUBTS:])
        if len(self.forgotten) > MOST_FORGOTTEN:
            self.forgotten = dict.fromkeys(list(self.forgotten)[-MOST_FORGOTTEN:])
        self.revision += 1

    def _drop(self, keys: set[str]) -> None:
        self.words.keep(lambda key: key not in keys)
        self.phrases.keep(lambda phrase: keys.isdisjoint(parts_of(phrase)))
        for key in keys:
            self.spellings.pop(key, None)
            self.spelled.pop(key, None)


def check_room(choices: int) -> None:
    if choices > MOST_CHOICES:
        raise PyngramError(f"At most {MOST_CHOICES:,} words can be added, as many blocked, and as many allowed.")
