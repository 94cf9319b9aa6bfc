"""Sound, picture, pace and keys. Every change is heard or seen at once, and saved."""

from functools import partial

from wiles.ui.app import App
from wiles.ui.drawing.painter import Painter, Rect
from wiles.ui.drawing.palette import MIST
from wiles.ui.drawing.text import MIDDLE, write
from wiles.ui.input.keys import Key, Modifiers
from wiles.ui.screens.widgets import CENTRE, LEAVING, Item, Menu, Page, panel
from wiles.ui.storage.settings import ACTIONS, MAX_VOLUME, PLAY_SPEEDS

_WIDTH = 360
_ACTION_LABELS = {"action": "Jump / door", "run": "Run / fire"}


class _ListPage(Page):
    menu: Menu

    def on_command(self, command: str) -> None:
        self.menu.on_command(command)
        super().on_command(command)

    def draw(self, painter: Painter, alpha: float) -> None:
        super().draw(painter, alpha)
        box = Rect(CENTRE - _WIDTH // 2, 166 - self.menu.height // 2, _WIDTH, self.menu.height + 18)
        panel(painter, box)
        self.menu.draw(painter, box.top + 10, _WIDTH - 20, self.age, self.accent)
        advice = self.menu.items[self.menu.index].help
        write(painter, advice, CENTRE, box.bottom + 16, MIST, align=MIDDLE)


class Options(_ListPage):
    caption = "Options"
    prompts = (("up down", "Choose"), ("left right", "Change"), ("back", "Back"))

    def __init__(self, app: App) -> None:
        super().__init__(app)
        speed = Item(
            "Speed",
            partial(self._change_speed, -1),
            lambda: f"{app.settings.play_speed}%",
            self._change_speed,
            "Slows the whole game down. Scores still count.",
        )
        self.menu = Menu(app, [
            self._dial("Music", "music_volume"),
            self._dial("Effects", "effects_volume"),
            self._switch("Mute", "muted", "M does this at any time."),
            self._switch("Full screen", "fullscreen", "F11 does this at any time."),
            self._switch("Screen shake", "screen_shake", "The picture jolts at a hit."),
            self._switch("Scanlines", "scanlines", "The look of an old monitor."),
            self._switch("Reduced flashing", "reduced_flashing", "What would blink stays steady."),
            speed,
            Item("Keys…", lambda: app.push(Keys(app)), help="Choose your own keys."),
        ])  # fmt: skip

    def _set(self, setting: str, value: object) -> None:
        setattr(self.app.settings, setting, value)
        self.app.apply_settings()

    def _dial(self, label: str, setting: str) -> Item:
        level = partial(getattr, self.app.settings, setting)

        def turn(by: int) -> None:
            self._set(setting, min(MAX_VOLUME, max(0, level() + by)))

        return Item(label, None, lambda: ("█" * level()).ljust(MAX_VOLUME, "·"), turn)

    def _switch(self, label: str, setting: str, advice: str) -> Item:
        is_on = partial(getattr, self.app.settings, setting)

        def flip(_: int = 0) -> None:
            self._set(setting, not is_on())

        return Item(label, flip, lambda: "On" if is_on() else "Off", flip, advice)

    def _change_speed(self, by: int) -> None:
        index = PLAY_SPEEDS.index(self.app.settings.play_speed)
        self._set("play_speed", PLAY_SPEEDS[(index - by) % len(PLAY_SPEEDS)])


class Keys(_ListPage):
    caption = "Keys"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._asking: str | None = None
        """The action that the next key will be bound to."""
        rows = [
            Item(
                _ACTION_LABELS.get(action, action.title()),
                partial(self._ask, action),
                partial(self._keys_of, action),
                help="The arrows, Enter and Esc always work the menus.",
            )
            for action in ACTIONS
        ]
        self.menu = Menu(app, [*rows, Item("Restore the usual keys", self._restore)])

    def _ask(self, action: str) -> None:
        self._asking = action

    def _keys_of(self, action: str) -> str:
        if action == self._asking:
            return "Press a key…"
        return ", ".join(self.app.controls.key_labels(action))

    def _restore(self) -> None:
        self.app.controls.seats[0].keys.reset()
        self.app.saves.save()

    def on_key(self, key: Key, modifiers: Modifiers) -> bool:
        if self._asking is None or key == "ESCAPE":
            return False
        if self.app.controls.seats[0].keys.rebind(self._asking, key):
            self._asking = None
            self.app.audio.play("menu_pick")
            self.app.saves.save()
        else:
            self.app.say("That key is taken by the game itself.")
        return True

    def on_command(self, command: str) -> None:
        if self._asking is None:
            super().on_command(command)
        elif command in LEAVING:
            self._asking = None
