"""The Predictions view's questions. `options` are the method, the order and the method's settings."""

import json
from functools import lru_cache
from math import isfinite
from typing import Any

from pyngram.explaining import explain
from pyngram.methods.worksheet import written
from pyngram.page.choices import chosen_predictor, orders
from pyngram.page.session import Session
from pyngram.predictor import Predictor, Suggestion
from pyngram.scoring import Score, placed_tokens, text_before
from pyngram.tokens import begun_word

LONGEST_CHAIN = 80  # tokens: the network takes some milliseconds for each


def words(
    session: Session, before: str, text_alone: str | None, count: int, options: dict[str, Any]
) -> dict[str, object] | None:
    """The likeliest words, each with its arithmetic."""
    predictor = chosen_predictor(session, text_alone)
    if not predictor:
        return None
    context = before.removesuffix(begun_word(before))
    order = orders(predictor, context, text_alone, options.get("order"))
    options = options | {"order": order["used"]}
    return {
        "order": order,
        "words": [_word(predictor, each, context, options) for each in predictor.suggest(before, count, **options)],
    }


def _word(predictor: Predictor, suggestion: Suggestion, context: str, options: dict[str, Any]) -> dict[str, object]:
    explanation = explain(predictor, suggestion.key, context, slip=suggestion.slip, **options)
    sections = [
        {"heading": heading, "steps": [step._asdict() | {"value": written(step.value)} for step in steps]}
        for heading, steps in explanation.sections
    ]
    return suggestion._asdict() | {"tactic": suggestion.tactic, "sections": sections}


def chain(session: Session, ending: str, text_alone: str | None, options: dict[str, Any]) -> dict[str, object] | None:
    """The score of the last tokens of the text's ending."""
    predictor = chosen_predictor(session, text_alone)
    if not predictor:
        return None
    placed = list(placed_tokens(ending))
    asked = (predictor, predictor.my_words, predictor.my_words.revision, json.dumps(options))
    score = Score.of(
        ((token, _probability(token, text_before(ending, at), *asked)) for token, at in placed[-LONGEST_CHAIN:]),
        options.get("method"),
    )
    possible = isfinite(score.log10_probability)
    return {
        "tokens": score.tokens,
        "isCut": len(placed) > LONGEST_CHAIN,
        "log10": score.log10_probability if possible else None,
        "perplexity": score.perplexity if possible else None,
    }


@lru_cache(maxsize=2 * LONGEST_CHAIN)
def _probability(
    token: str, before: str, predictor: Predictor, _my_words: object, _revision: int, options: str
) -> float:
    """Kept, since a key changes only the last link of the chain."""
    return predictor.probability(token, before, **json.loads(options))
