"""Running the network over a line. `pyngram.corpus.lstm` is the same network in torch."""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from math import sqrt, tanh
from operator import add
from typing import NamedTuple

from .lexicon import group_of
from .weights import Weights

Token = tuple[str, int]  # a key, and its letter case

# A paste has the network read this many tokens at most; a line longer than that, at least this many.
MOST_TOKENS, FEWEST_TOKENS = 18, 11
_STATES_KEPT = 96


class State(NamedTuple):
    token: list[float]
    output: list[float]
    cell: list[float]


def stretch_to_read(line: Sequence[Token]) -> tuple[Token, ...]:
    """The end of a line that the network reads. It depends on the text alone, so the result does too.

    A window of fixed length would have to be read anew for every word. This one starts at the token that sorts
    first among those in reach, so it keeps its start for several words, and each of them costs one step.
    """
    if len(line) <= MOST_TOKENS:
        return tuple(line)
    starts = range(len(line) - FEWEST_TOKENS, len(line) - MOST_TOKENS - 1, -1)
    return tuple(line[min(starts, key=line.__getitem__) :])


class Reader:
    """Keeps the states of the stretches read lately, and goes on from the longest that fits."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._states: OrderedDict[tuple[Token, ...], State] = OrderedDict()

    def steps(self, stretch: tuple[Token, ...]) -> Iterator[State]:
        """Reads a stretch, yielding after each token that took work, and last of all the final state."""
        known = next((n for n in range(len(stretch), 0, -1) if stretch[:n] in self._states), 0)
        if known:
            self._states.move_to_end(stretch[:known])
            state = self._states[stretch[:known]]
        else:
            blank = [0.0] * (self._weights.matrix("gates").height // 4)
            state = State([], blank, blank)
        for length in range(known + 1, len(stretch) + 1):
            state = self._states[stretch[:length]] = self._step(state, stretch[length - 1])
            if len(self._states) > _STATES_KEPT:
                self._states.popitem(last=False)
            yield state
        yield state

    def expectation(self, stretch: tuple[Token, ...]) -> list[float]:
        """A vector that is most like the rows of the tokens that are likely to come next."""
        *_, state = self.steps(stretch)
        narrow = self._weights.matrix("narrow")
        widened = self._weights.matrix("widen").apply(state.token + state.output)
        hidden = [number if number > 0 else 0.0 for number in widened[: narrow.width]]
        vector = list(map(add, widened[narrow.width :], narrow.apply(hidden)))
        size = sqrt(sum(number * number for number in vector) / len(vector) + 1e-6)
        return [number / size for number in vector]

    def _step(self, state: State, token: Token) -> State:
        embedded = self._embed(*token)
        gates = self._weights.matrix("gates").apply(embedded + state.output)
        size = len(state.cell)
        admit, keep, news, show = (gates[start : start + size] for start in range(0, 4 * size, size))
        # The sigmoid of x is (1 + tanh(x / 2)) / 2, which can't overflow.
        cell = [
            ((1 + tanh(k / 2)) * old + (1 + tanh(a / 2)) * tanh(new)) / 2
            for a, k, new, old in zip(admit, keep, news, state.cell, strict=True)
        ]
        return State(embedded, [(1 + tanh(s / 2)) * tanh(c) / 2 for s, c in zip(show, cell, strict=True)], cell)

    def _embed(self, key: str, shape: int) -> list[float]:
        lexicon, matrix, group = self._weights.lexicon, self._weights.matrix, group_of(key)
        row = lexicon.row(key)
        if row in lexicon.first_choice:
            word = matrix("common").row(row)
        else:
            word = matrix(f"group{group}").row(row - lexicon.group_rows[group].start)
        return list(map(tanh, map(add, word, matrix("shapes").row(shape))))
