"""One seat's plan: made, checked against what really happens, and made longer."""

from collections import Counter
from collections.abc import Hashable
from random import Random
from typing import NamedTuple

from wiles.authoring.autoplayer.actions import Actions
from wiles.authoring.autoplayer.aims import Aims, Interests, can_attack
from wiles.authoring.autoplayer.chart import NO_ROUTE, Chart
from wiles.authoring.autoplayer.controls import SeatControls
from wiles.authoring.autoplayer.effort import Effort
from wiles.authoring.autoplayer.floors_pilot import FloorsPilot
from wiles.authoring.autoplayer.maze_pilot import MazePilot
from wiles.authoring.autoplayer.pilot import THROUGH_A_BARRIER, Pilot, Spot, has_actions
from wiles.authoring.autoplayer.platform_pilot import PlatformPilot
from wiles.authoring.autoplayer.roam_pilot import MazeRoamPilot, RoamPilot
from wiles.authoring.autoplayer.search import Mind, Plan, Search
from wiles.authoring.autoplayer.skills import Skill
from wiles.authoring.autoplayer.survey import Survey, take_survey
from wiles.sim.core.declare import FLOORS, MAZE, PLATFORM
from wiles.sim.core.terms import WALK
from wiles.sim.core.view import tempo
from wiles.sim.core.world import World
from wiles.space import TICKS_PER_SECOND, Cell

PILOTS: dict[str, type[Pilot]] = {MAZE: MazePilot, FLOORS: FloorsPilot, PLATFORM: PlatformPilot}
CHARTS_KEPT = 4
TRIES_WHEN_CORNERED = 100
TICKS_UNTIL_BOLD = 2 * TICKS_PER_SECOND
TICKS_UNTIL_LOST = 2 * TICKS_PER_SECOND
"""A leap or a bounce passes over tiles from which the chart shows no way on."""
TICKS_UNTIL_BORED = 8 * TICKS_PER_SECOND


class Stuck(NamedTuple):
    """Where a run was when it last got any further, and what it was after."""

    cell: Cell
    tick: int
    aim: Cell | None
    has_route: bool

    def describe(self) -> str:
        start = f"it got no further than tile {self.cell}"
        if self.aim is None:
            return f"{start}, and had nothing to head for. Scripts can say what is `wanted`."
        if self.has_route:
            return f"{start}, on its way to tile {self.aim}."
        return f"{start}, and saw no way to tile {self.aim}."


