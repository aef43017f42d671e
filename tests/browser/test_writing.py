"""Typing, accepting and generating."""

import pytest
from playwright.sync_api import expect

import pyngram

TEXTS = [
    "",
    "I would like ",
    "I would li",
    "Fine. ",
    "we met in lond",
    "THANK Y",
    "🦊🦊 the qu",
    "(so it goes)",
    "Ávila paid 4.50 for the caf",
    "See you tomorow",
    "🦊" * 5000 + " Thank you very ",
]


def test_the_page_predicts_and_generates_as_cpython_does(new_app):
    app, predictor = new_app().open(), pyngram.load()
    for text in TEXTS:
        assert app.set_text(text).suggestions() == [found.word for found in predictor.suggest(text, 5)]

    app.button("Settings").click()
    for label, value in {"Length in words": "12", "Temperature": "0.7", "Seed": "7"}.items():
        app.page.get_by_label(label).fill(value)
    expected = predictor.generate("Zxqv blorft", words=12, temperature=0.7, seed=7)
    assert [app.set_text("Zxqv blorft").generate() for _ in range(2)] == [expected, expected]

    app.view("Predictions").get_by_role("combobox", name="Method").select_option("stupid-backoff")
    expect(app.button("Generate text")).to_have_accessible_description("by stupid-backoff")
    expected = predictor.generate("Once upon", words=12, temperature=0.7, seed=7, method="stupid-backoff")
    assert app.set_text("Once upon").generate() == expected


def test_suggestions_follow_every_key_and_caret_move(app):
    assert "much" in app.type("Thank you very ").suggestions()
    assert "well" in app.type("we").suggestions()
    app.page.keyboard.press("ArrowLeft")
    app.page.keyboard.press("ArrowLeft")
    expect(app.bar).to_contain_text("much")


@pytest.mark.parametrize(
    ("before", "word", "after"),
    [
        ('She said "Wond¦', "Wonderful", 'She said "Wonderful ¦'),
        ("I shouldn’¦", "shouldn’t", "I shouldn’t ¦"),
        ("keep very qu¦ick now", "quiet", "keep very quiet ¦now"),
        ("🦊🦊 the quic¦ fox", "quick", "🦊🦊 the quick ¦fox"),
        ("I recieve¦", "receive", "I receive ¦"),
        ("see you tomorow¦", "tomorrow", "see you tomorrow ¦"),
        ("so dont¦", "don't", "so don't ¦"),
        ("thank tou¦", "you", "thank you ¦"),
    ],
)
def test_accepting_and_undoing(app, before, word, after):
    assert app.set_text(before).accept(word).text_with_caret() == after
    app.page.keyboard.press("ControlOrMeta+z")
    assert app.text() == before.replace("¦", "")


def test_a_typo_is_never_replaced_unasked(app):
    assert app.type("I recieve it, dont I? ").text() == "I recieve it, dont I? "


def test_undo_takes_back_the_accepted_word_and_none_of_the_typing_around_it(app):
    app.type("Thank you very mu").accept("much").type("indeed")
    for text in ["Thank you very much ", "Thank you very mu"]:
        app.button("Undo").click()
        assert app.text() == text


def test_a_selection_is_replaced(app):
    app.set_text("Thank you very ¦little indeed")
    for _ in "little":
        app.page.keyboard.press("Shift+ArrowRight")
    assert app.accept("much").text_with_caret() == "Thank you very much ¦indeed"


@pytest.mark.parametrize(
    ("opening", "keys", "result"),
    [
        ("Well hell", ",", "Well hello, ¦"),
        ("Well hell", "?!", "Well hello?! ¦"),
        ("Well hell", ", you", "Well hello, you¦"),
        ("Well hell", " ,", "Well hello ,¦"),
        ("Well hell", "you ,", "Well hello you ,¦"),
        ("Well hell", '"you', 'Well hello "you¦'),
        ('"Well hell', '."', '"Well hello." ¦'),
    ],
)
def test_only_an_automatic_space_moves_behind_a_mark(app, opening, keys, result):
    assert app.set_text(opening).accept("hello").type(keys).text_with_caret() == result


