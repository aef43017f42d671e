"""Times the real page in Chromium: `python benchmarks/browser.py [--json] [--only PART ...]`."""

import argparse
import json
import shutil
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import BrowserContext, Worker, sync_playwright

from scripts.harness import ROOT
from scripts.harness.app import App
from scripts.harness.browsers import launch_options
from scripts.harness.hosting import Host, build_site
from scripts.harness.slowing import slowed

Figures = dict[str, float]

KEY_PAUSE_MS = 100
SLOWDOWN = 4
VISITS = 5
LETTER = (
    "Hi Marta, thanks for your message last night. I was hoping to call you back, but the train was late again and "
    "my phone had run out of battery. Are you still free on Thursday? If so, we could meet at the library around six, "
    "and then find somewhere to eat. I have finaly finished the book that you lent me, and I would love to hear what "
    "you thought of the ending. Let me know if another day would be easier. "
)

STOPWATCH = """
    // From each event that changes the text or the caret, to the DOM change that shows its suggestions.
    window.delays = [];
    let waiting = [];
    const start = ({ timeStamp }) => waiting.push(timeStamp);
    addEventListener("input", (event) => event.target.id === "text" && start(event), true);
    addEventListener("caretmove", start);
    new MutationObserver((changes) => {
        if (!changes.some(({ target }) => target.id === "suggestions" && target.ariaBusy === "false")) return;
        window.readyAt ??= performance.now();
        delays.push(...waiting.map((time) => performance.now() - time));
        waiting = [];
    }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
"""
MOVE_CARET = "(box, to) => { dispatchEvent(new Event('caretmove')); box.setSelectionRange(to, to); }"
TIME_PYTHON = """() => {
    const sum = pyodide.pyimport("builtins").sum, range = pyodide.pyimport("builtins").range;
    const started = performance.now();
    sum(range(3_000_000));
    return performance.now() - started;
}"""
STOCK_PAGE = """<script>
    new Worker("worker.js", { type: "module" }).onmessage = () => { window.readyAt = performance.now(); };
</script>"""
STOCK_WORKER = "import { loadPyodide } from './pyodide.mjs'; await loadPyodide(); postMessage('ready');"


class Bench:
    """A new browser profile on disk, so that caches work as a user's do."""

    def __init__(self, context: BrowserContext, host: Host, folder: Path) -> None:
        self.context, self.host, self.folder = context, host, folder
        context.add_init_script(STOPWATCH)

    def open(self) -> App:
        app = App(self.context.new_page(), self.host.url).open()
        app.wait_until_installed()
        return app

    def ready_after(self, url: str) -> float:
        with self.context.new_page() as page:
            page.goto(url)
            App(page, url).wait_until("window.readyAt")
            return float(page.evaluate("readyAt"))


def p95(delays: list[float]) -> float:
    return statistics.quantiles(delays, n=20, method="inclusive")[-1]


def take_delays(app: App) -> list[float]:
    return list(app.settle().page.evaluate("delays.splice(0)"))


def heap_mb(worker: Worker) -> float:
    return float(worker.evaluate("pyodide._module.HEAPU8.length")) / 1e6


def typing(app: App, text: str = LETTER) -> list[float]:
    take_delays(app.set_text(""))
    app.page.keyboard.type(text, delay=KEY_PAUSE_MS)
    return take_delays(app)


def jumping(app: App, pages: list[str]) -> tuple[list[float], list[float]]:
    """The delays after pasting each page of text, and after far caret moves within them all."""
    take_delays(app)
    for page in pages:
        app.set_text(page).page.wait_for_timeout(KEY_PAUSE_MS)
    pastes = take_delays(app)
    whole = " ".join(reversed(pages))
    take_delays(app.set_text(whole))
    for step in range(len(pages)):
        app.box.evaluate(MOVE_CARET, (step * 7 + 3) % len(pages) * len(whole) // len(pages) + 2000)
        app.page.wait_for_timeout(KEY_PAUSE_MS)
        app.settle()
    return pastes, take_delays(app)


def responses(app: App, pages: list[str], suffix: str = "") -> Figures:
    keys = typing(app)
    pastes, moves = jumping(app, pages)
    return {
        f"key_median_ms{suffix}": statistics.median(keys),
        f"key_p95_ms{suffix}": p95(keys),
        f"paste_p95_ms{suffix}": p95(pastes),
        f"caret_move_p95_ms{suffix}": p95(moves),
    }


def long_text(characters: int) -> str:
    from pydoc_data.topics import topics

    return " ".join(" ".join(topics.values()).split())[:characters]


def pages_of_text() -> list[str]:
    text = long_text(20 * 5000)
    return [text[start : start + 5000] for start in range(0, len(text), 5000)]


def measure_typing(bench: Bench) -> Figures:
    app = bench.open()
    return responses(app, pages_of_text()) | {"heap_mb": heap_mb(app.page.workers[0])}


def measure_slowed(bench: Bench) -> Figures:
    app = bench.open()
    assert bench.context.browser
    worker = app.page.workers[0]
    usual = statistics.median(worker.evaluate(TIME_PYTHON) for _ in range(5))
    with slowed(bench.context.browser, SLOWDOWN):
        slow = statistics.median(worker.evaluate(TIME_PYTHON) for _ in range(5))
        return responses(app, pages_of_text(), "_slowed") | {"worker_slowed_times": slow / usual}


def measure_start(bench: Bench) -> Figures:
    bench.open().page.close()
    transferred = sum(size for _, size in bench.host.sent)

    stock = shutil.copytree(ROOT / "node_modules/pyodide", bench.folder / "stock")
    (stock / "index.html").write_text(STOCK_PAGE)
    (stock / "worker.js").write_text(STOCK_WORKER)
    with Host(stock, like_pages=True) as stock_host:
        bench.ready_after(stock_host.url)
        visits = [(bench.ready_after(bench.host.url), bench.ready_after(stock_host.url)) for _ in range(VISITS)]
    ours, theirs = map(statistics.median, zip(*visits, strict=True))
    return {
        "first_visit_mb": transferred / 1e6,
        "first_suggestion_ms": ours,
        "stock_pyodide_start_ms": theirs,
        "start_ratio": ours / theirs,
        "start_ratio_second_visit": visits[0][0] / visits[0][1],
    }


PARTS: dict[str, Callable[[Bench], Figures]] = {
    "start": measure_start,
    "typing": measure_typing,
    "slowed": measure_slowed,
}


@contextmanager
def new_bench(site: Path) -> Iterator[Bench]:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder, Host(site, like_pages=True) as host:
        chromium = playwright.chromium
        with chromium.launch_persistent_context(Path(folder, "profile"), **launch_options(chromium)) as context:
            yield Bench(context, host, Path(folder))


def measure(parts: list[str] | None = None) -> Figures:
    figures: Figures = {}
    with tempfile.TemporaryDirectory() as folder:
        site = build_site(Path(folder))
        for part in parts or PARTS:
            print(f"Measuring: {part}", file=sys.stderr)
            with new_bench(site) as bench:
                figures |= PARTS[part](bench)
    return {name: round(value, 2) for name, value in figures.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    figures = measure(options.only)
    table = "\n".join(f"{name:32}{value:10.2f}" for name, value in figures.items())
    print(json.dumps(figures, indent=2) if options.json else table)


if __name__ == "__main__":
    main()
