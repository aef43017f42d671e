"""Telling prose that was wrapped at a margin from one message a line, and undoing the wrapping."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from .tokens import SENTENCE_ENDS

MARGINS = range(30, 133)  # columns at which people wrap
_SLACK = 0.85  # text that was wrapped by hand or by pixels does not fill every line
_AFTER_A_STOP = "\"'”’»«“)]*_"
_LETTERS = re.compile(r"[^\W\d_]+")


class Passage:
    """Some lines of a file, enough to show its layout."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = [line.rstrip() for line in lines]
        self._widths = sorted(filter(None, map(len, self._lines)))
        self._margin = self._widths[len(self._widths) * 19 // 20] if self._widths else 0

    def is_wrapped(self) -> bool:
        """Whether the margin, and not the writer, ended the lines.

        A line of wrapped prose that stops inside a sentence has no room for the next word. A message that lacks
        its full stop may be of any length.
        """
        if self._margin not in MARGINS:
            return False
        unfinished = [(line, after) for line, after in pairwise(self._lines) if line and after and not _has_stop(line)]
        carried_over = [after.lstrip() for line, after in unfinished if self._is_full(line, after)]
        stops = sum(map("".join(self._lines).count, SENTENCE_ENDS))
        return (
            len(carried_over) > max(0.7 * len(unfinished), 0.2 * len(self._widths))
            and sum(not line[0].isupper() for line in carried_over) >= len(carried_over) / 3
            and stops >= len(carried_over) / 10
        )

    def paragraphs(self) -> Iterator[str]:
        """The lines, joined wherever the margin cut them."""
        pieces = []
        for line, after in pairwise([*self._lines, ""]):
            if self._runs_on(line, after):
                pieces.append(self._with_gap(line.lstrip(), after.lstrip()))
            elif line:
                yield "".join([*pieces, line.lstrip()])
                pieces = []

    def _is_full(self, line: str, after: str) -> bool:
        return len(line) + 1 + len(after.split(None, 1)[0]) > _SLACK * self._margin

    def _runs_on(self, line: str, after: str) -> bool:
        if not (line and after):
            return False
        if _has_stop(line):
            return self._is_full(line, after) and _indent(after) <= self._usual_indent
        return self._is_full(line, after) or after.lstrip()[0].islower()

    def _with_gap(self, line: str, after: str) -> str:
        """A line, ready for the next one. A hyphen at its end goes if the passage has the word without one."""
        if not (line[-1] in "-\u00ad" and line[-2:-1].isalpha() and (tail := _LETTERS.match(after))):
            return line + " "
        heads = _LETTERS.findall(line)
        return line[:-1] if (heads[-1] + tail[0]).lower() in self._words else line

    @cached_property
    def _usual_indent(self) -> int:
        return Counter(map(_indent, filter(None, self._lines))).most_common(1)[0][0]

    @cached_property
    def _words(self) -> set[str]:
        return set(_LETTERS.findall(" ".join(self._lines).lower()))


def _has_stop(line: str) -> bool:
    return line.rstrip(_AFTER_A_STOP)[-1:] in SENTENCE_ENDS


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
