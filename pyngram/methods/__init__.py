"""The named methods, in the one registry that the command line, the page and the tests read.

Each is a view of a model's counts, in a module of its own that is imported when it is first used.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from ..errors import PyngramError
from ..model import Model
from ..table import MAX_ORDER, Context
from .distribution import Distribution
from .settings import Setting


class Method(NamedTuple):
    title: str
    summary: str
    implementation: str
    settings: tuple[Setting, ...] = ()
    is_score: bool = False  # scores rank words, but do not sum to 1


METHODS = {
    "mle": Method(
        "Maximum likelihood",
        "How often the word followed the longest context that was seen.",
        "mle.MaximumLikelihood",
    ),
    "add-one": Method(
        "Add-one",
        "Adds k to every count, so that no word is impossible.",
        "add_one.AddOne",
        (Setting("k", "what is added to every count", 1.0, high=1000),),
    ),
    "good-turing": Method(
        "Good-Turing",
        "Judges the chance of unseen words by the words seen once.",
        "good_turing.GoodTuring",
    ),
    "absolute-discounting": Method(
        "Absolute discounting",
        "Takes a fixed amount off every count, and gives it to the shorter context.",
        "absolute_discounting.AbsoluteDiscounting",
        (Setting("discount", "what is taken off every count", 0.75),),
    ),
    "kneser-ney": Method(
        "Kneser-Ney",
        "Discounts too, and backs off to how many different contexts a word follows.",
        "kneser_ney.KneserNey",
        (Setting("discount", "one fixed discount in place of the estimated ones", None),),
    ),
    "interpolation": Method(
        "Interpolation",
        "A weighted mean of the 3-gram, 2-gram and 1-gram frequencies.",
        "interpolation.Interpolation",
        (Setting("weights", "the weight of each order, the highest first", (0.6, 0.3, 0.1)),),
    ),
    "stupid-backoff": Method(
        "Stupid back-off",
        "The frequency after the longest context that has the word, with a penalty for each step back.",
        "stupid_backoff.StupidBackoff",
        (Setting("alpha", "the factor for each step to a shorter context", 0.4),),
        is_score=True,
    ),
    "decay": Method(
        "Decay",
        "Adds up the counts after the last four, three, two and one words; shorter contexts fade.",
        "decay.Decay",
        (Setting("f", "each step to a shorter context multiplies the counts by its square", 1.0),),
        is_score=True,
    ),
    "skip-gram": Method(
        "Skip-gram",
        "The mean of what the last three words each predict, whatever stands between.",
        "skip_gram.SkipGram",
    ),
}


def named(method: str) -> Method:
    if method not in METHODS:
        raise PyngramError(f"There is no method {method!r}. Choose from: {', '.join(METHODS)}.")
    return METHODS[method]


def is_score(method: str | None) -> bool:
    """Whether a method's results are scores. Those of the default mix are probabilities."""
    return method is not None and named(method).is_score


def distribution(
    model: Model, context: Context, method: str, order: int | None = None, **settings: Any
) -> Distribution:
    """What a method says after a line's ids so far (the last five, or all from the start marker on).

    With an `order`, it reads at most that many tokens less one.
    """
    if order is not None:
        if type(order) is not int or not 1 <= order <= MAX_ORDER:
            raise PyngramError(f"The order must be a whole number from 1 to {MAX_ORDER}, not {order!r}.")
        context = context[max(len(context) - order + 1, 0) :]
    order = min(order or MAX_ORDER, model.table.order)
    return _implementation(method)(model, context, order, **_all_settings(method, settings))


@cache
def _implementation(method: str) -> Callable[..., Distribution]:
    module, name = named(method).implementation.split(".")
    implementation: Callable[..., Distribution] = getattr(import_module(f"{__name__}.{module}"), name)
    return implementation


def _all_settings(method: str, given: dict[str, Any]) -> dict[str, Any]:
    settings = {setting.name: setting.checked(given.get(setting.name)) for setting in METHODS[method].settings}
    for name in given:
        if name not in settings:
            raise PyngramError(f"{method} has no setting {name!r}. It takes: {', '.join([*settings, 'order'])}.")
    return settings
