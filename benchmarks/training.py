"""Training in pure Python beside NLTK's `lm`, and how its time grows with the text.

    python benchmarks/training.py FOLDER_OR_FILE...

The text must have a million words. Each run is a process of its own, and is measured by its CPU time and its peak
memory. Both trainers start from the same lines and use the same tokenizer. This needs Linux or macOS.
"""

import argparse
import multiprocessing
import resource
import sys
import time
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import pyngram
from pyngram.files import files_in
from pyngram.tokens import tokenize

Trainer = Callable[[list[str], int], object]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def ours(lines: list[str], order: int) -> object:
    return pyngram.train(lines, order)


def ours_to_a_file(lines: list[str], order: int) -> object:
    return pyngram.train(lines, order).model.to_bytes()


def theirs(lines: list[str], order: int) -> object:
    from nltk.lm import KneserNeyInterpolated
    from nltk.lm.preprocessing import padded_everygram_pipeline

    model = KneserNeyInterpolated(order)
    model.fit(*padded_everygram_pipeline(order, [tokenize(line.lower()) for line in lines]))
    return model


def first_words(paths: list[Path], words: int) -> Iterator[str]:
    for line in chain.from_iterable(file.lines() for path in paths for file in files_in(path, limit=sys.maxsize)):
        yield line
        words -= len(line.split())
        if words <= 0:
            return
    sys.exit(f"The text is {words:,} words short.")


def measure_here(trainer: Trainer, lines: list[str], order: int) -> Cost:
    trainer(lines[:10], order)  # so that importing is not timed
    start = time.process_time()
    trainer(lines, order)
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return Cost(seconds, peak / (1e6 if sys.platform == "darwin" else 1e3))


def measure(trainer: Trainer, lines: list[str], order: int, runs: int) -> Cost:
    """The quickest of some runs."""
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        return min(pool.apply(measure_here, (trainer, lines, order)) for _ in range(runs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", metavar="FOLDER_OR_FILE", nargs="+", type=Path)
    parser.add_argument("--words", type=int, default=1_000_000)
    parser.add_argument("--order", type=int, default=3)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    lines = list(first_words(args.paths, args.words))

    def row(title: str, trainer: Trainer, text: list[str]) -> float:
        cost = measure(trainer, text, args.order, args.runs)
        print(f"{title:<46}{cost.seconds:7.2f} s{cost.megabytes:7.0f} MB", flush=True)
        return cost.seconds

    print(f"{args.words:,} words, order {args.order}")
    nltk = row("NLTK lm", theirs, lines)
    whole = row("pyngram.train", ours, lines)
    saved = row("  with the distant pairs and the model file", ours_to_a_file, lines)
    tenth = row("pyngram.train on every tenth line", ours, lines[::10])
    print(f"{nltk / whole:.1f} times as fast as NLTK ({nltk / saved:.1f} with the pairs and the file).")
    print(f"Ten times the text takes {whole / tenth:.1f} times the time.")


if __name__ == "__main__":
    main()
