"""Which row of the network's word matrix stands for which token."""

from functools import cached_property
from itertools import accumulate, pairwise
from string import ascii_lowercase

GROUPS = len(ascii_lowercase) + 1


def group_of(key: str) -> int:
    """A token's group: one for each first letter, and group 0 for all that starts otherwise."""
    return ascii_lowercase.find(key[:1]) + 1


class Lexicon:
    """The common tokens, then one row for each group, then each group's rarer words.

    The network first chooses a common token or a group, and then a word within the group. So the next word
    needs only the first choice, and a begun word only its own letter's group: a tenth of the whole matrix.
    A group's first row stands for all its words that have no row of their own.
    """

    def __init__(self, common: list[str], groups: list[list[str]]) -> None:
        self.common = common
        self.groups = groups
        self.first_choice = range(len(common) + GROUPS)
        bounds = accumulate((1 + len(words) for words in groups), initial=len(self.first_choice))
        self.group_rows = [range(start, stop) for start, stop in pairwise(bounds)]

    def __len__(self) -> int:
        return self.group_rows[-1].stop

    @cached_property
    def rows(self) -> dict[str, int]:
        """The tokens that have a row of their own."""
        rows = dict(zip(self.common, self.first_choice, strict=False))
        for words, span in zip(self.groups, self.group_rows, strict=True):
            rows.update(zip(words, span[1:], strict=True))
        return rows

    def row(self, key: str) -> int:
        return self.rows.get(key, self.group_rows[group_of(key)].start)
