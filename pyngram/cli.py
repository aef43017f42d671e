"""The `pyngram` command. Each of its commands is a module of `pyngram.commands`."""

import argparse
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from . import commands
from .errors import PyngramError

_USAGE_ERROR, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141  # as a shell reports them


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(_USAGE_ERROR, f"{self.prog}: {message}. See '{self.prog} --help'.\n")


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command, and gives its exit status. Whatever the user can put right is said in one line."""
    if sys.stdout is None:
        return _fail("Standard output is closed.")
    _prepare_output()
    try:
        args = _parser().parse_args(arguments)
        args.run(args)
        sys.stdout.flush()
    except PyngramError as error:
        return _fail(str(error))
    except MemoryError:
        return _fail("There is not enough memory for this. Use less text, a lower order or a smaller model.")
    except KeyboardInterrupt:
        return _fail("Interrupted.", _INTERRUPTED)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python's last flush would fail again
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        return _fail(f"{error.filename or 'Standard output'}: {error.strerror}.")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="pyngram", description="Word prediction on your own device.")
    choices = parser.add_subparsers(title="commands", metavar="COMMAND")
    parser.set_defaults(run=lambda _: parser.print_help())
    for found in pkgutil.iter_modules(commands.__path__):
        module = import_module(f"{commands.__name__}.{found.name}")
        if hasattr(module, "run"):
            summary = (module.__doc__ or "").partition("\n")[0]
            command = choices.add_parser(found.name, help=summary, description=module.__doc__)
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser


def _prepare_output() -> None:
    """Files and pipes get UTF-8. A terminal keeps its own encoding, and shows what that lacks as escapes."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")


def _fail(message: str, status: int = 1) -> int:
    print(f"pyngram: {message}", file=sys.stderr)
    return status
