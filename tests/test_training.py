import os
import unicodedata
from pathlib import Path

import pytest

import pyngram
from pyngram import PyngramError
from pyngram.model import Model
from pyngram.saving import write_whole

TEXT = "The owl hunts mice. The owl hunts voles. The owl sleeps.\nThe cat hunts mice too."


def words(predictor, text, k=3):
    return [suggestion.word for suggestion in predictor.suggest(text, k)]


def vocabulary(predictor):
    return {key for key in predictor.vocabulary if key.isalpha()}


def test_strings_files_and_folders_give_the_same_model(tmp_path):
    first, second = TEXT.splitlines()
    (tmp_path / "a.txt").write_text(first)
    (tmp_path / "b.txt").write_text(second)
    ways = [[first, second], iter([tmp_path / "a.txt", second]), tmp_path]
    assert {pyngram.train(way).model.to_bytes() for way in ways} == {pyngram.train(TEXT).model.to_bytes()}


def test_a_file_name_is_not_trained_on(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("book.txt").write_text(TEXT)
    assert words(pyngram.train(Path("book.txt")), "The ", 1) == ["owl"]
    for mistake in ("book.txt", ["book.txt"]):
        with pytest.raises(PyngramError, match=r"pass Path\('book.txt'\)"):
            pyngram.train(mistake)


@pytest.mark.parametrize("text", ["", "  \n ", "?!", "12 4.50", [], "x" * 200_000], ids=lambda text: repr(text[:9]))
def test_no_words_are_refused(text):
    with pytest.raises(PyngramError, match="no words to train on"):
        pyngram.train(text)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"order": 0}, "order"),
        ({"order": 7}, "order"),
        ({"order": 2.5}, "order"),
        ({"min_count": 0}, "minimum count"),
        ({"budget": -1}, "budget"),
        ({"vocabulary_size": 0}, "vocabulary size"),
        ({"name": "n" * 81}, "name"),
        ({"name": "half \ud83e"}, "name"),
        ({"word_list": ["zebra"]}, "word list"),
        ({"text": b"bytes"}, "bytes"),
        ({"text": None}, "NoneType"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(PyngramError, match=cause):
        pyngram.train(**{"text": TEXT} | options)


def test_the_commonest_words_are_kept_and_the_rest_are_unknown():
    predictor = pyngram.train(TEXT, vocabulary_size=3)
    assert vocabulary(predictor) == {"the", "owl", "hunts"}
    assert predictor.probability("mice", "hunts", method="mle", order=2) == 1
    assert "." in predictor.vocabulary


def test_a_word_list_drops_foreign_words_whatever_their_case(tmp_path):
    (tmp_path / "words.txt").write_text("THE\nowl\nMice\nzebra\n", encoding="utf-16")
    assert vocabulary(pyngram.train(TEXT, word_list=tmp_path / "words.txt")) == {"the", "owl", "mice"}
    assert vocabulary(pyngram.train(TEXT, word_list=["owl", "mice"], vocabulary_size=1)) == {"owl"}


def test_distant_pairs_are_counted_from_the_text_and_pruned_alike():
    text = "red big fox. red old fox. red wet hen."
    model = pyngram.train(text, min_count=2).model
    red, fox, hen = model.vocabulary.encode(["red", "fox", "hen"])
    pairs = model.pairs(2, red)
    assert (pairs.count(fox), pairs.count(hen), pairs.dropped) == (2, 0, 1)
    assert len(pyngram.train(text, budget=8).model.pair_table(2).levels[1].counts) == 2


@pytest.mark.parametrize("order", range(1, 7))
@pytest.mark.parametrize("rules", [{}, {"min_count": 2}, {"above_mean": True}, {"budget": 0}, {"budget": 5}])
def test_a_saved_model_opens_as_it_was(tmp_path, order, rules):
    mine = pyngram.train(TEXT, order, name="Owls", **rules)
    mine.save(tmp_path / "owls.pyngram")
    opened = pyngram.load(tmp_path / "owls.pyngram")
    assert opened.suggest("The owl ", 5) == mine.suggest("The owl ", 5)
    assert opened.model.info["name"] == "Owls"


def test_one_endless_line_is_counted_as_one_line():
    model = pyngram.train("the owl hunts " * 20_000, order=2).model
    hunts, the = model.vocabulary.encode(["hunts", "the"])
    assert (model.table.count((hunts, the)), len(model.vocabulary.words)) == (19_999, 3)


def test_progress_only_goes_forward(tmp_path):
    (tmp_path / "a.txt").write_text(f"{TEXT}\n" * 5000)
    heard = []
    pyngram.train(tmp_path, min_count=2, progress=lambda stage, share: heard.append((stage, share)))
    stages = ["Reading", "Listing words", "Counting phrases", "Pruning", "Counting pairs"]
    assert list(dict(heard)) == stages
    assert heard == sorted(heard, key=lambda step: (stages.index(step[0]), step[1]))
    assert dict(heard)["Reading"] == heard[-1][1] == 1


@pytest.mark.parametrize("word", ["İzmir", "किताब", "café", "Straße"])
def test_a_word_comes_back_as_it_was_spelled(word):
    predictor = pyngram.train(f"we saw {word} today")
    assert words(predictor, "we saw ", 1) == words(predictor, f"we saw {word[:2]}", 1) == [word]


def test_both_spellings_of_an_accent_are_one_word():
    predictor = pyngram.train(f"the café opens\nthe {unicodedata.normalize('NFD', 'café')} closes")
    assert predictor.probability("café", "the", method="mle") == 1


HINDI = "मुझे किताब पढ़ना पसंद है। वह किताब मेज़ पर है।\nमुझे किताब चाहिए। मुझे चाय पसंद है।"
TURKISH = (
    "Yarın İzmir'e gidiyorum. Irmak çok ılık akıyor.\nBu ırmak çok derin. Bugün hava ılık. İyi ki geldin. Çok iyi."
)
ARABIC = "أنا أحب القهوة. هل تحب الشاي؟\nأنا أحب القهوة في الصباح، وأختي تحب الشاي."
HEBREW = "אני אוהב קפה בבוקר.\nאני אוהב קפה שחור. היא אוהבת תה."


@pytest.mark.parametrize(
    ("text", "typed", "word"),
    [
        (HINDI, "मुझे ", "किताब"),
        (HINDI, "किताब पढ़", "पढ़ना"),
        (TURKISH, "Yarın ", "İzmir'e"),
        (TURKISH, "Bu ır", "ırmak"),
        (TURKISH, "Ir", "Irmak"),
        (TURKISH, "Derin. İy", "İyi"),
        (ARABIC, "أنا أحب ", "القهوة"),
        (ARABIC, "هل تحب الش", "الشاي"),
        (HEBREW, "אני אוהב ", "קפה"),
        (HEBREW, "\u200fקפה שח", "שחור"),
    ],
    ids=lambda value: value[:9],
)
def test_other_scripts_work(text, typed, word):
    predictor = pyngram.Predictor(Model.from_bytes(pyngram.train(text).model.to_bytes()))
    assert words(predictor, typed, 1) == [word]
    assert predictor.generate("", words=5, seed=1)


def test_a_trained_model_has_no_word_filter():
    assert words(pyngram.train("El gato negro duerme."), "El gato ", 1) == ["negro"]


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path):
    def interrupted():
        yield b"half"
        raise KeyboardInterrupt

    target = tmp_path / "model"
    target.write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt):
        write_whole(target, interrupted())
    assert (os.listdir(tmp_path), target.read_bytes()) == (["model"], b"old")


def test_a_private_file_stays_private(tmp_path):
    target = tmp_path / "model"
    target.touch(0o600)
    mode = target.stat().st_mode
    write_whole(target, b"new")
    assert (target.read_bytes(), target.stat().st_mode) == (b"new", mode)
