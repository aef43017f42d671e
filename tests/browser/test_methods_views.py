"""The Predictions and Compare views: their numbers are the package's."""

from math import fsum

import pytest
from playwright.sync_api import expect
from samples import shipped

import pyngram
from pyngram.methods import METHODS
from pyngram.methods.good_turing import estimate_for

TEXT = "I would like "
OWLS = "Owls hunt mice. Cats hunt birds. Cats chase moths. Owls hunt mice at night, and cats hunt "
TEXT_ALONE = "Count only the text in the box"
_CELLS = "rows => rows.map((row) => [...row.cells].map((cell) => [...cell.childNodes].map((part) => part.textContent)))"
_CHIPS = "items => items.map((item) => [...item.children].map((part) => part.textContent))"


@pytest.fixture
def app(app):
    """The module's page, with the views' settings as they are at first."""
    view = app.view("Predictions")
    view.get_by_label(TEXT_ALONE).uncheck()
    view.get_by_role("combobox", name="Words").select_option("10")
    view.get_by_role("combobox", name="Method").select_option("mle")
    view.get_by_role("combobox", name="Order").select_option("")
    view.get_by_role("combobox", name="Method").select_option("")
    for reset in app.view("Compare").get_by_role("button", name="Reset").all():
        reset.dispatch_event("click")
    return app.settle()


