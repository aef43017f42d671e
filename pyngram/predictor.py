"""The predictor: what `load` and `train` return."""

import os
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from .casing import Style
from .errors import PyngramError
from .model import Model
from .outlook import Candidate, Member, Outlook, line_tokens
from .personal import MyWords
from .sources.neural import NetworkSource
from .tokens import NUMBER, WINDOW, begun_word
from .vocabulary import END_ID, MARKERS
from .wordlist import Wordlist

if TYPE_CHECKING:
    from .explaining import Explanation
    from .scoring import Score

PHRASE_CERTAINTY = 0.5  # the chance, at the least, that a phrase is right to its end
LONGEST_PHRASE = 5


class Suggestion(NamedTuple):
    word: str  # as the user would write it here
    probability: float  # or a score, if the method gives those; for a correction, times `slip`
    matched: tuple[str, ...]  # the tokens before it that the counts have seen it after
    seen: int  # how often they saw that phrase
    shares: dict[str, float]  # how much of the probability each source gave
    slip: float  # 1 for a completion; for a correction, the chance of typing it as it was typed
    key: str  # what the word is counted under

    @property
    def tactic(self) -> str:
        if self.matched[-1:] == ("*",):
            return "skip-gram"
        return f"{len(self.matched) + 1}-gram" if self.matched else "commonest words"


