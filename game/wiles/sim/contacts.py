"""Who has run into whom.

Contacts are gathered for everyone and only then delivered, so the outcome never depends on who
has the lower id. Each new overlap is one event. An overlap that the enemy's script has answered,
such as a kick, is spent: it does nothing more until the two have parted.
"""

from collections import defaultdict
from collections.abc import Iterable
from operator import itemgetter
from typing import TYPE_CHECKING

from wiles.lang.behaviour import Behaviour
from wiles.lang.vocabulary import ACTOR, TRUTH
from wiles.sim.bodies import Enemy
from wiles.sim.sweep import first_contact
from wiles.sim.words import Topic
from wiles.space import TILE

if TYPE_CHECKING:
    from wiles.sim.movement.base import Movement
    from wiles.sim.world import World

contact = Topic("Contact")
TOUCHED = contact.event("touched", "The player has run into it, other than by a stomp.")
MET = contact.event("met", "It has run into another enemy.", other=ACTOR)
HARMFUL = contact.trait("harmful", TRUTH, False, "Whether touching it hurts the player.")
TANGIBLE = contact.trait("tangible", TRUTH, True, "If false, nothing touches or strikes it.")
UNSTOPPABLE = contact.trait(
    "unstoppable", TRUTH, False, "If true, rollers, doors, waves and strikes do nothing to it."
)

# With more enemies than this, it pays to split them by row before looking for meetings.
CROWD = 32
# A heap of 2,000 enemies is two million pairs. Each enemy gets an equal share of this many, which
# in any ordinary crowd is more than it needs.
MOST_PAIRS = 8000
_LEFT = itemgetter(0)


def can_be_knocked(enemy: Enemy) -> bool:
    return enemy.traits[TANGIBLE] and not enemy.traits[UNSTOPPABLE] and not enemy.gone


class Contacts:
    __slots__ = ("meeting", "pairs", "spent", "touching")

    def __init__(self) -> None:
        self.touching: set[int] = set()
        self.spent: set[int] = set()
        self.pairs: set[tuple[int, int]] = set()
        self.meeting = False

    def expect(self, behaviour: Behaviour) -> None:
        """Enemies are compared with each other only once one of them would notice."""
        if not self.meeting:
            states = (behaviour.program.root, *behaviour.states.values())
            self.meeting = any(MET in state.events for state in states)

    def resolve(self, world: "World", enemies: list[Enemy]) -> None:
        player = world.player
        x, y = player.x, player.y
        width, height = world.movement.period
        margin = player.stride + player.height + player.half_width
        touches = []
        for enemy in enemies:
            # Nearly everyone is nowhere near, so this test comes first and is kept cheap.
            reach = margin + enemy.stride + enemy.height
            if reach < (across := abs(enemy.x - x)) and across + reach < width:
                continue
            if reach < (down := abs(enemy.y - y)) and down + reach < height:
                continue
            if enemy.traits[TANGIBLE] and not enemy.gone:
                time = first_contact(world.movement, player, enemy)
                if time is not None:
                    stomp = world.movement.is_stomp(world, enemy, time)
                    touches.append((enemy, stomp, enemy.traits[HARMFUL]))
        meetings = self._new_meetings(world, enemies) if self.meeting else ()

        if touches or self.touching:
            self._deliver_touches(world, touches)
        for first, second in meetings:
            first.machine.handle(first, world, MET, second)
            second.machine.handle(second, world, MET, first)

    def _deliver_touches(self, world: "World", touches: list[tuple[Enemy, bool, bool]]) -> None:
        before, self.touching = self.touching, {enemy.id for enemy, _, _ in touches}
        self.spent &= self.touching
        attacker = None
        for enemy, stomp, harmful in touches:
            if enemy.id not in before and self._answer(world, enemy, stomp, harmful):
                self.spent.add(enemy.id)
            if harmful and enemy.id not in self.spent:
                attacker = attacker or enemy
        if attacker:
            world.hurt_player(attacker.machine.behaviour.name)

    def _answer(self, world: "World", enemy: Enemy, stomp: bool, harmful: bool) -> bool:
        """Delivers a new contact with the player, and says whether that spends it."""
        enemy.streak = 0
        if any(mechanic.take_contact(world, enemy, stomp) for mechanic in world.present):
            return True
        return enemy.machine.handle(enemy, world, TOUCHED) and not harmful

    def _new_meetings(self, world: "World", enemies: list[Enemy]) -> list[tuple[Enemy, Enemy]]:
        movement = world.movement
        found: dict[tuple[int, int], tuple[Enemy, Enemy]] = {}
        share = MOST_PAIRS // (len(enemies) or 1)
        near: Iterable[tuple[Enemy, Enemy]]
        if len(enemies) > CROWD:
            rows = _by_row(movement, enemies)
            near = {pair for row in rows for pair in _neighbours(movement, row, share)}
        else:
            near = _neighbours(movement, enemies, share)
        for a, b in near:
            if first_contact(movement, a, b) is not None:
                found[a.id, b.id] = a, b
        if not (found or self.pairs):
            return []
        before, self.pairs = self.pairs, set(found)
        return [found[ids] for ids in sorted(self.pairs - before)]


def _by_row(movement: "Movement", enemies: list[Enemy]) -> Iterable[list[Enemy]]:
    """The enemies that have reached into each row of tiles, so that a tall map costs no more."""
    count = movement.period[1] // TILE
    rows: defaultdict[int, list[Enemy]] = defaultdict(list)
    for enemy in enemies:
        rise = enemy.stride if enemy.dy or enemy.bends else 0
        row, last = (enemy.y - rise - enemy.height) // TILE, (enemy.y + rise - 1) // TILE
        while row <= last:
            rows[row % count].append(enemy)
            row += 1
    return rows.values()


def _neighbours(
    movement: "Movement", enemies: list[Enemy], share: int
) -> list[tuple[Enemy, Enemy]]:
    """The pairs that may have met, lower id first, found by sorting from left to right.

    Each enemy is paired with no more than its share of those that follow it.
    """
    spans = [
        (enemy.x - (reach := enemy.half_width + enemy.stride), enemy.x + reach, enemy)
        for enemy in enemies
        if enemy.machine.traits[TANGIBLE] and not enemy.gone
    ]
    spans.sort(key=_LEFT)
    width, height = movement.period
    if spans and movement.wraps[0]:
        seam = max(right for _, right, _ in spans) - width
        spans += [(lo + width, hi + width, enemy) for lo, hi, enemy in spans if lo < seam]

    pairs = []
    after, last = 0, len(spans)
    for _, right, enemy in spans:
        after = next_one = after + 1
        while next_one < last and spans[next_one][0] < right and next_one - after < share:
            other = spans[next_one][2]
            next_one += 1
            reach = enemy.stride + other.stride + max(enemy.height, other.height)
            if not (reach < abs(enemy.y - other.y) < height - reach or enemy is other):
                pairs.append((enemy, other) if enemy.id < other.id else (other, enemy))
    return pairs
