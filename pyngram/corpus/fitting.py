"""Putting a network into a model: rounded to small integers, and fitted to the model's vocabulary."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ..network.lexicon import GROUPS, Lexicon, group_of
from ..network.matrix import LARGEST_WEIGHT, Matrix
from ..network.weights import Weights
from ..table import Table
from ..vocabulary import Vocabulary

if TYPE_CHECKING:
    from .lstm import Lstm

Floats = NDArray[np.float32]
RARE_WORD_LEVELS = 15  # five bits: the rarer words are most of the weights, and matter least


def rounded(lstm: "Lstm") -> Weights:
    """A trained network in the form that `pyngram.network` runs."""
    numbers = {name: weights.detach().numpy() for name, weights in lstm.named_parameters()}
    lexicon = lstm.lexicon

    def word_rows(rows: range, levels: int) -> Matrix:
        return _round(numbers["words"][rows.start : rows.stop], numbers["word_bias"][rows.start : rows.stop], levels)

    matrices = {
        "shapes": _round(numbers["shapes"], np.zeros(len(numbers["shapes"]), dtype=np.float32)),
        "gates": _round(
            np.hstack([numbers["lstm.weight_ih_l0"], numbers["lstm.weight_hh_l0"]]),
            numbers["lstm.bias_ih_l0"] + numbers["lstm.bias_hh_l0"],
        ),
        "widen": _round(numbers["widen.weight"], numbers["widen.bias"]),
        "narrow": _round(numbers["narrow.weight"], numbers["narrow.bias"]),
        "common": word_rows(lexicon.first_choice, LARGEST_WEIGHT),
        **{f"group{group}": word_rows(rows, RARE_WORD_LEVELS) for group, rows in enumerate(lexicon.group_rows)},
    }
    return Weights(lexicon, [0] * GROUPS, matrices.__getitem__)


def fitted(weights: Weights, vocabulary: Vocabulary, table: Table) -> Weights:
    """The network without the rows of tokens that the vocabulary lacks, and with the counts of those it lacks."""
    old = weights.lexicon

    def known(keys: list[str]) -> list[bool]:
        return [key in vocabulary for key in keys]

    kept = {"common": known(old.common) + [True] * GROUPS}
    kept |= {f"group{group}": [True, *known(words)] for group, words in enumerate(old.groups)}
    common, *groups = ([key for key in keys if key in vocabulary] for keys in (old.common, *old.groups))
    lexicon = Lexicon(common, groups)
    rare_totals = [0] * GROUPS
    for key, seen in zip(vocabulary.keys, table.levels[0].counts, strict=True):
        if key not in lexicon.rows:
            rare_totals[group_of(key)] += seen
    return Weights(
        lexicon,
        rare_totals,
        lambda name: _rows(weights.matrix(name), kept[name]) if name in kept else weights.matrix(name),
    )


def _round(weights: Floats, biases: Floats, levels: int = LARGEST_WEIGHT) -> Matrix:
    scales = np.maximum(np.abs(weights).max(axis=1), 1e-12) / levels
    steps = np.rint(weights / scales[:, None]) + LARGEST_WEIGHT
    # Half precision is plenty for these, and its zero bytes compress away.
    floats = np.concatenate([scales, biases.astype(np.float16)]).astype("<f4")
    return Matrix(steps.astype(np.uint8).tobytes(order="F"), floats.tobytes())


def _rows(matrix: Matrix, kept: list[bool]) -> Matrix:
    weights = np.frombuffer(matrix.weights, dtype=np.uint8).reshape(matrix.width, -1)
    floats = np.frombuffer(matrix.floats, dtype="<f4").reshape(2, -1)
    return Matrix(weights[:, kept].tobytes(), floats[:, kept].tobytes())
