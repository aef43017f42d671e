"""The probability of a whole text, as a chain of each token's."""

from math import exp, inf, log, prod
from typing import TYPE_CHECKING, Any, NamedTuple

from .tokens import END, lines, tokenize

if TYPE_CHECKING:
    from .predictor import Predictor


class Score(NamedTuple):
    tokens: list[tuple[str, float]]
    probability: float
    perplexity: float


def score(predictor: "Predictor", text: str, method: str | None, **settings: Any) -> Score:
    chain = []
    for line in lines(text):
        tokens = [*tokenize(line), END]
        for at, token in enumerate(tokens):
            chain.append((token, predictor.probability(token, " ".join(tokens[:at]), method, **settings)))
    chances = [chance for _, chance in chain]
    return Score(chain, prod(chances), exp(-sum(map(log, chances)) / len(chain)) if chain and all(chances) else inf)
