"""Simple Good-Turing (Gale and Sampson 1995), over the followers of the longest context that still has any.

`N(c)` is how many followers were seen `c` times. A count becomes `c* = (c + 1) × N(c + 1) / N(c)`, and the
words that were never seen share `N(1) / N`.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import merge
from math import log, sqrt
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..model import Model
from ..table import Context, Followers
from .distribution import Distribution, Term
from .spans import span_of
from .worksheet import Figure, Worksheet, written

FIXED_DISCOUNT = 0.5
_CONFIDENCE = 1.96  # standard deviations by which Turing's estimate must differ from the line's to be kept


class Line(NamedTuple):
    """`ln Z(c) = intercept + slope × ln c`."""

    intercept: float
    slope: float


class Estimate:
    """One context's frequencies of frequencies, and the counts that they lead to."""

    def __init__(self, followers: Followers) -> None:
        self.frequencies = dict(sorted(pair for pair in Counter(followers.counts).items() if pair[0]))
        self.averaged = _averaged(self.frequencies)
        self.line = _fitted(self.averaged) if len(self.frequencies) > 1 else None
        self.obstacle = self._obstacle()
        self.turing_up_to = 0  # the line takes over after this count
        if self.line and not self.obstacle:
            self.adjusted = self._adjusted(self.line.slope)
            self.freed: float = self.frequencies[1]
        else:
            self.adjusted = {seen: seen - FIXED_DISCOUNT for seen in self.frequencies}
            self.freed = FIXED_DISCOUNT * sum(self.frequencies.values())
        self.adjusted_total = sum(self.adjusted[seen] * words for seen, words in self.frequencies.items())

    def _obstacle(self) -> str:
        """Why a fixed discount must stand in, if it must."""
        if not self.line:
            return "all counts are the same, which leaves no line to fit"
        if 1 not in self.frequencies:
            return "no follower in the table was seen just once"
        return "" if self.line.slope < -1 else "the line's slope is not below −1"

    def _adjusted(self, slope: float) -> dict[int, float]:
        adjusted, highest = {}, 0.0
        for seen, words in self.frequencies.items():
            estimate = (seen + 1) * ((seen + 1) / seen) ** slope
            if self.turing_up_to == seen - 1 and (above := self.frequencies.get(seen + 1)):
                turing = (seen + 1) * above / words
                if abs(turing - estimate) > _CONFIDENCE * (seen + 1) / words * sqrt(above * (1 + above / words)):
                    estimate, self.turing_up_to = turing, seen
            adjusted[seen] = highest = max(highest, estimate)  # a higher count is never worth less
        return adjusted


def _averaged(frequencies: dict[int, int]) -> dict[int, float]:
    """`Z(c)`: each `N(c)` spread over the gap around it, since high counts are far apart."""
    counts = list(frequencies)
    below = [0, *counts[:-1]]
    above = [*counts[1:], 2 * counts[-1] - below[-1]]
    return {seen: 2 * frequencies[seen] / (high - low) for low, seen, high in zip(below, counts, above, strict=True)}


def _fitted(averaged: dict[int, float]) -> Line:
    """By least squares. The `statistics` module has this too, but takes the page too long to import."""
    xs, ys = list(map(log, averaged)), list(map(log, averaged.values()))
    mean_x, mean_y = sum(xs) / len(xs), sum(ys) / len(ys)
    slope = sum((x - mean_x) * y for x, y in zip(xs, ys, strict=True)) / sum((x - mean_x) ** 2 for x in xs)
    slope = round(slope, 12)  # so that a slope of exactly −1 is that on every machine
    return Line(mean_y - slope * mean_x, slope)


_estimates: WeakKeyDictionary[Followers, Estimate] = WeakKeyDictionary()


def estimate_for(followers: Followers) -> Estimate:
    if followers not in _estimates:
        _estimates[followers] = Estimate(followers)
    return _estimates[followers]


