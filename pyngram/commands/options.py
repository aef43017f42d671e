"""The options that several commands share, and what they stand for."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

from .. import load
from ..errors import PyngramError
from ..files import MAX_TEXT_BYTES, TextFile, files_in
from ..methods import METHODS
from ..predictor import Predictor

_STANDARD_INPUT = "standard input"
_WRAPPED = {"auto": None, "join": True, "keep": False}


def add_model(parser: ArgumentParser) -> None:
    parser.add_argument("-m", "--model", metavar="FILE", help="a model file (default: the shipped English model)")


def predictor(args: Namespace) -> Predictor:
    return load(args.model)


def add_method(parser: ArgumentParser) -> None:
    """`--method`, and all that `add_settings` adds."""
    names = ", ".join(METHODS)
    parser.add_argument("--method", choices=list(METHODS), metavar="NAME", help=f"{names} (default: the best mix)")
    add_settings(parser)


def method_options(args: Namespace) -> dict[str, Any]:
    """The keyword arguments that name the method to a predictor."""
    return {"method": args.method, **settings(args)}


def add_settings(parser: ArgumentParser) -> None:
    """`--order`, and an option for each setting of each method."""
    group = parser.add_argument_group("settings of the methods")
    group.add_argument("--order", type=int, metavar="N", help="read less context than the model has")
    owned = [(name, setting) for name, method in METHODS.items() for setting in method.settings]
    for option, several in {setting.name: setting.several for _, setting in owned}.items():
        meanings = " ".join(
            f"{name}: {setting.meaning.rstrip('.')}." for name, setting in owned if setting.name == option
        )
        kind, shape = (_numbers, "X,Y,...") if several else (float, "X")
        group.add_argument(f"--{option}", type=kind, metavar=shape, help=meanings.replace("%", "%%"))


def settings(args: Namespace) -> dict[str, Any]:
    """The order and the settings that were given."""
    names = ["order", *(setting.name for method in METHODS.values() for setting in method.settings)]
    return {name: getattr(args, name) for name in names if getattr(args, name) is not None}


def add_json(parser: ArgumentParser, help_: str = "print JSON") -> None:
    parser.add_argument("--json", action="store_true", help=help_)


def add_lines(parser: ArgumentParser) -> None:
    help_ = "join wrapped lines into paragraphs, or keep each line apart (default: auto, by the file's layout)"
    parser.add_argument("--lines", choices=list(_WRAPPED), default="auto", help=help_)


def wrapped(args: Namespace) -> bool | None:
    return _WRAPPED[args.lines]


def text_files(name: str, limit: int = MAX_TEXT_BYTES) -> Iterable[TextFile]:
    """A file, a folder's files, or for "-" standard input."""
    if not name:
        raise PyngramError("A file's name can't be empty.")
    return [TextFile.of_pipe(_STANDARD_INPUT, _standard_input(), limit)] if name == "-" else files_in(Path(name), limit)


def lines(name: str, args: Namespace, limit: int = MAX_TEXT_BYTES) -> Iterator[str]:
    """The paragraphs or messages of those files, as `--lines` asks."""
    for file in text_files(name, limit):
        yield from file.lines(wrapped(args))
        note_unwrapped([file], args)


def note_unwrapped(files: Iterable[TextFile], args: Namespace) -> None:
    """Owns up to a guess about the files' layout."""
    if wrapped(args) is None and (names := [file.name for file in files if file.unwrapped]):
        which = names[0] + (f" and {len(names) - 1} more" if len(names) > 1 else "")
        print(f"Joined the wrapped lines of {which}. To keep each line apart, add --lines keep.", file=sys.stderr)


def text(argument: str) -> str:
    """A text as it was given, or for "-" that of standard input without the line break at its end."""
    if argument != "-":
        return argument
    return TextFile.of_pipe(_STANDARD_INPUT, _standard_input()).text().removesuffix("\n").removesuffix("\r")


def _standard_input() -> IO[bytes]:
    if sys.stdin is None:
        raise PyngramError("Standard input is closed.")
    return sys.stdin.buffer


def _numbers(argument: str) -> tuple[float, ...]:
    try:
        return tuple(map(float, argument.split(",")))
    except ValueError:
        raise ArgumentTypeError(f"expected numbers with commas between them, not {argument!r}") from None
