"""Messages over the game: a broken save, a suspended enemy, and what a reload did."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wiles.maps.level import Colour
from wiles.problems import Problem, errors_in
from wiles.sim.world import World
from wiles.ui.devtools.facts import Line
from wiles.ui.devtools.inspector import lay_out
from wiles.ui.drawing.code_font import CodeFont, code_font_for
from wiles.ui.drawing.painter import Painter, Rect, View
from wiles.ui.drawing.palette import GOLD, INK, MIST, ORANGE, PALETTE, PAPER, PINK, RED, faded
from wiles.ui.view.status_bar import FIELD

GOOD = PALETTE["lime"]
_MOST_NOTES = 4
_MOST_FAULTS = 3
_GAP = 4


class Note(NamedTuple):
    text: str
    colour: Colour
    until: float


class Banner:
    def __init__(self) -> None:
        self.errors: Sequence[Problem] = ()
        self.verdict = ""
        """What the errors mean for the game in hand."""
        self.notes = deque[Note](maxlen=_MOST_NOTES)
        self._now = 0.0
        self._noticed: set[str] = set()

    def report(self, problems: Sequence[Problem], verdict: str) -> None:
        """Errors stay up until the next report."""
        self.errors, self.verdict = errors_in(problems), verdict

    def say(self, text: str, colour: Colour = GOLD) -> None:
        """Shows it for long enough to be read."""
        self.notes.append(Note(text, colour, self._now + 1.5 + min(len(text), 200) / 20))

    def attend(self, now: float, world: World) -> None:
        self._now = now
        for notice in world.notices:
            if notice not in self._noticed:
                self._noticed.add(notice)
                self.say(notice)
        while self.notes and self.notes[0].until < now:
            self.notes.popleft()

    def draw(self, painter: Painter, frame: View, world: World, docked: bool) -> None:
        """Beside the inspector the game is too small to cover, so they go at the script's foot."""
        font = code_font_for(painter.bounds)
        field = View(FIELD).within(frame).area
        area = (lay_out(painter.bounds).script if docked else field).grown(-font.width)
        cards = list(self._cards(font, area.width - 3 * font.width, world))
        heights = [len(lines) * font.height + font.width for _, lines in cards]
        top = area.bottom - sum(heights) - _GAP * len(cards) if docked else area.top
        for (colour, lines), height in zip(cards, heights, strict=True):
            longest = max(sum(len(text) for text, _ in line) for line in lines)
            card = Rect(area.left, top, min((longest + 3) * font.width, area.width), height)
            painter.fill(card, INK if docked else faded(INK, 0.94))
            painter.outline(card, colour)
            painter.fill(card._replace(width=4), colour)
            for index, line in enumerate(lines):
                y = top + font.width // 2 + index * font.height
                font.write(
                    painter, line, card.left + font.width + 3, y, card.width - 2 * font.width
                )
            top += height + _GAP

    def _cards(
        self, font: CodeFont, room: float, world: World
    ) -> Iterator[tuple[Colour, list[Line]]]:
        if self.errors:
            yield RED, self._error_lines(font, room)
        for fault in faults_in(world)[:_MOST_FAULTS]:
            yield ORANGE, [[(line, PAPER)] for line in font.wrapped(fault, room, 3)]
        for text, colour, _ in self.notes:
            yield colour, [[(line, colour)] for line in font.wrapped(text, room, 3)]

    def _error_lines(self, font: CodeFont, room: float) -> list[Line]:
        first, more = self.errors[0], len(self.errors) - 1
        lines: list[Line] = [[(place_of(first), PINK), (f"  [{first.code}]", MIST)]]
        lines += [[(line, PAPER)] for line in font.wrapped(first.message, room, 4)]
        if first.excerpt is not None and first.column:
            excerpt, carets = underlined(first, font.columns(room) - 2)
            lines += [[(f"  {excerpt}", GOLD)], [(f"  {carets}", PINK)]]
        others = f" {more} more: see the terminal." if more else ""
        return lines + [[(line, MIST)] for line in font.wrapped(self.verdict + others, room, 2)]


def place_of(problem: Problem) -> str:
    return ":".join(str(part) for part in (problem.file.name, problem.line) if part)


def faults_in(world: World) -> list[str]:
    """One for each script's fault, however many enemies it has stopped."""
    machines = (enemy.machine for enemy in world.enemies if enemy.machine.fault)
    return list(
        dict.fromkeys(
            f"{machine.behaviour.name} is suspended: {machine.fault}" for machine in machines
        )
    )


def underlined(problem: Problem, columns: int) -> tuple[str, str]:
    """The part of the line that fits, and carets to go beneath it."""
    line, column = (problem.excerpt or "").replace("\t", " "), (problem.column or 1) - 1
    start = max(min(len(line) - len(line.lstrip()), column), column - 2 * columns // 3)
    carets = " " * (column - start) + "^" * max(1, problem.length)
    return line[start : start + columns], carets[:columns]
