"""A StateMachine: where one enemy has got to in its script.

It is plain data that points at its behaviour's shared tables, so a snapshot copies it like anything
else. tables.py explains the clocks, on which the order of a tick rests.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from wiles.lang.behaviour import Behaviour
from wiles.lang.compile.program import NEVER, Jump, State
from wiles.lang.limits import MOST_CHANGES_A_TICK, MOST_WAITING_EVENTS
from wiles.lang.spans import Span
from wiles.lang.vocabulary import Fault

FAULTS = (Fault, ArithmeticError, RecursionError)
"""What suspends an enemy. Anything else is a bug in Wiles, and is left to surface."""

_HISTORY = 8
_LONGEST_DOZE = 1 << 20  # Keeps `due` a small int, which Python compares fastest.


class Change(NamedTuple):
    age: int
    source: str
    target: str
    """Both are dotted paths."""
    event: str
    """An event's name, or `after`, `every`, `when` or `do`."""
    span: Span
    """The `goto`."""


class Timer(NamedTuple):
    label: str
    ticks_left: int
    state: str
    span: Span


class StateMachine:
    """For an inspector: `rule` is the span of the last rule that ran, and `history()`, `timers()`
    and `variables()` say the rest. `traits` is to be read and not kept: it is replaced at each
    change of state.
    """

    __slots__ = (  # noqa: RUF023 (grouped by meaning)
        "behaviour", "overrides", "values", "traits", "fault",
        "state", "age", "due", "clocks", "frames", "entered",
        "inbox", "running", "rule", "changes",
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
        self.clear(behaviour)

    def clear(self, behaviour: Behaviour) -> None:
        """Makes room for this behaviour's settings, vars and states, with none yet in use."""
        program = behaviour.program
        self.behaviour = behaviour
        self.state = program.root
        self.traits: dict[str, Any] = program.defaults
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
            self.inbox, self.running, self.rule, self.changes,
        )  # fmt: skip

    def __setstate__(self, fields: tuple[Any, ...]) -> None:
        (
            self.behaviour, self.overrides, self.values, self.traits, self.fault,
            self.state, self.age, self.due, self.clocks, self.frames, self.entered,
            self.inbox, self.running, self.rule, self.changes,
        ) = fields  # fmt: skip

    def start(self, me: object, world: object, state: str | None = None) -> None:
        """Works out settings and vars, and enters the first state or the one named."""
        program = self.behaviour.program
        try:
            for slot in program.slots:
                given = not slot.is_var and slot.name in self.overrides
                value = self.overrides[slot.name] if given else slot.initial.run(self, me, world)
                self.values[slot.index] = value
            goal = self.behaviour.find_state(state) if state else program.root
            if goal is None:
                raise Fault(f"there is no state named '{state}' to start in")
            self.descend(goal, 0, me, world)
        except FAULTS as error:
            self.suspend(error)
        self.running = False

    def think(self, me: object, world: object) -> None:
        self.age = age = self.age + 1
        if age < self.due:
            return
        self.running = True
        try:
            if self.inbox:
                waiting, self.inbox = self.inbox, ()
                for event, given in waiting:
                    self._deliver(event, given, me, world)
            clocks = self.clocks
            for tasks in self.state.active_tasks:
                for task in tasks:
                    if clocks[task.clock] <= age and (jump := task.run(self, me, world)):
                        self._follow(jump, task.rule.kind, me, world)
            state = self.state
            for name, formula in state.volatile_traits:
                self.traits[name] = formula(self, me, world)
            if not state.polled:
                self.set_due()
        except FAULTS as error:
            self.suspend(error)
        self.running = False

    def handle(self, me: object, world: object, event: str, *given: object) -> bool:
        """Delivers an event on the spot, and says whether a handler took it.

        If the machine is in the middle of a rule, the event waits for the next think instead.
        """
        if self.running:
            self.post(event, *given)
            return False
        if event not in self.state.events or self.fault:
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
        if not self.fault and len(self.inbox) < MOST_WAITING_EVENTS:
            self.inbox += ((event, given),)
            self.due = 0

    def retire(self) -> None:
        """Forgets all but its state and traits, and never runs again."""
        self.running, self.due = True, NEVER
        self.overrides, self.inbox = {}, ()
        self.values = [None] * len(self.values)
        self.frames = [None] * len(self.frames)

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
            for state in reversed(self.state.chain)
            for task in state.tasks
            if (rule := task.rule).kind != "when" and self.clocks[task.clock] != NEVER
        ]

    # Changing state. Reloading uses these too.

    def descend(self, goal: State, depth: int, me: object, world: object) -> None:
        """Enters the states from this depth down to the goal, and wherever they lead at once."""
        route = goal.route
        while depth < len(route):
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
        self.traits = traits

    def set_due(self) -> None:
        due = 0 if self.inbox or self.state.polled else self.age + _LONGEST_DOZE
        for clock in self.clocks:
            if clock < due:
                due = clock
        self.due = due

    def suspend(self, error: BaseException) -> None:
        """Stops this actor alone. Its traits return to their defaults, unless kept on a fault."""
        program = self.behaviour.program
        span = self.rule or self.behaviour.span
        if isinstance(error, _Cycle):
            span = error.span
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_globals is program.namespace:
                span = program.sites[trace.tb_lineno]
            trace = trace.tb_next
        self.fault = f"{span.file.name}:{span.line}: {_cause(error)}"
        self.rule = span
        last = self.state.traits if self.traits is program.defaults else self.traits
        self.traits = program.defaults | {name: last[name] for name in program.kept_on_fault}
        self.clocks = [NEVER] * program.clocks
        self.inbox, self.due = (), NEVER

    def _deliver(self, event: str, given: tuple[object, ...], me: object, world: object) -> bool:
        state: State | None = self.state
        while state:
            for handler in state.handlers.get(event, ()):
                jump = handler(self, me, world, given)
                if jump is not False:
                    if jump:
                        self._follow(jump, event, me, world)
                    return True
            state = state.parent
        return False

    def _follow(self, jump: Jump, event: str, me: object, world: object) -> None:
        if self._begin_change(jump, event, me, world):
            self.descend(jump.target, self.state.depth + 1, me, world)

    def _begin_change(self, jump: Jump, event: str, me: object, world: object) -> bool:
        """Leaves the states that the target is not inside. False if there is nothing to change."""
        state, target = self.state, jump.target
        if target in state.chain and not jump.restart:
            return False
        changes, age = self.changes, self.age
        changes.append((age, state.path, target.route[-1].path, event, jump.span))
        if len(changes) > _HISTORY:
            self._trim_history()
        while state.parent and (state is target or state not in target.chain):
            for handler in state.on_exit:
                if handler(self, me, world, ()) is not False:
                    break
            for task in state.tasks:
                self.clocks[task.clock] = NEVER
            self.frames[state.depth] = None
            state = self.state = state.parent
        return True

    def _trim_history(self) -> None:
        """This tick's changes are all kept, so that they can be counted and a cycle named."""
        changes = self.changes
        if changes[0][0] != self.age:
            del changes[0]
        elif len(changes) > MOST_CHANGES_A_TICK:
            raise _Cycle([Change(*change) for change in changes])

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
                if jump and self._begin_change(jump, "enter", me, world):
                    route = jump.target.route
                break
        if self.state is state and state.start_timers:
            state.start_timers(self, me, world)
        if self.state is state and state.sequence:
            self.frames[state.depth] = list(state.sequence.frame)
            jump = state.sequence.run(self, me, world)
            if jump and self._begin_change(jump, "do", me, world):
                route = jump.target.route
        return route, self.state.depth + 1


class _Cycle(Fault):
    def __init__(self, changes: list[Change]) -> None:
        last = changes[-1]
        self.span = last.span
        earlier = [index for index, change in enumerate(changes[:-1]) if change.span is last.span]
        names = " -> ".join(change.target for change in changes[max(earlier, default=0) :])
        super().__init__(f"more than {MOST_CHANGES_A_TICK} changes of state in one tick: {names}")


def _cause(error: BaseException) -> str:
    if isinstance(error, ZeroDivisionError):
        return "division by zero"
    if isinstance(error, ArithmeticError):
        return "a number has run away"
    if isinstance(error, RecursionError):
        return "too many enemies set one another off at once"
    return str(error)
