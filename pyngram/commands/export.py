"""Write a model's n-gram frequencies as CSV, or its Kneser-Ney probabilities as ARPA.

The format is CSV, unless --format or an output name that ends in .arpa says otherwise.
"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from tqdm import tqdm

from ..arpa import arpa_lines
from ..errors import PyngramError
from ..export import BYTE_ORDER_MARK, NGRAM_HEADER, csv_lines, ngram_rows
from ..model import Model
from ..saving import check_writable, write_whole
from . import options

_COMPRESSED = (".gz", ".xz", ".bz2", ".zip")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", help="the file to write (default: standard output)")
    parser.add_argument("--format", choices=["csv", "arpa"])
    help_ = "for CSV, the table of this order alone; for ARPA, the highest order (default: all that the model has)"
    parser.add_argument("--order", type=int, metavar="N", help=help_)
    options.add_model(parser)


def run(args: Namespace) -> None:
    output = None if args.output in (None, "-") else Path(args.output)
    if output:
        _check_output(output, args.model)
    model = options.predictor(args).model
    is_arpa = args.format == "arpa" if args.format else bool(output and output.suffix.lower() == ".arpa")
    lines = arpa_lines(model, args.order) if is_arpa else _tables(model, args.order)
    if output:
        mark = [] if is_arpa else [BYTE_ORDER_MARK]
        write_whole(output, map(str.encode, chain(mark, _with_progress(lines))))
    else:  # as bytes, so that Windows does not double a CSV line's ending
        sys.stdout.buffer.writelines(map(str.encode, lines if sys.stdout.isatty() else _with_progress(lines)))


def _check_output(output: Path, model: str | None) -> None:
    if output.suffix.lower() in _COMPRESSED:
        raise PyngramError(f"Can't write {output}: an export is plain text. Compress it afterwards, or through a pipe.")
    if output.suffix == ".pyngram" or (model and output.resolve() == Path(model).resolve()):
        raise PyngramError(f"Can't write {output}: that is a model's name. To export that model, name it with --model.")
    check_writable(output)


def _tables(model: Model, order: int | None) -> Iterator[str]:
    orders = range(1, model.table.order + 1)
    if order is not None and order not in orders:
        raise PyngramError(f"The order must be from 1 up to the model's, which is {model.table.order}.")
    return csv_lines(NGRAM_HEADER, chain.from_iterable(ngram_rows(model, n) for n in ([order] if order else orders)))


def _with_progress(lines: Iterable[str]) -> Iterable[str]:
    return tqdm(lines, "Writing", leave=False, disable=None, unit=" lines", unit_scale=True)
