"""Be the enemy: a match on one level, in which each player has a turn as the hero."""

from typing import NamedTuple

from wiles.sim.core.seat import VERSUS
from wiles.ui.people import COLOURS, NAMES, TAGS
from wiles.ui.screens.campaign import Campaign
from wiles.ui.screens.dialogs import Dialog
from wiles.ui.screens.widgets import Item


class Turn(NamedTuple):
    """How a hero did. The better turn compares as the greater."""

    score: int
    cleared: bool
    lives: int

    def __str__(self) -> str:
        return f"{self.score:,}, {'cleared' if self.cleared else 'caught'}"


class Versus(Campaign):
    """Both turns have the same seed and the same lives. Nothing is saved."""

    seating = VERSUS
    people: tuple[int, ...] = (0, 1)
    records = "versus:"
    _first: Turn | None = None

    @property
    def heading(self) -> str:
        return f"Turn {self.people[0] + 1} of 2 · {TAGS[self.people[1]]} is the enemy"

    @property
    def best(self) -> None:
        return None

    def finish(self) -> None:
        world = self.session.world
        turn = Turn(world.score, world.status == "won", world.lives)
        if self._first is None:
            self._offer_swap(turn)
        else:
            self._announce([self._first, turn])

    def _offer_swap(self, turn: Turn) -> None:
        items = [Item("Start turn 2", lambda: self._begin_turn(turn)), Item("Quit", self._leave)]
        note = f"{NAMES[1]} is the hero now, and {NAMES[0]} is the enemy. Keep your own keys."
        facts = [(NAMES[0], str(turn))]
        self._app.push(Dialog(self._app, "Swap sides", items, facts, COLOURS[1], note=note))

    def _announce(self, turns: list[Turn]) -> None:
        winner, is_draw = turns.index(max(turns)), turns[0] == turns[1]
        items = [Item("Rematch", lambda: self._begin_turn(None)), Item("Quit", self._leave)]
        if self._index + 1 < len(self._maps):
            items.insert(0, Item("Next level", self._next_match))
        title = "A draw" if is_draw else f"{NAMES[winner]} wins"
        facts = list(zip(NAMES, map(str, turns), strict=True))
        is_close = not is_draw and turns[0].score == turns[1].score
        note = "Equal scores go by clearing the level, then by lives left." if is_close else ""
        self._app.push(Dialog(self._app, title, items, facts, COLOURS[winner], note=note))

    def _begin_turn(self, first: Turn | None) -> None:
        self._seat(first)
        self._continue()

    def _next_match(self) -> None:
        self._seat(None)
        self._index += 1
        self._start_afresh()
        self.load()

    def _seat(self, first: Turn | None) -> None:
        self._first = first
        self.people, self.rival_score = ((1, 0), first.score) if first else ((0, 1), None)
