"""A level in play. `step` is the whole order of a tick."""

from collections.abc import Mapping, Sequence
from typing import Literal

from wiles.lang.host import Budget
from wiles.sim.core import lifecycle
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.contacts import Contacts
from wiles.sim.core.declare import THING, position_of
from wiles.sim.core.display import Happening
from wiles.sim.core.inline_caches import copy_of
from wiles.sim.core.keys import KEY_NAMED
from wiles.sim.core.mechanic import Mechanic, Mechanics
from wiles.sim.core.roster import Roster
from wiles.sim.core.seat import BITS_A_SEAT, Scoreboard, Seating
from wiles.sim.core.stage import Stage
from wiles.sim.core.terms import GOAL_REACHED, LIFE_BEGAN, PRESSED, SCORE_MULTIPLIER, SCORED, WON
from wiles.space import Cell

HIGHEST_MULTIPLIER = 1000


class World:
    __slots__ = (  # noqa: RUF023 (grouped by meaning)
        "stage", "seed", "status", "invulnerable", "scoreboard",
        "tick", "clock", "life_began", "freeze", "dying", "killer", "checkpoint",
        "tiles", "tile_changes", "movement", "mechanics", "roster", "contacts",
        "budget", "happenings", "notices",
    )  # fmt: skip

    def __init__(
        self,
        stage: Stage,
        seed: int = 0,
        score: int = 0,
        lives: int = 3,
        players: int = 1,
        rival: bool = False,
        second_score: int = 0,
    ) -> None:
        self.stage = stage
        self.seed = seed
        self.status: Literal["playing", "won", "lost"] = "playing"
        self.invulnerable = False
        seating = Seating(players, rival, second_score)
        self.scoreboard = Scoreboard(seating, score, lives, stage.extra_life)

        self.tick = 0
        self.clock = 0
        """Like `tick`, but it stands still during a freeze."""
        self.freeze = 0
        self.killer = ""
        """What took the last life: an enemy's name, or a hazard's."""
        self.checkpoint: Cell | None = None

        self.budget = Budget()
        self.happenings: list[Happening] = []
        self.notices: list[str] = []
        """Warnings for the author, each given once."""

        self.tiles = stage.tiles
        self.tile_changes: dict[Cell, str] = {}
        """What scripts have asked for in this tick."""
        self.movement = stage.movement_class(stage)
        self.roster = Roster()
        self.mechanics = Mechanics()
        self.mechanics.make(self, stage.mechanic_classes)
        self.mechanics.review(self)
        self._begin_life()

    def step(self, keys: int = 0) -> None:
        """Plays one tick. `keys` holds a byte for each seat."""
        if self.status != "playing":
            return
        self.tick += 1
        if self.happenings:
            self.happenings = []
        if keys != self.scoreboard.steady_keys:
            self.scoreboard.read_keys(keys)
        if self.freeze:
            self._wait_out_freeze()
            return
        self.clock += 1
        if self.budget.total:
            self.budget.reset()
        roster, mechanics, movement = self.roster, self.mechanics, self.movement

        if movement.searches:
            movement.advance_searches()
        for player in roster.players:
            if player.returns_at:
                lifecycle.bring_back_if_due(self, player)
            elif player.seat.pressed:
                self._deliver_presses(player)
        self._take_players_turns(roster.in_play)
        for mechanic in mechanics.after_players:
            mechanic.players_moved(self)
        self._take_turns(roster.awake)
        if roster.early:
            self._take_turns(lifecycle.admit_early(self))
        if roster.solids or movement.has_solids:
            movement.follow_solids(self)

        self.contacts.resolve(self)
        if self.dying:
            return
        for player in roster.in_play:
            if player.safe_until and player.safe_until <= self.clock:
                player.safe_until = 0
            if player.visited:
                for mechanic in mechanics.entering:
                    mechanic.player_entered(self, player, player.visited)
                player.visited = []
        for mechanic in mechanics.ticking:
            mechanic.tick(self)
        if roster.rules:
            for rules in roster.rules.values():
                rules.machine.think(rules, self)

        if roster.unsettled:
            lifecycle.settle(self)
        if self.tile_changes:
            self._apply_tile_changes()
        if roster.solids or movement.has_solids:
            movement.follow_solids(self)

    def _deliver_presses(self, player: Player) -> None:
        for mechanic in self.mechanics:
            mechanic.keys_pressed(self, player)
        if player.hears(PRESSED):
            for name, bit in KEY_NAMED.items():
                if player.seat.pressed & bit:
                    player.machine.post(PRESSED, name)

    def _take_turns(self, actors: Sequence[Actor]) -> None:
        for actor in actors:
            machine = actor.machine
            # This is `machine.think` without the call, since on most ticks nothing is due.
            machine.age = age = machine.age + 1
            if age >= machine.due and (not actor.gone or self.stage.first_release):
                machine.run_due(actor, self)
            if actor.repeats and not machine.has_acted:
                actor.repeats -= 1
                actor.x += actor.dx
                actor.y += actor.dy
            elif actor.gone:
                actor.stand_still()
            else:
                if machine.traits is not actor.fitted_to:
                    self.movement.refit(actor)
                actor.repeats, machine.has_acted = 0, False
                actor.mover.move(self, actor)

    _take_players_turns = copy_of(_take_turns)

    def _wait_out_freeze(self) -> None:
        for actor in self.roster.everyone():
            actor.stand_still()
        self.freeze -= 1
        if self.freeze or not self.dying:
            return
        if self.lives <= 0:
            self.status = "lost"
            return
        self._begin_life()
        self.show("respawn", self.player)

    def _begin_life(self) -> None:
        """Puts everyone back at their start. The level's progress stays with the mechanics."""
        self.dying = False
        self.life_began = self.clock
        self.contacts = Contacts()
        self.movement.begin_life()
        fresh, kept = lifecycle.populate(self)
        for mechanic in self.mechanics:
            mechanic.begin_life(self)
        lifecycle.start(self, fresh)
        for actor in kept:
            actor.machine.handle(actor, self, LIFE_BEGAN)
        if self.tile_changes:
            self._apply_tile_changes()
        if self.roster.solids or self.movement.has_solids:
            self.movement.follow_solids(self)

    def _apply_tile_changes(self) -> None:
        changes, self.tile_changes = self.tile_changes, {}
        self.change_tiles(changes)

    # What mechanics and words do to the world.

    def show(self, kind: str, at: Actor | Cell, points: int = 0, tint: str = "") -> None:
        self.happenings.append(Happening(kind, *position_of(at), points, 0, tint))

    def pay(self, player: Player, source: str, points: int) -> None:
        """`source` says what the points are for, to rules and on the clear card."""
        points, earnings = self._multiplied(points), self.scoreboard.earnings
        times, total = earnings.get(source, (0, 0))
        earnings[source] = times + bool(points), total + points
        for rules in self.roster.rules.values():
            if rules.hears(SCORED):
                rules.machine.post(SCORED, source, points)
        if self.scoreboard.pay(player.seat, points, self.stage.extra_life):
            self.give_life(player)
        if self.stage.first_release:
            self.scoreboard.extra_life_earned = self.score >= self.stage.extra_life

    def award(self, player: Player, kind: str, at: Actor | Cell, points: int) -> None:
        """Pays points and shows them at the spot."""
        self.show(kind, at, self._multiplied(points))
        self.pay(player, kind, points)

    def _multiplied(self, points: int) -> int:
        for rules in self.roster.rules.values():
            if (times := rules.machine.traits[SCORE_MULTIPLIER]) != 1:
                points = round(points * min(max(times, 0), HIGHEST_MULTIPLIER))
        return points

    def give_life(self, player: Player) -> None:
        self.scoreboard.lives += 1
        self.show("extra_life", player)

    def reach(self, goal: Mechanic) -> None:
        """A mechanic has nothing left to do. That wins the level if it is the level's goal."""
        if goal is self.goal and not self.dying:
            rules = self.roster.rules.values()
            if not [each for each in rules if each.machine.handle(each, self, GOAL_REACHED)]:
                self.win()

    def win(self) -> None:
        if self.status != "playing":
            return
        self.status, self.dying = "won", False
        for player in self.roster.in_play:
            player.pose, player.safe_until = "win", 0
        self.show("win", self.player)
        self.roster.announce(self, WON)

    def change_tiles(self, changes: Mapping[Cell, str]) -> None:
        self.tiles = self.tiles.changed(changes)
        self.movement.change_tiles(self.tiles, changes)
        self.roster.end_repeats()
        for actor in (*self.roster.players, *self.roster.actors, *self.roster.newborn):
            actor.mover.tiles_changed(actor, changes)
        for mechanic in self.mechanics.all():
            mechanic.tiles_changed(self, changes)
        self.mechanics.review(self)

    def notice(self, text: str) -> None:
        if text not in self.notices:
            self.notices.append(text)

    def rules_named(self, name: str) -> Actor | None:
        return self.roster.rules.get(name)

    def player_for(self, actor: Actor) -> Player:
        """Who `player` is to an actor's script: the one touching it, the one who threw it, or
        else the nearest in play."""
        players = self.roster.in_play
        if isinstance(actor, Player):
            return actor
        if len(players) == 1:
            return players[0]
        if isinstance(actor.spawner, Player) and actor.kind == THING and not self.contacts.toucher:
            return self.roster.players[actor.spawner.seat.number]
        x, y = actor.x, actor.y
        return self.contacts.toucher or min(players, key=lambda p: (p.x - x) ** 2 + (p.y - y) ** 2)

    # Short cuts for the window and the tools.

    @property
    def player(self) -> Player:
        """The first seat's."""
        return self.roster.players[0]

    @property
    def enemies(self) -> list[Actor]:
        return self.roster.enemies

    @property
    def score(self) -> int:
        return self.scoreboard.total

    @property
    def lives(self) -> int:
        return self.scoreboard.lives

    @property
    def keys(self) -> int:
        """As they were given to the last step."""
        return sum(seat.keys << BITS_A_SEAT * seat.number for seat in self.scoreboard.all_seats)

    @property
    def goal(self) -> Mechanic | None:
        return self.mechanics.goal
