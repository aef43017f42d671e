import gzip
import json
import lzma
import random
import subprocess
import sys
from pathlib import Path

import pytest

import pyngram
from pyngram.corpus.credits import credits_page
from pyngram.corpus.english_filter import english_filter

ROOT = Path(__file__).parent.parent
WORDS = [
    "the",
    "a",
    "we",
    "you",
    "they",
    "receive",
    "send",
    "keep",
    "open",
    "letter",
    "parcel",
    "door",
    "window",
    "today",
    "again",
    "slowly",
]


def run_build(folder, output):
    command = [sys.executable, ROOT / "build_model.py", folder, "--output", output]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """Twelve sources of one language. The first is mail, with a private name, a pet phrase and a misspelling."""
    folder, rng = tmp_path_factory.mktemp("corpus"), random.Random(0)
    for number in range(12):
        lines = [" ".join(rng.choices(WORDS, k=8)) + "." for _ in range(200)]
        lines += ["we recieve the letter."] * 3 * (number < 2) + ["they sign the letter."] * 3
        if number == 0:
            lines += ["ask Vexwhistle today."] * 30 + ["they sign the window."] * 2000
        suffix, pack = [(".txt", bytes), (".txt.gz", gzip.compress), (".txt.xz", lzma.compress)][number % 3]
        (folder / f"source{number}{suffix}").write_bytes(pack("\n".join(lines).encode()))
        facts = {"title": f"Source {number}", "genre": "mail" if number < 2 else "news", "licence": "CC-BY-SA-4.0"}
        (folder / f"source{number}.json").write_text(json.dumps(facts | {"attribution": f"Its | writers {number}"}))
    return folder


@pytest.fixture(scope="module")
def built(corpus, tmp_path_factory):
    output = tmp_path_factory.mktemp("built") / "model.pyngram"
    result = run_build(corpus, output)
    assert result.returncode == 0, result.stderr
    return output


def test_the_same_input_gives_the_same_bytes(corpus, built, tmp_path):
    run_build(corpus, tmp_path / "again.pyngram")
    assert (tmp_path / "again.pyngram").read_bytes() == built.read_bytes()


def test_one_sources_names_and_habits_are_left_out(built):
    predictor = pyngram.load(built)
    assert predictor.model.table.order == 5
    assert "receive" in predictor.vocabulary
    assert not {"vexwhistle", "recieve"} & set(predictor.vocabulary)
    assert predictor.suggest("they sign the ", 1)[0].word == "letter"


def test_every_source_is_credited(built):
    page = credits_page(pyngram.load(built).model)
    assert all(f"| Source {number} |" in page and f"Its \\| writers {number} |" in page for number in range(12))
    assert "CC BY-SA 4.0" in page


@pytest.mark.parametrize(("name", "cause"), [("missing", "not a folder"), ("", "no ")])
def test_a_folder_with_no_text_is_refused(tmp_path, name, cause):
    result = run_build(tmp_path / name, tmp_path / "model.pyngram")
    assert result.returncode == 1
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_the_shipped_model_is_whole_small_and_in_step_with_the_sources():
    shipped = Path(pyngram.SHIPPED_MODEL)
    model = pyngram.load(shipped).model  # by its path, so that every array is checked
    assert shipped.stat().st_size <= 10_000_000
    assert model.word_filter.lists() == english_filter().lists()
    assert credits_page(model) == (ROOT / "docs" / "sources.md").read_text(encoding="utf-8")
