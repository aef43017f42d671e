"""The generalized language model of t-sequences (Körner; Pickhardt et al. 2014).

`P(to | hope you get)` is the mean of `P(to | hope * *)`, `P(to | you *)` and `P(to | get)`.
"""

from functools import partial
from weakref import WeakKeyDictionary

from ..model import DISTANCES, Model
from ..table import Context, Followers
from ..vocabulary import START_ID
from .distribution import ANY_TOKEN, Distribution, Evidence
from .mle import explain_frequency, frequency_terms
from .worksheet import Figure, Worksheet, total_of

_gapped: WeakKeyDictionary[Followers, Followers] = WeakKeyDictionary()  # kept, so that their rankings are too


class SkipGram(Distribution):
    """Pairs are counted at every distance whatever the model's order, so it does not limit how far this looks."""

    def __init__(self, model: Model, context: Context, _order: int) -> None:
        found = map(partial(_pairs, model, context), reversed(DISTANCES[: len(context)]))
        self._pairs, unigrams = list(filter(None, found)), model.table.unigrams
        chains = [[pairs, unigrams] for pairs in self._pairs] or [[unigrams]]
        super().__init__(model.table, frequency_terms((1 / len(chains), chain) for chain in chains))

    def evidence(self, word: int) -> Evidence:
        """The pair that speaks most for the word."""
        seen_in = [pairs for pairs in reversed(self._pairs) if pairs.count(word)]
        best = max(seen_in, key=lambda pairs: pairs.count(word) / pairs.total, default=self.table.unigrams)
        return Evidence(best.context, best.count(word))

    def explain(self, sheet: Worksheet) -> Figure:
        unigrams = self.table.unigrams
        if not self._pairs:
            return explain_frequency(sheet, [unigrams])
        alone = explain_frequency(sheet, [unigrams]) if any(pairs.dropped for pairs in self._pairs) else None
        frequencies = [explain_frequency(sheet, [pairs, unigrams], alone) for pairs in self._pairs]
        sheet.begin("The mean")
        mean = total_of(frequencies) / len(frequencies)
        return sheet.step(f"P({sheet.phrase(sheet.word)} | …)", "over the distances with any evidence", mean)


def _pairs(model: Model, context: Context, distance: int) -> Followers | None:
    """What was seen this far after the token that is this far back, under a context that shows the gap."""
    if distance > 1 and context[-distance] == START_ID:  # no word is that far back
        return None
    pairs = model.pairs(distance, context[-distance])
    if pairs is None or distance == 1:
        return pairs
    gapped = (*pairs.context, *[ANY_TOKEN] * (distance - 1))
    return _gapped.setdefault(pairs, Followers(gapped, pairs.words, pairs.counts, pairs.total))