class Predictor:
    """Predicts words from one model, or from the weighted mean of several.

    Wherever a `method` can be named, the default is the mix of all sources, and `settings` are the method's own
    and `order`, to read less context than the model has.
    """

    def __init__(self, model: Model, *others: Model, weights: Sequence[float] | None = None) -> None:
        self.model, self.models = model, (model, *others)
        weights = weights or [1.0] * len(self.models)
        if len(weights) != len(self.models) or not all(0 < weight < float("inf") for weight in weights):
            raise PyngramError("Each model needs one weight above zero.")
        self.weights = [weight / sum(weights) for weight in weights]
        self.wordlist = Wordlist(self.models)
        self._my_words = MyWords(self.wordlist)
        self._members = [
            Member(each, weight, NetworkSource(each, each.network) if each.network else None)
            for each, weight in zip(self.models, self.weights, strict=True)
        ]
        self._outlooks = lru_cache(maxsize=16)(self._make_outlook)

    @property
    def my_words(self) -> MyWords:
        """What was learned, added, blocked and allowed. Assign another predictor's, and the two share it."""
        return self._my_words

    @my_words.setter
    def my_words(self, words: MyWords) -> None:
        self._my_words = words.shared_with(self.wordlist)

    @property
    def vocabulary(self) -> list[str]:
        """Everything that `probability` sums over: words, marks, numbers, the end marker and the unknown word."""
        keys = (key for model in self.models for key in model.vocabulary.keys[END_ID:])
        return list(dict.fromkeys([*keys, *self.my_words.new_words]))

    def suggest(
        self, text: str, count: int | None = None, method: str | None = None, **settings: Any
    ) -> list[Suggestion]:
        """The best words (three, unless told) to follow a text, or to finish or correct the word that it ends in."""
        k = settings.pop("k", 3) if count is None else count  # beside a count, `k` is add-one's setting
        if k < 0:
            raise PyngramError(f"The number of suggestions can't be negative, as {k} is.")
        before, begun = _split(text)
        outlook = self.outlook(before, method, **settings)
        style = Style(self.wordlist.casing, before, begun)
        return [_describe(candidate, outlook, style) for candidate in outlook.best(self._fold(begun), k)]

    def phrase(self, text: str) -> str | None:
        """The next few words, the begun one included, if they are near certain."""
        before, begun = _split(text)
        words: list[str] = []
        certainty = 1.0
        while len(words) < LONGEST_PHRASE:
            outlook = self.outlook(before)
            mix = outlook.quick_mix if words else outlook.mix
            rivals = list(islice(outlook.completions(self._fold(begun), mix), 5 if begun else 1))
            if not rivals:
                break
            certainty *= rivals[0].probability / (sum(rival.probability for rival in rivals) if begun else 1)
            if certainty < PHRASE_CERTAINTY:
                break
            words.append(Style(self.wordlist.casing, before, begun).apply(outlook.spelling(rivals[0].key)))
            before, begun = f"{before}{words[-1]} ", ""
        return " ".join(words) if len(words) > 1 else None

    def prepare(self, text: str) -> Iterator[None]:
        """Works ahead for the likely next keys, a few milliseconds for each step of the iterator."""
        before, begun = _split(text)
        for model in self.models:
            for _ in model.table.levels:  # each is decompressed when first reached
                yield
        networks = [member.network for member in self._members if member.network]
        ends = [begun + mark for mark in " .,"] if begun else []
        for end in [*ends, *(f"{suggestion.word} " for suggestion in self.suggest(text))]:
            for network in networks:
                yield from network.prepare(line_tokens(before + end))
            yield
            if end in ends[:1]:
                self.suggest(before + end)
                yield
        for network in networks:
            yield from network.warm_up()

    def probability(self, word: str, context: str = "", method: str | None = None, **settings: Any) -> float:
        """The probability (or score) of a token after a line's text so far. A new word gets the unknown word's."""
        key = word if word in MARKERS or word == NUMBER else self.wordlist.key(word)
        return self.outlook(context, method, **settings).probability(key)

    def score(self, text: str, method: str | None = None, **settings: Any) -> "Score":
        """Each token's probability, their product, and the perplexity."""
        from .scoring import score  # kept off the page's start-up, as are those below

        return score(self, text, method, **settings)

    def explain(self, word: str, context: str = "", method: str | None = None, **settings: Any) -> "Explanation":
        """The arithmetic behind `probability`, step by step."""
        from .explaining import explain

        return explain(self, word, context, method, **settings)

    def generate(
        self,
        text: str = "",
        words: int = 30,
        seed: int | None = None,
        temperature: float = 1.0,
        method: str | None = None,
        **settings: Any,
    ) -> str:
        """The text to append: at most this many words, ending with a sentence where it can."""
        from .generation import Writer

        return Writer(self, seed, temperature, method, settings).continuation(text, words)

    def learn(self, text: str) -> None:
        """Remembers the words and phrases of a text. `suggest` itself never learns."""
        self.my_words.learn(text)

    def forget(self, word: str) -> None:
        self.my_words.forget(word)

    def block(self, word: str) -> None:
        self.my_words.block(word)

    def save(self, path: "str | os.PathLike[str]") -> None:
        """Writes the model alone, never learned words."""
        from .saving import write_whole

        if len(self.models) > 1:
            raise PyngramError("A mix of models can't be saved as one. Save each model by itself.")
        write_whole(path, self.model.to_bytes())

    def outlook(self, before: str, method: str | None = None, personal: bool = True, **settings: Any) -> Outlook:
        """What the sources say after a text. The last few are kept, since every letter of a word asks again."""
        frozen = tuple((name, tuple(value) if isinstance(value, list) else value) for name, value in settings.items())
        return self._outlooks(before[-WINDOW - 1 :], method, personal, frozen, self.my_words, self.my_words.revision)

    def _make_outlook(
        self,
        before: str,
        method: str | None,
        personal: bool,
        settings: tuple[tuple[str, Any], ...],
        my_words: MyWords,
        _revision: int,
    ) -> Outlook:
        return Outlook(self._members, self.wordlist, my_words, before, method, personal, **dict(settings))

    def _fold(self, begun: str) -> str:
        return self.wordlist.casing.fold(begun)


def _split(text: str) -> tuple[str, str]:
    """The text before the begun word, as far back as is read, and that word."""
    begun = begun_word(text)
    end = len(text) - len(begun)
    return text[max(end - WINDOW - 1, 0) : end], begun


def _describe(candidate: Candidate, outlook: Outlook, style: Style) -> Suggestion:
    key, probability, slip = candidate
    evidence = (counts.evidence(key) for counts in outlook.counts)
    matched, seen = max(evidence, key=lambda found: (len(found[0]), found[1]))
    shares = {name: share * slip for name, share in outlook.mix.shares(key).items()}
    return Suggestion(style.apply(outlook.spelling(key)), probability, matched, seen, shares, slip, key)
