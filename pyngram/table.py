"""The count table: a trie in flat arrays, with no Python object for any n-gram."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, chain, count, islice, repeat
from typing import NamedTuple

from .ranking import Ranking
from .vocabulary import END_ID

Context = tuple[int, ...]
MAX_ORDER = 6
STRIDE = 64  # a whole offset is kept for one n-gram in this many; the others are short sums from there
_WORTH_KEEPING = 128  # followers, from which a ranking is kept for the next query


class Level(NamedTuple):
    """The n-grams of one order, sorted by prefix and then by last word. Order 1 has one for every id."""

    words: Sequence[int]
    counts: Sequence[int]
    # The rest are empty where no higher order needs them.
    continuations: Sequence[int] = ()  # different tokens seen before it; the count itself after a start marker
    continuation_totals: Sequence[int] = ()  # of its followers, before pruning
    branches: Sequence[int] = ()  # how many followers it has in the next level
    offsets: Sequence[int] = ()  # where they start, for every STRIDE-th n-gram

    def with_branches(self, branches: Sequence[int]) -> "Level":
        offsets = array("I", islice(accumulate(branches, initial=0), 0, None, STRIDE))
        return self._replace(branches=branches, offsets=offsets)

    def children(self, node: int) -> slice:
        start = self.offsets[node // STRIDE] + sum(self.branches[node - node % STRIDE : node])
        return slice(start, start + self.branches[node])

    def parents_of_children(self) -> Iterator[int]:
        """For each n-gram of the next level, its prefix's place in this one."""
        return chain.from_iterable(map(repeat, count(), self.branches))

    def totals_over_children(self, values: Iterable[int]) -> Iterator[int]:
        """For each n-gram here, the sum of the next level's values over its followers."""
        return map(sum, map(islice, repeat(iter(values)), self.branches))


class Spectrum(NamedTuple):
    """How many n-grams of an order had a count of 1, 2, 3 and 4 before pruning."""

    counts: Sequence[int]
    continuations: Sequence[int]


class Followers:
    """The tokens that were kept after one context, with their counts."""

    def __init__(self, context: Context, words: Sequence[int], counts: Sequence[int], total: int) -> None:
        self.context = context
        self.words = words
        self.counts = counts  # zero only in the empty context, which lists every id
        self.total = total  # before pruning
        self._rankings: dict[range, Ranking] = {}

    @cached_property
    def dropped(self) -> int:
        """The count that pruning took from this context."""
        return self.total - sum(self.counts)

    @cached_property
    def spectrum(self) -> tuple[int, int, int]:
        """How many followers have a count of 1, of 2, and of 3 or more."""
        counts = list(self.counts)
        ones, twos = counts.count(1), counts.count(2)
        return ones, twos, len(counts) - counts.count(0) - ones - twos

    def count(self, word: int) -> int:
        at = bisect_left(self.words, word)
        return self.counts[at] if at < len(self.words) and self.words[at] == word else 0

    def ranked(self, ids: range) -> Iterator[int]:
        """The places in `words` and `counts` of the followers among these ids, the commonest first."""
        span = range(bisect_left(self.words, ids.start), bisect_left(self.words, ids.stop))
        if len(span) < _WORTH_KEEPING:
            return iter(sorted(span, key=self.counts.__getitem__, reverse=True))
        if span not in self._rankings:
            self._rankings[span] = Ranking(self.counts, span)
        return iter(self._rankings[span])


class _AllTokens(Followers):
    """The followers of the empty context, where a token's place is known without a search."""

    def __init__(self, counts: Sequence[int]) -> None:
        super().__init__((), range(END_ID, len(counts)), counts[END_ID:], sum(counts[END_ID:]))
        self.dropped = 0

    def count(self, word: int) -> int:
        return self.counts[word - END_ID] if word >= END_ID else 0


class Table:
    """Raw and continuation counts of the n-grams of every order up to the table's own."""

    def __init__(self, levels: Sequence[Level], spectra: Sequence[Spectrum] = ()) -> None:
        self.levels = levels
        self.spectra = spectra
        self.order = len(levels)
        self._followers = lru_cache(maxsize=512)(self._look_up)

    @cached_property
    def unigrams(self) -> Followers:
        """The raw counts after the empty context."""
        return _AllTokens(self.levels[0].counts)

    @cached_property
    def _unigram_continuations(self) -> Followers:
        return _AllTokens(self.levels[0].continuations)

    def count(self, ngram: Context) -> int:
        """How often an n-gram was seen, or 0 if it was not kept."""
        node = self._find(ngram) if len(ngram) <= self.order else None
        return 0 if node is None else self.levels[len(ngram) - 1].counts[node]

    def followers(self, context: Context, continuation: bool = False) -> Followers | None:
        """What follows a context shorter than the order, or None if it was never followed or was not kept.

        Continuation counts exist only below the top order.
        """
        if not context:
            return self._unigram_continuations if continuation else self.unigrams
        return self._followers(context, continuation)

    def matches(self, context: Context, order: int | None = None) -> list[Followers]:
        """The raw counts after each end of a context that the table knows, from the longest to the empty one."""
        longest = min(len(context), (order or self.order) - 1)
        found = (self.followers(context[len(context) - length :]) for length in range(longest, -1, -1))
        return [followers for followers in found if followers]

    def ngrams(self, order: int) -> Iterator[Context]:
        """Every n-gram of an order, in step with the arrays of its level."""
        words = self.levels[order - 1].words
        if order == 1:
            return zip(words)
        prefixes = chain.from_iterable(map(repeat, self.ngrams(order - 1), self.levels[order - 2].branches))
        return ((*prefix, word) for prefix, word in zip(prefixes, words, strict=True))

    def _find(self, ngram: Context) -> int | None:
        node = ngram[0]
        for at, word in enumerate(ngram[1:]):
            span, words = self.levels[at].children(node), self.levels[at + 1].words
            node = bisect_left(words, word, span.start, span.stop)
            if node == span.stop or words[node] != word:
                return None
        return node

    def _look_up(self, context: Context, continuation: bool) -> Followers | None:
        level = self.levels[len(context)]
        counts = level.continuations if continuation else level.counts
        above, node = self.levels[len(context) - 1], self._find(context)
        if node is None or context[-1] == END_ID:
            return None
        total = (above.continuation_totals if continuation else above.counts)[node]
        span = above.children(node)
        return Followers(context, level.words[span], counts[span], total) if total else None
