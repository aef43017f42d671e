"""The text so far as a source: people repeat their words, and more so their phrases."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import chain, compress

from ..casing import Casing
from ..privacy import is_private, mask_passwords
from ..tokens import START, WINDOW, is_word, tokenize
from .forecast import Part
from .tally import TallyForecast

NAME = "text so far"
WORD_WEIGHT, PAIR_WEIGHT, TRIPLE_WEIGHT = 0.05, 0.06, 0.15
WORDS_FOR_HALF_WEIGHT = 40  # a few words say little about the next
_GAP = " "  # stands for what must not be offered again


class Recent:
    """The words of the text before the caret, but for addresses, passwords and the like."""

    def __init__(self, before: str, casing: Casing, is_forgotten: Callable[[str], bool]) -> None:
        self._forms: list[str] = []
        self._keys: list[str] = []
        for line in (mask_passwords(before[-WINDOW:]) + " ").splitlines():
            tokens = list(chain.from_iterable(_read_chunk(chunk, casing) for chunk in line.split()))
            self._forms += [START, *(form for form, _ in tokens)]
            self._keys += [START, *(key for _, key in tokens)]
        if len(before) > WINDOW:
            self._keys[1:2] = [_GAP] * len(self._keys[1:2])  # the window may have cut a word in two
        self.uses = Counter(
            {key: uses for key, uses in Counter(self._keys).items() if is_word(key) and not is_forgotten(key)}
        )

    def parts(self) -> list[Part]:
        """Forecasts from all the words, from those after the last token, and from those after the last two."""
        if not self.uses:
            return []
        keys, words = self._keys, TallyForecast(self.uses)
        parts = [Part(NAME, WORD_WEIGHT * words.total / (words.total + WORDS_FOR_HALF_WEIGHT), words)]
        after = [at for at in compress(range(1, len(keys)), map(keys[-1].__eq__, keys)) if keys[at] in self.uses]
        after_two = [at for at in after if at > 1 and keys[at - 2] == keys[-2] and keys[-1] != START]
        for weight, places in ((PAIR_WEIGHT, after), (TRIPLE_WEIGHT, after_two)):
            if places and keys[-1] != _GAP:
                parts.append(Part(NAME, weight, TallyForecast(Counter(keys[at] for at in places))))
        return parts

    def spelling(self, key: str) -> str | None:
        """How the user last wrote a word inside a sentence, or else at the start of one."""
        places = [at for at in range(len(self._keys) - 1, 0, -1) if self._keys[at] == key] if key in self.uses else []
        inside = [at for at in places if self._keys[at - 1] == "," or self._keys[at - 1][0].isalnum()]
        return self._forms[(inside or places)[0]].replace("’", "'") if places else None


@lru_cache(maxsize=4096)
def _read_chunk(chunk: str, casing: Casing) -> tuple[tuple[str, str], ...]:
    """Each token of a run of characters between spaces, with its key."""
    if is_private(chunk):
        return ((_GAP, _GAP),)
    return tuple((token, casing.fold(token)) for token in tokenize(chunk))