class GoodTuring(Distribution):
    """The floor is for unlisted words alone. They tie, and the terms, with no weight, put them in a useful order."""

    def __init__(self, model: Model, context: Context, order: int) -> None:
        chain = [followers for followers in model.table.matches(context, order) if followers.words]
        self.followers, self._estimate = chain[0], estimate_for(chain[0])
        self._unlisted = len(model.vocabulary.predictable) - sum(self._estimate.frequencies.values())
        reserved = (self._estimate.freed + self.followers.dropped) / self.followers.total if self._unlisted else 0.0
        self._scale = (1 - reserved) / self._estimate.adjusted_total
        terms = [Term(followers, 0, 1) for followers in chain]
        super().__init__(model.table, terms, floor=reserved / max(self._unlisted, 1))

    def probability(self, word: int) -> float:
        seen = self.followers.count(word)
        return self._scale * self._estimate.adjusted[seen] if seen else self.floor

    def ranked(self, ids: range) -> Iterator[tuple[int, float]]:
        words, counts = self.followers.words, self.followers.counts
        listed = ((words[at], self.probability(words[at])) for at in self.followers.ranked(ids) if counts[at])
        if not self._unlisted:
            return listed
        return merge(listed, self._ranked_unlisted(ids), key=lambda pair: -pair[1])

    def _ranked_unlisted(self, ids: range) -> Iterator[tuple[int, float]]:
        shorter = [term.followers for term in self.terms[1:]]
        in_order = (followers.words[at] for followers in shorter for at in followers.ranked(ids))
        met = set()
        for word in in_order if shorter else ids:
            if word not in met and not self.followers.count(word):
                met.add(word)
                yield word, self.floor

    def mass(self, ids: range) -> float:
        counts = list(filter(None, span_of(self.followers, ids).counts))
        listed = sum(map(self._estimate.adjusted.__getitem__, counts))
        return self._scale * listed + self.floor * (len(ids) - len(counts))

    def explain(self, sheet: Worksheet) -> Figure:
        seen, total = sheet.counts(self.followers)
        name = f"P({sheet.given(self.followers.context)})"
        reserved = self._explain_reserved(sheet)
        if not seen.value:
            listed = sum(self._estimate.frequencies.values())
            unlisted = sheet.step("unlisted", "#V less the followers listed", sheet.vocabulary_size() - listed)
            return sheet.step(name, "an equal part of what is reserved", reserved / total / unlisted)
        adjusted = self._explain_adjusted(sheet, int(seen.value))
        all_adjusted = sheet.step("Σc*", "the sum over all listed followers", self._estimate.adjusted_total)
        return sheet.step(
            name, "its part of what is not reserved", (total - reserved) / total * adjusted / all_adjusted
        )

    def _explain_reserved(self, sheet: Worksheet) -> Figure:
        estimate = self._estimate
        sheet.begin("For the words that are not listed")
        if not self._unlisted:
            return sheet.step("reserved", "nothing, as every word is listed", 0)
        if estimate.obstacle:
            discount = sheet.step("d", f"a fixed discount, because {estimate.obstacle}", FIXED_DISCOUNT)
            freed = discount * sheet.step("listed", "different followers", sum(estimate.frequencies.values()))
        else:
            freed = sheet.step("N(1)", "followers that were seen once", estimate.freed)
        if self.followers.dropped:
            freed += sheet.dropped(self.followers)
        return sheet.step("reserved", "the count that is set aside for them", freed)

    def _explain_adjusted(self, sheet: Worksheet, seen: int) -> Figure:
        estimate = self._estimate
        sheet.begin("The adjusted count")
        if estimate.obstacle or not estimate.line:
            return sheet.step("c*", "the count less the fixed discount", Figure(seen) - FIXED_DISCOUNT)
        if seen <= estimate.turing_up_to:
            words, above = (
                sheet.step(f"N({count})", f"followers with a count of {written(count)}", estimate.frequencies[count])
                for count in (seen, seen + 1)
            )
            adjusted = sheet.step("c*", "Turing's estimate", (Figure(seen) + 1) * above / words)
        else:
            slope = sheet.step("b", "the slope of the line through the frequencies of frequencies", estimate.line.slope)
            adjusted = sheet.step("c*", "the line's estimate", Figure(seen + 1) * (Figure(seen + 1) / seen) ** slope)
        if adjusted.value < estimate.adjusted[seen] * (1 - 1e-12):
            return sheet.step("c*", "raised to that of a lower count", estimate.adjusted[seen])
        return adjusted
