"""How well models of other languages predict lines that they were not trained on.

    python benchmarks/languages.py FOLDER

Files whose names start alike, up to the first hyphen or dot, are one language: de-news.txt, de-chat.txt.xz.
Some distinct lines are held out, with all their copies, and typed key by key from an empty box with three slots.
A suggestion counts only with the right accents and capitals. A pick costs one key and brings its space.
"""

import argparse
import re
import unicodedata
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import pyngram
from benchmarks.typist import WORD, saved_by_picking
from pyngram.files import read_lines, text_files
from pyngram.summary import summary
from pyngram.training import DEFAULT_ORDER

SLOTS = 3


def bare(word: str) -> str:
    """A word without accents and capitals."""
    return "".join(char for char in unicodedata.normalize("NFD", word.lower()) if not unicodedata.combining(char))


def type_out(predictor: pyngram.Predictor, line: str) -> Counter[str]:
    tally = Counter(keys=len(line))
    for word in WORD.finditer(line):
        tally["words"] += 1
        for caret in range(word.start(), word.end()):
            offered = [suggestion.word for suggestion in predictor.suggest(line[:caret], SLOTS)]
            if caret == word.start():
                tally.update(top1=word[0] in offered[:1], top3=word[0] in offered)
                tally.update(bare_top3=bare(word[0]) in map(bare, offered))
            if word[0] in offered:
                tally["saved"] += saved_by_picking(word, caret)
                break
    return tally


def report(language: str, files: list[Path], order: int, held_out: int) -> None:
    # With straight apostrophes throughout, since an empty box cannot show which kind the writer likes.
    lines = [unicodedata.normalize("NFC", line).replace("’", "'") for file in files for line in read_lines(file)]
    tested = set(Random(0).sample(sorted(set(lines)), held_out))
    predictor = pyngram.train((line for line in lines if line not in tested), order)
    tally = sum((type_out(predictor, line) for line in tested), Counter[str]())
    shares = [tally[name] / tally["words"] for name in ("top1", "top3", "bare_top3")] + [tally["saved"] / tally["keys"]]
    cells = [language, f"{summary(predictor.model)['words']:,}", f"{tally['words']:,}"]
    print("|", " | ".join([*cells, *(f"{100 * share:.1f}" for share in shares)]), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--order", type=int, default=DEFAULT_ORDER)
    parser.add_argument("--held-out", type=int, default=1000, metavar="LINES")
    args = parser.parse_args()
    languages = defaultdict(list)
    for file in text_files(args.folder):
        languages[re.split(r"[-.]", file.name)[0]].append(file)
    print("| Language | Words trained on | Words typed | Top 1 | Top 3 | Top 3, any accents or case | Keys saved |")
    print("| --- |" + " ---: |" * 6)
    for language, files in languages.items():
        report(language, files, args.order, args.held_out)


if __name__ == "__main__":
    main()
