import pytest

import pyngram
from pyngram.bigram_table import positions, table_tokens


def test_separators_take_a_position_except_at_the_end():
    tokens = table_tokens("To be, or not to be.")
    assert tokens == ["to", "be", ",", "or", "not", "to", "be"]
    assert positions(tokens) == {"to": [0, 5], "be": [1, 6], "or": [3], "not": [4]}


def test_rows_stand_in_order_of_first_appearance():
    assert list(map(str, pyngram.bigrams("Rain falls, rain stops. Snow falls fast"))) == [
        "P(falls | rain) = 0.5",
        "P(stops | rain) = 0.5",
        "P(falls | snow) = 1",
        "P(fast | falls) = 0.5",
    ]


def test_a_repeated_pair_is_one_row():
    assert pyngram.bigrams("go on go on go") == [("go", "on", 2 / 3), ("on", "go", 1)]


@pytest.mark.parametrize("space", ["  ", "\t", "\u00a0"])
def test_every_kind_of_space_is_one_space(space):
    assert table_tokens(f"rain{space}falls") == ["rain", "falls"]
    assert pyngram.bigrams(f"rain{space}falls") == [("rain", "falls", 1)]


@pytest.mark.parametrize("separator", [".", ",", "!", "?", "...", "\n", "\r\n", "\n\n"])
def test_no_pair_crosses_a_separator(separator):
    assert pyngram.bigrams(f"rain{separator} falls") == []


def test_the_dot_of_a_number_or_abbreviation_is_no_separator():
    assert table_tokens("Dr. Ávila paid 4.50 today.") == ["dr.", "ávila", "paid", "4.50", "today"]


def test_pairs_are_not_compared_as_glued_strings():
    assert pyngram.bigrams("ear n. ar ne") == [("ear", "n", 1), ("ar", "ne", 1)]


def test_both_apostrophes_make_one_word_and_a_dash_makes_none():
    assert positions(table_tokens("shouldn’t - shouldn't")) == {"shouldn't": [0, 1]}


@pytest.mark.parametrize("text", ["", "  ", "?!", "one"])
def test_text_without_a_pair_has_no_rows(text):
    assert pyngram.bigrams(text) == []
