"""Every glyph of the font: those drawn in glyphs/, their look-alikes, and accented letters.

A glyph is a set of pixels in a cell 12 high. Rows 0 to 2 are for accents over capitals, capitals
take rows 3 to 9, and descenders rows 10 and 11. A cell is 6 wide, or 12 for kana.
"""

import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeAlias

Glyph: TypeAlias = frozenset[tuple[int, int]]

_CAPITAL_TOP, _KANA_TOP, _BELOW_BASELINE = 3, 2, 10
_FIRST_ROWS = dict.fromkeys(("basic", "latin", "greek", "cyrillic"), _CAPITAL_TOP)
_FIRST_ROWS["kana"] = _KANA_TOP

# Each pair is a character and the one whose glyph it shares.
_LOOK_ALIKES = """
    ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΥY ΧX κĸ οo ΄´
    АA ВB ГΓ ЕE КK МM НH ОO ПΠ РP СC ТT ФΦ ХX ЅS ІI ЈJ ӘƏ ӨΘ ҮY
    аa еe кĸ оo рp сc уy хx ѕs іi јj ћħ әə үγ һh
    ĐÐ ʼ’ ʻ‘ ′' ‐- −- ―— ⁄/ ◄◀ ►▶ ヘへ
"""  # noqa: RUF001

_MARKS_ABOVE = {
    "GRAVE ACCENT": ".#... ..#..",
    "ACUTE ACCENT": "...#. ..#..",
    "CIRCUMFLEX ACCENT": "..#.. .#.#.",
    "TILDE": ".##.# #..#.",
    "MACRON": ".###.",
    "BREVE": "#...# .###.",
    "DOT ABOVE": "..#..",
    "DIAERESIS": ".#.#.",
    "RING ABOVE": ".###. .#.#. .###.",
    "DOUBLE ACUTE ACCENT": "..#.# .#.#.",
    "CARON": ".#.#. ..#..",
}
_MARKS_BELOW = {
    "CEDILLA": "..#.. .##..",
    "COMMA BELOW": "..#.. .#...",
    "OGONEK": "...#. ...##",
    "DOT BELOW": "..... ..#..",
}
# These go in the top right corner of a kana's cell.
_VOICING_MARKS = {
    "KATAKANA-HIRAGANA VOICED SOUND MARK": "#.# #.#",
    "KATAKANA-HIRAGANA SEMI-VOICED SOUND MARK": ".#. #.# .#.",
}
_DOTLESS = {"i": "ı", "j": "ȷ", "і": "ı"}  # noqa: RUF001
# Latin, Greek and Cyrillic; further accented Latin; kana.
_COMPOSED_RANGES = range(0xC0, 0x500), range(0x1E00, 0x1F00), range(0x3041, 0x3100)


def all_glyphs() -> dict[str, Glyph]:
    glyphs: dict[str, Glyph] = {" ": frozenset()}
    for name, top in _FIRST_ROWS.items():
        glyphs.update(_read(Path(__file__).with_name("glyphs") / f"{name}.txt", top))
    glyphs |= {pair[0]: glyphs[pair[1]] for pair in _LOOK_ALIKES.split()}
    for character in (chr(code) for codes in _COMPOSED_RANGES for code in codes):
        # Text is normalized before it is drawn, so other spellings of a letter need no glyph.
        wanted = character not in glyphs and unicodedata.is_normalized("NFC", character)
        if wanted and (glyph := _compose(character, glyphs)):
            glyphs[character] = glyph
    return dict(sorted(glyphs.items()))


def _read(path: Path, top: int) -> Iterator[tuple[str, Glyph]]:
    """The file is bands of glyphs side by side, each under the character that it draws."""
    for band in path.read_text("utf-8").split("\n\n"):
        characters, *rows = (line.split() for line in band.splitlines())
        for character, *drawing in zip(characters, *rows, strict=True):
            yield character, _pixels(drawing, 0, top)


def _pixels(rows: Iterable[str], left: int, top: int) -> Glyph:
    return frozenset(
        (x, y) for y, row in enumerate(rows, top) for x, dot in enumerate(row, left) if dot == "#"
    )


def _compose(character: str, glyphs: dict[str, Glyph]) -> Glyph | None:
    """Returns a base letter with its marks, or None if a part is missing or does not fit."""
    base, *marks = list(unicodedata.normalize("NFD", character))
    names = [unicodedata.name(mark).removeprefix("COMBINING ") for mark in marks]
    if base not in glyphs or base == character or not base.isalpha():
        return None
    glyph = glyphs[_DOTLESS.get(base, base) if _MARKS_ABOVE.keys() & names else base]
    for name in names:
        if name in _MARKS_ABOVE:
            rows = _MARKS_ABOVE[name].split()
            # A ring touches a capital; any other mark has a blank row under it.
            gap = 0 if name == "RING ABOVE" and base.isupper() else 1
            top = min(y for _, y in glyph) - gap - len(rows)
            greek_capital = unicodedata.name(base).startswith("GREEK CAPITAL")
            mark = _pixels(rows, -2 if greek_capital and name == "ACUTE ACCENT" else 0, top)
        elif name in _MARKS_BELOW:
            mark = _pixels(_MARKS_BELOW[name].split(), 0, _BELOW_BASELINE)
        elif name in _VOICING_MARKS:
            mark = _pixels(_VOICING_MARKS[name].split(), 8, 0)
        else:
            return None
        if any(y < 0 for _, y in mark):
            return None
        glyph |= mark
    return glyph
