"""Maximum likelihood: `c(h w) / c(h)`, on the longest context that was seen.

In a pruned model `c(h w)` is `kept(h w) + dropped(h) × P(w | h')`. Add-one, interpolation and skip-gram read
their counts in the same way, through the functions here.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..model import Model
from ..table import Context, Followers
from .distribution import Distribution, Term
from .worksheet import Figure, Worksheet

Chain = Sequence[Followers]  # a context's followers, then those of ever shorter ones, down to the empty one


class MaximumLikelihood(Distribution):
    def __init__(self, model: Model, context: Context, order: int) -> None:
        self._chain = model.table.matches(context, order)
        super().__init__(model.table, frequency_terms([(1.0, self._chain)]))

    def explain(self, sheet: Worksheet) -> Figure:
        return explain_frequency(sheet, self._chain)


def frequency_terms(weighted_chains: Iterable[tuple[float, Chain]]) -> list[Term]:
    """The terms of a weighted sum of relative frequencies."""
    weights: defaultdict[Followers, float] = defaultdict(float)
    for weight, chain in weighted_chains:
        for followers in chain:
            if weight:
                weights[followers] += weight
                weight *= followers.dropped / followers.total
    terms = (Term(followers, weight, followers.total) for followers, weight in weights.items())
    return sorted(terms, key=lambda term: -len(term.followers.context))


def explain_frequency(sheet: Worksheet, chain: Chain, shorter: Figure | None = None) -> Figure:
    seen, total = explain_count(sheet, chain, shorter)
    return sheet.step(f"P({sheet.given(chain[0].context)})", "the relative frequency", seen / total)


def explain_count(sheet: Worksheet, chain: Chain, shorter: Figure | None = None) -> tuple[Figure, Figure]:
    """`c(h w)` and `c(h)`. The frequency after the `shorter` context is worked out if it is needed and not given."""
    followers = chain[0]
    if not followers.dropped:
        return sheet.counts(followers)
    shorter = shorter or explain_frequency(sheet, chain[1:])
    seen, total = sheet.counts(followers)
    return seen + sheet.dropped(followers) * shorter, total
