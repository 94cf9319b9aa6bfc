"""The pages on which keys and pad buttons are rebound."""

from collections.abc import Iterable
from functools import partial

from wiles.ui.app import App
from wiles.ui.input.bindings import Bindings
from wiles.ui.input.controls import Press
from wiles.ui.screens.widgets import LEAVING, Item, ListPage, Menu
from wiles.ui.storage.settings import ACTIONS, DEFAULT_PAD_BINDINGS, DEFAULT_PAIR_BINDINGS

_ACTION_LABELS = {"action": "Jump / door", "run": "Run / fire"}


class _RebindingPage(ListPage):
    noun: str
    menu_help: str
    for_pad: bool

    def __init__(self, app: App, bindings: Bindings, actions: Iterable[str]) -> None:
        super().__init__(app)
        self._bindings = bindings
        self._asking: str | None = None
        """The action that the next press will be bound to."""
        rows = [
            Item(
                self._label(action),
                partial(self._ask, action),
                partial(self._value, action),
                help=self.menu_help,
            )
            for action in actions
        ]
        self.menu = Menu(
            app, [*rows, *self._links(), Item(f"Restore the usual {self.noun}s", self._restore)]
        )

    def on_command(self, command: str) -> None:
        if self._asking is None:
            super().on_command(command)
        elif command in LEAVING:
            self._ask(None)

    def _links(self) -> list[Item]:
        return []

    def _label(self, action: str) -> str:
        return _ACTION_LABELS.get(action, action.title())

    def _labels(self, action: str) -> list[str]:
        return self._bindings.bound_to(action)

    def _value(self, action: str) -> str:
        asking = action == self._asking
        return f"Press a {self.noun}…" if asking else ", ".join(self._labels(action))

    def _ask(self, action: str | None) -> None:
        self._asking, self.error = action, ""
        self.app.controls.capture = partial(self._bind, action) if action else None

    def _bind(self, action: str, press: Press) -> None:
        if press.name in ("ESCAPE", "START") or (
            press.name == "B" and press.pad and not self.for_pad
        ):
            self._ask(None)
        elif self._is_foreign(press):
            self.error = f"Press a {self.noun}, or go back to cancel."
        elif self._bindings.rebind(action, press.name):
            self._ask(None)
            self.app.audio.play("menu_pick")
            self.app.saves.save()
        else:
            self.error = f"The game needs that {self.noun} for something else. Press another."

    def _is_foreign(self, press: Press) -> bool:
        """Returns whether it came from the other kind of device."""
        return (press.pad is not None) != self.for_pad

    def _restore(self) -> None:
        self._ask(None)
        self._bindings.reset()
        self.app.saves.save()


class _KeysPage(_RebindingPage):
    noun = "key"
    menu_help = "The arrows, Enter and Esc always work the menus."
    for_pad = False

    def _labels(self, action: str) -> list[str]:
        return self.app.controls.labels(self._bindings.bound_to(action))


class Keys(_KeysPage):
    caption = "Keys"

    def __init__(self, app: App) -> None:
        super().__init__(app, app.controls.solo.keys, ACTIONS)

    def _links(self) -> list[Item]:
        return [Item("Keys for two players…", lambda: self.app.push(PairKeys(self.app)))]


class PairKeys(_KeysPage):
    caption = "Keys for two players"

    def __init__(self, app: App) -> None:
        super().__init__(app, app.controls.pair_keys, DEFAULT_PAIR_BINDINGS)

    def _label(self, action: str) -> str:
        number, own = action.split()
        return "Pause" if own == "pause" else f"Player {number}: {super()._label(own)}"


class PadButtons(_RebindingPage):
    caption = "Pad buttons"
    noun = "button"
    menu_help = "A, B and Start always work the menus."
    for_pad = True

    def __init__(self, app: App) -> None:
        super().__init__(app, app.controls.seats[0].buttons, DEFAULT_PAD_BINDINGS)
