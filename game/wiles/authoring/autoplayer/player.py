"""One run at one level: look, plan, press, and look again."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from wiles.authoring.autoplayer.effort import Effort
from wiles.authoring.autoplayer.planner import Planner, Stuck
from wiles.authoring.autoplayer.skills import Skill
from wiles.sim.core.seat import BITS_A_SEAT, SOLO, TOGETHER, Seating
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World
from wiles.space import TICKS_PER_SECOND, Cell

TIME_LIMIT = 300 * TICKS_PER_SECOND


class Death(NamedTuple):
    killer: str
    cell: Cell
    tick: int


@dataclass(frozen=True)
class Attempt:
    seed: int
    outcome: Literal["won", "lost", "out_of_time", "gave_up"]
    keys: tuple[int, ...]
    """What `World.step` was given on each tick."""
    score: int
    deaths: tuple[Death, ...]
    faults: tuple[str, ...]
    """Why any script was suspended, which makes the level easier than was meant."""
    seating: Seating = SOLO
    stuck: Stuck | None = None
    """Only for a run that was neither won nor lost."""
    threats: int = 0
    """How often it had to look for another way, to stay alive."""


def play(
    stage: Stage, seed: int, skill: Skill, time_limit: int = TIME_LIMIT, players: int = 1
) -> Attempt:
    """The same arguments always give the same attempt."""
    seating = TOGETHER if players > 1 else SOLO
    world = World(stage, seed, 0, 3, *seating)
    effort = Effort(skill.effort * players, skill.patience * players)
    planners = [Planner(world, seat, skill, effort) for seat in range(players)]
    pressed: list[int] = []
    deaths: list[Death] = []
    faults: set[str] = set()
    while world.status == "playing" and world.tick < time_limit and not effort.spent:
        alive = [each for each in planners if each.controls.is_in_play(world)]
        chunk = _choose_keys(world, alive) if alive else [0]
        for keys in chunk[: time_limit - world.tick]:
            world.step(keys)
            pressed.append(keys)
            if caught := [each for each in alive if not each.controls.is_in_play(world)]:
                victims = (each.controls.player(world) for each in caught)
                died = [Death(world.killer, p.cell, world.tick) for p in victims if p.pose == "die"]
                deaths += died
                for each in planners:
                    each.forget()
                break
        faults |= {each.machine.fault for each in world.roster.everyone() if each.machine.fault}
    unfinished: Literal["gave_up", "out_of_time"] = "gave_up" if effort.spent else "out_of_time"
    return Attempt(
        seed,
        unfinished if world.status == "playing" else world.status,
        tuple(pressed),
        world.score,
        tuple(deaths),
        tuple(sorted(faults)),
        seating,
        planners[0].where_stuck() if world.status == "playing" else None,
        sum(each.threats for each in planners),
    )


def _choose_keys(world: World, planners: list[Planner]) -> list[int]:
    """Every seat's keys until the next look. Each seat plans knowing the other's plan."""
    chunk: list[int] = []
    intended = {each: each.plan.keys for each in planners}
    for planner in planners:
        planner.controls.partner = {
            tick: keys << BITS_A_SEAT * other.controls.seat
            for other in planners
            if other is not planner
            for tick, keys in enumerate(intended[other], world.tick)
        }
        own = planner.next_keys(world)
        intended[planner] = own + planner.plan.keys
        shifted = [keys << BITS_A_SEAT * planner.controls.seat for keys in own]
        chunk = [a | b for a, b in zip(chunk or bytes(len(own)), shifted, strict=True)]
    return chunk
