"""Counting n-grams in pure Python. The loops run inside `map`, `Counter` and `sorted`.

The text is counted in batches, each of all the places where some neighbouring ids stand. A batch's n-grams are a
stretch of every level of the trie, so no dictionary outgrows one batch, and time and memory stay linear.
"""

from array import array
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress, count, pairwise, repeat
from operator import add, floordiv, getitem, mod, mul, ne

from .table import Level, Spectrum, Table
from .vocabulary import END_ID, START_ID

_BATCH = 8192  # places: few enough for the processor's cache


class _Columns:
    """A level while it is filled. An n-gram's key is its ids, read as the digits of a number in base `size`."""

    def __init__(self, size: int) -> None:
        self._size = size
        self.words, self.counts, self.continuations, self.branches = (array("I") for _ in range(4))

    def add(self, keys: Iterable[int], above: "_Columns", prefixes: Sequence[int]) -> Sequence[int]:
        """Counts a batch's n-grams, which go on from these prefixes. Returns their distinct keys in order."""
        seen = Counter(keys)
        distinct = sorted(seen)
        self.words.extend(map(mod, distinct, repeat(self._size)))
        self.counts.extend(map(seen.__getitem__, distinct))
        above.branches.extend(self._per_prefix(distinct, prefixes))
        return distinct

    def add_continuations(self, keys: Iterable[int], tokens_before: Iterable[int], distinct: Sequence[int]) -> None:
        self.continuations.extend(self._per_prefix(set(self.lengthened(keys, tokens_before)), distinct))

    def lengthened(self, keys: Iterable[int], tokens: Iterable[int]) -> Iterator[int]:
        return map(add, map(mul, keys, repeat(self._size)), tokens)

    def level(self, has_followers: bool) -> Level:
        level = Level(self.words, self.counts, self.continuations or ())
        return level.with_branches(self.branches) if has_followers else level

    def _per_prefix(self, keys: Iterable[int], prefixes: Sequence[int]) -> Iterator[int]:
        return map(Counter(map(floordiv, keys, repeat(self._size))).get, prefixes, repeat(0))


def count_ngrams(ids: Sequence[int], size: int, order: int, progress: Callable[[float], object] = float) -> Table:
    """The table of marked lines whose ids are below `size`. `progress` hears the share that is done."""
    columns = [_Columns(size) for _ in range(order)]
    later = [ids[step:] for step in range(order)]
    earlier = array("I", [END_ID]) + array("I", ids)
    for firsts, counts, places in _batches(ids, size, progress):
        columns[0].words.extend(firsts)
        columns[0].counts.extend(counts)
        keys = tokens = _at(ids, places)
        distinct: Sequence[int] = firsts
        for step, (above, level) in enumerate(pairwise(columns), 1):
            if START_ID in firsts:  # nothing stands before a line's start, so the count itself serves
                above.continuations.extend(above.counts)
            else:
                above.add_continuations(keys, _at(earlier, places), distinct)
            goes_on = list(map(ne, tokens, repeat(END_ID)))
            places = list(compress(places, goes_on))
            tokens = _at(later[step], places)
            keys = list(level.lengthened(compress(keys, goes_on), tokens))
            distinct = level.add(keys, above, distinct)

    levels = [level.level(has_followers=level is not columns[-1]) for level in columns]
    for at in range(order - 2):
        totals = array("I", levels[at].totals_over_children(levels[at + 1].continuations))
        levels[at] = levels[at]._replace(continuation_totals=totals)
    return Table(levels, [_spectrum(level, skip=1 if level is levels[0] else 0) for level in levels])


def count_pairs(ids: Sequence[int], size: int, distance: int, progress: Callable[[float], object] = float) -> Table:
    """Each token with the one this far after it in its line, as a table of order 2."""
    line_goes_on = bytearray(b"\1" * len(ids))
    for end in compress(count(), map(END_ID.__eq__, ids)):
        start = max(end - distance + 1, 0)
        line_goes_on[start : end + 1] = bytes(end + 1 - start)
    tokens, pairs, later = _Columns(size), _Columns(size), ids[distance:]
    for firsts, _, places in _batches(ids, size, progress):
        places = list(compress(places, _at(line_goes_on, places)))
        pairs.add(pairs.lengthened(_at(ids, places), _at(later, places)), tokens, firsts)
    above = Level(range(size), ()).with_branches(tokens.branches)
    totals = array("I", above.totals_over_children(pairs.counts))
    return Table([above._replace(counts=totals), pairs.level(has_followers=False)])


def _batches(
    ids: Sequence[int], size: int, progress: Callable[[float], object]
) -> Iterator[tuple[range, Iterable[int], Sequence[int]]]:
    """Stretches of ids, with how often and where they stand. The start marker has a batch to itself."""
    places_of = [array("I") for _ in range(size)]
    deque(map(array.append, map(places_of.__getitem__, ids), count()), maxlen=0)
    start, done, places = 0, 0, array("I")
    for id_, its_places in enumerate(places_of):
        places += its_places
        if len(places) >= _BATCH or id_ in (START_ID, size - 1):
            yield range(start, id_ + 1), map(len, places_of[start : id_ + 1]), places
            start, done, places = id_ + 1, done + len(places), array("I")
            progress(done / max(len(ids), 1))


def _at(values: Sequence[int], places: Iterable[int]) -> list[int]:
    return list(map(getitem, repeat(values), places))


def _spectrum(level: Level, skip: int) -> Spectrum:
    counts, continuations = Counter(level.counts[skip:]), Counter(level.continuations[skip:])
    return Spectrum([counts[n] for n in range(1, 5)], [continuations[n] for n in range(1, 5)])
