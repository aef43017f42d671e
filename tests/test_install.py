"""The package installs as a user would install it, and predicts away from the checkout."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pyngram
from scripts.harness import ROOT


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def check_installs_from(source, folder):
    venv.create(folder / "venv")
    programs = folder / "venv" / Path(sys.executable).parent.name
    run(sys.executable, "-m", "pip", "--python", folder / "venv", "install", "--quiet", source, cwd=folder)
    best = pyngram.load().suggest("Thank you very ", 1)[0].word
    assert best in run(programs / "pyngram", "suggest", "Thank you very ", cwd=folder).split()


def test_from_a_wheel(tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT, cwd=tmp_path)
    check_installs_from(next(tmp_path.glob("pyngram-*.whl")), tmp_path)


def test_from_a_git_url(tmp_path):
    # A repository of its own, so that this tests the files as they are now, with or without a checkout's history.
    repository = tmp_path / "repository"
    shutil.copytree(ROOT / "pyngram", repository / "pyngram")
    for file in ROOT.iterdir():
        if file.is_file() and file.name != ".git":
            shutil.copy(file, repository)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for step in [["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message", "All"]]:
        run(*git, *step, cwd=repository)
    check_installs_from(f"git+{repository.as_uri()}", tmp_path)
