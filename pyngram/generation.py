"""Continuing a text, by drawing one token after another."""

from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any

from .casing import Style
from .errors import PyngramError
from .outlook import Outlook, line_tokens
from .sources.counts import context_ids
from .tokens import END, SENTENCE_ENDS, WINDOW, is_word, starts_sentence

if TYPE_CHECKING:
    from .predictor import Predictor

MOST_WORDS = 1000
CHOICES = 25  # words to draw from: the long tail adds more nonsense than variety
ENDING_FROM = 0.6  # after this share of the words, the first sentence's end is the text's
ENDING_PULL = 60  # how much likelier an end has become by the last word
RECITED_TOKENS = 4  # tokens that the counts left no choice about, after which the text is led elsewhere

_PAUSES = (",", "،")
_OPENERS = "([{“‘„«¿¡"


class Writer:
    def __init__(
        self, predictor: "Predictor", seed: int | None, temperature: float, method: str | None, settings: dict[str, Any]
    ) -> None:
        if not 0 <= temperature <= 10:
            raise PyngramError(f"The temperature must be from 0 to 10, not {temperature}.")
        self._predictor, self._temperature, self._method, self._settings = predictor, temperature, method, settings
        self._random = Random(seed)
        self._ends = [mark for mark in sorted(SENTENCE_ENDS) if predictor.wordlist.spelling(mark)]
        self._recited = 0

    def continuation(self, text: str, words: int) -> str:
        if not 0 <= words <= MOST_WORDS:
            raise PyngramError(f"The number of words must be from 0 to {MOST_WORDS}, not {words}.")
        text = line = text[-WINDOW:]  # `line` is what the model reads: it starts anew where the model ended one
        added = whole_sentences = ""
        written = 0
        while words:
            progress = max(written / words - ENDING_FROM, 0) / (1 - ENDING_FROM)
            key = self._draw(line, after_word=(text + added)[-1:].isalnum(), pull=ENDING_PULL**progress)
            if key is None or (written == words and key not in self._ends and key != END):
                return whole_sentences or added
            if key == END:
                piece = "." if "." in self._ends and (text + added)[-1:].isalnum() else ""
            else:
                piece = self._spell(key, text + added) if is_word(key) else key
            added += piece
            line = "" if key == END else line + piece
            written += is_word(key)
            if written and (key == END or key in self._ends):
                whole_sentences = added
                if written >= ENDING_FROM * words:
                    break
        return added

    def _spell(self, key: str, before: str) -> str:
        """A word with its capital and the space before it."""
        opened = before[-1:] in _OPENERS or (before[-1] in "\"'" and not before[-2:-1].strip())
        space = "" if opened or before[-1].isspace() else " "
        return space + Style(self._predictor.wordlist.casing, before).in_prose(
            self._predictor.wordlist.spelling(key) or key
        )

    def _draw(self, line: str, after_word: bool, pull: float) -> str | None:
        forced = self._only_follower(line)
        attempts = [self._settings, self._settings | {"order": 1}]
        avoided = None
        if forced and self._recited >= RECITED_TOKENS and is_word(forced):
            avoided, attempts[0] = forced, self._settings | {"order": min(2, self._settings.get("order") or 2)}
        for settings in attempts:
            outlook = self._predictor.outlook(line, self._method, personal=False, **settings)
            choices = self._choices(outlook, line, after_word, pull)
            if others := {key: chance for key, chance in choices.items() if key != avoided}:
                choices = others
                break
        if not choices:
            return None
        key = self._pick(choices)
        self._recited = 0 if forced and key != forced else self._recited + bool(forced)
        return key

    def _choices(self, outlook: Outlook, line: str, after_word: bool, pull: float) -> dict[str, float]:
        """Words, and the marks that may stand here. Quotes and brackets are left out, as they would not be closed."""
        choices = {key: probability for key, probability, _ in islice(outlook.completions(""), CHOICES)}
        if after_word and outlook.line:
            choices |= {mark: outlook.mix.probability(mark) for mark in _PAUSES}
            choices |= {mark: outlook.mix.probability(mark) * pull for mark in (*self._ends, END)}
        elif outlook.line and starts_sentence(line):
            choices[END] = outlook.mix.probability(END)
        return {key: chance for key, chance in choices.items() if chance > 0}

    def _pick(self, choices: dict[str, float]) -> str:
        likeliest = max(choices, key=choices.__getitem__)
        if not self._temperature:
            return likeliest
        keys = sorted(choices)
        weights = [(choices[key] / choices[likeliest]) ** (1 / self._temperature) for key in keys]
        return self._random.choices(keys, weights)[0]

    def _only_follower(self, line: str) -> str | None:
        """The token that a model's text always had here, if there was just one."""
        tokens = line_tokens(line)
        for model in self._predictor.models:
            longest = model.table.matches(context_ids(model.vocabulary, tokens))[0]
            if len(longest.words) == 1 and not longest.dropped:
                return model.vocabulary.keys[longest.words[0]]
        return None
