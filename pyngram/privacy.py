"""Telling words from what a user would not want to see offered: numbers, addresses and passwords."""

import re

from .tokens import LONGEST_WORD

_ENCLOSING = "\"'“”‘’„«»()[]{}¿¡.,;:!?…*_"
_SIGNS_OF_A_SECRET = (
    r"[\d@\\/_=+#$%^&*|~<>`£€§]",  # a digit or a symbol
    r"\w[.:!?()\[\]{}]\w\w|\w\w[.:!?]\w",  # a mark between letters, as in an address
    r"[a-z][A-Z].*[a-z][A-Z]|[A-Z]{2}[a-z]{2}",  # capitals where names have none
    r"^[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ]{6,}$|(?i:qwert|asdf|zxcv)",  # letters that nobody could say
    r"^[a-z]{24}|(?:-\w{3,}){3}",  # words strung together
)
_SECRET = re.compile("|".join(_SIGNS_OF_A_SECRET))

_NAMES_OF_A_PASSWORD = "pass(?:word|phrase|code|wort)|pwd|kennwort|contraseña|mot de passe|senha|wachtwoord"
_ANNOUNCED = re.compile(rf"(?i)\b((?:{_NAMES_OF_A_PASSWORD})s?\b[\s:?=]*)((?:[^.!?\n]|[.!?](?=\S)){{1,200}})")
_VISIBLE = re.compile(r"\S")


def is_private(chunk: str) -> bool:
    """Whether a run of characters between spaces is like a number, an address or a password."""
    return len(chunk) > LONGEST_WORD or _SECRET.search(chunk.strip(_ENCLOSING)) is not None


def mask_passwords(text: str) -> str:
    """The text with `#` for each character of what follows a word like "password", to the sentence's end."""
    return _ANNOUNCED.sub(lambda found: found[1] + _VISIBLE.sub("#", found[2]), text)
