"""Letter case: folding it away to count words, and putting it back to offer them."""

from typing import NamedTuple

from . import tokens

_TURKIC_LOWER = str.maketrans("I", "ı")
_TURKIC_UPPER = str.maketrans("i", "İ")


class Casing(NamedTuple):
    """A language's case rules. Turkish and its kin pair I with ı, and İ with i."""

    turkic: bool = False

    def fold(self, token: str) -> str:
        return tokens.fold(token.translate(_TURKIC_LOWER) if self.turkic else token)

    def upper(self, word: str) -> str:
        return (word.translate(_TURKIC_UPPER) if self.turkic else word).upper()

    def capitalize(self, word: str) -> str:
        return self.upper(word[:1]) + word[1:]


def is_shouted(word: str) -> bool:
    """Whether a word is in capitals by choice: "I" and "A" don't tell."""
    return word.isupper() and sum(map(str.isalpha, word)) > 1


def shape_of(token: str) -> int:
    """A token's letter case, as the network reads it: 0 for lower, 1 for Capitalized, 2 for UPPER."""
    return 2 if is_shouted(token) else int(token[:1].isupper())


class Style:
    """How the user would write the next word, judging by the text before it and the letters begun."""

    def __init__(self, casing: Casing, before: str, begun: str = "") -> None:
        self._casing = casing
        self._begun = begun
        near = before[-4 * tokens.LONGEST_WORD :]
        recent = [token for token in tokens.tokenize(tokens.last_line(near)) if tokens.is_word(token)][-2:]
        last_shouted = bool(recent) and is_shouted(recent[-1])
        if begun:
            self._shouting = is_shouted(begun) or (begun.isupper() and last_shouted and recent[0].isupper())
        else:  # one word in capitals may be an acronym
            self._shouting = last_shouted and len(recent) == 2 and recent[0].isupper()
        # Someone who begins a sentence in lower case means it, unless they have been using capitals.
        wants_capitals = not begun or near != near.lower()
        self._capital = begun[:1].isupper() or (wants_capitals and tokens.starts_sentence(before))
        typed = before[-tokens.WINDOW :] + begun
        self._curly = typed.rfind("’") > typed.rfind("'")

    def apply(self, spelling: str) -> str:
        """A word in its usual spelling, as the user would write it here."""
        word = self.in_prose(spelling)
        acronym = is_shouted(self._begun) and word.startswith(self._begun)
        return self._casing.upper(word) if self._shouting and not acronym else word

    def in_prose(self, spelling: str) -> str:
        """The same, but never all in capitals."""
        word = spelling.replace("'", "’") if self._curly else spelling
        # A word with capitals of its own, such as "iPhone", keeps them as they are.
        return self._casing.capitalize(word) if self._capital and word.islower() else word
