"""The Bigrams, Phrases and About views."""

import csv

from playwright.sync_api import expect

import pyngram

HOSTILE = "<img src=x> says =1+1 ^_^"


def rows(view, name):
    return view.get_by_role("table", name=name).locator("tbody tr").all_inner_texts()


def test_a_view_costs_nothing_until_it_is_opened(new_app):
    app = new_app()
    asked = []
    app.page.on("request", lambda request: asked.append(request.url))
    app.open().type("Rain falls")
    assert len(app.page.workers) == 1
    assert not [url for url in asked if "bigrams" in url or "compare" in url or "micropip" in url]
    app.view("Bigrams")
    assert len(app.page.workers) == 2


def test_bigrams_shows_tokens_and_positions(app):
    view = app.set_text("To be, or not to be.").view("Bigrams")
    assert view.get_by_role("listitem").all_text_contents() == ["to", "be", ",", "or", "not", "to", "be"]
    assert rows(view, "Positions") == ["to\t0 5", "be\t1 6", "or\t3", "not\t4"]


def test_the_bigram_table_follows_the_text(app):
    view = app.view("Bigrams")
    app.button("Try an example").click()
    expect(view).to_contain_text("P(fast | falls) = 0.5")
    for text in [app.text(), "ear n. ar ne", "one  two\tthree\u00a0four", "__proto__ constructor toString"]:
        app.set_text(text)
        assert [row.strip() for row in rows(view, "Bigram table")] == list(map(str, pyngram.bigrams(text)))


def test_a_long_table_is_cut_on_screen_and_whole_in_the_file(app):
    text = " ".join(f"w{number}" for number in range(600)) + f"\n{HOSTILE}"
    view = app.set_text(text).view("Bigrams")
    assert len(rows(view, "Bigram table")) == 500
    with app.page.expect_download() as download:
        app.button("Download CSV").click()
    header, *body = csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert header == ["previous", "next", "probability"]
    assert len(body) == len(pyngram.bigrams(text))
    assert body[0][:2] == ["w0", "w1"]
    assert not [cell for row in body for cell in row if cell.startswith(("=", "+", "-", "@"))]


def test_a_phrase_is_one_click_away_and_loses_no_text(app):
    view = app.set_text("My own text").view("Phrases")
    view.get_by_role("button", name="Thank you very").click()
    assert app.text() == "My own text\nThank you very "
    assert "much" in app.suggestions()
    app.button("Remove “Thank you very”").click()
    expect(view.get_by_role("listitem")).to_have_count(0)


def test_a_phrase_is_kept_only_when_the_user_asks_and_stays_text(app):
    view = app.view("Phrases")
    app.type(HOSTILE)
    expect(view.get_by_role("listitem")).to_have_count(0)
    app.button("Keep my phrase").click()
    app.reload().set_text("").button(HOSTILE).click()
    assert app.text() == HOSTILE
    app.view("Bigrams")
    expect(app.page.locator("main img")).to_have_count(0)


def test_about_credits_every_source(app):
    view, info = app.view("About"), pyngram.load().model.info
    assert info["sources"]
    for source in info["sources"]:
        for fact in ("title", "attribution", "licence"):
            expect(view).to_contain_text(source[fact])
