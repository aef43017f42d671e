"""What one worker holds between calls."""

from collections.abc import Iterator
from functools import lru_cache

import pyngram
from pyngram.model import Model
from pyngram.predictor import Predictor

_DONE = object()


class Session:
    model: Model  # the site's own; a worker that only trains has neither this nor a predictor
    predictor: Predictor

    def __init__(self) -> None:
        self.idle_work: Iterator[object] = iter(())

    def predictor_for(self, text: str, text_alone: bool) -> Predictor:
        """The current predictor, or one that knows only this text."""
        return _trained_on(text) if text_alone else self.predictor

    def work_a_little(self) -> bool:
        """Do one slice of the idle work, and say whether there was any."""
        return next(self.idle_work, _DONE) is not _DONE


def open_model(session: Session, data: bytes) -> None:
    """Start predicting from the site's model, which the build has checked in full."""
    session.model = Model.from_bytes(data, trusted=True)
    session.predictor = Predictor(session.model)


@lru_cache(maxsize=1)
def _trained_on(text: str) -> Predictor:
    return pyngram.train([text], order=5)
