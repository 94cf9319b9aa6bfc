"""An enemy's script and its ancestors', as rows to draw, and which of their lines are active."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias

from wiles.font import shortened
from wiles.lang.behaviour import Behaviour, State
from wiles.lang.library import Library
from wiles.lang.syntax import tree
from wiles.ui.devtools.lines import Line, wrap_line
from wiles.ui.drawing.palette import GOLD, MIST, PALETTE, PAPER, PINK

Place: TypeAlias = tuple[Path, int]
"""A file and a line."""

_TOKEN = re.compile(
    r"""(?P<comment>\#.*)
      | (?P<text>"[^"]*")
      | (?P<number>\b\d[\d.]*(?:s\b|\ ?ticks?\b|\ ?tiles?/s|\ ?deg\b)?|\b(?:true|false)\b)
      | (?P<keyword>\b(?:extends?|replace|state|setting|var|let|on|when|after|every|do
                      |if|elif|else|pass|goto|restart|wait|loop|repeat|and|or|not|in)\b
                   |\b(?:routine|for|while|resume)(?=\ +[\w(])|^(?:enemy|thing|hero|rules)\b)
      | (?P<call>\w+(?=\())
      | (?P<name>\w+)
      | (?P<other>[^\w"\#]+|")""",
    re.VERBOSE,
)
_COLOURS = {
    "comment": MIST,
    "text": PALETTE["lime"],
    "number": GOLD,
    "keyword": PINK,
    "call": PALETTE["sky"],
    "name": PAPER,
    "other": MIST,
}
_HANGING_INDENT = 2
_LONGEST_LINE = 1000


class Row(NamedTuple):
    place: Place
    """Line 0 is a file's heading."""
    words: Line
    continued: bool = False


class Listing:
    def __init__(self, behaviour: Behaviour, library: Library, columns: int) -> None:
        self.behaviour, self.columns = behaviour, columns
        self._scripts = behaviour.flat.scripts
        self.rows: list[Row] = []
        for script in _sections_of(behaviour):
            file = script.span.file
            self.rows.append(Row((file, 0), [(file.name, PAPER)]))
            for place, text in _text_of(script, library):
                self.rows += _rows(place, _halve_indent(text), columns)
        self.row_at = {row.place: index for index, row in reversed(list(enumerate(self.rows)))}
        self.rules = {
            place_of(rule): _lines_run_by(rule, behaviour)
            for state in behaviour.flat.root.walk()
            for rule in state.rules
        }
        """The lines of each rule and of the routines that it calls, keyed by its first line."""

    def headings(self, state: State) -> list[Place]:
        """The lines that define or extend the active states, outermost first."""
        blocks = [block for script in self._scripts for block in tree.states_in(script.members)]
        return [
            place_of(block) for each in state.chain for block in blocks if block.name == each.name
        ]

    def active_lines(self, state: State) -> set[Place]:
        """The rules that can run, and the traits and definitions that apply, in this state."""
        states = [each.flat for each in state.chain]
        traits = {name: line for flat in states for name, line in flat.traits.items()}
        nodes = (*self._scripts, *self.behaviour.flat.definitions.values(), *traits.values())
        rules = (self.rules[place_of(rule)] for flat in states for rule in flat.rules)
        return {*map(place_of, nodes), *self.headings(state)}.union(*rules)


def _sections_of(behaviour: Behaviour) -> list[tree.Section]:
    """Its own script, then its ancestors', then the shared routines that it calls."""
    return [*behaviour.flat.scripts, *(each for each in behaviour.routines if each.shared)]


def source_lines(behaviour: Behaviour, library: Library) -> dict[Place, str]:
    scripts = _sections_of(behaviour)
    return dict(line for script in scripts for line in _text_of(script, library))


def _text_of(script: tree.Section, library: Library) -> Iterator[tuple[Place, str]]:
    file, first = place_of(script)
    # The plain hero is in no file, and has only one line.
    lines = library.sources.get(file, script.span.excerpt).split("\n")[first - 1 : script.last_line]
    return (((file, number), text) for number, text in enumerate(lines, first))


def place_of(node: tree.Node) -> Place:
    return node.span.file, node.span.line


def _lines_run_by(rule: tree.Rule, behaviour: Behaviour) -> set[Place]:
    callees = map(behaviour.analysis.callee, behaviour.analysis.reachable_from(rule.block))
    routines = {callee for callee in callees if isinstance(callee, tree.Routine)}
    return _lines_of(rule).union(*map(_lines_of, routines))


def _lines_of(rule: tree.Rule | tree.Routine) -> set[Place]:
    file, first = place_of(rule)
    last = max((each.span.line for each in tree.statements_in(rule.block)), default=first)
    return {(file, line) for line in range(first, last + 1)}


def _halve_indent(line: str) -> str:
    """Half the indentation still shows the nesting, and leaves more room for the code."""
    line = line.expandtabs(4).rstrip()
    code = line.lstrip()
    return " " * ((len(line) - len(code) + 1) // 2) + code


def _rows(place: Place, text: str, columns: int) -> Iterator[Row]:
    text = shortened(text, _LONGEST_LINE)
    line = [(token[0], _COLOURS[str(token.lastgroup)]) for token in _TOKEN.finditer(text)]
    indent = len(text) - len(text.lstrip()) + _HANGING_INDENT
    for index, words in enumerate(wrap_line(line, columns, indent)):
        yield Row(place, words, continued=index > 0)
