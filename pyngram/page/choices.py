"""What the Predictions and Compare views share: the methods to choose from, and the predictor to ask."""

from pyngram.methods import METHODS
from pyngram.outlook import line_tokens
from pyngram.page.session import Session
from pyngram.predictor import Predictor
from pyngram.scoring import placed_tokens
from pyngram.sources.counts import context_ids
from pyngram.tokens import LONGEST_WORD, is_word


def methods(_session: Session) -> list[dict[str, object]]:
    return [
        {
            "name": name,
            "title": method.title,
            "summary": method.summary,
            "isScore": method.is_score,
            "settings": [setting._asdict() for setting in method.settings],
        }
        for name, method in METHODS.items()
    ]


def chosen_predictor(session: Session, text_alone: str | None) -> Predictor | None:
    """The current predictor, or one of this text alone if it has any word to count."""
    if text_alone is None:
        return session.predictor
    has_words = any(is_word(token) and len(token) <= LONGEST_WORD for token, _ in placed_tokens(text_alone))
    return session.predictor_for(text_alone, True) if has_words else None


def orders(predictor: Predictor, context: str, text_alone: str | None, chosen: int | None) -> dict[str, int | None]:
    """The order to use, and the highest that can be chosen.

    A model of the text has seen every context in it, so the longest would only ever predict the text itself. Unless
    the user chooses, such a model reads no further back than a context that it has seen elsewhere too.
    """
    if chosen is None and text_alone is not None:
        matches = predictor.model.table.matches(context_ids(predictor.model.vocabulary, line_tokens(context)))
        chosen = 1 + max(len(followers.context) for followers in matches if followers.total > 1)
    return {"used": chosen, "highest": max(model.table.order for model in predictor.models)}
