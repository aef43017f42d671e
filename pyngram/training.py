"""From text to a model, in pure Python."""

import os
from array import array
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from .counting import count_ngrams, count_pairs
from .errors import PyngramError
from .files import TextFile, files_in, within_limit
from .model import Model, stored_distances
from .predictor import Predictor
from .pruning import prune
from .stream import TokenStream
from .table import MAX_ORDER, Table
from .tokens import is_word, lines, tokenize

Text = str | os.PathLike[str] | TextFile
Progress = Callable[[str, float], object]  # hears each stage's name, and the share of it that is done

DEFAULT_ORDER = 3
PAIRS_PER_BUDGET = 0.25  # for each distance: about the share of a budget that the bigrams take
LONGEST_NAME = 80


def train(
    text: Text | Iterable[Text],
    order: int = DEFAULT_ORDER,
    *,
    name: str = "",
    vocabulary_size: int | None = None,
    word_list: Text | Iterable[Text] | None = None,
    min_count: int = 1,
    above_mean: bool = False,
    budget: int | None = None,
    wrapped: bool | None = None,
    progress: Progress | None = None,
) -> Predictor:
    """A predictor for a string, the Path of a file or folder, or an iterable of those.

    Only the `vocabulary_size` commonest words of those in `word_list` are kept; the rest count as the unknown word.
    `min_count`, `above_mean` and `budget` are the rules of `pruning.prune`. A string is read line for line. A file's
    lines are joined into paragraphs if it looks `wrapped`, or is said to be.
    """
    _check_number("order", order, 1, MAX_ORDER)
    _check_number("minimum count", min_count, 1)
    if vocabulary_size is not None:
        _check_number("vocabulary size", vocabulary_size, 1)
    if budget is not None:
        _check_number("budget", budget, 0)
    name = checked_name(name)
    tell = progress or _tell_nobody

    listed = None if word_list is None else {token for line in _read(word_list, False) for token in tokenize(line)}
    stream = TokenStream(_read(text, wrapped, tell))
    tell("Listing words", 0)
    vocabulary = stream.vocabulary(_keys_to_keep(stream, listed, vocabulary_size))
    ids, size = array("I", map(stream.id_by_form(vocabulary).__getitem__, stream.ids)), len(vocabulary)
    del stream

    table = count_ngrams(ids, size, order, lambda share: tell("Counting phrases", share))
    table = prune(table, min_count, above_mean, budget, progress=lambda share: tell("Pruning", share))
    unigrams, distances = table.levels[0].counts, stored_distances(order)

    def pair_table(distance: int) -> Table:
        done = distances.index(distance)
        pairs = count_pairs(ids, size, distance, lambda share: tell("Counting pairs", (done + share) / len(distances)))
        return prune(pairs, min_count, above_mean, budget and round(PAIRS_PER_BUDGET * budget), unigrams)

    model = Model(vocabulary, table, pair_table, {"name": name})
    if progress:  # otherwise the pairs wait until they are needed, when nobody would be watching
        for distance in distances:
            model.pair_table(distance)
    return Predictor(model)


def checked_name(name: str) -> str:
    """A model's name, on one line."""
    name = " ".join(name.split())
    if len(name) > LONGEST_NAME or any(char < " " or "\ud800" <= char <= "\udfff" for char in name):
        raise PyngramError(f"A model's name must be plain text of at most {LONGEST_NAME} characters.")
    return name


def _tell_nobody(_stage: str, _share: float) -> None:
    pass


def _check_number(what: str, number: object, least: int, most: int | None = None) -> None:
    if not isinstance(number, int) or number < least or (most is not None and number > most):
        span = f"from {least} to {most}" if most else f"{least} or more"
        raise PyngramError(f"The {what} must be a whole number, {span}, not {number!r}.")


def _read(text: Text | Iterable[Text], wrapped: bool | None, tell: Progress = _tell_nobody) -> Iterator[str]:
    """The lines of the strings, then those of the files, which are all looked over before the first is read."""
    others: list[os.PathLike[str] | TextFile] = []
    several = isinstance(text, Iterable) and not isinstance(text, str | bytes)
    for number, item in enumerate(text if several else [text]):  # type: ignore[arg-type]
        if isinstance(item, str):
            if number == 0 and os.path.exists(item[:4096]) and any(map(str.isalpha, item)):
                raise PyngramError(f"{item!r} is a file's name. To train on what it holds, pass Path({item!r}).")
            yield from lines(item)
        elif isinstance(item, os.PathLike | TextFile):
            others.append(item)
        else:
            raise PyngramError(f"Can't train on {type(item).__name__}. Pass a string, a Path, or an iterable of those.")

    groups = ([other] if isinstance(other, TextFile) else files_in(Path(other)) for other in others)
    files = list(within_limit(file for group in groups for file in group))
    done, total = 0, sum(file.size for file in files)

    def on_read(size: int) -> None:
        nonlocal done
        done += size
        tell("Reading", done / max(total, done, 1))

    for file in files:
        yield from file.lines(wrapped, on_read)


def _keys_to_keep(stream: TokenStream, listed: set[str] | None, most_words: int | None) -> set[str]:
    """Every mark, and the commonest of the listed words."""
    seen = stream.frequencies
    words = sorted(filter(is_word, seen), key=seen.__getitem__, reverse=True)
    if not words:
        raise PyngramError("There are no words to train on.")
    marks = seen.keys() - words
    if listed is not None:
        words = list(filter(set(map(stream.casing.fold, listed)).__contains__, words))
        if not words:
            raise PyngramError("There are no words to train on: the word list has none of the text's.")
    return marks.union(words[:most_words])
