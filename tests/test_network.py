"""The pure-Python network against torch, on a tiny one trained here."""

import copy
import math
import random
import struct
from operator import mul

import pytest
import torch

import pyngram
from pyngram.casing import shape_of
from pyngram.corpus import lessons, teaching
from pyngram.corpus.building import build
from pyngram.corpus.fitting import rounded
from pyngram.corpus.lstm import Size
from pyngram.corpus.reading import read_corpus
from pyngram.model import Model
from pyngram.network.matrix import LARGEST_INPUT, LARGEST_WEIGHT, Matrix
from pyngram.network.reader import FEWEST_TOKENS, MOST_TOKENS, stretch_to_read
from pyngram.network.weights import MATRICES
from pyngram.sources.neural import NetworkSource
from pyngram.tokens import START, fold, tokenize

TINY = Size(words=24, common=10, embedding=16, memory=24, hidden=32)
STEPS = 240
PAIRS = {"cats": "purr", "dogs": "bark", "owls": "hoot", "bees": "hum", "cows": "moo", "ducks": "quack"}


@pytest.fixture(scope="module", autouse=True)
def small_batches():
    torch.set_num_threads(1)  # on so small a network, more threads only wait for each other
    with pytest.MonkeyPatch.context() as patch:
        for module in (lessons, teaching):
            patch.setattr(module, "BATCH", 16)
            patch.setattr(module, "ROUND_STEPS", 20)
        patch.setattr(teaching, "WARM_UP_STEPS", 2)
        yield


def write_corpus(folder, pairs):
    rng = random.Random(0)
    fillers = ["often", "never", "seldom", "quietly", "always", "gladly", "rarely", "boldly", "calmly", "zanily"]
    lines = (
        f"{animal.title()} here {rng.choices(fillers, range(10, 0, -1))[0]} {sound}."
        for animal, sound in rng.choices(list(pairs.items()), k=1500)
    )
    (folder / "animals.txt").write_text("\n".join(lines))
    return read_corpus(folder)


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return write_corpus(tmp_path_factory.mktemp("corpus"), PAIRS)


@pytest.fixture(scope="module")
def lstm(corpus, tmp_path_factory):
    return teaching.teach(corpus, STEPS, tmp_path_factory.mktemp("training") / "network.pt", TINY)


@pytest.fixture(scope="module")
def model(corpus, lstm):
    return Model.from_bytes(build(corpus, rounded(lstm)).to_bytes())


@pytest.mark.parametrize("width", [1, 40, 1048, 1200])
def test_packed_products_are_exact(width):
    rng = random.Random(width)
    rows = [[LARGEST_WEIGHT] * width, [-LARGEST_WEIGHT] * width]
    rows += [[rng.randint(-LARGEST_WEIGHT, LARGEST_WEIGHT) for _ in range(width)] for _ in range(3)]
    weights = bytes(weight + LARGEST_WEIGHT for column in zip(*rows, strict=True) for weight in column)
    matrix = Matrix(weights, struct.pack("<10f", *[1] * 5, *[0] * 5))
    mixed = [-LARGEST_INPUT] + [rng.randint(-LARGEST_INPUT, LARGEST_INPUT) for _ in range(width - 1)]
    for vector in ([LARGEST_INPUT] * width, [0] * width, mixed):
        assert matrix.apply(vector) == [sum(map(mul, row, vector)) for row in rows]


def with_rounded_weights(lstm, weights):
    def rows(*names):
        matrices = map(weights.matrix, names)
        return torch.tensor([matrix.row(at) for matrix in matrices for at in range(matrix.height)])

    lstm = copy.deepcopy(lstm)
    lstm.words.data = rows("common", *(name for name in MATRICES if name.startswith("group")))
    lstm.shapes.data, lstm.widen.weight.data, lstm.narrow.weight.data = map(rows, ("shapes", "widen", "narrow"))
    lstm.lstm.weight_ih_l0.data.copy_(rows("gates")[:, : TINY.embedding])
    lstm.lstm.weight_hh_l0.data.copy_(rows("gates")[:, TINY.embedding :])
    return lstm


