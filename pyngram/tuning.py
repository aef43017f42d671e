"""The interpolation weights under which held-out text is likeliest."""

from collections import Counter
from collections.abc import Iterable, Iterator
from operator import mul

from .errors import PyngramError
from .methods.mle import MaximumLikelihood
from .model import Model
from .table import MAX_ORDER
from .tokens import tokenize
from .vocabulary import END_ID, START_ID

MOST_ROUNDS = 200
SETTLED = 1e-6


def tune_weights(model: Model, lines: Iterable[str], order: int = 3) -> tuple[float, ...]:
    """A weight for each order up to this one, the highest first, by expectation-maximization.

    A token whose longer contexts were not seen says nothing about their weights. So an order's new weight is the
    credit that it earned over the chances that it had.
    """
    if not 1 <= order <= MAX_ORDER:
        raise PyngramError(f"The order must be from 1 to {MAX_ORDER}, not {order}.")
    order = min(order, model.table.order)
    events = Counter(filter(any, _frequencies(model, lines.splitlines() if isinstance(lines, str) else lines, order)))
    if not events:
        raise PyngramError("There are no words to tune on.")
    weights = [1 / order] * order
    for _ in range(MOST_ROUNDS):
        credit, chances = [0.0] * order, [0.0] * order
        for frequencies, times in events.items():
            mixed, in_play = sum(map(mul, weights, frequencies)), sum(weights[: len(frequencies)])
            for at, frequency in enumerate(frequencies):
                credit[at] += times * weights[at] * frequency / mixed
                chances[at] += times / in_play
        earned = [each / chance if chance else 0.0 for each, chance in zip(credit, chances, strict=True)]
        before, weights = weights, [each / sum(earned) for each in earned]
        if max(abs(new - old) for new, old in zip(weights, before, strict=True)) < SETTLED:
            break
    return tuple(reversed(weights))


def _frequencies(model: Model, lines: Iterable[str], order: int) -> Iterator[tuple[float, ...]]:
    """Each token's relative frequency after each context that was seen, the shortest first."""
    for tokens in filter(None, map(tokenize, lines)):
        ids = (START_ID, *model.vocabulary.encode(tokens), END_ID)
        for at in range(1, len(ids)):
            context = ids[max(at - order + 1, 0) : at]
            seen = range(1, len(model.table.matches(context, order)) + 1)
            yield tuple(MaximumLikelihood(model, context, n).probability(ids[at]) for n in seen)
