"""Times the real page in Chromium.

    python benchmarks/browser.py FOLDER_OR_FILE... [--only PART...] [--json]

The files give the English text that is pasted, learned and trained on: a megabyte of it. Typing is at ten keys a
second. The `slowed` part needs Linux or macOS.
"""

import argparse
import json
import random
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path

import pyngram
from pyngram.files import files_in
from scripts.harness import ROOT, timing
from scripts.harness.app import App
from scripts.harness.hosting import Host, build_site
from scripts.harness.slowing import slowed
from scripts.harness.timing import Visitor, p95

Figures = dict[str, float]

BOOK_BYTES = 1_000_000
LEARNED_WORDS = 50_000
SLOWDOWN = 4
VISITS = 5
JUMPS = 30
PASTE_LENGTH = 5000
LETTER = (
    "Hi Marta, thanks for your message last night. I was hoping to call you back, but the train was late again and "
    "my phone had run out of battery. Are you still free on Thursday? If so, we could meet at the library around six, "
    "and then find somewhere to eat. I have finaly finished the book that you lent me, and I would love to hear what "
    "you thought of the ending. Let me know if another day would be easier. "
)

STOCK_PAGE = """<script>
    new Worker("worker.js", { type: "module" }).onmessage = () => { window.readyAt = performance.now(); };
</script>"""
STOCK_WORKER = "import { loadPyodide } from './pyodide.mjs'; await loadPyodide(); postMessage('ready');"


def measure_start(visitor: Visitor, _book: str) -> Figures:
    """A first visit's download, and later visits' start beside that of Pyodide as it ships, by turns."""
    visitor.open().page.close()
    transferred = sum(size for _, size in visitor.host.sent)

    stock = shutil.copytree(ROOT / "node_modules/pyodide", visitor.folder / "stock")
    (stock / "index.html").write_text(STOCK_PAGE)
    (stock / "worker.js").write_text(STOCK_WORKER)
    with Host(stock, like_pages=True) as stock_host:
        visitor.start_time(stock_host.url)
        visits = [(visitor.start_time(visitor.host.url), visitor.start_time(stock_host.url)) for _ in range(VISITS)]
    ours, theirs = map(statistics.median, zip(*visits, strict=True))
    return {
        "first_visit_mb": transferred / 1e6,
        "first_suggestion_ms": ours,
        "stock_pyodide_start_ms": theirs,
        "start_ratio": ours / theirs,
        "start_ratio_second_visit": visits[0][0] / visits[0][1],
    }


def responses(app: App, book: str, suffix: str = "") -> Figures:
    keys = timing.key_delays(app, LETTER)
    length = JUMPS * PASTE_LENGTH
    pastes = [book[start : start + PASTE_LENGTH] for start in range(0, length, PASTE_LENGTH)]
    carets = random.Random(1).sample(range(length), JUMPS)
    return {
        f"key_median_ms{suffix}": statistics.median(keys),
        f"key_p95_ms{suffix}": p95(keys),
        f"paste_p95_ms{suffix}": p95(timing.paste_delays(app, pastes)),
        f"caret_move_p95_ms{suffix}": p95(timing.caret_delays(app, book[-length:], carets)),
    }


def measure_typing(visitor: Visitor, book: str) -> Figures:
    app = visitor.open()
    return responses(app, book) | {"heap_mb": timing.heap_mb(app)}


def measure_long_text(visitor: Visitor, book: str) -> Figures:
    app = visitor.open()
    return {"key_p95_ms_after_a_megabyte": p95(timing.key_delays(app, LETTER, after=book + "\n"))}


def measure_learned(visitor: Visitor, book: str) -> Figures:
    predictor = pyngram.load()
    predictor.learn("\n".join(first_lines(book.splitlines(), LEARNED_WORDS, lambda line: len(line.split()))))
    words = visitor.folder / "words.json"
    words.write_bytes(predictor.my_words.to_bytes())

    app = visitor.open()
    app.view("My words")
    app.choose_file("Import", words)
    app.page.get_by_text("were added to yours").wait_for()
    app.view("Write")
    keys = timing.key_delays(app.reload(), LETTER)
    return {"key_p95_ms_learned": p95(keys), "heap_mb_learned": timing.heap_mb(app)}


def measure_slowed(visitor: Visitor, book: str) -> Figures:
    app = visitor.open()
    assert visitor.context.browser
    usual = timing.python_loop_time(app.page.workers[0])
    with slowed(visitor.context.browser, SLOWDOWN):
        return responses(app, book, "_slowed") | {
            "worker_slowed_times": timing.python_loop_time(app.page.workers[0]) / usual
        }


def measure_compare(visitor: Visitor, _book: str) -> Figures:
    app = visitor.open().set_text("I think ")
    view = app.view("Compare")
    slides = [timing.redraw_delay(view, view.get_by_role("slider").first, "ArrowRight") for _ in range(20)]
    app.box.focus()
    keys = [timing.redraw_delay(view, app.box, key) for key in "we could meet at the library around six "]
    return {
        "compare_slider_p95_ms": p95(slides),
        "compare_key_p95_ms": p95(keys),
        "key_p95_ms_beside_compare": p95(timing.key_delays(app, LETTER)),
        "heap_mb_compare": timing.heap_mb(app),
    }


def measure_training(visitor: Visitor, book: str) -> Figures:
    file = visitor.folder / "book.txt"
    file.write_text(book, encoding="utf-8")
    app = visitor.open()
    view = app.view("Models")
    app.choose_file("Choose files", file)
    started = time.perf_counter()
    app.button("Train").click()
    view.get_by_text("is now in use").wait_for()
    return {"train_a_megabyte_s": time.perf_counter() - started}


PARTS: dict[str, Callable[[Visitor, str], Figures]] = {
    "start": measure_start,
    "typing": measure_typing,
    "long-text": measure_long_text,
    "learned": measure_learned,
    "slowed": measure_slowed,
    "compare": measure_compare,
    "training": measure_training,
}


def first_lines(lines: Iterable[str], amount: int, size_of: Callable[[str], int]) -> list[str]:
    taken = []
    for line in lines:
        taken.append(line)
        amount -= size_of(line)
        if amount <= 0:
            return taken
    sys.exit("The text is too short: a megabyte is needed.")


def measure(paths: list[Path], parts: Iterable[str] = PARTS) -> Figures:
    lines = chain.from_iterable(file.lines() for path in paths for file in files_in(path, limit=sys.maxsize))
    book = "\n".join(first_lines(lines, BOOK_BYTES, lambda line: len(line.encode()) + 1))
    figures: Figures = {}
    with tempfile.TemporaryDirectory() as folder:
        site = build_site(Path(folder))
        for part in parts:
            print(f"Measuring: {part}", file=sys.stderr)
            with timing.new_visitor(site) as visitor:
                figures |= PARTS[part](visitor, book)
    return {name: round(value, 2) for name, value in figures.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path, metavar="FOLDER_OR_FILE")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    figures = measure(options.paths, options.only)
    table = "\n".join(f"{name:32}{value:10.2f}" for name, value in figures.items())
    print(json.dumps(figures, indent=2) if options.json else table)


if __name__ == "__main__":
    main()
