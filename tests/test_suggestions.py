"""The shipped model's default mix, as someone typing meets it."""

import re

import pytest

import pyngram
from pyngram.tokens import WINDOW, is_word

LETTER = (
    "Thanks for the photos of the garden. I was hoping to come over on Sunday, but the car is still at the garage "
    "and the trains are not running, so we may have to wait until the week after if that is all right with you."
)


@pytest.fixture(scope="module")
def english():
    return pyngram.load()


def offered(predictor, text, count=3):
    return [suggestion.word for suggestion in predictor.suggest(text, count)]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("I would like ", "to"),
        ("I would li", "like"),
        ('She said "Wond', "Wonderful"),
        ("I shouldn’", "shouldn’t"),
        ("It’s late and I don", "don’t"),
        ("so ", "I"),
        ("Fine. thi", "This"),
        ("fine. thi", "this"),
        ("we met in lond", "London"),
        ("THANK Y", "YOU"),
        ("I bought an iph", "iPhone"),
    ],
)
def test_words_come_as_the_user_would_write_them(english, text, word):
    assert word in offered(english, text)


@pytest.mark.parametrize("text", ["", "   ", "Fine. ", 'He said "Stop!" ', "one line\n", "?!"])
def test_a_sentence_starts_with_a_capital(english, text):
    assert [word[0].isupper() for word in offered(english, text, 5)] == [True] * 5


@pytest.mark.parametrize("text", ["I saw ", "Well, ", "We paid 4.50 ", "(so it goes) ", "I work for NASA "])
def test_inside_a_sentence_there_is_none(english, text):
    assert any(word.islower() for word in offered(english, text))


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("I recieve", "receive"),
        ("see you tomorow", "tomorrow"),
        ("see you tommorow", "tomorrow"),
        ("dont", "don't"),
        ("I dont", "don't"),
        ("thank tou", "you"),
        ("she is my fiancee", "fiancée"),
        ("it is very impro", "important"),
        ("that was beuat", "beautiful"),
        ("I hasve", "have"),
    ],
)
def test_a_slip_still_finds_the_word(english, text, word):
    assert word in offered(english, text)


def test_a_named_method_completes_but_does_not_correct(english):
    assert english.suggest("I recieve", 3, method="kneser-ney") == []


def test_a_name_from_the_text_is_offered_at_once_but_a_typo_is_not(english):
    assert offered(english, "We had lunch with Oluwaseun. Then Olu")[0] == "Oluwaseun"
    assert "Oluwaseun" in offered(english, "We had lunch with Oluwaseun. Then Oluwsae")
    assert "teh" not in offered(english, "I fed teh cat and te", 50)
    assert "teh" in offered(english, "I like teh tarik, teh halia and teh o. More te")


def test_a_phrase_from_the_text_is_favoured(english):
    assert offered(english, "The purple walrus sang. We all cheered the purple ")[0] == "walrus"


def test_addresses_and_passwords_in_the_text_are_not_offered(english):
    assert not {"quillfeather", "qu1llF3ather"} & set(offered(english, "quillfeather@example.org qu1llF3ather qu", 200))


OBSCENE = re.compile(
    r"fuck|^shit|^cunt|^nigg(?:er|a)|^bitch|^asshole|^fag(?:s|got|$)|^whor(?:e|ing)|^slut|^retard(?:s|ed|$)"
)


@pytest.mark.parametrize(
    "text",
    ["what the ", "what the f", "fuc", "fukc", "motherf", "shi", "bulls", "son of a ", "bit", "cun", "nig", "retar"],
)
@pytest.mark.parametrize("method", [None, "kneser-ney", "mle"])
def test_obscenities_are_never_offered(english, text, method):
    words = [suggestion.key for suggestion in english.suggest(text, 40, method=method)]
    assert not list(filter(OBSCENE.search, words))


def test_nor_are_those_in_the_text_so_far(english):
    assert not {"fuuuuck", "fuckwittery"} & set(offered(english, "oh, fuuuuck, fuckwittery, fuckwittery, fu", 40))


def test_obscenities_stay_in_the_counts(english):
    assert english.probability("fuck", "what the", method="mle") > 0.001


@pytest.mark.parametrize("word", ["gay", "lesbian", "class", "cocktail", "assess", "therapist", "vagina", "rape"])
def test_harmless_and_needed_words_complete(english, word):
    assert word in offered(english, f"the {word[:-1]}", 30)


def test_a_harmless_name_is_not_caught_by_a_part_of_it(english):
    assert "Scunthorpe" in offered(english, "I live in Scunthorpe. Come to Scun")


@pytest.mark.parametrize("text", ["a victim of ", "a victim of r", "the v", "the vagnia"])
def test_sensitive_words_are_not_volunteered(english, text):
    assert not {"rape", "vagina"} & set(offered(english, text, 300))


def test_the_filter_belongs_to_the_english_model():
    assert offered(pyngram.train("El gato negro duerme."), "el gato ", 1) == ["negro"]


def test_the_mix_sums_to_one_and_ranks_as_a_full_scan_does(english):
    for before in ("", "I met Zorblat and ", LETTER[:-4]):
        probabilities = {key: english.probability(key, before) for key in english.vocabulary}
        assert sum(probabilities.values()) == pytest.approx(1)
        outlook = english.outlook(before)
        for begun in ("", "c", "th", "xy"):
            scan = sorted(
                (p for key, p in probabilities.items() if is_word(key) and key.startswith(begun)), reverse=True
            )
            ranked = [
                p for (key, p), _ in zip(outlook.mix.ranked(begun), range(12), strict=False) if key in probabilities
            ]
            assert ranked == pytest.approx(scan[: len(ranked)])


def test_the_sources_shares_add_up(english):
    for suggestion in english.suggest("the garden and the gardn", 5):
        assert set(suggestion.shares) == {"counts", "network", "text so far"}
        assert sum(suggestion.shares.values()) == pytest.approx(suggestion.probability)


def test_the_same_text_gives_the_same_suggestions_whatever_came_before(english):
    for end in range(len(LETTER)):
        typed = english.suggest(LETTER[:end])
        if end % 20 == 0:
            list(english.prepare(LETTER[:end]))
    assert typed == pyngram.load().suggest(LETTER[:-1])


@pytest.mark.parametrize("word", ["garden", "hoping", "trains", "the"])
def test_an_overlooked_word_stays_on_offer(english, word):
    start = LETTER.index(f" {word} " if word != "garden" else " garden") + 1
    shown = [word in offered(english, LETTER[: start + typed]) for typed in range(len(word) + 1)]
    assert shown == sorted(shown)
    assert shown[-1]


def test_only_the_end_of_a_huge_text_is_read(english):
    end = (LETTER + " ") * (WINDOW // len(LETTER) + 1)
    assert english.suggest("zebra crossing " * 70_000 + end) == english.suggest(end)
    assert english.suggest("x" * 100_000) == []


def test_a_near_certain_phrase_is_offered_whole(english):
    assert english.phrase("I am looking forw") == "forward to"
    assert english.phrase("I think ") is None


def test_a_negative_count_is_refused(english):
    assert english.suggest("I ", 0) == []
    with pytest.raises(pyngram.PyngramError, match="negative"):
        english.suggest("I ", -1)
