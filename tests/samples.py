"""Seeded text and small models, for the tests of the methods."""

from functools import cache
from random import Random
from string import ascii_lowercase

import pytest

import pyngram
from pyngram.model import Model
from pyngram.pruning import prune

WORDS = [first + rest for rest in ("a", "o", "an") for first in ascii_lowercase[1:11]]


def babble(seed, lines=60, words=WORDS):
    """Lines with common and rare words, and with phrases that come back."""
    random = Random(seed)
    weights = [1 / rank**1.3 for rank in range(1, len(words) + 1)]
    phrases = [" ".join(random.choices(words, weights, k=random.randint(2, 5))) for _ in range(6)]
    pieces = [*words, *phrases, ",", "."]
    weights += [0.2] * 8
    return "\n".join(" ".join(random.choices(pieces, weights, k=random.randint(1, 8))) for _ in range(lines))


TEXT = babble(1)


def contexts(seed, how_many=6):
    """The empty one, an unknown word, and beginnings of lines of the training text and of other text."""
    random = Random(seed)
    picked = random.sample(TEXT.splitlines(), how_many // 2) + babble(seed + 100, how_many // 2).splitlines()
    return ["", "ba zebra", *(" ".join(line.split()[: random.randint(1, 7)]) for line in picked)]


@cache
def trained(order, text=TEXT, **rules):
    """A predictor whose n-grams and pairs are pruned by these rules."""
    model = pyngram.train(text, order=order).model
    unigrams = model.table.levels[0].counts
    pairs = lambda distance: prune(model.pair_table(distance), unigrams=unigrams, **rules)  # noqa: E731
    return pyngram.Predictor(Model(model.vocabulary, prune(model.table, **rules), pairs))


@cache
def shipped():
    return pyngram.load()


def calculator(arithmetic):
    """What a reader gets by keying in an explanation's line."""
    assert set(arithmetic) <= set("0123456789.,e-+−×/^() ")
    return eval(arithmetic.translate(str.maketrans({"−": "-", "×": "*", "^": "**", ",": ""})))


def assert_adds_up(explanation, probability):
    steps = [step for section in explanation.sections for step in section.steps]
    assert steps[-1].value == explanation.probability == pytest.approx(probability, rel=1e-9, abs=1e-18)
    for step in steps:
        if step.arithmetic:
            assert calculator(step.arithmetic) == pytest.approx(step.value, rel=1e-4), step
