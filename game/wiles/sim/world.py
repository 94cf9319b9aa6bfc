"""A level in play. `step` is the whole order of a tick."""

from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING, Literal, TypeVar

from wiles.lang.host import Budget
from wiles.lang.runtime.machine import StateMachine
from wiles.sim.bodies import PLAYER_ID, Body, Enemy, Player
from wiles.sim.contacts import Contacts
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.movement.base import SPEED, STRIDE_AT
from wiles.sim.report import report
from wiles.sim.show import Gauge, Happening, Prop
from wiles.space import TILE, Cell, Direction

if TYPE_CHECKING:
    from wiles.sim.cast import Role
    from wiles.sim.stage import Stage

MOST_ENEMIES = 2000
MOST_SIGNALS_HEARD = 16_000
"""In one tick, shared equally between the listeners."""
DYING_TICKS = 90

SomeMechanic = TypeVar("SomeMechanic", bound=Mechanic)


class World:
    __slots__ = (  # noqa: RUF023 (grouped by meaning)
        "stage", "seed", "status", "score", "lives", "invulnerable",
        "tick", "clock", "life_began", "freeze", "dying", "killer", "keys",
        "player", "enemies", "families", "start", "movement", "contacts",
        "mechanics", "present", "ticking", "entering", "centring", "goal",
        "newborn", "letters", "departures", "next_id",
        "happenings", "revision", "notices", "changed_tiles", "budget",
    )  # fmt: skip

    def __init__(self, stage: "Stage", seed: int = 0, score: int = 0, lives: int = 3) -> None:
        self.stage = stage
        self.seed = seed
        self.status: Literal["playing", "won", "lost"] = "playing"
        self.score = score
        self.lives = lives
        self.invulnerable = False

        self.tick = 0
        self.clock = 0  # Like `tick`, but it stands still during a freeze.
        self.freeze = 0
        self.keys = 0
        self.budget = Budget()
        self.killer = ""  # What took the last life: an enemy's name, or a hazard's.

        self.happenings: list[Happening] = []
        self.revision = 0  # Goes up whenever `fixtures` would answer differently.
        # The class that play has given a tile, or "" if it was cleared. The scenery follows this.
        self.changed_tiles: dict[Cell, str] = {}
        self.notices: list[str] = []  # Warnings for the author, each given once.

        self.start = stage.start
        self.movement = stage.movement_class(stage)
        self.mechanics: dict[type[Mechanic], Mechanic] = {}
        for kind in stage.mechanic_classes:  # One at a time, since each may call on earlier ones.
            self.mechanics[kind] = kind(self)
        self.present = [mechanic for mechanic in self.mechanics.values() if mechanic.present]
        self.ticking = self._hooked("tick")
        self.entering = self._hooked("player_entered")
        self.centring = self._hooked("player_centred", "player_leaving")
        self.goal = next((each for each in self.present if each.goal == stage.goal), None)
        self.player: Player
        self.dying: bool
        self._begin_life()

    def step(self, keys: int = 0) -> None:
        if self.status != "playing":
            return
        self.tick += 1
        if self.happenings:
            self.happenings = []
        pressed = keys & ~self.keys
        self.keys = keys
        if self.freeze:
            self._sit_out_freeze()
            return
        self.clock += 1
        self.budget.reset()

        movement, player = self.movement, self.player
        if pressed:
            for mechanic in self.present:
                mechanic.keys_pressed(self, pressed)
        movement.move_player(self, keys, pressed)
        enemies = movement.awake(self)
        for enemy in enemies:
            machine = enemy.machine
            machine.think(enemy, self)
            movement.move_enemy(self, enemy, STRIDE_AT[machine.traits[SPEED]])
        self.contacts.resolve(self, enemies)
        if self.dying:
            return
        if player.visited:
            for mechanic in self.entering:
                mechanic.player_entered(self, player.visited)
            player.visited = []
        for mechanic in self.ticking:
            mechanic.tick(self)
        if self.letters or self.newborn or self.departures:
            self._settle_cast()

    def mechanic(self, kind: type[SomeMechanic]) -> SomeMechanic:
        return self.mechanics[kind]  # type: ignore[return-value]

    # What mechanics and words do to the world.

    def show(self, kind: str, at: Body | Cell, points: int = 0) -> None:
        x, y = (at[0] * TILE, at[1] * TILE) if isinstance(at, tuple) else (at.x, at.y)
        self.happenings.append(Happening(kind, x, y, points))

    def pay(self, points: int) -> None:
        before, self.score = self.score, max(0, self.score + points)
        if before < self.stage.extra_life <= self.score:
            self.give_life()

    def award(self, kind: str, at: Body | Cell, points: int) -> None:
        """Pays points and shows them at the spot."""
        self.show(kind, at, points)
        self.pay(points)

    def give_life(self) -> None:
        self.lives += 1
        self.show("extra_life", self.player)

    def broadcast(self, event: str, *given: object) -> None:
        for enemy in self.enemies:
            if enemy.awake and enemy.hears(event):
                enemy.machine.post(event, *given)

    def hurt_player(self, killer: str) -> None:
        if self.invulnerable or self.player.safe or self.dying:
            return
        if not any(mechanic.absorb_hit(self) for mechanic in self.present):
            self.kill_player(killer)

    def kill_player(self, killer: str) -> None:
        if self.dying or self.status != "playing":
            return
        self.dying, self.freeze, self.killer = True, DYING_TICKS, killer
        self.lives -= not self.invulnerable
        self.player.form, self.player.pose, self.player.safe = "", "die", False
        self.show("die", self.player)

    def reach(self, goal: Mechanic) -> None:
        """A mechanic has nothing left to do. That wins the level if it is the level's goal."""
        if goal is self.goal and not self.dying:
            self.status = "won"
            self.player.pose, self.player.safe = "win", False
            self.show("win", self.player)

    def spawn(self, role: "Role", cell: Cell, heading: Direction) -> None:
        if len(self.enemies) + len(self.newborn) >= MOST_ENEMIES:
            self.notice(f"spawn does nothing while {MOST_ENEMIES:,} enemies are alive, the limit")
            return
        enemy = self._make_enemy(role, self.next_id, cell, heading)
        if role.settings:
            enemy.machine.overrides = role.settings_among(self.actors_by_id())
        self.newborn.append(enemy)
        self.next_id += 1

    def dismiss(self, enemy: Enemy) -> None:
        enemy.gone = self.departures = True
        enemy.halt = 1

    def knock_out(self, enemy: Enemy, event: str, *given: object) -> None:
        """Tells an enemy what has felled it. One whose script has no answer leaves the level."""
        if enemy.hears(event):
            enemy.machine.handle(enemy, self, event, *given)
        else:
            self.dismiss(enemy)

    def notice(self, text: str) -> None:
        if text not in self.notices:
            self.notices.append(text)

    # What the window and the tools read.

    @property
    def side_view(self) -> bool:
        return self.movement.side_view

    @property
    def wraps(self) -> tuple[bool, bool]:
        return self.movement.wraps

    def fixtures(self, cells: Iterable[Cell]) -> list[Prop]:
        wanted = list(cells)
        return [prop for mechanic in self.present for prop in mechanic.fixtures(self, wanted)]

    def props(self) -> list[Prop]:
        return [prop for mechanic in self.present for prop in mechanic.props(self)]

    def gauges(self) -> list[Gauge]:
        return [gauge for mechanic in self.present if (gauge := mechanic.gauge(self))]

    def route_of(self, enemy: Enemy) -> list[Cell]:
        return self.movement.route_of(enemy)

    def report(self) -> dict[str, object]:
        return report(self)

    def _hooked(self, *hooks: str) -> list[Mechanic]:
        """The frequent hooks are called only on the mechanics that do something with them."""
        return [
            each
            for each in self.present
            if any(getattr(type(each), hook) is not getattr(Mechanic, hook) for hook in hooks)
        ]

    def _sit_out_freeze(self) -> None:
        for body in (self.player, *self.enemies):
            body.stand_still()
        self.freeze -= 1
        if self.freeze or not self.dying:
            return
        if self.lives <= 0:
            self.status = "lost"
            return
        self._begin_life()
        self.show("respawn", self.player)

    def _begin_life(self) -> None:
        """Puts everyone at their start. The level's progress stays with the mechanics."""
        stage = self.stage
        self.dying = self.departures = False
        self.life_began = self.clock
        self.next_id = stage.casting.first_free_id
        self.contacts = Contacts()
        self.families: dict[str, list[Enemy]] = {}
        self.newborn: list[Enemy] = []
        self.letters: list[tuple[Enemy, str, float]] = []
        self.revision += 1

        self.player = Player(PLAYER_ID, hero=stage.hero, speed=stage.pace)
        self.movement.begin_life()
        self.movement.place(self.player, self.start, stage.heading)
        self.enemies = [
            self._make_enemy(role, role.id, role.cell, role.heading) for role in stage.roles
        ]
        for mechanic in self.present:
            mechanic.begin_life(self)
        # Settings can point at any actor, so every body exists before any machine does its work.
        actors = self.actors_by_id()
        for role, enemy in zip(stage.roles, self.enemies, strict=True):
            enemy.machine.overrides = role.settings_among(actors)
            enemy.machine.start(enemy, self, role.state)

    def family(self, name: str) -> list[Enemy]:
        """The enemies that are, or extend, this one. Kept until the cast or a script changes."""
        if name not in self.families:
            self.families[name] = [enemy for enemy in self.enemies if enemy.is_a(name)]
        return self.families[name]

    def actors_by_id(self) -> dict[int, Body]:
        return {body.id: body for body in (self.player, *self.enemies)}

    def _make_enemy(self, role: "Role", id: int, cell: Cell, heading: Direction | None) -> Enemy:
        enemy = Enemy(id, machine=StateMachine(role.behaviour, {}), start=cell)
        self.contacts.expect(role.behaviour)
        self.movement.place(enemy, cell, heading)
        return enemy

    def _settle_cast(self) -> None:
        """Arrivals, departures and signals wait until every enemy has had its turn."""
        letters, self.letters = self.letters, []
        newborn, self.newborn = self.newborn, []
        if self.departures:
            self.departures = False
            for enemy in self.enemies:
                if enemy.gone:
                    enemy.retire()
        self.enemies = [enemy for enemy in self.enemies if not enemy.gone] + newborn
        self.families = {}
        for enemy in newborn:
            enemy.machine.start(enemy, self)
        if letters:
            self._deliver(letters)

    def _deliver(self, letters: list[tuple[Enemy, str, float]]) -> None:
        listeners = [enemy for enemy in self.enemies if enemy.awake and enemy.hears("signal")]
        for enemy in listeners:
            heard = (
                (message, sender)
                for sender, message, reach in letters
                if sender is not enemy
                and (enemy.x - sender.x) ** 2 + (enemy.y - sender.y) ** 2 <= (reach * TILE) ** 2
            )
            for message, sender in islice(heard, MOST_SIGNALS_HEARD // len(listeners)):
                enemy.machine.post("signal", message, sender)
