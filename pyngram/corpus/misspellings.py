"""Finding the misspellings that are common enough to get into a vocabulary."""

from collections.abc import Sequence

from ..typos import LIKELY, UNMARKED, Speller
from ..vocabulary import Vocabulary

EDITED_GENRES = ("news", "reference", "fiction", "sentences", "speech")
_EDITED_SHARE = 0.06  # edited text is half the corpus, but has next to none of a misspelling's uses
_ENDINGS = ("s", "es", "d", "ed", "er", "r", "ing", "y", "ly", "'s")
_LONG = 6  # letters, from which a word is seldom one slip from another by chance


def find_misspellings(vocabulary: Vocabulary, counts: Sequence[int], edited_counts: Sequence[int]) -> set[str]:
    """The lower-case words that editors don't let through, and that are a slip away from a far commoner word."""
    speller = Speller(vocabulary.keys, vocabulary.words)
    seen = {vocabulary.keys[id_]: counts[id_] for id_ in vocabulary.words}
    found: set[str] = set()

    def is_derived(key: str) -> bool:
        cut = [key.removesuffix(ending) for ending in _ENDINGS if key.endswith(ending)]
        stems = {*cut, *(base + "e" for base in cut), *(base[:-1] + "y" for base in cut if base.endswith("i"))}
        stems |= {base[:-1] for base in cut if base[-2:] == base[-1:] * 2}
        return any(len(stem) > 2 and stem in seen for stem in stems - found - {key})

    def is_slip_of(key: str, word: str, chance: float) -> bool:
        times_commoner = seen.get(word, 0) / seen[key]
        if chance >= UNMARKED:
            return times_commoner > 3 and "-" not in word  # "nonstick" is as right as "non-stick"
        if len(key) < _LONG:
            return times_commoner * chance > 4 and seen[key] < 200  # more than that is slang, like "tho"
        return times_commoner > (6 if chance >= LIKELY else 100) and not is_derived(key)

    for id_ in sorted(vocabulary.words, key=lambda id_: len(vocabulary.keys[id_])):  # stems first
        key = vocabulary.keys[id_]
        casual = edited_counts[id_] <= max(_EDITED_SHARE * counts[id_], counts[id_] > 4)
        if casual and counts[id_] and vocabulary.spelling(id_) == key:
            meant = (speller.meant(key, 2) if len(key) > _LONG + 1 else {}) | speller.meant(key, 1)
            if any(is_slip_of(key, word, chance) for word, chance in meant.items()):
                found.add(key)
    return found
