"""The report of a failed scenario: the map at that tick, and each actor's recent events."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from wiles.authoring.scenarios.assertions import Subject
from wiles.lang.runtime.machine import Change
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import HERO
from wiles.sim.core.report import plain
from wiles.sim.core.world import World
from wiles.space import TILE, Cell, Direction

_MOST_NOTES = 8
_MOST_DESCRIBED = 4
_SPAWNED = "@"


@dataclass
class _ActorLog:
    actor: Actor
    heading: Direction
    changes: list[Change] = field(default_factory=list)
    notes: deque[str] = field(default_factory=lambda: deque(maxlen=_MOST_NOTES))


class EventLog:
    """Logs each actor's events, since a script's history omits frozen ticks and earlier lives."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._logs: dict[int, _ActorLog] = {}
        self._marks = {
            blueprint.id: blueprint.piece.name
            for blueprint in world.stage.blueprints
            if blueprint.piece
        }
        self._visible_at_start = self._visible_things()

    def watch(self, tick: int) -> None:
        for actor in self._world.roster.everyone():
            log = self._logs.get(actor.id)
            if log is None:
                log = self._logs[actor.id] = _ActorLog(actor, actor.heading)
                log.notes.append(f"tick {tick}: began at {_format_cell(actor.start)}")
            elif log.actor is not actor:
                log.actor, log.heading, log.changes = actor, actor.heading, []
                log.notes.append(f"tick {tick}: began again, after the player lost a life")
            before, log.changes = log.changes, actor.machine.history()
            for change in log.changes if log.changes != before else ():
                if change not in before:
                    log.notes.append(f"tick {tick}: {_describe_change(change)}")
            if log.heading != actor.heading:
                log.heading = actor.heading
                log.notes.append(
                    f"tick {tick}: turned {actor.heading} at {_format_cell(actor.cell)}"
                )

    def report(self, subjects: Sequence[Subject]) -> Iterator[str]:
        """Describes the subjects, or everyone but the player if there are none."""
        world = self._world
        yield from self._draw_map()
        yield ""
        totals = f"score {world.score}, lives {world.lives}, {world.status}"
        yield f"P  player at {_position(world.player)}; {totals}"
        # A player with no states has nothing to add to the line above.
        everyone = [
            log
            for log in self._logs.values()
            if log.actor.kind != HERO or log.actor.machine.behaviour.states
        ]
        named = [each for each in everyone if any(one.includes(each.actor) for one in subjects)]
        for log in (named or [log for log in everyone if log.actor.kind != HERO])[:_MOST_DESCRIBED]:
            yield f"{self._marks.get(log.actor.id, _SPAWNED)}  {self._summary(log.actor)}"
            yield from (f"     {note}" for note in log.notes)

    def _summary(self, actor: Actor) -> str:
        machine = actor.machine
        gone = ", now gone," if actor.gone or actor not in self._world.roster.everyone() else ""
        state = f" in {machine.state.path}" if machine.state.path else ""
        values = "".join(
            f"; {name} = {plain(value)}" for name, value in machine.variables().items()
        )
        return f"{machine.behaviour.name}{gone}{state} at {_position(actor)}{values}"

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
        for actor in world.roster.actors:
            if not actor.gone:
                marks[actor.cell] = self._marks.get(actor.id, _SPAWNED)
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
            for mechanic in world.mechanics
            for prop in (*mechanic.fixtures(world, cells), *mechanic.props(world))
            for kind in mechanic.classes
        }


def _describe_change(change: Change) -> str:
    cause = f"{change.event}, {change.span.file.name}:{change.span.line}"
    return f"{change.source} -> {change.target} ({cause})"


def _format_cell(cell: Cell) -> str:
    return f"{cell[0]}, {cell[1]}"


def _position(body: Actor) -> str:
    return f"{round(body.x / TILE, 2):g}, {round(body.y / TILE, 2):g}, heading {body.heading}"
