"""How well a predictor does on text that it has not seen. Each line is typed on its own, from an empty box."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from .errors import PyngramError
from .methods import is_score
from .predictor import Predictor
from .scoring import perplexity, placed_tokens, text_before
from .tokens import LONGEST_WORD, is_word, tokenize

SLOTS = 3


class Evaluation(NamedTuple):
    """Shares are from 0 to 1."""

    top1: float  # of the words: offered first, before their first letter
    top3: float
    saved: float  # of the keystrokes, with three slots; a pick costs one key and brings its space
    perplexity: float | None  # over the tokens whose probability is above 0; None for a score
    zero_share: float  # of the tokens: given 0
    unknown_rate: float  # of the words: not in the vocabulary
    unknown: int
    words: int


def evaluate(predictor: Predictor, lines: Iterable[str], method: str | None = None, **settings: Any) -> Evaluation:
    """Scores a method, or the default mix, on some lines or on a text. Letter case is ignored."""
    tally: Counter[str] = Counter()
    probabilities = []
    for line in lines.splitlines() if isinstance(lines, str) else lines:
        line = line.strip()
        tally["keys"] += len(line)
        for token, at in placed_tokens(line):
            probabilities.append(predictor.probability(token, text_before(line, at), method, **settings))
            if is_word(token):
                tally.update(_type_word(predictor, line, at, token, method, settings))
    words = tally["words"]
    if not words:
        raise PyngramError("There are no words to evaluate on.")
    above_zero = list(filter(None, probabilities))
    return Evaluation(
        top1=tally["top1"] / words,
        top3=tally["top3"] / words,
        saved=tally["saved"] / tally["keys"],
        perplexity=perplexity(above_zero) if above_zero and not is_score(method) else None,
        zero_share=1 - len(above_zero) / len(probabilities),
        unknown_rate=tally["unknown"] / words,
        unknown=tally["unknown"],
        words=words,
    )


def first_lines(lines: Iterable[str], words: int) -> Iterator[str]:
    """The leading lines that hold this many words between them."""
    for line in lines:
        yield line
        words -= sum(map(is_word, tokenize(line)))
        if words <= 0:
            return


def _type_word(
    predictor: Predictor, line: str, start: int, word: str, method: str | None, settings: dict[str, Any]
) -> dict[str, int]:
    """Types a word until it is offered."""
    key, end = predictor.wordlist.key(word), start + len(word)
    outcome = {"words": 1, "unknown": int(not predictor.wordlist.spelling(key))}
    before = text_before(line, start)
    for typed in range(min(len(word), LONGEST_WORD)):
        offered = [each.key for each in predictor.suggest(before + word[:typed], SLOTS, method, **settings)]
        if key in offered:
            saved = len(word) - typed + (line[end : end + 1] == " ") - 1
            return outcome | {"saved": saved, "top3": int(not typed), "top1": int(not typed and offered[0] == key)}
    return outcome
