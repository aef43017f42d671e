"""The page of the docs that credits the shipped model's sources."""

from typing import Any

from ..model import Model

_INTRODUCTION = """\
# The model's sources

`build_model.py` writes this page. The same credits are inside the model file, and `pyngram info` prints them.

The model is licensed under {licence}. It holds counts and weights that were derived from the texts below, not the
texts themselves. Its word filter was begun from the
[LDNOOBW list](https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words)
(Shutterstock, Inc. and the LDNOOBW contributors, CC BY 4.0).

| Source | Words used | Licence | Credit |
| --- | --: | --- | --- |
"""


def credits_page(model: Model) -> str:
    licence = model.info["licence"] or "the terms of its sources"
    return _INTRODUCTION.format(licence=licence) + "".join(map(_row, model.info["sources"]))


def _row(source: dict[str, Any]) -> str:
    origins = source.get("origin", "").split()
    links = " ".join(f"[{n}]({url})" for n, url in enumerate((url for url in origins if url.startswith("http")), 1))
    title = f"{source['title']} {links}".strip()
    cells = (title, f"{source['words']:,}", source.get("licence", "not stated"), source.get("attribution", ""))
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |\n"
