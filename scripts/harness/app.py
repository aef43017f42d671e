"""The page, as a user finds their way around it."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import Locator, Page, expect

from scripts.harness import ROOT

PATIENCE_MS = 60_000  # generous, for a busy machine: only a failing test waits this long
VIEWS = ["Predictions", "Compare", "Bigrams", "Phrases", "My words", "Models", "About"]

_PASTE = """(box, [before, after]) => {
    box.focus();
    box.value = before + after;
    box.setSelectionRange(before.length, before.length);
    box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", bubbles: true }));
}"""
_WITH_CARET = "box => box.value.slice(0, box.selectionStart) + '¦' + box.value.slice(box.selectionEnd)"
_VIOLATIONS = """async () => (await axe.run()).violations.flatMap(
    ({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))"""
IS_INSTALLED = "navigator.serviceWorker.controller?.state === 'activated'"


def wait_until(holds: Callable[[], Any], pause: Callable[[float], None] = time.sleep) -> None:
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError("The page did not get there.")
        pause(0.05)


class App:
    def __init__(self, page: Page, url: str) -> None:
        self.page, self.url = page, url
        self.box = page.get_by_role("textbox", name="Your text", exact=True)
        self.bar = page.get_by_role("group", name="Suggestions", exact=True)
        self.notices = page.locator("#notices")
        self.errors: list[str] = []  # uncaught exceptions
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.set_default_timeout(PATIENCE_MS)

    def open(self) -> Self:
        """Visit the page, and wait for the first suggestions."""
        self.page.goto(self.url)
        return self.settle()

    def reload(self) -> Self:
        self.page.reload()
        return self.settle()

    def new_tab(self) -> "App":
        return App(self.page.context.new_page(), self.url).open()

    def settle(self) -> Self:
        """Wait until the suggestions, and the open view, are those of the present text."""
        expect(self.page.locator("[aria-busy=true]:not([hidden])")).to_have_count(0, timeout=PATIENCE_MS)
        return self

    def wait_until(self, expression: str) -> None:
        """The page's security policy rules out Playwright's own `wait_for_function`."""
        wait_until(lambda: self.page.evaluate(expression), lambda seconds: self.page.wait_for_timeout(1000 * seconds))

    def wait_until_installed(self) -> None:
        self.wait_until(IS_INSTALLED)

    def set_text(self, text: str) -> Self:
        """Paste over everything. The caret goes where the text has a `¦`, or to its end."""
        before, _, after = text.partition("¦")
        self.box.evaluate(_PASTE, [before, after])
        return self.settle()

    def type(self, keys: str) -> Self:
        self.box.focus()
        self.page.keyboard.type(keys)
        return self.settle()

    def text(self) -> str:
        return self.box.input_value()

    def text_with_caret(self) -> str:
        return str(self.box.evaluate(_WITH_CARET))

    def suggestions(self) -> list[str]:
        return self.settle().bar.get_by_role("button").all_text_contents()

    def suggestion(self, word: str) -> Locator:
        return self.settle().bar.get_by_role("button", name=word, exact=True)

    def accept(self, word: str) -> Self:
        self.suggestion(word).click()
        return self.settle()

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def choose_file(self, button: str, file: Path) -> None:
        with self.page.expect_file_chooser() as chooser:
            self.button(button).click()
        chooser.value.set_files(file)

    def generate(self) -> str:
        """Press Generate text, and give what it added."""
        before = self.text()
        self.button("Generate text").click()
        expect(self.button("Generate text")).to_be_enabled(timeout=PATIENCE_MS)
        return self.settle().text().removeprefix(before)

    def view(self, title: str) -> Locator:
        """Open a view, and wait until it is drawn."""
        link = self.page.get_by_role("link", name=title, exact=True)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")
        self.settle()
        return self.page.get_by_role("region", name=title, exact=True)

    def violations(self) -> list[str]:
        """What axe-core finds in the page as it stands."""
        if self.page.evaluate("typeof axe === 'undefined'"):
            self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
        return list(self.page.evaluate(_VIOLATIONS))
