"""A matrix times a vector, far faster than a loop, by way of Python's big integers."""

from array import array
from collections.abc import Sequence
from functools import cached_property
from itertools import repeat
from operator import add, mul

LARGEST_WEIGHT = 63  # a weight is stored as one byte, with this added
LARGEST_INPUT = 127


class Matrix:
    """Small integer weights, with a scale and a bias for each row.

    Each column is packed into one `int`, with a lane of a few bytes for each row.
    So one addition adds whole columns, and no lane can overflow into the next.
    """

    def __init__(self, weights: bytes, floats: bytes) -> None:
        self.weights = weights  # column after column
        self.floats = floats
        numbers = array("f", floats).tolist()
        self.height = len(numbers) // 2
        self.width = len(weights) // self.height
        self.scales, self.biases = numbers[: self.height], numbers[self.height :]
        self._lane = 3 if self.width * LARGEST_WEIGHT * LARGEST_INPUT < 2**23 else 4
        self._columns: list[int] = []

    def row(self, at: int) -> list[float]:
        scale = self.scales[at]
        return [(weight - LARGEST_WEIGHT) * scale for weight in self.weights[at :: self.height]]

    def apply(self, vector: Sequence[float]) -> list[float]:
        """The product with any vector, plus the biases. The vector is rounded to a byte a number."""
        unit = (max(map(abs, vector)) or 1.0) / LARGEST_INPUT
        products = self._times(list(map(round, map(mul, vector, repeat(1 / unit)))))
        unit /= 256 ** (4 - self._lane)
        return list(map(add, map(mul, map(mul, self.scales, repeat(unit)), products), self.biases))

    def unpack(self) -> list[int]:
        """The columns as big integers, made on the first call."""
        if not self._columns:
            lanes, columns = bytearray(self._lane * self.height), []
            for start in range(0, len(self.weights), self.height):
                lanes[:: self._lane] = self.weights[start : start + self.height]
                columns.append(int.from_bytes(lanes, "little"))
            self._columns = columns
        return self._columns

    def _times(self, vector: Sequence[int]) -> Sequence[int]:
        """The exact products, in the high bytes of 32-bit numbers."""
        # Adding is several times quicker than multiplying. So gather the columns by their factor, and add up
        # the running sums from the top: the columns whose factor is k are in k of those sums.
        by_factor = [0] * (LARGEST_INPUT + 1)
        for factor, column in zip(vector, self.unpack(), strict=True):
            if factor > 0:
                by_factor[factor] += column
            elif factor:
                by_factor[-factor] -= column
        running = total = 0
        for columns in by_factor[:0:-1]:
            if columns:
                running += columns
            total += running

        # Lifting each lane to its middle settles the borrows; flipping that bit again leaves two's complement.
        lane, middles = self._lane, self._ones << (8 * self._lane - 1)
        signed = (total - LARGEST_WEIGHT * sum(vector) * self._ones + middles) ^ middles
        packed = signed.to_bytes(lane * self.height, "little")
        numbers = bytearray(4 * self.height)
        for byte in range(lane):
            numbers[4 - lane + byte :: 4] = packed[byte::lane]
        return memoryview(numbers).cast("i")

    @cached_property
    def _ones(self) -> int:
        return int.from_bytes((1).to_bytes(self._lane, "little") * self.height, "little")
