"""The autoplayer's scores, which a table shows until the player's own have pushed them out."""

from collections.abc import Sequence

from wiles.games.model import Game
from wiles.ui.storage.progress import ENDLESS_RECORDS
from wiles.ui.storage.save_format import TABLE_SIZE, HighScore

AUTOPLAYER = "Autoplayer"


def with_marks(own: Sequence[HighScore], game: Game, records: str) -> list[HighScore]:
    """Marks take only the rows that are free, and are never saved. They are for one player."""
    marks = {"": game.marks, ENDLESS_RECORDS: game.endless_marks}.get(records, ())
    best = sorted(marks, reverse=True)[: TABLE_SIZE - len(own)]
    rows = [*(HighScore(AUTOPLAYER, score, level, "") for score, level in best), *own]
    return sorted(rows, key=lambda row: -row.score)