def torch_probabilities(lstm, tokens):
    rows = torch.tensor([[lstm.lexicon.row(key)] for key in [START, *map(fold, tokens)]])
    shapes = torch.tensor([[0], *([shape_of(token)] for token in tokens)])
    with torch.no_grad():
        expected = lstm(rows, shapes)[0][-1]
        listed = lstm.lexicon.rows
        surprises = lstm.surprise(expected.expand(len(listed), -1), torch.tensor(list(listed.values())))
    return dict(zip(listed, torch.exp(-surprises).tolist(), strict=True))


@pytest.mark.parametrize("line", ["", "Cats here", "Owls here seldom", "DUCKS and Unheard-of words, 12 of them"])
def test_pure_python_gives_what_torch_gives(lstm, line):
    weights = rounded(lstm)
    weights.rare_totals = [1] * len(weights.rare_totals)  # so that no row is left out, as in torch
    forecast = NetworkSource(pyngram.train("any").model, weights).forecast(tokenize(line))
    # Pure Python rounds each vector to a byte a number, and the model file rounds the weights too.
    for reference, tolerance in ((with_rounded_weights(lstm, weights), 0.1), (lstm, 0.4)):
        expected = torch_probabilities(reference, tokenize(line))
        not_start = 1 - expected.pop(START)
        for key, probability in expected.items():
            assert math.log(forecast.probability(key) * not_start / probability) == pytest.approx(0, abs=tolerance)


def test_the_network_remembers_further_back_than_the_counts_are_asked(model):
    predictor = pyngram.Predictor(model)
    for animal, sound in PAIRS.items():
        assert predictor.suggest(f"{animal.title()} here often ", 1, order=2)[0].word == sound


def test_the_mix_sums_to_one_and_named_methods_ignore_the_network(corpus, model):
    with_network, without = pyngram.Predictor(model), pyngram.Predictor(build(corpus))
    assert sum(with_network.probability(key, "Cats here") for key in with_network.vocabulary) == pytest.approx(1)
    assert with_network.suggest("Cats here ", 5, "kneser-ney") == without.suggest("Cats here ", 5, "kneser-ney")


def test_training_goes_on_from_its_checkpoint_as_if_never_stopped(corpus, lstm, tmp_path, monkeypatch):
    save = teaching._save

    def save_and_stop(*arguments):
        save(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(teaching, "_save", save_and_stop)
        with pytest.raises(KeyboardInterrupt):
            teaching.teach(corpus, STEPS, tmp_path / "network.pt", TINY)
    resumed = teaching.teach(corpus, STEPS, tmp_path / "network.pt", TINY)
    assert torch.allclose(resumed.words, lstm.words, atol=1e-4)


def test_rebuilding_the_counts_keeps_the_network(corpus, model, tmp_path):
    assert build(corpus, model.network).to_bytes() == model.to_bytes()

    changed = write_corpus(tmp_path, PAIRS | {"cows": "low"})
    refitted = pyngram.Predictor(Model.from_bytes(build(changed, model.network).to_bytes()))
    assert refitted.model.network
    assert sum(refitted.probability(key, "Cows here") for key in refitted.vocabulary) == pytest.approx(1)


def test_a_network_of_another_language_is_left_out(model, tmp_path):
    (tmp_path / "tiere.txt").write_text("Katzen schnurren im Hof.")
    assert build(read_corpus(tmp_path), model.network).network is None


def test_a_long_line_is_read_from_a_start_that_seldom_moves():
    rng = random.Random(0)
    line = [(str(rng.random()), 0) for _ in range(400)]
    stretches = [stretch_to_read(line[:end]) for end in range(100, 400)]
    assert all(FEWEST_TOKENS <= len(stretch) <= MOST_TOKENS for stretch in stretches)
    assert len({stretch[0] for stretch in stretches}) < len(stretches) / 3
