"""How well the autoplayer plays."""

from dataclasses import dataclass, replace
from itertools import groupby
from random import Random


@dataclass(frozen=True)
class Skill:
    foresight: int
    """How many ticks ahead it makes sure of."""
    tries: int
    """How many moves it may imagine for one plan."""
    reaction: int
    """The ticks between one look at the world and the next, and before it can act on a look."""
    unsteadiness: float
    """The standard deviation, in ticks, of when a key really goes down or up."""
    knows_luck: bool
    """Whether the enemies that it imagines draw the same random numbers as the real ones."""
    effort: int
    """For a whole run."""
    patience: int = 1_200_000
    """The effort after which it gives up, if it has got no further."""

    def at_tempo(self, tempo: float) -> "Skill":
        """Eyes and hands keep to real time, so they span more ticks when the ticks run faster."""
        reaction, unsteadiness = round(self.reaction * tempo), self.unsteadiness * tempo
        return replace(self, reaction=reaction, unsteadiness=unsteadiness)

    def fumble(self, keys: bytes, held: int, random: Random) -> bytes:
        """What the hands make of some keys: the same presses, each a little early or late."""
        holds = [(key, len(list(ticks))) for key, ticks in groupby(keys)]
        pressed, due = bytearray(), 0
        for index, (key, ticks) in enumerate(holds):
            if key != held:
                when = due + round(random.gauss(0, self.unsteadiness))
                earliest, latest = len(pressed) + bool(index), len(keys) - len(holds) + index
                pressed += bytes([held]) * (min(max(when, earliest), latest) - len(pressed))
            held, due = key, due + ticks
        return bytes(pressed.ljust(len(keys), bytes([held])))


SKILLS = {
    "casual": Skill(
        foresight=90, tries=48, reaction=15, unsteadiness=2, knows_luck=False, effort=20_000_000
    ),
    "expert": Skill(
        foresight=180, tries=600, reaction=30, unsteadiness=0, knows_luck=True, effort=60_000_000
    ),
}
