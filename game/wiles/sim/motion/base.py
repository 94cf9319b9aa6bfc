"""What the three movements share: each has its own walkers, and the other movers in common."""

from abc import abstractmethod

from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.movement import Movement
from wiles.sim.core.mover import Mover
from wiles.sim.core.terms import FLY, WALK
from wiles.sim.motion.crawl import Crawler
from wiles.sim.motion.flight import Flight
from wiles.sim.motion.roam import HeroFlight, Roamer

_MOVERS = {mover.motion: mover for mover in (Flight, Roamer, Crawler)}


class GridMovement(Movement):
    @abstractmethod
    def make_walker(self, actor: Actor) -> Mover:
        """The mover for `motion = "walk"`."""

    def make_mover(self, actor: Actor, motion: str) -> Mover:
        if motion == FLY and isinstance(actor, Player):
            return HeroFlight(self, actor)
        return self.make_walker(actor) if motion == WALK else _MOVERS[motion](self, actor)
