"""Starting up, and each way in which it can fail."""

import re
import threading

import pytest
from playwright.sync_api import expect

from scripts.harness.hosting import Reply


def test_nothing_typed_while_the_page_loads_is_lost(new_app, own_host, site):
    script_may_come, model_may_come = threading.Event(), threading.Event()
    script = next(site.glob("assets/main-*.js")).name
    own_host.faults[script] = lambda body: script_may_come.wait(60) and Reply(200, body)
    own_host.faults["model.pyngram"] = lambda body: model_may_come.wait(60) and Reply(200, body)

    app = new_app(own_host.url)
    app.page.goto(app.url, wait_until="commit")
    app.box.press_sequentially("Thank ")
    script_may_come.set()
    app.wait_until("document.querySelector('progress').value > 0.1")
    expect(app.page.get_by_role("progressbar", name="Loading the model")).to_be_visible()
    app.page.keyboard.type("you very ")
    model_may_come.set()
    assert app.accept("much").text() == "Thank you very much "


def flip_a_byte(body):
    return Reply(200, body[:1000] + bytes([body[1000] ^ 1]) + body[1001:])


FAULTS = [
    ("model.pyngram", lambda body: Reply(503, b"Busy"), "The model could not be downloaded: .* error 503"),
    ("model.pyngram", lambda body: Reply(200, body, cut_after=1000), "The model .* connection was cut"),
    ("model.pyngram", lambda body: Reply(200, b"<html>Please log in</html>"), "The model .* damaged"),
    ("model.pyngram", flip_a_byte, "The model .* damaged"),
    ("pyodide.asm.wasm", flip_a_byte, "Python .* damaged"),
    ("pyodide.asm.js", lambda body: Reply(404, b""), "Python .* error 404"),
    ("python_stdlib.zip", lambda body: Reply(404, b""), "Python’s library .* error 404"),
    ("pyngram.zip", flip_a_byte, "The predictor .* damaged"),
]


def test_a_failed_download_is_named_and_can_be_tried_again(new_app, own_host, site):
    app = new_app(own_host.url)
    own_host.faults = {next(site.glob("assets/worker-*.js")).name: lambda body: Reply(404, b"")}
    app.page.goto(app.url)
    cause = app.page.get_by_role("alert")
    expect(cause).to_contain_text("Python could not be downloaded")
    app.box.fill("Thank you very ")
    assert app.violations() == []

    for name, fault, message in FAULTS:
        own_host.faults = {name: fault}
        app.button("Retry").click()
        expect(cause).to_have_text(re.compile(message))

    own_host.faults = {}
    app.button("Retry").click()
    assert app.accept("much").text() == "Thank you very much "


def test_a_missing_script_is_named(new_app, own_host, site):
    own_host.faults = {next(site.glob("assets/main-*.js")).name: lambda body: Reply(404, b"")}
    app = new_app(own_host.url)
    app.page.goto(app.url)
    expect(app.page.get_by_role("alert")).to_contain_text("script could not be downloaded")
    own_host.faults = {}
    app.button("Retry").click()
    assert app.suggestions()


@pytest.mark.parametrize("missing", ["window.WebAssembly", "WebAssembly.Exception"])
def test_an_old_browser_is_told_so(new_app, missing):
    app = new_app()
    app.page.add_init_script(f"delete {missing}")
    app.page.goto(app.url)
    expect(app.page.get_by_role("alert")).to_contain_text("too old")


def test_the_page_opened_as_a_file_says_what_to_do(new_app, site):
    app = new_app()
    app.page.goto((site / "index.html").as_uri())
    expect(app.page.get_by_role("alert")).to_contain_text("npm start")
