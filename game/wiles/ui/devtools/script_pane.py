"""The selected enemy's script, with the lines that are running highlighted."""

from wiles.lang.behaviour import State
from wiles.lang.library import Library
from wiles.lang.runtime.machine import StateMachine
from wiles.space import TICKS_PER_SECOND
from wiles.ui.devtools.lines import width_of
from wiles.ui.devtools.listing import Listing, Place, Row
from wiles.ui.drawing.code_font import CodeFont
from wiles.ui.drawing.painter import Painter, Rect, View
from wiles.ui.drawing.palette import DUSK, GOLD, GREEN, INK, NIGHT, RED, SLATE, TEAL, faded

_GUTTER = 4
_EDIT_HIGHLIGHT_TICKS = 3 * TICKS_PER_SECOND


class ScriptPane:
    def __init__(self) -> None:
        self._listing: Listing | None = None
        self._state: State | None = None
        self._active: set[Place] = set()
        self._headings: list[Place] = []
        self._edited: list[Place] = []
        self._highlight_ticks = 0
        self._top = self._wanted_top = 0.0
        """The scroll position, in rows."""
        self._following = True

    def tick(self) -> None:
        self._highlight_ticks = max(0, self._highlight_ticks - 1)
        gap = self._wanted_top - self._top
        self._top += gap if abs(gap) < 0.05 else gap * 0.3

    def scroll(self, rows: float) -> None:
        """Also stops it following the state, until an enemy is selected or a script is saved."""
        self._wanted_top += rows
        self._following = False

    def follow(self) -> None:
        self._following = True

    def highlight(self, edited: list[Place]) -> None:
        self._edited, self._highlight_ticks = edited, _EDIT_HIGHLIGHT_TICKS

    def draw(
        self, painter: Painter, font: CodeFont, box: Rect, machine: StateMachine, library: Library
    ) -> None:
        listing = self._listing_for(
            machine, library, max(16, font.columns(box.width) - _GUTTER - 1)
        )
        rule = (machine.rule.file, machine.rule.line) if machine.rule else None
        running = listing.rules.get(rule, {rule}) if rule else set()
        timers = {(t.span.file, t.span.line): t.ticks_left for t in machine.timers()}
        visible = int(box.height // font.height)
        self._scroll_to_focus(listing, rule if machine.fault else None, visible)

        painter.fill(box, NIGHT)
        with painter.through(View(box, 0, round(self._top * font.height))):
            first = max(0, int(self._top))
            for index, row in enumerate(listing.rows[first : first + visible + 2], first):
                strip = Rect(0, index * font.height, box.width, font.height)
                if row.place in running:
                    painter.fill(strip, faded(RED if machine.fault else GOLD, 0.24))
                self._draw_row(painter, font, strip, row, row.place in running)
                if row.place in timers and not row.continued:
                    _draw_timer(painter, font, strip, row, timers[row.place])
        if len(listing.rows) > visible:
            scale = box.height / len(listing.rows)
            painter.fill(
                Rect(box.right - 3, box.top + self._top * scale, 3, visible * scale), SLATE
            )

    def _listing_for(self, machine: StateMachine, library: Library, columns: int) -> Listing:
        listing = self._listing
        if not listing or listing.behaviour is not machine.behaviour or listing.columns != columns:
            earlier, listing = listing, Listing(machine.behaviour, library, columns)
            self._listing, self._state = listing, None
            if not earlier or earlier.behaviour.name != listing.behaviour.name:
                self._top = self._wanted_top = 0
        if self._state is not machine.state:
            self._state = machine.state
            self._active = listing.active_lines(machine.state)
            self._headings = listing.headings(machine.state)
        return listing

    def _scroll_to_focus(self, listing: Listing, fault: Place | None, visible: int) -> None:
        """Shows an edit, a fault or the state. The running rule changes too often to follow."""
        wanted = [*self._headings[-1:], fault, self._edited[0] if self._highlight_ticks else None]
        margin = visible // 3
        for place in wanted if self._following else ():
            if place and (row := listing.row_at.get(place)) is not None:
                self._wanted_top = min(max(self._wanted_top, row + margin + 1 - visible), row - 2)
        self._wanted_top = max(0, min(self._wanted_top, len(listing.rows) - visible))

    def _draw_row(
        self, painter: Painter, font: CodeFont, strip: Rect, row: Row, running: bool
    ) -> None:
        line = row.place[1]
        if not line:
            painter.fill(strip, DUSK)
            font.write(painter, row.words, font.width, strip.top, strip.width - font.width)
            return
        if self._highlight_ticks and row.place in self._edited:
            painter.fill(strip, faded(GREEN, min(0.5, self._highlight_ticks / TICKS_PER_SECOND)))
        elif row.place in self._headings:
            painter.fill(strip, faded(TEAL, 0.3))
        opacity = 1.0 if running or row.place in self._active else 0.5
        if opacity == 1:
            painter.fill(strip._replace(width=3), GOLD if running else TEAL)
        number = " " * _GUTTER if row.continued else f"{line:>{_GUTTER - 1}} "[-_GUTTER:]
        words = [(text, faded(colour, opacity)) for text, colour in row.words]
        font.write(painter, [(number, GOLD if running else SLATE), *words], 3, strip.top)


def _draw_timer(painter: Painter, font: CodeFont, strip: Rect, row: Row, ticks: int) -> None:
    """It goes at the end of the row or, if that would hide code, over the line number."""
    seconds = ticks / TICKS_PER_SECOND
    text = f"{seconds:.1f}s" if seconds < 9.95 else f"{seconds:.0f}s"
    width = len(text) * font.width + 2
    left = strip.right - width - 6
    if left < (_GUTTER + width_of(row.words) + 1) * font.width:
        left = 1
    painter.fill(Rect(left, strip.top, width, strip.height), INK)
    font.write(painter, [(text, GOLD)], left + 1, strip.top)
