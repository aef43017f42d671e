"""Why a word got its probability: the arithmetic, with the real counts."""

from typing import TYPE_CHECKING, Any, NamedTuple

from .methods import is_score
from .methods.worksheet import Figure, Section, Worksheet, total_of
from .outlook import Outlook
from .tokens import NUMBER, START, UNKNOWN
from .vocabulary import MARKERS, UNKNOWN_ID

if TYPE_CHECKING:
    from .predictor import Predictor


class Explanation(NamedTuple):
    """Print it, or read its sections. The last step's value is the probability (or score)."""

    sections: list[Section]
    probability: float

    def __str__(self) -> str:
        return "\n".join("\n  ".join([heading, *map(str, steps)]) for heading, steps in self.sections)


def explain(
    predictor: "Predictor", word: str, context: str = "", method: str | None = None, slip: float = 1, **settings: Any
) -> Explanation:
    """The steps to `predictor.probability` of the same arguments, times a correction's `slip`."""
    outlook = predictor.outlook(context, method, **settings)
    key = word if word in MARKERS or word == NUMBER else predictor.wordlist.key(word)
    if not outlook.spelling(key):
        key = UNKNOWN
    mixed = method is None or len(predictor.models) > 1

    sheet = Worksheet(predictor.model.vocabulary, UNKNOWN_ID)
    sheet.sections = _count_sections(predictor, outlook, key, mixed)
    if mixed or not sheet.sections:
        name = f"{'S' if is_score(method) else 'P'}({outlook.spelling(key) or key} | …)"
        _explain_mix(sheet, outlook, key, name)
    probability = sheet.sections[-1].steps[-1].value
    if slip != 1:
        sheet.begin("As a correction")
        chance = sheet.step("slip", "the chance of typing the word as it was typed", slip)
        probability = sheet.step("P", "that the word is meant, and was mistyped so", chance * probability).value
    return Explanation(sheet.sections, probability)


def _count_sections(predictor: "Predictor", outlook: Outlook, key: str, mixed: bool) -> list[Section]:
    """The method's own steps, for each model that knows the word."""
    sections = []
    for number, (model, counts) in enumerate(zip(predictor.models, outlook.counts, strict=True), 1):
        word = model.vocabulary.id(key)
        if key == START or (word == UNKNOWN_ID and key != UNKNOWN):
            continue
        sheet = Worksheet(model.vocabulary, word)
        counts.distribution.explain(sheet)
        owner = (model.info["name"] or f"Model {number}") if len(predictor.models) > 1 else "Counts"
        sections += [Section(f"{owner} · {heading}" if mixed else heading, steps) for heading, steps in sheet.sections]
    return sections


def _explain_mix(sheet: Worksheet, outlook: Outlook, key: str, name: str) -> None:
    sheet.begin("The mix")
    shares = [
        sheet.step(
            part.name, "the source's weight × what it says", Figure(part.weight) * part.forecast.probability(key)
        )
        for part in outlook.mix.parts
    ]
    if key == UNKNOWN and (new_words := outlook.probability(key) - outlook.mix.probability(key)):
        shares.append(sheet.step("new words", "those of the text so far that no model knows", new_words))
    sheet.step(name, "the sum of the shares", total_of(shares))
