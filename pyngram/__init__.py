"""Word prediction on the reader's own device.

>>> import pyngram
>>> [suggestion.word for suggestion in pyngram.load().suggest("Thank you very mu", 1)]
['much']
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from .editing import accept
from .errors import PyngramError
from .model import Model
from .modelfile import MAX_BYTES
from .predictor import Predictor, Suggestion

if TYPE_CHECKING:
    from .bigram_table import bigrams
    from .training import train

__all__ = ["Predictor", "PyngramError", "Suggestion", "accept", "bigrams", "load", "train"]

SHIPPED_MODEL = os.path.join(os.path.dirname(__file__), "english.pyngram")
_IMPORTED_ON_USE = {"bigrams": ".bigram_table", "train": ".training"}  # the page starts without them


def load(path: "str | os.PathLike[str] | None" = None) -> Predictor:
    """A predictor for a model file, or for the shipped English model."""
    name = SHIPPED_MODEL if path is None else path
    try:
        if os.path.getsize(name) > MAX_BYTES:
            raise PyngramError(f"The file is too large for a model: the limit is {MAX_BYTES >> 20} MB.")
        with open(name, "rb") as file:
            return Predictor(Model.from_bytes(file.read(), trusted=path is None))
    except OSError as error:
        raise PyngramError(f"Can't read {name}: {error.strerror}.") from error
    except PyngramError as error:
        raise PyngramError(f"{name}: {error}") from error


def __getattr__(name: str) -> Any:
    if name not in _IMPORTED_ON_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_IMPORTED_ON_USE[name], __name__), name)
