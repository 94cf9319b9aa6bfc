"""Answers an enemy's questions about routes, from the fields of an atlas."""

from wiles.sim.bodies import Body, Enemy, Player
from wiles.sim.movement.paths import FAR, Atlas, Quest, Scent
from wiles.space import Cell, Direction

LONGEST_ROUTE_SHOWN = 200


class Navigator:
    __slots__ = ("atlas", "scents")

    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self.scents: dict[tuple[tuple[Direction, ...], frozenset[int]], Scent] = {}

    def search(self) -> None:
        """This tick's slice of each search that is under way."""
        for scent in self.scents.values():
            scent.search(self.atlas)

    def goals(self, target: Cell | Body) -> tuple[int, ...]:
        if not isinstance(target, tuple):
            return (target.node,)
        corridors = self.atlas.corridors
        cell = target if target in corridors.nodes else corridors.nearest_open(target)
        under = corridors.underpasses.get(cell)
        return (corridors.nodes[cell],) if under is None else (corridors.nodes[cell], under)

    def has_arrived(self, enemy: Enemy, target: Cell | Body) -> bool:
        return enemy.offset == 0 and enemy.node in self.goals(target)

    def first_step(
        self,
        enemy: Enemy,
        target: Cell | Body,
        via: tuple[Direction, ...],
        barred: frozenset[int],
    ) -> Direction | None:
        """The way to leave its tile by: via the given last steps if it can, else any way."""
        atlas, goals = self.atlas, self.goals(target)
        enemy.target = atlas.corridors.cells[goals[0]]
        if enemy.node in goals:
            return None
        for last_steps in (via, ()) if via else ((),):
            quest = Quest(goals, last_steps, barred)
            if atlas.large and isinstance(target, Player):
                scent = self.scents.setdefault((last_steps, barred), Scent(quest))
                way = scent.follow(atlas, enemy.node, quest)
            elif atlas.large and isinstance(target, tuple):
                way = atlas.signpost(enemy.node, quest)
            else:
                way, _ = atlas.field(quest).best(atlas.choices(enemy.node, quest))
            if way:
                enemy.via = last_steps
                return way
        return None

    def steps(self, node: int, target: Cell | Body, barred: frozenset[int]) -> int | None:
        quest = Quest(self.goals(target), (), barred)
        if node in quest.goals:
            return 0
        _, steps = self.atlas.field(quest).best(self.atlas.choices(node, quest))
        return None if steps == FAR else steps + 1

    def route(self, enemy: Enemy, barred: frozenset[int]) -> list[Cell]:
        """The tiles between an enemy and its target, for the inspector. Changes nothing."""
        if enemy.target is None or enemy.via is None:
            return []
        atlas, nodes = self.atlas, [enemy.node]
        quest = Quest(self.goals(enemy.target), enemy.via, barred)
        while nodes[-1] not in quest.goals and len(nodes) < LONGEST_ROUTE_SHOWN:
            choices = atlas.choices(nodes[-1], quest)
            way, _ = atlas.field(quest).best(choices)
            if way is None:
                break
            nodes.append(choices[way])
        return [atlas.corridors.cells[node] for node in nodes]
