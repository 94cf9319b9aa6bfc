"""An enemy's script and its ancestors', as rows to draw, and which of its lines are in force."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple, TypeAlias

from wiles.lang.behaviour import Behaviour, State
from wiles.lang.library import Library
from wiles.lang.syntax import tree
from wiles.maps.level import Colour
from wiles.ui.drawing.palette import GOLD, MIST, PALETTE, PAPER, PINK

Place: TypeAlias = tuple[Path, int]
"""A file and a line."""

_TOKEN = re.compile(
    r"""(?P<comment>\#.*)
      | (?P<text>"[^"]*")
      | (?P<number>\b\d[\d.]*(?:s\b|\ ?ticks?\b|\ ?tiles?/s)?|\b(?:true|false)\b)
      | (?P<keyword>\b(?:enemy|extends?|replace|state|setting|var|let|on|when|after|every|do
                      |if|elif|else|pass|goto|restart|wait|loop|repeat|and|or|not|in)\b)
      | (?P<call>\w+(?=\())
      | (?P<name>\w+)""",
    re.VERBOSE,
)
_COLOURS = {
    "comment": MIST,
    "text": PALETTE["lime"],
    "number": GOLD,
    "keyword": PINK,
    "call": PALETTE["sky"],
    "name": PAPER,
}
_OVERHANG = 2


class Row(NamedTuple):
    place: Place
    """Line 0 is a file's heading."""
    words: tuple[tuple[str, Colour], ...]
    continued: bool = False


class Listing:
    def __init__(self, behaviour: Behaviour, library: Library, columns: int) -> None:
        self.behaviour, self.columns = behaviour, columns
        self._enemies = [library.behaviours[name.lower()].flat.script for name in behaviour.lineage]
        self.lines: dict[Place, str] = {}
        self.rows: list[Row] = []
        for enemy in self._enemies:
            file = enemy.span.file
            source = library.sources[file].split("\n")
            self.rows.append(Row((file, 0), ((file.name, PAPER),)))
            for line in range(enemy.span.line, min(enemy.last_line, len(source)) + 1):
                self.lines[file, line] = _narrowed(source[line - 1])
                self.rows += _rows((file, line), self.lines[file, line], columns)
        self.row_at = {row.place: index for index, row in reversed(list(enumerate(self.rows)))}
        self.rules = {
            place_of(rule): _lines_of(rule)
            for state in behaviour.flat.root.walk()
            for rule in state.rules
        }
        """Each rule's lines, by its first."""

    def headings(self, state: State) -> list[Place]:
        """Where the active states are opened or extended, outside in."""
        blocks = [block for enemy in self._enemies for block in _states_in(enemy.members)]
        return [
            place_of(block) for each in state.chain for block in blocks if block.name == each.name
        ]

    def in_force(self, state: State) -> set[Place]:
        """The lines that can run, or that hold, while the enemy is in this state."""
        outlines = [each.flat for each in state.chain]
        traits = {name: line for outline in outlines for name, line in outline.traits.items()}
        nodes = (*self._enemies, *self.behaviour.flat.definitions.values(), *traits.values())
        rules = (self.rules[place_of(rule)] for outline in outlines for rule in outline.rules)
        return {*map(place_of, nodes), *self.headings(state)}.union(*rules)

    def changed_since(self, earlier: "Listing") -> list[Place]:
        places = list(self.lines)
        texts = list(earlier.lines.values()), list(self.lines.values())
        return [
            place
            for kind, _, _, first, last in SequenceMatcher(None, *texts).get_opcodes()
            if kind in ("replace", "insert")
            for place in places[first:last]
        ]


def place_of(node: tree.Node) -> Place:
    return node.span.file, node.span.line


def _lines_of(rule: tree.Rule) -> set[Place]:
    file, first = place_of(rule)
    last = max((each.span.line for each in tree.statements_in(rule.block)), default=first)
    return {(file, line) for line in range(first, last + 1)}


def _states_in(members: tuple[tree.Member, ...]) -> Iterator[tree.StateBlock]:
    for member in members:
        if isinstance(member, tree.StateBlock):
            yield member
            yield from _states_in(member.members)


def _narrowed(line: str) -> str:
    """Half the indentation shows the nesting as well, and leaves room for the words."""
    line = line.expandtabs(4).rstrip()
    words = line.lstrip()
    return " " * ((len(line) - len(words) + 1) // 2) + words


def _rows(place: Place, line: str, columns: int) -> Iterator[Row]:
    colours = [MIST] * len(line)
    for token in _TOKEN.finditer(line):
        colours[token.start() : token.end()] = [_COLOURS[str(token.lastgroup)]] * len(token[0])
    hang = min(len(line) - len(line.lstrip()) + _OVERHANG, columns // 2)
    start = 0
    while True:
        room = columns - (hang if start else 0)
        end = min(len(line), start + room)
        if end < len(line) and (gap := line.rfind(" ", start + room // 2, end + 1)) > start:
            end = gap
        words = [(" " * hang, MIST)] if start else []
        for index in range(start, end):
            if words and words[-1][1] == colours[index]:
                words[-1] = words[-1][0] + line[index], colours[index]
            else:
                words.append((line[index], colours[index]))
        yield Row(place, tuple(words), continued=start > 0)
        start = end + (line[end : end + 1] == " ")
        if start >= len(line):
            return
