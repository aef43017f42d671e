"""Writing a file whole or not at all."""

import os
from pathlib import Path

from .errors import PyngramError


def write_whole(path: "str | os.PathLike[str]", data: bytes) -> None:
    """Replaces a file only once all of its successor is on the disk."""
    target = Path(path).resolve()
    unfinished = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        with unfinished.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(target)
    except OSError as error:
        raise PyngramError(f"Can't write {path}: {error.strerror}.") from error
    finally:
        unfinished.unlink(missing_ok=True)
