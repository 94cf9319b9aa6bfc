"""Reloading: moving a StateMachine from one version of its script to the next.

States, settings and vars are matched by name, and timers by similarity. Whatever is unchanged is
copied and not worked out again, because working it out might draw a random number or read
`here`, and reloading an unchanged script must change nothing.
"""

from collections.abc import Callable, Mapping
from copy import copy
from typing import Any

from wiles.lang.behaviour import Behaviour
from wiles.lang.check.analysis import Volatility
from wiles.lang.compile.program import NEVER, Formula, Slot, State, Task
from wiles.lang.runtime.faults import FAULTS
from wiles.lang.runtime.machine import StateMachine

# From the surest sign that two timers are the same one to the least sure.
_MATCH_KEYS: tuple[Callable[[Task], object], ...] = (
    lambda task: repr(task.rule),
    lambda task: (task.rule.kind, repr(task.rule.block)),
    lambda task: (task.rule.kind, repr(task.rule.argument)),
)


def hot_swap(
    machine: StateMachine,
    behaviour: Behaviour,
    overrides: Mapping[str, object],
    me: object,
    world: object,
    refresh_vars: bool = False,
) -> list[str]:
    """Returns a note on each thing that the author may not expect.

    With `refresh_vars`, a var that was set from settings, and still has that value, follows them.
    """
    if machine.stopped:
        return []
    old = copy(machine)
    machine.clear(behaviour)
    machine.overrides = overrides
    swap = _Swap(old, machine, me, world)
    if old.fault and behaviour.digest == old.behaviour.digest and overrides == old.overrides:
        swap.stay_suspended()
        return []
    machine.running, machine.fault = True, None
    if behaviour.digest != old.behaviour.digest:
        machine.rule = None
    try:
        swap.carry_values(refresh_vars)
        swap.carry_states()
    except FAULTS as error:
        machine.suspend(error)
    machine.running = False
    return swap.notes


class _Swap:
    def __init__(self, old: StateMachine, machine: StateMachine, me: object, world: object) -> None:
        self.old = old
        self.machine = machine
        self.me = me
        self.world = world
        self.program = machine.behaviour.program
        self.notes: list[str] = []

    def stay_suspended(self) -> None:
        old, machine = self.old, self.machine
        machine.state = self.program.states.get(old.state.name, self.program.root)
        machine.values, machine.traits = old.values, old.traits

    def carry_values(self, refresh_vars: bool) -> None:
        old, machine = self.old, self.machine
        before = {slot.name: slot for slot in old.behaviour.program.slots}
        for slot in self.program.slots:
            was = before.get(slot.name)
            value = None
            if not slot.is_var and slot.name in machine.overrides:
                value = machine.overrides[slot.name]
            elif was and slot.is_var and was.is_var:
                value = (
                    None if refresh_vars and self._is_untouched(was) else self._carry_var(was, slot)
                )
            elif was and slot.is_var == was.is_var and slot.name not in old.overrides:
                value = old.values[was.index] if _keeps(was.initial, slot.initial) else None
            machine.values[slot.index] = self._run(slot.initial) if value is None else value

    def _is_untouched(self, was: Slot) -> bool:
        if was.initial.volatility is not Volatility.CONSTANT or self.old.fault:
            return False
        return bool(self.old.values[was.index] == was.initial.run(self.old, self.me, self.world))

    def _carry_var(self, was: Slot, slot: Slot) -> object:
        """Returns the value that it keeps, or None if it takes its first value again."""
        if was.type != slot.type:
            self.notes.append(f"var '{slot.name}' changed type, so it starts afresh")
            return None
        if was.initial.digest != slot.initial.digest:
            if self.old.fault:
                return None
            self.notes.append(
                f"var '{slot.name}' keeps its value; restart the level to use its new first value"
            )
        return self.old.values[was.index]

    def carry_states(self) -> None:
        old, machine = self.old, self.machine
        active = {state.name: state for state in old.state.chain}
        kept = [self.program.states[name] for name in active if name in self.program.states]
        goal = kept[-1] if kept else self.program.root
        if goal.name != old.state.name:
            instead = f"'{goal.name}'" if kept else "the start"
            self.notes.append(f"state '{old.state.name}' is gone, so it falls back to {instead}")
        if old.fault:
            self.notes.append("it was suspended, and now runs again")
            machine.changes = []
            machine.descend(goal, 0, self.me, self.world)
            return
        for state in goal.chain:
            machine.state = state
            self._carry_state(active.get(state.name), state)
        if goal is goal.route[-1]:
            self._carry_traits()
            machine.set_due()
        else:
            machine.descend(goal, goal.depth + 1, self.me, self.world)

    def _carry_state(self, was: State | None, state: State) -> None:
        old, machine = self.old, self.machine
        entered = machine.entered[state.depth] = old.entered[was.depth] if was else machine.age
        matches = _pair(was.tasks if was else (), state.tasks)
        for task in state.tasks:
            previous = matches.get(task)
            if task.delay:
                clock = self._timer(task, task.delay, previous, entered)
            elif task is not state.sequence:
                clock = machine.age + 1
            elif was and previous and previous.digest == task.digest:
                clock = old.clocks[previous.clock]
                machine.frames[state.depth] = old.frames[was.depth]
            else:
                clock = machine.age + 1
                machine.frames[state.depth] = list(task.frame)
                if previous:
                    owner = f"the `do` of '{state.name}'" if state.name else "its own `do`"
                    self.notes.append(f"{owner} changed, so it starts again")
            machine.clocks[task.clock] = clock

    def _timer(self, task: Task, delay: Formula, previous: Task | None, entered: int) -> int:
        """The time already spent in the state counts towards a changed or a new timer."""
        age = self.machine.age
        if previous and previous.delay and _keeps(previous.delay, delay):
            return self.old.clocks[previous.clock]
        ticks: int = self._run(delay)
        if task.rule.kind == "every":
            return age + ticks - (age - entered) % ticks
        if entered + ticks > age:
            return entered + ticks
        return NEVER if previous and self.old.clocks[previous.clock] == NEVER else age + 1

    def _carry_traits(self) -> None:
        state, before = self.machine.state, self.old.state.formulas
        traits = state.traits.copy() if state.formulas else state.traits
        for name, formula in state.formulas.items():
            same = (
                name in before
                and formula.volatility is Volatility.TIME
                and _keeps(before[name], formula)
            )
            traits[name] = self.old.traits[name] if same else self._run(formula)
        self.machine.traits = traits

    def _run(self, formula: Formula) -> Any:
        return formula.run(self.machine, self.me, self.world)


def _keeps(old: Formula, new: Formula) -> bool:
    """A constant formula is always worked out again: a setting that it reads may have changed."""
    return new.volatility is not Volatility.CONSTANT and old.digest == new.digest


def _pair(old: tuple[Task, ...], new: tuple[Task, ...]) -> dict[Task, Task]:
    """Matches each new task with the old one that it replaces, if any."""
    matches: dict[Task, Task] = {}
    for key in _MATCH_KEYS:
        taken = set(matches.values())
        spare: dict[object, list[Task]] = {}
        for task in reversed(old):
            if task not in taken:
                spare.setdefault(key(task), []).append(task)
        for task in new:
            if task not in matches and (alike := spare.get(key(task))):
                matches[task] = alike.pop()
    return matches
