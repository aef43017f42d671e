"""Checks that a model from an unknown file is whole, so that no later query can fail on it."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise, repeat, starmap
from operator import add, le, lt, mul
from typing import Any

from .model import Model, stored_distances
from .modelfile import damaged
from .table import Level, Table
from .tokens import LONGEST_WORD, is_word
from .vocabulary import END_ID, MARKERS, UNKNOWN_ID, Vocabulary

_TOKEN = re.compile(rf"[^\s\x00-\x1f\x7f-\x9f]{{0,{2 * LONGEST_WORD}}}")


def check_model(model: Model) -> None:
    size = len(model.vocabulary)
    _check_vocabulary(model.vocabulary)
    _check_texts(model)
    _check_table(model.table, size)
    _check_continuations(model.table)
    for distance in stored_distances(model.table.order):
        _check_table(model.pair_table(distance), size)
    if model.network:
        model.network.check(model.vocabulary)


def _require(holds: object, what: str) -> None:
    if not holds:
        raise damaged(f"its {what} do not fit together")


def _rising(values: Iterable[Any]) -> bool:
    return all(starmap(lt, pairwise(values)))


def _check_vocabulary(vocabulary: Vocabulary) -> None:
    keys, first = vocabulary.keys, vocabulary.words.start
    _require(tuple(keys[: len(MARKERS)]) == MARKERS and len(MARKERS) <= first < len(keys), "markers and words")
    _require(len(vocabulary.spellings) == len(set(keys)) == len(keys) and all(keys), "words and spellings")
    _require(_rising(keys[first:]) and all(map(is_word, keys[first:])), "words")
    _require(not any(map(is_word, keys[:first])), "marks")
    # What is offered goes into the user's text, and to their terminal.
    _require(all(map(_TOKEN.fullmatch, [*keys, *vocabulary.spellings])), "words and spellings")


def _check_texts(model: Model) -> None:
    info = model.info
    texts = [info["name"], info["licence"], *(word for words in model.word_filter.lists() for word in words)]
    for source in info["sources"]:
        texts += [value for field, value in source.items() if field != "words"]
        _require(isinstance(source.get("words", 0), int), "sources")
    _require(isinstance(info["sources"], list) and all(isinstance(text, str) for text in texts), "descriptions")
    "".join(texts).encode()  # half a surrogate pair could be neither printed nor saved


def _check_table(table: Table, size: int) -> None:
    _require(len(table.levels[0].counts) == size, "counts and words")
    for above, level in zip(table.levels, table.levels[1:], strict=False):
        _require(len(above.branches) == len(above.counts), "n-grams")
        _require(sum(above.branches) == len(level.words) == len(level.counts), "n-grams")
        _require(list(above.offsets) == list(above.with_branches(above.branches).offsets), "offsets")
        _require(min(level.words, default=END_ID) >= END_ID and max(level.words, default=0) < size, "ids")
        _require(_rising(map(add, map(mul, above.parents_of_children(), repeat(size)), level.words)), "ids")
        _check_totals(above, above.counts, level.counts)


def _check_continuations(table: Table) -> None:
    levels = table.levels
    _require(any(levels[0].counts[UNKNOWN_ID + 1 :]), "counts")
    for order, (level, spectrum) in enumerate(zip(levels, table.spectra, strict=True), 1):
        _require(all(len(ns) == 4 and all(type(n) is int and 0 <= n < 2**32 for n in ns) for ns in spectrum), "counts")
        if order < table.order:
            _require(len(level.continuations) == len(level.counts), "continuation counts")
            _require(order > 1 or any(level.continuations[END_ID:]), "continuation counts")
        if order < table.order - 1:
            _check_totals(level, level.continuation_totals, levels[order].continuations)


def _check_totals(above: Level, totals: Sequence[int], counts: Sequence[int]) -> None:
    _require(len(totals) == len(above.counts) and all(counts), "counts")
    _require(all(map(le, above.totals_over_children(counts), totals)), "counts")
