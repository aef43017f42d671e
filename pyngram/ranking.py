"""Finding the best few words without scoring them all."""

from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import compress
from typing import TypeVar

Word = TypeVar("Word", int, str)

_BAND = 200  # the top band holds the values within this factor of the highest


class Ranking:
    """The places in a span, from the highest value to the lowest. It sorts the top band first, and mostly no more."""

    def __init__(self, values: Sequence[float], span: range) -> None:
        self._values, self._span = values, span
        part = values[span.start : span.stop]
        band = compress(span, map((max(part, default=0) / _BAND).__le__, part))
        self._top = sorted(band, key=values.__getitem__, reverse=True)
        self._all: list[int] | None = None

    def __iter__(self) -> Iterator[int]:
        yield from self._top
        if self._all is None:
            self._all = sorted(self._span, key=self._values.__getitem__, reverse=True)
        yield from self._all[len(self._top) :]


def best_first(
    parts: Sequence[Iterator[tuple[Word, float]]], total: Callable[[Word], float], floor: float = 0.0
) -> Iterator[tuple[Word, float]]:
    """Words by falling total, where a total is at most `floor` plus what each part gives the word.

    Each part lists its words with the most that it gives them, in falling order. This is Fagin's threshold
    algorithm: a word is certain once its total reaches all that the parts could still give to another.
    """
    heads = [next(part, None) for part in parts]
    bounds = [head[1] if head else -1.0 for head in heads]
    scored: set[Word] = set()
    waiting: list[tuple[float, Word]] = []
    while any(heads):
        at = bounds.index(max(bounds))
        word, _ = heads[at]  # type: ignore[misc]
        head = heads[at] = next(parts[at], None)
        bounds[at] = head[1] if head else -1.0
        if word not in scored:
            scored.add(word)
            heappush(waiting, (-total(word), word))
        threshold = floor + sum(bound for bound in bounds if bound > 0)
        while waiting and -waiting[0][0] >= threshold:
            negated, word = heappop(waiting)
            yield word, -negated
    for negated, word in sorted(waiting):
        yield word, -negated
