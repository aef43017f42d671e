"""The words that a model counts but does not put forward."""

import re
from collections.abc import Iterable

_STRETCHED = re.compile(r"(.)\1\1+")


class WordFilter:
    """Blocked words are never offered. Sensitive ones are only completed, once the user has begun them."""

    def __init__(
        self,
        blocked: Iterable[str] = (),
        stems: Iterable[str] = (),
        sensitive: Iterable[str] = (),
        harmless: Iterable[str] = (),
    ) -> None:
        self._blocked = frozenset(blocked)
        self._stems = sorted(stems)  # blocked wherever they stand in a word
        self._sensitive = frozenset(sensitive)
        self._harmless = frozenset(harmless)

    def lists(self) -> list[list[str]]:
        return [sorted(words) for words in (self._blocked, self._stems, self._sensitive, self._harmless)]

    def blocks(self, key: str) -> bool:
        return any(part in self._blocked or any(map(part.__contains__, self._stems)) for part in self._parts(key))

    def is_sensitive(self, key: str) -> bool:
        return not self._sensitive.isdisjoint(self._parts(key))

    def _parts(self, key: str) -> set[str]:
        """The word and the parts of a compound or possessive, also with str-e-e-etched letters cut back."""
        if key in self._harmless:
            return set()
        forms = {key, _STRETCHED.sub(r"\1", key), _STRETCHED.sub(r"\1\1", key)} if _STRETCHED.search(key) else {key}
        if not key.isalnum():
            forms |= {part for form in forms for part in form.replace("'", "-").split("-")}
        return forms - self._harmless
