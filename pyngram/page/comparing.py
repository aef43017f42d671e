"""The Compare view's question: every method's answer for one text."""

import unicodedata
from collections import Counter, defaultdict
from functools import lru_cache
from math import exp, log
from typing import Any

from pyngram.methods import METHODS
from pyngram.methods.good_turing import GoodTuring, estimate_for
from pyngram.page.choices import chosen_predictor, orders
from pyngram.page.session import Session
from pyngram.predictor import Predictor
from pyngram.sources.counts import CountForecast
from pyngram.table import Followers
from pyngram.tokens import begun_word
from pyngram.vocabulary import END_ID, Vocabulary

TOP_WORDS = 5
MOST_LETTERS = 36  # enough for any alphabet, and few enough to label on a phone
OTHER = "…"  # marks, numbers, the end marker, the unknown word, and words with a rare first letter
RARE_LETTER = 0.0002  # of the vocabulary
POINTS_APART = 1.12  # counts nearer than this factor would hide each other in the plot

Bins = dict[str, list[range]]


def compare(
    session: Session, before: str, text_alone: str | None, chosen: int | None, settings: dict[str, dict[str, Any]]
) -> dict[str, object] | None:
    predictor = chosen_predictor(session, text_alone)
    if not predictor:
        return None
    context = before.removesuffix(begun_word(before))
    order = orders(predictor, context, text_alone, chosen)
    letters, bins = _letter_bins(tuple(model.vocabulary for model in predictor.models))
    rows, forecasts = [], {}
    for method in METHODS:
        options = {"order": order["used"], **settings.get(method, {})}
        suggestions = predictor.suggest(before, TOP_WORDS, method, **options)
        forecasts[method] = predictor.outlook(context, method, **options).counts
        masses = _masses(predictor, forecasts[method], bins)
        rows.append(
            {
                "method": method,
                "words": [{"word": each.word, "probability": each.probability} for each in suggestions],
                "masses": [masses[letter] for letter in letters],
            }
        )
    return {
        "order": order,
        "letters": letters,
        "rows": rows,
        "spectra": _spectra(predictor, forecasts["good-turing"]),
    }


def _masses(predictor: Predictor, forecasts: list[CountForecast], bins: list[Bins]) -> dict[str, float]:
    masses: defaultdict[str, float] = defaultdict(float)
    for weight, forecast, its_bins in zip(predictor.weights, forecasts, bins, strict=True):
        for letter, spans in its_bins.items():
            masses[letter] += weight * sum(map(forecast.distribution.mass, spans))
    return masses


@lru_cache(maxsize=2)
def _letter_bins(vocabularies: tuple[Vocabulary, ...]) -> tuple[list[str], list[Bins]]:
    """The first letters worth a bar, and each vocabulary's ranges of ids under them."""
    initials = list(map(_initials, vocabularies))
    shares: defaultdict[str, float] = defaultdict(float)
    for vocabulary, spans in zip(vocabularies, initials, strict=True):
        for letter, span in spans:
            shares[letter] += len(span) / len(vocabulary.words)
    commonest = [letter for letter, share in Counter(shares).most_common() if share > RARE_LETTER and letter.isalpha()]
    letters = sorted(commonest[:MOST_LETTERS])
    all_bins = []
    for vocabulary, spans in zip(vocabularies, initials, strict=True):
        bins: Bins = {OTHER: [range(END_ID, vocabulary.words.start)]}
        for letter, span in spans:
            _extend(bins.setdefault(letter if letter in letters else OTHER, []), span)
        all_bins.append(bins)
    return [*letters, OTHER], all_bins


def _initials(vocabulary: Vocabulary) -> list[tuple[str, range]]:
    """The words with each first character, under that character without its accent."""
    initials, at = [], vocabulary.words.start
    while at < len(vocabulary):
        first = vocabulary.keys[at][0]
        span = range(at, max(vocabulary.starting_with(first).stop, at + 1))
        initials.append((unicodedata.normalize("NFD", first)[0], span))
        at = span.stop
    return initials


def _extend(spans: list[range], span: range) -> None:
    if spans and spans[-1].stop == span.start:
        span = range(spans.pop().start, span.stop)
    spans.append(span)


def _spectra(predictor: Predictor, forecasts: list[CountForecast]) -> list[dict[str, object]]:
    """For each model: the counts that Good-Turing reads here, then those of all words."""
    spectra = []
    for model, forecast in zip(predictor.models, forecasts, strict=True):
        assert isinstance(forecast.distribution, GoodTuring)
        name = model.info["name"] if len(predictor.models) > 1 else ""
        for followers in dict.fromkeys([forecast.distribution.followers, model.table.unigrams]):
            context = " ".join(map(model.vocabulary.spelling, followers.context))
            spectra.append({"model": name, "context": context, **_spectrum(followers)})
    return spectra


@lru_cache(maxsize=8)
def _spectrum(followers: Followers) -> dict[str, object]:
    estimate, shown = estimate_for(followers), [0]
    line, highest = estimate.line, max(estimate.frequencies)
    for seen in estimate.frequencies:
        if seen >= shown[-1] * POINTS_APART or seen <= 20 or seen == highest:
            shown.append(seen)
    points = [
        {
            "count": seen,
            "words": estimate.frequencies[seen],
            "averaged": estimate.averaged[seen],
            "fitted": line and exp(line.intercept + line.slope * log(seen)),
            "adjusted": estimate.adjusted[seen],
        }
        for seen in shown[1:]
    ]
    return {
        "points": points,
        "counts": len(estimate.frequencies),
        "slope": line and line.slope,
        "obstacle": estimate.obstacle,
    }
