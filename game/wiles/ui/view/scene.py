"""Where everything in a world is drawn, and in what order.

This is the loop that runs for every sprite of every frame, so it is written flat: locals in place
of attributes, and no call for the usual case.
"""

from collections.abc import Iterable
from itertools import chain, product
from math import ceil, floor, inf

from wiles.maps.level import WHITE, Art, Colour
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import HERO
from wiles.sim.core.display import Depth, Prop
from wiles.sim.core.mover import Footing
from wiles.sim.core.stage import Stage
from wiles.sim.core.view import appearance, fixtures, props
from wiles.sim.core.world import World
from wiles.space import PIXEL, TILE_PIXELS
from wiles.ui.drawing.painter import Painter, Quad, Rect, View
from wiles.ui.drawing.palette import GOLD, faded
from wiles.ui.view.backdrop import Backdrop
from wiles.ui.view.camera import edge_strips, extent
from wiles.ui.view.figures import Figure, FigureCache
from wiles.ui.view.seat_marks import SECOND_HERO, SeatLabel, outline_quads, wash_quad
from wiles.ui.view.styling import (
    draw_behind_terrain,
    draw_wash,
    pictured_facing,
    scale_of,
    styled_quad,
    tint_named,
    top_of,
)
from wiles.ui.view.wall_glow import WallGlow

OVERHANG = 5 * TILE_PIXELS
"""How far outside the view a thing may stand and still reach into it."""
BATCH_TILES = 4
"""Fixtures are gathered for whole squares this many tiles wide, and so seldom while scrolling."""

_DIM, _GHOSTLY = (255, 255, 255, 70), (255, 255, 255, 150)
_SCALE, _CENTRE = 1 / PIXEL, TILE_PIXELS / 2

Layers = list[list[Quad]]
"""The quads at each `Depth`."""


