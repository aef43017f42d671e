"""Add-one smoothing (Laplace, or Lidstone for any k): `(c(h w) + k) / (c(h) + k × #V)`."""

from ..model import Model
from ..table import Context
from .distribution import Distribution, Term
from .mle import explain_count, frequency_terms
from .worksheet import Figure, Worksheet


class AddOne(Distribution):
    def __init__(self, model: Model, context: Context, order: int, k: float) -> None:
        self._chain, self._k = model.table.matches(context, order), k
        seen = self._chain[0].total
        total = seen + k * len(model.vocabulary.predictable)
        terms = frequency_terms([(seen / total, self._chain)])
        # Unseen words tie. The shorter contexts, with no weight, put them in a useful order.
        terms += [Term(followers, 0, 1) for followers in self._chain[len(terms) :]]
        super().__init__(model.table, terms, floor=k / total)

    def explain(self, sheet: Worksheet) -> Figure:
        seen, total = explain_count(sheet, self._chain)
        k = sheet.step("k", "added to every count", self._k)
        probability = (seen + k) / (total + k * sheet.vocabulary_size())
        return sheet.step(f"P({sheet.given(self._chain[0].context)})", "the smoothed frequency", probability)
