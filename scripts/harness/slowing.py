"""Slows a browser's pages, workers included. Chromium's own CPU throttling reaches only a page's main thread."""

import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from playwright.sync_api import Browser

RUN_SECONDS = 0.0005


@contextmanager
def slowed(browser: Browser, times: float) -> Iterator[None]:
    """Lets the browser's page processes run for one part in `times`, in very short turns. It needs Linux or macOS."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [process["id"] for process in processes if process["type"] == "renderer"]
    done = threading.Event()

    def send(number: int) -> None:
        for renderer in renderers:
            with suppress(ProcessLookupError):
                os.kill(renderer, number)

    def take_turns() -> None:
        while not done.is_set():
            started = time.perf_counter()
            time.sleep(RUN_SECONDS)
            send(signal.SIGSTOP)
            time.sleep((time.perf_counter() - started) * (times - 1))
            send(signal.SIGCONT)

    thread = threading.Thread(target=take_turns)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
