"""A model's n-gram counts as a source, by any method."""

from collections.abc import Iterator, Sequence
from typing import Any

from .. import methods
from ..model import Model
from ..table import MAX_ORDER, Context
from ..tokens import UNKNOWN
from ..vocabulary import START_ID, UNKNOWN_ID, Vocabulary


def context_ids(vocabulary: Vocabulary, line: Sequence[str]) -> Context:
    """As much of a line's tokens as any method reads."""
    return (START_ID, *vocabulary.encode(line[1 - MAX_ORDER :]))[1 - MAX_ORDER :]


class CountForecast:
    def __init__(
        self, model: Model, line: Sequence[str], method: str, order: int | None = None, **settings: Any
    ) -> None:
        self.vocabulary = model.vocabulary
        self.distribution = methods.distribution(model, context_ids(model.vocabulary, line), method, order, **settings)

    def probability(self, key: str) -> float:
        id_ = self.vocabulary.id(key)
        return 0.0 if id_ == START_ID or (id_ == UNKNOWN_ID and key != UNKNOWN) else self.distribution.probability(id_)

    def ranked(self, prefix: str) -> Iterator[tuple[str, float]]:
        keys = self.vocabulary.keys
        return ((keys[id_], value) for id_, value in self.distribution.ranked(self.vocabulary.starting_with(prefix)))

    def evidence(self, key: str) -> tuple[tuple[str, ...], int]:
        """The tokens that matched, and how often the word was seen after them."""
        id_ = self.vocabulary.id(key)
        matched, seen = ((), 0) if id_ == UNKNOWN_ID else self.distribution.evidence(id_)
        return tuple(self.vocabulary.spelling(token) if token >= 0 else "*" for token in matched), seen
