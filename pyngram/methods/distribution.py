"""What a method says after one context. Most say it as a sum of terms, one for each context that they read."""

from collections.abc import Iterator, Sequence
from operator import mul
from typing import TYPE_CHECKING, NamedTuple

from ..ranking import best_first
from ..table import Context, Followers, Table
from .spans import span_of

if TYPE_CHECKING:
    from .worksheet import Figure, Worksheet

Discounts = tuple[float, float, float]  # taken off a count of 1, of 2, and of 3 or more
ANY_TOKEN = -1  # stands in a context for a token that is skipped
_FEW = 6  # words, up to which scoring them all is quicker than searching


class Term(NamedTuple):
    """Gives each follower `weight × (count − discount) / total`."""

    followers: Followers
    weight: float
    total: float
    discounts: Discounts = (0, 0, 0)

    def value(self, seen: int) -> float:
        return self.weight * ((seen - self.discounts[min(seen, 3) - 1]) / self.total) if seen else 0.0

    def ceilings(self, ids: range) -> Iterator[tuple[int, float]]:
        """Its followers among these ids, each with the most that it gives to that one or to any after it."""
        words, counts = self.followers.words, self.followers.counts
        # With three discounts, a count of 2 can be worth more than a count of 3.
        once, twice = self.value(1), self.value(2)
        for at in self.followers.ranked(ids):
            seen = counts[at]
            yield words[at], max(self.value(seen), once, twice if seen > 1 else once)

    def mass(self, ids: range) -> float:
        span = span_of(self.followers, ids)
        taken = sum(map(mul, self.discounts, span.spectrum)) if any(self.discounts) else 0
        return self.weight * (span.total - taken) / self.total


class Evidence(NamedTuple):
    matched: Context  # the tokens before the word that the table has seen it after
    seen: int


class Distribution:
    """A word's probability (or score) is the floor plus each term's value.

    Terms go from the longest context to the shortest. Where there is a floor, the last must list every word.
    """

    def __init__(self, table: Table, terms: Sequence[Term], floor: float = 0.0) -> None:
        self.table = table
        self.terms = terms
        self.floor = floor

    def probability(self, word: int) -> float:
        probability = self.floor
        for followers, weight, total, discounts in self.terms:
            if seen := followers.count(word):  # `Term.value`, written out because every key runs it many times
                probability += weight * ((seen - discounts[seen - 1 if seen < 3 else 2]) / total)
        return probability

    def ranked(self, ids: range) -> Iterator[tuple[int, float]]:
        """These ids with their probabilities, the likeliest first. Those that get 0 may be left out."""
        if len(ids) <= _FEW:
            return iter(sorted(((word, self.probability(word)) for word in ids), key=lambda pair: -pair[1]))
        return best_first([term.ceilings(ids) for term in self.terms], self.probability, self.floor)

    def mass(self, ids: range) -> float:
        """What these ids get between them, worked out from counts rather than word by word."""
        return self.floor * len(ids) + sum(term.mass(ids) for term in self.terms)

    def evidence(self, word: int) -> Evidence:
        """The longest context after which the word was seen."""
        for term in self.terms:
            if seen := self.table.count((*term.followers.context, word)):
                return Evidence(term.followers.context, seen)
        return Evidence((), 0)

    def explain(self, sheet: "Worksheet") -> "Figure":
        """Works out the probability of the sheet's word as the textbook does, a step at a time."""
        raise NotImplementedError
