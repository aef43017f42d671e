"""Stupid back-off (Brants et al. 2007): `c(h w) / c(h)` if the phrase was seen, else `α × S(w | h')`."""

from itertools import pairwise

from ..model import Model
from ..table import Context
from .distribution import Distribution, Term
from .spans import span_of
from .worksheet import Figure, Worksheet


class StupidBackoff(Distribution):
    """Only the first term that has a word counts. Their sum is at least that, so the search for the best holds."""

    def __init__(self, model: Model, context: Context, order: int, alpha: float) -> None:
        self._context, self._alpha = context[max(len(context) - order + 1, 0) :], alpha
        terms = [
            Term(followers, alpha ** (len(self._context) - len(followers.context)), followers.total)
            for followers in model.table.matches(context, order)
        ]
        super().__init__(model.table, terms)

    def probability(self, word: int) -> float:
        for term in self.terms:
            if seen := term.followers.count(word):
                return term.value(seen)
        return 0.0

    def mass(self, ids: range) -> float:
        mass = self.terms[0].mass(ids)
        for longer, (followers, weight, total, _) in pairwise(self.terms):
            taken = sum(map(followers.count, span_of(longer.followers, ids).words))
            mass += weight * (span_of(followers, ids).total - taken) / total
        return mass

    def explain(self, sheet: Worksheet) -> Figure:
        used = next((term for term in self.terms if term.followers.count(sheet.word)), self.terms[-1]).followers
        steps_back = len(self._context) - len(used.context)
        if steps_back:
            sheet.begin("Backing off")
            for start in range(steps_back):
                sheet.step(f"c({sheet.phrase(*self._context[start:], sheet.word)})", "not in the table", 0)
            penalty = sheet.step("penalty", "α for each step back", Figure(self._alpha) ** steps_back)
        seen, total = sheet.counts(used)
        score = penalty * seen / total if steps_back else seen / total
        return sheet.step(f"S({sheet.given(self._context)})", "the score", score)
