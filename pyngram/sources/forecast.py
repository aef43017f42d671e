"""What every source offers, and their weighted mean."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from ..ranking import best_first


class Forecast(Protocol):
    """One source's probabilities for the token after one context. Tokens go by their keys."""

    def probability(self, key: str) -> float:
        """0 for a token that the source does not know."""

    def ranked(self, prefix: str) -> Iterator[tuple[str, float]]:
        """The words that begin with a prefix, the likeliest first."""


class Part(NamedTuple):
    name: str
    weight: float
    forecast: Forecast


class Mix:
    """The weighted mean of some forecasts. It ranks exactly as scoring every word would."""

    def __init__(self, parts: Sequence[Part]) -> None:
        total = sum(part.weight for part in parts)
        self.parts = [part._replace(weight=part.weight / total) for part in parts if part.weight]

    def probability(self, key: str) -> float:
        total = 0.0
        for _, weight, forecast in self.parts:
            total += weight * forecast.probability(key)
        return total

    def ranked(self, prefix: str) -> Iterator[tuple[str, float]]:
        if len(self.parts) == 1:
            return self.parts[0].forecast.ranked(prefix)
        return best_first([_weighted(part, prefix) for part in self.parts], self.probability)

    def shares(self, key: str) -> dict[str, float]:
        """How much of a word's probability each source gave. They add up to it."""
        shares = dict.fromkeys((part.name for part in self.parts), 0.0)
        for name, weight, forecast in self.parts:
            shares[name] += weight * forecast.probability(key)
        return shares


def _weighted(part: Part, prefix: str) -> Iterator[tuple[str, float]]:
    return ((key, part.weight * probability) for key, probability in part.forecast.ranked(prefix))
