"""The tables of high scores, and the page for entering initials."""

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase, digits

from wiles.games.model import Game
from wiles.ui.app import App
from wiles.ui.drawing.painter import Painter, Rect
from wiles.ui.drawing.palette import DUSK, GOLD, INK, MIST, PAPER, SLATE
from wiles.ui.drawing.text import END, MIDDLE, fitted, text_width, write
from wiles.ui.input.keys import DIGITS, LETTERS, Key, Modifiers
from wiles.ui.screens.game_page import GamePage
from wiles.ui.screens.widgets import (
    CENTRE,
    LEAVING,
    SIDESTEPS,
    STEPS,
    Page,
    headline,
    highlight,
    panel,
    slab,
)
from wiles.ui.storage.marks import with_marks
from wiles.ui.storage.progress import ENDLESS_RECORDS, TOGETHER_RECORDS
from wiles.ui.storage.save_format import TABLE_SIZE

ALPHABET = ascii_uppercase + digits + ".-"
INITIALS = 3
_TABLES = {
    "": "ONE PLAYER",
    TOGETHER_RECORDS: "TWO PLAYERS",
    ENDLESS_RECORDS: "ENDLESS",
    ENDLESS_RECORDS + TOGETHER_RECORDS: "ENDLESS, TWO PLAYERS",
}


