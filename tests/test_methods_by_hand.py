"""Tiny texts on which smoothing tends to go wrong, with results that can be checked by hand, and against NLTK."""

from math import fsum

import pytest
from nltk import lm
from samples import TEXT, assert_adds_up, trained
from textbook import marked_lines

import pyngram
from pyngram.explaining import explain
from pyngram.methods import METHODS, is_score
from pyngram.methods.kneser_ney import stage
from pyngram.tokens import START


def probabilities(predictor, context, method):
    found = {word: predictor.probability(word, context, method) for word in predictor.vocabulary}
    if not is_score(method):
        assert fsum(found.values()) == pytest.approx(1)
        assert all(0 <= probability <= 1 for probability in found.values())
    return found


@pytest.mark.parametrize("order", range(2, 7))
@pytest.mark.parametrize("method", METHODS)
def test_an_unseen_context_backs_off(method, order):
    predictor = pyngram.train("owls hunt mice. cats chase moths.", order=order)
    best = predictor.suggest("owls chase ", 1, method)[0]
    assert probabilities(predictor, "owls chase", method)["moths"] == pytest.approx(best.probability)


def test_add_one_counts_marks_the_end_and_the_unknown_word():
    assert pyngram.train("tea is hot.", order=2).probability("is", "tea", "add-one") == pytest.approx(2 / 7)


def test_good_turing_leaves_mass_to_words_that_were_all_seen_once():
    found = probabilities(pyngram.train("amber birch cedar dune", order=1), "", "good-turing")
    assert [found[word] for word in ("amber", "birch", "cedar", "dune")] == pytest.approx([0.1] * 4)


def test_good_turing_never_gives_a_higher_count_less():
    predictor = pyngram.train("ho " * 9 + "hum hum hey", order=1)
    assert [suggestion.word for suggestion in predictor.suggest("so ", 3, "good-turing")] == ["ho", "hum", "hey"]
    found = probabilities(predictor, "", "good-turing")
    assert found["ho"] > found["hum"] > found["hey"] > 0


@pytest.mark.parametrize("order", range(1, 7))
@pytest.mark.parametrize("text", ["a b b c c c d d d e e e f f f", "a b c.\n" * 50])
def test_kneser_ney_has_no_negative_discount_on_odd_counts(text, order):
    predictor = pyngram.train(text, order=order)
    assert min(stage(predictor.model.table, (), order)[1]) > 0
    for context in ("", "a", "a b", "f f a"):
        assert min(probabilities(predictor, context, "kneser-ney").values()) > 0


@pytest.mark.parametrize("method", METHODS)
def test_a_lopsided_text_gives_proper_probabilities_that_add_up(method):
    predictor = pyngram.train("go on.\n" * 7 + "go up.")
    for context in ("", "go", "go on", "go up ."):
        for word, probability in probabilities(predictor, context, method).items():
            assert_adds_up(explain(predictor, word, context, method), probability)


def test_decay_multiplies_by_f_squared_at_each_step():
    predictor = pyngram.train("a b c d e\nx b c d e\ny d e", order=5)
    assert predictor.probability("e", "a b c d", "decay", f=0.5) == 1 + 2 / 4 + 2 / 16 + 3 / 64
    assert predictor.suggest("unheard ", 1, "decay")[0].tactic == "commonest words"


@pytest.mark.parametrize("order", range(1, 7))
@pytest.mark.parametrize(
    ("method", "theirs"),
    [
        ("mle", lm.MLE),
        ("add-one", lm.Laplace),
        ("absolute-discounting", lm.AbsoluteDiscountingInterpolated),
        ("stupid-backoff", lm.StupidBackoff),
    ],
)
def test_it_equals_nltk_on_seen_contexts(method, theirs, order):
    lines = marked_lines(TEXT)
    ngrams = [
        line[max(end - n, 0) : end]
        for line in lines
        for end in range(2, len(line) + 1)
        for n in range(1, min(order, end) + 1)
    ]
    # NLTK's vocabulary adds an unknown word of its own, which is also what it reads the start marker as.
    vocabulary = lm.Vocabulary(token for line in lines for token in line[1:])
    model = theirs(order=order, vocabulary=vocabulary)
    model.fit([ngrams])
    assert START not in vocabulary
    for line in lines[:8]:
        for end in range(1, len(line)):
            context, typed = line[max(end - order + 1, 0) : end], " ".join(line[1:end])
            for word in trained(order).vocabulary:
                assert trained(order).probability(word, typed, method) == pytest.approx(
                    model.score(word, context), abs=1e-9
                )
