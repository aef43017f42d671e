"""The Models view's work. `train` and `check` run in a worker of their own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pyngram.errors import PyngramError
from pyngram.model import Model
from pyngram.page.session import Session
from pyngram.predictor import Predictor
from pyngram.summary import Summary, summary

BUDGET = 1_500_000  # n-grams, about as many as the shipped model has: more would slow every start of the page


def train(
    _session: Session,
    name: str,
    order: int,
    limit: int,
    progress: Callable[[str, float], object],
    names: list[str],
    *contents: bytes,
) -> dict[str, object]:
    """A model file for these files, its summary, and the names of those that were read as wrapped prose."""
    from pyngram import files, training  # the workers that only predict do without these

    named = zip(names, contents, strict=True)
    with _within_memory():
        texts = list(files.within_limit((files.TextFile.of_bytes(*each, limit) for each in named), limit))
        model = training.train(texts, order, name=name, budget=BUDGET, progress=progress).model
        progress("Saving", 0)
        data = model.to_bytes()
    return {"data": data, "summary": summary(model), "unwrapped": [text.name for text in texts if text.unwrapped]}


def check(_session: Session, data: bytes) -> Summary:
    """Refuses a file that is not a whole model."""
    with _within_memory():
        return summary(Model.from_bytes(data))


def use(session: Session, data: bytes | None, share: float) -> None:
    """Predicts from a stored model, which was checked on its way in. The site's own has what its share leaves."""
    with _within_memory():
        if data is None:
            predictor = Predictor(session.model)
        else:
            own = Model.from_bytes(data, trusted=True)
            predictor = Predictor(own) if share == 1 else Predictor(session.model, own, weights=(1 - share, share))
    predictor.my_words = session.predictor.my_words
    session.predictor = predictor


@contextmanager
def _within_memory() -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise PyngramError("This device has too little memory for that. Use less text, or a lower order.") from None
