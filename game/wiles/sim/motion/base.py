"""What the three movements share: each has its own walkers, and the other movers in common."""

from abc import abstractmethod
from typing import cast

from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.movement import Movement
from wiles.sim.core.mover import Mover
from wiles.sim.core.stage import Stage
from wiles.sim.core.terms import FLY, ROAM, WALK
from wiles.sim.core.world import World
from wiles.sim.motion.crawl import Crawler
from wiles.sim.motion.flight import Flight
from wiles.sim.motion.roam import HeroFlight, Roamer
from wiles.sim.motion.solids.index import SolidIndex
from wiles.sim.motion.solids.pushing import follow_solids
from wiles.space import Cell

_MOVERS = {mover.motion: mover for mover in (Flight, Crawler)}


class GridMovement(Movement):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.solids = SolidIndex()

    def follow_solids(self, world: World) -> None:
        solids = self.solids
        follow_solids(world, solids)
        if solids.by_actor and not self.has_solids:
            world.roster.end_repeats()
        self.has_solids = bool(solids.by_actor)
        world.contacts.press(solids.presses)
        solids.presses.clear()

    @abstractmethod
    def make_walker(self, actor: Actor) -> Mover:
        """The mover for `motion = "walk"`."""

    @abstractmethod
    def steps_between(self, actor: Actor, target: Cell | Actor) -> int | None:
        """The length of the actor's shortest route to the target, if it has one."""

    def make_mover(self, actor: Actor, motion: str) -> Mover:
        if motion == FLY and isinstance(actor, Player):
            return HeroFlight(self, actor, self.solids)
        if motion == ROAM:
            return Roamer(self, actor, self.solids)
        return self.make_walker(actor) if motion == WALK else _MOVERS[motion](self, actor)


def solids_of(world: World) -> SolidIndex:
    return cast(GridMovement, world.movement).solids
