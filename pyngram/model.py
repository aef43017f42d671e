"""A model: a vocabulary, its counts, and what else a model file may hold."""

import zlib
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from .casing import Casing
from .errors import PyngramError
from .modelfile import Sections, damaged, encode_json, pack
from .network.weights import Weights
from .table import MAX_ORDER, Followers, Level, Spectrum, Table
from .vocabulary import Vocabulary
from .wordfilter import WordFilter

DISTANCES = (1, 2, 3)


def stored_distances(order: int) -> Sequence[int]:
    """The distances whose pairs need a table of their own: neighbours are the bigrams, where a model has those."""
    return DISTANCES if order == 1 else DISTANCES[1:]


class Model:
    def __init__(
        self,
        vocabulary: Vocabulary,
        table: Table,
        pair_table: Callable[[int], Table],
        info: dict[str, Any] | None = None,
        word_filter: WordFilter | None = None,
        network: Weights | None = None,
    ) -> None:
        self.vocabulary = vocabulary
        self.table = table
        self.pair_table = cache(pair_table)  # by distance, and made when first needed: only skip-gram reads them
        self.info: dict[str, Any] = {"name": "", "licence": "", "sources": []} | (info or {})
        self.word_filter = word_filter or WordFilter()
        self.network = network

    def pairs(self, distance: int, word: int) -> Followers | None:
        """The tokens seen this far after a word, whatever stood between."""
        table = self.pair_table(distance) if distance in stored_distances(self.table.order) else self.table
        return table.followers((word,))

    def to_bytes(self) -> bytes:
        vocabulary = self.vocabulary
        about = {
            "info": self.info,
            "first_word": vocabulary.words.start,
            "turkic": vocabulary.casing.turkic,
            "spectra": self.table.spectra,
            "filter": self.word_filter.lists(),
        }
        sections: dict[str, Sequence[int]] = {
            "about": encode_json(about),
            "keys": "\n".join(vocabulary.keys).encode(),
            "spellings": "\n".join(vocabulary.spellings).encode(),
            **_table_sections("ngrams", self.table),
        }
        for distance in stored_distances(self.table.order):
            sections |= _table_sections(f"pairs{distance}", self.pair_table(distance))
        return pack(sections | (self.network.sections() if self.network else {}))

    @classmethod
    def from_bytes(cls, data: bytes, trusted: bool = False) -> "Model":
        """Opens a model file. A trusted one has its checksum checked, but not every array, which takes far longer."""
        try:
            model = cls._read(Sections(data))
            if not trusted:
                from .checking import check_model  # kept off the page's start-up

                check_model(model)
        except PyngramError:
            raise
        except MemoryError:
            raise PyngramError("There is not enough memory to open this model.") from None
        except (
            ValueError,
            TypeError,
            LookupError,
            AttributeError,
            ArithmeticError,
            RecursionError,
            zlib.error,
        ) as error:
            raise damaged("its contents do not make a model") from error
        return model

    @classmethod
    def _read(cls, sections: Sections) -> "Model":
        about = sections.json("about")
        keys, spellings = (sections.raw(name).decode().split("\n") for name in ("keys", "spellings"))
        vocabulary = Vocabulary(keys, spellings, about["first_word"], Casing(bool(about["turkic"])))
        spectra = [Spectrum(*spectrum) for spectrum in about["spectra"]]
        if not 1 <= len(spectra) <= MAX_ORDER:
            raise damaged(f"its order is not from 1 to {MAX_ORDER}")
        return cls(
            vocabulary,
            Table(_StoredLevels(sections, "ngrams", len(spectra), len(keys)), spectra),
            lambda distance: Table(_StoredLevels(sections, f"pairs{distance}", 2, len(keys))),
            about["info"],
            WordFilter(*about["filter"]),
            Weights.read(sections),
        )


def _table_sections(name: str, table: Table) -> dict[str, Sequence[int]]:
    columns = {
        f"{name}.{order}.{field}": column
        for order, level in enumerate(table.levels, 1)
        for field, column in level._asdict().items()
    }
    del columns[f"{name}.1.words"]  # every id, in order
    return columns


class _StoredLevels(Sequence[Level]):
    """A table's levels, each decompressed when first needed: an empty box needs only two of them."""

    def __init__(self, sections: Sections, name: str, order: int, size: int) -> None:
        self._sections, self._name, self._size = sections, name, size
        self._orders = range(1, order + 1)
        self._level = cache(self._read)

    def __len__(self) -> int:
        return len(self._orders)

    def __getitem__(self, at: Any) -> Any:
        orders = self._orders[at]
        return list(map(self._level, orders)) if isinstance(orders, range) else self._level(orders)

    def _read(self, order: int) -> Level:
        level = Level(*(self._sections.numbers(f"{self._name}.{order}.{field}") for field in Level._fields))
        return level._replace(words=range(self._size)) if order == 1 else level
