"""Who has run into whom.

Contacts are gathered for everyone and only then delivered, so the outcome never depends on who
has the lower id. Each new overlap is one event. An overlap with a player that a script has
answered, such as a kick, is spent: it does nothing more until the two have parted.

A walker never overlaps a solid that blocks or carries it. Such a press counts as an overlap.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from wiles.sim.core import damage
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import ENEMY, THING
from wiles.sim.core.neighbours import are_spread_out, pairs_among, pairs_between
from wiles.sim.core.sweep import ENDLESS, first_contact
from wiles.sim.core.terms import HARMFUL, MET, MET_THING, SOLID, TANGIBLE, TOUCHED
from wiles.space import TILE

if TYPE_CHECKING:
    from wiles.sim.core.world import World

Pair = tuple[int, int]
"""Two actors' ids."""

_ENEMIES_MEET = ENEMY, MET
_ONLY_ENEMIES_MEET = frozenset([_ENEMIES_MEET])


class Touch(NamedTuple):
    player: Player
    actor: Actor
    stomp: bool
    harmful: bool


class Meeting(NamedTuple):
    listener: Actor
    other: Actor


class Contacts:
    __slots__ = ("listening", "meeting", "presses", "spent", "toucher", "touching")

    def __init__(self) -> None:
        self.touching: set[Pair] = set()
        """The players and actors that overlapped on the last tick."""
        self.spent: set[Pair] = set()
        self.meeting: set[Pair] = set()
        """Likewise for the other actors."""
        self.listening: set[tuple[str, str]] = set()
        """Each kind of actor and meeting event that some script handles. No others are sought."""
        self.presses: dict[tuple[Actor, Actor], None] = {}
        """Each walker and the solid that it has pressed on in this tick, in order."""
        self.toucher: Player | None = None
        """While a touch is being delivered, the player who made it."""

    def watch(self, actor: Actor) -> None:
        self.listening |= {
            (actor.kind, event) for event in actor.blueprint.words & {MET, MET_THING}
        }

    def excuse(self, thing: Actor, spawner: Actor) -> None:
        """A thing does not run into its own spawner until the two have parted."""
        if isinstance(spawner, Player):
            self.touching.add((spawner.id, thing.id))
            self.spent.add((spawner.id, thing.id))
        else:
            self.meeting |= {(thing.id, spawner.id), (spawner.id, thing.id)}

    def press(self, pairs: Iterable[tuple[Actor, Actor]]) -> None:
        self.presses.update(dict.fromkeys(pairs))

    def resolve(self, world: "World") -> None:
        touches = _find_touches(world)
        meetings = self._new_meetings(world) if self.listening else ()
        if self.presses:
            touches += self._pressing_touches(touches)
            self.presses = {}
        if touches or self.touching:
            self._deliver_touches(world, touches)
        for listener, other in meetings:
            listener.machine.handle(listener, world, _event_for(other), other)

    def _pressing_touches(self, overlaps: list[Touch]) -> list[Touch]:
        known = {(touch.player, touch.actor) for touch in overlaps}
        return [
            Touch(walker, solid, False, solid.traits[HARMFUL])
            for walker, solid in self.presses
            if isinstance(walker, Player) and (walker, solid) not in known
            if walker.tangible and solid.tangible and not walker.returns_at
        ]

    def _deliver_touches(self, world: "World", touches: list[Touch]) -> None:
        before, self.touching = self.touching, {(t.player.id, t.actor.id) for t in touches}
        self.spent &= self.touching
        attackers: dict[Player, Actor] = {}
        for touch in touches:
            pair = touch.player.id, touch.actor.id
            if pair not in before and self._answer(world, touch):
                self.spent.add(pair)
            if touch.harmful and pair not in self.spent:
                attackers.setdefault(touch.player, touch.actor)
        for player, attacker in attackers.items():
            # Unless the hero's script has made it safe for a while, one overlap is one hit.
            if damage.hurt(world, player, attacker.name) and not player.safe_until:
                self.spent.add((player.id, attacker.id))

    def _answer(self, world: "World", touch: Touch) -> bool:
        """Delivers a new touch. Returns whether that spends it."""
        player, actor, stomp, harmful = touch
        actor.streak, self.toucher = 0, player
        spent = any(each.take_contact(world, player, actor, stomp) for each in world.mechanics)
        if not spent:
            player.machine.handle(player, world, _event_for(actor), actor)
            spent = actor.machine.handle(actor, world, TOUCHED) and not harmful
        self.toucher = None
        return spent

    def _new_meetings(self, world: "World") -> list[Meeting]:
        """In the order of delivery: enemies by id, then the rest in the order they happened."""
        movement, roster, listening = world.movement, world.roster, self.listening
        found: dict[Pair, tuple[tuple[float, ...], Meeting]] = {}
        if _ENEMIES_MEET in listening and not are_spread_out(roster.awake_enemies, movement.period):
            for a, b in pairs_among(_tangible(roster.awake_enemies), movement.period):
                if first_contact(movement, a, b) is not None:
                    found[a.id, b.id] = (-1, a.id, b.id, 0), Meeting(a, b)
                    found[b.id, a.id] = (-1, a.id, b.id, 1), Meeting(b, a)
        if roster.awake_things and not listening <= _ONLY_ENEMIES_MEET:
            enemies, things = _tangible(roster.awake_enemies), _tangible(roster.awake_things)
            for kind, event, targets in (
                (THING, MET, enemies),
                (THING, MET_THING, things),
                (ENEMY, MET_THING, things),
            ):
                if (kind, event) not in listening:
                    continue
                seekers = _handling(event, things if kind == THING else enemies)
                for a, b in pairs_between(seekers, targets):
                    if (time := first_contact(movement, a, b)) is not None:
                        found[a.id, b.id] = (time, a.id, b.id), Meeting(a, b)
        for a, b in self.presses:
            if a.tangible and b.tangible and not isinstance(a, Player):
                found.setdefault((a.id, b.id), ((1, a.id, b.id), Meeting(a, b)))
                found.setdefault((b.id, a.id), ((1, b.id, a.id), Meeting(b, a)))
        if not (found or self.meeting):
            return []
        before, self.meeting = self.meeting, set(found)
        return [meeting for _, meeting in sorted(map(found.__getitem__, self.meeting - before))]


