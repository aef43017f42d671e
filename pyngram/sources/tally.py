"""Counts of a small, changing text, as a source: what the user has written."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from ..vocabulary import prefix_range


class TallyForecast:
    """The relative frequencies of the words seen after one context."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        self.counts = counts
        self.total = sum(counts.values())

    def probability(self, key: str) -> float:
        return self.counts.get(key, 0) / self.total

    def ranked(self, prefix: str) -> Iterator[tuple[str, float]]:
        ranking = self._ranking(prefix) if prefix else self._whole_ranking
        return ((key, self.counts[key] / self.total) for key in ranking)

    def _ranking(self, prefix: str) -> list[str]:
        span = prefix_range(self._words, prefix, range(len(self._words)))
        return sorted(self._words[span.start : span.stop], key=self.counts.__getitem__, reverse=True)

    @cached_property
    def _whole_ranking(self) -> list[str]:
        return self._ranking("")

    @cached_property
    def _words(self) -> list[str]:
        return sorted(self.counts)
