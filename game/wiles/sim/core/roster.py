"""Who is in the level, and the events and signals that go to all of them."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import NamedTuple

from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import ENEMY, RULES
from wiles.sim.core.terms import SOLID
from wiles.space import TILE, Cell

MOST_SIGNALS_SENT = 64
MOST_SIGNALS_HEARD = 16_000
"""In one tick, shared equally between the listeners."""


class Signal(NamedTuple):
    """A signal or a noise."""

    sender: Actor
    event: str
    detail: str | Cell
    """A signal's message, or the tile on which a noise was made."""
    reach: float


class Roster:
    __slots__ = (  # noqa: RUF023 (grouped by meaning)
        "players", "rules", "actors", "enemies", "things",
        "in_play", "awake", "awake_enemies", "awake_things", "solids", "_families",
        "newborn", "early", "signals", "unsettled", "version", "next_ids", "gone_for_good",
    )  # fmt: skip

    def __init__(self) -> None:
        self.players: list[Player] = []
        self.rules: dict[str, Actor] = {}
        """By lower-case name."""
        self.actors: list[Actor] = []
        """The enemies and things, in id order."""
        self.newborn: list[Actor] = []
        self.early: list[Actor] = []
        """The newborn that take their first turn in the tick in which they were spawned."""
        self.signals: list[Signal] = []
        self.unsettled = False
        """Whether any arrival, departure or signal waits for the end of the tick."""
        self.version = 0
        """Goes up when an enemy arrives, leaves or signals."""
        self.next_ids: dict[str, int] = {}
        """For each kind, the id of the next to be spawned."""
        self.gone_for_good: set[int] = set()
        """The ids of lasting actors that have left, which a new life does not bring back."""
        self.regroup()

    def regroup(self) -> None:
        """Works out the lists that follow from `players`, `actors` and who is awake."""
        self.in_play = [player for player in self.players if not player.returns_at]
        self.enemies = [actor for actor in self.actors if actor.kind == ENEMY]
        self.things = [actor for actor in self.actors if actor.kind != ENEMY]
        self.awake = [actor for actor in self.actors if actor.awake]
        self.awake_enemies = [actor for actor in self.enemies if actor.awake]
        self.awake_things = [actor for actor in self.things if actor.awake]
        self.solids = [actor for actor in self.actors if SOLID in actor.blueprint.words]
        """Those that are solid at times."""
        self._families: dict[str, list[Actor]] = {}

    def everyone(self) -> Iterator[Actor]:
        """In the order in which they think."""
        return chain(self.players, self.actors, self.rules.values())

    def by_id(self) -> Mapping[int, Actor]:
        return {actor.id: actor for actor in self.everyone()}

    def family(self, name: str) -> list[Actor]:
        """The enemies and things that are, or extend, this one."""
        if name not in self._families:
            self._families[name] = [actor for actor in self.actors if actor.is_a(name)]
        return self._families[name]

    def end_repeats(self) -> None:
        """Has every mover look again, since there may be something new in its way."""
        for actor in self.actors:
            actor.repeats = 0

    def dismiss(self, actor: Actor) -> None:
        actor.gone = self.unsettled = True
        actor.repeats = 0

    def send(self, signal: Signal) -> None:
        if len(self.signals) < MOST_SIGNALS_SENT:
            self.signals.append(signal)
            self.unsettled = True

    def broadcast(self, event: str, *given: object) -> None:
        """Leaves an event for the next think of everyone who is awake and handles it."""
        for actor in self._listeners(event):
            actor.machine.post(event, *given)

    def announce(self, world: object, event: str) -> None:
        """Delivers an event at once, also to those who sleep."""
        for actor in list(self.everyone()):
            if not actor.gone:
                actor.machine.handle(actor, world, event)

    def _listeners(self, event: str) -> list[Actor]:
        return [
            actor
            for actor in self.everyone()
            if event in actor.machine.state.events and actor.awake
        ]

    def deliver(self, signals: list[Signal]) -> None:
        for event in dict.fromkeys(each.event for each in signals):
            listeners = self._listeners(event)
            for actor in listeners:
                heard = (each for each in signals if each.event == event and _reaches(each, actor))
                for signal in islice(heard, MOST_SIGNALS_HEARD // len(listeners)):
                    actor.machine.post(event, signal.detail, signal.sender)


def _reaches(signal: Signal, listener: Actor) -> bool:
    """Rules have no place, so they hear and are heard at any distance."""
    sender = signal.sender
    if RULES in (sender.kind, listener.kind):
        return sender is not listener
    apart = (listener.x - sender.x) ** 2 + (listener.y - sender.y) ** 2
    return sender is not listener and apart <= (signal.reach * TILE) ** 2
