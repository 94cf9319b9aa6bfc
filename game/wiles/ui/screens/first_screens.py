"""The first screen of each way to play.

Each function gets the game whose own title screen this is, or None on Wiles's.
"""

from collections.abc import Callable
from functools import partial

from wiles.games.finding import built_in_games
from wiles.games.model import Game
from wiles.ui.app import App, Screen
from wiles.ui.screens.briefing import Briefing
from wiles.ui.screens.campaign import Campaign
from wiles.ui.screens.choose_game import ChooseGame
from wiles.ui.screens.choose_level import ChooseLevel
from wiles.ui.screens.endless import endless_page
from wiles.ui.screens.modes import Mode
from wiles.ui.screens.tinkering import Tinkering
from wiles.ui.screens.together import Together
from wiles.ui.screens.versus import Versus


def _choose_then(campaign: type[Campaign], app: App, game: Game | None) -> Screen:
    """Asks for a game and a level, and then plays that kind of campaign."""
    return ChooseLevel(app, game, campaign=campaign) if game else ChooseGame(app, campaign)


def _together(app: App, game: Game | None) -> Screen:
    rules = (
        "You play the same level at the same time, and share your lives.",
        "If one of you is caught, the other plays on until they come back.",
        "Whoever is left far behind is brought along.",
        "You each have a score. The total goes in a table for two players.",
    )
    return Briefing(app, "Together", rules, partial(_choose_then, Together, app, game))


def _be_the_enemy(app: App, game: Game | None) -> Screen:
    rules = (
        "Player 1 is the hero. Player 2 steers the marked enemy, and tries to catch them.",
        "The enemy keeps its own speed, tricks and weaknesses. You choose its turns.",
        "As the enemy, jump takes over the next one, and run takes the nearest to the hero.",
        "Then you swap sides on the same level. The hero with the higher score wins.",
    )
    return Briefing(app, "Be the enemy", rules, partial(_choose_then, Versus, app, game))


def _puzzles(app: App, _: Game | None) -> Screen:
    return ChooseLevel(app, next(game for game in built_in_games() if game.puzzles))


FIRST_SCREENS: dict[Mode, Callable[[App, Game | None], Screen]] = {
    Mode.PLAY: partial(_choose_then, Campaign),
    Mode.PUZZLES: _puzzles,
    Mode.ENDLESS: endless_page,
    Mode.TOGETHER: _together,
    Mode.BE_THE_ENEMY: _be_the_enemy,
    Mode.TINKER: partial(_choose_then, Tinkering),
}
