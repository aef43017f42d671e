"""Interpolated absolute discounting (Ney, Essen and Kneser 1994), down to plain word frequencies."""

from ..model import Model
from ..table import Context
from .discounting import Discounted, Stage
from .mle import explain_frequency
from .worksheet import Figure, Worksheet


class AbsoluteDiscounting(Discounted):
    def __init__(self, model: Model, context: Context, order: int, discount: float) -> None:
        *contexts, unigrams = model.table.matches(context, order)
        stages: list[Stage] = [(followers, (discount, discount, discount)) for followers in contexts]
        super().__init__(model.table, [*stages, (unigrams, (0, 0, 0))], len(model.vocabulary.predictable))

    def explain(self, sheet: Worksheet) -> Figure:
        probability = explain_frequency(sheet, [self.table.unigrams])
        for term in reversed(self.terms[:-1]):
            probability = self._explain_stage(sheet, term, *sheet.counts(term.followers), probability)
        return probability
