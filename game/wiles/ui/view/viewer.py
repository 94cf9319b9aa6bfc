"""Shows a world: its scene, the camera that follows the player, and the effects."""

from wiles.sim.core.actor import Actor
from wiles.sim.core.display import Happening
from wiles.sim.core.display_traits import SHOWS_CONE
from wiles.sim.core.world import World
from wiles.sim.mechanics.maze.paint import PAINT_COLOUR, PLAIN_COLOUR
from wiles.sim.motion.maze.movement import Maze
from wiles.space import TILE, cell_at
from wiles.ui.drawing.painter import Painter, Rect, View
from wiles.ui.storage.settings import Settings
from wiles.ui.view.camera import Camera, drawn_at, edge_strips, to_pixels
from wiles.ui.view.captions import draw_captions
from wiles.ui.view.cones import draw_cone
from wiles.ui.view.effects import Effects
from wiles.ui.view.exits import Exits
from wiles.ui.view.goal_markers import GoalMarkers
from wiles.ui.view.lighting import Lighting
from wiles.ui.view.race import Race
from wiles.ui.view.scene import Scene
from wiles.ui.view.seat_marks import draw_tags, marks

_CONE = (255, 226, 120, 70)


class Viewer:
    """Each call takes the world, because rewind and reload replace the object."""

    def __init__(self, world: World, area: Rect, settings: Settings) -> None:
        self.effects = Effects()
        self.people: tuple[int, ...] = (0, 1)
        """Which player is in each seat."""
        self.race: Race | None = None
        self._settings = settings
        self._scene = Scene(world.stage, world.movement.side_view)
        self._camera = Camera(world, area)
        self._goal_markers = GoalMarkers(world)
        self._exits = Exits(world)
        self._lighting = Lighting(world)
        self._area = area
        self._moving = False
        self.view = self._camera.view(world, 1.0)
        """How the level's pixels lay on the canvas in the last frame."""
        self.alpha = 1.0
        """How far between two ticks the actors were drawn in it."""

    def look_at(self, actor: Actor | None) -> None:
        """With None, the camera goes back to the player."""
        self._camera.focus = actor

    def tick(self, world: World, stepped: bool) -> list[Happening]:
        """Call it every tick, whether or not the world moved. Returns what happened in view."""
        self._moving = stepped
        self._scene.clock += 1
        self._camera.follow(world)
        self.effects.tick()
        self._goal_markers.tick(world)
        self._exits.tick(world)
        self._lighting.tick(world)
        if not stepped:
            return []
        near = self.view.seen.grown(64)
        felt, paint = [], PAINT_COLOUR.read(world.stage.level) or PLAIN_COLOUR
        for happening in world.happenings:
            x, y = to_pixels(happening.x), to_pixels(happening.y)
            by_player = any(
                abs(happening.x - player.x) < TILE and abs(happening.y - player.y) < 2 * TILE
                for player in world.roster.players
            )
            if by_player or (near.left < x < near.right and near.top < y < near.bottom):
                self.effects.notice(happening, by_player, paint)
                felt.append(happening)
            if happening.kind == "fall" and (rumble := _rumble(world, happening)):
                self.effects.notice(rumble, by_player=False)
        return felt

    def draw(self, painter: Painter, world: World, alpha: float) -> None:
        stage, shown = world.stage, self._scene.stage
        # A reload of scripts alone keeps the scenery, which is slow to paint.
        if stage.level is not shown.level or stage.live_kinds != shown.live_kinds:
            self._scene = Scene(stage, world.movement.side_view)
        self.alpha = alpha if self._moving else 1.0
        view = self.view = self._camera.view(world, alpha)
        if self._settings.screen_shake:
            across, down = self.effects.jolt
            view = View(view.area, view.left + across, view.top + down, view.zoom)
        self._scene.calm = self._settings.reduced_flashing
        self._scene.squash = self.effects.squash
        self._scene.marks = marks(world, self.people)
        distant = self._camera.distant_view(world, alpha)
        self._scene.draw(painter, world, view, self.alpha, distant)
        for strip in edge_strips(view, distant.area) if distant else ():
            self._lighting.draw_unlit(painter, strip.area)
        self._lighting.draw(painter, world, view, self.alpha)
        for actor in world.roster.awake:  # over the darkness, since the player must avoid them
            if actor.traits[SHOWS_CONE]:
                draw_cone(painter, view, world, actor, _CONE, self.alpha)
        figures, beat = self._scene.figures, 0 if self._scene.calm else self._scene.clock
        with painter.through(view):
            if self.race:
                painter.draw(self.race.ghost_quads(world, figures, self.alpha))
            painter.draw(self._goal_markers.quads(figures, view.seen, beat))
            painter.draw(self._exits.quads(figures, alpha))
            painter.draw(self.effects.quads(figures, view.seen, alpha, view.zoom))
        tags = [(mark, self._top_of(mark.actor)) for mark in self._scene.marks]
        draw_tags(painter, self._area, tags)
        draw_captions(painter, world, self._scene, self._area, self.view, self.alpha)
        if self.race:
            self.race.draw_panel(painter, world, self._area)

    def _top_of(self, actor: Actor) -> tuple[float, float]:
        x, y = drawn_at(actor, self.alpha)
        return self.view.project(x, y - self._scene.reach_of(actor)[0])


def _rumble(world: World, fall: Happening) -> Happening | None:
    """A warning at the far end of a hole, for as long as someone is on the way there."""
    if not isinstance(world.movement, Maze):
        return None
    corridors = world.movement.corridors
    hole = corridors.nodes.get(cell_at(fall.x, fall.y))
    if hole not in corridors.drops:  # a script can make the sound anywhere
        return None
    column, row = corridors.cells[corridors.drops[hole]]
    return Happening("rumble", column * TILE, row * TILE)
