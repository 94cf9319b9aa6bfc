"""A blueprint: the script, settings and place from which an actor is made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from wiles.lang.behaviour import Behaviour
from wiles.maps.level import Art, Piece
from wiles.shared import Shared
from wiles.sim.core.body import Body
from wiles.sim.core.display_traits import RESTYLING
from wiles.sim.core.terms import HEIGHT, MOTION, SOLID, WIDTH
from wiles.space import Cell, Direction

# Ids decide the order of a tick and each actor's random numbers. Things that have no Tiled id are
# numbered apart, so that a shot never changes the id that the next spawned enemy gets.
PLAYER_ID = 0
FIRST_THING_ID = 1_000_000
RULES_ID = -100


@dataclass(frozen=True)
class ActorLink:
    """A setting that names an actor, which does not exist until a life begins."""

    id: int


@dataclass(frozen=True, eq=False)
class Blueprint(Shared):
    behaviour: Behaviour
    settings: Mapping[str, object] = field(default_factory=dict)
    id: int = 0
    piece: Piece | None = None
    cell: Cell = (0, 0)
    heading: Direction | None = None
    state: str | None = None
    picture: Art | str | None = None
    """What the map draws it with, in place of its usual look."""

    @cached_property
    def words(self) -> frozenset[str]:
        """The names of the vocabulary's words that its script uses."""
        return frozenset(use.word.name for use in self.behaviour.uses)

    @cached_property
    def restyles(self) -> bool:
        """Whether its script can change how its picture is placed, turned or coloured."""
        return not self.words.isdisjoint((MOTION, SOLID, WIDTH, HEIGHT, *RESTYLING))

    def resolve_settings(self, actors: Mapping[int, Body]) -> dict[str, object]:
        """A link to an actor that has left the level leaves the setting as the script has it."""
        return {
            name: actors[value.id] if isinstance(value, ActorLink) else value
            for name, value in self.settings.items()
            if not isinstance(value, ActorLink) or value.id in actors
        }
