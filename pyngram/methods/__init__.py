"""The named methods. Each is a view of a model's counts."""

from typing import Any

from ..errors import PyngramError
from ..model import Model
from ..table import Context
from .distribution import Distribution
from .kneser_ney import kneser_ney

METHODS = {"kneser-ney": kneser_ney}


def is_score(method: str) -> bool:
    """Whether a method's results are scores, which do not sum to 1."""
    return method not in METHODS


def distribution(
    model: Model, context: Context, method: str, order: int | None = None, **settings: Any
) -> Distribution:
    """What a method says after a line's ids so far (the last five, or all from the start marker on)."""
    if method not in METHODS:
        raise PyngramError(f"There is no method {method!r}. Choose from: {', '.join(METHODS)}.")
    return METHODS[method](model, context, order or model.table.order, **settings)
