"""`predictor.my_words`: what the user can do with their words, and what a prediction asks about them."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..errors import PyngramError
from ..privacy import mask_passwords
from ..sources.forecast import Part
from ..tokens import LONGEST_WORD, tokenize
from ..typos import Speller
from ..wordlist import USES_TO_TRUST_A_NEAR_MISS, Wordlist
from .keys import fingerprint, is_word_key
from .lessons import study
from .source import LearnedSource
from .store import Lesson, Store, check_room

USES_TO_RESPELL = 3  # before the user's capitals win over a model's: "Biscuit" the dog
WORDS_IN_A_LESSON = 2000  # a long text is learned in parts, so that the store stays within its bounds


class Entry(NamedTuple):
    word: str
    uses: int  # adding a word is one use
    added: bool
    new: bool  # no model knows it


class MyWords:
    """A store of the user's words, as read beside one predictor's models."""

    def __init__(self, wordlist: Wordlist, store: Store | None = None) -> None:
        self._wordlist, self._store = wordlist, store or Store()
        self._source: LearnedSource | None = None
        self._checked: set[str] = set()  # the learned words that `_new_words` accounts for
        self._new_words: list[str] = []
        self._new_words_revision = 0
        self._speller = Speller([], range(0))

    def shared_with(self, wordlist: Wordlist) -> "MyWords":
        """The same store beside other models. A change made through either shows in both."""
        return MyWords(wordlist, self._store)

    @property
    def paused(self) -> bool:
        """While this is set, `learn` does nothing. What was learned before is still offered."""
        return self._store.paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        self._store.paused = paused

    def learn(self, text: str) -> None:
        """Remembers a text's words and phrases, but no one-off typo, number, address or password."""
        for part in () if self.paused else _parts(mask_passwords(text)):
            self.absorb(self.study(part))

    def study(self, text: str, before: str = "", counted: str = "") -> Lesson:
        """What a text would teach, after the text `before` it, and without the words of `counted`."""
        return study(self._store, self._wordlist, self._trusts, text, before, counted)

    def absorb(self, lesson: Lesson) -> None:
        self._store.absorb(lesson)

    def words(self, search: str = "") -> list[Entry]:
        """The words that hold these letters: the added and the new ones first, each group the last used first."""
        store, part, new = self._store, self._wordlist.casing.fold(search.strip()), set(self.new_words)
        rows = [
            row for row in zip(store.words.keys, store.words.uses, store.words.last_used, strict=True) if part in row[0]
        ]
        rows.sort(key=lambda row: (row[0] not in new and row[0] not in store.added, -row[2], -row[1]))
        return [Entry(self._shown(key), uses, key in store.added, key in new) for key, uses, _ in rows]

    def add(self, word: str) -> None:
        """Has a word offered, spelled just so, even if it was blocked or filtered. It is never evicted."""
        store, key = self._store, self._key(word)
        check_room(len(store.added | {key}))
        store.added.add(key)
        store.blocked.discard(key)
        store.spellings[key] = word.strip().replace("’", "'")
        store.absorb(Lesson({} if key in store.words else {key: 1}, {}, [], []))

    def forget(self, word: str) -> None:
        """Drops a word and its phrases, until it is written anew or added. A model that knows it still offers it."""
        self._store.forget(self._key(word))

    def block(self, word: str) -> None:
        """Never offers or generates a word."""
        self._move(word, into=self._store.blocked, out_of=self._store.allowed)

    def unblock(self, word: str) -> None:
        self._move(word, into=set(), out_of=self._store.blocked)

    def allow(self, word: str) -> None:
        """Offers a word although a model filters it."""
        self._move(word, into=self._store.allowed, out_of=self._store.blocked)

    def disallow(self, word: str) -> None:
        self._move(word, into=set(), out_of=self._store.allowed)

    @property
    def blocked(self) -> list[str]:
        return [self._shown(key) for key in sorted(self._store.blocked)]

    @property
    def allowed(self) -> list[str]:
        return [self._shown(key) for key in sorted(self._store.allowed)]

    @property
    def allow_all(self) -> bool:
        """Whether the models' filters are off. Blocked words stay blocked."""
        return self._store.allow_all

    @allow_all.setter
    def allow_all(self, allow_all: bool) -> None:
        self._store.allow_all = allow_all
        self._store.revision += 1

    def erase(self) -> None:
        """Drops every word, phrase and choice."""
        self._store.erase()

    def to_bytes(self) -> bytes:
        from . import wordfile  # kept off the start-up of a page that has learned nothing

        return wordfile.write(self._store)

    def load_bytes(self, data: bytes, trusted: bool = False) -> None:
        """Adds a file's words to these. `trusted` skips the check of each one, for what `to_bytes` itself gave."""
        from . import wordfile

        self._store.merge(wordfile.read(data, trusted))

    def save(self, path: "str | os.PathLike[str]") -> None:
        from ..saving import write_whole

        write_whole(path, self.to_bytes())

    def load(self, path: "str | os.PathLike[str]") -> None:
        """Adds a saved file's words to these. If the file is refused, nothing changes."""
        from .wordfile import MAX_BYTES

        try:
            with open(path, "rb") as file:
                self.load_bytes(file.read(MAX_BYTES + 1))
        except OSError as error:
            raise PyngramError(f"Can't read {path}: {error.strerror}.") from error
        except PyngramError as error:
            raise PyngramError(f"{path}: {error}") from error

    # What an Outlook asks. Words go by their keys.

    @property
    def revision(self) -> int:
        return self._store.revision

    def parts(self, line: Sequence[str]) -> list[Part]:
        if self._source is None or self._source.revision != self.revision:
            self._source = LearnedSource(self._store, self._wordlist)
        return self._source.parts(line)

    def spelling(self, key: str) -> str | None:
        """The user's spelling of a learned word, unless a model's will do."""
        store = self._store
        if key in store.added:
            return store.spellings[key]
        if not (uses := store.words.uses_of(key)):
            return None
        spelled, known = store.spelled.get(key, 0), self._wordlist.spelling(key)
        if 2 * spelled >= uses and (spelled >= USES_TO_RESPELL or not known):
            return store.spellings[key]
        return None if known else key

    def has_forgotten(self, key: str) -> bool:
        return bool(self._store.forgotten) and fingerprint(key) in self._store.forgotten

    def hides(self, key: str) -> bool:
        return key in self._store.blocked or (self.has_forgotten(key) and not self._wordlist.spelling(key))

    def allows(self, key: str) -> bool:
        """Whether the user wants this word although a model filters it."""
        return self._store.allow_all or key in self._store.allowed or key in self._store.added

    @property
    def new_words(self) -> list[str]:
        """The sorted keys of the learned words that no model knows."""
        self._find_new_words()
        return self._new_words

    @property
    def speller(self) -> Speller:
        self._find_new_words()
        return self._speller

    def _find_new_words(self) -> None:
        if self._new_words_revision == self.revision:
            return
        keys = set(self._store.words.keys)
        arrived = (key for key in keys - self._checked if not self._wordlist.spelling(key))
        new_words = sorted([*filter(keys.__contains__, self._new_words), *arrived])
        if new_words != self._new_words:  # a speller is quicker for having been used
            self._new_words, self._speller = new_words, Speller(new_words, range(len(new_words)))
        self._checked, self._new_words_revision = keys, self.revision

    def _trusts(self, spelling: str, uses: int) -> bool:
        """Whether a new word is no typo, of a model's word or of one of the user's own."""
        if uses < USES_TO_TRUST_A_NEAR_MISS - spelling.istitle() and self.speller.is_near_word(
            self._wordlist.key(spelling)
        ):
            return False
        return self._wordlist.trusts(spelling, uses)

    def _shown(self, key: str) -> str:
        return self.spelling(key) or self._wordlist.spelling(key) or key

    def _key(self, word: str) -> str:
        word = word.strip()
        if len(word) > LONGEST_WORD:
            raise PyngramError(f"A word can have at most {LONGEST_WORD} letters.")
        key = self._wordlist.key(word)
        if tokenize(word) != [word] or not is_word_key(key):
            raise PyngramError(f"“{word}” is not a single word.")
        return key

    def _move(self, word: str, into: set[str], out_of: set[str]) -> None:
        key = self._key(word)
        check_room(len(into) + (key not in into))
        into.add(key)
        out_of.discard(key)
        self._store.revision += 1


def _parts(text: str) -> Iterator[str]:
    for line in text.splitlines():
        chunks = line.split()
        for start in range(0, len(chunks), WORDS_IN_A_LESSON):
            yield " ".join(chunks[start : start + WORDS_IN_A_LESSON])
