"""What the Predictions and Compare views are told, on models of every order and script, alone and mixed."""

import json

import pytest
from samples import TEXT, trained

import pyngram
from pyngram.methods import METHODS
from pyngram.page import comparing, predictions
from pyngram.page.session import Session

SCRIPTS = "Él vio éter en la Straße. שלום עולם. किताब पढ़ो. 4x4 " + " ".join(map(chr, range(0x430, 0x450)))


def session_of(*models):
    session = Session()
    session.predictor = pyngram.Predictor(*models)
    return session


@pytest.fixture(params=range(1, 7))
def session(request):
    pruned, other = trained(request.param, min_count=2).model, pyngram.train(SCRIPTS, order=2).model
    return session_of(pruned, other) if request.param % 2 else session_of(pruned)


@pytest.mark.parametrize("order", [None, 6])
def test_each_distribution_is_binned_whole(session, order):
    found = comparing.compare(session, TEXT[:20], None, order, {})
    assert len(found["letters"]) <= comparing.MOST_LETTERS + 1
    for row in found["rows"]:
        assert METHODS[row["method"]].is_score or sum(row["masses"]) == pytest.approx(1)
    assert json.dumps(found, allow_nan=False)


def test_an_accented_first_letter_joins_the_plain_one():
    session = session_of(pyngram.train("él en zoo éter", order=1).model)
    found = comparing.compare(session, "", None, None, {})
    assert found["letters"] == ["e", "z", "…"]
    assert found["rows"][0]["masses"] == pytest.approx([0.6, 0.2, 0.2])


@pytest.mark.parametrize("method", [None, *METHODS])
def test_each_words_arithmetic_ends_in_its_probability(session, method):
    for text in ("ba ca ", "THE STRA", "bna"):
        for word in predictions.words(session, text, None, 10, {"method": method})["words"]:
            last = word["sections"][-1]["steps"][-1]["value"]
            assert float(last.replace(",", "")) == pytest.approx(word["probability"], rel=1e-5)


def test_the_chain_is_the_end_of_the_texts_score_and_follows_what_is_learned():
    session, text = session_of(trained(3).model), TEXT[:600]
    for _ in range(2):
        found = predictions.chain(session, text, None, {})
        assert found["isCut"]
        assert found["tokens"] == session.predictor.score(text).tokens[-predictions.LONGEST_CHAIN :]
        session.predictor.learn(text)
