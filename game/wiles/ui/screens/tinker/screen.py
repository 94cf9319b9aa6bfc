"""The Tinker screen: a tab for each script, a slider for each setting, and a row of buttons."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from wiles.authoring.live.session import Session
from wiles.authoring.tinker.sliders import ScriptSliders, Slider
from wiles.problems import Refusal
from wiles.sim.core.world import World
from wiles.sim.load.puzzles import is_puzzle
from wiles.ui.app import App, Screen
from wiles.ui.devtools.devtools import DevTools
from wiles.ui.drawing.painter import WIDTH, Painter, Rect
from wiles.ui.drawing.palette import GOLD, INK, MIST, NIGHT, PAPER, SLATE
from wiles.ui.drawing.text import END, fitted, write, write_in
from wiles.ui.input.keys import Key, Modifiers
from wiles.ui.screens.prompts import draw_prompts
from wiles.ui.screens.tinker.choices import Choices
from wiles.ui.screens.tinker.parts import draw_as_script, draw_button, draw_slider, draw_tabs
from wiles.ui.screens.tinker.preview import LivePreview
from wiles.ui.screens.widgets import LEAVING, SIDESTEPS, STEPS, slab

_PREVIEW = Rect(0, 16, WIDTH, 192)
_TABS = Rect(4, 215, WIDTH - 8, 15)
_SLIDERS = Rect(16, 235, 360, 15)
_HELP = Rect(392, 235, 236, 76)
_BUTTONS = Rect(16, 317, 112, 16)
_SLIDERS_SHOWN = 5
_TAB_ROW = -1


class _Button(NamedTuple):
    label: str
    press: Callable[[], object]
    help: str
    works: bool = True


def is_tinker_key(app: App, key: Key) -> bool:
    """A player who has bound T to something else has the pause menu."""
    return key == "T" and not any(seat.keys.action_of(key) for seat in app.controls.seats)


class TinkerScreen(Screen):
    caption = "Tinker"

    def __init__(
        self, app: App, session: Session, devtools: DevTools, then: Callable[[bool], object]
    ) -> None:
        """`then` is called to close it, and is told whether anything has changed."""
        super().__init__(app)
        self._session, self._devtools, self._then = session, devtools, then
        self._first_stage = self._loaded = session.stage
        self._is_puzzle = is_puzzle(session.stage.level)
        self.choices = Choices(session.stage)
        world = session.world
        if self._is_puzzle or world.status != "playing" or world.dying:
            world = World(session.stage, world.seed)
        self.preview = LivePreview(world, _PREVIEW, app.settings)
        self._tab = self._button = self._first = 0
        self._row = _TAB_ROW if len(self.choices.subjects) > 1 else 0
        """A slider's index, or one past the last for the buttons."""
        changed = [tweak.script for tweak in session.stage.tweaks]
        scripts = [subject.sliders[0].script for subject in self.choices.subjects]
        self._show_tab(scripts.index(changed[-1]) if changed and changed[-1] in scripts else 0)

    @property
    def _subject(self) -> ScriptSliders | None:
        return self.choices.subjects[self._tab] if self.choices.subjects else None

    @property
    def _sliders(self) -> list[Slider]:
        return self._subject.sliders if self._subject else []

    @property
    def _buttons(self) -> list[_Button]:
        choices = self.choices
        play = (
            "The puzzle starts again with your change."
            if self._is_puzzle
            else "Back to the level, with your changes."
        )
        buttons = [
            _Button("Play", self._close, play),
            _Button("Undo", choices.undo, "Takes back the last change.", choices.can_undo),
            _Button(
                "Undo all",
                choices.undo_all,
                "Puts every setting back as the level has it.",
                bool(choices.stage.tweaks),
            ),
        ]
        if self._subject and self.app.platform.open_editor:
            name = self._subject.behaviour.name
            help = (
                f"Saves your changes to {name} in a script of your own, and opens it in your"
                " editor. Whatever you save there is in the game at once."
            )
            buttons.append(_Button("Keep as script", self._keep, help))
        return buttons

    def on_frame(self) -> None:
        if self._session.stage is not self._loaded:  # A file was saved.
            self._loaded = self._session.stage
            self.choices = Choices(self._loaded)
            self._show_tab(min(self._tab, max(0, len(self.choices.subjects) - 1)))
        self.preview.change(self.choices.stage)

    def tick(self) -> None:
        self.preview.tick()

    # Input.

    def on_command(self, command: str) -> None:
        on_buttons = self._row == len(self._sliders)
        if command in STEPS:
            first = _TAB_ROW if len(self.choices.subjects) > 1 else 0
            rows = range(first, len(self._sliders) + 1)
            self._select(rows[(self._row - first + STEPS[command]) % len(rows)])
        elif command in SIDESTEPS:
            self._sidestep(SIDESTEPS[command])
        elif command == "accept" and on_buttons:
            self._press(self._button)
        elif command == "accept" and self._row == _TAB_ROW:
            self._select(0)
        elif command in ("accept", *LEAVING):
            self._close()

    def on_key(self, key: Key, modifiers: Modifiers) -> bool:
        if key == "BACKSPACE":
            self.choices.undo()
        elif is_tinker_key(self.app, key):
            self._close()
        else:
            return False
        return True

    def on_scroll(self, notches: float) -> None:
        if notches and self._sliders:
            row = self._row + (1 if notches < 0 else -1)
            self._select(min(max(row, 0), len(self._sliders) - 1))

    def _sidestep(self, step: int) -> None:
        if self._row == _TAB_ROW:
            self._choose_tab((self._tab + step) % len(self.choices.subjects))
        elif self._row == len(self._sliders):
            self._select(self._row, (self._button + step) % len(self._buttons))
        else:
            slider = self._sliders[self._row]
            self._move(slider, slider.notch(self.choices.stage.tweaks) + step)

    def _select(self, row: int, button: int = 0) -> None:
        if (row, button) != (self._row, self._button):
            self._row, self._button = row, button
            self.app.audio.play("menu_move")

    def _choose_tab(self, tab: int) -> None:
        self._row = _TAB_ROW if len(self.choices.subjects) > 1 else 0
        self._show_tab(tab)
        self.app.audio.play("menu_move")

    def _show_tab(self, tab: int) -> None:
        self._tab, self._first = tab, 0
        self._row = min(self._row, len(self._sliders)) if self._sliders else 0
        self.preview.watch(self._sliders[0].script if self._sliders else "")

    def _move(self, slider: Slider, notch: int) -> None:
        if 0 <= notch < len(slider.values) and notch != slider.notch(self.choices.stage.tweaks):
            self.app.audio.play("menu_move")
            self._attempt(partial(self.choices.move, slider, notch))

    def _press(self, index: int) -> None:
        if (button := self._buttons[index]).works:
            self.app.audio.play("menu_pick")
            self._attempt(button.press)

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Refusal as refusal:
            self.app.say(refusal.problems[0].brief)

    # Leaving.

    def _apply(self) -> None:
        if self.choices.stage.tweaks != self._session.stage.tweaks:
            self._devtools.swap_in(self.choices.stage)
            self._loaded = self._session.stage

    def _close(self) -> None:
        self._apply()
        self._then(self._session.stage is not self._first_stage)

    def _keep(self) -> None:
        open_editor = self.app.platform.open_editor
        assert self._subject and open_editor
        self._apply()
        path = self._devtools.keep(self._subject.behaviour, self.choices.stage.tweaks)
        opened = open_editor(path)
        self.app.say(f"Kept in {path}" + ("" if opened else ". Open it in any text editor."))
        script = self._sliders[0].script
        if names := [each.setting for each in self._session.stage.tweaks if each.script == script]:
            self.app.say(f"This map sets its own {', '.join(names)}, which outranks the script's.")

    # Drawing.

    def draw(self, painter: Painter, alpha: float) -> None:
        self.preview.draw(painter, alpha)
        painter.fill(Rect(0, _PREVIEW.bottom, WIDTH, 2), GOLD)
        write(painter, "TINKER", 8, 3, GOLD)
        write(painter, fitted(f"A preview of {self._loaded.title}", 260), 56, 3, MIST)
        rule = (
            "You may change one setting."
            if self._is_puzzle
            else "A tinkered run earns no score or medal."
        )
        write(painter, rule, WIDTH - 8, 3, PAPER if self._is_puzzle else MIST, align=END)
        if self._subject:
            self._draw_controls(painter)
        else:
            none = "Nothing in this level has a setting that a slider can change."
            write_in(painter, none, _SLIDERS._replace(height=48))
        for index, button in enumerate(self._buttons):
            area = _BUTTONS.moved(index * (_BUTTONS.width + 6), 0)
            chosen = (self._row, self._button) == (len(self._sliders), index)
            ink = SLATE if not button.works else INK if chosen else PAPER
            draw_button(painter, area, button.label, GOLD if chosen else NIGHT, ink)
            select = partial(self._select, len(self._sliders), index)
            self.app.hotspots.add(area, partial(self._press, index), select)
        self._draw_help(painter)
        across = "Pick an enemy" if self._row == _TAB_ROW else "Change"
        prompts = (
            ("left right", across),
            ("up down", "Move"),
            ("Backspace", "Undo"),
            ("back", "Play"),
        )
        draw_prompts(painter, self.app, prompts)

    def _draw_controls(self, painter: Painter) -> None:
        tweaks, hotspots, sliders = self.choices.stage.tweaks, self.app.hotspots, self._sliders
        changed = {tweak.script for tweak in tweaks}
        labels = [
            behaviour.name + "*" * (own[0].script in changed)
            for behaviour, own in self.choices.subjects
        ]
        draw_tabs(
            painter, hotspots, _TABS, labels, self._tab, self._row == _TAB_ROW, self._choose_tab
        )
        if 0 <= self._row < len(sliders):
            self._first = min(self._row, max(self._first, self._row - _SLIDERS_SHOWN + 1))
        for index in range(self._first, min(len(sliders), self._first + _SLIDERS_SHOWN)):
            slider, row = sliders[index], _SLIDERS.moved(0, (index - self._first) * _SLIDERS.height)
            select, move = partial(self._select, index), partial(self._move, slider)
            chosen = index == self._row
            draw_slider(painter, hotspots, row, slider, slider.notch(tweaks), chosen, select, move)
        for sign, place, beyond in ("▲", 0, -1), ("▼", _SLIDERS_SHOWN - 1, _SLIDERS_SHOWN):
            if 0 <= self._first + beyond < len(sliders):
                arrow = _SLIDERS.moved(_SLIDERS.width, place * _SLIDERS.height)._replace(width=14)
                write(painter, sign, arrow.left + 4, arrow.top + 2, PAPER)
                hotspots.add(arrow, partial(self._select, self._first + beyond))

    def _draw_help(self, painter: Painter) -> None:
        subject = self._subject
        if subject and 0 <= self._row < len(subject.sliders):
            slider = subject.sliders[self._row]
            notch = slider.notch(self.choices.stage.tweaks)
            draw_as_script(painter, _HELP, slider, notch, subject.behaviour.file.name)
            return
        if subject and self._row == _TAB_ROW:
            text = subject.behaviour.help or f"{subject.behaviour.name} has no comment above it."
        else:
            text = self._buttons[self._button].help
        slab(painter, _HELP, NIGHT)
        write_in(painter, text, _HELP.grown(-6))
