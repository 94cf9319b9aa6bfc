"""A quick reading of a script's names, a line at a time.

Help is wanted most while a line is unfinished, which is just when the parser has nothing to give.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wiles.lang.spans import Span
from wiles.lang.syntax.indenter import indent_of

_NAMING = re.compile(r"\s*(?:(?:replace|extend)\s+)?(enemy|state|setting|var|let)\s+(\w+)")
_PARENT = re.compile(r"\s+extends\s+(\w+)")
_TEXT_OR_COMMENT = re.compile(r'"[^"]*"|#.*')


class Named(NamedTuple):
    kind: str
    """`enemy`, `state`, `setting`, `var` or `let`."""
    span: Span
    help: str


@dataclass(eq=False)
class Skimmed:
    """One enemy, without what it inherits."""

    name: Named
    parent: str | None
    members: list[Named] = field(default_factory=list)


def skim(file: Path, text: str) -> list[Skimmed]:
    enemies: list[Skimmed] = []
    comment: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.lstrip().startswith("#"):
            comment.append(line.strip().lstrip("#").strip())
            continue
        if found := _NAMING.match(line):
            span = Span(file, number, found.start(2) + 1, len(found[2]), line)
            named = Named(found[1], span, " ".join(comment))
            if named.kind == "enemy":
                parent = _PARENT.match(line, found.end())
                enemies.append(Skimmed(named, parent[1] if parent else None))
            elif enemies:
                enemies[-1].members.append(named)
        comment = []
    return enemies


def lineage(enemy: Skimmed | None, known: dict[str, Skimmed]) -> list[Skimmed]:
    """Itself first. A ring of parents is followed once round."""
    found: list[Skimmed] = []
    while enemy and enemy not in found:
        found.append(enemy)
        enemy = known.get(enemy.parent.lower()) if enemy.parent else None
    return found


def code_of(line: str) -> str:
    """A line with its comment cut off and its texts blanked, every column where it was."""

    def blank(found: re.Match[str]) -> str:
        return "" if found[0].startswith("#") else '"' + " " * (len(found[0]) - 2) + '"'

    return _TEXT_OR_COMMENT.sub(blank, line)


def openers(lines_above: Iterable[str], depth: int) -> Iterator[str]:
    """The lines that open the blocks around an indentation, from the nearest line upward."""
    for line in map(code_of, lines_above):
        if line.strip() and indent_of(line) < depth:
            depth = indent_of(line)
            yield line.strip()
