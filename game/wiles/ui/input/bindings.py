"""Which key does what. Every action always has a key, and no key has two actions."""

from typing import Final

from arcade import key

from wiles.ui.storage.settings import ACTIONS, DEFAULT_BINDINGS, Settings, default_bindings

_SYMBOLS: Final[dict[str, int]] = {
    name: symbol
    for name, symbol in vars(key).items()
    if name.isupper() and not name.startswith(("MOD_", "MOTION_"))
}
# Of two names for one key, the first is the usual one.
_NAMES: Final = {symbol: name for name, symbol in reversed(_SYMBOLS.items())}

RESERVED: Final = frozenset(
    {key.ENTER, key.NUM_ENTER, key.ESCAPE, key.TAB, key.BACKSPACE, key.M, key.R}
    | {key.COMMA, key.PERIOD, *range(key.F1, key.F24 + 1)}
)
"""The window's own keys: menus, inspector, rewind, mute and the like."""

_LABELS: Final = {
    "LSHIFT": "Shift",
    "RSHIFT": "Right Shift",
    "LCTRL": "Ctrl",
    "RCTRL": "Right Ctrl",
    "LALT": "Alt",
    "RALT": "Right Alt",
}


class Bindings:
    """A view of `settings.bindings`, which a hand edit or another game may have left untidy."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def action_of(self, symbol: int) -> str | None:
        return next((action for action, keys in self._table().items() if symbol in keys), None)

    def labels(self, action: str) -> list[str]:
        names = (_NAMES[symbol] for symbol in self._table()[action])
        return [
            _LABELS.get(name, name.removeprefix("KEY_").replace("_", " ").title()) for name in names
        ]

    def rebind(self, action: str, symbol: int) -> bool:
        """Make this the action's first key, in place of the old. False if it cannot be bound."""
        if symbol in RESERVED or symbol not in _NAMES:
            return False
        table = self._table()
        if symbol in table[action]:
            table[action].remove(symbol)
        else:
            freed = table[action].pop(0)
            if owner := self.action_of(symbol):
                # The two swap, so that the key's old owner is not left without one.
                table[owner][table[owner].index(symbol)] = freed
        table[action].insert(0, symbol)
        self._settings.bindings = {
            name: [_NAMES[bound] for bound in symbols] for name, symbols in table.items()
        }
        return True

    def reset(self) -> None:
        self._settings.bindings = default_bindings()

    def _table(self) -> dict[str, list[int]]:
        table: dict[str, list[int]] = {action: [] for action in ACTIONS}
        taken = set(RESERVED)
        for action in ACTIONS:
            for name in self._settings.bindings.get(action, ()):
                symbol = _SYMBOLS.get(name.upper())
                if symbol is not None and symbol not in taken:
                    table[action].append(symbol)
                    taken.add(symbol)
        if all(table.values()):
            return table
        return {action: [_SYMBOLS[name] for name in DEFAULT_BINDINGS[action]] for action in ACTIONS}
