#!/usr/bin/env python3
"""Build the shipped model from a folder of text files, plain or compressed. Needs `pip install ".[build]"`.

The counts are made anew. The network is carried over from the shipped model, unless --train-network is given.
"""

import argparse
from pathlib import Path

import pyngram
from pyngram.corpus.building import build
from pyngram.corpus.credits import credits_page
from pyngram.corpus.fitting import rounded
from pyngram.corpus.reading import Corpus, read_corpus
from pyngram.network.weights import Weights
from pyngram.saving import write_whole

ROOT = Path(__file__).parent
SHIPPED = Path(pyngram.SHIPPED_MODEL)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path, metavar="CORPUS_DIR", help="a .json file beside a text file credits it")
    parser.add_argument("-o", "--output", type=Path, default=SHIPPED, help="default: the shipped model")
    parser.add_argument("--train-network", action="store_true", help="run it again to go on where it stopped")
    parser.add_argument("--steps", type=int, default=14_200, help="training steps in all (default: %(default)s)")
    parser.add_argument("--checkpoint", type=Path, default=ROOT / "build" / "network.pt", help="where training is kept")
    return parser.parse_args()


def network_for(corpus: Corpus, arguments: argparse.Namespace) -> Weights | None:
    if not arguments.train_network:
        return pyngram.load().model.network if SHIPPED.exists() else None
    from pyngram.corpus.teaching import teach  # only this needs torch

    return rounded(teach(corpus, arguments.steps, arguments.checkpoint))


def main() -> None:
    arguments = parse_arguments()
    corpus = read_corpus(arguments.corpus)
    model = build(corpus, network_for(corpus, arguments))
    data = model.to_bytes()
    write_whole(arguments.output, data)
    if arguments.output == SHIPPED:
        write_whole(ROOT / "docs" / "sources.md", credits_page(model).encode())
    ngrams = sum(len(level.words) for level in model.table.levels)
    network = "and a network" if model.network else "and no network (--train-network makes one)"
    print(
        f"{arguments.output}: {len(data):,} bytes, {len(model.vocabulary.words):,} words, {ngrams:,} n-grams {network}"
    )


if __name__ == "__main__":
    try:
        main()
    except pyngram.PyngramError as error:
        raise SystemExit(f"build_model.py: {error}") from None
