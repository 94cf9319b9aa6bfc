"""The picked enemy's script, lit up as it runs."""

from wiles.lang.behaviour import State
from wiles.lang.library import Library
from wiles.lang.runtime.machine import StateMachine
from wiles.space import TICKS_PER_SECOND
from wiles.ui.devtools.facts import seconds
from wiles.ui.devtools.listing import Listing, Place, Row
from wiles.ui.drawing.code_font import CodeFont
from wiles.ui.drawing.painter import Painter, Rect, View
from wiles.ui.drawing.palette import DUSK, GOLD, GREEN, INK, NIGHT, RED, SLATE, TEAL, faded

_GUTTER = 4
_EDIT_GLOWS = 3 * TICKS_PER_SECOND


class ScriptPane:
    def __init__(self) -> None:
        self._listing: Listing | None = None
        self._state: State | None = None
        self._in_force: set[Place] = set()
        self._headings: list[Place] = []
        self._edited: list[Place] = []
        self._glow = 0
        self._top = self._wanted_top = 0.0
        """In rows."""
        self._following = True

    def tick(self) -> None:
        self._glow = max(0, self._glow - 1)
        gap = self._wanted_top - self._top
        self._top += gap if abs(gap) < 0.05 else gap * 0.3

    def scroll(self, rows: float) -> None:
        """From then on it stays put, until another enemy is picked or the script is saved."""
        self._wanted_top += rows
        self._following = False

    def follow(self) -> None:
        self._following = True

    def draw(
        self, painter: Painter, font: CodeFont, box: Rect, machine: StateMachine, library: Library
    ) -> None:
        listing = self._list(machine, library, max(16, font.columns(box.width) - _GUTTER - 1))
        rule = (machine.rule.file, machine.rule.line) if machine.rule else None
        lit = listing.rules.get(rule, {rule}) if rule else set()
        timers = {(t.span.file, t.span.line): seconds(t.ticks_left) for t in machine.timers()}
        shown = int(box.height // font.height)
        self._aim(listing, rule if machine.fault else None, shown)

        painter.fill(box, NIGHT)
        with painter.through(View(box, 0, round(self._top * font.height))):
            first = max(0, int(self._top))
            for index, row in enumerate(listing.rows[first : first + shown + 2], first):
                strip = Rect(0, index * font.height, box.width, font.height)
                if row.place in lit:
                    painter.fill(strip, faded(RED if machine.fault else GOLD, 0.24))
                self._draw_row(painter, font, strip, row, row.place in lit)
                if row.place in timers and not row.continued:
                    _draw_timer(painter, font, strip, timers[row.place])
        if len(listing.rows) > shown:
            scale = box.height / len(listing.rows)
            painter.fill(Rect(box.right - 3, box.top + self._top * scale, 3, shown * scale), SLATE)

    def _list(self, machine: StateMachine, library: Library, columns: int) -> Listing:
        listing = self._listing
        if not listing or listing.behaviour is not machine.behaviour or listing.columns != columns:
            earlier, listing = listing, Listing(machine.behaviour, library, columns)
            self._listing, self._state = listing, None
            if not earlier or earlier.behaviour.name != listing.behaviour.name:
                self._top = self._wanted_top = self._glow = 0
            elif edited := listing.changed_since(earlier):
                self._edited, self._glow, self._following = edited, _EDIT_GLOWS, True
        if self._state is not machine.state:
            self._state = machine.state
            self._in_force = listing.in_force(machine.state)
            self._headings = listing.headings(machine.state)
        return listing

    def _aim(self, listing: Listing, fault: Place | None, shown: int) -> None:
        """Moves as little as shows a fresh edit, a fault or the state. Rules change too fast."""
        wanted = [*self._headings[-1:], fault, self._edited[0] if self._glow else None]
        margin = shown // 3
        for place in wanted if self._following else ():
            if place and (row := listing.row_at.get(place)) is not None:
                self._wanted_top = min(max(self._wanted_top, row + margin + 1 - shown), row - 2)
        self._wanted_top = max(0, min(self._wanted_top, len(listing.rows) - shown))

    def _draw_row(self, painter: Painter, font: CodeFont, strip: Rect, row: Row, lit: bool) -> None:
        line = row.place[1]
        if not line:
            painter.fill(strip, DUSK)
            font.write(painter, row.words, font.width, strip.top, strip.width - font.width)
            return
        if self._glow and row.place in self._edited:
            painter.fill(strip, faded(GREEN, min(0.5, self._glow / TICKS_PER_SECOND)))
        elif row.place in self._headings:
            painter.fill(strip, faded(TEAL, 0.3))
        strength = 1.0 if lit or row.place in self._in_force else 0.5
        if strength == 1:
            painter.fill(strip._replace(width=3), GOLD if lit else TEAL)
        number = " " * _GUTTER if row.continued else f"{line:>{_GUTTER - 1}} "[-_GUTTER:]
        words = [(text, faded(colour, strength)) for text, colour in row.words]
        font.write(painter, [(number, GOLD if lit else SLATE), *words], 3, strip.top)


def _draw_timer(painter: Painter, font: CodeFont, strip: Rect, text: str) -> None:
    width = (len(text) + 1) * font.width
    tag = Rect(strip.right - width - 6, strip.top + 1, width, strip.height - 2)
    painter.fill(tag, INK)
    font.write(painter, [(text, GOLD)], tag.left + font.width // 2, strip.top)
