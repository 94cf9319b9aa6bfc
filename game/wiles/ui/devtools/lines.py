"""Lines of coloured text, and ways to fit them into a number of columns without losing any."""

from collections.abc import Iterable, Sequence
from itertools import groupby, zip_longest
from typing import TypeAlias

from wiles.font import columns_of, normalized, shortened, wrap
from wiles.maps.level import Colour
from wiles.ui.drawing.palette import MIST

Line: TypeAlias = list[tuple[str, Colour]]

_LONGEST_TEXT = 1000
"""In columns. Longer text is cut, so that wrapping it on every frame stays quick."""


def width_of(line: Line) -> int:
    return sum(columns_of(text) for text, _ in line)


def wrap_line(line: Line, columns: int, indent: int = 0) -> list[Line]:
    """Breaks it into lines that fit. All but the first are indented."""
    if width_of(line) <= columns:
        return [line]
    parts = [(shortened(text, _LONGEST_TEXT), colour) for text, colour in line]
    letters = [(letter, colour) for text, colour in parts for letter in text]
    text = normalized("".join(text for text, _ in parts))
    indent = min(indent, columns // 2)
    first = wrap(text, columns)[0]
    rest = text[len(first) :].lstrip()
    lines, start = [_joined(letters[: len(first)])], len(first)
    for piece in wrap(rest, columns - indent) if rest else ():
        start = text.index(piece, start)
        lines.append([(" " * indent, MIST), *_joined(letters[start : start + len(piece)])])
        start += len(piece)
    return lines


def flow(items: Iterable[Line], columns: int, indent: int = 0) -> list[Line]:
    """Puts as many whole items on each line as fit, two spaces apart."""
    lines: list[Line] = []
    for item in items:
        if lines and width_of(lines[-1]) + 2 + width_of(item) <= columns:
            lines[-1] = [*lines[-1], ("  ", MIST), *item]
        else:
            lines += wrap_line([(" " * indent * bool(lines), MIST), *item], columns, indent)
    return lines


def side_by_side(blocks: Sequence[list[Line]], width: int) -> list[Line]:
    """Joins blocks of lines into a table, giving each block `width` columns."""
    rows: Iterable[tuple[Line, ...]] = zip_longest(*blocks, fillvalue=[])
    return [
        [part for cell in row for part in (*cell, (" " * (width - width_of(cell)), MIST))]
        for row in rows
    ]


def _joined(letters: Line) -> Line:
    runs = groupby(letters, key=lambda letter: letter[1])
    return [("".join(letter for letter, _ in run), colour) for colour, run in runs]
