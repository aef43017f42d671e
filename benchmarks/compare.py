"""pyngram beside Presage and NLTK, for quality and time; then the page's timings.

    python benchmarks/compare.py CORPUS_DIR HELD_OUT_FILE... [--plot FILE]

Needs the `dev` extra, and Debian's `presage` and `libpresage-data`.
"""

import argparse
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from matplotlib.figure import Figure

import pyngram
from benchmarks import browser
from benchmarks.peers import ORDER, Nltk, Presage
from benchmarks.typist import Result, Suggest, Typist
from pyngram.evaluation import first_lines
from pyngram.files import read_lines, text_files

SAMPLE_WORDS = 1_000_000
TITLES = ("Next word in 3 (%)", "Keystrokes saved (%)", "Typos mended (%)", "Median query (ms)", "p95 query (ms)")


def sample(corpus: Path) -> list[str]:
    lines = [line for file in text_files(corpus) for line in read_lines(file)]
    random.Random(0).shuffle(lines)
    return list(first_lines(lines, SAMPLE_WORDS))


def ours(predictor: pyngram.Predictor, method: str | None = None) -> Suggest:
    return lambda text: [suggestion.word for suggestion in predictor.suggest(text, 3, method)]


def predictors(lines: list[str], folder: Path) -> Iterator[tuple[str, Suggest]]:
    yield "pyngram, as shipped", ours(pyngram.load())
    yield "pyngram, its Kneser-Ney alone", ours(pyngram.load(), "kneser-ney")
    yield "pyngram, trained on the sample", ours(pyngram.train(lines, ORDER))
    yield "Presage, as shipped", Presage(folder)
    yield "Presage, trained on the sample", Presage(folder, lines)
    nltk = Nltk(lines)
    yield "NLTK, trained on the sample", nltk
    print(f"\nUnaided, NLTK takes {nltk.unaided_ms:.0f} ms to score one word.")


def plot(results: dict[str, Result], file: Path) -> None:
    figure = Figure(figsize=(11, 2.9), layout="constrained")
    colours = ["#2f6f62" if name.startswith("pyngram") else "#a7adb3" for name in results]
    for column, axes in enumerate(figure.subplots(1, 4, sharey=True)):
        bars = axes.barh(list(results), [result[column] for result in results.values()], color=colours)
        axes.bar_label(bars, fmt="%.1f", padding=3)
        axes.set_xlabel(TITLES[column])
        axes.margins(x=0.2)
        axes.yaxis.set_inverted(True)
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(file, dpi=130)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path, metavar="CORPUS_DIR", help="the peers train on a million words of it")
    parser.add_argument("held_out", type=Path, nargs="+", metavar="HELD_OUT_FILE")
    parser.add_argument("--words", type=int, default=1500, help="words typed from each file (default: %(default)s)")
    parser.add_argument("--plot", type=Path, metavar="FILE")
    parser.add_argument("--no-browser", action="store_true")
    options = parser.parse_args()

    texts = [list(first_lines(read_lines(file), options.words)) for file in options.held_out]
    results = {}
    print("| Predictor |", " | ".join(TITLES), "|\n| --- |" + " --: |" * len(TITLES))
    with tempfile.TemporaryDirectory() as folder:
        for name, suggest in predictors(sample(options.corpus), Path(folder)):
            results[name] = Typist(suggest).measure(texts)
            print(f"| {name} |", " | ".join(f"{figure:.1f}" for figure in results[name]), "|", flush=True)
    if options.plot:
        plot(results, options.plot)
    if not options.no_browser:
        for name, value in browser.measure([options.corpus]).items():
            print(f"{name:32}{value:10.2f}")


if __name__ == "__main__":
    main()
