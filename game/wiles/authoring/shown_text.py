"""Checks on what the player is shown: text that would have boxes in it, and unknown colours."""

import unicodedata
from collections.abc import Container, Iterator
from pathlib import Path

from wiles.font import missing_from
from wiles.games.colours import PALETTE, colour_named
from wiles.maps.level import Level
from wiles.problems import Problem, suggestion
from wiles.sim.core.declare import MAZE
from wiles.sim.core.display_traits import LONGEST_MESSAGE
from wiles.sim.core.options import problem_at
from wiles.sim.core.stage import Stage
from wiles.sim.load.lint import mentioned_texts
from wiles.sim.mechanics.maze.paint import PAINT_COLOUR

_MOST_NAMED = 5


def check_shown(stage: Stage, font_file: Container[str] = ()) -> Iterator[Problem]:
    """Checks the map's own text, and the text and colours that its scripts show."""
    level = stage.level
    yield from check_map_text(level, font_file)
    if stage.movement == MAZE and (paint := PAINT_COLOUR.read(level)) and not colour_named(paint):
        cause = f"for the map's '{PAINT_COLOUR.name}', {_no_colour(paint)}"
        yield problem_at(level, None, "unknown-colour", cause)
    for blueprint in stage.every_blueprint:
        for mention, text, source in mentioned_texts(blueprint):
            who = f"the {blueprint.behaviour.name} ({source})"
            if mention.refers_to == "shown":
                causes = _script_text_faults(level.path, f"the text of {who}", text, font_file)
                for code, cause in causes:
                    yield problem_at(level, blueprint.piece, code, cause, "warning")
            elif mention.refers_to == "colour" and text.strip() and not colour_named(text):
                cause = f"for {who}, {_no_colour(text)}"
                yield problem_at(level, blueprint.piece, "unknown-colour", cause)


def _no_colour(text: str) -> str:
    advice = suggestion(text, PALETTE) or f" Use #rrggbb, or {', '.join(PALETTE)}."
    return f"there is no colour named '{text}'.{advice}"


def _script_text_faults(
    file: Path, what: str, text: str, font_file: Container[str]
) -> Iterator[tuple[str, str]]:
    for problem in check_text(file, what, " ".join(text.split()), font_file):
        yield problem.code, problem.message
    if (length := len(text.strip())) > LONGEST_MESSAGE:
        yield "long-text", f"{what} has {length:,} letters, and at most {LONGEST_MESSAGE} show."


def check_map_text(level: Level, font_file: Container[str] = ()) -> Iterator[Problem]:
    path = level.path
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
