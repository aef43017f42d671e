"""The probability of a whole text, as a chain of each token's."""

from collections.abc import Iterable, Iterator, Sequence
from math import fsum, inf, log10, prod
from typing import TYPE_CHECKING, Any, NamedTuple

from .methods import is_score
from .tokens import END, WINDOW, tokenize

if TYPE_CHECKING:
    from .predictor import Predictor


class Score(NamedTuple):
    tokens: list[tuple[str, float]]  # each with its probability (or score); every line ends in the end marker
    probability: float  # their product, which rounds to 0 after a hundred words or so
    log10_probability: float  # which does not
    perplexity: float | None  # None for a method that gives scores, and for a text with no tokens

    @classmethod
    def of(cls, tokens: Iterable[tuple[str, float]], method: str | None) -> "Score":
        chain = list(tokens)
        chances = [chance for _, chance in chain]
        if not all(chances):
            return cls(chain, 0.0, -inf, None if is_score(method) else inf)
        has_perplexity = not is_score(method) and chain
        return cls(chain, prod(chances), fsum(map(log10, chances)), perplexity(chances) if has_perplexity else None)


def perplexity(probabilities: Sequence[float]) -> float:
    """As many equally likely tokens would leave a reader as unsure as these probabilities, which are above 0, do."""
    return 10 ** -(fsum(map(log10, probabilities)) / len(probabilities))


def placed_tokens(text: str) -> Iterator[tuple[str, int]]:
    """Each token with where it starts, and an end marker at the end of each line that has any."""
    line_start = 0
    for line in text.splitlines(keepends=True):
        at = 0
        for token in tokenize(line):
            at = line.index(token, at) + len(token)
            yield token, line_start + at - len(token)
        if at:
            yield END, line_start + at
        line_start += len(line)


def text_before(text: str, at: int) -> str:
    """As much of the text before a place as a prediction reads."""
    return text[max(at - WINDOW - 1, 0) : at]


def score(predictor: "Predictor", text: str, method: str | None = None, **settings: Any) -> Score:
    predictor.outlook("", method, **settings)  # refuses a wrong method or setting, even for an empty text
    chain = (
        (token, predictor.probability(token, text_before(text, at), method, **settings))
        for token, at in placed_tokens(text)
    )
    return Score.of(chain, method)
