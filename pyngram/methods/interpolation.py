"""Linear interpolation (Jelinek and Mercer 1980): `λ3 × P(w | u v) + λ2 × P(w | v) + λ1 × P(w)`."""

from collections.abc import Sequence

from ..model import Model
from ..table import Context
from .distribution import Distribution
from .mle import explain_frequency, frequency_terms
from .worksheet import Figure, Worksheet, total_of


class Interpolation(Distribution):
    """The contexts that were seen share the whole weight, in proportion to their own."""

    def __init__(self, model: Model, context: Context, order: int, weights: Sequence[float]) -> None:
        self._chain = model.table.matches(context, min(order, len(weights)))
        self._weights = [weights[-1 - len(followers.context)] for followers in self._chain]
        if not any(self._weights):
            self._weights[0] = 1
        total = sum(self._weights)
        chains = ((weight / total, self._chain[at:]) for at, weight in enumerate(self._weights))
        super().__init__(model.table, frequency_terms(chains))

    def explain(self, sheet: Worksheet) -> Figure:
        frequencies: list[Figure] = []
        for at in reversed(range(len(self._chain))):
            frequencies.insert(0, explain_frequency(sheet, self._chain[at:], *frequencies[:1]))
        sheet.begin("The weighted mean")
        weights = [
            sheet.step(f"λ{len(followers.context) + 1}", f"the weight of {len(followers.context) + 1}-grams", weight)
            for followers, weight in zip(self._chain, self._weights, strict=True)
        ]
        mean = total_of(weight * frequency for weight, frequency in zip(weights, frequencies, strict=True))
        if abs(total_of(weights).value - 1) > 1e-12:
            mean /= sheet.step("Σλ", "the weights of the contexts that were seen", total_of(weights))
        return sheet.step(f"P({sheet.phrase(sheet.word)} | …)", "each frequency by its weight", mean)
