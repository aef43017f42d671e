"""What is learned, what never is, and the user's say over it."""

import pytest

import pyngram
from pyngram import Predictor, PyngramError
from pyngram.personal import store, usage

NOTES = "We met Zorvanek at the lake.\nLater Zorvanek rowed home.\nI think Zorvanek likes boats."


@pytest.fixture(scope="module")
def model():
    return pyngram.load().model


@pytest.fixture
def predictor(model):
    return Predictor(model)


def offered(predictor, text, k=3):
    return [suggestion.word for suggestion in predictor.suggest(text, k)]


def learned(predictor):
    return {entry.word: entry.uses for entry in predictor.my_words.words()}


def test_a_name_is_offered_with_its_capital_in_context_and_through_a_typo(predictor):
    assert "Zorvanek" not in offered(predictor, "ask zorv")
    predictor.learn(NOTES)
    assert offered(predictor, "ask zorv")[0] == "Zorvanek"
    assert "Zorvanek" in offered(predictor, "Then we met ")
    assert "Zorvanek" in offered(predictor, "ask Zorvnaek")


def test_a_habit_becomes_a_phrase(predictor):
    assert predictor.phrase("Please fetch ") is None
    predictor.learn("Please fetch my purple cardigan.\n" * 25)
    assert predictor.phrase("Please fetch ") == "my purple cardigan"


def test_suggesting_learns_nothing(predictor):
    predictor.suggest(NOTES)
    predictor.generate(NOTES, words=3, seed=1)
    assert learned(predictor) == {}


def test_probabilities_still_sum_to_one():
    predictor = pyngram.train("We met at the lake. I think we rowed home.")
    predictor.learn(NOTES + "\nwe met teh boats")
    predictor.my_words.add("Quixby")
    predictor.forget("boats")
    for context in ("", "We met ", "Quillon said we met "):
        assert sum(predictor.probability(key, context) for key in predictor.vocabulary) == pytest.approx(1)


@pytest.mark.parametrize("word", ["İzmirlioğlu", "किताबघर", "cafe\u0301tero", "Straßenfest", "iZettlo", "O'Zorran"])
def test_words_come_back_as_they_were_spelled(predictor, word):
    predictor.learn(f"we saw {word} there")
    assert word in offered(predictor, f"we saw {word[:3]}")


def test_capitals_of_position_or_shouting_are_not_kept(predictor):
    predictor.learn('Window shut. She said, "Window!" OPEN THE ZORBLED WINDOW\n' * 4)
    assert {"window", "zorbled"} <= learned(predictor).keys()


def test_a_common_word_becomes_a_name_only_by_habit(predictor):
    predictor.learn("I fed Biscuit today.")
    assert "biscuit" in offered(predictor, "I fed bisc")
    predictor.learn("I walked Biscuit and washed Biscuit.")
    assert "Biscuit" in offered(predictor, "I fed bisc")
    predictor.learn("a biscuit " * 4)
    assert "biscuit" in offered(predictor, "I fed bisc")


def test_a_near_miss_needs_more_uses(predictor):
    for _ in range(2):
        predictor.learn("I saw thge cat.")
        assert "thge" not in offered(predictor, "I saw thg", 9)
        assert b"thge" not in predictor.my_words.to_bytes()
    predictor.learn("I saw thge cat.")
    assert "thge" in offered(predictor, "I saw thg")
    assert learned(predictor)["thge"] == 3


def test_a_typo_of_a_learned_name_is_not_learned_either(predictor):
    predictor.learn(NOTES + "\nGoodbye, Zorvnaek.")
    assert [entry.word for entry in predictor.my_words.words("zorv")] == ["Zorvanek"]


@pytest.mark.parametrize(
    "secret",
    [
        *(
            "4111111111111111",
            "07700-900123",
            "4.50",
            "zorvan@quixby.example",
            "@zorvan",
            "https://quixby.example/zorvan",
        ),
        *("quixby.example", "C:\\Users\\zorvan", "hunter2", "Tr0ub4dor&3", "zorvan!quixby", "$zorvan", "xKqPzorVan"),
        *("XKzorvan", "xkqzpwvb", "qwertyzor", "zorvanhorsebatterystaplers", "zorvan-horse-battery-staple", "z" * 49),
    ],
)
def test_secrets_are_neither_learned_nor_exported(predictor, model, secret):
    predictor.learn(f"send ({secret}) now\n" * 5)
    assert learned(predictor) == {"send": 5, "now": 5}
    plain = Predictor(model)
    plain.learn("send 1 now\n" * 5)
    assert predictor.my_words.to_bytes() == plain.my_words.to_bytes()


@pytest.mark.parametrize(
    "text", ["My wifi password is zorvanek. Thanks", "PASSWORD:\nzorvanek\nThanks", "The passcode? zorvanek! Thanks"]
)
def test_what_is_called_a_password_is_not_learned_or_offered(predictor, text):
    predictor.learn(text)
    assert "thanks" in learned(predictor)
    assert b"zorvanek" not in predictor.my_words.to_bytes()
    assert "zorvanek" not in offered(predictor, text + " zorv")


def test_only_what_was_not_there_before_counts(predictor):
    words = predictor.my_words
    words.absorb(words.study("the red boat, the Zorvanek", before="Quixby sailed ", counted="the boat"))
    assert learned(predictor) == {"red": 1, "the": 1, "Zorvanek": 1}
    assert b"quixby" not in words.to_bytes()


