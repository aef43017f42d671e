"""Tables as CSV that a spreadsheet opens as text, never as formulas."""

import csv
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from .model import Model

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not read a file as UTF-8
NGRAM_HEADER = ("ngram", "order", "count", "relative_frequency")

# What opens a formula, in East Asian forms too. The guard itself is guarded, so that it can be taken off again.
_NEEDS_GUARD = ("=", "+", "-", "@", "＝", "＋", "－", "＠", "\t", "\r", "\n", "'")


class _Echo:
    def write(self, line: str) -> str:
        return line


def csv_lines(header: Sequence[str], rows: Iterable[Iterable[object]]) -> Iterator[str]:
    """Text is quoted, and gets an apostrophe in front where a spreadsheet would run it. Numbers stay numbers."""
    writer = csv.writer(_Echo(), quoting=csv.QUOTE_NONNUMERIC)
    return (writer.writerow(map(_guarded, row)) for row in chain([header], rows))


def to_csv(header: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    """The text of a whole CSV file."""
    return BYTE_ORDER_MARK + "".join(csv_lines(header, rows))


def ngram_rows(model: Model, order: int) -> Iterator[tuple[str, int, int, float]]:
    """The n-grams of one order, the commonest first, each with its count and its share of its context's."""
    levels, spelling = model.table.levels[:order], model.vocabulary.spelling
    parents = [array("I", level.parents_of_children()) for level in levels[:-1]]
    counts = levels[-1].counts
    listed = model.vocabulary.predictable if order == 1 else range(len(counts))
    for node in sorted(filter(counts.__getitem__, listed), key=counts.__getitem__, reverse=True):
        path = [node]
        for parent_of in reversed(parents):
            path.insert(0, parent_of[path[0]])
        ngram = " ".join(spelling(level.words[at]) for level, at in zip(levels, path, strict=True))
        total = levels[-2].counts[path[-2]] if parents else model.table.unigrams.total
        yield ngram, order, counts[node], counts[node] / total


def _guarded(cell: object) -> object:
    needs_guard = isinstance(cell, str) and (cell.startswith(_NEEDS_GUARD) or cell.lstrip().startswith(_NEEDS_GUARD))
    return f"'{cell}" if needs_guard else cell
