"""Interpolated, modified Kneser-Ney (Chen and Goodman 1998). The default mix runs on it at every key."""

from functools import lru_cache
from typing import TYPE_CHECKING

from ..model import Model
from ..table import Context, Followers, Table
from ..vocabulary import START_ID
from .discounting import Discounted, Stage
from .distribution import Discounts

if TYPE_CHECKING:
    from .worksheet import Figure, Worksheet

FIXED_DISCOUNTS = (0.5, 1.0, 1.5)


@lru_cache(maxsize=64)
def estimate_discounts(n1: int, n2: int, n3: int, n4: int) -> Discounts:
    """From how many n-grams of an order have a count of 1, 2, 3 and 4 (their equation 26)."""
    if not (n1 and n2 and n3):
        return FIXED_DISCOUNTS
    y = n1 / (n1 + 2 * n2)
    discounts = (1 - 2 * y * n2 / n1, 2 - 3 * y * n3 / n2, 3 - 4 * y * n4 / n3)
    return discounts if all(0 < taken < seen for seen, taken in enumerate(discounts, 1)) else FIXED_DISCOUNTS


def stage(table: Table, context: Context, order: int, discount: float | None = None) -> Stage | None:
    """The counts after a context, which are continuation counts below the top order, and their discounts."""
    below_top = len(context) < order - 1
    followers = table.followers(context, continuation=below_top)
    if not followers:
        return None
    if discount is not None:
        return followers, (discount, discount, discount)
    spectrum = table.spectra[len(context)]
    return followers, estimate_discounts(*(spectrum.continuations if below_top else spectrum.counts))


class KneserNey(Discounted):
    def __init__(self, model: Model, context: Context, order: int, discount: float | None = None) -> None:
        self._order = order
        starts = range(max(len(context) - order + 1, 0), len(context) + 1)
        stages = (stage(model.table, context[start:], order, discount) for start in starts)
        super().__init__(model.table, filter(None, stages), len(model.vocabulary.predictable))

    def explain(self, sheet: "Worksheet") -> "Figure":
        sheet.begin("If all words were equally likely")
        probability = sheet.step("P0", "one part in #V", 1 / sheet.vocabulary_size())
        for term in reversed(self.terms):
            probability = self._explain_stage(sheet, term, *self._explain_counts(sheet, term.followers), probability)
        return probability

    def _explain_counts(self, sheet: "Worksheet", followers: Followers) -> "tuple[Figure, Figure]":
        context = followers.context
        if len(context) == self._order - 1 or context[:1] == (START_ID,):  # nothing stands before a line's start
            return sheet.counts(followers)
        sheet.begin_context(context)
        seen = followers.count(sheet.word)
        meaning = "different tokens seen before it" if seen or not followers.dropped else "never seen, or pruned"
        return (
            sheet.step(f"n(• {sheet.phrase(*context, sheet.word)})", meaning, seen),
            sheet.step(
                f"n({' '.join(['•', *map(sheet.phrase, context), '•'])})", "the sum for all followers", followers.total
            ),
        )
