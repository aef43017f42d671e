"""A method's settings, and the check of the values that a user gives them."""

from collections.abc import Sequence
from typing import NamedTuple

from ..errors import PyngramError
from ..table import MAX_ORDER


class Setting(NamedTuple):
    name: str
    meaning: str
    default: float | tuple[float, ...] | None
    low: float = 0
    high: float = 1

    @property
    def several(self) -> bool:
        """Whether it takes a number for each order."""
        return isinstance(self.default, tuple)

    def checked(self, value: object) -> object:
        """The value if it is in range, or the default in place of None."""
        if value is None:
            return self.default
        if self.several:
            numbers = value if isinstance(value, Sequence) else ()
            if len(numbers) <= MAX_ORDER and all(map(self._in_range, numbers)) and any(numbers):
                return tuple(numbers)
            wanted = f"1 to {MAX_ORDER} numbers from {self.low} to {self.high}, not all of them 0"
        elif self._in_range(value):
            return value
        else:
            wanted = f"a number from {self.low} to {self.high}"
        raise PyngramError(f"The setting {self.name} must be {wanted}, but it is {value!r}.")

    def _in_range(self, value: object) -> bool:
        return isinstance(value, int | float) and not isinstance(value, bool) and self.low <= value <= self.high
