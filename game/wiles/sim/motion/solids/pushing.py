"""What a solid does to walkers when it moves: it carries its riders and pushes the rest.

A walker is only ever moved by its own mover's `shove`, which stops at walls. One that cannot get
out of the way is squeezed: it stays where it is, and the solid passes over it.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from wiles.sim.core import damage
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.terms import FLY, SOLID, WALK
from wiles.sim.core.world import World
from wiles.sim.motion.solids.box import Box
from wiles.sim.motion.solids.index import MOST_IN_A_SQUARE, Solid, SolidIndex
from wiles.sim.motion.solids.terms import ONE_WAY, SQUEEZED
from wiles.sim.motion.terms import PASSES_WALLS
from wiles.space import Cell

MOST_ROUNDS = 8
"""A solid that has been carried or pushed passes that on in the next round."""
MOST_PAIRS = 8000
"""Of a walker and a moving solid near it, in all the rounds of a tick. Players come first."""


class SolidMove(NamedTuple):
    solid: Solid
    """As it now is."""
    dx: int
    dy: int

    @property
    def before(self) -> Box:
        return self.solid.box.moved(-self.dx, -self.dy)


def follow_solids(world: World, index: SolidIndex) -> None:
    """Brings the index up to date with the actors, moving walkers along with them."""
    pairs_left = MOST_PAIRS
    for _ in range(MOST_ROUNDS):
        changes = _find_changes(world, index)
        if not changes:
            return
        moves = {
            actor: move
            for actor, solid in changes.items()
            if solid and (move := _move_of(index.by_actor.get(actor), solid))
        }
        # Who rides what is settled before anything has moved.
        walkers = []
        for walker, near in _near(world, moves):
            if (pairs_left := pairs_left - len(near)) < 0:
                break
            walkers.append((walker, near, walker.mover.support(walker)))
        for actor, solid in changes.items():
            if actor in index.by_actor:
                index.remove(index.by_actor[actor])
            if solid:
                index.add(solid)
        for walker, near, support in walkers:
            _move_walker(world, index, walker, near, support)
        if not any(walker in index.by_actor for walker, _, _ in walkers):
            return


def _find_changes(world: World, index: SolidIndex) -> dict[Actor, Solid | None]:
    known, changes = index.by_actor, dict[Actor, Solid | None]()
    for actor in world.roster.solids:
        traits = actor.machine.traits
        if traits[SOLID] and not actor.gone:
            solid = known.get(actor)
            if not (solid and solid.box.fits(actor) and solid.one_way == traits[ONE_WAY]):
                changes[actor] = Solid(actor, Box.of(actor), traits[ONE_WAY])
    for actor in known:
        if actor.gone or not actor.machine.traits[SOLID]:
            changes[actor] = None
    return changes


def _move_of(before: Solid | None, solid: Solid) -> SolidMove | None:
    """None for one that has appeared or warped, which moves nobody."""
    if before is None:
        return None
    old, new, actor = before.box, solid.box, solid.actor
    dx, dy = (new.left + new.right - old.left - old.right) // 2, new.top - old.top
    grown = abs((new.bottom - new.top) - (old.bottom - old.top))
    travelled = max(abs(dx), abs(dy) - grown) <= actor.stride
    return SolidMove(solid, dx, dy) if (dx or dy) and travelled else None


def _near(world: World, moves: dict[Actor, SolidMove]) -> Iterator[tuple[Actor, list[SolidMove]]]:
    """Each walker that may be in the path of some of the moves, with those moves."""
    squares: defaultdict[Cell, list[SolidMove]] = defaultdict(list)
    for move in moves.values():
        for square in move.before.swept(move.dx, move.dy).squares():
            squares[square].append(move)
    for actor in (*world.roster.in_play, *world.roster.awake) if moves else ():
        flies = actor.mover.motion == FLY and not isinstance(actor, Player)
        if flies or actor.gone or actor.machine.traits[PASSES_WALLS]:
            continue
        near = dict.fromkeys(
            move
            for square in Box.of(actor).squares()
            for move in squares.get(square, ())[:MOST_IN_A_SQUARE]
            if move.solid.actor is not actor
        )
        if near:
            yield actor, list(near)


def _move_walker(
    world: World, index: SolidIndex, walker: Actor, moves: list[SolidMove], support: Actor | None
) -> None:
    mover = walker.mover
    falls = world.movement.has_gravity and mover.motion == WALK
    for move in sorted(moves, key=lambda move: move.solid.actor is not support):
        solid = move.solid
        push = (move.dx, move.dy) if solid.actor is support else _push(move, walker, falls)
        index.pusher = solid.actor
        reached = push is not None and mover.shove(walker, *push)
        index.pusher = None
        if not reached:
            continue
        index.presses.append((walker, solid.actor))
        if not solid.one_way and solid.box.overlaps(Box.of(walker, mover.clearance(walker))):
            _squeeze(world, walker, solid.actor)


def _push(move: SolidMove, walker: Actor, falls: bool) -> tuple[int, int] | None:
    """How far a walker must go to stay ahead of a solid that has run into it."""
    solid, dx, dy = move
    before, body = move.before, Box.of(walker, walker.mover.clearance(walker))
    if solid.one_way and not falls:
        return None
    start = body
    if not falls and before.overlaps(body):
        # Walkers that go by tiles can step a little way into a solid that is between two.
        start = body.moved(-walker.dx, -walker.dy)
    across = _overlap_times(before.left, before.right, dx, start.left, start.right)
    down = _overlap_times(before.top, before.bottom, dy, start.top, start.bottom)
    if not 0 <= max(across[0], down[0]) < min(across[1], down[1], 1 if start is body else inf):
        return None
    box = solid.box
    if down[0] >= across[0] and dy < 0:
        return 0, min(box.top - body.bottom, 0)
    if solid.one_way:
        return None
    if down[0] >= across[0]:
        return 0, max(box.bottom - body.top, 0)
    return max(box.right - body.left, 0) if dx > 0 else min(box.left - body.right, 0), 0


def _overlap_times(low: int, high: int, move: int, start: int, end: int) -> tuple[float, float]:
    """The shares of its move between which a span overlaps one that is still."""
    if not move:
        return (-inf, inf) if low < end and start < high else (inf, -inf)
    first, second = (start - high) / move, (end - low) / move
    return min(first, second), max(first, second)


def _squeeze(world: World, walker: Actor, solid: Actor) -> None:
    if not walker.tangible or walker.machine.handle(walker, world, SQUEEZED, solid):
        return
    if isinstance(walker, Player):
        damage.hurt(world, walker, solid.name)
    elif not walker.hears(SQUEEZED) and damage.can_be_knocked(walker, SQUEEZED):
        world.roster.dismiss(walker)
