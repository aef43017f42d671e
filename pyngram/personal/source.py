"""The learned words and phrases as a source of predictions."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from ..sources.forecast import Part
from ..sources.tally import TallyForecast
from ..wordlist import Wordlist
from .keys import LONGEST_CONTEXT, STOP, contexts, mark_key
from .store import Store

NAME = "learned"

# Beside the models, which weigh 1 between them.
WORD_WEIGHT, WORDS_FOR_HALF_WEIGHT = 0.15, 1000
PHRASE_WEIGHTS = (0.1, 0.25)  # after one token and after two, if each word there was written once
MOST_REPEATS = 30  # past this, a habit gains no more weight, and other words keep a chance


class LearnedSource:
    """Reads a store as it stands. After a change, another is made."""

    def __init__(self, store: Store, wordlist: Wordlist) -> None:
        self.revision = store.revision
        self._store, self._wordlist = store, wordlist
        self._after = lru_cache(maxsize=64)(lambda context: TallyForecast(store.phrases.after(context)))

    def parts(self, line: Sequence[str]) -> list[Part]:
        """Forecasts from all the words, from those after a line's last token, and from those after its last two."""
        words = self._words
        if not words.total:
            return []
        parts = [Part(NAME, WORD_WEIGHT * words.total / (words.total + WORDS_FOR_HALF_WEIGHT), words)]
        for weight, context in zip(PHRASE_WEIGHTS, contexts(self._history(line)), strict=False):
            if (followers := self._after(context)).total:
                # As in Witten-Bell smoothing: the fewer different words have followed, the surer the context.
                repeats = followers.total / len(followers.counts)
                parts.append(Part(NAME, weight * min(repeats, MOST_REPEATS), followers))
        return parts

    def _history(self, line: Sequence[str]) -> list[str]:
        tokens = line[-4 * LONGEST_CONTEXT :]
        keys = (self._wordlist.key(token) if token[0].isalnum() else mark_key(token) for token in tokens)
        return [STOP, *filter(None, keys)]

    @cached_property
    def _words(self) -> TallyForecast:
        return TallyForecast(dict(zip(self._store.words.keys, self._store.words.uses, strict=True)))
