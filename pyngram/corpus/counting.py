"""Counting n-grams with numpy: the same table as `pyngram.counting` gives, for a far larger corpus."""

from array import array
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from ..table import Level, Spectrum, Table
from ..vocabulary import START_ID
from .reading import Ids

Numbers = NDArray[np.integer[Any]]


def count_ngrams(ids: Ids, size: int, order: int, min_count: int = 1) -> Table:
    """The table of marked lines, without the n-grams above order 1 that were seen under `min_count` times."""
    words: list[Numbers] = [np.arange(size)]
    counts: list[Numbers] = [np.bincount(ids, minlength=size)]
    parents: list[Numbers] = []
    continuations: list[Numbers] = []
    ending_at = ids
    for _ in tqdm(range(1, order), desc="Counting", unit="order"):
        ends = np.flatnonzero((ending_at[:-1] >= 0) & (ids[1:] != START_ID)).astype(np.int32) + 1
        keys, nodes, seen = np.unique(
            ending_at[ends - 1].astype(np.int64) * size + ids[ends], return_inverse=True, return_counts=True
        )
        suffixes = np.empty(len(keys), dtype=np.int32)
        suffixes[nodes] = ending_at[ends]
        preceded = np.bincount(suffixes, minlength=len(counts[-1]))
        continuations.append(np.where(preceded, preceded, counts[-1]).astype(np.int32))
        words.append((keys % size).astype(np.int32))
        parents.append((keys // size).astype(np.int32))
        counts.append(seen.astype(np.int32))
        ending_at = np.full(len(ids), -1, dtype=np.int32)
        ending_at[ends] = nodes

    kept = [seen >= (min_count if at else 0) for at, seen in enumerate(counts)]
    levels, spectra = [], []
    for at, keep in enumerate(kept):
        level = Level(_plain(words[at][keep]), _plain(counts[at][keep]))
        if at < order - 2:
            totals = np.bincount(parents[at], weights=continuations[at + 1], minlength=len(keep))
            level = level._replace(continuation_totals=_plain(totals[keep]))
        if at < order - 1:
            branches = np.bincount(parents[at][kept[at + 1]], minlength=len(keep))
            level = level._replace(continuations=_plain(continuations[at][keep])).with_branches(_plain(branches[keep]))
        levels.append(level)
        skip = 0 if at else 1  # the start marker is never predicted
        below_top = continuations[at] if at < order - 1 else counts[at][:0]
        spectra.append(Spectrum(_spectrum(counts[at][skip:]), _spectrum(below_top[skip:])))
    return Table(levels, spectra)


def count_pairs(ids: Ids, size: int, distance: int, min_count: int = 1) -> Table:
    """Each token with the one this far after it in its line, as a table of order 2."""
    line = np.cumsum(ids == START_ID, dtype=np.int32)
    one_line = line[:-distance] == line[distance:]
    firsts = ids[:-distance][one_line]
    keys, counts = np.unique(firsts.astype(np.int64) * size + ids[distance:][one_line], return_counts=True)
    keys, counts = keys[counts >= min_count], counts[counts >= min_count]
    branches = _plain(np.bincount(keys // size, minlength=size))
    totals = Level(range(size), _plain(np.bincount(firsts, minlength=size))).with_branches(branches)
    return Table([totals, Level(_plain(keys % size), _plain(counts))])


def _spectrum(counts: Numbers) -> list[int]:
    return [int(np.count_nonzero(counts == n)) for n in range(1, 5)]


def _plain(numbers: NDArray[Any]) -> Sequence[int]:
    return array("I", numbers.astype(np.uint32).tobytes())
