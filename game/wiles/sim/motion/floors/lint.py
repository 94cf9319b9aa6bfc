"""What can be wrong with the shafts of a house."""

from collections import defaultdict
from collections.abc import Iterator

from wiles.problems import Problem
from wiles.sim.core.flood import flood
from wiles.sim.core.options import problem_at
from wiles.sim.core.stage import Stage
from wiles.sim.motion.floors.plan import FloorPlan
from wiles.space import Cell, beside


def shafts_with_no_exit(stage: Stage, plan: FloorPlan) -> Iterator[Problem]:
    for shaft in plan.shafts:
        if not stage.tiles.cells("door").issuperset(shaft.ledges):
            continue
        cause = (
            "every floor beside it begins with a door, which may be shut"
            if shaft.ledges
            else f"no floor meets it between here and its ceiling at tile {shaft.top}"
        )
        trampoline = stage.tiles.placed("trampoline")[shaft.trampoline]
        yield problem_at(
            stage.level,
            trampoline,
            "no-exit",
            f"the shaft over this trampoline has no exit: {cause}.",
        )


def shafts_with_no_trampoline(
    stage: Stage, plan: FloorPlan, reached: set[Cell]
) -> Iterator[Problem]:
    """A plain drop to the floor below is no mistake, so long as there is a way back."""
    can_return = _leading_to(stage.start, plan, reached)
    for foot in sorted(reached & plan.floors):
        gaps = [
            cell
            for cell in plan.column_over(foot)[1:]
            if not reached.isdisjoint(plan.floors_beside(cell))
        ]
        if not gaps or foot in plan.ladders.cells:
            continue
        if len(gaps) > 1 or plan.is_pit(foot) or beside(foot, "down") not in plan.walls:
            cause = f"the shaft down from tile {gaps[-1]} has no trampoline. Put one here."
            yield problem_at(stage.level, foot, "no-trampoline", cause)
        elif foot not in can_return and not can_return.isdisjoint(plan.floors_beside(gaps[0])):
            cause = f"there is no trampoline under the gap at tile {gaps[0]}, and no way back up."
            yield problem_at(stage.level, foot, "no-trampoline", cause, "warning")


def _leading_to(start: Cell, plan: FloorPlan, among: set[Cell]) -> set[Cell]:
    predecessors = defaultdict(list)
    for cell in among:
        for there in plan.onward(cell):
            predecessors[there].append(cell)
    return set(flood([start], predecessors.__getitem__))