def number(text):
    plain = text.replace(",", "").replace("\u00a0×\u00a010", "e").translate(str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789"))
    return float(plain.removesuffix("%")) / (100 if "%" in plain else 1)


def as_shown(value):
    return pytest.approx(value, rel=6e-3, abs=0)


def cells(view, name):
    return view.get_by_role("table", name=name, exact=True).locator("tbody tr:not(.opened)").evaluate_all(_CELLS)


def choose(app, view, name, value):
    view.get_by_role("combobox", name=name).select_option(value)
    app.settle()


def slide(app, view, name, value):
    view.get_by_role("slider", name=name).fill(str(value))
    app.settle()


def assert_lists(view, suggestions):
    rows = cells(view, "Predicted words")
    assert [word for (word,), *_ in rows] == [each.word for each in suggestions]
    for (_, probability, (seen,), tactic), each in zip(rows, suggestions, strict=True):
        assert all(number(form) == as_shown(each.probability) for form in probability if "<" not in form)
        assert number(seen) == each.seen
        assert tactic[0].endswith(each.tactic)
        assert "".join(tactic[1:]) == " ".join(each.matched)


def assert_explains(view, word, explanation):
    view.get_by_role("button", name=word, exact=True).click()
    workings = view.get_by_role("group", name=f"Arithmetic for {word}")
    steps = [str(step) for section in explanation.sections for step in section.steps]
    assert workings.locator("code").all_text_contents() == steps
    view.get_by_role("button", name=word, exact=True).press("Enter")
    expect(workings).to_have_count(0)


def assert_compares(view, predictor, text, order=None, **settings):
    rows = view.get_by_role("table", name="Top words by method").locator("tbody tr").all()
    for row, (name, method) in zip(rows, METHODS.items(), strict=True):
        expect(row).to_contain_text(method.title)
        shown = [(word, number(value)) for word, value in row.locator("li").evaluate_all(_CHIPS)]
        expected = predictor.suggest(text, 5, name, order=order, **settings.get(name, {}))
        assert shown == [(each.word, as_shown(each.probability)) for each in expected]


@pytest.mark.parametrize("method", [None, *METHODS])
def test_predictions_lists_explains_and_chains_as_the_package_does(app, method):
    view = app.set_text(TEXT).view("Predictions")
    choose(app, view, "Method", method or "")
    suggestions, score = shipped().suggest(TEXT, 10, method), shipped().score(TEXT, method)
    assert_lists(view, suggestions)
    assert_explains(view, suggestions[1].word, shipped().explain(suggestions[1].word, TEXT, method))
    words = [each.word for each in suggestions]
    assert view.get_by_role("img", name="Word cloud").locator("text").all_text_contents() == words
    assert set(view.get_by_role("img", name="of each word").locator("text").all_text_contents()) > {*words, "Word"}

    links = view.get_by_role("group", name="Chain of tokens").locator("li").evaluate_all(_CHIPS)
    assert [number(value) for _, value in links] == as_shown([chance for _, chance in score.tokens])
    facts = [score.probability] if score.perplexity is None else [score.probability, score.perplexity]
    assert list(map(number, view.locator("dd").all_text_contents())) == as_shown(facts)


def test_predictions_shows_each_sources_share_of_a_completion_or_a_correction(app):
    text = "Tomorrow is fine, so see you tomorow"
    view = app.set_text(text).view("Predictions")
    view.get_by_text("Each source’s share as a table").click()
    suggestions = shipped().suggest(text, 10)
    expect(view.get_by_role("table", name="Each source’s share").locator("th")).to_have_text(
        ["Word", *suggestions[0].shares]
    )
    for (_, *shares), each in zip(cells(view, "Each source’s share"), suggestions, strict=True):
        assert [number(share) for (share,) in shares] == as_shown(list(each.shares.values()))
    assert_lists(view, suggestions)
    expect(view).to_contain_text("correction")


def test_predictions_obeys_the_order_the_count_and_a_slider_and_keeps_them(app):
    view = app.set_text(TEXT).view("Predictions")
    for name, value in [("Method", "add-one"), ("Order", "2"), ("Words", "4")]:
        choose(app, view, name, value)
    slide(app, view, "Add-one: k", 0.25)
    expected = shipped().suggest(TEXT, 4, "add-one", order=2, k=0.25)
    assert_lists(view, expected)
    app.reload()
    assert_lists(view, expected)


def test_compare_has_every_method_and_follows_its_sliders(app):
    view = app.set_text(TEXT).view("Compare")
    assert_compares(view, shipped(), TEXT)
    slide(app, view, "Decay: f", 0.3)
    slide(app, view, "Absolute discounting: discount", 0.1)
    slide(app, view, "Kneser-Ney: discount", 0.2)
    for name in ("3-grams", "2-grams", "1-grams"):  # the last must stay, or nothing would have any weight
        slide(app, view, f"Interpolation: {name}", 0)
    settings = {
        "decay": {"f": 0.3},
        "absolute-discounting": {"discount": 0.1},
        "kneser-ney": {"discount": 0.2},
        "interpolation": {"weights": (0, 0, 0.1)},
    }
    assert_compares(view, shipped(), TEXT, **settings)


def test_the_letter_plots_hold_each_methods_whole_distribution(app):
    view = app.set_text(TEXT).view("Compare")
    expect(view.get_by_role("img", name="by first letter")).to_have_count(len(METHODS))
    view.get_by_text("The letter plots as a table").click()
    expect(view.get_by_role("table", name="Each method by first letter")).to_be_visible()
    rows = {
        letter: [number(mass) for (mass,) in masses]
        for (letter,), *masses in cells(view, "Each method by first letter")
    }
    with_k = [word for word in shipped().vocabulary if word[0] == "k"]
    for at, (name, method) in enumerate(METHODS.items()):
        assert rows["k"][at] == as_shown(fsum(shipped().probability(word, TEXT, name) for word in with_k))
        assert method.is_score or fsum(masses[at] for masses in rows.values()) == as_shown(1)


def test_one_switch_runs_both_views_and_generation_on_the_text_alone(app):
    view = app.view("Compare")
    view.get_by_label(TEXT_ALONE).check()
    app.settle().button("Try an example").click()
    assert app.settle().text() == OWLS
    alone = pyngram.train(OWLS, order=5)
    expect(view.get_by_text("Using 3-grams here")).to_be_visible()  # "cats hunt" occurs twice, "and cats hunt" once
    assert_compares(view, alone, OWLS, order=3)

    view.get_by_text("The frequencies as tables").click()
    expect(view.get_by_role("table", name="All words")).to_be_visible()
    rows = [[number(value) for (value,) in row] for row in cells(view, "All words")]
    estimate = estimate_for(alone.model.table.unigrams)
    assert [row[:2] for row in rows] == [[1, 8], [2, 2], [3, 2], [4, 1]]
    assert [row[-1] for row in rows] == as_shown(list(estimate.adjusted.values()))
    expect(view).to_contain_text(f"slope is −{-estimate.line.slope:.2f}")

    view = app.view("Predictions")
    choose(app, view, "Method", "kneser-ney")
    assert_lists(view, alone.suggest(OWLS, 10, "kneser-ney", order=3))
    choose(app, view, "Order", "5")
    assert_lists(view, alone.suggest(OWLS, 10, "kneser-ney"))
    assert set(pyngram.train(app.generate()).vocabulary) <= set(alone.vocabulary)


@pytest.mark.parametrize("title", ["Predictions", "Compare"])
def test_odd_text_stays_text_and_breaks_nothing(app, title):
    view = app.view(title)
    for alone in (False, True):
        view.get_by_label(TEXT_ALONE).set_checked(alone)
        for text in ("<img src=x> says =1+1 ^_^ ", "?!", "x" * 5000, "שלום עולם ", "__proto__ constructor ", "🦊 4.5"):
            app.set_text(text)
            expect(view.locator(".view-message")).to_be_empty()
            expect(view.locator("img")).to_have_count(0)


@pytest.mark.parametrize("title", ["Predictions", "Compare"])
def test_it_is_accessible_and_fits_a_phone_with_everything_unfolded(new_app, title):
    app = new_app(viewport={"width": 360, "height": 740}, color_scheme="dark").open()
    view = app.set_text("Thank you very ").view(title)
    for fold in view.locator("summary, tr:first-child .row-button").all():
        fold.click()
    assert app.settle().violations() == []
    assert app.page.evaluate("document.documentElement.scrollWidth") <= 360
