"""The ways to play that the title screen offers. A new one is a line in `MODES`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from wiles.games.finding import built_in_games
from wiles.games.model import Game
from wiles.ui.app import App, Screen
from wiles.ui.screens.briefing import Briefing
from wiles.ui.screens.campaign import Campaign
from wiles.ui.screens.choose_game import ChooseGame
from wiles.ui.screens.choose_level import ChooseLevel
from wiles.ui.screens.endless import endless_page
from wiles.ui.screens.tinkering import Tinkering
from wiles.ui.screens.together import Together
from wiles.ui.screens.versus import Versus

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


def _together(app: App, game: Game | None) -> Screen:
    rules = (
        "You play the same level at the same time, and share your lives.",
        "If one of you is caught, the other plays on until they come back.",
        "Whoever is left far behind is brought along.",
        "You each have a score. The total goes in a table for two players.",
    )
    return Briefing(app, "Together", rules, partial(choose_then, Together, app, game))


def _be_the_enemy(app: App, game: Game | None) -> Screen:
    rules = (
        "Player 1 is the hero. Player 2 steers the marked enemy, and tries to catch them.",
        "The enemy keeps its own speed, tricks and weaknesses. You choose its turns.",
        "As the enemy, jump takes over the next one, and run takes the nearest to the hero.",
        "Then you swap sides on the same level. The hero with the higher score wins.",
    )
    return Briefing(app, "Be the enemy", rules, partial(choose_then, Versus, app, game))


def _puzzle_game() -> Game | None:
    return next((game for game in built_in_games() if game.puzzles), None)


def _puzzles(app: App, _: Game | None) -> Screen:
    game = _puzzle_game()
    assert game
    return ChooseLevel(app, game)


MODES = (
    Mode(ALONE, "Play", "Pick a game, and start at any level.", partial(choose_then, Campaign)),
    Mode(
        ALONE,
        "Puzzles",
        "Each is won by changing one enemy's script.",
        _puzzles,
        lambda game: game is None and _puzzle_game() is not None,
    ),
    Mode(
        ALONE,
        "Endless",
        "A level that refills and speeds up. New every day.",
        endless_page,
        lambda game: game is None or game.endless is not None,
    ),
    Mode(PAIR, "Together", "Two heroes, on one keyboard or pads.", _together),
    Mode(PAIR, "Be the enemy", "One of you steers an enemy. Then you swap.", _be_the_enemy),
    Mode(
        WORKSHOP,
        "Tinker",
        "Change any enemy with sliders, and watch it go.",
        partial(choose_then, Tinkering),
    ),
)
