"""Keyboard, screen readers, zoom and colours, in every view."""

import pytest
from playwright.sync_api import expect

from scripts.harness.app import VIEWS

TEXT = "Rain falls, rain stops. I would like "

SMALL_TARGETS = """() => [...document.querySelectorAll("button, a[href], input, select, summary, textarea")]
    .filter((target) => target.checkVisibility({ visibilityProperty: true }) && !target.closest("p"))
    .map((target) => target.closest("label") ?? target)
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.outerHTML)"""
SIDEWAYS_OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def each_screen(app):
    app.set_text(TEXT).button("Settings").click()
    yield "Settings"
    app.button("Settings").click()
    for title in VIEWS:
        app.view(title)
        yield title


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_axe_finds_nothing(app, scheme, width):
    app.page.emulate_media(color_scheme=scheme)
    app.page.set_viewport_size({"width": width, "height": 740})
    assert [(screen, found) for screen in each_screen(app) for found in app.violations()] == []


# At 200% zoom, a window of 1280 by 720 lays out as 640 by 360.
@pytest.mark.parametrize(("width", "height"), [(320, 568), (360, 740), (640, 360), (1100, 720)])
def test_everything_fits_and_is_large_enough_to_tap(app, width, height):
    app.page.set_viewport_size({"width": width, "height": height})
    for screen in each_screen(app):
        assert (screen, app.page.evaluate(SIDEWAYS_OVERFLOW), app.page.evaluate(SMALL_TARGETS)) == (screen, 0, [])


def test_forced_colours_keep_the_outlines_and_nothing_is_animated(app):
    app.page.emulate_media(forced_colors="active", reduced_motion="reduce")
    app.type("Thank you ")
    assert app.page.evaluate("document.getAnimations().filter((each) => !each.transitionProperty).length") == 0
    edge = "(button) => getComputedStyle(button).borderColor !== getComputedStyle(button).backgroundColor"
    assert app.bar.get_by_role("button").last.evaluate(edge)
    assert app.button("Generate text").evaluate(edge)
    expect(app.box).to_have_css("outline-style", "solid")
    app.page.emulate_media(forced_colors="none")


def test_tab_passes_through_the_text_unless_the_user_is_writing(app):
    press = app.page.keyboard.press
    app.type("Thank you very ")
    press("Escape")
    press("Tab")
    expect(app.page.locator("#offers :focus")).to_have_count(1)
    app.suggestion("much").focus()
    press("Enter")
    expect(app.box).to_be_focused()

    press("Shift+Tab")
    expect(app.box).not_to_be_focused()
    app.box.focus()
    reached = set()
    for _ in range(25):
        press("Tab")
        reached.add(app.page.evaluate("document.activeElement.textContent.trim()"))
    assert {"Generate text", "Undo", "Copy", "Clear", "Settings", *VIEWS} <= reached
    assert app.text() == "Thank you very much "


def test_the_suggestions_are_not_read_out_after_every_key(app):
    live = "[aria-live], [role=status], [role=alert], [role=log], output"
    assert app.bar.evaluate("(bar, live) => !bar.closest(live) && !bar.querySelector(live)", live)


def test_the_user_sets_the_number_of_suggestions_and_what_tab_does(app):
    app.button("Settings").click()
    count = app.page.get_by_label("Words offered")
    for typed, offered in [("8", 8), ("0", 8), ("", 8), ("1", 1)]:
        count.fill(typed)
        assert len(app.set_text("I would ").suggestions()) == offered
    app.page.get_by_label("Tab accepts").uncheck()
    assert len(app.reload().type("li").suggestions()) == 1
    app.page.keyboard.press("Tab")
    assert app.text() == "I would li"
