"""Wiles's names for keyboard keys. The save file stores them, so they never change.

A name is a position, called after the key that a US keyboard has there. So W, A, S and D form the
same shape on every layout, even where they are printed Z, Q, S and D, or in Cyrillic.
"""

from collections.abc import Mapping
from enum import Flag, auto
from string import ascii_uppercase, digits
from typing import Final, TypeAlias

Key: TypeAlias = str

Layout: TypeAlias = Mapping[Key, Key]
"""The name of what is printed at each position. A position that is left out is as in the US."""


class Modifiers(Flag):
    NONE = 0
    SHIFT = auto()
    CTRL = auto()
    ALT = auto()
    COMMAND = auto()


LETTERS: Final = frozenset(ascii_uppercase)
DIGITS: Final = frozenset(f"KEY_{digit}" for digit in digits)
FUNCTION_KEYS: Final = frozenset(f"F{number}" for number in range(1, 25))
ENTER: Final = ("ENTER", "NUM_ENTER")

_NUMBER_PAD = """
    0 1 2 3 4 5 6 7 8 9 ADD SUBTRACT MULTIPLY DIVIDE DECIMAL SEPARATOR EQUAL ENTER SPACE TAB
    UP DOWN LEFT RIGHT HOME END BEGIN PRIOR NEXT PAGE_UP PAGE_DOWN INSERT DELETE F1 F2 F3 F4
"""
_OTHERS = """
    UP DOWN LEFT RIGHT SPACE ENTER ESCAPE TAB BACKSPACE INSERT DELETE HOME END PAGEUP PAGEDOWN
    LSHIFT RSHIFT LCTRL RCTRL LALT RALT LMETA RMETA LWINDOWS RWINDOWS LCOMMAND RCOMMAND LOPTION
    ROPTION CAPSLOCK NUMLOCK SCROLLLOCK FUNCTION MODESWITCH MENU PAUSE PRINT SYSREQ BREAK HELP
    CLEAR BEGIN SELECT EXECUTE UNDO REDO FIND CANCEL LINEFEED
    GRAVE MINUS EQUAL BRACKETLEFT BRACKETRIGHT BACKSLASH SEMICOLON APOSTROPHE COMMA PERIOD SLASH
    LESS GREATER EXCLAMATION DOUBLEQUOTE HASH DOLLAR PERCENT AMPERSAND PARENLEFT PARENRIGHT
    ASTERISK PLUS COLON QUESTION AT ASCIICIRCUM UNDERSCORE BRACELEFT BRACERIGHT BAR ASCIITILDE
"""
KEYS: Final = LETTERS.union(
    DIGITS, FUNCTION_KEYS, _OTHERS.split(), (f"NUM_{name}" for name in _NUMBER_PAD.split())
)

_LABELS: Final = {
    "LSHIFT": "Shift",
    "RSHIFT": "Right Shift",
    "LCTRL": "Ctrl",
    "RCTRL": "Right Ctrl",
    "LALT": "Alt",
    "RALT": "Right Alt",
}


def printed(key: Key, layout: Layout) -> Key:
    """Returns the name by which the player knows a key, for prompts, shortcuts and typing.

    Only letters move. Digits and punctuation need Shift on some layouts, and keep their position.
    """
    name = layout.get(key, key)
    return name if key in LETTERS or name in LETTERS else key


def label(key: Key) -> str:
    return _LABELS.get(key, key.removeprefix("KEY_").replace("_", " ").title())
