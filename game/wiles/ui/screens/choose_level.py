"""A game's levels, all open from the start, with a picture of the one under the cursor."""

from functools import partial
from pathlib import Path
from random import randrange

from wiles.authoring.recording.recorder import Recorder
from wiles.games.model import Game
from wiles.ui.app import App
from wiles.ui.audio.tunes import ScreenTune
from wiles.ui.drawing.painter import Painter, Rect
from wiles.ui.drawing.palette import GOLD, INK, MIST, PAPER, RED, SLATE, faded
from wiles.ui.drawing.text import END, fitted, text_width, write, write_in
from wiles.ui.screens.campaign import Campaign
from wiles.ui.screens.dialogs import describe
from wiles.ui.screens.game_page import GamePage
from wiles.ui.screens.how_to_play import HowToPlay
from wiles.ui.screens.previews import Preview, Previews
from wiles.ui.screens.widgets import STEPS, highlight, panel, slab
from wiles.ui.storage.progress import Progress
from wiles.ui.view.medals import clock_text, draw_medal, draw_medal_row

_LIST = Rect(22, 56, 260, 268)
_PICTURE = Rect(298, 56, 320, 168)
_NOTES = Rect(298, 238, 320, 86)
_ROW = 36
_ROWS = 7


class ChooseLevel(GamePage):
    prompts = (("up down", "Move"), ("accept", "Play"), ("back", "Back"))

    def __init__(
        self,
        app: App,
        game: Game,
        previews: Previews | None = None,
        seed: int | None = None,
        recorder: Recorder | None = None,
        campaign: type[Campaign] = Campaign,
    ) -> None:
        self._campaign = campaign
        self.seats = campaign.seating.seats
        self._index = 0
        super().__init__(app, game)
        self._previews = previews or Previews()
        self._seed, self._recorder = seed, recorder
        progress = self._progress
        uncleared = (i for i, path in enumerate(game.maps) if progress.best(path) is None)
        self._index = next(uncleared, 0)
        self._first = 0
        """The top row that shows."""
        self._taught = bool(progress.levels_cleared) or not game.lessons or game.gallery

    @property
    def _progress(self) -> Progress:
        return self.opened.progress.under(self._campaign.records)

    @property
    def _rows(self) -> int:
        """The levels, and under them the game's how-to-play card."""
        return len(self.game.maps) + bool(self.game.lessons)

    def on_frame(self) -> None:
        super().on_frame()
        self._index = min(self._index, self._rows - 1)

    def enter(self) -> None:
        self.app.audio.tune(ScreenTune.TITLE)

    def on_command(self, command: str) -> None:
        if command in STEPS:
            self._select((self._index + STEPS[command]) % self._rows)
        elif command == "accept":
            self.app.audio.play("menu_pick")
            self._choose()
        else:
            super().on_command(command)

    def on_scroll(self, notches: float) -> None:
        if notches:
            self._select(min(self._rows - 1, max(0, self._index + (1 if notches < 0 else -1))))

    def _select(self, index: int) -> None:
        if index != self._index:
            self._index = index
            self.app.audio.play("menu_move")

    def _choose(self) -> None:
        if self._index == len(self.game.maps):
            self.app.push(HowToPlay(self.app, self.game))
        elif self._taught:
            self._play()
        else:
            self.app.push(HowToPlay(self.app, self.game, self._play))
        self._taught = True

    def _play(self) -> None:
        first, *later = self.game.maps[self._index :]
        self._previews.made.pop(first, None)  # it may be edited before the player is back
        # Loose maps in different folders have nothing to do with one another.
        maps = [first, *(path for path in later if self.game.file or path.parent == first.parent)]
        seed = randrange(1 << 31) if self._seed is None else self._seed
        game = self.game if self.game.file else None
        self._campaign(self.app, maps, seed, self._recorder, game).load()

    def draw(self, painter: Painter, alpha: float) -> None:
        super().draw(painter, alpha)
        maps = self.game.maps
        # The list scrolls only when it must, so that rows stay still under the mouse.
        first = self._first = min(self._index, max(self._first, self._index - _ROWS + 1))
        self._previews.make_one_of([*maps[self._index :][:1], *maps[first : first + _ROWS]])
        panel(painter, _LIST)
        for index in range(first, min(self._rows, first + _ROWS)):
            top = _LIST.top + 10 + (index - first) * _ROW
            self._draw_row(painter, index, Rect(_LIST.left + 8, top, _LIST.width - 16, _ROW - 4))
        for sign, y, beyond in ("▲", 0, first - 1), ("▼", 257, first + _ROWS):
            if 0 <= beyond < self._rows:
                arrow = Rect(_LIST.left, _LIST.top + y, _LIST.width, 10)
                self.app.hotspots.add(arrow, partial(self._select, beyond))
                write(painter, sign, _LIST.middle[0], _LIST.top + y, MIST)
        self._draw_details(painter)

    def _draw_row(self, painter: Painter, index: int, row: Rect) -> None:
        chosen, y = index == self._index, row.top + 11
        self.app.hotspots.add(row, partial(self.on_command, "accept"), partial(self._select, index))
        if chosen:
            highlight(painter, row, self.age, self.accent)
        if index == len(self.game.maps):
            write(painter, "How to play", row.left + 40, y, INK if chosen else MIST)
            return
        path = self.game.maps[index]
        preview = self._previews.made.get(path)
        write(painter, f"{index + 1}", row.left + 30, y, INK if chosen else SLATE, align=END)
        title = fitted(preview.title if preview else "…", 138)
        best = None if self.game.gallery else self._progress.best(path)
        write(painter, title, row.left + 40, y - 6 * (best is not None), INK if chosen else PAPER)
        if preview is None:
            return
        record = self._progress.level_best(path, preview.checksum)
        if best is not None:
            time = f" · {clock_text(record.ticks, tenths=True)}" if record.ticks else ""
            result = f"{best:,}{time}" if self.game.is_scored else "solved"
            write(painter, f"✓ {result}", row.left + 40, y + 7, INK if chosen else GOLD)
        if preview.problems:
            write(painter, "broken", row.right - 8, y, INK if chosen else RED, align=END)
        elif preview.tasks and self._earns_medals:
            box = Rect(row.right - 14 * len(preview.tasks) - 11, row.top + 6, 0, 20)
            slab(painter, box._replace(width=row.right - 6 - box.left), INK)
            draw_medal_row(painter, dict(preview.tasks), record.medals, box.left + 3, box.top + 2)

    @property
    def _earns_medals(self) -> bool:
        return self.game.is_scored and not self._campaign.seating.rival

    def _draw_tasks(self, painter: Painter, path: Path, preview: Preview) -> None:
        """Over the foot of the picture, what each medal asks for."""
        won = self._progress.level_best(path, preview.checksum).medals
        height = 18 * len(preview.tasks) + 4
        width = min(_PICTURE.width, max(text_width(task) for _, task in preview.tasks) + 32)
        box = Rect(_PICTURE.left, _PICTURE.bottom - height, width, height)
        painter.fill(box, faded(INK, 0.88))
        for index, (medal, task) in enumerate(preview.tasks):
            top = box.top + 3 + 18 * index
            draw_medal(painter, medal, medal in won, box.left + 5, top)
            colour = GOLD if medal in won else PAPER
            write(painter, fitted(task, width - 32), box.left + 24, top + 4, colour)

    def _draw_details(self, painter: Painter) -> None:
        panel(painter, _PICTURE, self.accent)
        panel(painter, _NOTES)
        on_level = self._index < len(self.game.maps)
        preview = self._previews.made.get(self.game.maps[min(self._index, len(self.game.maps) - 1)])
        if preview is None:
            return
        if preview.picture:
            painter.put(preview.picture, _PICTURE.left, _PICTURE.top)
        if on_level and preview.tasks and self._earns_medals:
            self._draw_tasks(painter, self.game.maps[self._index], preview)
        write_in(painter, describe(preview.problems), _PICTURE.grown(-10))
        title, text = preview[:2] if on_level else ("How to play", self.game.tagline)
        left, top, width, height = _NOTES.grown(-10)
        write(painter, fitted(title, width, 2), left, top - 2, self.accent, size=2)
        write_in(painter, text, Rect(left, top + 24, width, height - 18))
