"""What is kept on the device, and what happens when it cannot be."""

import pytest
from playwright.sync_api import expect


def test_the_draft_and_the_caret_survive_a_reload(new_app):
    app = new_app().open().set_text("Dear ¦ and all").type("Ávila")
    assert app.reload().text_with_caret() == "Dear Ávila¦ and all"
    app.button("Clear").click()
    assert app.reload().text() == ""


def test_two_tabs_keep_both_drafts(new_app):
    first = new_app().open().type("Dear ")
    first.wait_until("JSON.stringify(localStorage).includes('Dear')")
    second = first.new_tab()
    assert second.text() == "Dear "

    second.set_text("Shopping list")
    first.type("Sam")
    assert (first.reload().text(), second.reload().text()) == ("Dear Sam", "Shopping list")

    second.page.close()
    first.page.get_by_text("Other drafts").click()
    first.button("Shopping list").click()
    assert first.text() == "Shopping list"
    first.button("Delete the draft “Dear Sam”").click()
    expect(first.button("Dear Sam")).to_have_count(0)
    first.button("Bring it back").click()
    expect(first.button("Dear Sam")).to_be_visible()


def test_a_draft_and_a_setting_in_the_first_format_open(new_app, host):
    app = new_app()
    app.page.add_init_script(f"""
        const scope = "pyngram:{host.path}:";
        localStorage[scope + "draft:1"] = '{{"format":1,"value":{{"text":"Old text","caret":3,"savedAt":1}}}}';
        localStorage[scope + "setting:suggestion-count"] = '{{"format":1,"value":2}}';
    """)
    assert app.open().text_with_caret() == "Old¦ text"
    assert len(app.suggestions()) == 2


FULL = """Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
};"""
DENIED = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });"""


@pytest.mark.parametrize(("fault", "message"), [(FULL, "is full"), (DENIED, "does not let")], ids=["full", "denied"])
def test_a_storage_failure_is_reported_once_and_typing_goes_on(new_app, fault, message):
    app = new_app()
    app.page.add_init_script(fault)
    assert app.open().type("Thank you very ").accept("much").text() == "Thank you very much "
    expect(app.notices.get_by_text(message)).to_have_count(1)


@pytest.mark.parametrize(("granted", "note"), [("true", "has agreed to keep"), ("false", "may erase")])
def test_the_page_says_whether_the_browser_may_evict_its_storage(new_app, granted, note):
    app = new_app()
    app.page.add_init_script(f"navigator.storage.persist = async () => {granted}")
    expect(app.open().view("About")).to_contain_text(note)
