"""From text to a model, in pure Python."""

import os
from array import array
from collections.abc import Iterable, Iterator
from pathlib import Path

from .counting import count_ngrams, count_pairs
from .errors import PyngramError
from .files import read_lines
from .model import Model
from .predictor import Predictor
from .stream import TokenStream
from .table import MAX_ORDER
from .tokens import lines

Text = str | os.PathLike[str]


def train(text: Text | Iterable[Text], order: int = 3) -> Predictor:
    """A predictor for a text, a file, or an iterable of either."""
    if not 1 <= order <= MAX_ORDER:
        raise PyngramError(f"The order must be from 1 to {MAX_ORDER}, not {order}.")
    stream = TokenStream(_lines([text] if isinstance(text, str | os.PathLike) else text))
    vocabulary = stream.vocabulary()
    if not vocabulary.words:
        raise PyngramError("There are no words to train on.")
    ids, size = array("I", map(stream.id_by_form(vocabulary).__getitem__, stream.ids)), len(vocabulary)
    return Predictor(Model(vocabulary, count_ngrams(ids, size, order), lambda far: count_pairs(ids, size, far)))


def _lines(texts: Iterable[Text]) -> Iterator[str]:
    for text in texts:
        yield from lines(text) if isinstance(text, str) else read_lines(Path(text))
