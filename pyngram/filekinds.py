"""Telling by its first bytes that a file is no plain text, so that a refusal can say what it is."""

import re

from .errors import PyngramError
from .modelfile import MAGIC

_SAVE_AS_TEXT = "Save its text as a plain .txt file, and use that."
_UNPACK = "Unpack it, and use the text files inside."
_USE_TEXT = "Use a plain text file."

_KINDS = [
    (rb"%PDF-\d", "a PDF", _SAVE_AS_TEXT),
    (rb"PK\x03\x04.*(\[Content_Types\]\.xml|_rels/|word/)|\xd0\xcf\x11\xe0", "a Word or Office file", _SAVE_AS_TEXT),
    (rb"PK\x03\x04.*mimetypeapplication/", "an e-book or an office document", _SAVE_AS_TEXT),
    (rb"\{\\rtf", "a rich text (RTF) document", _SAVE_AS_TEXT),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|....ftyp(hei|avif)", "a picture", _USE_TEXT),
    (rb"PK\x03\x04|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|\x1f\x8b|\xfd7zXZ|.{257}ustar[\0 ][0 ]", "an archive", _UNPACK),
    (re.escape(MAGIC), "a pyngram model", _USE_TEXT),
]
_MARKUP = [
    (r"(?i)\s*<(!doctype html|html[\s>])", "a web page"),
    (r"\s*<(\?xml|svg)\s", "an XML file"),
    (r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:', "JSON data"),
]


def refuse_binary(name: str, head: bytes) -> None:
    for signature, kind, advice in _KINDS:
        if re.match(signature, head[:1024], re.DOTALL):
            raise PyngramError(f"{name} is {kind}, not plain text. {advice}")


def refuse_markup(name: str, head: str) -> None:
    """Tags and field names would be counted as words."""
    for signature, kind in _MARKUP:
        if re.match(signature, head[:1024]):
            raise PyngramError(f"{name} is {kind}, not plain text. {_SAVE_AS_TEXT}")
