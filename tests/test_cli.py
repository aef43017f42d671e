import gzip
import json
import os
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import pyngram
from pyngram.cli import main
from pyngram.methods import METHODS

TEXT = "The owl hunts mice. The owl hunts voles near the café.\nThe cat hunts mice too.\n"
COMMAND = [sys.executable, "-m", "pyngram"]
posix_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and resource limits")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("owls.txt").write_text(TEXT, encoding="utf-8")
    pyngram.train(TEXT, name="Owls").save("owls.pyngram")


@pytest.fixture
def run(capsys):
    def run(*arguments):
        assert main(arguments) == 0
        return capsys.readouterr().out

    return run


def in_a_process(*arguments, **options):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, **options)


def test_suggest_uses_the_shipped_model(run):
    rows = run("suggest", "Thank you very mu").splitlines()
    assert (len(rows), rows[0].split()[0]) == (3, "much")


@pytest.mark.parametrize("method", METHODS)
def test_each_method_and_setting_reaches_the_package(run, method):
    settings = {setting.name: (0.5, 0.5) if setting.several else 0.5 for setting in METHODS[method].settings}
    given = [f"--{name}={'0.5,0.5' if isinstance(value, tuple) else value}" for name, value in settings.items()]
    printed = run("suggest", "--model", "owls.pyngram", "--json", "--method", method, "--order=2", *given, "owl hunts ")
    best = json.loads(printed)[0]
    expected = pyngram.load("owls.pyngram").probability(best["word"], "owl hunts", method, order=2, **settings)
    assert best["probability"] == pytest.approx(expected)


def test_generate_prints_the_text_and_its_continuation(run):
    added = pyngram.load("owls.pyngram").generate("The owl", words=6, seed=1)
    assert run("generate", "-m", "owls.pyngram", "--words", "6", "--seed", "1", "The owl") == f"The owl{added}\n"


def test_bigrams_prints_the_table(run):
    Path("rain.txt").write_text("Rain falls, rain stops. Snow falls fast", encoding="utf-16")
    rows = ["P(falls | rain) = 0.5", "P(stops | rain) = 0.5", "P(falls | snow) = 1", "P(fast | falls) = 0.5"]
    assert run("bigrams", "rain.txt").splitlines() == rows
    assert json.loads(run("bigrams", "--json", "rain.txt"))["positions"]["rain"] == [0, 3]


def test_joining_lines_is_said_and_can_be_turned_off(run, capsys):
    prose = (
        "The old owl sat in the barn all day long, and when night came it flew out over the fields to hunt for mice."
    )
    Path("book.txt").write_text(textwrap.fill(prose, 40))
    main(["bigrams", "book.txt"])
    printed = capsys.readouterr()
    assert "P(long | day)" in printed.out
    assert "--lines keep" in printed.err
    assert "P(long | day)" not in run("bigrams", "--lines", "keep", "book.txt")


def test_info_describes_a_model(run):
    facts = json.loads(run("info", "--json", "owls.pyngram"))
    assert (facts["name"], facts["order"], facts["words"], facts["vocabulary"]) == ("Owls", 3, 16, 9)
    assert "CC BY-SA 4.0" in run("info")


@pytest.mark.parametrize(
    ("arguments", "options"),
    [
        (["--order", "5", "--name", "Night"], {"order": 5, "name": "Night"}),
        (["--vocabulary-size", "4"], {"vocabulary_size": 4}),
        (["--word-list", "words.txt"], {"word_list": "owl mice"}),
        (["--min-count", "2"], {"min_count": 2}),
        (["--above-mean"], {"above_mean": True}),
        (["--budget", "4"], {"budget": 4}),
    ],
)
def test_train_gives_the_model_that_the_package_gives(run, arguments, options):
    Path("words.txt").write_text("owl\nmice\n")
    run("train", "owls.txt", "-o", "new.pyngram", *arguments)
    assert Path("new.pyngram").read_bytes() == pyngram.train(TEXT, **options).model.to_bytes()


def test_train_reads_compressed_standard_input_and_shows_progress():
    done = in_a_process("train", "-", "-o", "new.pyngram", "--name", "Owls", input=gzip.compress(TEXT.encode()))
    assert Path("new.pyngram").read_bytes() == Path("owls.pyngram").read_bytes()
    assert b"Counting" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["train", "owls.txt", "gone.txt", "-o", "owls.pyngram"], "gone.txt: No such file"),
        (["train", "owls.txt", "paper.pdf", "-o", "owls.pyngram"], "paper.pdf is a PDF"),
        (["train", ".", "-o", "owls.pyngram"], "paper.pdf is a PDF"),
        (["train", "owls.txt", "-o", "owls.txt"], "one of the files to read"),
        (["train", "owls.txt", "-o", "nowhere/new.pyngram"], "Can't write nowhere/new.pyngram"),
        (["train", "owls.txt", "-o", "."], "it is a folder"),
        (["train", "owls.txt", "-o", "owls.pyngram", "--order", "9"], "from 1 to 6"),
        (["bigrams", "paper.pdf"], "paper.pdf is a PDF"),
        (["evaluate", "--model", "owls.pyngram", "paper.pdf"], "paper.pdf is a PDF"),
        (["suggest", "--model", "owls.txt", "The "], "not a pyngram model"),
        (["suggest", "--model", "owls.pyngram", "--method", "mle", "--alpha", "0.5", "The "], "alpha"),
        (["suggest", "--model", "owls.pyngram", "--k", "5", "The "], "'k'"),
        (["info", "gone.pyngram"], "gone.pyngram: No such file"),
    ],
)
def test_an_error_is_one_line_and_touches_no_file(capsys, arguments, cause):
    Path("paper.pdf").write_bytes(b"%PDF-1.4\n")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert main(arguments) == 1
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    assert cause in err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_wrong_option_is_one_line(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["suggest", "--weights", "heavy", "The "])
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_output_is_utf8_whatever_the_locale():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = in_a_process("suggest", "-m", "owls.pyngram", "-", input=b"near the caf\n", env=environment)
    assert done.stdout.startswith("café".encode())


@posix_only
def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, "bigrams", "owls.txt"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@posix_only
def test_an_interruption_leaves_the_old_model():
    Path("long.txt").write_text(TEXT * 100_000, encoding="utf-8")
    before = {path: path.stat().st_mtime_ns for path in Path().iterdir()}
    with subprocess.Popen(
        [*COMMAND, "train", "long.txt", "-o", "owls.pyngram"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a test run in the background ignores it
    ) as process:
        assert process.stderr.readline() == b"Reading...\n"
        process.send_signal(signal.SIGINT)
        assert process.stderr.read().splitlines()[-1] == b"pyngram: Interrupted."
    assert process.returncode == 130
    assert {path: path.stat().st_mtime_ns for path in Path().iterdir()} == before


@posix_only
@pytest.mark.parametrize("arguments", [["train", "-o", "new.pyngram"], ["bigrams"]])
def test_a_compressed_bomb_is_refused_under_a_memory_cap(arguments):
    import resource

    Path("bomb.gz").write_bytes(gzip.compress(b"la " * 1_000_000) * 2000)
    cap = 200_000_000
    done = in_a_process(*arguments, "bomb.gz", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (cap, cap)))
    assert done.stderr.startswith(b"pyngram: bomb.gz brings the text past the limit")
