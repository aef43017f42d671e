"""What accepting a word does to a text. Offsets count code points."""

import unicodedata
from typing import NamedTuple

from pyngram.errors import PyngramError
from pyngram.tokens import CLOSERS, last_line, word_around

_QUOTES = "\"'‘’‚“”„«»‹›"
_LEADERS = "([{<¿¡/@#—"  # marks that take no space after them


class Edit(NamedTuple):
    """Put `replacement` in the place of `text[start:end]`, and the caret after it."""

    start: int
    end: int
    replacement: str


def accept(text: str, caret: int, word: str) -> tuple[str, int]:
    """The text with `word` accepted at the caret, and where the caret then stands."""
    start, end, replacement = edit_for(text, caret, word)
    return text[:start] + replacement + text[end:], start + len(replacement)


def edit_for(text: str, caret: int, word: str) -> Edit:
    """Replace the whole of a begun word, or insert a new one, with the spaces that belong around it."""
    if not 0 <= caret <= len(text):
        raise PyngramError(f"The caret must lie between 0 and {len(text)}, not at {caret}.")
    start, end = word_around(text, caret)
    if start == caret:  # no word is begun, so one after the caret stays
        end = caret
    if _wants_space(text[max(start - 2, 0) : start]):
        word = " " + word
    following = text[end : end + 1]
    if _is_space(following):
        return Edit(start, end + 1, word + following)
    if following and following in closing_marks(text[:start]):
        return Edit(start, end, word)
    return Edit(start, end, word + " ")


def closing_marks(before: str) -> frozenset[str]:
    """The marks that cling to a word after this text. Typed after an automatic space, they go in front of it."""
    line = last_line(before)
    if line.count('"') % 2:
        return CLOSERS | {'"'}
    return CLOSERS


def _is_space(character: str) -> bool:
    return character != "" and unicodedata.category(character) == "Zs"


def _wants_space(before: str) -> bool:
    """Whether a word needs a space between it and these characters."""
    last = before[-1:]
    if not last or last.isspace() or last in _LEADERS:
        return False
    if last in _QUOTES:  # it opens a quotation exactly where a word could have started
        return _wants_space(before[:-1])
    return True
