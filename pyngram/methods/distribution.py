"""What a method says after one context: a sum of terms, each a function of one count."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..ranking import best_first
from ..table import Context, Followers, Table

_FEW = 6  # words, up to which scoring them all is quicker than searching


class Term(NamedTuple):
    followers: Followers
    value: Callable[[int], float]  # of a word's count: 0 for 0, and never falling from 3 up


class Evidence(NamedTuple):
    matched: Context  # the tokens before the word that the table has seen it after
    seen: int


class Distribution:
    """A word's probability (or score) is the floor plus each term's value. The last term must list every word."""

    def __init__(self, table: Table, terms: Sequence[Term], floor: float = 0.0) -> None:
        self.table = table
        self.terms = terms
        self.floor = floor

    def probability(self, word: int) -> float:
        total = self.floor
        for followers, value in self.terms:
            if seen := followers.count(word):
                total += value(seen)
        return total

    def ranked(self, ids: range) -> Iterator[tuple[int, float]]:
        """These ids with their probabilities, the likeliest first."""
        if len(ids) <= _FEW:
            return iter(sorted(((word, self.probability(word)) for word in ids), key=lambda pair: -pair[1]))
        return best_first([_ceilings(term, ids) for term in self.terms], self.probability, self.floor)

    def evidence(self, word: int) -> Evidence:
        """The longest context after which the word was seen."""
        for followers, _ in self.terms:
            if seen := self.table.count((*followers.context, word)):
                return Evidence(followers.context, seen)
        return Evidence((), 0)


def _ceilings(term: Term, ids: range) -> Iterator[tuple[int, float]]:
    """A term's words, each with the most that the term gives to it or to any after it."""
    followers, value = term
    for at in followers.ranked(ids):
        seen = followers.counts[at]
        # With three discounts, a count of 2 can be worth more than a count of 3.
        yield followers.words[at], max(value(seen), value(min(seen, 2)), value(min(seen, 1)))
