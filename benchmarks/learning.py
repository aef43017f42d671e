"""What learning is worth: keystrokes saved on the second half of a text, with and without having learned the first.

    python benchmarks/learning.py BOOK.txt

Use one author's text that the model was not built on. Passages from all over the second half are typed key by key,
each from an empty box, and nothing is learned from them. A pick costs one key and brings its space.
"""

import argparse
import re
from pathlib import Path

import pyngram
from benchmarks.typist import WORD, saved_by_picking
from pyngram.tokens import fold

SLOTS = 3


def paragraphs(text: str) -> list[str]:
    """A book's paragraphs, unwrapped, or the lines of a text that has no blank ones."""
    blocks = re.split(r"\n\s*\n", text.strip())
    return [" ".join(block.split()) for block in (blocks if len(blocks) > 1 else text.splitlines()) if block.strip()]


def count_words(passages: list[str]) -> int:
    return sum(len(WORD.findall(passage)) for passage in passages)


def keys_saved(predictor: pyngram.Predictor, passage: str, word: re.Match[str]) -> int:
    for caret in range(word.start(), word.end()):
        if fold(word[0]) in (fold(offer.word) for offer in predictor.suggest(passage[:caret], SLOTS)):
            return saved_by_picking(word, caret)
    return 0


def report(title: str, predictor: pyngram.Predictor, passages: list[str]) -> None:
    saved = sum(keys_saved(predictor, passage, word) for passage in passages for word in WORD.finditer(passage))
    print(f"{title:<18}{saved / sum(map(len, passages)):7.1%} of keystrokes saved")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path, help="UTF-8 text by one author")
    parser.add_argument("--words", type=int, default=4000, help="about how many words to type (default: 4000)")
    parser.add_argument("--model", type=Path, help="a model file (default: the shipped one)")
    options = parser.parse_args()

    whole = paragraphs(options.file.read_text(encoding="utf-8-sig"))
    first, second = whole[: len(whole) // 2], whole[len(whole) // 2 :]
    typed = second[:: max(round(count_words(second) / options.words), 1)]
    print(f"Learning {count_words(first):,} words, and typing {count_words(typed):,} with {SLOTS} suggestions.")

    predictor = pyngram.load(options.model)
    report("without learning", predictor, typed)
    predictor.learn("\n".join(first))
    report("with learning", predictor, typed)


if __name__ == "__main__":
    main()
