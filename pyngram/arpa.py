"""A model's Kneser-Ney probabilities in the ARPA format, which KenLM, SRILM and speech recognizers read.

An interpolated model fits that back-off format exactly: a listed n-gram carries its whole interpolated probability,
and a context's back-off weight is its λ.
"""

from collections.abc import Iterator
from itertools import groupby
from math import log10

from .errors import PyngramError
from .methods.discounting import backoff_weight
from .methods.kneser_ney import KneserNey, stage
from .model import Model
from .table import Context, Table
from .vocabulary import START_ID

NEVER = -99.0  # the format's logarithm of 0, for the start marker


def arpa_lines(model: Model, order: int | None = None) -> Iterator[str]:
    """The lines of the file, for the model's own order or a lower one. Tokens are written as their keys."""
    highest = model.table.order
    order = highest if order is None else order
    if not 2 <= order <= highest:
        raise PyngramError(f"An ARPA file's order must be from 2 up to the model's, which is {highest}.")
    return _lines(model, order)


def _lines(model: Model, order: int) -> Iterator[str]:
    yield "\\data\\\n"
    for n, level in enumerate(model.table.levels[:order], 1):
        yield f"ngram {n}={len(level.words)}\n"
    for n in range(1, order + 1):
        yield f"\n\\{n}-grams:\n"
        yield from _entries(model, n, order)
    yield "\n\\end\\\n"


def _entries(model: Model, n: int, order: int) -> Iterator[str]:
    table, keys = model.table, model.vocabulary.keys
    branches = iter(table.levels[n - 1].branches if n < order else ())
    for context, ngrams in groupby(table.ngrams(n), key=lambda ngram: ngram[:-1]):
        distribution = KneserNey(model, context, order)
        for ngram in ngrams:
            logarithm = NEVER if ngram == (START_ID,) else log10(distribution.probability(ngram[-1]))
            backoff = f"\t{_backoff(table, ngram, order):.6f}" if next(branches, 0) else ""
            yield f"{logarithm:.6f}\t{' '.join(map(keys.__getitem__, ngram))}{backoff}\n"


def _backoff(table: Table, context: Context, order: int) -> float:
    counts = stage(table, context, order)
    return log10(backoff_weight(*counts)) if counts else 0.0
