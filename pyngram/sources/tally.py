"""Counts of a small, changing text, as a source: what the user has written."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from ..tokens import is_word
from ..vocabulary import prefix_range


class TallyForecast:
    """The relative frequencies of the tokens seen after one context."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        self.counts = counts
        self.total = sum(counts.values())

    def probability(self, key: str) -> float:
        return self.counts.get(key, 0) / self.total

    def ranked(self, prefix: str) -> Iterator[tuple[str, float]]:
        span = prefix_range(self.words, prefix, range(len(self.words)))
        ranking = sorted(self.words[span.start : span.stop], key=self.counts.__getitem__, reverse=True)
        return ((key, self.counts[key] / self.total) for key in ranking)

    @cached_property
    def words(self) -> list[str]:
        return sorted(filter(is_word, self.counts))
