"""How often and how lately each of a bounded set of words or phrases was used."""

from bisect import bisect_left
from collections.abc import Callable, Container, Iterable
from itertools import compress
from math import log2

from ..vocabulary import prefix_range

HALF_LIFE = 50_000  # words written, after which the uses of something not used since count half
KEPT_SHARE = 0.9  # making room takes a while, so it makes plenty


class Usage:
    """Three columns, sorted by key. They load with no work for each row, and a prefix is a range of rows."""

    def __init__(self, keys: Iterable[str] = (), uses: Iterable[int] = (), last_used: Iterable[int] = ()) -> None:
        self.keys, self.uses, self.last_used = list(keys), list(uses), list(last_used)

    def __len__(self) -> int:
        return len(self.keys)

    def __contains__(self, key: str) -> bool:
        return self.uses_of(key) > 0

    def uses_of(self, key: str) -> int:
        at = bisect_left(self.keys, key)
        return self.uses[at] if at < len(self.keys) and self.keys[at] == key else 0

    def after(self, prefix: str) -> dict[str, int]:
        """The uses of the keys that begin with a prefix, by the rest of the key."""
        span = prefix_range(self.keys, prefix, range(len(self.keys)))
        rows, cut = slice(span.start, span.stop), len(prefix)
        return dict(zip([key[cut:] for key in self.keys[rows]], self.uses[rows], strict=True))

    def count(self, key: str, uses: int, now: int) -> None:
        at = bisect_left(self.keys, key)
        if at < len(self.keys) and self.keys[at] == key:
            self.uses[at] += uses
            self.last_used[at] = now
        else:
            self.keys.insert(at, key)
            self.uses.insert(at, uses)
            self.last_used.insert(at, now)

    def keep(self, wanted: Callable[[str], bool]) -> None:
        kept = list(map(wanted, self.keys))
        self.keys = list(compress(self.keys, kept))
        self.uses = list(compress(self.uses, kept))
        self.last_used = list(compress(self.last_used, kept))

    def stalest(self, bound: int, spared: Container[str] = ()) -> set[str]:
        """The keys to drop to get well under a bound: the least used, where old uses count for less."""
        worth = [log2(uses) + last / HALF_LIFE for uses, last in zip(self.uses, self.last_used, strict=True)]
        ranked = (self.keys[at] for at in sorted(range(len(self)), key=worth.__getitem__))
        return set([key for key in ranked if key not in spared][: len(self) - int(bound * KEPT_SHARE)])

    def merged(self, other: "Usage") -> "Usage":
        """The rows of both. Of a shared one the higher figures stand, so merging twice changes nothing."""
        if not self.keys:
            return other
        rows: dict[str, tuple[int, int]] = {}
        for table in (self, other):
            for key, uses, last in zip(table.keys, table.uses, table.last_used, strict=True):
                known_uses, known_last = rows.get(key, (0, 0))
                rows[key] = max(uses, known_uses), max(last, known_last)
        keys = sorted(rows)
        return Usage(keys, (rows[key][0] for key in keys), (rows[key][1] for key in keys))
