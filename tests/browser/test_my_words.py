"""The page learns what the user writes, once, and My words puts the user in charge of it."""

import json
import re

import pytest
from playwright.sync_api import expect

import pyngram

NOTES = "We met Zorvanek. Later Zorvanek saw teh lake. "

EVERYTHING_STORED = """async () => {
    const answer = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
    const values = [{ ...localStorage }, { ...sessionStorage }];
    for (const { name } of await indexedDB.databases()) {
        const database = await answer(indexedDB.open(name));
        for (const store of database.objectStoreNames)
            values.push(await answer(database.transaction(store).objectStore(store).getAll()));
        database.close();
    }
    return JSON.stringify(values, (_, value) => value instanceof Uint8Array ? new TextDecoder().decode(value) : value);
}"""
BREAK_STORAGE = """
    const fail = () => { throw new DOMException("No.", "%s"); };
    Storage.prototype.setItem = IDBObjectStore.prototype.put = fail;
"""


def my_words(app):
    """The view, opened anew: that is when it takes in a sentence under way."""
    app.view("Write")
    return app.view("My words")


def export(app):
    my_words(app)
    with app.page.expect_download() as download:
        app.button("Export").click()
    return download.value.path()


def uses(app):
    words = json.loads(export(app).read_bytes())["words"]
    return dict(zip(words["keys"], words["uses"], strict=True))


def act(app, action, word):
    view = my_words(app)
    view.get_by_role("textbox", name="Word").fill(word)
    view.get_by_role("button", name=action, exact=True).click()
    app.settle()


