"""Reading text files, plain or compressed."""

import bz2
import gzip
import lzma
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

_OPENERS: dict[str, Callable[..., IO[Any]]] = {".gz": gzip.open, ".xz": lzma.open, ".bz2": bz2.open}


def text_files(folder: Path) -> list[Path]:
    """The text files in and below a folder, in a fixed order."""
    return sorted(path for path in folder.rglob("*") if path.is_file() and path.suffix != ".json")


def read_lines(path: Path) -> Iterator[str]:
    """The paragraphs or messages of a file."""
    with _OPENERS.get(path.suffix, open)(path, "rt", encoding="utf-8-sig") as file:
        yield from file
