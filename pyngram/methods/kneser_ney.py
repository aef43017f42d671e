"""Interpolated, modified Kneser-Ney (Chen and Goodman 1998)."""

from collections.abc import Sequence
from functools import partial
from operator import mul

from ..model import Model
from ..table import Context
from .distribution import Distribution, Term

Discounts = tuple[float, float, float]
FIXED_DISCOUNTS = (0.5, 1.0, 1.5)


def estimate_discounts(counts_of_counts: Sequence[int]) -> Discounts:
    """What to take from a count of 1, of 2, and of 3 or more (their equation 26)."""
    n1, n2, n3, n4 = counts_of_counts
    if not (n1 and n2 and n3):
        return FIXED_DISCOUNTS
    y = n1 / (n1 + 2 * n2)
    discounts = (1 - 2 * y * n2 / n1, 2 - 3 * y * n3 / n2, 3 - 4 * y * n4 / n3)
    return discounts if all(0 < taken < seen for seen, taken in enumerate(discounts, 1)) else FIXED_DISCOUNTS


def kneser_ney(model: Model, context: Context, order: int, discount: float | None = None) -> Distribution:
    table, terms, weight = model.table, [], 1.0
    for length in range(min(len(context), order - 1), -1, -1):
        below_top = length < order - 1
        followers = table.followers(context[len(context) - length :], continuation=below_top)
        if not followers:
            continue
        spectrum = table.spectra[length]
        estimated = estimate_discounts(spectrum.continuations if below_top else spectrum.counts)
        discounts = estimated if discount is None else (discount, discount, discount)
        terms.append(Term(followers, partial(_discounted, weight / followers.total, discounts)))
        weight *= (sum(map(mul, discounts, followers.spectrum)) + followers.dropped) / followers.total
    return Distribution(table, terms, floor=weight / len(model.vocabulary.predictable))


def _discounted(scale: float, discounts: Discounts, seen: int) -> float:
    return scale * (seen - discounts[min(seen, 3) - 1]) if seen else 0.0
