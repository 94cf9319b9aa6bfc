"""What a checkpoint and a flag have in common: a post that the player passes."""

from collections.abc import Iterable, Sequence

from wiles.sim.core.actor import Player
from wiles.sim.core.display import Prop
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.world import World
from wiles.space import Cell, beside

# In a side view a post counts this many tiles up, so that no jump sails over it.
HEIGHT_CAUGHT = 8


class Posts(Mechanic):
    def __init__(self, world: World) -> None:
        self.ahead: dict[Cell, Cell] = {}
        """The tiles on which the player would pass a post, and the post."""
        for post in world.tiles.placed(self.classes[0].name):
            for height in range(HEIGHT_CAUGHT if world.movement.side_view else 1):
                cell = beside(post, "up", height)
                if height and world.movement.is_solid(cell):
                    break
                self.ahead[cell] = post

    def player_entered(self, world: World, player: Player, cells: Sequence[Cell]) -> None:
        for cell in cells:
            if post := self.ahead.get(cell):
                self.ahead = {tile: other for tile, other in self.ahead.items() if other != post}
                self.passed(world, player, post)

    def passed(self, world: World, player: Player, post: Cell) -> None:
        """A player has come to this post for the first time."""

    def look_of(self, world: World, post: Cell) -> str:
        return self.classes[0].name

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterable[Prop]:
        posts = world.tiles.placed(self.classes[0].name)
        return [world.stage.prop(posts[c], c, self.look_of(world, c)) for c in cells if c in posts]
