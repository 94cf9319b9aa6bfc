"""Finds the names that a file declares, line by line.

The parser is not used, because completion is needed most while a line is unfinished.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from wiles.lang.names import NAME_PATTERN, script_key
from wiles.lang.spans import Span
from wiles.lang.syntax.indenter import indent_of
from wiles.lang.vocabulary import KINDS

BLOCK_START = re.compile(r"(on|when|after|every|do|routine)\b(?!\s*=)")
"""Begins a line under which statements stand."""

_SECTION = re.compile(rf"({'|'.join(KINDS)}|routine)\s+({NAME_PATTERN})")
_MEMBER = re.compile(
    rf"\s*(?:(?:replace|extend)\s+)?(state|setting|var|let|routine)\s+({NAME_PATTERN})"
)
_PARENT = re.compile(rf"\s+extends\s+({NAME_PATTERN})")
_LOCAL = re.compile(rf"^\s*var\s+({NAME_PATTERN})")
_LOOP_VARIABLE = re.compile(rf"(?:^|:)\s*for\s+({NAME_PATTERN})(?=\s+in\b[^:]*:)")
_PARAMETER = re.compile(rf"[(,]\s*({NAME_PATTERN})\s*=(?!=)")
_TEXT_OR_COMMENT = re.compile(r'"[^"]*"|#.*')


class Symbol(NamedTuple):
    kind: str
    """A kind of script, or `state`, `setting`, `var`, `let`, `routine` or `local`."""
    span: Span
    help: str = ""


@dataclass(eq=False)
class Outline:
    """One script, without what it inherits, or one routine at the top of a file."""

    name: Symbol
    parent: str | None
    members: list[Symbol] = field(default_factory=list)


@lru_cache(maxsize=256)  # A keystroke scans only the file that changed.
def scan_symbols(file: Path, text: str) -> list[Outline]:
    sections: list[Outline] = []
    comment: list[str] = []
    block_indent: int | None = None
    for number, line in enumerate(text.split("\n"), 1):
        if line.lstrip().startswith("#"):
            comment.append(line.strip().lstrip("#").strip())
            continue
        help, comment = " ".join(comment), []
        if not line.strip() or (block_indent is not None and indent_of(line) > block_indent):
            continue
        block_indent = indent_of(line) if BLOCK_START.match(line.lstrip()) else None
        start = 0
        if found := _SECTION.match(line):
            parent = _PARENT.match(line, found.end())
            name = Symbol(found[1], _span(file, number, found, 2), help)
            sections.append(Outline(name, parent[1] if parent else None))
            start, help = line.find(":") + 1, ""
        if sections and sections[-1].name.kind in KINDS and (found := _MEMBER.match(line, start)):
            sections[-1].members.append(Symbol(found[1], _span(file, number, found, 2), help))
    return sections


def visible_locals(file: Path, lines: Sequence[str], line: int, column: int) -> list[Symbol]:
    """The locals, loop variables and parameters that can be read at a position, nearest first."""
    found: list[Symbol] = []
    depth = indent_of(lines[line - 1][: column - 1])
    for number in range(line, 0, -1):
        text = lines[number - 1]
        code = code_only(text[: column - 1] if number == line else text)
        if not code.strip() or (number < line and indent_of(code) > depth):
            continue
        encloses = number == line or indent_of(code) < depth
        depth = indent_of(code)
        matches = list((_LOOP_VARIABLE if encloses else _LOCAL).finditer(code))
        starts = BLOCK_START.match(code.lstrip()) if encloses else None
        if starts and starts[1] == "routine":
            matches += _parameters(code)
        spans = (Span(file, number, each.start(1) + 1, len(each[1]), text) for each in matches)
        found += (Symbol("local", span) for span in spans)
        if starts:
            return found
    return []


def parameter_names(routine: Symbol) -> list[str]:
    return [found[1] for found in _parameters(code_only(routine.span.excerpt))]


def lineage(section: Outline | None, known: dict[str, Outline]) -> list[Outline]:
    """Returns the section and then its ancestors. A cycle of parents is followed once."""
    found: list[Outline] = []
    while section and section not in found:
        found.append(section)
        section = known.get(script_key(section.parent)) if section.parent else None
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


def _parameters(heading: str) -> list[re.Match[str]]:
    return list(_PARAMETER.finditer(heading.partition(":")[0]))


def _span(file: Path, line: int, found: re.Match[str], group: int) -> Span:
    return Span(file, line, found.start(group) + 1, len(found[group]), found.string)
