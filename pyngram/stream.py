"""Training text as one flat array of numbers, and the vocabulary that it calls for."""

import re
import unicodedata
from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import compress, count, islice

from .casing import Casing
from .tokens import LONGEST_WORD, NUMBER, is_number, tokenize
from .vocabulary import END_ID, MARKERS, START_ID, Vocabulary

_LONG_LINE = 100_000
_TURKIC_SHARE = 0.05  # a third of Turkish words hold a dotless i, and next to none of any other language's


class TokenStream:
    """Lines of text at four bytes a token. Each form (a token as typed) has a number of its own.

    Add all the text first: what the stream says about it is worked out once.
    """

    def __init__(self, lines: Iterable[str] = ()) -> None:
        self.ids = array("I")
        self._numbers: defaultdict[str, int] = defaultdict(count(len(MARKERS)).__next__)
        self.extend(lines)

    def extend(self, lines: Iterable[str]) -> None:
        number_of = self._numbers.__getitem__
        for line in lines:
            if len(line) > _LONG_LINE:  # a list of all its tokens would take twenty times its size
                self.ids.append(START_ID)
                for piece in re.finditer(rf"(?s).{{1,{_LONG_LINE}}}\S*", line):
                    self.ids.extend(map(number_of, tokenize(piece[0])))
                self.ids.append(END_ID)
            elif tokens := tokenize(line):
                self.ids.extend((START_ID, *map(number_of, tokens), END_ID))

    @cached_property
    def forms(self) -> list[str]:
        return [*MARKERS, *self._numbers]

    @cached_property
    def casing(self) -> Casing:
        return Casing(turkic=sum("ı" in form for form in self.forms) > _TURKIC_SHARE * len(self.forms))

    @cached_property
    def keys(self) -> list[str]:
        """The key that each form is counted under."""
        return [*MARKERS, *(NUMBER if is_number(form) else self.casing.fold(form) for form in self._numbers)]

    @cached_property
    def frequencies(self) -> Counter[str]:
        """How often each key was seen, but for the markers and runs of letters too long to be words."""
        frequencies: Counter[str] = Counter()
        for number, seen in self._form_counts.items():
            if number >= len(MARKERS) and len(self.keys[number]) <= LONGEST_WORD:
                frequencies[self.keys[number]] += seen
        return frequencies

    def vocabulary(self, keep: Collection[str] | None = None) -> Vocabulary:
        """The vocabulary of the keys to keep, or of all, each spelled as it most often is inside a sentence."""
        kept = self.frequencies if keep is None else keep
        runs_on = bytes(form[0].isalnum() or form in ",;" for form in self.forms)
        inside = Counter(compress(islice(self.ids, 1, None), map(runs_on.__getitem__, self.ids)))
        spellings = {}
        for number in sorted(self._form_counts, key=lambda number: (inside[number], self._form_counts[number])):
            if (key := self.keys[number]) in kept:
                form = unicodedata.normalize("NFC", self.forms[number]).replace("’", "'").replace("\u00ad", "")
                # A capital that only ever opened a sentence says nothing about the word, unless that is "I".
                telling = inside[number] or form != self.casing.capitalize(key) or form.partition("'")[0] == "I"
                spellings[key] = form if telling else key
        return Vocabulary.of(spellings, self.casing)

    def id_by_form(self, vocabulary: Vocabulary) -> list[int]:
        """What each number of the stream is in a vocabulary."""
        return [vocabulary.id(key) for key in self.keys]

    @cached_property
    def _form_counts(self) -> Counter[int]:
        return Counter(self.ids)