def test_a_forgotten_word_stays_gone_until_it_is_written_or_added(predictor):
    draft = NOTES + " Ask Zorv"
    for bring_back in (predictor.learn, predictor.my_words.add):
        predictor.learn(NOTES)
        predictor.forget("zorvanek")
        assert "Zorvanek" not in offered(predictor, draft, 9)
        assert b"zorvanek" not in predictor.my_words.to_bytes().lower()
        bring_back("Zorvanek")
        assert "Zorvanek" in offered(predictor, draft)


def test_a_forgotten_word_of_the_model_is_no_longer_favoured(predictor):
    draft = "I fed the walrus. I fed the walrus. I fed the "
    predictor.learn(draft)
    assert "walrus" in offered(predictor, draft)
    predictor.forget("walrus")
    assert "walrus" not in offered(predictor, draft)
    assert "walrus" in offered(predictor, "a walru")


def test_blocking_and_unblocking(predictor):
    predictor.block("Much")
    predictor.learn("Thank you very much.")
    assert "much" not in offered(predictor, "Thank you very ") + offered(predictor, "very mcuh")
    assert "much" not in predictor.generate("Thank you very", words=3, temperature=0)
    assert predictor.my_words.blocked == ["much"]
    predictor.my_words.unblock("much")
    assert offered(predictor, "Thank you very ")[0] == "much"


def test_allowing_one_filtered_word_or_all(predictor):
    words = predictor.my_words

    def on_offer():
        return {"shit", "fuck"} & {*offered(predictor, "oh shi", 9), *offered(predictor, "oh fuc", 9)}

    predictor.learn("oh shit, oh fuck\n" * 5)
    assert on_offer() == set()
    words.allow("shit")
    assert (on_offer(), words.allowed) == ({"shit"}, ["shit"])
    words.disallow("shit")
    assert on_offer() == set()
    words.allow_all = True
    assert on_offer() == {"shit", "fuck"}
    words.block("fuck")
    assert on_offer() == {"shit"}


def test_an_added_word_keeps_its_spelling(predictor):
    predictor.block("b2zorb")
    predictor.my_words.add(" B2Zorb ")
    predictor.my_words.add("Rose")
    predictor.learn("a rose is a rose is a ROSE")
    assert "B2Zorb" in offered(predictor, "our b2z")
    assert "Rose" in offered(predictor, "is a ros")


@pytest.mark.parametrize("word", ["", "two words", "a@b", "42", "<s>", "x" * 49, "a|b", "\ud800"])
def test_what_is_no_word_is_refused(predictor, word):
    for act in (predictor.my_words.add, predictor.forget, predictor.block, predictor.my_words.allow):
        with pytest.raises(PyngramError, match="word"):
            act(word)


def test_listing_puts_the_users_own_words_first_and_searches(predictor):
    predictor.learn(NOTES)
    assert predictor.my_words.words()[0] == ("Zorvanek", 3, False, True)
    assert [entry.word for entry in predictor.my_words.words("LA")] == ["later", "lake"]


def test_pausing_and_erasing(predictor):
    words = predictor.my_words
    empty = words.to_bytes()
    words.paused = True
    predictor.learn(NOTES)
    assert words.to_bytes() == empty
    words.paused = False
    predictor.learn(NOTES + " thge")
    predictor.block("lake")
    predictor.forget("boats")
    assert "Zorvanek" in offered(predictor, "Zorv")
    words.erase()
    assert words.to_bytes() == empty
    assert "Zorvanek" not in offered(predictor, "Zorv")


def test_words_follow_the_user_to_another_model(predictor):
    predictor.learn(NOTES)
    spanish = pyngram.train("El gato duerme en la casa.")
    spanish.my_words = predictor.my_words
    assert {"Zorvanek", "boats"} <= {*offered(spanish, "el zorv"), *offered(spanish, "el boa")}
    assert "boats" in spanish.vocabulary
    spanish.learn("Veo a Quixby.")
    assert "Quixby" in offered(predictor, "Quixb")


def test_the_store_is_bounded_and_evicts_the_stalest(predictor, monkeypatch):
    monkeypatch.setattr(store, "MOST_WORDS", 40)
    monkeypatch.setattr(store, "MOST_PHRASES", 50)
    monkeypatch.setattr(usage, "HALF_LIFE", 100)
    predictor.my_words.add("Quixby")
    predictor.learn("Zorvanek " * 30 + "\nwalrus walrus")
    filler = [key for key in predictor.vocabulary[2000:3000] if key.isalpha()][:200]
    for start in range(0, len(filler), 5):
        predictor.learn(" ".join(filler[start : start + 5]))

    kept = {word.lower() for word in learned(predictor)}
    assert len(kept) <= 40
    assert {"quixby", "zorvanek", filler[-1]} <= kept
    assert not {"walrus", filler[0]} & kept
    saved = predictor.my_words.to_bytes()
    assert 0 < saved.count(b"|") <= 50
    predictor.my_words.load_bytes(saved)  # which checks that no phrase outlived its words


def test_a_full_list_refuses_more(predictor, monkeypatch):
    monkeypatch.setattr(store, "MOST_CHOICES", 1)
    predictor.block("one")
    predictor.block("one")
    with pytest.raises(PyngramError, match="At most 1 "):
        predictor.block("two")
    assert predictor.my_words.blocked == ["one"]
