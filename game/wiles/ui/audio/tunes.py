"""The tunes that the screens play. An exported page carries them, whatever its levels name."""

from enum import StrEnum


class ScreenTune(StrEnum):
    TITLE = "title"
    ENDING = "ending"
