"""A hero's own actions: the keys that its script reads.

The autoplayer does not know what a key does. It presses it in a copy of the world and watches
until whatever that spawned has gone. So it learns what a bomb will break and where not to stand.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import partial
from itertools import repeat
from typing import NamedTuple

from wiles.authoring.autoplayer.aims import A_WANTED, Interests
from wiles.authoring.autoplayer.controls import SeatControls
from wiles.authoring.autoplayer.pilot import Move, Pilot, Use
from wiles.sim.core.actor import Actor
from wiles.sim.core.keys import KEY_FOR
from wiles.sim.core.terms import HARMFUL
from wiles.sim.core.world import World
from wiles.sim.motion.solids.box import Box
from wiles.space import TILE, Cell

LONGEST_FUSE = 360
TICKS_BETWEEN_LOOKS = 3
TAP_TICKS, HOLD_TICKS = 4, 40
RANGE = 7
# Costs, in ticks of distance.
PROMISING, IDLE, A_MISS = -30, 25, 20
AN_ENEMY_BEATEN = 20


class Forecast(NamedTuple):
    """What will come of the things that the hero has spawned."""

    gain: float = 0
    danger: frozenset[Cell] = frozenset()
    until: int = 0
    """The clock at which the danger is over."""


class Actions:
    def __init__(self, controls: SeatControls, interests: Interests) -> None:
        self._controls, self._interests = controls, interests
        self.misses = Counter[Use]()
        """How many times in a row each has come to nothing, or -1 if it last worked."""
        self._lasting: set[int] = set()
        """The ids of things that outlast a forecast, such as a pet."""

    def moves(self, world: World, pilot: Pilot, targets: Collection[Cell]) -> Iterator[Move]:
        player, here = pilot.player(world), pilot.spot(world)
        x, y = here[0]
        target = min(targets, key=lambda c: (_range(here[0], c), c), default=None)
        far = _range(here[0], target) if target else RANGE + 1
        turn = 0
        if target and target != (x, y) and far <= RANGE:
            way = world.movement.way_toward(player, target[0] * TILE, target[1] * TILE)
            turn = 0 if way == player.heading else KEY_FOR[way]
        holds = (TAP_TICKS, HOLD_TICKS) if "held" in player.blueprint.words else (TAP_TICKS,)
        for key in pilot.action_keys:
            cost = (
                IDLE if far > RANGE else min(IDLE, PROMISING + A_MISS * self.misses[Use(key, far)])
            )
            for rank, ticks in enumerate(holds):
                steering = partial(self._use, key, turn, ticks)
                yield Move(here, cost + rank, steering, Use(key, min(far, RANGE + 1)))

    def _use(self, key: int, turn: int, ticks: int, world: World) -> Iterator[int]:
        if turn or self._controls.player(world).seat.keys & key:
            yield turn
        yield from repeat(key, ticks)
        yield 0

    def learn(self, use: Use, worked: bool) -> None:
        self.misses[use] = -1 if worked else self.misses[use] + 1

    def forecast(self, world: World, pilot: Pilot, bricks: Collection[Cell]) -> Forecast:
        """`bricks` are those that it would be a gain to break."""
        kin = {self._controls.player(world).id}
        if not self._own(world, kin):
            return Forecast()
        controls, before = self._controls, self._interests.aims(world, pilot)
        world, enemies = controls.effort.copy(world), len(world.enemies)
        world.invulnerable, danger = True, set(before.unsafe)
        for _ in range(LONGEST_FUSE // TICKS_BETWEEN_LOOKS):
            if not (own := self._own(world, kin)) or not controls.is_in_play(world):
                break
            danger.update(c for each in own if each.traits[HARMFUL] for c in Box.of(each).cells())
            controls.press(world, bytes(TICKS_BETWEEN_LOOKS))
        else:
            self._lasting.update(each.id for each in own)
        if world.dying:
            danger.add(controls.player(world).cell)
        gain = self._interests.aims(world, pilot).gain_since(before)
        gain += A_WANTED * sum(not world.movement.is_solid(cell) for cell in bricks)
        gain += AN_ENEMY_BEATEN * max(0, enemies - len(world.enemies))
        gain += A_WANTED * (world.status == "won")
        return Forecast(gain, frozenset(danger), world.clock if danger else 0)

    def _own(self, world: World, kin: set[int]) -> list[Actor]:
        """What the hero has spawned, and what that has spawned in turn. `kin` gathers their ids,
        because a bomb that has gone no longer says who laid it."""
        own = []
        for each in world.roster.things:
            if each.spawner and each.spawner.id in kin:
                kin.add(each.id)
                if each.id not in self._lasting:
                    own.append(each)
        return own


def _range(start: Cell, target: Cell) -> int:
    """How many tiles off it is along a row or a column. Anything else is out of range."""
    across, down = abs(target[0] - start[0]), abs(target[1] - start[1])
    return across + down if not (across and down) or across + down == 2 else RANGE + across + down
