"""The model file's container: named arrays, compressed, behind a version and a checksum. It holds no code."""

import json
import struct
import zlib
from array import array
from collections.abc import Mapping, Sequence
from typing import Any

from .errors import PyngramError

MAGIC = b"\x89pyngram"
VERSION = 1
MAX_BYTES = 1 << 30  # of a file, and of all its arrays once they are decompressed

_HEADER = struct.Struct("<8sIIII")  # magic, version, checksum of all after the header, file size, index size
_WIDTHS = {1: "B", 2: "H", 4: "I"}


def damaged(cause: str) -> PyngramError:
    return PyngramError(f"The model file is damaged: {cause}.")


def encode_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def pack(sections: Mapping[str, Sequence[int]]) -> bytes:
    """The file that holds these arrays of unsigned numbers. Empty ones are left out."""
    index, bodies = {}, []
    for name, numbers in sections.items():
        if numbers:
            largest = max(numbers)
            width = next(width for width in _WIDTHS if largest < 256**width)
            flat = array(_WIDTHS[width], iter(numbers)).tobytes()
            # All the low bytes, then all the next: high bytes are mostly zero, and so compress well together.
            deflate = zlib.compressobj(strategy=zlib.Z_FILTERED)
            bodies.append(b"".join(deflate.compress(flat[byte::width]) for byte in range(width)) + deflate.flush())
            index[name] = [width, len(numbers), len(bodies[-1])]
    listing = encode_json(index)
    rest = listing + b"".join(bodies)
    return _HEADER.pack(MAGIC, VERSION, zlib.crc32(rest), _HEADER.size + len(rest), len(listing)) + rest


class Sections:
    """A model file's arrays, each decompressed when it is asked for."""

    def __init__(self, data: bytes) -> None:
        start = _HEADER.size + _check_header(data)
        self._packed: dict[str, tuple[int, int, memoryview]] = {}
        for name, (width, length, size) in json.loads(data[_HEADER.size : start]).items():
            if width not in _WIDTHS or length <= 0 or size <= 0:
                raise damaged("its list of sections makes no sense")
            self._packed[name] = (width, length, memoryview(data)[start : start + size])
            start += size
        if sum(width * length for width, length, _ in self._packed.values()) > MAX_BYTES:
            raise PyngramError(f"The model is too large: it would take more than {MAX_BYTES >> 20} MB of memory.")

    def __contains__(self, name: str) -> bool:
        return name in self._packed

    def numbers(self, name: str) -> Sequence[int]:
        """A section's array, which is empty if the file has no such section."""
        if name not in self:
            return ()
        width, length, _ = self._packed[name]
        planes = self.raw(name)
        if width == 1:
            return memoryview(planes)
        flat = bytearray(len(planes))
        for byte in range(width):
            flat[byte::width] = planes[byte * length : (byte + 1) * length]
        numbers: Sequence[int] = memoryview(flat).cast(_WIDTHS[width])  # type: ignore[call-overload]
        return numbers

    def json(self, name: str) -> Any:
        return json.loads(self.raw(name))

    def raw(self, name: str) -> bytes:
        width, length, packed = self._packed[name]
        inflate = zlib.decompressobj()
        data = inflate.decompress(packed, width * length + 1)
        if len(data) != width * length or not inflate.eof:
            raise damaged(f"its section {name!r} does not decompress to its stated size")
        return data


def _check_header(data: bytes) -> int:
    """Refuses what is not a whole model file of a known version. Returns the size of the index."""
    if not data:
        raise PyngramError("The model file is empty.")
    if data[:256].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        raise PyngramError("This is an HTML page, not a pyngram model. The download may have failed.")
    if not MAGIC.startswith(data[: len(MAGIC)]):
        raise PyngramError("This is not a pyngram model file.")
    if len(data) < _HEADER.size:
        raise PyngramError(f"The model file is cut off after {len(data)} bytes.")
    _, version, checksum, size, index_size = _HEADER.unpack_from(data)
    if version > VERSION:
        raise PyngramError(f"The model file has a newer format version ({version}) than this pyngram reads. Update it.")
    if len(data) < size:
        raise PyngramError(f"The model file is cut off: it has {len(data):,} of its {size:,} bytes.")
    if version != VERSION or len(data) != size or zlib.crc32(memoryview(data)[_HEADER.size :]) != checksum:
        raise damaged("its checksum does not match")
    return int(index_size)
