"""Touch, input methods and slow replies, on an emulated phone."""

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}

# Holds the page's requests to Python until the test lets them go.
HOLD_REQUESTS = """() => {
    const send = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (...request) { held.push(() => send.apply(this, request)); };
    window.release = () => { Worker.prototype.postMessage = send; held.forEach((request) => request()); };
}"""
WATCH_BAR = """(bar) => {
    window.seen = new Set();
    new MutationObserver(() => seen.add(bar.textContent)).observe(bar, { childList: true, subtree: true });
}"""


@pytest.fixture(scope="module")
def shared_app(new_shared_app):
    app = new_shared_app(**PHONE).open()
    set_repeat_guard(app, "Never")  # tests tap faster than people do
    return app


def set_repeat_guard(app, choice):
    app.button("Settings").click()
    app.page.get_by_label("Ignore a second tap").select_option(label=choice)
    app.button("Settings").click()


def compose(app, word):
    session = app.page.context.new_cdp_session(app.page)
    session.send("Input.imeSetComposition", {"text": word, "selectionStart": len(word), "selectionEnd": len(word)})
    return session


def test_a_tap_keeps_the_focus_and_so_the_keyboard(app):
    app.type("Thank you very ").box.evaluate("box => { window.blurs = 0; box.onblur = () => blurs++; }")
    app.suggestion("much").tap()
    assert app.text() == "Thank you very much "
    assert app.page.evaluate("blurs") == 0


def test_a_trembling_double_tap_inserts_one_word(app):
    set_repeat_guard(app, "For 2 seconds")
    app.page.wait_for_timeout(2000)
    place = app.set_text("Thank you very ").suggestion("much").bounding_box()
    for shake in (10, 14):
        app.page.touchscreen.tap(place["x"] + shake, place["y"] + shake)
    assert app.settle().text() == "Thank you very much "
    set_repeat_guard(app, "Never")


def test_a_composed_word_gets_suggestions_and_a_tap_doubles_no_letter(app):
    app.type("See you ")
    for letters in ("t", "to", "tom"):
        compose(app, letters)
        assert app.suggestions()[0].startswith(letters)
    app.suggestion("tomorrow").tap()
    compose(app, "n").send("Input.insertText", {"text": "night"})
    assert app.text_with_caret() == "See you tomorrow night¦"


def test_keys_that_pick_an_input_methods_candidate_accept_nothing(app):
    compose(app.type("See you "), "to")
    for key in ({"key": "Tab"}, {"key": "1", "code": "Digit1", "altKey": True}):
        app.settle().box.dispatch_event("keydown", {**key, "isComposing": True})
    assert app.settle().text() == "See you to"
    app.box.blur()


def test_only_the_newest_reply_is_shown(app):
    app.set_text("Thank you ").page.evaluate(HOLD_REQUESTS)
    app.bar.evaluate(WATCH_BAR)
    app.page.keyboard.type("very mu")
    app.page.evaluate("release()")
    newest = "".join(app.suggestions())
    assert app.page.evaluate("[...seen]") == [newest]


def test_a_press_inserts_the_word_that_was_under_the_finger(app):
    slot = app.set_text("Thank you very ").bar.get_by_role("button").nth(1)
    word = slot.inner_text()
    app.page.evaluate(HOLD_REQUESTS)
    app.page.keyboard.type("qu")
    slot.hover()
    app.page.mouse.down()
    app.page.evaluate("release()")
    expect(slot).not_to_have_text(word)
    app.page.mouse.up()
    expect(app.box).to_have_value(f"Thank you very {word} ")


def test_nothing_moves_as_the_words_change(app):
    def places():
        return app.page.locator("#suggestions button, #generate").evaluate_all(
            "all => all.map((element) => JSON.stringify(element.getBoundingClientRect()))"
        )

    first = places()
    for text in ["It is our responsibi", "telecommunicati", "zzzzqqqq", "Once upon ", "line\n" * 40]:
        app.set_text(text)
        assert places() == first


def test_a_view_comes_into_sight_when_it_is_opened(app):
    expect(app.view("About").get_by_role("heading", name="How it works")).to_be_in_viewport()
    app.view("Write")


@pytest.mark.parametrize("shrinks", ["the window", "the visual viewport"])
def test_the_suggestions_stay_above_the_keyboard(app, shrinks):
    def leave(height):
        if shrinks == "the window":  # as on Android
            app.page.set_viewport_size({"width": 360, "height": height})
        else:  # as on iOS
            app.page.evaluate(
                """(value) => {
                    Object.defineProperty(visualViewport, "height", { value, configurable: true });
                    visualViewport.dispatchEvent(new Event("resize"));
                    delete visualViewport.height;
                }""",
                height,
            )

    app.type("Thank you ").page.evaluate("scrollTo(0, 0)")
    leave(280)
    app.wait_until("document.querySelector('#suggestions').getBoundingClientRect().bottom <= 280")
    box, bar = app.box.bounding_box(), app.bar.bounding_box()
    assert 0 < box["y"] < box["y"] + box["height"] < bar["y"]
    leave(740)