class Scene:
    def __init__(self, stage: Stage, side_view: bool) -> None:
        self.stage = stage
        self.figures = FigureCache(stage.level.looks, standing=side_view)
        self.clock = 0
        """Counts the ticks of animations, which go on while the world waits."""
        self.calm = False
        """Whether flashing is turned off."""
        self.squash = 0.0
        """How much wider, and shorter, the player is drawn."""
        self.marks: list[SeatLabel] = []
        """The actors to outline."""
        self._backdrop = Backdrop(stage.level, stage.live_kinds)
        self._wall_glow = WallGlow()
        self._fixtures = _Fixtures(self.figures)
        self._worn: dict[int, tuple[Art | str, int]] = {}
        """Each actor's look when it was last drawn, and the clock when that look began."""

    def draw(
        self,
        painter: Painter,
        world: World,
        view: View,
        alpha: float = 1.0,
        distant: View | None = None,
    ) -> None:
        """Draws the world `alpha` of the way from the tick before to the last one. With a `distant`
        view for the far scenery, the map's edges are repeated to fill that view's area."""
        whole, seen = extent(self.stage.level), view.seen.grown(OVERHANG)
        wraps_across, wraps_down = world.movement.wraps
        # On an axis that wraps, someone at the far edge also shows at the near one.
        left, right = (-inf, inf) if wraps_across else (seen.left, seen.right)
        top, bottom = (-inf, inf) if wraps_down else (seen.top, seen.bottom)
        limits = left, top, right, bottom

        actors = world.roster.actors
        if len(self._worn) > 2 * len(actors) + 100:  # many have been spawned and have gone
            self._worn = {each.id: self._worn[each.id] for each in actors if each.id in self._worn}
        moving: Layers = [[] for _ in Depth]
        self._place_props(props(world), moving, alpha)
        for actor, _, colour in self.marks:
            for quad in self._quads_of(actor, alpha, limits):
                moving[actor.depth] += outline_quads(quad, colour)
        self._place_actors(actors, moving, alpha, limits)
        self._place_players(world.roster.players, moving, alpha, limits)
        for second in world.roster.players[1:]:
            quads = self._quads_of(second, alpha, limits)
            moving[second.depth] += [wash_quad(quad, SECOND_HERO) for quad in quads]
        fixed = self._fixtures.place(world, seen, self.clock, self._rim)
        self._draw_scenery(painter, world, view, distant or view)
        with painter.through(view):
            columns, rows = _tiles(seen.left, seen.right), _tiles(seen.top, seen.bottom)
            painter.draw(self._wall_glow.quads(world, columns, rows))
            draw_behind_terrain(painter, world.movement, moving[Depth.BEHIND])
            moving[Depth.BEHIND] = []
            for still, quads in zip(fixed, moving, strict=True):
                painter.draw(still)
                painter.draw(quads)
                if wraps_across or wraps_down:
                    painter.draw(_echoes(quads, whole, wraps_across, wraps_down))

    def _draw_scenery(self, painter: Painter, world: World, view: View, distant: View) -> None:
        with painter.through(distant):
            self._backdrop.draw_distance(painter, distant.seen, self.clock, world.tiles.changes)
        for part in view, *(edge_strips(view, distant.area) if distant is not view else ()):
            with painter.through(part):
                self._backdrop.draw_nearby(painter, part.seen, self.clock)
                draw_wash(painter, world, extent(self.stage.level))

    def reach_of(self, actor: Actor) -> tuple[float, float]:
        """How many pixels its picture reaches above its position, and below."""
        if not actor.look:
            return _CENTRE, _CENTRE
        figure = self.figures[actor.look, pictured_facing(actor)]
        top = top_of(actor, figure, scale := scale_of(actor))
        return -top, top + figure.height * scale

    @property
    def _flash(self) -> Colour:
        if self.calm:
            return _GHOSTLY
        return _DIM if self.clock // 6 % 2 else WHITE

    @property
    def _rim(self) -> Colour:
        """The outline of a flashing prop. The player must find such a prop, so it never fades."""
        return WHITE if self.clock // 10 % 2 and not self.calm else GOLD

    def _place_props(self, props: Iterable[Prop], layers: Layers, alpha: float) -> None:
        figures, clock, back = self.figures, self.clock, 1 - alpha
        for prop in props:
            x = (prop.x - prop.dx * back) * _SCALE + _CENTRE
            y = (prop.y - prop.dy * back) * _SCALE + _CENTRE
            quad = figures[prop.art or prop.look, prop.heading].quad(x, y, clock)
            if prop.flashing:
                layers[prop.depth] += _rim_quads(quad, self._rim)
            layers[prop.depth].append(quad)

    def _place_actors(
        self,
        actors: Iterable[Actor],
        layers: Layers,
        alpha: float,
        limits: tuple[float, float, float, float],
    ) -> None:
        figures, worn, clock, flash = self.figures, self._worn, self.clock, self._flash
        left, top, right, bottom = limits
        back = 1 - alpha
        for actor in actors:
            look = actor.look
            x = (actor.x - actor.dx * back) * _SCALE + _CENTRE
            y = (actor.y - actor.hop_height - actor.dy * back) * _SCALE + _CENTRE
            if not (look and left < x < right and top < y < bottom):
                continue
            shown = worn.get(actor.id)
            if shown is None or shown[0] != look:
                shown = worn[actor.id] = look, clock
            age = clock - shown[1]
            if actor.mover.footing is Footing.CLIMBING:
                age = abs(actor.y) // PIXEL  # so that its limbs move only when it does
            tint = flash if actor.flashing else WHITE
            if actor.blueprint.restyles:
                figure = figures[look, pictured_facing(actor)]
                layers[actor.depth].append(styled_quad(actor, figure, x, y, age, tint))
                continue
            figure = figures[look, actor.heading]
            layers[actor.depth].append((
                figure.sprite(age) if figure.once else figure.sprites[age % figure.length],
                x + figure.left, y + figure.top, figure.width, figure.height, tint,
            ))  # fmt: skip

    def _quads_of(
        self, actor: Actor, alpha: float, limits: tuple[float, float, float, float]
    ) -> list[Quad]:
        own: Layers = [[] for _ in Depth]
        place = self._place_players if actor.kind == HERO else self._place_actors
        place([actor], own, alpha, limits)
        return own[actor.depth]

    def _place_players(
        self,
        players: Iterable[Actor],
        layers: Layers,
        alpha: float,
        limits: tuple[float, float, float, float],
    ) -> None:
        own: Layers = [[] for _ in Depth]
        self._place_actors(players, own, alpha, limits)
        for layer, quads in zip(layers, own, strict=True):
            for sprite, x, y, width, height, tint in quads:
                wider, lower = 2 * round(width * self.squash / 2), round(height * self.squash)
                layer.append(
                    (sprite, x - wider / 2, y + lower, width + wider, height - lower, tint)
                )


