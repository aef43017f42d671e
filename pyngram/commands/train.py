"""Train a model on text files, folders or standard input.

Files may be compressed (.gz, .xz, .bz2). The output file is replaced only when the new model is whole.
"""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import PyngramError
from ..files import within_limit
from ..saving import check_writable, write_whole
from ..summary import summary
from ..table import MAX_ORDER
from ..training import DEFAULT_ORDER, Progress, train
from . import options


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", metavar="FILE", nargs="*", help="a text file, a folder of them, or - for standard input")
    add("-o", "--output", metavar="MODEL", required=True, help="the model file to write")
    add("--name", default="", help="what the page and 'pyngram info' call the model")
    add("--order", type=int, default=DEFAULT_ORDER, metavar="N", help=f"1 to {MAX_ORDER} (default: {DEFAULT_ORDER})")
    options.add_lines(parser)
    add("-q", "--quiet", action="store_true", help="show no progress")

    add = parser.add_argument_group("vocabulary", "Words that are not kept count as the unknown word.").add_argument
    add("--vocabulary-size", type=int, metavar="N", help="keep the N commonest words")
    add("--word-list", type=Path, metavar="FILE", help="keep only the words in this file")

    add = parser.add_argument_group("pruning", "An n-gram that a kept one needs is kept too.").add_argument
    add("--min-count", type=int, default=1, metavar="N", help="keep n-grams seen at least N times")
    add("--above-mean", action="store_true", help="keep n-grams seen more often than the mean of their order")
    add("--budget", type=int, metavar="N", help="keep the N n-grams that gain most over backing off")


def run(args: Namespace) -> None:
    if not args.files and sys.stdin and sys.stdin.isatty():
        raise PyngramError("Name a text file or folder to train on, or pipe text in.")
    check_writable(args.output)
    files = list(within_limit(file for name in args.files or ["-"] for file in options.text_files(name)))
    _spare_text(args.output, [*(file.name for file in files), args.word_list])
    with _progress_bar(args.quiet) as progress:
        model = train(
            files,
            args.order,
            name=args.name,
            vocabulary_size=args.vocabulary_size,
            word_list=args.word_list,
            min_count=args.min_count,
            above_mean=args.above_mean,
            budget=args.budget,
            wrapped=options.wrapped(args),
            progress=progress,
        ).model
        progress("Saving", 0)
        data = model.to_bytes()
        write_whole(args.output, data)
    if not args.quiet:
        options.note_unwrapped(files, args)
        facts = summary(model)
        sizes = f"{facts['words']:,} words read, {facts['vocabulary']:,} different, {sum(facts['ngrams']):,} n-grams"
        print(f"Wrote {args.output}: {sizes}, {len(data):,} bytes.", file=sys.stderr)


def _spare_text(output: str, inputs: list[str | Path | None]) -> None:
    if os.path.isfile(output) and any(
        name and os.path.exists(name) and os.path.samefile(name, output) for name in inputs
    ):
        raise PyngramError(f"{output} is one of the files to read. Write the model to another file.")


@contextmanager
def _progress_bar(quiet: bool) -> Iterator[Progress]:
    """A bar on a terminal, and a line for each stage in a log."""
    from tqdm import tqdm  # no other command waits for this import

    shape = "{desc:<16} {percentage:3.0f}%|{bar}| {elapsed}"
    with tqdm(total=1, bar_format=shape, leave=False, miniters=0, disable=quiet or None) as bar:
        stages = set()

        def show(stage: str, share: float) -> None:
            if stage not in stages and not quiet:
                stages.add(stage)
                if bar.disable:
                    print(f"{stage}...", file=sys.stderr)
                else:
                    bar.n = 0
                    bar.set_description_str(stage)
            bar.update(share - bar.n)

        yield show