class ScoresPage(Page):
    caption = "High scores"
    prompts: tuple[tuple[str, str], ...] = (
        ("left right", "Game"),
        ("up down", "Mode"),
        ("back", "Back"),
    )

    def __init__(self, app: App, games: Sequence[Game], records: str = "") -> None:
        super().__init__(app)
        self._records = records
        self._games = [app.games.open(game) for game in games]
        self._index = 0
        self._highlighted: int | None = None

    def on_command(self, command: str) -> None:
        if command in SIDESTEPS:
            self._index = (self._index + SIDESTEPS[command]) % len(self._games)
            self._records = self._table_beside(0)
            self.app.audio.play("menu_move")
        elif command in STEPS:
            self._records = self._table_beside(STEPS[command])
            self.app.audio.play("menu_move")
        else:
            super().on_command("back" if command == "accept" else command)

    def _table_beside(self, step: int) -> str:
        """Of the tables that this game has."""
        has_endless = self._games[self._index].game.endless
        tables = [each for each in _TABLES if has_endless or ENDLESS_RECORDS not in each]
        now = tables.index(self._records) if self._records in tables else 0
        return tables[(now + step) % len(tables)]

    def draw(self, painter: Painter, alpha: float) -> None:
        opened = self._games[self._index]
        game = opened.game
        self.accent = game.colour
        super().draw(painter, alpha)
        box = Rect(110, 54, 420, 272)
        panel(painter, box)
        title = fitted(game.title, 260, 2)
        headline(painter, title, box.top + 14, PAPER)
        x = min(box.left + 100, CENTRE - text_width(title, 2) // 2 - 24)
        opened.art.draw(painter, opened.art.hero, x, box.top + 24, self.age, 2, room=48)
        if len(self._games) > 1:
            write(painter, "◀", box.left + 16, box.top + 14, game.colour, size=2)
            write(painter, "▶", box.right - 16, box.top + 14, game.colour, size=2, align=END)
            for command, left in ("left", box.left), ("right", box.right - 44):
                self.app.hotspots.add(
                    Rect(left, box.top, 44, 44), partial(self.on_command, command)
                )
        mode = _TABLES.get(self._records, "")
        write(painter, mode, CENTRE, box.top + 39, game.colour, align=MIDDLE)
        own = opened.progress.under(self._records).high_scores
        entries = with_marks(own, game, self._records)
        new = None if self._highlighted is None else entries.index(own[self._highlighted])
        for place in range(TABLE_SIZE):
            row = Rect(box.left + 16, box.top + 54 + place * 21, box.width - 32, 17)
            y, lit = row.top + 4, place == new
            if lit:
                highlight(painter, row, self.age, game.colour)
            colour = INK if lit else SLATE if place >= len(entries) else PAPER if place else GOLD
            write(painter, f"{place + 1}", row.left + 32, y, colour, align=END)
            if place >= len(entries):
                write(painter, "···", row.left + 52, y, colour)
                continue
            initials, score, level, when = entries[place]
            colour = colour if entries[place] in own else MIST
            write(painter, initials, row.left + 52, y, colour)
            write(painter, f"{score:,}", row.left + 176, y, colour, align=END)
            write(painter, fitted(level, 126), row.left + 190, y, INK if lit else MIST)
            write(painter, when[:10], row.right - 8, y, INK if lit else SLATE, align=END)


class _NewEntryPage(ScoresPage):
    """The table with the new entry highlighted, on the way to whatever comes next."""

    prompts = (("accept", "Go on"),)

    def __init__(
        self, app: App, game: Game, row: int | None, then: Callable[[], object], records: str
    ) -> None:
        super().__init__(app, [game], records)
        self._highlighted = row
        self._then = then

    def on_command(self, command: str) -> None:
        if command in ("accept", *LEAVING):
            self._then()


class InitialsPage(GamePage):
    caption_format = "A new high score"
    prompts = (("up down", "Letter"), ("left right", "Move"), ("accept", "Next"))

    def __init__(
        self,
        app: App,
        game: Game,
        score: int,
        level: str,
        then: Callable[[], object],
        records: str = "",
    ) -> None:
        super().__init__(app, game)
        self._records = records
        self._score, self._level, self._then = score, level, then
        self._letters = list(app.settings.initials.upper().ljust(INITIALS, "A"))
        self._slot = 0
        """Past the last letter is the OK button."""

    def enter(self) -> None:
        self.app.audio.tune(None)
        self.app.audio.play("high_score")
        self.app.on_close = self._save

    def on_key(self, key: Key, modifiers: Modifiers) -> bool:
        if key == "BACKSPACE":
            self._move(-1)
        elif key in LETTERS or key in DIGITS:
            if self._slot < INITIALS:
                self._letters[self._slot] = key[-1]
                self._move(1)
        else:
            return False
        return True

    def on_command(self, command: str) -> None:
        if command == "pause" or (command == "accept" and self._slot == INITIALS):
            self._submit()
        elif command in STEPS and self._slot < INITIALS:
            index = ALPHABET.find(self._letters[self._slot]) - STEPS[command]
            self._letters[self._slot] = ALPHABET[index % len(ALPHABET)]
            self.app.audio.play("menu_move")
        elif command not in STEPS:
            self._move(1 if command in ("accept", "right") else -1)

    def _move(self, by: int) -> None:
        self._slot = min(INITIALS, max(0, self._slot + by))
        self.app.audio.play("menu_move")

    def _select(self, slot: int) -> None:
        self._slot = slot

    def _save(self) -> int | None:
        self.app.on_close = None
        initials = "".join(self._letters)
        return self.app.saves.add_score(
            self.opened.progress.under(self._records).table, initials, self._score, self._level
        )

    def _submit(self) -> None:
        app, game, row = self.app, self.game, self._save()
        app.audio.play("menu_pick")
        app.unwind(len(app.screens) - 1, _NewEntryPage(app, game, row, self._then, self._records))

    def draw(self, painter: Painter, alpha: float) -> None:
        super().draw(painter, alpha)
        box = Rect(170, 76, 300, 226)
        panel(painter, box)
        art = self.opened.art
        art.draw(painter, f"{art.hero}_win", CENTRE, box.top + 32, self.age, 2)
        headline(painter, f"{self._score:,}", box.top + 62, GOLD, size=3)
        write(painter, "Type or pick your initials", CENTRE, box.top + 104, MIST, align=MIDDLE)
        for slot, text in enumerate([*self._letters, "OK"]):
            cell = Rect(CENTRE - 100 + slot * 52, box.top + 144, 44, 44)
            x, y = cell.middle
            select = partial(self._select, slot)
            if slot == INITIALS:
                self.app.hotspots.add(cell, self._submit, select)
            else:
                for command, top in ("up", y - 42), ("down", y):
                    half = cell._replace(top=top, height=42)
                    self.app.hotspots.add(half, partial(self.on_command, command), select)
            chosen, size = slot == self._slot, 3 if slot < INITIALS else 2
            slab(painter, cell, self.accent if chosen else DUSK)
            colour = INK if chosen else PAPER
            write(painter, text, x + 1, y - 4.5 * size, colour, size=size, align=MIDDLE)
            if chosen and slot < INITIALS:
                write(painter, "▲", x, cell.top - 14, self.accent, align=MIDDLE)
                write(painter, "▼", x, cell.bottom + 5, self.accent, align=MIDDLE)
