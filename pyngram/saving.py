"""Writing a file whole or not at all."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .errors import PyngramError


def write_whole(path: "str | os.PathLike[str]", data: bytes | Iterable[bytes]) -> None:
    """Replaces a file only once all of its successor is on the disk. A pipe or a device is written to as it is."""
    blocks = [data] if isinstance(data, bytes) else data
    with _writing(path):
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as file:
                file.writelines(blocks)
            return
        target = Path(os.path.realpath(path))
        with _beside(target) as unfinished:
            with unfinished.open("wb") as file:
                if target.exists():
                    shutil.copymode(target, unfinished)  # a model holds its text's phrases, and may be private
                file.writelines(blocks)
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(target)


def check_writable(path: "str | os.PathLike[str]") -> None:
    """Fails now where `write_whole` would fail after a long wait."""
    if os.path.isdir(path):
        raise PyngramError(f"Can't write {path}: it is a folder.")
    if os.path.isfile(path) or not os.path.exists(path):
        with _writing(path), _beside(Path(os.path.realpath(path))) as unfinished:
            unfinished.touch()


@contextmanager
def _writing(path: "str | os.PathLike[str]") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PyngramError(f"Can't write {path}: {error.strerror}.") from error


@contextmanager
def _beside(target: Path) -> Iterator[Path]:
    unfinished = target.with_name(f".pyngram-{os.urandom(6).hex()}.part")
    try:
        yield unfinished
    finally:
        with suppress(OSError):
            unfinished.unlink()
