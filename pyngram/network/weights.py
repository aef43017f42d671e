"""The network as a model file stores it."""

from collections.abc import Callable, Sequence
from functools import cache

from ..modelfile import Sections, damaged, encode_json
from ..tokens import START
from ..vocabulary import Vocabulary
from .lexicon import GROUPS, Lexicon, group_of
from .matrix import LARGEST_WEIGHT, Matrix

SHAPES = 3
MATRICES = ("shapes", "gates", "widen", "narrow", "common", *(f"group{group}" for group in range(GROUPS)))
_LARGEST_FLOAT = 1e3


class Weights:
    def __init__(self, lexicon: Lexicon, rare_totals: Sequence[int], matrix: Callable[[str], Matrix]) -> None:
        self.lexicon = lexicon
        self.rare_totals = rare_totals  # for each group, the count of its words that have no row
        self.matrix = cache(matrix)  # by name, and unpacked when first needed

    def sections(self) -> dict[str, bytes]:
        sections = {"network": encode_json([self.lexicon.common, self.lexicon.groups, self.rare_totals])}
        for name in MATRICES:
            matrix = self.matrix(name)
            sections |= {f"network.{name}.weights": matrix.weights, f"network.{name}.floats": matrix.floats}
        return sections

    @classmethod
    def read(cls, sections: Sections) -> "Weights | None":
        if "network" not in sections:
            return None
        common, groups, rare_totals = sections.json("network")
        return cls(
            Lexicon(common, groups),
            rare_totals,
            lambda name: Matrix(sections.raw(f"network.{name}.weights"), sections.raw(f"network.{name}.floats")),
        )

    def check(self, vocabulary: Vocabulary) -> None:
        """Refuses weights that do not fit each other or the vocabulary."""
        lexicon = self.lexicon
        matrices = list(map(self.matrix, MATRICES))
        embedding, memory, hidden = matrices[0].width, matrices[1].height // 4, matrices[3].width
        sizes = [(SHAPES, embedding), (4 * memory, embedding + memory), (hidden + embedding, embedding + memory)]
        sizes += [(embedding, hidden)] + [
            (len(rows), embedding) for rows in (lexicon.first_choice, *lexicon.group_rows)
        ]
        fits = (
            sizes == [(matrix.height, len(matrix.weights) / matrix.height) for matrix in matrices]
            and all(max(matrix.weights) <= 2 * LARGEST_WEIGHT for matrix in matrices)
            and all(abs(number) < _LARGEST_FLOAT for matrix in matrices for number in matrix.scales + matrix.biases)
            and all(len(matrix.scales) == len(matrix.biases) for matrix in matrices)
            and all(words == sorted(set(words)) for words in (lexicon.common, *lexicon.groups))
            and all(group_of(key) == group for group, words in enumerate(lexicon.groups) for key in words)
            and all(key in vocabulary for key in lexicon.rows)
            and START in lexicon.common
            and len(self.rare_totals) == GROUPS
            and all(type(total) is int and 0 <= total < 2**40 for total in self.rare_totals)
        )
        if not fits:
            raise damaged("its network does not fit together")
