"""The My words view, and the changes that the page logs so that every tab and every later visit can repeat them."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyngram.errors import PyngramError
from pyngram.page.session import Session
from pyngram.personal import MyWords
from pyngram.personal.store import MOST_PHRASES, MOST_WORDS, Lesson


def _absorb(words: MyWords, lesson: list[Any]) -> None:
    learned, phrases, spellings, doubts = lesson
    words.absorb(Lesson(dict(learned), dict(phrases), spellings, doubts))


def _allow_all(words: MyWords, allowed: bool) -> None:
    words.allow_all = allowed


# Stored logs name these, so the names and their values must keep their meaning.
_ACTIONS: dict[str, Callable[[MyWords, Any], None]] = {
    "absorb": _absorb,
    "add": MyWords.add,
    "forget": MyWords.forget,
    "block": MyWords.block,
    "unblock": MyWords.unblock,
    "allow": MyWords.allow,
    "disallow": MyWords.disallow,
    "allow_all": _allow_all,
    "import": lambda words, data: words.load_bytes(bytes(data)),
}


def learn(session: Session, before: str, text: str, counted: str) -> list[Any] | None:
    """Learn a passage, and give the lesson for the log, which so never holds the text itself."""
    lesson = session.predictor.my_words.study(text, before, counted)
    if not lesson.words and not lesson.doubts:
        return None
    session.predictor.my_words.absorb(lesson)
    return [list(lesson.words.items()), list(lesson.phrases.items()), lesson.spellings, lesson.doubts]


def change(session: Session, action: str, value: object) -> None:
    _ACTIONS[action](session.predictor.my_words, value)


def replay(session: Session, changes: list[dict[str, Any]]) -> None:
    for logged in changes:
        with suppress(PyngramError):  # two tabs may each have taken the last room in a list
            change(session, logged["action"], logged["value"])


def restore(session: Session, snapshot: bytes) -> None:
    words = session.predictor.my_words
    words.erase()
    words.load_bytes(snapshot, trusted=True)


def export(session: Session) -> bytes:
    return session.predictor.my_words.to_bytes()


def is_in_model(session: Session, word: str) -> bool:
    wordlist = session.predictor.wordlist
    return wordlist.spelling(wordlist.key(word)) is not None


def overview(session: Session, search: str, count: int) -> dict[str, Any]:
    """The first words that match a search, and the user's choices."""
    words, wordlist = session.predictor.my_words, session.predictor.wordlist
    found = words.words(search)
    rows = []
    for entry in found[:count]:
        key = wordlist.key(entry.word)
        filtered = wordlist.blocks(key) and not words.allows(key)
        rows.append(entry._asdict() | {"blocked": words.hides(key), "filtered": filtered})
    return {
        "rows": rows,
        "found": len(found),
        "blocked": words.blocked,
        "allowed": words.allowed,
        "allowAll": words.allow_all,
        "mostWords": MOST_WORDS,
        "mostPhrases": MOST_PHRASES,
    }
