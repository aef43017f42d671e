"""A folder of sources as numpy arrays, without the habits that only one of them has."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from ..casing import shape_of
from ..errors import PyngramError
from ..files import read_lines, text_files
from ..stream import TokenStream
from ..tokens import SENTENCE_ENDS, is_word
from ..vocabulary import END_ID, MARKERS, START_ID, Vocabulary
from .misspellings import EDITED_GENRES, find_misspellings

Ids = NDArray[np.int32]

VOCABULARY_SIZE = 65_536  # so that an id takes two bytes
ENOUGH_SOURCES = 10  # with fewer, one source's habits can't be told from the language's
ENOUGH_EDITED = 0.3  # the share of edited text that it takes to tell misspellings from words
HABIT_LENGTHS = (1, 2, 3, 5)
HABIT_ALLOWANCE, HABIT_RATIO = 20, 5  # a source may use a phrase 20 times, and 5 more for each use by the others
_HASH_BITS = 27
_CREDITED = ("title", "genre", "origin", "licence", "attribution")


@dataclass(frozen=True)
class Corpus:
    vocabulary: Vocabulary
    ids: Ids  # every line, between its start and end markers
    shapes: NDArray[np.int8]  # the letter case of each token
    source_of: NDArray[np.int32]  # for each token, its place in `sources`
    sources: list[dict[str, Any]]


def read_corpus(folder: Path) -> Corpus:
    """Reads every text file of a folder. Each file is one source, credited by the .json file beside it."""
    if not folder.is_dir():
        raise PyngramError(f"{folder} is not a folder.")
    files = text_files(folder)
    stream, ends = TokenStream(), []
    for file in tqdm(files, desc="Reading", unit="file"):
        stream.extend(read_lines(file))
        ends.append(len(stream.ids))
    if not any(map(is_word, stream.forms)):
        raise PyngramError(f"There are no words to train on in {folder}.")

    forms = np.frombuffer(stream.ids, dtype=np.uint32)
    many = len(files) >= ENOUGH_SOURCES
    frequencies = _shared_frequencies(stream, np.split(forms, ends[:-1])) if many else stream.frequencies
    keep = {key for key, _ in frequencies.most_common(VOCABULARY_SIZE - len(MARKERS))}
    credits = [_credit(file) for file in files]
    source_of = np.repeat(np.arange(len(files), dtype=np.int32), np.diff(ends, prepend=0))
    edited = np.array([credit.get("genre") in EDITED_GENRES for credit in credits])[source_of]
    if many and edited.mean() > ENOUGH_EDITED:
        keep -= _misspellings(stream, stream.vocabulary(keep), forms, edited)
    vocabulary = stream.vocabulary(keep)
    ids = np.array(stream.id_by_form(vocabulary), dtype=np.int32)[forms]
    shapes = np.array([shape_of(form) for form in stream.forms], dtype=np.int8)[forms]
    if many:
        kept = _without_habits(ids, ends, vocabulary)
        ids, shapes, source_of = ids[kept], shapes[kept], source_of[kept]
    words = np.bincount(source_of[ids >= vocabulary.words.start], minlength=len(files))
    sources = [credit | {"words": int(count)} for credit, count in zip(credits, words, strict=True)]
    return Corpus(vocabulary, ids, shapes, source_of, sources)


def _credit(file: Path) -> dict[str, Any]:
    name = file.name.split(".")[0]
    beside = file.with_name(f"{name}.json")
    facts = json.loads(beside.read_bytes()) if beside.exists() else {}
    return {"title": name} | {field: facts[field] for field in _CREDITED if field in facts}


def _shared_frequencies(stream: TokenStream, sources: list[NDArray[np.uint32]]) -> Counter[str]:
    """Each key's count outside the source that uses it most. That leaves out jargon and private people's names."""
    keys = list(dict.fromkeys(stream.keys))
    place = {key: at for at, key in enumerate(keys)}
    place_by_form = np.array([place[key] for key in stream.keys])
    counts = np.array([np.bincount(place_by_form[forms], minlength=len(keys)) for forms in sources])
    shared = (counts.sum(axis=0) - counts.max(axis=0)).tolist()
    return Counter({key: seen for key, seen in zip(keys, shared, strict=True) if seen and key in stream.frequencies})


def _misspellings(
    stream: TokenStream, vocabulary: Vocabulary, forms: NDArray[np.uint32], edited: NDArray[np.bool_]
) -> set[str]:
    ids = np.array(stream.id_by_form(vocabulary), dtype=np.int32)[forms]
    counts, edited_counts = (np.bincount(part, minlength=len(vocabulary)).tolist() for part in (ids, ids[edited]))
    return find_misspellings(vocabulary, counts, edited_counts)


def _without_habits(ids: Ids, ends: list[int], vocabulary: Vocabulary) -> NDArray[np.bool_]:
    """Which tokens stay when sentences are thinned out until no source repeats a phrase far more than the rest."""
    chance = np.ones(len(ids), dtype=np.float32)
    for length in tqdm(HABIT_LENGTHS, desc="Thinning", unit="pass"):
        phrases = _phrase_hashes(ids, length)
        everywhere = np.bincount(phrases)
        for part, its_chance in zip(np.split(phrases, ends[:-1]), np.split(chance, ends[:-1]), strict=True):
            distinct, which, own = np.unique(part, return_inverse=True, return_counts=True)
            allowed = HABIT_ALLOWANCE + HABIT_RATIO * (everywhere[distinct] - own)
            np.minimum(its_chance, (allowed / own).astype(np.float32)[which], out=its_chance)

    markers = (ids == START_ID) | (ids == END_ID)
    stops = np.isin(ids, [id_ for id_, key in enumerate(vocabulary.keys) if key in SENTENCE_ENDS])
    opens = ids == START_ID
    opens[1:] |= stops[:-1] & (ids[1:] >= vocabulary.words.start)
    starts = np.flatnonzero(opens)
    lucky = np.random.default_rng(0).random(len(starts)) < np.minimum.reduceat(chance, starts)
    kept: NDArray[np.bool_] = np.repeat(lucky, np.diff(starts, append=len(ids))) & ~markers

    line_starts = np.flatnonzero(ids == START_ID)
    kept[line_starts] = kept[ids == END_ID] = np.logical_or.reduceat(kept, line_starts)
    return kept


def _phrase_hashes(ids: Ids, length: int) -> Ids:
    """A bucket for the phrase that starts at each token; on a line's last tokens, the phrase ends with the line."""
    hashes = np.zeros(len(ids), dtype=np.uint64)
    inside = np.ones(len(ids), dtype=np.bool_)
    for offset in range(length):
        token = np.roll(ids, -offset)
        hashes += (token * inside).astype(np.uint64)
        hashes *= np.uint64(0x9E3779B97F4A7C15)
        hashes ^= hashes >> np.uint64(29)
        inside &= token != END_ID
    return (hashes >> np.uint64(64 - _HASH_BITS)).astype(np.int32)
