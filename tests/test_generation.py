import re

import pytest

import pyngram
from pyngram.methods import METHODS
from pyngram.tokens import is_word, tokenize

STORY = (
    "A heron stood beside the weir all morning and watched the water. Nobody in the village had ever seen it catch "
    "a fish, though children often waited on the bridge with their sandwiches. When evening came, it flew off over "
    "the mill and vanished behind a row of tall poplars."
)


@pytest.fixture(scope="module")
def english():
    return pyngram.load()


def words_of(text):
    return [token.lower() for token in tokenize(text) if is_word(token)]


@pytest.mark.parametrize("start", ["", "   ", "?!", "(so it goes)", "Once upon", "Zxqv blorp ", 'She said "'])
def test_text_is_well_spaced_and_capitalized(english, start):
    added = english.generate(start, words=20, seed=1)
    assert 1 <= len(words_of(added)) <= 20
    assert not re.search(r" [.,!?]|  |[.,!?]{2}|[!?] [a-z]+\b", added)
    assert added.startswith(" ") == (start in ("?!", "(so it goes)", "Once upon")) or added[0] in ".,!?"


def test_a_seed_gives_the_same_text_and_another_seed_other_text(english):
    text = english.generate("Zxqv blorp", words=12, seed=7)
    assert text == pyngram.load().generate("Zxqv blorp", words=12, seed=7)
    assert text != english.generate("Zxqv blorp", words=12, seed=8)


def test_temperature_zero_needs_no_seed(english):
    assert english.generate("I would", words=8, temperature=0) == english.generate("I would", words=8, temperature=0)


def test_it_ends_with_a_sentence(english):
    texts = [english.generate("I think", seed=seed, method="kneser-ney") for seed in range(20)]
    assert sum(text[-1] in ".!?" for text in texts) >= 19


def test_filtered_and_blocked_words_are_never_written():
    english = pyngram.load()
    english.block("hell")
    for seed in range(30):
        assert not {"fuck", "hell"} & set(words_of(english.generate("What the", 3, seed, method="mle")))


@pytest.mark.parametrize("method", [None, *METHODS])
def test_every_method_ends_on_a_model_with_a_loop(method):
    assert set(words_of(pyngram.train("la la la").generate("unseen", 10, seed=1, method=method))) == {"la"}


@pytest.mark.parametrize("method", [None, *METHODS])
@pytest.mark.parametrize("temperature", [0, 1])
def test_a_small_text_is_not_recited(method, temperature):
    source = " ".join(words_of(STORY))
    for seed in range(5):
        words = words_of(pyngram.train(STORY, order=5).generate("", 40, seed, temperature, method))
        assert words
        assert not any(" ".join(words[at : at + 12]) in source for at in range(len(words) - 11))


@pytest.mark.parametrize("settings", [{"words": -1}, {"words": 10**6}, {"temperature": -1}, {"method": "magic"}])
def test_bad_settings_are_refused(settings):
    with pytest.raises(pyngram.PyngramError):
        pyngram.train(STORY).generate("", **settings)
