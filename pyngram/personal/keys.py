"""How the store names words and phrases. A phrase is its context, a bar and its last word: `thank you|very`."""

from collections.abc import Sequence
from zlib import crc32

from ..tokens import LONGEST_WORD, SENTENCE_ENDS, fold, is_word, tokenize

MARKS = STOP, PAUSE = ".", ","  # in a context: the start of a sentence, and a mark inside one
GAP = ""  # stands for a token that was not learned, and that no phrase reaches across
LONGEST_CONTEXT = 2

_PAUSES = frozenset(",;:—…،؛")


def is_word_key(key: str) -> bool:
    return len(key) <= LONGEST_WORD and is_word(key) and tokenize(key) == [key] and fold(key) == key


def fingerprint(key: str) -> int:
    """Recognises a word again without keeping it."""
    return crc32(key.encode(errors="replace"))


def mark_key(mark: str) -> str | None:
    """What a mark means for the next word. Quotes, brackets and the like mean nothing."""
    return STOP if mark in SENTENCE_ENDS else PAUSE if fold(mark) in _PAUSES else None


def contexts(history: Sequence[str]) -> list[str]:
    """How the phrases that can follow these keys begin, the shortest first."""
    found = []
    for length in range(1, min(LONGEST_CONTEXT, len(history)) + 1):
        if history[-length] == GAP:
            break
        found.append(" ".join(history[-length:]) + "|")
        if history[-length] == STOP:
            break
    return found


def parts_of(phrase: str) -> list[str]:
    return phrase.replace("|", " ").split(" ")
