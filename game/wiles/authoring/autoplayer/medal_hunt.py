"""A run that goes out of its way for the level's own medal.

It follows the ordinary planner, and every so often looks for a detour: a few seconds of moves
that raise the `medal_progress` of the level's rules. So it knows no medal and no game.
"""

from collections import Counter
from heapq import heappop, heappush
from itertools import count, islice
from random import Random
from typing import NamedTuple

from wiles.authoring.autoplayer.effort import Effort
from wiles.authoring.autoplayer.pilot import Move, Pilot, Spot
from wiles.authoring.autoplayer.planner import Planner
from wiles.authoring.autoplayer.player import TIME_LIMIT
from wiles.authoring.autoplayer.search import LONGEST_MOVE
from wiles.authoring.autoplayer.skills import SKILLS
from wiles.sim.core.cloning import clone
from wiles.sim.core.medals import own_progress
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World
from wiles.space import TICKS_PER_SECOND

LOOKS_EVERY = 2 * TICKS_PER_SECOND
MOVES_A_LOOK = 250
"""On seed 0. A later seed is tried only when that has failed, so each looks this much further."""
TEDIUM = 90
"""How many ticks later a move is tried, for each earlier move to the same spot."""
SAFE_TICKS = 30
"""A detour counts only if the player can stay alive this long after it."""


class Hunt(NamedTuple):
    seed: int
    keys: bytes
    progress: float
    """The nearest that it came to the medal, or 0 if it did not go on to win."""


def hunt(stage: Stage, seed: int) -> Hunt:
    world, random = World(stage, seed), Random(f"detours {seed}")
    skill, moves = SKILLS["expert"], MOVES_A_LOOK * (1 + seed)
    effort = Effort(skill.effort, skill.patience)
    planner = Planner(world, 0, skill, effort)
    pressed, best, next_look = bytearray(), 0.0, 0
    while world.status == "playing" and world.tick < TIME_LIMIT and not effort.spent:
        if world.dying:
            world.step(0)
            pressed.append(0)
            planner.forget()
            continue
        keys = b""
        if best < 1 and world.tick >= next_look:
            if keys := _find_detour(world, planner.pilot_for(world), random, moves):
                planner.forget()
            else:
                next_look = world.tick + LOOKS_EVERY
        keys = keys or planner.next_keys(world)
        began = world.tick
        planner.controls.press(world, keys)
        pressed += keys[: world.tick - began]
        best = max(best, own_progress(world))
    return Hunt(seed, bytes(pressed), best if world.status == "won" else 0)


def _find_detour(start: World, pilot: Pilot, random: Random, moves: int) -> bytes:
    """Spreads out from the player, the soonest moves and the least visited spots first."""
    to_beat, visits, order = own_progress(start), Counter[Spot](), count()
    queue: list[tuple[float, int, bytes, World, Move]] = []

    def branch(world: World, keys: bytes) -> None:
        for move in pilot.moves(world):
            due = len(keys) + move.cost + TEDIUM * (visits[move.spot] + random.random() / 4)
            visits[move.spot] += 1
            heappush(queue, (due, next(order), keys, world, move))

    branch(start, b"")
    for _ in range(moves):
        if not queue:
            break
        *_, keys, taken, move = heappop(queue)
        world = clone(taken)
        keys += _play(world, move)
        if _is_in_play(world):
            if own_progress(world) > to_beat and _can_go_on(world, pilot, SAFE_TICKS):
                return keys
            branch(world, keys)
    return b""


def _can_go_on(start: World, pilot: Pilot, ticks: int) -> bool:
    """Whether some moves last this long and end on the ground."""
    lines = [start]
    for _ in range(SAFE_TICKS):
        if not lines:
            break
        taken = lines.pop()
        for move in islice(pilot.moves(taken), 4):
            world = clone(taken)
            _play(world, move)
            if _is_in_play(world):
                if world.clock >= start.clock + ticks and pilot.is_settled(world):
                    return True
                lines.append(world)
    return False


def _is_in_play(world: World) -> bool:
    return world.status == "playing" and not world.dying


def _play(world: World, move: Move) -> bytes:
    played = bytearray()
    for keys in islice(move.steering(world), LONGEST_MOVE):
        world.step(keys)
        played.append(keys)
        while world.freeze and _is_in_play(world):
            world.step(keys)
            played.append(keys)
        if not _is_in_play(world):
            break
    return bytes(played)
