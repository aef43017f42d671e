"""Score the methods on text that the model has not seen.

Each line is typed on its own. The table gives the share of words offered first, and among three, before their first
letter; the keystrokes saved with three slots; the perplexity of the tokens whose probability is above 0; the share
of those that get 0; and the unknown words.
"""

from argparse import ArgumentParser, Namespace
from typing import Any

from tqdm import tqdm

from ..errors import PyngramError
from ..evaluation import Evaluation, evaluate, first_lines
from ..methods import METHODS
from ..tuning import tune_weights
from . import options
from .output import print_columns, print_json

MIX = "default"
TUNED = "interpolation"
HEADINGS = ("method", "top-1", "top-3", "keys saved", "perplexity", "zeros", "unknown words")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a text file, a folder, or - for standard input")
    names = [*METHODS, MIX]
    help_ = f"{', '.join(names)}; may be given again (default: all)"
    parser.add_argument("--method", action="append", choices=names, metavar="NAME", help=help_)
    parser.add_argument("--words", type=int, metavar="N", help="read only about this many words of each FILE")
    parser.add_argument("--tune", action="store_true", help="fit the interpolation weights to the text, and use those")
    options.add_json(parser)
    options.add_model(parser)
    options.add_lines(parser)
    options.add_settings(parser)


def run(args: Namespace) -> None:
    chosen = _settings_by_method(args)
    lines = _held_out(args)
    predictor = options.predictor(args)
    for name, settings in chosen.items():
        predictor.suggest("", 0, _method(name), **settings)  # a wrong setting is refused before the long wait
    if args.tune:
        weights = tune_weights(predictor.model, lines, args.order or 3)
        chosen[TUNED]["weights"] = tuple(round(weight, 4) for weight in weights)
    results = {
        name: evaluate(predictor, tqdm(lines, name, leave=False, disable=None, unit="line"), _method(name), **settings)
        for name, settings in chosen.items()
    }
    if args.json:
        print_json({name: result._asdict() | {"settings": chosen[name]} for name, result in results.items()})
        return
    print_columns([HEADINGS, *(_row(name, result) for name, result in results.items())])
    if args.tune:
        print(f"\nTuned on this text: --weights {','.join(map(str, chosen[TUNED]['weights']))}")


def _method(name: str) -> str | None:
    return None if name == MIX else name


def _settings_by_method(args: Namespace) -> dict[str, dict[str, Any]]:
    """Each method to score, with those of the given settings that are its own."""
    given, chosen = options.settings(args), {}
    if args.tune and "weights" in given:
        raise PyngramError("--tune finds the weights, so leave out --weights.")
    for name in [*(args.method or [*METHODS, MIX]), *[TUNED] * args.tune]:
        own = ["order", *(setting.name for setting in (METHODS[name].settings if name in METHODS else ()))]
        chosen[name] = {setting: given[setting] for setting in own if setting in given}
    for setting in given:
        if not any(setting in settings for settings in chosen.values()):
            raise PyngramError(f"--{setting} is not a setting of {' or '.join(chosen)}.")
    return chosen


def _held_out(args: Namespace) -> list[str]:
    if args.words is not None and args.words < 1:
        raise PyngramError(f"--words must be at least 1, not {args.words}.")
    lines: list[str] = []
    for name in args.files:
        found = options.lines(name, args)
        lines += first_lines(found, args.words) if args.words else found
    return lines


def _row(name: str, result: Evaluation) -> tuple[str, ...]:
    shares = (f"{share:.1%}" for share in (result.top1, result.top3, result.saved))
    perplexity = "-" if result.perplexity is None else f"{result.perplexity:,.1f}"
    unknown = f"{result.unknown_rate:.1%} ({result.unknown:,} of {result.words:,})"
    return name, *shares, perplexity, f"{result.zero_share:.1%}", unknown
