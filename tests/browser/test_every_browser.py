"""Load, type, accept, generate and go offline, in Chromium, Firefox and WebKit."""

import pytest

import pyngram
from scripts.harness.app import IS_INSTALLED, wait_until
from scripts.harness.drivers import open_browser

TEXT = "document.querySelector('#text').value"
WORDS = "[...document.querySelectorAll('#suggestions[aria-busy=false] button')].map((button) => button.textContent)"


@pytest.mark.parametrize("engine", ["chromium", "firefox", "webkit"])
def test_the_essentials(playwright, own_host, engine):
    expected = [found.word for found in pyngram.load().suggest("Thank you very mu", 3)]
    with open_browser(playwright[engine]) as browser:

        def type_and_accept():
            wait_until(lambda: browser.evaluate(WORDS))
            browser.type("#text", "Thank you very mu")
            wait_until(lambda: browser.evaluate(WORDS))
            assert browser.evaluate(WORDS)[:3] == expected
            browser.click("#suggestions button")
            assert browser.evaluate(TEXT) == "Thank you very much "

        def undo():
            browser.click("#undo")
            return browser.evaluate(TEXT)

        browser.visit(own_host.url)
        type_and_accept()
        assert undo() == "Thank you very mu"
        browser.click("#clear")
        wait_until(lambda: browser.evaluate(IS_INSTALLED))

        own_host.stop()
        browser.visit(f"{own_host.url}?again")
        type_and_accept()
        browser.type("#text", ",")
        assert browser.evaluate(TEXT) == "Thank you very much, "
        browser.click("#generate")
        wait_until(lambda: len(browser.evaluate(TEXT).split()) > 6)
        assert undo() == "Thank you very much, "

        browser.click("a[href='#bigrams']")
        wait_until(lambda: "P(you | thank) = 1" in browser.evaluate("document.body.textContent"))
