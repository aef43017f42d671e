"""Times the page from inside, so that the cost of driving the browser is not counted."""

import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Locator, Worker, sync_playwright

from scripts.harness.app import App
from scripts.harness.browsers import launch_options
from scripts.harness.hosting import Host

KEY_PAUSE_MS = 100
STAY_MS = 4000  # a visitor stays a while, and the browser meanwhile saves the machine code that it compiled

# From each event that changes the text or the caret, to the change in the DOM that shows its suggestions.
_STOPWATCH = """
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
_MOVE_CARET = "(box, to) => { dispatchEvent(new Event('caretmove')); box.setSelectionRange(to, to); }"
# From the next input event, to the end of the first frame after the view is redrawn.
_TIME_REDRAW = """(view) => {
    window.redrawn = new Promise((resolve) => {
        let started;
        addEventListener("input", ({ timeStamp }) => { started = timeStamp; }, { capture: true, once: true });
        new MutationObserver((_, observer) => {
            if (!started || view.ariaBusy === "true") return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
        }).observe(view, { attributeFilter: ["aria-busy"] });
    });
}"""
_TIME_PYTHON = """() => {
    const { sum, range } = pyodide.pyimport("builtins");
    const started = performance.now();
    sum(range(3_000_000));
    return performance.now() - started;
}"""


class Visitor(NamedTuple):
    """A new browser profile on disk, so that its caches work as a user's do."""

    context: BrowserContext
    host: Host
    folder: Path

    def open(self) -> App:
        app = App(self.context.new_page(), self.host.url).open()
        app.wait_until_installed()
        app.page.wait_for_timeout(STAY_MS)
        return app

    def start_time(self, url: str) -> float:
        """Milliseconds from asking for a page in a new tab, to its `readyAt`."""
        with self.context.new_page() as page:
            page.goto(url)
            App(page, url).wait_until("window.readyAt")
            page.wait_for_timeout(STAY_MS)
            return float(page.evaluate("readyAt"))


@contextmanager
def new_visitor(site: Path) -> Iterator[Visitor]:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder, Host(site, like_pages=True) as host:
        chromium = playwright.chromium
        with chromium.launch_persistent_context(Path(folder, "profile"), **launch_options(chromium)) as context:
            context.add_init_script(_STOPWATCH)
            yield Visitor(context, host, Path(folder))


def p95(delays: list[float]) -> float:
    return statistics.quantiles(delays, n=20, method="inclusive")[-1]


def key_delays(app: App, keys: str, after: str = "") -> list[float]:
    _take_delays(app.set_text(after))
    app.page.keyboard.type(keys, delay=KEY_PAUSE_MS)
    return _take_delays(app)


def paste_delays(app: App, texts: list[str]) -> list[float]:
    _take_delays(app)
    for text in texts:
        app.set_text(text).page.wait_for_timeout(KEY_PAUSE_MS)
    return _take_delays(app)


def caret_delays(app: App, text: str, carets: list[int]) -> list[float]:
    _take_delays(app.set_text(text))
    for caret in carets:
        app.box.evaluate(_MOVE_CARET, caret)
        app.page.wait_for_timeout(KEY_PAUSE_MS)
        app.settle()
    return _take_delays(app)


def redraw_delay(view: Locator, control: Locator, key: str) -> float:
    view.evaluate(_TIME_REDRAW)
    control.press(key)
    return float(view.evaluate("redrawn"))


def python_loop_time(worker: Worker) -> float:
    return float(statistics.median(worker.evaluate(_TIME_PYTHON) for _ in range(5)))


def heap_mb(app: App) -> float:
    """The largest heap among the page's Python workers."""
    return max(float(worker.evaluate("pyodide._module.HEAPU8.length")) for worker in app.page.workers) / 1e6


def _take_delays(app: App) -> list[float]:
    return list(app.settle().page.evaluate("delays.splice(0)"))
