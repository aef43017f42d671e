"""The one tokenizer: it serves training, typing and the bigram table."""

import re
import unicodedata
from functools import cache

# Text can't forge these, because "<" and ">" are tokens of their own.
START, END, UNKNOWN, NUMBER = "<s>", "</s>", "<unk>", "<num>"

WINDOW = 4000  # characters before the caret that a prediction reads
LONGEST_WORD = 48

SENTENCE_ENDS = frozenset(".!?।؟۔")
CLOSERS = SENTENCE_ENDS | frozenset(",;:)]}…%”»،؛")  # marks that take no space before them
ABBREVIATIONS = ("mr", "mrs", "ms", "dr", "prof", "st", "mt", "jr", "sr", "sra", "vs", "etc", "approx", "bzw", "usw")

_JOINERS = "'’\\-‐‑"
_INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\x00-\x1f\x7f-\x9f\ud800-\udfff"
_PLAIN_FORMS = str.maketrans("’‘ʼ“”„‐‑–İ", "'''\"\"\"--—i", "\u00ad")
_PLAIN_MARKS = {"...": "…", "--": "—"}


@cache
def _letters(plain: bool) -> str:
    """A pattern for a run of letters. `\\w` lacks the combining marks that accents and Indic vowels are made of."""
    if plain:
        return r"[^\W_]+"
    marks = "".join(c for c in map(chr, range(0x300, 0x2E00)) if unicodedata.category(c)[0] == "M")
    return rf"[^\W_]+(?:[{marks}\u00ad\u200c\u200d]+[^\W_]*)*"


@cache
def _token_pattern(plain: bool) -> re.Pattern[str]:
    letters = _letters(plain)
    abbreviation = rf"(?i:{'|'.join(ABBREVIATIONS)})\.|(?:[^\W\d_]\.){{2,}}"
    decimal = r"\d+(?:[.,:]\d+)+"
    word = rf"{letters}(?:[{_JOINERS}]{letters})*"
    return re.compile(rf"{abbreviation}|{decimal}|{word}|\.\.\.|--|[^\s{_INVISIBLE}]")


def _pattern_for(text: str) -> re.Pattern[str]:
    return _token_pattern(text.isascii())


def tokenize(line: str) -> list[str]:
    """The words, numbers and punctuation marks of a line, as they were typed."""
    return _pattern_for(line).findall(line)


def lines(text: str) -> list[str]:
    """The paragraphs or messages of a text, without the blank ones."""
    return [line for line in text.splitlines() if line.strip()]


def last_line(text: str) -> str:
    """As much of the line that the text ends in as a prediction reads."""
    return (text[-WINDOW:] + "|").splitlines()[-1][:-1]


def fold(token: str) -> str:
    """The key that all spellings of a token share: lower case, composed accents, straight quotes."""
    if token.isascii():
        return _PLAIN_MARKS.get(token) or token.lower()
    return unicodedata.normalize("NFC", token).translate(_PLAIN_FORMS).lower()


def is_number(token: str) -> bool:
    return token[:1].isalnum() and not any(map(str.isalpha, token))


def is_word(token: str) -> bool:
    return token[:1].isalnum() and any(map(str.isalpha, token))


def word_around(text: str, caret: int) -> tuple[int, int]:
    """The span of the word that the caret touches; an empty span at the caret if there is none."""
    start = max(caret - WINDOW, 0)
    near = text[start : caret + WINDOW]
    here = caret - start
    spaced = near[:here] + "|"
    chunk_start = here + 1 - len(spaced.rsplit(None, 1)[-1])
    for match in _pattern_for(near).finditer(near, chunk_start):
        if match.start() > here:
            break
        if not is_word(match[0]):
            continue
        if match.end() > here or (match.end() == here and not match[0].endswith(".")):
            return start + match.start(), start + match.end()
        if match.end() + 1 == here and near[here - 1] in "'’-‐‑" and not match[0].endswith("."):
            return start + match.start(), caret  # "shouldn’" and "well-" are words under way
    return caret, caret


def begun_word(text: str) -> str:
    """The unfinished word that the text ends in, or the empty string."""
    return text[word_around(text, len(text))[0] :]


def starts_sentence(text: str) -> bool:
    """Whether a word that follows this text opens a sentence."""
    line = last_line(text)[-2 * LONGEST_WORD :]
    for token in reversed(tokenize(line)):
        if token[0].isalnum() or token in ",;:…" or token == "...":
            return False
        if token in SENTENCE_ENDS:
            return True
    return True
