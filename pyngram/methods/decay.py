"""Decayed counts: the sum of `c(h w)` over the last four to one tokens, times `f²` for each step to a shorter `h`."""

from ..model import Model
from ..table import Context
from .distribution import Distribution, Term
from .worksheet import Figure, Worksheet, total_of

LONGEST_CONTEXT = 4


class Decay(Distribution):
    def __init__(self, model: Model, context: Context, order: int, f: float) -> None:
        self._f, self._longest = f, min(LONGEST_CONTEXT, order - 1, len(context))
        *contexts, unigrams = model.table.matches(context, self._longest + 1)
        terms = [Term(followers, f ** self._power(followers.context), 1) for followers in contexts if followers.words]
        super().__init__(model.table, [term for term in terms if term.weight] or [Term(unigrams, 1, 1)])

    def explain(self, sheet: Worksheet) -> Figure:
        name = f"S({sheet.phrase(sheet.word)} | …)"
        if self.terms[0].followers is self.table.unigrams:
            sheet.begin("No context matches")
            return sheet.step(name, "the commonest words score most", sheet.seen(self.table.unigrams))
        sheet.begin("The counts")
        counts = [(sheet.seen(term.followers), self._power(term.followers.context)) for term in self.terms]
        sheet.begin("Their decayed sum")
        f = sheet.step("f", "squared for each step to a shorter context", self._f)
        return sheet.step(name, "the score", total_of(seen * f**power if power else seen for seen, power in counts))

    def _power(self, context: Context) -> int:
        return 2 * (self._longest - len(context))