def test_keys_accept(app):
    app.type("Thank you very mu").page.keyboard.press("Tab")
    second = app.suggestions()[1]
    app.page.keyboard.press("Alt+2")
    assert app.text() == f"Thank you very much {second} "


def test_a_near_certain_phrase_is_offered_whole(app):
    predictor = pyngram.load()
    text, phrase = next(
        (text, phrase)
        for text in ["Once upon ", "as soon as po", "Thank you very ", "On the other ", "I look forward to hear"]
        if (phrase := predictor.phrase(text))
    )
    app.set_text(text).page.get_by_role("group", name="Phrase").get_by_role("button", name=phrase).click()
    assert app.text() == pyngram.accept(text, len(text), phrase)[0]


def test_generated_text_is_one_undo_step(app):
    assert len(app.type("Once upon").generate().split()) > 3
    assert app.text().startswith("Once upon")
    app.button("Undo").click()
    assert app.text() == "Once upon"


def test_undo_acts_on_the_text_although_a_setting_was_typed_since(app):
    app.type("Once upon").generate()
    app.button("Settings").click()
    seed = app.page.get_by_label("Seed")
    seed.press_sequentially("123")
    seed.press("Backspace")
    app.button("Undo").click()
    assert (app.text(), seed.input_value()) == ("Once upon", "12")
    app.button("Settings").click()


def test_clear_can_be_undone(app):
    app.type("Keep this").button("Clear").click()
    assert app.text() == ""
    app.button("Undo").click()
    assert app.text() == "Keep this"


def test_copy(app):
    app.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    app.set_text("Take this").button("Copy").click()
    expect(app.notices).to_contain_text("Copied")
    assert app.page.evaluate("navigator.clipboard.readText()") == "Take this"


def test_saved_keystrokes_are_counted(app):
    def saved():
        return int(app.page.get_by_text("keystroke").inner_text().split()[0])

    before = saved()
    app.type("Thank you very m").accept("much")
    assert saved() == before + len("uch ") - 1
    app.button("Undo").click()
    assert saved() == before


SPY_ON_REQUESTS = """() => {
    const send = Worker.prototype.postMessage;
    window.longestRequest = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
        longestRequest = Math.max(longestRequest, JSON.stringify(message).length);
        send.call(this, message, ...rest);
    };
}"""


@pytest.mark.parametrize(
    "bulk", [("Rain falls on the roof. " * 42 + "\n") * 1000, "a" * 100_000], ids=["megabyte", "no-space"]
)
def test_a_huge_text_sends_python_only_a_window(app, bulk):
    app.page.evaluate(SPY_ON_REQUESTS)
    app.set_text(f"{bulk} Thank you very mu¦ {bulk[:20_000]}")
    assert "much" in app.suggestions()
    assert 0 < app.page.evaluate("longestRequest") < 10_000


def test_speak_uses_only_a_voice_on_the_device(new_app):
    app = new_app()
    app.page.add_init_script("""
        window.voices = [{ name: "Cloud", lang: "en-US", localService: false, default: true }];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        speechSynthesis.getVoices = () => voices;
        speechSynthesis.speak = ({ text, voice }) => { window.spoken = [text, voice.name]; };
        navigator.share = async ({ text }) => { window.shared = text; };
    """)
    app.open().type("Good morning")
    expect(app.button("Speak")).to_be_hidden()
    app.page.evaluate("""() => {
        voices.push({ name: "Here", lang: "en-GB", localService: true });
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    }""")
    app.button("Speak").click()
    app.button("Share").click()
    assert app.page.evaluate("[spoken, shared]") == [["Good morning", "Here"], "Good morning"]
