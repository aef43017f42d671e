from array import array
from collections import Counter
from math import log
from unittest.mock import patch

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from pyngram import counting
from pyngram.corpus import counting as numpy_counting
from pyngram.counting import count_ngrams, count_pairs
from pyngram.pruning import prune
from pyngram.vocabulary import END_ID, START_ID

SIZE = 9  # the last id is never used
quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)
texts = st.lists(st.lists(st.integers(2, SIZE - 2), min_size=1, max_size=9), min_size=1, max_size=12).map(
    lambda lines: [(START_ID, *line, END_ID) for line in lines]
)
orders = st.integers(1, 6)
rules = st.fixed_dictionaries(
    {"min_count": st.integers(1, 3), "above_mean": st.booleans(), "budget": st.none() | st.integers(0, 40)}
)


def flat(lines):
    return array("I", [token for line in lines for token in line])


def plain_count(lines, n):
    return Counter(line[at : at + n] for line in lines for at in range(len(line) - n + 1))


def column(table, n, name="counts"):
    values = getattr(table.levels[n - 1], name)
    return {ngram: value for ngram, value in zip(table.ngrams(n), values, strict=True) if value}


def longer_ngrams(table):
    return {ngram: seen for n in range(2, table.order + 1) for ngram, seen in column(table, n).items()}


def arrays(table):
    return [[list(values) for values in level] for level in table.levels], list(table.spectra)


@quick
@given(texts, orders, st.sampled_from([1, 7, 8192]))
def test_counts_equal_a_plain_count(lines, order, batch):
    with patch.object(counting, "_BATCH", batch):
        table = count_ngrams(flat(lines), SIZE, order)
    for n in range(1, order + 1):
        assert column(table, n) == plain_count(lines, n)
    for n in range(1, order):
        preceded = Counter(ngram[1:] for ngram in plain_count(lines, n + 1))
        expected = {ngram: preceded[ngram] or seen for ngram, seen in plain_count(lines, n).items()}
        assert column(table, n, "continuations") == expected


@quick
@given(texts, st.integers(1, 3))
def test_pairs_equal_a_plain_count(lines, distance):
    expected = Counter(pair for line in lines for pair in zip(line, line[distance:], strict=False))
    assert column(count_pairs(flat(lines), SIZE, distance), 2) == expected


@quick
@given(texts, orders, st.integers(1, 3))
def test_pure_python_and_numpy_count_alike(lines, order, distance):
    ids, numbers = flat(lines), np.array(flat(lines), dtype=np.int32)
    assert arrays(count_ngrams(ids, SIZE, order)) == arrays(numpy_counting.count_ngrams(numbers, SIZE, order))
    assert arrays(count_pairs(ids, SIZE, distance)) == arrays(numpy_counting.count_pairs(numbers, SIZE, distance))


@quick
@given(texts, orders, rules)
def test_pruning_keeps_prefixes_suffixes_and_what_the_methods_need(lines, order, rules):
    whole = count_ngrams(flat(lines), SIZE, order)
    pruned = prune(whole, **rules)
    assert all(pruned.count(ngram[1:]) and pruned.count(ngram[:-1]) for ngram in longer_ngrams(pruned))
    assert (column(pruned, 1), pruned.spectra) == (column(whole, 1), whole.spectra)
    for name, below_top in [("counts", 0), ("continuations", 1), ("continuation_totals", 2)]:
        for n in range(1, order + 1 - below_top):
            assert column(pruned, n, name).items() <= column(whole, n, name).items()


@quick
@given(texts, orders, rules)
def test_pruning_keeps_just_what_the_rules_say(lines, order, rules):
    passing = set()
    for n in range(2, order + 1):
        counts = plain_count(lines, n)
        for ngram, seen in counts.items():
            if seen >= rules["min_count"] and (not rules["above_mean"] or seen * len(counts) > counts.total()):
                passing |= {ngram[start:stop] for start in range(n) for stop in range(start + 2, n + 1)}
    kept = longer_ngrams(prune(count_ngrams(flat(lines), SIZE, order), **rules)).keys()
    assert kept <= passing
    assert len(kept) == (len(passing) if rules["budget"] is None else min(len(passing), rules["budget"]))


@quick
@given(texts, st.integers(1, 10))
def test_a_budget_goes_to_the_largest_gains(lines, budget):
    tokens, pairs = plain_count(lines, 1), plain_count(lines, 2)
    total = tokens.total() - len(lines)
    gain = {pair: seen * log(seen / tokens[pair[:1]] / (tokens[pair[1:]] / total)) for pair, seen in pairs.items()}
    kept = longer_ngrams(prune(count_ngrams(flat(lines), SIZE, 2), budget=budget))
    assert sorted(map(gain.get, kept)) == sorted(gain.values())[-budget:]
