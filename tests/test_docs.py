"""The docs' examples are what the package gives, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from pyngram.methods import METHODS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PAGE = (ROOT / "docs/methods.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def example():
    session = doctest.DocTestParser().get_doctest(PAGE, {}, "methods.md", None, 0)
    doctest.DocTestRunner().run(session, clear_globs=False)
    return session.globs


@pytest.mark.parametrize("page", ["README.md", "docs/api.md", "docs/methods.md", "docs/page.md"])
def test_sessions_run_as_shown(page):
    results = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("method", METHODS)
def test_the_worked_example_has_each_methods_figures_and_last_step(example, method):
    owls = example["owls"]
    *figures, arithmetic = re.search(rf"^\| `{method}` \| (.*) \|$", PAGE, re.MULTILINE)[1].split(" | ")
    expected = [owls.probability(word, "owls hunt", method) for word in ("mice", "voles", "birds", "chase")]
    assert list(map(float, figures)) == [round(probability, 4) for probability in expected]
    assert arithmetic == owls.explain("mice", "owls hunt", method).sections[-1].steps[-1].arithmetic
