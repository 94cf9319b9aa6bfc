"""Invariants that must hold after every tick of any level."""

import signal
import threading
import time
from _thread import interrupt_main
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import isfinite

from wiles.authoring.live.session import Session
from wiles.authoring.recording.model import checksum
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.mover import Footing
from wiles.sim.core.terms import FLY
from wiles.sim.core.world import World
from wiles.sim.motion.carried import Carried
from wiles.sim.motion.maze.walker import MazeWalker
from wiles.sim.motion.platform.movement import Platforms
from wiles.sim.motion.platform.mover import STOOP, PlatformMover
from wiles.sim.motion.platform.terms import GRAVITY
from wiles.sim.motion.terms import PASSES_WALLS, SPEED
from wiles.space import DIRECTIONS, HALF, TICKS_PER_SECOND, TILE, Cell, beside
from wiles.ui.drawing.painter import HEIGHT, WIDTH, Painter, Quad

MOST_TICKS_ON_A_TILE = 10 * TICKS_PER_SECOND
MOST_TICKS_TRAVELLING = 45 * TICKS_PER_SECOND


class InvariantError(Exception):
    """The simulation broke an invariant."""


@contextmanager
def cpu_time_limit(seconds: float) -> Iterator[None]:
    """Raises an InvariantError from inside a hang. Only CPU time counts."""
    deadline, finished = time.process_time() + seconds, threading.Event()

    # Windows has no timer signals, so a thread watches the clock and simulates Ctrl+C.
    def watch() -> None:
        while not finished.wait(0.05):
            if time.process_time() > deadline:
                interrupt_main()
                return

    def give_up(*_: object) -> None:
        if time.process_time() > deadline:
            raise InvariantError(f"still busy after {seconds:g} s")
        raise KeyboardInterrupt

    usual = signal.signal(signal.SIGINT, give_up)
    watcher = threading.Thread(target=watch)
    try:
        watcher.start()
        yield
    finally:
        finished.set()
        watcher.join()
        signal.signal(signal.SIGINT, usual)


class CheckingPainter(Painter):
    """Draws nothing, and so is quick, but refuses what a real painter could not draw."""

    def __init__(self) -> None:
        super().__init__(WIDTH, HEIGHT)

    def draw(self, quads: Iterable[Quad]) -> None:
        for _, x, y, width, height, tint in quads:
            if not (isfinite(x + y + width + height) and min(tint) >= 0 and max(tint) <= 255):
                raise InvariantError(f"a picture cannot be drawn: {x, y, width, height, tint}")


def check_rewind(session: Session, keys: Iterable[int]) -> None:
    """Plays the keys, rewinds them, and plays them again."""
    # A step first applies pending edits, so that the compared ticks contain none.
    session.step(0)
    first = session.world.tick
    for each in keys:
        session.step(each)
    played, last = checksum(session.world), session.world.tick
    session.rewind(last - first)
    for _ in range(last - first):
        session.replay_step()
    if checksum(session.world) != played:
        raise InvariantError(f"ticks {first} to {last} play differently after a rewind")


def check_scripts(world: World) -> None:
    for actor in world.roster.everyone():
        if actor.machine.fault:
            raise InvariantError(f"{_name(actor)} has a fault: {actor.machine.fault}")


def check_walls(world: World) -> None:
    movement = world.movement
    bodies = (*world.roster.in_play, *world.enemies)
    for body in bodies:
        x, y = body.cell
        if abs(body.x - x * TILE) > HALF or abs(body.y - y * TILE) > HALF:
            raise InvariantError(f"{_name(body)} has strayed from its tile")
        if isinstance(movement, Platforms) and isinstance(body.mover, PlatformMover):
            inside = not movement.terrain.has_room(
                body.x, body.y, min(body.half_width, HALF), min(body.height, STOOP)
            )
        else:
            inside = movement.is_solid(body.cell)
        if inside and not _may_be_in_a_wall(body):
            raise InvariantError(f"{_name(body)} is in a wall")


def _may_be_in_a_wall(body: Actor) -> bool:
    """A flier may start or `shift` anywhere, and `grab` carries a body through anything."""
    if body.mover.motion == FLY and (body.cell == body.start or "shift" in body.blueprint.words):
        return True
    return bool(body.traits[PASSES_WALLS]) or isinstance(body.mover, Carried)


@dataclass(slots=True)
class _Progress:
    """When an enemy last made progress, by its own age, which stops when frozen or asleep."""

    cell: Cell
    destination: Cell | None
    on_tile_since: int
    travelling_since: int
    airborne_since: int


class StuckDetector:
    """Finds enemies that are stuck. One with no speed is waiting, and does not count.

    Any other is stuck if it stays on one tile although there is a way off it, never arrives at
    the tile that it is travelling to, or never comes down to a floor.
    """

    def __init__(self) -> None:
        self._progress: dict[Actor, _Progress] = {}

    def check(self, world: World) -> None:
        before, self._progress = self._progress, {}
        for enemy in world.enemies:
            if enemy.traits[SPEED] <= 0:
                continue
            age = enemy.machine.age
            told, bound_for = False, None
            if isinstance(enemy.mover, MazeWalker):
                told, bound_for = enemy.mover.wanted_on >= world.clock - 1, enemy.mover.destination
            destination = bound_for if told and isinstance(bound_for, tuple) else None
            progress = before.get(enemy) or _Progress(enemy.cell, destination, age, age, age)
            self._progress[enemy] = progress
            told_to_stand = told and bound_for is None
            if enemy.cell != progress.cell or told_to_stand:
                progress.cell, progress.on_tile_since = enemy.cell, age
            if destination is None or destination != progress.destination:
                progress.destination, progress.travelling_since = destination, age
            if _has_landed(world, enemy) or enemy.traits[GRAVITY] <= 0:
                progress.airborne_since = age

            if age - progress.on_tile_since > MOST_TICKS_ON_A_TILE and _has_a_way_off(world, enemy):
                raise InvariantError(f"{_name(enemy)} is stuck on one tile")
            if age - progress.travelling_since > MOST_TICKS_TRAVELLING:
                raise InvariantError(f"{_name(enemy)} is stuck on its way to {destination}")
            if age - progress.airborne_since > MOST_TICKS_TRAVELLING:
                raise InvariantError(f"{_name(enemy)} is stuck in the air")


def _has_landed(world: World, enemy: Actor) -> bool:
    """Also checks the tile below, since an enemy may jump again in the tick that it lands."""
    movement, below = world.movement, beside(enemy.cell, "down")
    if isinstance(movement, Platforms) and movement.terrain.is_floor(below):
        return True
    return enemy.mover.footing is Footing.GROUND


def _has_a_way_off(world: World, enemy: Actor) -> bool:
    movement = world.movement
    ways = ("left", "right") if world.movement.side_view else DIRECTIONS
    near = (beside(enemy.cell, way) for way in ways)
    return any(not movement.is_solid(cell) and cell not in movement.shut for cell in near)


def _name(body: Actor) -> str:
    place = f"at ({body.x / TILE:g}, {body.y / TILE:g})"
    if not isinstance(body, Player):
        return f"{body.machine.behaviour.name} {body.id} ({body.machine.state.path}) {place}"
    return f"the player {place}"
