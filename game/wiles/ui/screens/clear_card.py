"""The card after a level is won: what the score was made of, the time, and the medals."""

from collections.abc import Collection, Sequence

from wiles.maps.level import Colour
from wiles.sim.core.medals import Medal, earned, own_progress
from wiles.sim.core.world import World
from wiles.ui.app import App
from wiles.ui.drawing.painter import HEIGHT, Painter, Rect
from wiles.ui.drawing.palette import DUSK, GOLD, GREEN, MIST, PAPER, SLATE
from wiles.ui.drawing.text import END, LINE_HEIGHT, MIDDLE, fitted, write, write_in
from wiles.ui.screens.dialogs import Dialog
from wiles.ui.screens.widgets import CENTRE, Item, dim, headline, panel
from wiles.ui.storage.bests import LevelBest
from wiles.ui.view.medals import clock_text, draw_medal, tasks_of

SOURCES = {
    "paint": "Paint", "crush": "Crushes", "dot": "Dots", "power": "Power dots", "eat": "Eaten",
    "loot": "Loot", "twin": "Twins", "stun": "Stuns", "sweep": "Sweeps", "bounce": "Bounces",
    "coin": "Coins", "brick": "Bricks", "stomp": "Stomps", "knock": "Knock-outs", "flag": "Flag",
    "points": "Bonuses",
}  # fmt: skip
MOST_SOURCES = 6

_COLUMN, _MARGIN = 204, 20
_LINE, _MEDAL_ROW = LINE_HEIGHT + 2, 38
_REVEAL_TICKS = 14
"""Between one new medal lighting up and the next."""


def itemised(world: World, total: int) -> list[tuple[str, int]]:
    """The largest sources of `total`, this level's points, and a line for whatever is left."""
    earnings = sorted(world.scoreboard.earnings.items(), key=lambda each: -each[1][1])
    lines = [
        (SOURCES.get(source, source) + f" ×{times}" * (times > 1), points)  # noqa: RUF001
        for source, (times, points) in earnings
        if points
    ]
    lines = lines if len(lines) <= MOST_SOURCES else lines[: MOST_SOURCES - 1]
    rest = total - sum(points for _, points in lines)
    return lines + [("Other", rest)] * bool(rest)


class ClearCard(Dialog):
    def __init__(
        self,
        app: App,
        world: World,
        items: Sequence[Item],
        points: int,
        facts: Sequence[tuple[str, str]],
        accent: Colour,
        before: LevelBest | None,
        note: str = "",
    ) -> None:
        """`before` is the level's record before this run, or None if this run does not count."""
        super().__init__(app, "Level clear", items, facts, accent)
        self._note = note
        self._sources = [(name, f"{each:,}") for name, each in itemised(world, points)]
        self._tasks = tasks_of(world)
        self._held: Collection[str] = before.medals if before else ()
        self._earned = earned(world) if before else []
        self.new_medals = [medal for medal in self._earned if medal not in self._held]
        self._results = _results(world, before)
        if Medal.PAR not in self._tasks:
            self._facts = [*facts, ("Time", clock_text(world.clock, tenths=True))]

    def tick(self) -> None:
        super().tick()
        count, late = divmod(self.age, _REVEAL_TICKS)
        if not late and 0 < count <= len(self.new_medals):
            self.app.audio.play("twin")

    def draw(self, painter: Painter, alpha: float) -> None:
        dim(painter, min(0.55, (self.age + 1) / 10))
        lines = len(self._sources) + len(self._facts)
        body = max(lines * _LINE + 8, len(self._tasks) * _MEDAL_ROW) + 6
        note = 2 * LINE_HEIGHT + 4 if self._note else 0
        width = (_COLUMN + _MARGIN) * (1 + bool(self._tasks)) + _MARGIN
        height = 52 + body + note + self.menu.height
        top = (HEIGHT - height) // 2 + round(14 * 0.7**self.age)
        box = Rect(CENTRE - width // 2, top, width, height)
        panel(painter, box, self._accent)
        headline(painter, self._title, top + 12, self._accent)
        column = Rect(box.left + _MARGIN, top + 44, _COLUMN, body)
        self._draw_score(painter, column)
        for index, medal in enumerate(self._tasks):
            self._draw_medal(
                painter, medal, column.right + _MARGIN, column.top + index * _MEDAL_ROW
            )
        below = Rect(box.left + 12, column.bottom, width - 24, note)
        write_in(painter, self._note, below, MIST, align=MIDDLE)
        if self._listening:
            self.menu.draw(painter, below.bottom, _COLUMN, self.age, self._accent)

    def _draw_score(self, painter: Painter, column: Rect) -> None:
        y = column.top
        for lines, colour in (self._sources, MIST), (self._facts, PAPER):
            for name, value in lines:
                write(painter, name, column.left, y, colour)
                write(painter, value, column.right, y, colour, align=END)
                y += _LINE
            if lines is self._sources:
                painter.fill(Rect(column.left, y + 1, column.width, 1), DUSK)
                y += 8

    def _draw_medal(self, painter: Painter, medal: Medal, left: float, top: float) -> None:
        is_new = medal in self.new_medals[: self.age // _REVEAL_TICKS]
        is_won = is_new or medal in self._held
        draw_medal(painter, medal, is_won, left, top - 2, size=2)
        x, right = left + 34, left + _COLUMN + 10
        write(painter, fitted(self._tasks[medal], right - x), x, top + 3, PAPER if is_won else MIST)
        colour = GREEN if medal in self._earned else MIST if is_won else SLATE
        write(painter, self._results[medal], x, top + 17, colour)
        if is_new:
            write(painter, "NEW", right - 10, top + 17, GOLD, align=END)


def _results(world: World, before: LevelBest | None) -> dict[Medal, str]:
    """How this run did at each medal's task."""
    time, deaths = clock_text(world.clock, tenths=True), world.scoreboard.deaths
    if before and before.ticks:
        is_faster = world.clock < before.ticks
        time += ", your best!" if is_faster else f", best {clock_text(before.ticks, tenths=True)}"
    share = own_progress(world)
    return {
        Medal.PAR: time,
        Medal.NO_DEATHS: f"{deaths} lost" if deaths else "None lost",
        Medal.OWN: "Done"
        if world.scoreboard.medal_granted
        else f"{share:.0%} of the way"
        if share
        else "Not this time",
    }
