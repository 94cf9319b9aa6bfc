"""Which characters the built-in font has, and how text is measured, cut and wrapped.

The font is monospaced. As in a terminal, East Asian characters take two columns and all others
one. Nothing here draws, so `wiles check` can use it without a window.
"""

import json
import re
import unicodedata
from collections.abc import Container, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from wiles.content import ASSETS

MISSING = "□"
"""Drawn in place of a character that no font has."""

# No line begins with one of these.
_CLOSING = "、。」』ー・〜!?"
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f]")


class Cut(NamedTuple):
    """One size of the font. Its measures are in pixels."""

    sheet: str
    """The picture of its glyphs, in the assets folder."""
    width: int
    height: int
    baseline: int


SMALL = Cut("font.png", width=6, height=12, baseline=10)
LARGE = Cut("font-large.png", width=8, height=17, baseline=14)


@cache
def glyph_places() -> dict[str, tuple[int, int]]:
    """Each built-in character's column and row in a sheet, whose cells are two letters wide."""
    layout = json.loads((ASSETS / "font.json").read_bytes())
    across = layout["columns"]
    return {each: (n % across, n // across) for n, each in enumerate(layout["characters"])}


def is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


def normalized(text: str) -> str:
    """The text as it is drawn: one character a glyph, whichever Unicode form it came in."""
    return text if text.isascii() and text.isprintable() else _normalized(text)


@lru_cache(maxsize=1024)
def _normalized(text: str) -> str:
    composed = unicodedata.normalize("NFC", _VARIATION_SELECTORS.sub("", text))
    # Composed again, because a half-width kana and its voicing mark join only once they are wide.
    return unicodedata.normalize("NFC", "".join(map(_plain_form, composed)))


def _plain_form(character: str) -> str:
    if character in glyph_places():
        return character
    if character.isspace():
        return " "
    if unicodedata.category(character) == "Cf":  # a soft hyphen, a joiner or a byte order mark
        return ""
    return unicodedata.normalize("NFKC", character)


def missing_from(text: str, extra: Container[str] = ()) -> list[str]:
    """The characters that would be drawn as boxes, each once. `extra` is an author's font."""
    characters = dict.fromkeys(normalized(text))
    return [each for each in characters if each not in glyph_places() and each not in extra]


def columns_of(text: str) -> int:
    text = normalized(text)
    return len(text) if text.isascii() else len(text) + sum(map(is_wide, text))


def head(text: str, columns: int) -> str:
    """As much of the start of the text as fits."""
    text = normalized(text)[: max(0, columns)]
    while text and columns_of(text) > columns:
        text = text[:-1]
    return text


def shortened(text: str, columns: int) -> str:
    """The text, ending in an ellipsis if it had to be cut to fit."""
    if columns_of(text) <= columns:
        return normalized(text)
    return head(text, columns - 1) + "…" if columns > 0 else ""


def wrap(text: str, columns: int) -> list[str]:
    """Breaks a paragraph at spaces and between wide characters. A word too long is split."""
    lines = [""]
    for word in _words(normalized(text)):
        if lines[-1].strip() and columns_of(lines[-1] + word.rstrip()) > columns:
            lines.append("")
        lines[-1] += word
        while columns_of(lines[-1].rstrip()) > columns and len(lines[-1].rstrip()) > 1:
            fits = max(1, len(head(lines[-1], columns)))
            lines[-1:] = lines[-1][:fits], lines[-1][fits:]
    return [line.rstrip() for line in lines]


def _words(text: str) -> Iterator[str]:
    """The pieces between which a line may break, each with the spaces that follow it."""
    start = 0
    for index in range(1, len(text)):
        before, after = text[index - 1], text[index]
        may_break = before == " " or is_wide(before) or is_wide(after)
        if may_break and after != " " and after not in _CLOSING and before not in "「『":
            yield text[start:index]
            start = index
    yield text[start:]
