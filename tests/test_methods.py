"""What must hold for every method of the registry, on any model."""

from itertools import islice
from math import fsum

import pytest
from samples import TEXT, assert_adds_up, babble, contexts, shipped, trained
from textbook import Textbook

import pyngram
from pyngram.explaining import explain
from pyngram.methods import METHODS, distribution
from pyngram.sources.counts import context_ids
from pyngram.tokens import START, tokenize

PROBABILITIES = [name for name, method in METHODS.items() if not method.is_score]
PRUNING = [{}, {"min_count": 2}, {"above_mean": True}, {"budget": 60}, {"budget": 0}]
ENGLISH = ["", "I would like", "the", "one of the most", "zzyzx quux", "She said ,"]


def variants(name):
    """A method's default settings, then each setting at its ends and in between."""
    yield {}
    for setting in METHODS[name].settings:
        several = [(1, 0, 0), (0, 0, 1), (0.2, 0.9), (0.1, 0.2, 0.3, 0.4, 0.5, 0.6)]
        yield from (
            {setting.name: value} for value in (several if setting.several else [setting.low, 0.3, setting.high])
        )


def distribution_after(predictor, context, method, **settings):
    model = predictor.model
    return distribution(model, context_ids(model.vocabulary, tokenize(context)), method, **settings)


def small_cases(method, order):
    for seed, rules in enumerate(PRUNING):
        for settings in [*variants(method), {"order": 2}]:
            for context in contexts(seed + 10 * order):
                yield trained(order, **rules), context, settings


def assert_ranks_as_a_full_scan(found, ids, k):
    best = [pair for pair in islice(found.ranked(ids), k) if pair[1]]
    scan = sorted(filter(None, map(found.probability, ids)), reverse=True)[:k]
    assert [probability for _, probability in best] == pytest.approx(scan, rel=1e-12, abs=0)
    assert all(word in ids and found.probability(word) == probability for word, probability in best)
    assert len(dict(best)) == len(best)


@pytest.mark.parametrize("order", range(1, 7))
@pytest.mark.parametrize("method", PROBABILITIES)
def test_probabilities_sum_to_one(method, order):
    for predictor, context, settings in small_cases(method, order):
        found = distribution_after(predictor, context, method, **settings)
        probabilities = list(map(found.probability, predictor.model.vocabulary.predictable))
        assert fsum(probabilities) == pytest.approx(1, abs=1e-12), (context, settings)
        assert 0 <= min(probabilities) <= max(probabilities) <= 1


@pytest.mark.parametrize("order", range(1, 7))
@pytest.mark.parametrize("method", METHODS)
def test_the_top_words_and_the_mass_of_a_range_equal_a_full_scan(method, order):
    for predictor, context, settings in small_cases(method, order):
        found, vocabulary = distribution_after(predictor, context, method, **settings), predictor.model.vocabulary
        for ids in (vocabulary.predictable, vocabulary.words, vocabulary.starting_with("b"), range(20, 20)):
            assert_ranks_as_a_full_scan(found, ids, k=100)
            assert found.mass(ids) == pytest.approx(fsum(map(found.probability, ids)), abs=1e-12)


@pytest.mark.parametrize("method", METHODS)
def test_the_same_holds_on_the_shipped_model(method):
    vocabulary = shipped().model.vocabulary
    for context in ENGLISH if method == "kneser-ney" else ENGLISH[1:3]:
        found = distribution_after(shipped(), context, method)
        total = fsum(map(found.probability, vocabulary.predictable))
        assert total == pytest.approx(found.mass(vocabulary.predictable))
        assert METHODS[method].is_score or total == pytest.approx(1, abs=1e-9)
        for prefix in ("", "s", "qu"):
            assert_ranks_as_a_full_scan(found, vocabulary.starting_with(prefix), k=10)


@pytest.mark.parametrize("min_count", [1, 3])
@pytest.mark.parametrize("order", [1, 2, 3, 6])
@pytest.mark.parametrize("method", METHODS)
def test_it_equals_a_plain_transcription_of_its_formula(method, order, min_count):
    textbook, predictor = Textbook(TEXT, order, min_count), trained(order, min_count=min_count)
    assert sorted(predictor.vocabulary) == textbook.vocabulary
    for settings in variants(method):
        for context in contexts(order):
            h = (START, *(token if token in textbook.vocabulary else "<unk>" for token in tokenize(context)))
            for word in textbook.vocabulary[::3]:
                expected = textbook.probability(method, h, word, **settings)
                found = predictor.probability(word, context, method, **settings)
                assert found == pytest.approx(expected, abs=1e-12), (context, word, settings)


