"""Telling words from what a user would not want to see offered: numbers, addresses and passwords."""

import re

_ENCLOSING = "\"'“”‘’„«»()[]{}¿¡.,;:!?…"
_SECRET = re.compile(r"[\d@\\/_=+#$%^&*|~<>]|\w[.:!?]\w\w|[a-z][A-Z].*[a-z][A-Z].*[a-z][A-Z]")


def is_private(chunk: str) -> bool:
    """Whether a run of characters between spaces is like a number, an address or a password."""
    return _SECRET.search(chunk.strip(_ENCLOSING)) is not None
