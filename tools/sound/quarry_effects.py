"""The effects that Stand Well Back keeps in its own `sounds/` folder."""

from typing import Final

from .effects import BOLD, CLEAR, SOFT, effect, hiss, phrase, slide, swish
from .instruments import BASS, BELL, BUBBLE, METAL, REED, THUD

QUARRY_SOUNDS: Final = "tiled_maps/quarry/sounds"
QUARRY_EFFECTS: Final = {
    "lay": effect(SOFT, slide(THUD, "A3 D3", 0.07), swish(0.3, 5000, 7500, at=0.04, gain=0.25)),
    "plunge": effect(CLEAR, swish(0.07, 2500, 700), slide(METAL, "C4", 0.06, at=0.05)),
    "blast": effect(
        BOLD, hiss(0.06, 4500, 1200), hiss(0.5, 1000, 70, gain=1.5), slide(THUD, "A3 A2 E1", 0.2)
    ),
    "clank": effect(CLEAR, slide(METAL, "E5", 0.12), slide(METAL, "Bb4", 0.16, at=0.05)),
    "bleat": effect(CLEAR, slide(REED, "A4 C5 A4 C5 G#4 B4 G4 A#4 F#4", 0.42)),
    "gulp": effect(
        CLEAR, swish(0.16, 900, 3000, gain=0.5), slide(BUBBLE, "G4 C3 G3", 0.2, at=0.15)
    ),
    "rev": effect(CLEAR, slide(BASS, "A1 E2 C2 A2 F2 E3", 0.7), swish(0.7, 300, 2200, gain=0.5)),
    "loot": effect(CLEAR, phrase(BELL, "A5 C6 E6 A6-", 0.045)),
}
