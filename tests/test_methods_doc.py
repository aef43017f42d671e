"""The worked example of docs/methods.md is what the package gives."""

import doctest
import re
from pathlib import Path

import pytest

from pyngram.methods import METHODS

PAGE = (Path(__file__).parents[1] / "docs/methods.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def example():
    session = doctest.DocTestParser().get_doctest(PAGE, {}, "methods.md", None, 0)
    return doctest.DocTestRunner().run(session, clear_globs=False), session.globs


def test_its_sessions_run_as_shown(example):
    results, _ = example
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize("method", METHODS)
def test_its_table_has_each_methods_figures_and_last_step(example, method):
    owls = example[1]["owls"]
    *figures, arithmetic = re.search(rf"^\| `{method}` \| (.*) \|$", PAGE, re.MULTILINE)[1].split(" | ")
    expected = [owls.probability(word, "owls hunt", method) for word in ("mice", "voles", "birds", "chase")]
    assert list(map(float, figures)) == [round(probability, 4) for probability in expected]
    assert arithmetic == owls.explain("mice", "owls hunt", method).sections[-1].steps[-1].arithmetic
