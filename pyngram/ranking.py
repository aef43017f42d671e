"""Finding the best few words without scoring them all."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import compress, repeat
from operator import ge, lt
from typing import TypeVar

Word = TypeVar("Word", int, str)

_BAND = 50  # a band holds the values within this factor of its highest
_FEW = 200  # places, which are sorted at once


class Ranking:
    """The places in a span, from the highest value to the lowest. It sorts a band at a time, as far as it is read."""

    def __init__(self, values: Sequence[float], span: range) -> None:
        self._values = values
        self._ranked: list[int] = []
        self._rest: Sequence[int] = span
        self._rest_values = values[span.start : span.stop]

    def __iter__(self) -> Iterator[int]:
        read = 0
        while read < len(self._ranked) or self._sort_a_band():
            yield self._ranked[read]
            read += 1

    def _sort_a_band(self) -> bool:
        if self._ranked:  # what is left is set apart only now, since most rankings never get this far
            below = bytes(map(lt, self._rest_values, repeat(self._values[self._ranked[-1]])))
            self._rest, self._rest_values = list(compress(self._rest, below)), list(compress(self._rest_values, below))
        band: Iterable[int] = self._rest
        if len(self._rest) > _FEW:
            band = compress(band, map(ge, self._rest_values, repeat(max(self._rest_values) / _BAND)))
        self._ranked += sorted(band, key=self._values.__getitem__, reverse=True)
        return bool(self._rest)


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
