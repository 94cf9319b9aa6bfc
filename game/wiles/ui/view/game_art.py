"""A game's pictures for the menus, which may be its author's own."""

from contextlib import suppress

from wiles.games.model import Game
from wiles.maps.level import WHITE, Art, Colour
from wiles.maps.load import load_level, stock_looks
from wiles.problems import Refusal
from wiles.ui.drawing.painter import Painter
from wiles.ui.view.figures import Figure, FigureCache, draw_centred, stock_figures

_NO_HERO = "star"
_TALLEST_STOCK_LOOK = 32


class GameArt:
    def __init__(self, game: Game) -> None:
        self.hero = game.hero or _first_hero(game)
        self._figures = FigureCache(_own_looks(game, {self.hero, *game.looks}), standing=False)

    def draw(
        self,
        painter: Painter,
        look: str,
        x: float,
        y: float,
        age: int,
        size: int,
        tint: Colour = WHITE,
        room: int | None = None,
    ) -> None:
        """Centres it on the point, at `size` or as large as fits in a square `room` pixels wide."""
        figure = self._figure(look)
        fit = (room or _TALLEST_STOCK_LOOK * size) / max(figure.width, figure.height)
        draw_centred(painter, figure, x, y, age, min(size, int(fit) or fit), tint)

    def _figure(self, look: str) -> Figure:
        try:
            return self._figures[look, "right"]
        except Refusal:  # A damaged picture is reported when its level is played.
            figure = self._figures[look, "right"] = stock_figures()["placeholder", "right"]
            return figure


def _first_hero(game: Game) -> str:
    from wiles.sim.load.build import load_stage  # The title's first frame does not wait for it.

    with suppress(Refusal):
        for path in game.maps[:1]:
            if isinstance(look := load_stage(path).heroes[0].picture, str):
                return look
    return _NO_HERO


def _own_looks(game: Game, wanted: set[str]) -> dict[str, Art]:
    """Loads as few levels as have the wanted looks. An author's first may replace stock ones."""
    looks: dict[str, Art] = {}
    for index, path in enumerate(game.maps):
        if (index or game.key) and wanted <= looks.keys() | stock_looks().keys():
            break
        with suppress(Refusal):
            looks = {**load_level(path)[0].looks, **looks}
    return looks
