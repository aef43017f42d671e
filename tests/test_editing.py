import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pyngram
from pyngram.page.writing import offer


def accepted(marked, word):
    text, caret = pyngram.accept(marked.replace("¦", ""), marked.index("¦"), word)
    return text[:caret] + "¦" + text[caret:]


@pytest.mark.parametrize(
    ("before", "word", "after"),
    [
        ("¦", "Hello", "Hello ¦"),
        ("I would ¦", "like", "I would like ¦"),
        ("the qu¦ fox", "quick", "the quick ¦fox"),
        ("the qu¦ick fox", "quiet", "the quiet ¦fox"),
        ("the ¦fox", "quick", "the quick ¦fox"),
        ("the qu¦\u00a0fox", "quick", "the quick\u00a0¦fox"),
        ("the qu¦\nfox", "quick", "the quick ¦\nfox"),
        ("🦊🦊 the qu¦ fox", "quick", "🦊🦊 the quick ¦fox"),
        ('She said "Wond¦', "Wonderful", 'She said "Wonderful ¦'),
        ('She said "Wond¦"', "Wonderful", 'She said "Wonderful¦"'),
        ('She said "¦', "Yes", 'She said "Yes ¦'),
        ('"Yes,"¦', "she", '"Yes," she ¦'),
        ("„Ja“¦", "sagte", "„Ja“ sagte ¦"),
        ("I shouldn’¦", "shouldn’t", "I shouldn’t ¦"),
        ("a well-¦", "well-known", "a well-known ¦"),
        ("Hello,¦", "world", "Hello, world ¦"),
        ("Ask Dr.¦", "Smith", "Ask Dr. Smith ¦"),
        ("(¦)", "so", "(so¦)"),
        ("¿¦", "Qué", "¿Qué ¦"),
        ("see you tomorow¦.", "tomorrow", "see you tomorrow¦."),
        ("thank you ve¦", "very much", "thank you very much ¦"),
        ("wait 10¦", "minutes", "wait 10 minutes ¦"),
    ],
)
def test_accepting_a_word(before, word, after):
    assert accepted(before, word) == after


@pytest.mark.parametrize("caret", [-1, 4])
def test_a_caret_outside_the_text_is_refused(caret):
    with pytest.raises(pyngram.PyngramError, match="caret"):
        pyngram.accept("the", caret, "then")


texts = st.text("ab 🦊é,.\"'-(\n", max_size=8)


@settings(derandomize=True, deadline=None)
@given(texts, texts, st.sampled_from(["abba", "é", "Ab"]))
def test_the_edit_for_a_browser_gives_the_same_text(before, after, word):
    edit = offer(None, before, after, word)
    left, right = before.encode("utf-16-le"), after.encode("utf-16-le")
    left = left[: len(left) - 2 * edit["removeBefore"]].decode("utf-16-le") + edit["insert"]
    right = right[2 * edit["removeAfter"] :].decode("utf-16-le")
    assert (left + right, len(left)) == pyngram.accept(before + after, len(before), word)
