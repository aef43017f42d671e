"""The Bigrams view's questions."""

from itertools import islice

from pyngram.bigram_table import bigrams, bigrams_of, positions, table_tokens
from pyngram.page.session import Session


def table(_session: Session, text: str, most: int) -> dict[str, object]:
    """The first `most` tokens, words and pairs of the text, and how many there are of each."""
    tokens = table_tokens(text)
    places = positions(tokens)
    pairs = bigrams_of(tokens)
    return {
        "tokens": tokens[:most],
        "tokenCount": len(tokens),
        "words": [
            {"word": word, "positions": found[:most], "count": len(found)}
            for word, found in islice(places.items(), most)
        ],
        "wordCount": len(places),
        "pairs": [{"formula": str(pair), "probability": pair.probability} for pair in pairs[:most]],
        "pairCount": len(pairs),
    }


def csv(_session: Session, text: str) -> str:
    from pyngram.export import to_csv

    return to_csv(["previous", "next", "probability"], bigrams(text))
