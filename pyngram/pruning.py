"""Dropping n-grams. Totals and counts of counts stay as they were, so the methods know what is missing."""

from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate, chain, compress, count, islice, repeat
from math import inf, log

from .table import Level, Table
from .vocabulary import END_ID


def prune(
    table: Table,
    min_count: int = 1,
    above_mean: bool = False,
    budget: int | None = None,
    unigrams: Sequence[int] | None = None,
    progress: Callable[[float], object] = float,
) -> Table:
    """Keeps the n-grams above order 1 that pass every rule given, with their prefixes and suffixes.

    `budget` is how many to keep at most. They are ranked by their count times the log gain over backing off,
    in the end to `unigrams`, which are the table's own unless it is a table of distant pairs.
    """
    levels = table.levels
    held = sum(len(level.counts) for level in levels[1:])
    room = held if budget is None else budget
    if not held or (min_count <= 1 and not above_mean and held <= room):
        return table
    progress(0)
    parents = [array("I", level.parents_of_children()) for level in levels[:-1]]
    suffixes = _suffixes(levels, parents)
    progress(0.2)
    worth = _gains(levels, parents, suffixes, unigrams or levels[0].counts)
    progress(0.5)
    for gains, level in zip(worth, levels[1:], strict=True):
        least = max(min_count, sum(level.counts) // max(len(level.counts), 1) + 1 if above_mean else 0)
        for node in compress(range(len(gains)), map(least.__gt__, level.counts)):
            gains[node] = -inf

    # An n-gram is worth as much as any longer one that needs it.
    for at in range(len(worth) - 1, 0, -1):
        shorter = worth[at - 1]
        for gain, parent, suffix in zip(worth[at], parents[at], suffixes[at], strict=True):
            if gain > shorter[parent]:
                shorter[parent] = gain
            if gain > shorter[suffix]:
                shorter[suffix] = gain

    progress(0.7)
    kept = [b"\1" * len(levels[0].counts), *_best(worth, room)]
    progress(0.9)
    return Table(list(map(_select, levels, kept, [*kept[1:], None])), table.spectra)


def _best(worth: Sequence[Sequence[float]], room: int) -> list[bytes]:
    """Which n-grams fit into the room. Among equals the shorter go first, as the longer may need them."""
    ties = Counter(chain(*worth))  # far fewer than the n-grams, most of which were seen once
    threshold = -inf
    for gain in sorted(ties.keys() - {-inf}, reverse=True):
        if ties[gain] > room:
            threshold = gain
            break
        room -= ties[gain]
    kept = [bytearray(map(threshold.__lt__, gains)) for gains in worth]
    if threshold > -inf:
        tied = (
            (flags, node)
            for flags, gains in zip(kept, worth, strict=True)
            for node in compress(count(), map(threshold.__eq__, gains))
        )
        for flags, node in islice(tied, room):
            flags[node] = True
    return list(map(bytes, kept))


def _suffixes(levels: Sequence[Level], parents: Sequence[Sequence[int]]) -> list[Sequence[int]]:
    """For each n-gram above order 1, the place of the n-gram that lacks its first token."""
    suffixes = [levels[1].words]
    for at in range(2, len(levels)):
        starts = array("I", accumulate(levels[at - 2].branches, initial=0))
        contexts = array("I", map(suffixes[-1].__getitem__, parents[at - 1]))
        lows, highs = map(starts.__getitem__, contexts), map(starts[1:].__getitem__, contexts)
        suffixes.append(array("I", map(bisect_left, repeat(levels[at - 1].words), levels[at].words, lows, highs)))
    return suffixes


def _gains(
    levels: Sequence[Level],
    parents: Sequence[Sequence[int]],
    suffixes: Sequence[Sequence[int]],
    unigrams: Sequence[int],
) -> "list[array[float]]":
    total = sum(unigrams[END_ID:])
    shorter = array("d", [seen / total for seen in unigrams])
    gains = []
    for above, level, its_parents, its_suffixes in zip(levels, levels[1:], parents, suffixes, strict=False):
        own = array("d", (seen / above.counts[parent] for seen, parent in zip(level.counts, its_parents, strict=True)))
        rows = zip(level.counts, own, its_suffixes, strict=True)
        gains.append(array("d", (seen * log(probability / shorter[suffix]) for seen, probability, suffix in rows)))
        shorter = own
    return gains


def _select(level: Level, kept: bytes, kept_children: bytes | None) -> Level:
    columns = (level.words, level.counts, level.continuations, level.continuation_totals)
    selected = Level(*(array("I", compress(column, kept)) for column in columns))
    if kept_children is None:
        return selected
    return selected.with_branches(array("I", compress(level.totals_over_children(kept_children), kept)))
