"""The options and assist pages. Every change takes effect at once, and is saved."""

from collections.abc import Callable, Sequence
from functools import partial

from wiles.ui.app import App
from wiles.ui.screens.rebinding import Keys, PadButtons
from wiles.ui.screens.widgets import Item, ListPage, Menu
from wiles.ui.storage.settings import EXTRA_LIVES, MAX_VOLUME, PLAY_SPEEDS, SLOWEST_RANKED_SPEED


class _SettingsPage(ListPage):
    prompts = (("up down", "Choose"), ("left right", "Change"), ("back", "Back"))

    def _set(self, setting: str, value: object) -> None:
        setattr(self.app.settings, setting, value)
        self.app.apply_settings()

    def _volume(self, label: str, setting: str) -> Item:
        level = partial(getattr, self.app.settings, setting)

        def adjust(by: int) -> None:
            self._set(setting, min(MAX_VOLUME, max(0, level() + by)))

        return Item(label, None, lambda: ("█" * level()).ljust(MAX_VOLUME, "·"), adjust)

    def _choice(
        self, label: str, setting: str, values: Sequence[int], show: Callable[[int], str], help: str
    ) -> Item:
        value = partial(getattr, self.app.settings, setting)

        def adjust(by: int) -> None:
            self._set(setting, values[(values.index(value()) + by) % len(values)])

        return Item(label, partial(adjust, 1), lambda: show(value()), adjust, help)

    def _switch(self, label: str, setting: str, help: str) -> Item:
        return self._choice(label, setting, (False, True), lambda on: "On" if on else "Off", help)


class Options(_SettingsPage):
    caption = "Options"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = Menu(app, [
            self._volume("Music", "music_volume"),
            self._volume("Effects", "effects_volume"),
            self._switch("Mute", "muted", "M does this at any time."),
            self._switch("Full screen", "fullscreen", "F11 does this at any time."),
            self._switch("Screen shake", "screen_shake", "The picture jolts at a hit."),
            self._switch("Scanlines", "scanlines", "The look of an old monitor."),
            self._switch("Reduced flashing", "reduced_flashing", "What would blink stays steady."),
            self._switch("Race your best", "race_ghost", "A ghost, in levels you have won."),
            Item("Assist…", lambda: app.push(Assist(app)), help="Make the games easier."),
            Item("Pad buttons…", lambda: app.push(PadButtons(app)), help="Choose your buttons."),
            Item("Keys…", lambda: app.push(Keys(app)), help="Choose your own keys."),
        ])  # fmt: skip


class Assist(_SettingsPage):
    caption = "Assist"
    introduction = (
        "Change these at any time, to play as you enjoy.\nA run that uses one sets no high score."
    )

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = Menu(app, [
            self._switch("Invulnerable", "invulnerable", "Nothing costs you a life."),
            self._choice(
                "Extra lives", "extra_lives", EXTRA_LIVES, lambda n: f"+{n}" if n else "Off",
                "Added to this run, and to each new one.",
            ),
            self._choice(
                "Speed", "play_speed", sorted(PLAY_SPEEDS), "{}%".format,
                f"Slows the whole game. Down to {SLOWEST_RANKED_SPEED}%, scores still count.",
            ),
            self._switch(
                "Ask before Tab and rewind", "warn_before_assist",
                "The inspector and rewind are assists too.",
            ),
        ])  # fmt: skip
