"""What a checkpoint and a flag have in common: a post that the player passes."""

from collections.abc import Iterable, Sequence

from wiles.sim.mechanics.base import Mechanic
from wiles.sim.show import Prop
from wiles.sim.world import World
from wiles.space import Cell, beside

# In a side view a post counts this many tiles up, so that no jump sails over it.
CATCHES = 8


class Posts(Mechanic):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.ahead: dict[Cell, Cell] = {}
        """The tiles on which the player would pass a post, and the post."""
        for post in world.stage.placed(self.classes[0].name):
            for height in range(CATCHES if world.side_view else 1):
                cell = beside(post, "up", height)
                if height and world.movement.is_solid(cell):
                    break
                self.ahead[cell] = post

    def player_entered(self, world: World, cells: Sequence[Cell]) -> None:
        for cell in cells:
            if post := self.ahead.get(cell):
                self.ahead = {tile: other for tile, other in self.ahead.items() if other != post}
                self.passed(world, post)

    def passed(self, world: World, post: Cell) -> None:
        """The player has come to this post for the first time."""

    def look_of(self, world: World, post: Cell) -> str:
        return self.classes[0].name

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterable[Prop]:
        posts = world.stage.placed(self.classes[0].name)
        return [world.stage.prop(posts[c], c, self.look_of(world, c)) for c in cells if c in posts]
