"""A model's network as a source."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import merge
from itertools import repeat
from math import exp, inf
from operator import mul, sub
from string import ascii_lowercase

from ..casing import shape_of
from ..model import Model
from ..network.lexicon import GROUPS, group_of
from ..network.reader import MOST_TOKENS, Reader, Token, stretch_to_read
from ..network.weights import Weights
from ..ranking import Ranking
from ..tokens import START, UNKNOWN, is_word
from ..vocabulary import UNKNOWN_ID, prefix_range

Ranked = Iterator[tuple[str, float]]


class NetworkSource:
    def __init__(self, model: Model, weights: Weights) -> None:
        self._model, self._weights = model, weights
        self._reader = Reader(weights)
        self._cold_groups = list(range(GROUPS))
        self._forecast = lru_cache(maxsize=16)(self._read)

    def forecast(self, line: Sequence[str]) -> "NetworkForecast":
        return self._forecast(self._stretch(line))

    def prepare(self, line: Sequence[str]) -> Iterator[None]:
        """Makes a forecast ahead of need, a step at a time."""
        for _ in self._reader.steps(self._stretch(line)):
            yield
        self.forecast(line)

    def warm_up(self) -> Iterator[None]:
        """Unpacks each letter's words ahead of need, one letter at a time."""
        while self._cold_groups:
            self._weights.matrix(f"group{self._cold_groups.pop()}").unpack()
            yield

    def _stretch(self, line: Sequence[str]) -> tuple[Token, ...]:
        key = self._model.vocabulary.key
        return stretch_to_read([(START, 0), *((key(token), shape_of(token)) for token in line[-MOST_TOKENS:])])

    def _read(self, stretch: tuple[Token, ...]) -> "NetworkForecast":
        return NetworkForecast(self._model, self._weights, self._reader.expectation(stretch))


class NetworkForecast:
    """Words with no row of their own share their group's first row, by their counts."""

    def __init__(self, model: Model, weights: Weights, expectation: list[float]) -> None:
        self._model, self._weights, self._lexicon = model, weights, weights.lexicon
        self._expectation = expectation
        logits = weights.matrix("common").apply(expectation)
        logits[self._lexicon.rows[START]] = -inf
        for group, (words, rare) in enumerate(zip(self._lexicon.groups, weights.rare_totals, strict=True)):
            if not words and not rare:
                logits[group - GROUPS] = -inf
        self._first_choice = _softmax(logits, 1.0)
        self._groups: dict[int, list[float]] = {}

    def probability(self, key: str) -> float:
        row, group = self._lexicon.rows.get(key), group_of(key)
        if row is None:
            id_ = self._model.vocabulary.id(key)
            return 0.0 if id_ == UNKNOWN_ID and key != UNKNOWN else self._rare_probability(group, id_)
        if row < len(self._lexicon.common):
            return self._first_choice[row]
        return self._group(group)[row - self._lexicon.group_rows[group].start]

    def ranked(self, prefix: str) -> Ranked:
        groups = [group_of(prefix)] if prefix else range(GROUPS)
        rarer = (self._ranked_in_group(group, prefix) for group in groups)
        ranked = merge(_ranked(self._lexicon.common, self._first_choice, prefix), *rarer, key=_falling)
        return (pair for pair in ranked if is_word(pair[0]))

    def _ranked_in_group(self, group: int, prefix: str) -> Ranked:
        # No word is likelier than its group, so a group is worked out only once the ranking gets down to it.
        yield "", self._first_choice[group - GROUPS]
        listed = _ranked(self._lexicon.groups[group], self._group(group)[1:], prefix)
        yield from merge(listed, self._ranked_rare(group, prefix), key=_falling)

    def _ranked_rare(self, group: int, prefix: str) -> Ranked:
        yield "", self._group(group)[0]
        vocabulary, unigrams = self._model.vocabulary, self._model.table.unigrams
        if prefix or group:
            spans = [vocabulary.starting_with(prefix or ascii_lowercase[group - 1])]
        else:
            words, a, z = vocabulary.words, vocabulary.starting_with("a"), vocabulary.starting_with("z")
            spans = [range(words.start, a.start), range(z.stop, words.stop)]
        for at in merge(*map(unigrams.ranked, spans), key=lambda at: -unigrams.counts[at]):
            key = vocabulary.keys[unigrams.words[at]]
            if key not in self._lexicon.rows:
                yield key, self._rare_probability(group, unigrams.words[at])

    def _rare_probability(self, group: int, id_: int) -> float:
        total = self._weights.rare_totals[group]
        return self._group(group)[0] * self._model.table.count((id_,)) / total if total else 0.0

    def _group(self, group: int) -> list[float]:
        if group not in self._groups:
            logits = self._weights.matrix(f"group{group}").apply(self._expectation)
            if len(logits) > 1 and not self._weights.rare_totals[group]:
                logits[0] = -inf
            self._groups[group] = _softmax(logits, self._first_choice[group - GROUPS])
        return self._groups[group]


def _softmax(logits: list[float], mass: float) -> list[float]:
    powers = list(map(exp, map(sub, logits, repeat(max(logits)))))
    return list(map(mul, powers, repeat(mass / sum(powers))))


def _ranked(keys: list[str], probabilities: list[float], prefix: str) -> Ranked:
    ranking = Ranking(probabilities, prefix_range(keys, prefix, range(len(keys))))
    return ((keys[at], probabilities[at]) for at in ranking)


def _falling(pair: tuple[str, float]) -> float:
    return -pair[1]
