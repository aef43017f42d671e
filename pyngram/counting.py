"""Counting n-grams in pure Python. The loops run inside `map`, `Counter` and `sorted`."""

from array import array
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count, islice, repeat
from operator import add, floordiv, mod, mul

from .table import Level, Spectrum, Table
from .vocabulary import START_ID

_NOWHERE = -1  # the n-gram that ends at a token too near its line's start to have one
_ACROSS_LINES = -(1 << 62)  # makes a key negative, whatever its prefix


def count_ngrams(ids: Sequence[int], size: int, order: int) -> Table:
    """The table of marked lines whose ids are below `size`.

    An n-gram's key is its prefix's place in the level above, times `size`, plus its last word.
    So sorting the keys gives the next level of the trie.
    """
    levels = [Level(range(size), _tally(ids, size))]
    last_words = _last_words(ids)
    ending_at: Sequence[int] = ids
    for _ in range(1, order):
        above = levels[-1]
        keys = array("q", map(add, map(mul, ending_at, repeat(size)), last_words[1:]))
        distinct, level, branches = _count_keys(keys, size, len(above.counts))
        longer = array("i", [_NOWHERE])
        longer.extend(map(dict(zip(distinct, count())).get, keys, repeat(_NOWHERE)))

        suffixes = array("i", bytes(4 * (len(distinct) + 1)))  # the spare last place takes the writes to nowhere
        deque(map(suffixes.__setitem__, longer, ending_at), maxlen=0)
        preceded = _tally(suffixes[:-1], len(above.counts))
        continuations = array("I", [before or seen for before, seen in zip(preceded, above.counts, strict=True)])
        levels[-1:] = [above._replace(continuations=continuations).with_branches(branches), level]
        ending_at = longer

    for at in range(order - 2):
        totals = array("I", levels[at].totals_over_children(levels[at + 1].continuations))
        levels[at] = levels[at]._replace(continuation_totals=totals)
    return Table(levels, [_spectrum(level, skip=1 if level is levels[0] else 0) for level in levels])


def count_pairs(ids: Sequence[int], size: int, distance: int) -> Table:
    """Each token with the one this far after it in its line, as a table of order 2."""
    keys: Iterator[int] = map(add, map(mul, ids, repeat(size)), islice(ids, distance, None))
    inside = bytes(map(START_ID.__ne__, ids))
    one_line = map(min, inside[1:], *(inside[step:] for step in range(1, distance + 1)))
    _, pairs, branches = _count_keys(compress(keys, one_line), size, size)
    firsts = Level(range(size), ()).with_branches(branches)
    return Table([firsts._replace(counts=array("I", firsts.totals_over_children(pairs.counts))), pairs])


def _last_words(ids: Sequence[int]) -> Sequence[int]:
    return array("q", [_ACROSS_LINES if id_ == START_ID else id_ for id_ in ids])


def _count_keys(keys: Iterable[int], size: int, prefixes: int) -> tuple[Sequence[int], Level, Sequence[int]]:
    """The distinct keys in order, their level, and how many of them each prefix has."""
    seen = Counter(keys)
    distinct = array("q", sorted(filter((0).__le__, seen)))
    level = Level(array("I", map(mod, distinct, repeat(size))), array("I", map(seen.__getitem__, distinct)))
    del seen
    return distinct, level, _tally(map(floordiv, distinct, repeat(size)), prefixes)


def _tally(numbers: Iterable[int], size: int) -> Sequence[int]:
    tally = array("I", bytes(4 * size))
    for number in numbers:
        tally[number] += 1
    return tally


def _spectrum(level: Level, skip: int) -> Spectrum:
    counts, continuations = level.counts[skip:], level.continuations[skip:]
    return Spectrum([counts.count(n) for n in range(1, 5)], [continuations.count(n) for n in range(1, 5)])
