"""Which key or pad button does what. Every action has at least one, and none has two actions."""

from collections.abc import Container, Mapping, Sequence
from typing import Final

from wiles.ui.input.keys import ENTER, FUNCTION_KEYS

RESERVED: Final = FUNCTION_KEYS | {*ENTER, "ESCAPE", "TAB", "BACKSPACE"}
"""Keys that work the menus and the author's tools."""
SHORTCUTS: Final = frozenset({"M", "R", "COMMA", "PERIOD"})
"""Reserved too, but by what is printed on them, since the prompts name them."""


class Bindings:
    """Reads and edits one table of the settings, which a hand edit may have left invalid."""

    def __init__(
        self,
        stored: dict[str, list[str]],
        defaults: Mapping[str, Sequence[str]],
        allowed: Container[str],
        prefix: str = "",
    ) -> None:
        """With a prefix, it sees only the actions that begin so: one player's share."""
        self._prefix = prefix
        self._stored = stored
        self._defaults = defaults
        self._allowed = allowed

    def action_of(self, name: str) -> str | None:
        owner = self._owner(name)
        if owner is None or not owner.startswith(self._prefix):
            return None
        return owner.removeprefix(self._prefix)

    def bound_to(self, action: str) -> list[str]:
        return self._table()[self._prefix + action]

    def rebind(self, action: str, name: str) -> bool:
        """Replaces the action's first key or button. Returns False if this one is not allowed."""
        table, action = self._table(), self._prefix + action
        if name in table[action]:
            table[action].remove(name)
        elif name not in self._allowed:
            return False
        else:
            freed = table[action].pop(0)
            if owner := self._owner(name):
                # The two swap, so that the other action is not left without one.
                table[owner][table[owner].index(name)] = freed
        table[action].insert(0, name)
        self._stored.update(table)
        return True

    def reset(self) -> None:
        self._stored.update(self._default_table())

    def _owner(self, name: str) -> str | None:
        return next((action for action, names in self._table().items() if name in names), None)

    def _table(self) -> dict[str, list[str]]:
        table: dict[str, list[str]] = {action: [] for action in self._defaults}
        taken = set()
        for action, usual in self._defaults.items():
            for name in map(str.upper, self._stored.get(action, ())):
                if name not in taken and (name in self._allowed or name in usual):
                    table[action].append(name)
                    taken.add(name)
        return table if all(table.values()) else self._default_table()

    def _default_table(self) -> dict[str, list[str]]:
        return {action: list(names) for action, names in self._defaults.items()}
