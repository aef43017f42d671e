"""The words that a predictor's models know between them."""

from collections.abc import Sequence
from functools import lru_cache

from .model import Model
from .typos import Speller
from .vocabulary import UNKNOWN_ID

USES_TO_TRUST_A_NEAR_MISS = 3  # and one fewer for a name


class Wordlist:
    def __init__(self, models: Sequence[Model]) -> None:
        self._models = models
        self.casing = models[0].vocabulary.casing
        self.key = models[0].vocabulary.key
        self.spellers = [Speller(model.vocabulary.keys, model.vocabulary.words) for model in models]
        self.is_near_miss = lru_cache(maxsize=4096)(self._is_near_miss)

    def spelling(self, key: str) -> str | None:
        """A token in its usual letter case, or None if no model knows it."""
        for model in self._models:
            if (id_ := model.vocabulary.id(key)) != UNKNOWN_ID:
                return model.vocabulary.spelling(id_)
        return None

    def blocks(self, key: str) -> bool:
        return any(model.word_filter.blocks(key) for model in self._models)

    def is_sensitive(self, key: str) -> bool:
        return any(model.word_filter.is_sensitive(key) for model in self._models)

    def trusts(self, spelling: str, uses: int) -> bool:
        """Whether a word that no model knows has been used too often to be a typo."""
        needed = USES_TO_TRUST_A_NEAR_MISS - spelling.istitle()
        return uses >= needed or not self.is_near_miss(self.key(spelling))

    def _is_near_miss(self, key: str) -> bool:
        return any(speller.is_near_word(key) for speller in self.spellers)
