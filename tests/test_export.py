"""Frequency tables as CSV, and Kneser-Ney as ARPA."""

import csv
import io
from math import log10

import pytest
from samples import TEXT, babble, trained
from textbook import Textbook

import pyngram
from pyngram.arpa import arpa_lines
from pyngram.cli import main
from pyngram.export import ngram_rows, to_csv


def read_csv(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"), newline=""), quoting=csv.QUOTE_NONNUMERIC))


@pytest.fixture
def export(tmp_path, capsys):
    def run(predictor, *arguments):
        predictor.save(tmp_path / "model")
        return main(["export", "--model", str(tmp_path / "model"), *map(str, arguments)]), "".join(capsys.readouterr())

    return run


def test_a_cell_that_would_be_a_formula_stays_text_and_all_else_is_kept():
    formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1", "'tis"]
    plain = ['say "hi", twice', "two\nlines", "a=b", "café", "<img src=x>", -0.5]
    text = to_csv(["cell"], ([cell] for cell in formulas + plain))
    assert text.startswith("\ufeff")
    assert [cell for (cell,) in read_csv(text)] == ["cell", *(f"'{cell}" for cell in formulas), *plain]


def test_markup_and_formulas_in_training_text_are_exported_as_text(export, tmp_path):
    assert export(pyngram.train("<img src=x> says =1+1 ^_^ -a @b"), "-o", tmp_path / "out.csv")[0] == 0
    ngrams = [row[0] for row in read_csv((tmp_path / "out.csv").read_text(encoding="utf-8"))]
    assert {"< img src", "'= <num> +", "'@ b"} <= set(ngrams)
    assert not [ngram for ngram in ngrams if ngram[0] in "=+-@"]


@pytest.mark.parametrize("min_count", [1, 2])
@pytest.mark.parametrize("order", range(1, 5))
def test_a_table_has_every_kept_ngram_the_commonest_first(order, min_count):
    textbook = Textbook(TEXT, 4, min_count)
    rows = list(ngram_rows(trained(4, min_count=min_count).model, order))
    assert sorted(rows) == sorted(
        (" ".join(ngram), order, seen, seen / textbook.total(ngram[:-1]))
        for ngram, seen in textbook.ngrams.items()
        if len(ngram) == order and ngram != ("<s>",) and textbook.is_kept(ngram)
    )
    assert [row[2] for row in rows] == sorted((row[2] for row in rows), reverse=True)


def test_the_command_prints_every_order_or_one(export):
    header, *rows = read_csv(export(trained(3))[1])
    assert header == ["ngram", "order", "count", "relative_frequency"]
    assert {row[1] for row in rows} == {1, 2, 3}
    assert read_csv(export(trained(3), "--order", 2)[1])[1:] == [row for row in rows if row[1] == 2]


def read_plainly(path):
    """A function from a sentence to its tokens' logarithms, by the format's rule of backing off."""
    entries = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines() if "\t" in line]
    logarithms = {tuple(ngram.split()): float(logarithm) for logarithm, ngram, *_ in entries}
    backoffs = {tuple(entry[1].split()): float(entry[2]) for entry in entries if len(entry) == 3}

    def logarithm(ngram):
        return logarithms[ngram] if ngram in logarithms else backoffs.get(ngram[:-1], 0) + logarithm(ngram[1:])

    def scores(sentence):
        tokens = ("<s>", *(token if (token,) in logarithms else "<unk>" for token in sentence.split()), "</s>")
        return [logarithm(tokens[: at + 1]) for at in range(1, len(tokens))]

    return scores


def read_with_kenlm(path):
    model = pytest.importorskip("kenlm", reason="KenLM needs a C++ compiler to install").Model(str(path))
    return lambda sentence: [logarithm for logarithm, _, _ in model.full_scores(sentence)]


@pytest.fixture(params=[read_plainly, read_with_kenlm])
def assert_agrees(request):
    def check(path, predictor, sentences, **settings):
        scores = request.param(path)
        for sentence in sentences:
            ours = [log10(chance) for _, chance in predictor.score(sentence, "kneser-ney", **settings).tokens]
            assert scores(sentence) == pytest.approx(ours, abs=1e-4)

    return check


@pytest.mark.parametrize("rules", [{}, {"min_count": 2}, {"above_mean": True}, {"budget": 60}, {"budget": 0}])
@pytest.mark.parametrize("order", range(2, 7))
def test_an_arpa_file_gives_our_probabilities(order, rules, assert_agrees, export, tmp_path):
    assert export(trained(order, **rules), "-o", tmp_path / "out.arpa")[0] == 0
    sentences = [*TEXT.splitlines()[:20], *babble(7, 20).splitlines(), "zebra ba zebra ."]
    assert_agrees(tmp_path / "out.arpa", trained(order, **rules), sentences)


def test_an_arpa_file_of_a_lower_order_or_of_odd_text_agrees_too(assert_agrees, tmp_path):
    odd = pyngram.train("café \\data\\ <s> किताब\nhi", order=6)
    for predictor, order, sentence in [(trained(5), 3, TEXT.splitlines()[0]), (odd, 6, "café \\ data < s किताब")]:
        (tmp_path / "out").write_text("".join(arpa_lines(predictor.model, order)), encoding="utf-8")
        assert_agrees(tmp_path / "out", predictor, [sentence], order=order)


@pytest.mark.parametrize(
    ("order", "arguments", "message"),
    [
        (1, ["--format", "arpa"], "from 2 up to the model's, which is 1"),
        (3, ["--format", "arpa", "--order", 4], "which is 3"),
        (3, ["--order", 0], "from 1 up to"),
    ],
)
def test_a_refused_export_leaves_the_old_file(order, arguments, message, export, tmp_path):
    (tmp_path / "out").write_text("old")
    status, output = export(trained(order), "-o", tmp_path / "out", *arguments)
    assert (status, (tmp_path / "out").read_text()) == (1, "old")
    assert message in output


@pytest.mark.parametrize(("name", "message"), [("model", "a model's name"), ("out.arpa.gz", "plain text")])
def test_an_export_neither_replaces_its_model_nor_poses_as_compressed(name, message, export, tmp_path):
    assert message in export(trained(2), "-o", tmp_path / name)[1]
    assert pyngram.load(tmp_path / "model").vocabulary == trained(2).vocabulary
