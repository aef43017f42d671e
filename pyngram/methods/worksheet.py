"""Arithmetic that writes itself down, so that what a reader is shown is what was computed."""

from collections.abc import Iterable
from functools import reduce
from math import floor, log10
from operator import add
from typing import NamedTuple

from ..table import Context, Followers
from ..vocabulary import Vocabulary

DIGITS = 6
_SUM, _PRODUCT, _POWER, _NUMBER = range(4)  # how tightly each holds together


def written(number: float) -> str:
    """A count in full, and any other number to six significant digits."""
    if number == int(number):
        return f"{int(number):,}".replace("-", "−")
    decimals = max(DIGITS - 1 - floor(log10(abs(number))), 1)
    text = f"{number:,.{decimals}f}".rstrip("0").rstrip(".") if decimals < 16 else f"{number:.{DIGITS}g}"
    return f"−{text[1:]}" if number < 0 else text


class Figure:
    """A number with the arithmetic that gave it."""

    def __init__(self, value: float, text: str = "", binding: int = _NUMBER) -> None:
        self.value, self.text, self._binding = value, text or written(value), binding

    def __add__(self, other: "Figure | float") -> "Figure":
        return self._joined("+", other, self.value + _figure(other).value, _SUM)

    def __sub__(self, other: "Figure | float") -> "Figure":
        return self._joined("−", other, self.value - _figure(other).value, _SUM)

    def __mul__(self, other: "Figure | float") -> "Figure":
        return self._joined("×", other, self.value * _figure(other).value, _PRODUCT)

    def __truediv__(self, other: "Figure | float") -> "Figure":
        return self._joined("/", other, self.value / _figure(other).value, _PRODUCT)

    def __rtruediv__(self, other: float) -> "Figure":
        return Figure(other) / self

    def __pow__(self, other: "Figure | float") -> "Figure":
        return self._joined("^", other, self.value ** _figure(other).value, _POWER)

    @property
    def arithmetic(self) -> str:
        return "" if self._binding == _NUMBER else self.text

    def _joined(self, sign: str, other: "Figure | float", value: float, binding: int) -> "Figure":
        return Figure(value, f"{self._within(binding)} {sign} {_figure(other)._within(binding + 1)}", binding)

    def _within(self, binding: int) -> str:
        return self.text if self._binding >= binding and self.text[0] != "−" else f"({self.text})"


def _figure(number: Figure | float) -> Figure:
    return number if isinstance(number, Figure) else Figure(number)


def total_of(figures: Iterable[Figure]) -> Figure:
    return reduce(add, list(figures) or [Figure(0)])


class Step(NamedTuple):
    name: str
    meaning: str
    arithmetic: str  # empty for a number that is looked up
    value: float

    def __str__(self) -> str:
        return " = ".join(filter(None, [self.name, self.arithmetic, written(self.value)]))


class Section(NamedTuple):
    heading: str
    steps: list[Step]


class Worksheet:
    """The steps to one word's probability."""

    def __init__(self, vocabulary: Vocabulary, word: int) -> None:
        self.vocabulary, self.word = vocabulary, word
        self.sections: list[Section] = []

    def begin(self, heading: str) -> None:
        self.sections.append(Section(heading, []))

    def step(self, name: str, meaning: str, number: Figure | float) -> Figure:
        """Writes a line. Later arithmetic shows its result alone."""
        figure = _figure(number)
        self.sections[-1].steps.append(Step(name, meaning, figure.arithmetic, figure.value))
        return Figure(figure.value)

    def phrase(self, *tokens: int) -> str:
        return " ".join(self.vocabulary.spelling(token) if token >= 0 else "*" for token in tokens)

    def given(self, context: Context) -> str:
        """The inside of `P(word | context)`."""
        return self.phrase(self.word) + (f" | {self.phrase(*context)}" if context else "")

    def begin_context(self, context: Context) -> None:
        self.begin(f"After “{self.phrase(*context)}”" if context else "With no context")

    def seen(self, followers: Followers) -> Figure:
        meaning = "times the phrase was seen" if followers.context else "times the word was seen"
        if followers.dropped and not followers.count(self.word):
            meaning = "the phrase was never seen, or was pruned"
        return self.step(f"c({self.phrase(*followers.context, self.word)})", meaning, followers.count(self.word))

    def total(self, followers: Followers) -> Figure:
        if not followers.context:
            return self.step("N", "tokens in all", followers.total)
        return self.step(f"c({self.phrase(*followers.context)})", "times the context was seen", followers.total)

    def counts(self, followers: Followers) -> tuple[Figure, Figure]:
        """Begins a context's section with the word's count and the context's."""
        self.begin_context(followers.context)
        return self.seen(followers), self.total(followers)

    def dropped(self, followers: Followers) -> Figure:
        name = f"dropped({self.phrase(*followers.context)})"
        return self.step(name, "the counts of the followers that pruning removed", followers.dropped)

    def vocabulary_size(self) -> Figure:
        meaning = "words and marks, with the end marker and the unknown word"
        return self.step("#V", meaning, len(self.vocabulary.predictable))
