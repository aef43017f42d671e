"""The writing view's questions. `before` and `after` are the text on either side of the caret or selection."""

from typing import Any

from pyngram.editing import closing_marks, edit_for
from pyngram.page.session import Session

Offer = dict[str, str | int]


def suggest(session: Session, before: str, after: str, count: int) -> list[Offer]:
    suggestions = session.predictor.suggest(before, count)
    session.idle_work = session.predictor.prepare(before)
    return [offer(session, before, after, suggestion.word) for suggestion in suggestions]


def phrase(session: Session, before: str, after: str) -> Offer | None:
    words = session.predictor.phrase(before)
    session.idle_work = session.predictor.prepare(before)
    return offer(session, before, after, words) if words else None


def offer(_session: Session, before: str, after: str, word: str) -> Offer:
    """A word with its edit, as a browser counts: how many UTF-16 units go on each side of the caret."""
    start, end, replacement = edit_for(before + after, len(before), word)
    while start < len(before) and replacement.startswith(before[start]):  # what is typed already stays
        start, replacement = start + 1, replacement[1:]
    return {
        "word": word,
        "removeBefore": _utf16_length(before[start:]),
        "removeAfter": _utf16_length(after[: end - len(before)]),
        "insert": replacement,
        "closers": "".join(sorted(closing_marks(before))),
    }


def generate(session: Session, text: str, text_alone: bool, options: dict[str, Any]) -> str:
    return session.predictor_for(text, text_alone).generate(text, **options)


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
