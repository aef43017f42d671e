"""Types text into any predictor, and counts how much it helped. Each line starts from an empty box."""

import random
import re
import time
from collections.abc import Callable
from statistics import fmean, median, quantiles
from typing import NamedTuple

from pyngram.tokens import fold

Suggest = Callable[[str], list[str]]  # from the text before the caret to three words

WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")  # not our tokenizer, so that no predictor is favoured
_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm "


class Result(NamedTuple):
    """Percentages, as the mean over texts, and milliseconds of CPU time for a query."""

    next_word: float
    saved: float
    typos: float
    median_ms: float
    p95_ms: float


class Typist:
    def __init__(self, suggest: Suggest) -> None:
        self._suggest = suggest
        self._times: list[float] = []

    def measure(self, texts: list[list[str]]) -> Result:
        next_word, saved, typos = (100 * fmean(column) for column in zip(*map(self._type, texts), strict=True))
        return Result(next_word, saved, typos, median(self._times), quantiles(self._times, n=20)[-1])

    def _type(self, lines: list[str]) -> tuple[float, float, float]:
        foreseen, mended, saved = [], [], 0
        slips = random.Random(1)
        for match in (match for line in lines for match in WORD.finditer(line)):
            before, word = match.string[: match.start()], match[0]
            needed = next((n for n in range(len(word)) if self._offers(word, before + word[:n])), None)
            foreseen.append(needed == 0)
            if needed is not None:
                saved += saved_by_picking(match, match.start() + needed)
            if re.fullmatch("[a-z]{4,}", word) and (typed := _mistype(word, slips)) != word:
                mended.append(self._offers(word, before + typed))
        return fmean(foreseen), saved / sum(map(len, lines)), fmean(mended)

    def _offers(self, word: str, text: str) -> bool:
        start = time.process_time()
        offered = self._suggest(text)
        self._times.append(1000 * (time.process_time() - start))
        return fold(word) in map(fold, offered[:3])


def saved_by_picking(word: re.Match[str], caret: int) -> int:
    """The keystrokes saved by picking a word at this caret. A pick costs one key, and brings the space."""
    return word.end() - caret + word.string.startswith(" ", word.end()) - 1


def _mistype(word: str, slips: random.Random) -> str:
    """The word with an inner letter replaced, followed by its neighbour, swapped with the next, or left out."""
    at = slips.randint(1, len(word) - 2)
    letter, following, place = word[at], word[at + 1], _KEYBOARD.index(word[at])
    neighbour = slips.choice((_KEYBOARD[place - 1] + _KEYBOARD[place + 1]).strip())
    pair = slips.choice([neighbour + following, letter + neighbour + following, following + letter, following])
    return word[:at] + pair + word[at + 2 :]
