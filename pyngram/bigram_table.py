"""The classroom demo: the tokens, word positions and bigram probabilities of one text."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from pyngram.tokens import fold, lines, tokenize

LINE_BREAK = "\n"
SEPARATORS = frozenset({".", ",", "!", "?", LINE_BREAK})


class Bigram(NamedTuple):
    previous: str
    next: str
    probability: float

    def __str__(self) -> str:
        return f"P({self.next} | {self.previous}) = {self.probability:.4g}"


def table_tokens(text: str) -> list[str]:
    """The text's lower-cased words and its separators, without any separators at the end."""
    tokens = []
    for line in lines(text):
        for token in map(fold, tokenize(line)):
            if token[0].isalnum() or token in SEPARATORS:
                tokens.append(token)
            elif token == "…":
                tokens.append(".")
        tokens.append(LINE_BREAK)
    while tokens and tokens[-1] in SEPARATORS:
        tokens.pop()
    return tokens


def positions(tokens: list[str]) -> dict[str, list[int]]:
    """Where each word stands among the tokens."""
    found: dict[str, list[int]] = {}
    for position, token in enumerate(tokens):
        if token not in SEPARATORS:
            found.setdefault(token, []).append(position)
    return found


def bigrams_of(tokens: list[str]) -> list[Bigram]:
    counts = Counter(tokens)
    pairs = Counter(pair for pair in pairwise(tokens) if SEPARATORS.isdisjoint(pair))
    return [Bigram(previous, following, count / counts[previous]) for (previous, following), count in pairs.items()]


def bigrams(text: str) -> list[Bigram]:
    """Each pair of neighbouring words with P(next | previous), in order of first appearance."""
    return bigrams_of(table_tokens(text))
