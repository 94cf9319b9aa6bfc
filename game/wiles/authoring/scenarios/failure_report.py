"""The report of a failed scenario: the map at that tick, and each enemy's recent events."""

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
class _EnemyLog:
    enemy: Enemy
    heading: Direction
    changes: list[Change] = field(default_factory=list)
    notes: deque[str] = field(default_factory=lambda: deque(maxlen=_MOST_NOTES))


class EventLog:
    """Logs each enemy's events by tick. Its own history omits frozen ticks and earlier lives."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._logs: dict[int, _EnemyLog] = {}
        self._marks = {role.id: role.piece.name for role in world.stage.roles if role.piece}
        self._visible_at_start = self._visible_things()

    def watch(self, tick: int) -> None:
        for enemy in self._world.enemies:
            log = self._logs.get(enemy.id)
            if log is None:
                log = self._logs[enemy.id] = _EnemyLog(enemy, enemy.heading)
                log.notes.append(f"tick {tick}: began at {_format_cell(enemy.start)}")
            elif log.enemy is not enemy:
                log.enemy, log.heading, log.changes = enemy, enemy.heading, []
                log.notes.append(f"tick {tick}: began again, after the player lost a life")
            before, log.changes = log.changes, enemy.machine.history()
            for change in log.changes if log.changes != before else ():
                if change not in before:
                    log.notes.append(f"tick {tick}: {_describe_change(change)}")
            if log.heading != enemy.heading:
                log.heading = enemy.heading
                log.notes.append(
                    f"tick {tick}: turned {enemy.heading} at {_format_cell(enemy.cell)}"
                )

    def report(self, subjects: Sequence[Subject]) -> Iterator[str]:
        """Describes the subjects, or every enemy if no subject is an enemy."""
        world = self._world
        yield from self._draw_map()
        yield ""
        totals = f"score {world.score}, lives {world.lives}, {world.status}"
        yield f"P  player at {_position(world.player)}; {totals}"
        everyone = list(self._logs.values())
        named = [each for each in everyone if any(one.includes(each.enemy) for one in subjects)]
        for log in (named or everyone)[:_MOST_ENEMIES]:
            yield f"{self._marks.get(log.enemy.id, _SPAWNED)}  {self._summary(log.enemy)}"
            yield from (f"     {note}" for note in log.notes)

    def _summary(self, enemy: Enemy) -> str:
        machine = enemy.machine
        gone = ", now gone," if enemy.gone or enemy not in self._world.enemies else ""
        state = f" in {machine.state.path}" if machine.state.path else ""
        values = "".join(
            f"; {name} = {plain(value)}" for name, value in machine.variables().items()
        )
        return f"{machine.behaviour.name}{gone}{state} at {_position(enemy)}{values}"

    def _draw_map(self) -> Iterator[str]:
        world, level = self._world, self._world.stage.level
        taken = self._visible_at_start - self._visible_things()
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

    def _visible_things(self) -> set[tuple[str, Cell]]:
        """Returns the classes drawn at each tile. One that goes missing was eaten or broken."""
        world = self._world
        cells = [piece.cell for piece in world.stage.level.objects]
        return {
            (kind.name, (round(prop.x / TILE), round(prop.y / TILE)))
            for mechanic in world.present
            for prop in (*mechanic.fixtures(world, cells), *mechanic.props(world))
            for kind in mechanic.classes
        }


def _describe_change(change: Change) -> str:
    cause = f"{change.event}, {change.span.file.name}:{change.span.line}"
    return f"{change.source} -> {change.target} ({cause})"


def _format_cell(cell: Cell) -> str:
    return f"{cell[0]}, {cell[1]}"


def _position(body: Body) -> str:
    return f"{round(body.x / TILE, 2):g}, {round(body.y / TILE, 2):g}, heading {body.heading}"