def _find_touches(world: "World") -> list[Touch]:
    movement, touches = world.movement, []
    low, high = movement.away_from_seam
    for player in world.roster.in_play:
        # Nearly everyone is small, slow and nowhere near, so that is tested first, and cheaply.
        margin = player.stride + player.half_width + TILE
        left, right = player.x - margin, player.x + margin
        if left < low or right > high:
            left, right = -ENDLESS, ENDLESS  # Someone may be near, across the edge that wraps.
        for actor in world.roster.awake:
            if (actor.x <= left or actor.x >= right) and actor.stride + actor.half_width <= TILE:
                continue
            reach = player.stride + actor.stride + player.height + actor.height
            if reach < abs(actor.y - player.y) < movement.period[1] - reach:
                continue
            if actor.tangible and player.tangible:
                time = first_contact(movement, player, actor)
                if time is not None:
                    stomp = movement.is_stomp(player, actor, time) and not actor.traits[SOLID]
                    touches.append(Touch(player, actor, stomp, actor.traits[HARMFUL]))
    return touches


def _tangible(actors: list[Actor]) -> list[Actor]:
    return [actor for actor in actors if actor.machine.traits[TANGIBLE] and not actor.gone]


def _handling(event: str, actors: list[Actor]) -> list[Actor]:
    return [actor for actor in actors if event in actor.blueprint.words]


def _event_for(other: Actor) -> str:
    return MET if other.kind == ENEMY else MET_THING
