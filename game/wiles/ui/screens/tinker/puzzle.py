"""What a puzzle shows besides its level: the hint and the keys, and the card when it ends."""

from collections.abc import Sequence

from wiles.games.model import Game
from wiles.sim.core.stage import Stage
from wiles.ui.app import App
from wiles.ui.drawing.painter import WIDTH, Painter, Rect
from wiles.ui.drawing.palette import INK, RED
from wiles.ui.drawing.text import MIDDLE, write_in
from wiles.ui.games import controls_for
from wiles.ui.screens.dialogs import Dialog
from wiles.ui.screens.prompts import draw_prompts
from wiles.ui.screens.tinker.screen import is_tinker_key
from wiles.ui.screens.widgets import Item
from wiles.ui.view.status_bar import FIELD

PUZZLE_FIELD = FIELD._replace(height=FIELD.height - 64)
"""What is left for the level."""
_HINT = Rect(0, PUZZLE_FIELD.bottom, WIDTH, 43)


def draw_hint(painter: Painter, app: App, stage: Stage, game: Game) -> None:
    painter.fill(_HINT, INK)
    painter.fill(_HINT._replace(height=1), game.colour)
    write_in(painter, stage.hint, Rect(20, _HINT.top + 6, WIDTH - 40, 37), align=MIDDLE)
    has_key = is_tinker_key(app, "T") and not app.controls.pads.connected
    controls = [(" ".join(each.actions), each.does) for each in controls_for(stage, game)[:2]]
    tools = [("T", "Tinker") if has_key else ("pause", "Tinker"), ("Tab", "Inspect")]
    draw_prompts(painter, app, [*controls, *tools, ("R", "Restart")])


def solved_card(app: App, stage: Stage, game: Game, items: Sequence[Item]) -> Dialog:
    facts = [(f"{each.script}.{each.setting}", each.value) for each in stage.tweaks]
    return Dialog(app, "Solved", items, facts, game.colour)


def unsolved_card(app: App, items: Sequence[Item]) -> Dialog:
    return Dialog(
        app,
        "Not yet",
        items,
        accent=RED,
        note="It cannot be won until the right setting has changed.",
    )
