"""A run for two heroes at once, with shared lives and its own high scores."""

from wiles.sim.core.seat import TOGETHER
from wiles.ui.people import NAMES
from wiles.ui.screens.campaign import Campaign
from wiles.ui.storage.progress import TOGETHER_RECORDS


class Together(Campaign):
    seating = TOGETHER
    people = (0, 1)
    records = TOGETHER_RECORDS

    @property
    def _score_facts(self) -> list[tuple[str, str]]:
        world = self.session.world
        each = [(NAMES[seat.number], f"{seat.score:,}") for seat in world.scoreboard.seats]
        return [*each, ("Together", f"{world.score:,}")]
