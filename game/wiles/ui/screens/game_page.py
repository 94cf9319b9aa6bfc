"""The base of the pages that are about one game."""

from pathlib import Path

from wiles.games.model import Game
from wiles.ui.app import App
from wiles.ui.screens.widgets import Page


class GamePage(Page):
    """It has the game's colour, sounds and tunes, and follows edits to its `game.toml`."""

    caption_format = "{title}"

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.opened = app.games.open(game)
        self.on_frame()

    @property
    def game(self) -> Game:
        return self.opened.game

    @property
    def map_path(self) -> Path | None:
        return self.game.maps[0] if self.game.file and self.game.maps else None

    def on_frame(self) -> None:
        self.caption = self.caption_format.format(title=self.game.title)
        self.accent = self.game.colour
