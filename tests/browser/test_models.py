import gzip
import re
import textwrap

import pytest
from playwright.sync_api import expect

import pyngram
from pyngram.model import Model
from scripts.harness.app import PATIENCE_MS, wait_until

SPANISH = (
    "El gato negro duerme en el jardín cuando hace sol, y por la noche sale a cazar. El gato negro vuelve por la "
    "mañana, porque tiene hambre y quiere su desayuno antes de que los niños se vayan a la escuela."
)
TRADE = "Please belay the halyard now.\nWe belay the halyard at dusk.\nThey belay the jibsheet."
_DROP = """(view, [name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    view.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def pick(app, button, name, data):
    with app.page.expect_file_chooser() as chooser:
        app.button(button).click()
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def says(view, text):
    expect(view.get_by_role("status").filter(has_text=text)).to_be_visible(timeout=PATIENCE_MS)


def import_model(app, name, text=TRADE, order=3):
    view = app.view("Models")
    pick(app, "Import a model", f"{name}.pyngram", pyngram.train(text, order).model.to_bytes())
    says(view, f"“{name}” is imported")
    return view


def words(predictor, text, like):
    return [suggestion.word for suggestion in predictor.suggest(text, len(like))]


def test_a_model_is_trained_offline_kept_and_exported(new_app, own_host):
    app = new_app(own_host.url).open()
    app.wait_until_installed()
    own_host.stop()
    view = app.reload().view("Models")
    book = textwrap.fill(SPANISH, 70).replace("\n", "\r\n")
    pick(app, "Choose files", "gatos.txt.gz", gzip.compress(book.encode("cp1252")))
    view.get_by_label("Or paste text").fill("Hasta mañana, señora.")
    view.get_by_label("Order").select_option("4")
    app.button("Train").click()
    says(view, "“gatos” has learned from 44 words, and is now in use. Wrapped lines were joined in: gatos.txt.gz.")
    assert app.set_text("El gato ").suggestions()[0] == "negro"
    assert app.reload().suggestions()[0] == "negro"

    with app.page.expect_download() as download:
        app.button("Export gatos").click()
    assert download.value.suggested_filename == "gatos.pyngram"
    exported, here = (
        pyngram.load(download.value.path()),
        pyngram.train([SPANISH, "Hasta mañana, señora."], 4, name="gatos"),
    )
    assert exported.model.to_bytes() == here.model.to_bytes()


def test_a_model_is_imported_mixed_shared_between_tabs_and_deleted(new_app):
    app = new_app().open()
    english = app.set_text("We belay the ").suggestions()
    view = import_model(app, "Sailing")
    mine = pyngram.train(TRADE)
    assert app.suggestions() == words(mine, "We belay the ", english)

    view.get_by_label("Mix with English").check()
    view.get_by_role("slider").fill("20")
    mix = pyngram.Predictor(pyngram.load().model, mine.model, weights=(0.8, 0.2))
    for text in ("We belay the ", "Thank you very "):
        assert app.settle().set_text(text).suggestions() == words(mix, text, english)
    assert app.reload().suggestions()[0] == "much"
    expect(view.get_by_role("slider")).to_have_value("20")

    other = app.new_tab().set_text("We belay the ")
    assert other.suggestions()[0] == "halyard"
    other_view = other.view("Models")
    app.page.once("dialog", lambda dialog: dialog.dismiss())
    app.button("Delete Sailing").click()
    expect(view.get_by_role("radio")).to_have_count(2)
    app.page.once("dialog", lambda dialog: dialog.accept())
    app.button("Delete Sailing").click()
    expect(other_view.get_by_role("radio")).to_have_count(1)
    expect(other_view.get_by_role("radio", name="English")).to_be_checked()
    assert other.settle().suggestions() == english


def test_typing_goes_on_during_training_which_can_be_cancelled(app):
    view = app.view("Models")
    models = view.get_by_role("radio").count()
    pick(app, "Choose files", "long.gz", gzip.compress(f"{SPANISH}\n".encode() * 140_000))
    app.button("Train").click()
    expect(view.get_by_text(re.compile(r"… \d+%"))).to_be_visible(timeout=PATIENCE_MS)
    assert app.type("Thank you very mu").suggestions()[0] == "much"
    workers = len(app.page.workers)
    app.button("Cancel").click()
    says(view, "Cancelled")
    expect(app.button("Train")).to_be_focused()
    wait_until(lambda: len(app.page.workers) < workers, lambda seconds: app.page.wait_for_timeout(1000 * seconds))
    assert view.get_by_role("radio").count() == models
    app.button("Remove long.gz").click()


@pytest.mark.parametrize(
    ("name", "data", "refusal"),
    [
        ("paper.pdf", b"%PDF-1.4\n", "paper.pdf is a PDF"),
        ("marks.txt", b"?!", "no words to train on"),
        ("bomb.gz", gzip.compress(b"la " * 1_000_000) * 1000, "bomb.gz brings the text past the limit of 30 MB"),
    ],
    ids=["pdf", "no words", "bomb"],
)
def test_what_cannot_be_trained_on_is_refused(app, name, data, refusal):
    view = app.view("Models")
    pick(app, "Choose files", name, data)
    app.button("Train").click()
    says(view, refusal)
    app.button(f"Remove {name}").click()


def test_a_file_past_the_limit_is_refused_unread(app, tmp_path):
    (tmp_path / "large.txt").write_bytes(bytes(31_000_000))
    view = app.view("Models")
    with app.page.expect_file_chooser() as chooser:
        app.button("Choose files").click()
    chooser.value.set_files(tmp_path / "large.txt")
    app.button("Train").click()
    says(view, "That is 31 MB of text, and the limit here is 30 MB")
    app.button("Remove large.txt").click()


def test_dropped_files_are_listed_and_a_damaged_model_changes_nothing(app):
    view = app.view("Models")
    before = app.set_text("Thank you ").suggestions(), view.get_by_role("radio").count()
    view.evaluate(_DROP, ["<img src=x>.txt", list(b"Some words.")])
    view.evaluate(_DROP, ["cut.pyngram", list(pyngram.train(TRADE).model.to_bytes()[:-9])])
    says(view, "cut.pyngram: The model file is cut off")
    assert (app.suggestions(), view.get_by_role("radio").count()) == before
    assert app.violations() == []
    app.button("Remove <img src=x>.txt").click()


def test_every_view_follows_the_chosen_model(new_app):
    app = new_app().open().set_text("We belay the ")
    import_model(app, "Sailing", order=2)
    for mixed in (False, True):
        app.view("Models").get_by_label("Mix with English").set_checked(mixed)
        assert app.settle().violations() == []
        for title in ("Predictions", "Compare"):
            expect(app.view(title)).to_contain_text("halyard")
    assert app.generate()


def test_learned_words_carry_over(new_app):
    app = new_app().open()
    app.type("Zorblat sails today. Ask Zorblat. I like Zorblat.\n")
    app.button("Clear").click()
    import_model(app, "Sailing")
    assert "Zorblat" in app.set_text("Ask Zo").suggestions()
    assert "Zorblat" in app.reload().suggestions()


def test_a_model_that_cannot_be_stored_can_still_be_used_and_exported(new_app):
    app = new_app()
    app.page.add_init_script(
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    view = import_model(app.open(), "Sailing")
    expect(view).to_contain_text("Not saved")
    assert app.set_text("We belay the ").suggestions()[0] == "halyard"
    app.button("Dismiss").click()
    with app.page.expect_download() as download:
        app.button("Export Sailing").click()
    assert Model.from_bytes(download.value.path().read_bytes()).table.order == 3

    app.reload()
    expect(app.notices).to_contain_text("no longer on this device")
    assert app.set_text("Thank you very ").suggestions()[0] == "much"
