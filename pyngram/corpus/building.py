"""From a corpus to a model that is small enough to ship."""

import numpy as np
from tqdm import tqdm

from ..model import Model, stored_distances
from ..network.weights import Weights
from ..pruning import prune
from ..vocabulary import START_ID
from .counting import count_ngrams, count_pairs
from .english_filter import english_filter
from .fitting import fitted
from .reading import Corpus, Ids

ORDER = 5
NGRAMS, PAIRS = 1_380_000, 80_000  # what fits into 10 MB beside the network; PAIRS is for each distance
TOKENS_PER_MIN_COUNT = 15_000_000  # in a large corpus the rarest n-grams never make the budget, so they go at once
COUNTED_SHARE = {"speech": 0.35, "chat": 0.6, "sentences": 0.7}  # of these genres, lest talk drown out writing
NETWORK_COVERAGE = 0.9  # a network is of another language if the vocabulary has less than this of its words


def build(corpus: Corpus, network: Weights | None = None) -> Model:
    vocabulary, size = corpus.vocabulary, len(corpus.vocabulary)
    ids = _lines_to_count(corpus)
    min_count = 1 + len(ids) // TOKENS_PER_MIN_COUNT
    table = count_ngrams(ids, size, ORDER, min_count)
    unigrams = table.levels[0].counts
    with tqdm(desc="Pruning", total=1 + len(stored_distances(ORDER)), unit="table") as progress:
        table, pairs = prune(table, budget=NGRAMS), {}
        progress.update()
        for distance in stored_distances(ORDER):
            pairs[distance] = prune(count_pairs(ids, size, distance, min_count), budget=PAIRS, unigrams=unigrams)
            progress.update()

    english = "the" in vocabulary and unigrams[vocabulary.id("the")] > len(ids) / 200
    info = {"name": "English" if english else "", "licence": _licence(corpus), "sources": corpus.sources}
    if network:
        words = network.lexicon.rows
        covered = sum(key in vocabulary for key in words) >= NETWORK_COVERAGE * len(words)
        network = fitted(network, vocabulary, table) if covered else None
    return Model(vocabulary, table, pairs.__getitem__, info, english_filter() if english else None, network)


def _lines_to_count(corpus: Corpus) -> Ids:
    share = np.array([COUNTED_SHARE.get(source.get("genre", ""), 1) for source in corpus.sources])
    starts = np.flatnonzero(corpus.ids == START_ID)
    counted = np.random.default_rng(1).random(len(starts)) < share[corpus.source_of[starts]]
    return corpus.ids[np.repeat(counted, np.diff(starts, append=len(corpus.ids)))]


def _licence(corpus: Corpus) -> str:
    """Share-alike text makes a share-alike model. Of any other, the builder must say."""
    return "CC BY-SA 4.0" if any("BY-SA" in source.get("licence", "") for source in corpus.sources) else ""
