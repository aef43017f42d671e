"""The user's own words: those learned from their writing, and those they have added, blocked or allowed."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from .privacy import is_private
from .sources.forecast import Part
from .sources.tally import TallyForecast
from .tokens import START, is_word, lines, tokenize
from .typos import Speller
from .wordlist import Wordlist

NAME = "learned"


class MyWords:
    def __init__(self, wordlist: Wordlist) -> None:
        self._wordlist = wordlist
        self.revision = 0  # goes up with every change, so that what was worked out before is dropped
        self._followers: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._spellings: dict[str, str] = {}
        self._blocked: set[str] = set()

    def learn(self, text: str) -> None:
        for line in lines(text):
            tokens = tokenize(" ".join(chunk for chunk in line.split() if not is_private(chunk)))
            keys = list(map(self._wordlist.key, tokens))
            for before, key, token in zip([START, *keys], keys, tokens, strict=False):
                if is_word(key) and (self._wordlist.spelling(key) or self._wordlist.trusts(token, keys.count(key))):
                    self._followers[before][key] += 1
                    self._followers[""][key] += 1
                    if not self._wordlist.spelling(key):
                        self._spellings[key] = token
        self.revision += 1

    def forget(self, word: str) -> None:
        key = self._wordlist.key(word)
        self._spellings.pop(key, None)
        for followers in self._followers.values():
            followers.pop(key, None)
        self.revision += 1

    def block(self, word: str) -> None:
        self._blocked.add(self._wordlist.key(word))
        self.revision += 1

    # What an Outlook asks.

    def parts(self, line: Sequence[str]) -> list[Part]:
        """Forecasts after a line's tokens. The models weigh 1 between them."""
        contexts = ("", self._wordlist.key(line[-1]) if line else START)
        return [Part(NAME, 0.1, TallyForecast(seen)) for key in contexts if (seen := self._followers.get(key))]

    def spelling(self, key: str) -> str | None:
        """The user's own spelling of a word that may be offered."""
        return self._spellings.get(key)

    def hides(self, key: str) -> bool:
        return key in self._blocked

    def allows(self, key: str) -> bool:
        """Whether the user wants this word although the model filters it."""
        return False

    @property
    def new_words(self) -> list[str]:
        """The sorted keys of the words that may be offered and that no model knows."""
        return sorted(self._spellings)

    @property
    def speller(self) -> Speller:
        return Speller(self.new_words, range(len(self._spellings)))
