import pytest

import pyngram
from pyngram.tokens import begun_word, fold, is_word, starts_sentence, tokenize


@pytest.mark.parametrize(
    ("line", "tokens"),
    [
        ("Dr. Ávila paid 4.50 today. Él left.", ["Dr.", "Ávila", "paid", "4.50", "today", ".", "Él", "left", "."]),
        ("two  spaces\ta\u00a0b", ["two", "spaces", "a", "b"]),
        ("shouldn’t well-known wait - no", ["shouldn’t", "well-known", "wait", "-", "no"]),
        ("İzmir किताब cafe\u0301 Straße", ["İzmir", "किताब", "cafe\u0301", "Straße"]),
        ("'quoted' e.g. this...", ["'", "quoted", "'", "e.g.", "this", "..."]),
        ("\ufeffzero\u200b width", ["zero", "width"]),
    ],
)
def test_tokens(line, tokens):
    assert tokenize(line) == tokens


@pytest.mark.parametrize(
    ("one", "other"), [("shouldn’t", "Shouldn't"), ("cafe\u0301", "CAFÉ"), ("hy\u00adphen", "hyphen"), ("“", '"')]
)
def test_spellings_of_one_token_share_a_key(one, other):
    assert fold(one) == fold(other)


def test_marks_and_numbers_are_no_words():
    assert [token for token in tokenize("wait - 4.50 3rd ^_^") if is_word(token)] == ["wait", "3rd"]


def test_sentences_end_at_full_stops_but_not_in_abbreviations_or_numbers():
    text = "Dr. Ávila paid 4.50 today. Él left."
    starts = [word for word in text.split() if starts_sentence(text[: text.index(word)])]
    assert starts == ["Dr.", "Él"]


@pytest.mark.parametrize(
    ("text", "begun"),
    [
        ("", ""),
        ("I would ", ""),
        ("I would li", "li"),
        ('She said "Wond', "Wond"),
        ("I shouldn’", "shouldn’"),
        ("a well-", "well-"),
        ("wait -", ""),
        ("I have 4", ""),
        ("the 4t", "4t"),
        ("Dear Dr.", ""),
        ("🦊qu", "qu"),
        ("कि", "कि"),
    ],
)
def test_the_begun_word(text, begun):
    assert begun_word(text) == begun


def test_text_cannot_forge_a_marker():
    forged = pyngram.train("a </s> b <s> c <unk> d <num>", order=2)
    assert forged.probability("</s>", "a", method="mle") == 0
    assert forged.probability("<unk>", "c", method="mle") == 0
    assert forged.probability("<", "a", method="mle") == 1
    assert {"s", "unk", "num"} <= set(forged.vocabulary)
