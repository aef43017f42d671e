"""All that is known at one place in a text, and the search for the words to offer there."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import nlargest
from itertools import islice
from typing import Any, NamedTuple

from .model import Model
from .personal import MyWords
from .sources.counts import CountForecast
from .sources.forecast import Mix, Part
from .sources.neural import NetworkSource
from .sources.recent import Recent
from .tokens import LONGEST_WORD, UNKNOWN, last_line, tokenize
from .typos import LETTERS_FOR_TWO_SLIPS, UNMARKED, Speller
from .wordlist import Wordlist

NETWORK_SHARE = 0.7  # of the weight of a model that has a network
UNFINISHED = 0.15  # a slip is less likely to stand in a word that goes on than in one typed to its end
NEGLIGIBLE = 0.0005  # a correction with less than this of the best completion's probability is not worth finding
LETTERS_TO_BEGIN_SENSITIVE = 2
_LINE_CHARACTERS = 600
_SURPRISE = 30  # the network seldom makes a word this many times likelier than the counts do


class Member(NamedTuple):
    """One of a predictor's models."""

    model: Model
    weight: float
    network: NetworkSource | None


class Candidate(NamedTuple):
    key: str
    probability: float
    slip: float = 1.0


def line_tokens(before: str) -> list[str]:
    return tokenize(last_line(before)[-_LINE_CHARACTERS:])


class Outlook:
    """With a named method it reads the models' counts alone. With none it mixes every source."""

    def __init__(
        self,
        members: Sequence[Member],
        wordlist: Wordlist,
        my_words: MyWords,
        before: str,
        method: str | None,
        personal: bool = True,
        **settings: Any,
    ) -> None:
        self._members, self._wordlist, self._my_words = members, wordlist, my_words
        self._named = method is not None
        self.line = line_tokens(before)
        self.counts = [CountForecast(member.model, self.line, method or "kneser-ney", **settings) for member in members]
        personal = personal and not self._named
        self._recent = Recent(before if personal else "", wordlist.casing, my_words.has_forgotten)
        self._personal_parts = [*self._recent.parts(), *my_words.parts(self.line)] if personal else []
        self._ceilings: dict[str, float] = {}

    @cached_property
    def mix(self) -> Mix:
        if self._named:
            return self.quick_mix
        parts = []
        for member, counts in zip(self._members, self.counts, strict=True):
            share = NETWORK_SHARE if member.network else 0.0
            parts.append(Part("counts", member.weight * (1 - share), counts))
            if member.network:
                parts.append(Part("network", member.weight * share, member.network.forecast(self.line)))
        return Mix(parts + self._personal_parts)

    @cached_property
    def quick_mix(self) -> Mix:
        """The mix without the networks, which take most of the time."""
        parts = [
            Part("counts", member.weight, counts) for member, counts in zip(self._members, self.counts, strict=True)
        ]
        return Mix(parts + self._personal_parts)

    def probability(self, key: str) -> float:
        """A token's probability. One that only the text so far knows is a part of the unknown word's."""
        if key != UNKNOWN and self.spelling(key):
            return self.mix.probability(key)
        return sum(map(self.mix.probability, [UNKNOWN, *self._new_words]))

    def spelling(self, key: str) -> str:
        return self._my_words.spelling(key) or self._wordlist.spelling(key) or self._recent.spelling(key) or ""

    def completions(self, begun: str, mix: Mix | None = None) -> Iterator[Candidate]:
        """The words that may be offered for these first letters, the likeliest first."""
        for key, probability in (mix or self.mix).ranked(begun):
            if probability <= 0:
                return
            if self._may_offer(key, begun):
                yield Candidate(key, probability)

    def best(self, begun: str, k: int) -> list[Candidate]:
        """The best completions and, unless a method was named, corrections."""
        best = list(islice(self.completions(begun), k))
        if self._named or not k or not begun[:1].isalpha() or len(begun) > LONGEST_WORD:
            return best
        to_beat = max(best[-1].probability * (len(best) == k), best[0].probability * NEGLIGIBLE) if best else 0.0
        best += self._corrections(begun, k, int(len(begun) > 1), to_beat)
        if not best and len(begun) >= LETTERS_FOR_TWO_SLIPS:
            best = self._corrections(begun, k, 2, to_beat)
        return sorted(best, key=lambda candidate: -candidate.probability)[:k]

    def _corrections(self, typed: str, k: int, slips: int, to_beat: float) -> list[Candidate]:
        """The counts shortlist the words that a slip would explain, and the whole mix scores those."""
        chances: dict[str, float] = {}
        for speller in self._spellers:
            for beginning, chance in speller.meant(typed, slips, least=to_beat).items():
                if speller.is_word(beginning):
                    chances[beginning] = max(chance, chances.get(beginning, 0))
                if chance < UNMARKED**2:  # a real slip, not only marks left out
                    chance *= UNFINISHED * (len(typed) > 2)
                if chance > to_beat and chance * self._ceiling(beginning[:2]) > to_beat:
                    for key, _ in islice(self.quick_mix.ranked(beginning), min(k, 3)):
                        chances[key] = max(chance, chances.get(key, 0))
        guesses = {key: chances[key] * self.quick_mix.probability(key) for key in chances if not key.startswith(typed)}
        keys = sorted(guesses, key=guesses.__getitem__, reverse=True)
        hopeful = (key for key in keys if guesses[key] * _SURPRISE > to_beat and self._may_offer(key, ""))
        shortlist = islice(hopeful, k + 5)
        scored = (Candidate(key, chances[key] * self.mix.probability(key), chances[key]) for key in shortlist)
        return nlargest(k, scored, key=lambda candidate: candidate.probability)

    def _ceiling(self, letters: str) -> float:
        """About the most that a word with these first letters can get."""
        if letters not in self._ceilings:
            self._ceilings[letters] = next(self.quick_mix.ranked(letters), ("", 0.0))[1]
        return self._ceilings[letters]

    def _may_offer(self, key: str, begun: str) -> bool:
        wordlist, mine = self._wordlist, self._my_words
        filtered = wordlist.blocks(key) or (len(begun) < LETTERS_TO_BEGIN_SENSITIVE and wordlist.is_sensitive(key))
        if mine.hides(key) or (filtered and not mine.allows(key)):
            return False
        if wordlist.spelling(key) or mine.spelling(key):
            return True
        spelling = self._recent.spelling(key)
        return spelling is not None and wordlist.trusts(spelling, self._recent.uses[key])

    @cached_property
    def _new_words(self) -> list[str]:
        """The words of the text so far that neither a model nor the user's own list has."""
        return sorted(
            key for key in self._recent.uses if not (self._wordlist.spelling(key) or self._my_words.spelling(key))
        )

    @cached_property
    def _spellers(self) -> list[Speller]:
        new = Speller(self._new_words, range(len(self._new_words)))
        return [*self._wordlist.spellers, self._my_words.speller, new]
