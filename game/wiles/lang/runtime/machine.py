"""The state machine: where one actor has got to in its script.

It is plain data that points at its behaviour's shared tables, so a snapshot copies it like anything
else. compile/program.py explains the clocks, which decide the order of a tick.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from wiles.lang.behaviour import Behaviour
from wiles.lang.compile.program import NEVER, Jump, State
from wiles.lang.limits import MOST_CHANGES_A_TICK, MOST_WAITING_EVENTS
from wiles.lang.runtime.faults import FAULTS, EndlessCycle, cause_of, place_of
from wiles.lang.runtime.records import Change, Timer
from wiles.lang.spans import Span
from wiles.lang.vocabulary import Fault

__all__ = ["Change", "StateMachine", "Timer"]

_HISTORY = 8
_LONGEST_SLEEP = 1 << 20  # Keeps `due` a small int, which Python compares fastest.


class StateMachine:
    """For an inspector: `rule` is the span of the last rule that ran, and `history()`, `timers()`
    and `variables()` say the rest. `traits` is to be read and not kept: it is replaced at each
    change of state.
    """

    __slots__ = (  # noqa: RUF023 (grouped by meaning)
        "behaviour", "overrides", "values", "traits", "fault",
        "state", "age", "due", "clocks", "frames", "entered",
        "inbox", "running", "rule", "changes", "stopped", "left_in", "has_acted",
    )  # fmt: skip

    def __init__(self, behaviour: Behaviour, overrides: Mapping[str, object]) -> None:
        self.overrides = overrides
        self.fault: str | None = None
        self.age = 0
        """How many times it has thought."""
        self.due = 0
        """The age before which it has nothing to do."""
        self.inbox: tuple[tuple[str, tuple[object, ...]], ...] = ()
        self.running = True  # Until it starts, events wait.
        self.rule: Span | None = None
        self.changes: list[tuple[int, str, str, str, Span]] = []
        self.stopped = False
        self.left_in: Mapping[str, str] | None = None
        """For `resume`: the innermost state that was active when each state was last left."""
        self.clear(behaviour)

    def clear(self, behaviour: Behaviour) -> None:
        """Makes room for this behaviour's settings, vars and states, with none yet in use."""
        program = behaviour.program
        self.behaviour = behaviour
        self.state = program.root
        self.traits: dict[str, Any] = program.defaults
        self.has_acted = True
        """Whether a rule has run, or a trait has changed, since its owner cleared this."""
        self.values: list[Any] = [None] * len(program.slots)
        self.clocks = [NEVER] * program.clocks
        # By depth, for each active state: its `do`'s memory, and the age at which it was entered.
        self.frames: list[list[Any] | None] = [None] * program.depth
        self.entered = [0] * program.depth

    # A tuple pickles in half the space of the default, which names every slot.
    def __getstate__(self) -> tuple[Any, ...]:
        return (
            self.behaviour, self.overrides, self.values, self.traits, self.fault,
            self.state, self.age, self.due, self.clocks, self.frames, self.entered,
            self.inbox, self.running, self.rule, self.changes, self.stopped, self.left_in,
            self.has_acted,
        )  # fmt: skip

    def __setstate__(self, fields: tuple[Any, ...]) -> None:
        (
            self.behaviour, self.overrides, self.values, self.traits, self.fault,
            self.state, self.age, self.due, self.clocks, self.frames, self.entered,
            self.inbox, self.running, self.rule, self.changes, self.stopped, self.left_in,
            self.has_acted,
        ) = fields  # fmt: skip

    def start(self, me: object, world: object, state: str | None = None) -> None:
        """Works out settings and vars, and enters the first state or the one named."""
        try:
            self.initialise(me, world)
            goal = self.behaviour.find_state(state) if state else self.behaviour.program.root
            if goal is None:
                raise Fault(f"there is no state named '{state}' to start in")
            self.descend(goal, 0, me, world)
        except FAULTS as error:
            self.suspend(error)
        self.running = False

    def initialise(self, me: object, world: object) -> None:
        """Works out the settings and vars that have no value yet."""
        for slot in self.behaviour.program.slots:
            if self.values[slot.index] is None:
                given = not slot.is_var and slot.name in self.overrides
                value = self.overrides[slot.name] if given else slot.initial.run(self, me, world)
                self.values[slot.index] = value

    def think(self, me: object, world: object) -> None:
        self.age += 1
        if self.age >= self.due:
            self.run_due(me, world)

    def run_due(self, me: object, world: object) -> None:
        """Runs the waiting events and the rules that are due at its present age."""
        age, self.running = self.age, True
        try:
            if self.inbox:
                waiting, self.inbox = self.inbox, ()
                for event, given in waiting:
                    if not self.stopped:
                        self._deliver(event, given, me, world)
            clocks = self.clocks
            for tasks in self.state.active_tasks:
                for task in tasks:
                    if clocks[task.clock] > age or (jump := task.run(self, me, world)) is False:
                        continue
                    self.has_acted = True
                    if jump:
                        self._follow(jump, task.rule.kind, me, world)
            state = self.state
            for name, formula in state.volatile_traits:
                before = self.traits[name]
                self.traits[name] = after = formula(self, me, world)
                if after != before:
                    self.has_acted = True
            if not state.polled:
                self.set_due()
        except FAULTS as error:
            self.suspend(error)
        self.running = False

    def handle(self, me: object, world: object, event: str, *given: object) -> bool:
        """Delivers an event on the spot, and returns whether a handler took it.

        If the machine is in the middle of a rule, the event waits for the next think instead.
        """
        if self.running:
            self.post(event, *given)
            return False
        if event not in self.state.events or self.fault or self.stopped:
            return False
        self.running = taken = True
        try:
            if taken := self._deliver(event, given, me, world):
                for name, formula in self.state.volatile_traits:
                    self.traits[name] = formula(self, me, world)
        except FAULTS as error:
            self.suspend(error)
        self.running = False
        return taken

    def post(self, event: str, *given: object) -> None:
        """Leaves an event for the next think."""
        if not (self.fault or self.stopped) and len(self.inbox) < MOST_WAITING_EVENTS:
            self.inbox += ((event, given),)
            self.due = 0

    def stop(self) -> None:
        """Ends the script for good. A block that is running finishes, but no other rule begins."""
        self.stopped, self.due, self.inbox = True, NEVER, ()
        self.clocks[:] = [NEVER] * len(self.clocks)  # In place, because `think` holds the list.

    def retire(self) -> None:
        """Stops, and forgets all but its state and traits, so that it holds no other actor."""
        self.stop()
        self.overrides = {}
        self.values = [None] * len(self.values)
        self.frames = [None] * len(self.frames)

    def set_var(self, index: int, value: object) -> None:
        """For other scripts. Traits that read the var follow at the next think."""
        self.values[index] = value
        if self.due != NEVER:
            self.due = 0

    # What tools read.

    def variables(self) -> dict[str, Any]:
        values = {s.name: self.values[s.index] for s in self.behaviour.program.slots if s.is_var}
        return {name: values[name] for name in self.behaviour.flat.definitions if name in values}

    def settings(self) -> dict[str, Any]:
        return {s.name: self.values[s.index] for s in self.behaviour.program.slots if not s.is_var}

    def history(self) -> list[Change]:
        """Its last few changes of state, oldest first."""
        return [Change(*change) for change in self.changes[-_HISTORY:]]

    def timers(self) -> list[Timer]:
        """Each `after`, `every` and waiting `do` that has yet to run, innermost first."""
        return [
            Timer(rule.span.text, self.clocks[task.clock] - self.age, state.path, rule.span)
            for state in reversed(() if self.stopped else self.state.chain)
            for task in state.tasks
            if (rule := task.rule).kind != "when" and self.clocks[task.clock] != NEVER
        ]

    # Changing state. Reloading uses these too.

    def descend(self, goal: State, depth: int, me: object, world: object) -> None:
        """Enters the states from this depth down to the goal, and wherever they lead at once."""
        route = goal.route
        while depth < len(route) and not self.stopped:
            state = self.state = route[depth]
            self.entered[depth] = self.age
            if state.on_enter or state.sequence:
                route, depth = self._arrive(state, route, me, world)
            else:
                if state.start_timers:
                    state.start_timers(self, me, world)
                depth += 1
        self.apply_traits(me, world)
        self.set_due()

    def apply_traits(self, me: object, world: object) -> None:
        """Takes on the traits of the present state."""
        state = self.state
        traits = state.traits
        if state.formulas:
            traits = traits.copy()
            for name, formula in state.formulas.items():
                traits[name] = formula.run(self, me, world)
        self.traits, self.has_acted = traits, True

    def set_due(self) -> None:
        if self.stopped:
            return
        due = 0 if self.inbox or self.state.polled else self.age + _LONGEST_SLEEP
        for clock in self.clocks:
            if clock < due:
                due = clock
        self.due = due

    def suspend(self, error: BaseException) -> None:
        """Stops this actor alone. Its traits return to their defaults, unless kept on a fault."""
        program = self.behaviour.program
        span = place_of(error, program) or self.rule or self.behaviour.span
        self.fault = f"{span.file.name}:{span.line}: {cause_of(error)}"
        self.rule = span
        last = self.state.traits if self.traits is program.defaults else self.traits
        self.traits = program.defaults | {name: last[name] for name in program.kept_on_fault}
        self.clocks = [NEVER] * program.clocks
        self.inbox, self.due, self.has_acted = (), NEVER, True

    def _deliver(self, event: str, given: tuple[object, ...], me: object, world: object) -> bool:
        state: State | None = self.state
        while state:
            for handler in state.handlers.get(event, ()):
                jump = handler(self, me, world, given)
                if jump is not False:
                    self.has_acted = True
                    if jump:
                        self._follow(jump, event, me, world)
                    return True
            state = state.parent
        return False

    def _follow(self, jump: Jump, event: str, me: object, world: object) -> None:
        if goal := self._begin_change(jump, event, me, world):
            self.descend(goal, self.state.depth + 1, me, world)

    def _begin_change(self, jump: Jump, event: str, me: object, world: object) -> State | None:
        """Leaves the states that the target is not inside. Returns the state to enter, if any."""
        state, target = self.state, jump.target
        if self.stopped or (target in state.chain and jump.keyword != "restart"):
            return None
        goal = self._resumed(target) if jump.keyword == "resume" else target
        changes, innermost = self.changes, state.name
        changes.append((self.age, state.path, goal.route[-1].path, event, jump.span))
        if len(changes) > _HISTORY:
            self._trim_history()
        while state.parent and (state is target or state not in target.chain):
            for handler in state.on_exit:
                if handler(self, me, world, ()) is not False:
                    break
            for task in state.tasks:
                self.clocks[task.clock] = NEVER
            if self.stopped:
                return None
            if state.resumable:
                self.left_in = {**(self.left_in or {}), state.name: innermost}
            self.frames[state.depth] = None
            state = self.state = state.parent
        return goal

    def _resumed(self, target: State) -> State:
        """A reload may have removed or moved the state that it was left in."""
        inner = self.behaviour.states.get((self.left_in or {}).get(target.name, ""))
        return inner if inner and target in inner.chain else target

    def _trim_history(self) -> None:
        """This tick's changes are all kept, so that they can be counted and a cycle named."""
        changes = self.changes
        if changes[0][0] != self.age:
            del changes[0]
        elif len(changes) > MOST_CHANGES_A_TICK:
            raise EndlessCycle([Change(*change) for change in changes])

    def _arrive(
        self, state: State, route: tuple[State, ...], me: object, world: object
    ) -> tuple[tuple[State, ...], int]:
        """Runs a state's `on enter` and begins its `do`. Returns where to go on from."""
        # Verbs may read traits. A formula that waits on `on enter` gets its turn afterwards.
        with suppress(*FAULTS):
            self.apply_traits(me, world)
        for handler in state.on_enter:
            jump = handler(self, me, world, ())
            if jump is not False:
                if jump and (goal := self._begin_change(jump, "enter", me, world)):
                    route = goal.route
                break
        if self.stopped:
            return route, len(route)
        if self.state is state and state.start_timers:
            state.start_timers(self, me, world)
        if self.state is state and state.sequence:
            self.frames[state.depth] = list(state.sequence.frame)
            jump = state.sequence.run(self, me, world)
            if jump and (goal := self._begin_change(jump, "do", me, world)):
                route = goal.route
        return route, self.state.depth + 1