def import_file(app, name, content):
    my_words(app).locator("[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})
    expect(app.page.get_by_text(name)).to_have_count(1)
    app.settle()


def offered(app, text):
    return app.set_text(text).suggestions()


def press(app, key, times=1):
    app.box.focus()
    for _ in range(times):
        app.page.keyboard.press(key)


@pytest.fixture
def counted(app):
    """Tells what was learned since the test began."""
    start = uses(app)
    return lambda: {word: more for word, total in uses(app).items() if (more := total - start.get(word, 0))}


def test_editing_and_undoing_count_nothing_again(app, counted):
    app.type("Otters swim. Herons wade. ")
    press(app, "Backspace", len("swim. Herons wade. "))
    app.type("swim. Herons wade slowly. ")
    press(app, "Control+z")
    press(app, "Control+Shift+z")
    app.button("Clear").click()
    app.button("Undo").click()
    assert counted() == {"otters": 1, "swim": 1, "herons": 1, "wade": 1, "slowly": 1}


def test_a_word_put_into_old_text_counts_alone(app, counted):
    app.set_text("The ¦fox ran.").type("quick ")
    assert counted() == {"quick": 1}


def test_generated_and_pasted_text_is_never_learned(app, counted):
    app.set_text("Pasted words.").type(" Once upon ")
    assert app.generate()
    app.button("Undo").click()
    press(app, "Control+Shift+z")
    app.generate()
    app.type(" ")
    assert counted() == {"once": 1, "upon": 1}


def test_a_word_counts_only_when_it_is_whole(app, counted):
    app.type("Ask Quill")
    assert counted() == {"ask": 1}
    app.type("onbex tomorr").accept("tomorrow").type("or Brannox")
    app.button("Clear").click()
    assert counted() == {"ask": 1, "quillonbex": 1, "tomorrow": 1, "or": 1}


def test_a_message_that_is_copied_or_typed_over_counts_each_time(app, counted):
    app.type("good night")
    app.button("Copy").click()
    for _ in range(2):
        press(app, "Control+a")
        app.type("good night.")
    assert counted() == {"good": 3, "night": 3}


def test_secrets_leave_no_trace(app, counted):
    app.type("Mail bexley.quarn@post.example or ring 0770 about hunter2. My password is ")
    my_words(app)
    app.type("gloopfish. ").button("Clear").click()
    assert counted().keys() == {"mail", "or", "ring", "about", "my", "password"}
    app.wait_until("!Object.keys(localStorage).some((key) => key.includes('draft:'))")
    assert not re.search("bexley|quarn|hunter|gloopfish", app.page.evaluate(EVERYTHING_STORED))


def test_nothing_is_learned_while_paused(app, counted):
    pause = my_words(app).get_by_label("Pause learning")
    pause.check()
    app.type("Hidden words. More")
    pause.uncheck()
    app.type(" again. ")
    assert counted() == {"again": 1}


def test_the_user_can_allow_one_filtered_word_or_all(app):
    def on_offer():
        return {"shit", "fuck"} & {*offered(app, "oh shit"), *offered(app, "what the fuck")}

    app.type("oh shit. ")
    assert on_offer() == set()
    my_words(app).get_by_role("searchbox").fill("shit")
    app.button("Allow shit").click()
    assert on_offer() == {"shit"}
    app.button("Stop allowing shit").click()
    assert on_offer() == set()
    app.page.get_by_label("Allow all filtered words").check()
    assert on_offer() == {"shit", "fuck"}
    app.page.get_by_label("Allow all filtered words").uncheck()
    assert on_offer() == set()


def test_adding_and_searching(app):
    act(app, "Add", "McQuorvey")
    assert offered(app, "ask mcquo")[0] == "McQuorvey"
    app.page.get_by_role("searchbox").fill("QUORV")
    expect(app.page.get_by_role("list", name="Learned words").locator("bdi")).to_have_text(["McQuorvey"])
    act(app, "Add", "<img src=x>")
    expect(app.view("My words")).to_contain_text("“<img src=x>” is not a single word.")


def test_files_pass_between_python_and_the_page_and_bad_ones_change_nothing(app, counted):
    predictor = pyngram.train("Any model will do.")
    predictor.learn("Thrupwick")
    file = predictor.my_words.to_bytes()
    import_file(app, "cut.json", file[:-9])
    expect(app.view("My words")).to_contain_text("cut.json: The file is damaged or cut off.")
    assert counted() == {}
    import_file(app, "notepad.json", file.decode().encode("utf-16"))
    assert counted() == {"thrupwick": 1}

    predictor.my_words.erase()
    predictor.my_words.load(export(app))
    assert predictor.suggest("ask thrup")[0].word == "Thrupwick"


def test_a_name_is_remembered_once_and_a_typo_is_not(new_app):
    app = new_app().open().type(NOTES + "Then Quillonbex left Brann").reload()
    learned = uses(app)
    assert (learned["zorvanek"], learned["quillonbex"]) == (2, 1)
    assert not {"teh", "brann"} & learned.keys()
    assert offered(app, "ask zorv")[0] == "Zorvanek"
    assert "teh" not in offered(app, "Zorvanek saw te") + offered(app, "Zorvanek saw teh")
    assert uses(app.reload()) == learned


def test_forgotten_and_blocked_words_stay_gone_though_the_draft_holds_them(new_app):
    app = new_app().open().type(NOTES + "Thank you very much. Zorvanek")
    my_words(app)
    app.button("Forget Zorvanek").click()
    act(app, "Block", "much")
    app.type(" ").reload()
    assert "Zorvanek" not in app.type("We met Zorv").suggestions()
    assert "much" not in app.type("\nThank you very mu").suggestions()

    app.type("ch, Zorvanek. ")
    my_words(app)
    app.button("Unblock much").last.click()
    assert offered(app, "ask Zorva")[0] == "Zorvanek"
    assert offered(app, "Thank you very mu")[0] == "much"


def test_two_tabs_lose_none_of_each_others_words(new_app):
    first = new_app().open()
    second = first.new_tab()
    for _ in range(12):
        first.page.keyboard.insert_text("Zorvanek. ")
        second.page.keyboard.insert_text("Quillonbex. ")
    first.wait_until(f"({EVERYTHING_STORED})().then((stored) => stored.includes('pyngram words'))")  # a snapshot
    first.type("Zorvanek. ")
    second.type("Quillonbex. ")
    expected = {"zorvanek": 13, "quillonbex": 13}
    assert uses(second) == uses(first) == expected
    assert "Quillonbex" in offered(first, "ask quillonb")
    assert uses(second.reload()) == expected
    assert second.text() == "Quillonbex. " * 13
    assert second.errors == []


@pytest.mark.parametrize(("error", "report"), [("QuotaExceededError", "is full"), ("SecurityError", "does not let")])
def test_failing_storage_is_reported_and_learning_goes_on(new_app, error, report):
    app = new_app()
    app.page.add_init_script(BREAK_STORAGE % error)
    app.open().type(NOTES)
    expect(app.notices).to_contain_text(report)
    app.set_text("ask zorv")
    expect(app.suggestion("Zorvanek")).to_be_visible()


def test_the_view_is_accessible_and_erases_everything(new_app):
    app = new_app(viewport={"width": 360, "height": 740}).open().type(NOTES + "Oh shit. ")
    act(app, "Block", "lake")
    act(app, "Allow", "arse")
    expect(my_words(app)).to_contain_text(re.compile("may erase what the page has stored|has agreed to keep"))
    for scheme in ("light", "dark"):
        app.page.emulate_media(color_scheme=scheme)
        assert app.violations() == []
    assert app.page.evaluate("document.documentElement.scrollWidth") == 360

    app.button("Erase everything").click()
    assert app.violations() == []
    app.button("Cancel").click()
    assert "zorvanek" in uses(app)
    app.type("And Quillonbex too")
    app.button("Erase everything").click()
    with app.page.expect_event("load"):
        app.button("Erase").click()
    assert (app.settle().text(), uses(app)) == ("", {})
    assert not re.search("zorvanek|quillonbex|lake", app.page.evaluate(EVERYTHING_STORED), re.IGNORECASE)
