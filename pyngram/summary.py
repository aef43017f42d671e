"""A model in a few numbers, for the command line and the page."""

from typing import TypedDict

from .model import Model
from .vocabulary import UNKNOWN_ID


class Summary(TypedDict):
    name: str
    order: int
    vocabulary: int  # different words
    words: int  # in the text that it was trained on
    ngrams: list[int]  # kept, by order
    network: bool


def summary(model: Model) -> Summary:
    counts, words = model.table.levels[0].counts, model.vocabulary.words
    return Summary(
        name=model.info["name"],
        order=model.table.order,
        vocabulary=len(words),
        words=sum(counts[words.start :]) + counts[UNKNOWN_ID],
        ngrams=[len(level.counts) for level in model.table.levels],
        network=model.network is not None,
    )