class Planner:
    def __init__(self, world: World, seat: int, skill: Skill, effort: Effort) -> None:
        self._skill, self._effort = skill, effort
        self.controls = controls = SeatControls(seat, effort)
        self._interests = interests = Interests(world)
        random = Random(f"whims {world.seed}" + "+" * seat)
        self._mind = Mind(
            controls, interests, Actions(controls, interests), random, Counter[Spot]()
        )
        self._hands = Random(f"hands {world.seed}" + "+" * seat)
        self._luck = world.seed if skill.knows_luck else random.getrandbits(63)
        self._survey = take_survey(world, controls, False, Survey())
        self._charts: dict[Hashable, Chart] = {}
        self._pilot: Pilot | None = None

        self.plan = Plan()
        self.threats = 0
        """At how many looks the way that it would have liked to go led to a death."""
        self._is_cornered = False
        self._expected: World | None = None
        """How the world should be at the next look."""
        self._aims: Aims | None = None
        self._bests: dict[Hashable, float] = {}
        self._nearest, self._bored_at = NO_ROUTE * 2, TICKS_UNTIL_BORED
        self._nearer_at, self._had_route_at = 0, -TICKS_UNTIL_LOST
        self._dealt_with: set[int] = set()
        """The ids of the actors that were wanted and no longer are, such as a pressed switch."""
        self._take_stock(world)

    def forget(self) -> None:
        self.plan, self._expected, self._aims = Plan(), None, None
        self._mind.trodden.clear()
        self._nearest, self._is_cornered = NO_ROUTE * 2, False
        self._bests.pop("nearness", None)

    def next_keys(self, world: World) -> bytes:
        """The keys as its hands press them, until the next look. What it sees now is too late to
        change these. It shapes the ones after them."""
        self._take_stock(world)
        skill, imagined = self._skill.at_tempo(tempo(world)), self._expected
        reaction = skill.reaction
        due = self.plan.keys[:reaction]
        if len(world.roster.players) > 1:  # The two seats look at the same times.
            due = due.ljust(reaction, b"\0")
        rest = self.plan._replace(keys=self.plan.keys[len(due) :])
        pressed = skill.fumble(due, self.controls.player(world).seat.keys, self._hands)
        if pressed != due and self.pilot_for(world).has_momentum:
            # A runner feels a slip as it happens, and need not wait to see what comes of it.
            due, rest = pressed, rest._replace(world=None)
        if imagined is None or _outline(imagined) != _outline(world) or self.controls.partner:
            imagined, rest = self._effort.copy(world), rest._replace(world=None)
            imagined.seed = self._luck
        self.controls.press(imagined, due)
        self._expected, self._mind.threatened = imagined, False
        if self.controls.is_in_play(imagined):
            self.plan = self._keep_to(rest, imagined) or self._search(imagined)
        else:
            self.plan = Plan(due[-1:] * reaction)
        self.threats += self._mind.threatened
        return pressed

    def _keep_to(self, plan: Plan, start: World) -> Plan | None:
        """The plan, made longer if need be, unless it has stopped working or leads nowhere."""
        if (end := plan.end) is None:
            return None
        if (world := plan.world) is None:
            world = self._effort.copy(start)
            self.controls.press(world, plan.keys)
            plan = plan._replace(world=world)
            if not (self.controls.is_in_play(world) and self._ends_near(world, end)):
                return plan if world.status == "won" else None
        lacking = start.clock + self._skill.foresight - world.clock
        # A plan that only keeps it safe took a long search, which is not worth making at each look.
        slack = 0 if plan.gains_ground else self._skill.reaction
        if lacking <= slack or world.status == "won":
            return plan if plan.keys else None
        if not plan.gains_ground:
            return None
        more = Search(self._mind, self._chart(world)).run(world, lacking, self._skill.tries // 4)
        return more._replace(keys=plan.keys + more.keys) if more.gains_ground else None

    def _ends_near(self, world: World, end: Spot) -> bool:
        """Mistimed keys leave a runner a little short or long, which spoils nothing."""
        pilot = self.pilot_for(world)
        (x, y), _ = spot = pilot.spot(world)
        near = y == end[0][1] and abs(x - end[0][0]) <= 1 and pilot.is_settled(world)
        return spot == end or (near and pilot.has_momentum)

    def _search(self, world: World) -> Plan:
        began, tries = self._effort.used, self._skill.tries
        if self._is_cornered:  # A long search has just failed.
            tries = min(tries, TRIES_WHEN_CORNERED)
        plan = Search(self._mind, self._chart(world)).run(world, self._skill.foresight, tries)
        self._is_cornered = plan.end is None and self._mind.threatened
        if self._is_cornered:  # That calls for losing a life, and not for giving up.
            self._effort.discount(self._effort.used - began)
        return plan if plan.keys else Plan(bytes(self._skill.at_tempo(tempo(world)).reaction))

    def pilot_for(self, world: World) -> Pilot:
        return self._chart(world).pilot

    def _chart(self, world: World) -> Chart:
        player, movement = self.controls.player(world), world.stage.movement
        kind = PILOTS[movement]
        if player.mover.motion != WALK:
            kind = MazeRoamPilot if movement == MAZE else RoamPilot
        changes, survey = frozenset(world.tiles.changes.items()), self._survey
        key = kind, changes, survey, survey.barriers(world), has_actions(player)
        if key not in self._charts:
            if len(self._charts) == CHARTS_KEPT:
                del self._charts[next(iter(self._charts))]
            self._pilot = kind(world, self.controls.seat, survey, self._pilot)
            self._charts[key] = Chart(self._pilot, self._effort)
        return self._charts[key]

    # Noticing whether it is getting anywhere.

    def _take_stock(self, world: World) -> None:
        chart, interests = self._chart(world), self._interests
        spot, aims, before = chart.pilot.spot(world), interests.aims(world, chart.pilot), self._aims
        if before and aims.given and not before.given and interests.curious:
            interests.curious = False  # It was only passing the time.
            interests.tried.clear()
            aims = interests.aims(world, chart.pilot)
        self._aims = aims
        far = chart.distance(spot, aims.spots)
        if before and aims.gain_since(before) > 0:
            self._mind.trodden.clear()
            self._nearest = NO_ROUTE * 2
            dealt_with = before.actors.keys() - aims.actors.keys()
            if not interests.curious:
                self._dealt_with |= dealt_with
            if dealt_with and world.stage.movement == PLATFORM:
                self._survey = take_survey(world, self.controls, False, self._survey)  # A switch?
        self._mind.trodden[spot] += 1
        if far < self._nearest:
            self._nearest, self._nearer_at = far, world.clock
            self._bored_at = world.clock + TICKS_UNTIL_BORED
        self._mind.caution = 1 / max(1, (world.clock - self._nearer_at) / TICKS_UNTIL_BOLD)

        record = self._sets_a_record(world, aims)
        if record or self._is_best("nearness", -far):
            self._effort.note_headway()
            self._bored_at = world.clock + TICKS_UNTIL_BORED
            if not interests.curious:  # An author wants to hear of the level's own aims.
                self._stuck_at = world.tick, chart, spot, aims
        if record:
            interests.tried.clear()
            interests.curious = False
        if interests.curious:
            interests.tried.update({spot[0]} & aims.tiles.difference(chart.pilot.bricks))
        if far < NO_ROUTE:
            self._had_route_at = world.clock
        off_the_chart = world.clock >= self._had_route_at + TICKS_UNTIL_LOST
        lost = not aims.spots or (off_the_chart and chart.pilot.is_settled(world))
        foes = [each for each in world.enemies if each.id in aims.actors]
        unarmed = foes and not (aims.tiles or any(can_attack(world, chart.pilot, e) for e in foes))
        # With a clear way to something harmless, it is enemies that hold it up, and they move on.
        held_up = 0 < far < THROUGH_A_BARRIER and not (foes or interests.curious)
        bored = world.clock >= self._bored_at + 2 * TICKS_UNTIL_BORED * held_up
        bored = bored and (chart.pilot.is_settled(world) or not chart.pilot.has_momentum)
        if bored or ((lost or unarmed) and not interests.curious):
            self._try_something_else(world, chart, spot, aims)

    def _sets_a_record(self, world: World, aims: Aims) -> bool:
        """Whether more is done than ever before in this run."""
        records = [self._is_best(("progress", id), share) for id, share in aims.progress.items()]
        records.append(self._is_best("goal", -len(aims.goal)))
        records.append(self._is_best("wanted", len(self._dealt_with)))
        records.append(self._is_best("gone", len(world.roster.gone_for_good)))
        records.append(self._is_best("tiles", len(world.tiles.changes)))
        records.append(self._is_best("enemies", -len(world.enemies)))
        if any(records):
            self._bests.pop("nearness", None)
        return any(records)

    def _is_best(self, measure: Hashable, value: float) -> bool:
        if value <= self._bests.get(measure, -NO_ROUTE * 2):
            return False
        self._bests[measure] = value
        return True

    def where_stuck(self) -> Stuck:
        tick, chart, spot, aims = self._stuck_at
        aim = chart.nearest(spot, aims.spots) or min(aims.spots, default=None)
        has_route = chart.distance(spot, aims.spots) < THROUGH_A_BARRIER
        return Stuck(spot[0], tick, aim[0] if aim else None, has_route)

    def _try_something_else(self, world: World, chart: Chart, spot: Spot, aims: Aims) -> None:
        """First it takes an interest in more. After that, it sets the nearest aim aside."""
        interests = self._interests
        self._nearest, self._bored_at = NO_ROUTE * 2, world.clock + TICKS_UNTIL_BORED // 2
        self._mind.trodden.clear()
        self._mind.actions.misses.clear()
        if not interests.curious:
            interests.curious = True
            if chart.distance(spot, aims.spots) >= NO_ROUTE:
                self._survey = take_survey(world, self.controls, True, self._survey)
        elif (aim := chart.nearest(spot, aims.spots)) and aim[0] not in interests.tried:
            spots_for = chart.pilot.spots_for
            interests.tried.add(aim[0])
            interests.tried.update(cell for cell in aims.tiles if aim in spots_for(cell))
            interests.tried.update(id for id, at in aims.actors.items() if aim in spots_for(at))
        else:
            interests.tried.clear()


def _outline(world: World) -> object:
    """Two worlds that agree in this much are taken to have the same future."""
    return world.score, [
        (each.x, each.y, each.dx, each.dy, each.heading, each.machine.state, each.machine.clocks)
        for each in world.roster.everyone()
    ]
