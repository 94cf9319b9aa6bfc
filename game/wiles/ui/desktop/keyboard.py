"""Turns pyglet's key events into Wiles's key names, which go by position.

pyglet reports positions on macOS, but on Windows and X11 it reports what the layout prints on the
key, and it passes no scan code on. So `PhysicalKeys` overrides the private method in which each of
those two reads a key. tests/ui/desktop/test_keyboard.py fails if a new pyglet renames either.
"""

import sys
from functools import wraps
from typing import Any, Final

import arcade
import pyglet
from pyglet.window import key as symbols

from wiles.ui.input.keys import KEYS, Key, Layout, Modifiers

_SYMBOL_OF: Final[dict[Key, int]] = {
    name: getattr(symbols, name.removeprefix("KEY")) for name in sorted(KEYS)
}
_KEY_OF: Final = {symbol: name for name, symbol in _SYMBOL_OF.items()}
_MODIFIERS: Final = {
    symbols.MOD_SHIFT: Modifiers.SHIFT,
    symbols.MOD_CTRL: Modifiers.CTRL,
    symbols.MOD_ALT: Modifiers.ALT,
    symbols.MOD_COMMAND: Modifiers.COMMAND,
}

# The keys that layouts rearrange, in rows, each under the PC scan code of its first key.
_ROWS: Final = {
    0x02: "KEY_1 KEY_2 KEY_3 KEY_4 KEY_5 KEY_6 KEY_7 KEY_8 KEY_9 KEY_0 MINUS EQUAL",
    0x10: "Q W E R T Y U I O P BRACKETLEFT BRACKETRIGHT",
    0x1E: "A S D F G H J K L SEMICOLON APOSTROPHE GRAVE",
    0x2B: "BACKSLASH Z X C V B N M COMMA PERIOD SLASH",
    0x56: "LESS",
}
_KEY_AT: Final = {
    code: name for first, row in _ROWS.items() for code, name in enumerate(row.split(), first)
}
_X11_OFFSET: Final = 8
"""An X11 key code is the scan code plus this."""
_WIN32_EXTENDED: Final = 0x100
"""Part of the scan code of keys such as the number pad's slash."""
_WIN32_WAS_DOWN, _WIN32_GOING_UP = 1 << 30, 1 << 31


def key_of(symbol: int | None) -> Key | None:
    """Returns None for a key with no name. macOS gives some keys the symbol None."""
    return None if symbol is None else _KEY_OF.get(symbol)


def modifiers_of(bits: int) -> Modifiers:
    return Modifiers(sum(flag.value for bit, flag in _MODIFIERS.items() if bits & bit))


class PhysicalKeys(arcade.Window):
    """A window whose key events carry the symbol that a US keyboard has at the key's position."""

    def read_layout(self) -> Layout:
        names = {key: key_of(self._printed_symbol(code)) for code, key in _KEY_AT.items()}
        return {key: name for key, name in names.items() if name and name != key}

    def forget_pressed_keys(self) -> None:
        """On X11 pyglet takes a press for a repeat if it missed the release before it."""
        getattr(self, "pressed_keys", set()).clear()

    if sys.platform == "win32":

        def _printed_symbol(self, code: int) -> int | None:
            from pyglet.libs.win32 import _user32, constants, winkey

            virtual = _user32.MapVirtualKeyW(code, constants.MAPVK_VSC_TO_VK)
            character = _user32.MapVirtualKeyW(virtual, constants.MAPVK_VK_TO_CHAR)
            return winkey.keymap.get(virtual) or winkey.chmap.get(character)

        # `wraps` copies the attributes by which pyglet finds the method for a message.
        @wraps(arcade.Window._event_key)
        def _event_key(self, message: int, virtual: int, details: int) -> Any:
            key = _KEY_AT.get(details >> 16 & (0xFF | _WIN32_EXTENDED))
            if key is None:
                return super()._event_key(message, virtual, details)
            event = _SYMBOL_OF[key], self._get_modifiers(details)
            if details & _WIN32_GOING_UP:
                self.dispatch_event("on_key_release", *event)
            elif not details & _WIN32_WAS_DOWN:
                self.dispatch_event("on_key_press", *event)
            return None

    elif sys.platform == "darwin":

        def _printed_symbol(self, code: int) -> int | None:
            return None

    else:

        def _printed_symbol(self, code: int) -> int | None:
            if pyglet.options.headless:
                return None
            from pyglet.libs.x11 import xlib

            window: Any = self
            return int(xlib.XKeycodeToKeysym(window._x_display, code + _X11_OFFSET, 0))

        def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
            text, symbol = super()._event_text_symbol(event)
            key = _KEY_AT.get(event.xkey.keycode - _X11_OFFSET)
            return text, _SYMBOL_OF[key] if key else symbol
