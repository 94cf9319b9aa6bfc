"""From the `code` of a browser's keyboard event to Wiles's name for the key."""

from typing import Final

from wiles.ui.input.keys import KEYS, Key

_RENAMED: Final = {
    "Backquote": "GRAVE",
    "Quote": "APOSTROPHE",
    "IntlBackslash": "LESS",
    "ContextMenu": "MENU",
    "PrintScreen": "PRINT",
    "ShiftLeft": "LSHIFT",
    "ShiftRight": "RSHIFT",
    "ControlLeft": "LCTRL",
    "ControlRight": "RCTRL",
    "AltLeft": "LALT",
    "AltRight": "RALT",
    "MetaLeft": "LMETA",
    "MetaRight": "RMETA",
}
_PREFIXES: Final = {"Key": "", "Arrow": "", "Digit": "KEY_", "Numpad": "NUM_"}


def key_of(code: str) -> Key | None:
    name = _RENAMED.get(code, code)
    for prefix, replacement in _PREFIXES.items():
        if code.startswith(prefix):
            name = replacement + code.removeprefix(prefix)
    return name.upper() if name.upper() in KEYS else None