def _rim_quads(quad: Quad, colour: Colour) -> list[Quad]:
    """A solid edge one pixel wide, inside a fainter one."""
    return outline_quads(quad, faded(colour, 0.3), 2) + outline_quads(quad, colour)


def _echoes(quads: list[Quad], whole: Rect, across: bool, down: bool) -> list[Quad]:
    """Copies, at the opposite edge, of the quads that hang over an edge that wraps."""
    left, top, right, bottom = whole.left, whole.top, whole.right, whole.bottom
    echoes: list[Quad] = []
    for sprite, x, y, width, height, tint in quads:
        if across and (x < left or x + width > right):
            shift = whole.width if x < left else -whole.width
            echoes.append((sprite, x + shift, y, width, height, tint))
        if down and (y < top or y + height > bottom):
            shift = whole.height if y < top else -whole.height
            echoes.append((sprite, x, y + shift, width, height, tint))
    return echoes


class _Fixtures:
    """The still things in view. They are asked for again only when the world or view changes."""

    def __init__(self, figures: FigureCache) -> None:
        self._figures = figures
        self._gathered_for: tuple[object, range, range] | None = None
        self._still: Layers = []
        self._lively: dict[Prop, tuple[Figure, int]] = {}
        """Those that are animated or flash, and when each one's animation began."""
        self._parting: list[tuple[Prop, Figure, int]] = []
        """Animated ones that have just gone, each with its closing look: a door shutting."""

    def place(self, world: World, seen: Rect, clock: int, rim: Colour) -> Layers:
        wanted = (
            appearance(world),
            _tiles(seen.left, seen.right),
            _tiles(seen.top, seen.bottom),
        )
        if wanted != self._gathered_for:
            watched = self._gathered_for is not None and self._gathered_for[1:] == wanted[1:]
            self._gathered_for = wanted
            self._gather(fixtures(world, product(*wanted[1:])), clock, watched)
        layers = [list(quads) for quads in self._still]
        self._parting = [each for each in self._parting if clock - each[2] < each[1].length]
        lively = ((prop, *shown) for prop, shown in self._lively.items())
        for prop, figure, began in chain(lively, self._parting):
            x, y = prop.x * _SCALE + _CENTRE, prop.y * _SCALE + _CENTRE
            quad = figure.quad(x, y, clock - began, tint_named(prop.tint))
            if prop.flashing:
                layers[prop.depth] += _rim_quads(quad, rim)
            layers[prop.depth].append(quad)
        return layers

    def _gather(self, props: Iterable[Prop], clock: int, watched: bool) -> None:
        """Only a change that was `watched` is animated: a door found open does not swing."""
        before, self._lively = self._lively, {}
        self._still = [[] for _ in Depth]
        for prop in props:
            figure = self._figures[prop.art or prop.look, prop.heading]
            if figure.length > 1 or prop.flashing:
                # Looping ones all keep the same time, so a row of coins spins as one.
                began = clock if figure.once and watched else -figure.length
                self._lively[prop] = before.get(prop) or (figure, began)
            else:
                x, y = prop.x * _SCALE + _CENTRE, prop.y * _SCALE + _CENTRE
                self._still[prop.depth].append(figure.quad(x, y, 0, tint_named(prop.tint)))
        for prop in before if watched else ():
            if prop not in self._lively and self._figures.has(look := f"{prop.look}_gone"):
                self._parting.append((prop, self._figures[look, prop.heading], clock))


def _tiles(start: float, end: float) -> range:
    batch = BATCH_TILES * TILE_PIXELS
    return range(floor(start / batch) * BATCH_TILES, ceil(end / batch) * BATCH_TILES)
