"""Scoring a text, evaluating on held-out text, and tuning."""

import json
from math import inf, log10, prod

import pytest
from samples import TEXT, babble, shipped, trained

import pyngram
from pyngram.cli import main
from pyngram.evaluation import evaluate
from pyngram.methods import METHODS
from pyngram.scoring import placed_tokens
from pyngram.tokens import WINDOW
from pyngram.tuning import tune_weights

OWLS = "owls hunt mice. cats chase moths."
HELD_OUT = babble(1, lines=120).splitlines()[60:]


@pytest.mark.parametrize("method", [None, "kneser-ney", "add-one"])
def test_a_score_is_the_chain_of_each_tokens_probability(method):
    score = shipped().score("Rain falls.", method)
    links = [("Rain", ""), ("falls", "Rain "), (".", "Rain falls"), ("</s>", "Rain falls.")]
    assert score.tokens == [(token, shipped().probability(token, before, method)) for token, before in links]
    assert score.probability == pytest.approx(prod(chance for _, chance in score.tokens), rel=1e-12, abs=0)
    assert score.log10_probability == pytest.approx(log10(score.probability))
    assert score.perplexity == pytest.approx(score.probability ** (-1 / 4))


def test_each_line_is_scored_from_its_own_start():
    one, two = (trained(3).score(text, "kneser-ney") for text in ("ba ca", "ba ca\r\n\n  \n ba\tca \n"))
    assert two.tokens == one.tokens * 2
    assert list(placed_tokens("a a\n\n<s>")) == [
        ("a", 0), ("a", 2), ("</s>", 3), ("<", 5), ("s", 6), (">", 7), ("</s>", 8),
    ]  # fmt: skip


def test_a_long_text_neither_underflows_nor_is_read_again_for_each_token(monkeypatch):
    predictor, lengths = pyngram.train(TEXT), []
    probability = predictor.probability

    def measured(word, context, *method):
        lengths.append(len(context))
        return probability(word, context, *method)

    monkeypatch.setattr(predictor, "probability", measured)
    score = predictor.score("ba ca da " * 1000, "kneser-ney")
    assert score.probability == 0
    assert -inf < score.log10_probability < -400
    assert 1 < score.perplexity < 100
    assert max(lengths) <= WINDOW + 1


def test_perplexity_is_infinite_for_an_impossible_text_and_absent_for_scores_and_no_text():
    predictor = pyngram.train(OWLS)
    assert predictor.score("owls chase", "mle")[1:] == (0, -inf, inf)
    assert predictor.score(OWLS, "decay").perplexity is predictor.score("x", "stupid-backoff").perplexity is None
    assert predictor.score(" \n") == ([], 1, 0, None)
    with pytest.raises(pyngram.PyngramError, match="no method"):
        predictor.score("", "katz")


def test_an_unknown_word_is_counted_and_leaves_the_perplexity_finite():
    predictor = pyngram.train(OWLS)
    result = evaluate(predictor, ["owls hunt voles."], "kneser-ney")
    assert (result.unknown, result.words, result.zero_share) == (1, 3, 0)
    assert result.unknown_rate == pytest.approx(1 / 3)
    assert result.perplexity == pytest.approx(predictor.score("owls hunt voles.", "kneser-ney").perplexity)
    assert result.perplexity < inf


def test_the_figures_are_those_of_typing_by_hand():
    predictor = pyngram.train("go on\n" * 4 + "go up\n" * 3 + "go in\n" * 2 + "go away", order=2)
    result = evaluate(predictor, "Go up\ngo away\ngo west", "mle")
    assert (result.top1, result.top3) == (3 / 6, 4 / 6)
    # "go " three times for one key each, "up" for one, and "away" for two.
    assert result.saved == (3 * 2 + 1 + 2) / len("Go upgo awaygo west")
    assert result.zero_share == pytest.approx(1 / 9)
    assert result.perplexity == pytest.approx((0.3 * 0.1 * 1 / 3) ** (-1 / 8))
    assert evaluate(predictor, "go up", "decay").perplexity is None


@pytest.mark.parametrize("rules", [{}, {"min_count": 2}])
def test_no_nearby_weights_beat_the_tuned_ones(rules):
    predictor = trained(3, **rules)
    tuned = tune_weights(predictor.model, HELD_OUT)

    def likelihood(weights):
        chain = predictor.score("\n".join(HELD_OUT), "interpolation", weights=weights).tokens
        return sum(log10(chance) for _, chance in chain if chance)

    nudged = [[w * factor if n == at else w for n, w in enumerate(tuned)] for at in range(3) for factor in (0.8, 1.2)]
    assert sum(tuned) == pytest.approx(1)
    assert all(likelihood(tuned) > likelihood(other) for other in [*nudged, (0.6, 0.3, 0.1)])


def test_tuning_gives_a_weight_for_each_order_that_the_model_has():
    assert [len(tune_weights(trained(order).model, HELD_OUT, 4)) for order in (1, 2, 6)] == [1, 2, 4]


@pytest.fixture
def command(tmp_path, capsys):
    trained(3).save(tmp_path / "model")
    (tmp_path / "text").write_text("\n".join(HELD_OUT))

    def run(*arguments):
        status = main(["evaluate", str(tmp_path / "text"), "--model", str(tmp_path / "model"), *arguments])
        return status, "".join(capsys.readouterr())

    return run


def test_the_command_prints_a_row_for_each_method_and_the_mix(command):
    status, output = command("--words", "30")
    assert status == 0
    assert [line.split()[0] for line in output.splitlines()] == ["method", *METHODS, "default"]


def test_the_command_tunes_and_gives_each_method_its_own_settings(command):
    results = json.loads(command("--json", "--tune", "--method", "add-one", "--k", "0.5")[1])
    assert results["add-one"] == evaluate(trained(3), HELD_OUT, "add-one", k=0.5)._asdict() | {"settings": {"k": 0.5}}
    tuned = tune_weights(trained(3).model, HELD_OUT)
    assert results["interpolation"]["settings"]["weights"] == pytest.approx(tuned, abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--method mle --f 0.5", "--f is not a setting of mle"),
        ("--f 2", "f must be a number from 0 to 1"),
        ("--tune --weights 1,0,0", "leave out --weights"),
        ("--words 0", "at least 1"),
    ],
)
def test_the_command_refuses_options_that_make_no_sense(command, arguments, message):
    status, output = command(*arguments.split())
    assert status == 1
    assert message in output


def test_a_text_with_no_words_is_refused():
    with pytest.raises(pyngram.PyngramError, match="no words to evaluate"):
        evaluate(trained(3), ["?!", ""])
    with pytest.raises(pyngram.PyngramError, match="no words to tune"):
        tune_weights(trained(3).model, [" "])
