"""What the commands print."""

import json
import unicodedata
from collections.abc import Iterable, Sequence


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2))


def print_columns(rows: Iterable[Sequence[object]]) -> None:
    """Rows of cells, lined up on the left."""
    cells = [[_printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def _printable(text: str) -> str:
    """Text from a file, without the control characters that a terminal would obey."""
    return "".join(" " if unicodedata.category(char) == "Cc" else char for char in text)