def test_good_turing_keeps_turings_estimate_where_counts_are_plentiful():
    counts = [1] * 900 + [2] * 40 + [3] * 60 + [4] * 12 + [5] * 5 + [9, 20]
    text = " ".join(f"w{word} " * seen for word, seen in enumerate(counts))
    predictor, textbook = pyngram.train(text, order=1), Textbook(text, 1)
    for word in (f"w{counts.index(seen)}" for seen in set(counts)):
        probability = predictor.probability(word, "", "good-turing")
        assert probability == pytest.approx(textbook.good_turing((), word))
        assert_adds_up(explain(predictor, word, "", "good-turing"), probability)
    assert "N(2) = 40" in str(explain(predictor, "w0", "", "good-turing"))


@pytest.mark.parametrize("method", [name for name in METHODS if name != "skip-gram"])
def test_a_lower_order_gives_what_a_model_of_that_order_does(method):
    for order in range(1, 6):
        for context in contexts(order):
            lowered = trained(6).suggest(context + " ", 5, method, order=order)
            assert lowered == trained(order).suggest(context + " ", 5, method)


def test_skip_gram_looks_as_far_back_as_the_order_that_is_asked_for():
    predictor = pyngram.train("hope you get to\nhope we go on\nyou get it", order=1)
    chances = [predictor.probability("to", "hope you get", "skip-gram", order=order) for order in (None, 4, 3, 2, 1)]
    assert chances == pytest.approx([0.5, 0.5, 0.5, 0.5, 1 / 14])
    assert predictor.probability("on", "hope you get", "skip-gram") == pytest.approx(0.5 / 3)
    assert predictor.probability("on", "hope you get", "skip-gram", order=3) == 0
    assert predictor.suggest("hope you get o", 1, "skip-gram")[0].matched == ("hope", "*", "*")


@pytest.mark.parametrize("order", [1, 3, 6])
@pytest.mark.parametrize("method", METHODS)
def test_explanations_add_up_by_calculator(method, order):
    for predictor, context, settings in islice(small_cases(method, order), 0, None, 3):
        for word in ("ba", "ea", "fo", ".", "</s>", "zebra"):
            probability = predictor.probability(word, context, method, **settings)
            assert_adds_up(explain(predictor, word, context, method, **settings), probability)


@pytest.mark.parametrize("method", [None, *METHODS])
def test_explanations_add_up_for_the_shipped_model_and_for_a_mix_of_models(method):
    mine = pyngram.train(babble(2) + "\nI would like quokkas").model
    for predictor in (shipped(), pyngram.Predictor(shipped().model, mine, weights=[3, 1])):
        for word in ("to", "quokkas", "Zorblax", "florp"):
            context = "Zorblax said that I would like "
            assert_adds_up(explain(predictor, word, context, method), predictor.probability(word, context, method))


def test_a_correction_is_explained_with_its_slip():
    correction = next(each for each in shipped().suggest("See you tomorow") if each.word == "tomorrow")
    assert_adds_up(explain(shipped(), "tomorrow", "See you ", slip=correction.slip), correction.probability)


@pytest.mark.parametrize("method", PROBABILITIES)
def test_an_explanation_shows_the_dropped_count_as_a_line_of_its_own(method):
    predictor = trained(2, "go on\n" * 7 + "go up\ngo in", min_count=2)
    assert "\n  dropped(go) = 2\n" in str(explain(predictor, "on", "go", method))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"method": "katz"}, "no method 'katz'. Choose from: mle, add-one"),
        ({"method": "mle", "k": 1}, "mle has no setting 'k'. It takes: order"),
        ({"method": "add-one", "k": -1}, "k must be a number from 0 to 1000"),
        ({"method": "decay", "f": 1.5}, "f must be a number from 0 to 1, but it is 1.5"),
        ({"method": "decay", "f": "0.5"}, "f must be a number"),
        ({"method": "stupid-backoff", "alpha": float("nan")}, "alpha must be a number"),
        ({"method": "kneser-ney", "discount": 2}, "discount must be a number from 0 to 1"),
        *(
            ({"method": "interpolation", "weights": w}, "1 to 6 numbers")
            for w in (1, [], [0, 0], [1] * 7, [1, -1], "1")
        ),
        *(
            ({"method": "mle", "order": order}, "order must be a whole number from 1 to 6")
            for order in (0, 7, 2.5, "2")
        ),
    ],
)
def test_a_wrong_setting_is_refused_by_name(arguments, message):
    with pytest.raises(pyngram.PyngramError, match=message):
        trained(3).suggest("ba ", 3, **arguments)
