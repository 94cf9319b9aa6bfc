"""Warnings about text that the player would see with boxes in it."""

import unicodedata
from collections.abc import Container, Iterator
from pathlib import Path

from wiles.font import missing_from
from wiles.maps.load import load_level
from wiles.problems import Problem, Refusal

_MOST_NAMED = 5


def check_map_text(path: Path, font_file: Container[str] = ()) -> Iterator[Problem]:
    try:
        level, _ = load_level(path)
    except Refusal:  # the map's own check reports why
        return
    if title := level.properties.get("title"):
        yield from check_text(path, "the title", str(title), font_file)
    else:
        yield from check_text(path, "the file's name, which is the title,", path.stem, font_file)
    yield from check_text(path, "the hint", str(level.properties.get("hint", "")), font_file)


def check_text(
    file: Path, what: str, text: str, font_file: Container[str] = (), line: int | None = None
) -> Iterator[Problem]:
    """`what` names the text for the message, as in "the title"."""
    if missing := missing_from(text, font_file):
        named = ", ".join(map(_describe, missing[:_MOST_NAMED]))
        more = f" and {len(missing) - _MOST_NAMED:,} more" if len(missing) > _MOST_NAMED else ""
        cause = f"{what} has {named}{more}, which the font cannot draw. Each is shown as a box."
        yield Problem(file, "missing-glyph", cause, "warning", line)


def _describe(character: str) -> str:
    code = f"U+{ord(character):04X}"
    visible = character.isprintable() and not unicodedata.combining(character)
    return f"'{character}' ({code})" if visible else code
