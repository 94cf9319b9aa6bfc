"""What a failed scenario shows: the map as it stood, and what each enemy had lately done."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from wiles.authoring.scenarios.assertions import Subject
from wiles.lang.runtime.machine import Change
from wiles.sim.bodies import Body, Enemy
from wiles.sim.report import plain
from wiles.sim.world import World
from wiles.space import TILE, Cell, Direction

_MOST_NOTES = 8
_MOST_ENEMIES = 4
_SPAWNED = "@"


@dataclass
class _Trail:
    enemy: Enemy
    heading: Direction
    changes: list[Change] = field(default_factory=list)
    notes: deque[str] = field(default_factory=lambda: deque(maxlen=_MOST_NOTES))


class Witness:
    """Watches a run tick by tick. An enemy's own history ends when a life is lost."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._trails: dict[int, _Trail] = {}
        self._marks = {role.id: role.piece.name for role in world.stage.roles if role.piece}
        self._shown_at_first = self._shown()

    def watch(self, tick: int) -> None:
        for enemy in self._world.enemies:
            trail = self._trails.get(enemy.id)
            if trail is None:
                trail = self._trails[enemy.id] = _Trail(enemy, enemy.heading)
                trail.notes.append(f"tick {tick}: began at {_pair(enemy.start)}")
            elif trail.enemy is not enemy:
                trail.enemy, trail.heading, trail.changes = enemy, enemy.heading, []
                trail.notes.append(f"tick {tick}: began again, after the player lost a life")
            before, trail.changes = trail.changes, enemy.machine.history()
            for change in trail.changes if trail.changes != before else ():
                if change not in before:
                    trail.notes.append(f"tick {tick}: {_told(change)}")
            if trail.heading != enemy.heading:
                trail.heading = enemy.heading
                trail.notes.append(f"tick {tick}: turned {enemy.heading} at {_pair(enemy.cell)}")

    def testimony(self, subjects: Sequence[Subject]) -> Iterator[str]:
        """Speaks of the subjects, or of everyone if none of them is an enemy."""
        world = self._world
        yield from self._picture()
        yield ""
        tally = f"score {world.score}, lives {world.lives}, {world.status}"
        yield f"P  player at {_position(world.player)}; {tally}"
        everyone = list(self._trails.values())
        named = [each for each in everyone if any(one.includes(each.enemy) for one in subjects)]
        for trail in (named or everyone)[:_MOST_ENEMIES]:
            yield f"{self._marks.get(trail.enemy.id, _SPAWNED)}  {self._summary(trail.enemy)}"
            yield from (f"     {note}" for note in trail.notes)

    def _summary(self, enemy: Enemy) -> str:
        machine = enemy.machine
        gone = ", now gone," if enemy.gone or enemy not in self._world.enemies else ""
        state = f" in {machine.state.path}" if machine.state.path else ""
        values = "".join(
            f"; {name} = {plain(value)}" for name, value in machine.variables().items()
        )
        return f"{machine.behaviour.name}{gone}{state} at {_position(enemy)}{values}"

    def _picture(self) -> Iterator[str]:
        world, level = self._world, self._world.stage.level
        taken = self._shown_at_first - self._shown()
        actors = ("player", *world.stage.library.behaviours)
        marks = {
            piece.cell: piece.name
            for piece in level.objects
            if piece.kind not in actors and (piece.kind, piece.cell) not in taken
        }
        marks[world.player.cell] = "P"
        for enemy in world.enemies:
            if not enemy.gone:
                marks[enemy.cell] = self._marks.get(enemy.id, _SPAWNED)
        yield "    " + "".join(str(x % 10) for x in range(level.width))
        for y in range(level.height):
            row = "".join(marks.get((x, y), " ") for x in range(level.width))
            yield f"{y:3} {row}".rstrip()

    def _shown(self) -> set[tuple[str, Cell]]:
        """The classes on show at each tile. What is missing later has been eaten or broken."""
        world = self._world
        cells = [piece.cell for piece in world.stage.level.objects]
        return {
            (kind.name, (round(prop.x / TILE), round(prop.y / TILE)))
            for mechanic in world.present
            for prop in (*mechanic.fixtures(world, cells), *mechanic.props(world))
            for kind in mechanic.classes
        }


def _told(change: Change) -> str:
    cause = f"{change.event}, {change.span.file.name}:{change.span.line}"
    return f"{change.source} -> {change.target} ({cause})"


def _pair(cell: Cell) -> str:
    return f"{cell[0]}, {cell[1]}"


def _position(body: Body) -> str:
    return f"{round(body.x / TILE, 2):g}, {round(body.y / TILE, 2):g}, heading {body.heading}"
