"""The ways to play that the title screen offers. A new one is a line in `MODES`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from wiles.games.model import Game
from wiles.ui.app import App, Screen
from wiles.ui.screens.campaign import Campaign
from wiles.ui.screens.choose_game import ChooseGame
from wiles.ui.screens.choose_level import ChooseLevel
from wiles.ui.screens.together import Together

COLUMNS = ALONE, PAIR, WORKSHOP = "One player", "Two players", "Workshop"
"""The menu's headings. One with no mode under it is left out."""


class Mode(NamedTuple):
    """Its functions get the game whose own title screen this is, or None on Wiles's."""

    column: str
    label: str
    help: str
    first_screen: Callable[[App, Game | None], Screen]
    is_offered: Callable[[Game | None], bool] = lambda game: True


def choose_then(campaign: type[Campaign], app: App, game: Game | None) -> Screen:
    """Asks for a game and a level, and then plays that kind of campaign."""
    return ChooseLevel(app, game, campaign=campaign) if game else ChooseGame(app, campaign)


MODES = (
    Mode(ALONE, "Play", "Pick a game, and start at any level.", partial(choose_then, Campaign)),
    Mode(PAIR, "Together", "Two heroes, on one keyboard or pads.", partial(choose_then, Together)),
)
