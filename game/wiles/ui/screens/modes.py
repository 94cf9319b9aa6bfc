"""The ways to play that the title screen offers. first_screens.py says where each leads."""

from enum import Enum

from wiles.games.finding import built_in_games
from wiles.games.model import Game

COLUMNS = ALONE, PAIR, WORKSHOP = "One player", "Two players", "Workshop"
"""The menu's headings. One with no mode under it is left out."""


class Mode(Enum):
    PLAY = ALONE, "Play", "Pick a game, and start at any level."
    PUZZLES = ALONE, "Puzzles", "Each is won by changing one enemy's script."
    ENDLESS = ALONE, "Endless", "A level that refills and speeds up. New every day."
    TOGETHER = PAIR, "Together", "Two heroes, on one keyboard or pads."
    BE_THE_ENEMY = PAIR, "Be the enemy", "One of you steers an enemy. Then you swap."
    TINKER = WORKSHOP, "Tinker", "Change any enemy with sliders, and watch it go."

    def __init__(self, column: str, label: str, help: str) -> None:
        self.column, self.label, self.help = column, label, help

    def is_offered(self, game: Game | None) -> bool:
        """`game` is the one whose own title screen this is, or None on Wiles's."""
        if self is Mode.PUZZLES:
            return game is None and any(each.puzzles for each in built_in_games())
        return self is not Mode.ENDLESS or game is None or game.endless is not None
