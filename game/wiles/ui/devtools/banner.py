"""Messages over the game: a broken save, a suspended enemy, and what a reload did."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wiles.font import columns_of, head, shortened
from wiles.maps.level import Colour
from wiles.problems import Problem, errors_in
from wiles.sim.core.world import World
from wiles.ui.devtools.inspector import lay_out
from wiles.ui.devtools.lines import Line, flow, width_of, wrap_line
from wiles.ui.drawing.code_font import code_font_for
from wiles.ui.drawing.painter import Painter, Rect, View
from wiles.ui.drawing.palette import GOLD, INK, MIST, ORANGE, PALETTE, PAPER, PINK, RED, faded
from wiles.ui.view.status_bar import FIELD

GOOD = PALETTE["lime"]
_MOST_NOTES = 4
_MOST_FAULTS = 3
_LONGEST_MESSAGE = 400
_GAP = 4


class Note(NamedTuple):
    text: str
    colour: Colour
    until: float


class Banner:
    def __init__(self) -> None:
        self.errors: Sequence[Problem] = ()
        self.outcome = ""
        """What the errors mean for the level that is running."""
        self.notes = deque[Note](maxlen=_MOST_NOTES)
        self._now = 0.0
        self._shown_notices: set[str] = set()

    def report(self, problems: Sequence[Problem], outcome: str) -> None:
        """Errors stay up until the next report."""
        self.errors, self.outcome = errors_in(problems), outcome

    def say(self, text: str, colour: Colour = GOLD) -> None:
        """Shows a note for long enough to be read."""
        self.notes.append(Note(text, colour, self._now + 1.5 + min(len(text), 200) / 20))

    def update(self, now: float, world: World) -> None:
        self._now = now
        for notice in world.notices:
            if notice not in self._shown_notices:
                self._shown_notices.add(notice)
                self.say(notice)
        while self.notes and self.notes[0].until < now:
            self.notes.popleft()

    def draw(self, painter: Painter, frame: View, world: World, docked: bool) -> None:
        """With the inspector open the game is small, so they are docked under the script."""
        font = code_font_for(painter.bounds)
        field = View(FIELD).within(frame).area
        area = (lay_out(painter.bounds).script if docked else field).grown(-font.width)
        used = 0
        for colour, lines in self._cards(font.columns(area.width) - 3, world):
            height = len(lines) * font.height + font.width
            if used and used + height > area.height:
                break
            top = area.bottom - used - height if docked else area.top + used
            card = Rect(area.left, top, (max(map(width_of, lines)) + 3) * font.width, height)
            painter.fill(card, INK if docked else faded(INK, 0.94))
            painter.outline(card, colour)
            painter.fill(card._replace(width=4), colour)
            for index, line in enumerate(lines):
                y = top + font.width // 2 + index * font.height
                font.write(painter, line, card.left + font.width + 3, y)
            used += height + _GAP

    def _cards(self, columns: int, world: World) -> Iterator[tuple[Colour, list[Line]]]:
        """The most important comes first."""
        if self.errors:
            yield RED, self._error_lines(columns)
        for fault in faults_in(world)[:_MOST_FAULTS]:
            yield ORANGE, _paragraph(fault, PAPER, columns)
        for text, colour, _ in self.notes:
            yield colour, _paragraph(text, colour, columns)

    def _error_lines(self, columns: int) -> list[Line]:
        first, more = self.errors[0], len(self.errors) - 1
        lines = flow([[(place_of(first), PINK)], [(f"[{first.code}]", MIST)]], columns)
        lines += _paragraph(first.message, PAPER, columns)
        if first.excerpt is not None and first.column:
            excerpt, carets = underlined(first, columns - 2)
            lines += [[(f"  {excerpt}", GOLD)], [(f"  {carets}", PINK)]]
        others = f" {more} more: see the terminal." if more else ""
        return lines + _paragraph(self.outcome + others, MIST, columns)


def _paragraph(text: str, colour: Colour, columns: int) -> list[Line]:
    return wrap_line([(shortened(text, _LONGEST_MESSAGE), colour)], columns)


def place_of(problem: Problem) -> str:
    return ":".join(str(part) for part in (problem.file.name, problem.line) if part)


def faults_in(world: World) -> list[str]:
    """Returns one message for each fault, however many actors it has suspended."""
    machines = (actor.machine for actor in world.roster.everyone() if actor.machine.fault)
    return list(
        dict.fromkeys(
            f"{machine.behaviour.name} is suspended: {machine.fault}" for machine in machines
        )
    )


def underlined(problem: Problem, columns: int) -> tuple[str, str]:
    """Returns the part of the line that fits, and carets to go beneath it."""
    line, column = (problem.excerpt or "").replace("\t", " "), (problem.column or 1) - 1
    start = max(min(len(line) - len(line.lstrip()), column), column - 2 * columns // 3)
    carets = " " * columns_of(line[start:column]) + "^" * max(1, problem.length)
    return head(line[start:], columns), carets[:columns]
