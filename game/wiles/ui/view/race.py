"""A run against one's own best: its ghost, and a panel with the time and the medals."""

from math import dist

from wiles.sim.core.medals import Medal, offered, own_progress
from wiles.sim.core.world import World
from wiles.space import PIXEL, TILE_PIXELS, Direction
from wiles.ui.drawing.painter import Painter, Quad, Rect
from wiles.ui.drawing.palette import DUSK, GOLD, INK, MIST, PAPER, faded
from wiles.ui.drawing.text import set_line, text_width, write
from wiles.ui.storage.bests import MOST_SAMPLES, SAMPLE_TICKS, Point, unpack_path
from wiles.ui.view.figures import FigureCache
from wiles.ui.view.medals import MEDAL_WIDTH, clock_text, draw_medal_row

_GHOSTLY = (200, 235, 255, 165)
_TAG = "best"
_LONGEST_STEP = 3 * TILE_PIXELS
"""Between two samples. Anything further is a warp, which is not drawn as a slide."""


class Race:
    def __init__(self, ghost: str = "", shows_panel: bool = False) -> None:
        self.path: list[Point] = []
        """This run's, to be kept if it is the fastest."""
        self._ghost = unpack_path(ghost)
        self._shows_panel = shows_panel
        self._heading: Direction = "right"

    def follow(self, world: World) -> None:
        """Call it on every tick, also before the first."""
        if len(self.path) * SAMPLE_TICKS == world.clock and len(self.path) < MOST_SAMPLES:
            player = world.player
            self.path.append((player.x // PIXEL, (player.y - player.hop_height) // PIXEL))

    def ghost_quads(self, world: World, figures: FigureCache, alpha: float) -> list[Quad]:
        """None before play begins, or once the ghost has finished."""
        index, share = divmod(
            max(0, world.clock - (0 if world.freeze else 1 - alpha)), SAMPLE_TICKS
        )
        pair = self._ghost[int(index) : int(index) + 2]
        look = world.player.blueprint.picture
        if len(pair) < 2 or not world.clock or not isinstance(look, str):
            return []
        (x, y), (to_x, to_y) = pair
        if 0 < dist(*pair) <= _LONGEST_STEP:
            dx, dy, look = to_x - x, to_y - y, f"{look}_walk"
            x, y = round(x + dx * share / SAMPLE_TICKS), round(y + dy * share / SAMPLE_TICKS)
            if abs(dy) > abs(dx) and not world.movement.side_view:
                self._heading = "down" if dy > 0 else "up"
            elif dx:
                self._heading = "right" if dx > 0 else "left"
        half = TILE_PIXELS / 2
        body = figures[look, self._heading].quad(x + half, y + half, world.clock, _GHOSTLY)
        tag, top = set_line(_TAG, edged=True), body[2]
        left = x + half - tag.width // 2
        return [body, (tag, left, top - tag.height + 2, tag.width, tag.height, _GHOSTLY)]

    def draw_panel(self, painter: Painter, world: World, area: Rect) -> None:
        """In the bottom right corner. A medal is lit while winning now would earn it."""
        medals, par = offered(world.stage), world.stage.par_time
        if not (self._shows_panel and medals):
            return
        progress = own_progress(world)
        is_lit = {
            Medal.PAR: world.clock <= par,
            Medal.NO_DEATHS: not world.scoreboard.deaths,
            Medal.OWN: world.scoreboard.medal_granted,
        }
        text = clock_text(world.clock) + (f"/{clock_text(par)}" if par else "")
        row = len(medals) * (MEDAL_WIDTH + 1)
        width = text_width(text) + row + 11
        box = Rect(area.right - width, area.bottom - 21, width, 21)
        painter.fill(box, faded(INK, 0.75))
        write(painter, text, box.left + 4, box.top + 6, PAPER if is_lit[Medal.PAR] else MIST)
        lit = [medal for medal in medals if is_lit[medal]]
        draw_medal_row(painter, medals, lit, box.right - row - 2, box.top + 1)
        if 0 < progress < 1:
            bar = Rect(box.right - MEDAL_WIDTH - 3, box.bottom - 3, MEDAL_WIDTH, 2)
            painter.fill(bar, DUSK)
            painter.fill(bar._replace(width=round(bar.width * progress)), GOLD)
