"""Finds the names that a script declares, line by line.

The parser is not used, because completion is needed most while a line is unfinished.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wiles.lang.spans import Span
from wiles.lang.syntax.indenter import indent_of

_DECLARATION = re.compile(r"\s*(?:(?:replace|extend)\s+)?(enemy|state|setting|var|let)\s+(\w+)")
_PARENT = re.compile(r"\s+extends\s+(\w+)")
_TEXT_OR_COMMENT = re.compile(r'"[^"]*"|#.*')


class Symbol(NamedTuple):
    kind: str
    """`enemy`, `state`, `setting`, `var` or `let`."""
    span: Span
    help: str


@dataclass(eq=False)
class EnemySymbols:
    """One enemy, without what it inherits."""

    name: Symbol
    parent: str | None
    members: list[Symbol] = field(default_factory=list)


def scan_symbols(file: Path, text: str) -> list[EnemySymbols]:
    enemies: list[EnemySymbols] = []
    comment: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.lstrip().startswith("#"):
            comment.append(line.strip().lstrip("#").strip())
            continue
        if found := _DECLARATION.match(line):
            span = Span(file, number, found.start(2) + 1, len(found[2]), line)
            symbol = Symbol(found[1], span, " ".join(comment))
            if symbol.kind == "enemy":
                parent = _PARENT.match(line, found.end())
                enemies.append(EnemySymbols(symbol, parent[1] if parent else None))
            elif enemies:
                enemies[-1].members.append(symbol)
        comment = []
    return enemies


def lineage(enemy: EnemySymbols | None, known: dict[str, EnemySymbols]) -> list[EnemySymbols]:
    """Returns the enemy and then its ancestors. A cycle of parents is followed once."""
    found: list[EnemySymbols] = []
    while enemy and enemy not in found:
        found.append(enemy)
        enemy = known.get(enemy.parent.lower()) if enemy.parent else None
    return found


def code_only(line: str) -> str:
    """Removes a line's comment and blanks its strings, without moving any column."""

    def blank(found: re.Match[str]) -> str:
        return "" if found[0].startswith("#") else '"' + " " * (len(found[0]) - 2) + '"'

    return _TEXT_OR_COMMENT.sub(blank, line)


def enclosing_lines(lines_above: Iterable[str], depth: int) -> Iterator[str]:
    """The lines that open the blocks around an indentation, from the nearest line upward."""
    for line in map(code_only, lines_above):
        if line.strip() and indent_of(line) < depth:
            depth = indent_of(line)
            yield line.strip()
