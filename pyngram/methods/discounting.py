"""The recursion that absolute discounting and Kneser-Ney share.

`P(w | h) = (c(h w) − d) / c(h) + λ(h) × P(w | h')`, where `λ(h)` is the share that the discounts took off,
with what pruning dropped.
"""

from collections.abc import Iterable
from operator import mul
from typing import TYPE_CHECKING

from ..table import Followers, Table
from .distribution import Discounts, Distribution, Term

if TYPE_CHECKING:
    from .worksheet import Figure, Worksheet

Stage = tuple[Followers, Discounts]


def backoff_weight(followers: Followers, discounts: Discounts) -> float:
    """λ(h)."""
    return (sum(map(mul, discounts, followers.spectrum)) + followers.dropped) / followers.total


class Discounted(Distribution):
    """What is left after the last stage is spread evenly over the vocabulary."""

    def __init__(self, table: Table, stages: Iterable[Stage], vocabulary_size: int) -> None:
        terms, weight = [], 1.0
        for followers, discounts in stages:
            terms.append(Term(followers, weight, followers.total, discounts))
            weight *= backoff_weight(followers, discounts)
        super().__init__(table, terms, floor=weight / vocabulary_size)

    def _explain_stage(
        self, sheet: "Worksheet", term: Term, seen: "Figure", total: "Figure", shorter: "Figure"
    ) -> "Figure":
        followers, discounts = term.followers, term.discounts
        if len(set(discounts)) == 1:
            kinds = [("d", discounts[0], "", sum(followers.spectrum))]
        else:
            names, times = ("d1", "d2", "d3"), (" of 1", " of 2", " of 3 or more")
            kinds = list(zip(names, discounts, times, followers.spectrum, strict=True))
        amounts = [
            sheet.step(name, f"taken off each count{times} ({how_many:,} here)", discount) * how_many
            for name, discount, times, how_many in kinds
            if how_many
        ]
        if followers.dropped:
            amounts.append(sheet.dropped(followers))
        name = f"λ({sheet.phrase(*followers.context)})" if followers.context else "λ"
        weight = sheet.step(name, "the share taken off, which is passed on", sum(amounts[1:], amounts[0]) / total)
        kept = seen - discounts[min(int(seen.value), 3) - 1] if seen.value else seen
        meaning = "its discounted count, and its part of what is passed on"
        return sheet.step(f"P({sheet.given(followers.context)})", meaning, kept / total + weight * shorter)
