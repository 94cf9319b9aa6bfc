"""What must hold after every tick, whatever the level and whoever is in it."""

import signal
import threading
import time
from _thread import interrupt_main
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from wiles.sim.bodies import Body, Enemy, Footing
from wiles.sim.movement.base import SPEED
from wiles.sim.movement.platform import GRAVITY, PASSES_WALLS, STOOP, Platform
from wiles.sim.world import World
from wiles.space import DIRECTIONS, HALF, TICKS_PER_SECOND, TILE, Cell, beside

ON_ONE_TILE = 10 * TICKS_PER_SECOND
ON_ONE_JOURNEY = 45 * TICKS_PER_SECOND


class Finding(Exception):
    """Something that should never happen has."""


@contextmanager
def no_longer_than(seconds: float) -> Iterator[None]:
    """Turns a hang into a Finding, whose traceback says where. Only CPU time counts."""
    deadline, finished = time.process_time() + seconds, threading.Event()

    # Windows has no timer signals, so a thread watches the clock and simulates Ctrl+C.
    def watch() -> None:
        while not finished.wait(0.05):
            if time.process_time() > deadline:
                interrupt_main()
                return

    def give_up(*_: object) -> None:
        if time.process_time() > deadline:
            raise Finding(f"still busy after {seconds:g} s")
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


def check_scripts(world: World) -> None:
    for enemy in world.enemies:
        if enemy.machine.fault:
            raise Finding(f"{_name(enemy)} has a fault: {enemy.machine.fault}")


def check_walls(world: World) -> None:
    movement = world.movement
    bodies: tuple[Body, ...] = (world.player, *world.enemies)
    for body in bodies:
        x, y = body.cell
        if abs(body.x - x * TILE) > HALF or abs(body.y - y * TILE) > HALF:
            raise Finding(f"{_name(body)} has strayed from its tile")
        if isinstance(movement, Platform):
            inside = not movement.terrain.has_room(
                body.x, body.y, body.half_width, min(body.height, STOOP)
            )
        else:
            inside = movement.is_solid(body.cell)
        if inside and not (isinstance(body, Enemy) and body.traits[PASSES_WALLS]):
            raise Finding(f"{_name(body)} is in a wall")


@dataclass(slots=True)
class _Trail:
    """How long an enemy has been trying, in its own thinks: none pass in a freeze or asleep."""

    cell: Cell
    errand: Cell | None
    on_tile_since: int
    on_errand_since: int
    aloft_since: int


class Progress:
    """Finds enemies that are stuck. One whose script asks for no speed is waiting, and never is.

    Any other is stuck if it stays on one tile although there is a way off it, never arrives at
    the tile that it is travelling to, or never comes down to a floor.
    """

    def __init__(self) -> None:
        self._trails: dict[Enemy, _Trail] = {}

    def check(self, world: World) -> None:
        before, self._trails = self._trails, {}
        for enemy in world.enemies:
            if enemy.traits[SPEED] <= 0:
                continue
            age = enemy.machine.age
            told = enemy.errand_tick >= world.clock - 1
            errand = enemy.errand if told and isinstance(enemy.errand, tuple) else None
            trail = before.get(enemy) or _Trail(enemy.cell, errand, age, age, age)
            self._trails[enemy] = trail
            told_to_stand = told and enemy.errand is None
            if enemy.cell != trail.cell or told_to_stand:
                trail.cell, trail.on_tile_since = enemy.cell, age
            if errand is None or errand != trail.errand:
                trail.errand, trail.on_errand_since = errand, age
            if _is_down(world, enemy) or enemy.traits[GRAVITY] <= 0:
                trail.aloft_since = age

            if age - trail.on_tile_since > ON_ONE_TILE and _has_a_way_off(world, enemy):
                raise Finding(f"{_name(enemy)} is stuck on one tile")
            if age - trail.on_errand_since > ON_ONE_JOURNEY:
                raise Finding(f"{_name(enemy)} is stuck on its way to {errand}")
            if age - trail.aloft_since > ON_ONE_JOURNEY:
                raise Finding(f"{_name(enemy)} is stuck in the air")


def _is_down(world: World, enemy: Enemy) -> bool:
    """One that jumps again as it lands is never seen standing."""
    movement, below = world.movement, beside(enemy.cell, "down")
    if isinstance(movement, Platform) and movement.terrain.is_floor(below):
        return True
    return enemy.footing is Footing.GROUND


def _has_a_way_off(world: World, enemy: Enemy) -> bool:
    movement = world.movement
    ways = ("left", "right") if world.side_view else DIRECTIONS
    near = (beside(enemy.cell, way) for way in ways)
    return any(not movement.is_solid(cell) and cell not in movement.shut for cell in near)


def _name(body: Body) -> str:
    place = f"at ({body.x / TILE:g}, {body.y / TILE:g})"
    if isinstance(body, Enemy):
        return f"{body.machine.behaviour.name} {body.id} ({body.machine.state.path}) {place}"
    return f"the player {place}"
