"""What the network reads, and in which order."""

from collections.abc import Iterator
from itertools import count

import numpy as np
from numpy.typing import NDArray

from ..network.lexicon import GROUPS, Lexicon, group_of
from ..vocabulary import START_ID, UNKNOWN_ID
from .reading import Corpus

# How much each genre is like what people type. A source of any other genre weighs 1.
GENRE_WEIGHTS = {
    "mail": 2.6,
    "news": 2.3,
    "social": 1.3,
    "chat": 0.7,
    "sentences": 0.7,
    "reference": 0.7,
    "speech": 0.35,
}
BATCH, SPAN = 256, 24  # a step reads this many stretches of text, of this many tokens each
ROUND_STEPS = 200

Batch = tuple[NDArray[np.int64], NDArray[np.int64]]


def line_weights(corpus: Corpus) -> NDArray[np.float64]:
    """How often each line is read, relative to the rest. Small sources are read more often, for their variety."""
    by_source = [
        GENRE_WEIGHTS.get(source.get("genre", ""), 1) * max(source["words"], 100_000) ** -0.25
        for source in corpus.sources
    ]
    weights: NDArray[np.float64] = np.array(by_source)[corpus.source_of[corpus.ids == START_ID]]
    return weights


def choose_lexicon(corpus: Corpus, words: int, common: int) -> Lexicon:
    """The tokens that the network will read most often."""
    lengths = np.diff(np.flatnonzero(corpus.ids == START_ID), append=len(corpus.ids))
    seen = np.bincount(corpus.ids, weights=np.repeat(line_weights(corpus), lengths), minlength=len(corpus.vocabulary))
    seen[UNKNOWN_ID] = 0
    keys = [corpus.vocabulary.keys[id_] for id_ in np.argsort(-seen, kind="stable")[:words] if seen[id_]]
    rare = sorted(keys[common:])
    return Lexicon(sorted(keys[:common]), [[key for key in rare if group_of(key) == group] for group in range(GROUPS)])


def batches(corpus: Corpus, lexicon: Lexicon, first_step: int) -> Iterator[Batch]:
    """Rows and shapes as (time, batch) arrays, without end. A step's batch is the same however training got there."""
    rows = np.array([lexicon.row(key) for key in corpus.vocabulary.keys])
    starts = np.flatnonzero(corpus.ids == START_ID)
    lengths = np.diff(starts, append=len(corpus.ids))
    weights = line_weights(corpus)
    length = ROUND_STEPS * SPAN + 1
    rate = weights * (BATCH * length / (weights @ lengths))
    phase = np.random.default_rng(0).random(len(starts))
    first_round, skipped = divmod(first_step, ROUND_STEPS)
    for round_ in count(first_round):
        # Each line comes up at even intervals, so that none is read twice before its like have been read once.
        times = (np.floor(phase + (round_ + 1) * rate) - np.floor(phase + round_ * rate)).astype(np.int64)
        lines = np.random.default_rng(round_).permutation(np.repeat(np.arange(len(starts)), times))
        shifts = starts[lines] - (np.cumsum(lengths[lines]) - lengths[lines])
        places = np.repeat(shifts, lengths[lines]) + np.arange(lengths[lines].sum())
        grid = np.resize(places, (BATCH, length)).T
        for step in range(skipped, ROUND_STEPS):
            stretch = grid[step * SPAN : (step + 1) * SPAN + 1]
            yield rows[corpus.ids[stretch]], corpus.shapes[stretch].astype(np.int64)
        skipped = 0
