"""Checks on where an error-free script's states lead: endless cycles, and dead code."""

from itertools import pairwise
from typing import Literal

from wiles.lang import phrases
from wiles.lang.check.analysis import Analysis
from wiles.lang.check.inherit import FlatScript, FlatState
from wiles.lang.check.linker import Linker
from wiles.lang.spans import Span
from wiles.lang.syntax import tree

_Step = tuple[FlatState, tree.Goto]
"""A `goto`, and the state that runs it on being entered."""


def check_flow(flat: FlatScript, analysis: Analysis, linker: Linker) -> set[Span]:
    """Returns the states and settings that the script uses."""
    _Cycles(flat, analysis).report()
    reached = _reached(flat, analysis)
    gotos = _gotos_by_state(flat)
    for state in flat.root.walk():
        if state not in reached and state.parent in reached:
            _warn_of_state(state, gotos.get(state), analysis)
        _warn_of_handlers(flat, state, analysis)
    for block in flat.blocks():
        warn_of_dead_statements(block, analysis)
    needed = {state.span for state in reached}
    for definition in flat.definitions.values():
        if definition.name in analysis.read:
            needed.add(definition.span)
        elif definition.kind == "setting" and not linker.follows_a_dot(definition.name):
            message = f"Nothing reads the setting '{definition.name}'."
            analysis.warn(definition.span, "unused-setting", message)
    return needed


def _reached(flat: FlatScript, analysis: Analysis) -> set[FlatState]:
    reached: set[FlatState] = set()
    goals = [flat.root]
    while goals:
        for state in goals.pop().leaf.chain:
            if state not in reached:
                reached.add(state)
                for rule in state.rules:
                    statements = analysis.reachable_from(rule.block)
                    gotos = (each for each in statements if isinstance(each, tree.Goto))
                    goals += (flat.states[goto.target.text] for goto in gotos)
    return reached


def _gotos_by_state(flat: FlatScript) -> dict[FlatState, tree.Goto]:
    """For each state, a `goto` that leads to it or into it, whether or not that ever runs."""
    return {
        state: goto
        for block in reversed(list(flat.blocks()))
        for goto in tree.gotos_in(block)
        for state in flat.states[goto.target.text].chain
    }


def _warn_of_state(state: FlatState, goto: tree.Goto | None, analysis: Analysis) -> None:
    message = f"No `goto` leads to '{state.name}', and it is not entered first."
    if goto:
        place = f"{goto.span.file.name}:{goto.span.line}"
        message = (
            f"'{state.name}' is never entered. `{goto.span.text}` at {place} would lead to it, but"
            " is in a state that is never entered or a routine that is never called."
        )
    analysis.warn(state.span, "unreached-state", message)


def _warn_of_handlers(flat: FlatScript, state: FlatState, analysis: Analysis) -> None:
    taken: dict[str, tree.Rule] = {}
    taken_inside: dict[str, bool] = {"enter": False, "exit": False}
    for rule in state.rules:
        for event in rule.events:
            name = event.text
            if name not in taken_inside:
                taken_inside[name] = _children_take(state, name)
            if name == "exit" and state is flat.root:
                cause = "only a state is ever left, not the script itself"
            elif name in taken:
                cause = f"the handler on line {taken[name].span.line} always takes it first"
            elif taken_inside[name]:
                cause = "every state inside always takes it first"
            else:
                if rule.argument is None:
                    taken[name] = rule
                continue
            if flat.script.holds(event.span):
                message = f"This never runs for '{name}': {cause}."
                analysis.warn(event.span, "unreachable-handler", message)


def _children_take(state: FlatState, event: str) -> bool:
    return bool(state.children) and all(
        any(rule.argument is None for rule in child.handlers(event)) or _children_take(child, event)
        for child in state.children
    )


def warn_of_dead_statements(block: tree.Block, analysis: Analysis) -> None:
    inner = (each for statement in tree.statements_in(block) for each in tree.blocks_of(statement))
    for before, after in (pair for each in (block, *inner) for pair in pairwise(each)):
        if _is_endless(before) or isinstance(before, tree.Goto):
            cause = "never ends" if _is_endless(before) else "ends the block"
            message = f"This never runs: `{before.span.text}` above it {cause}."
            analysis.warn(after.span, "unreachable-statement", message)


def _is_endless(statement: tree.Statement) -> bool:
    return isinstance(statement, tree.Loop) and statement.keyword == "loop"


class _Cycles:
    """Follows the changes of state that are certain, in the order that they would happen."""

    def __init__(self, flat: FlatScript, analysis: Analysis) -> None:
        self.states = flat.states
        self.analysis = analysis
        self.on_entry = {state: self._entry_gotos(state) for state in flat.root.walk()}

    def report(self) -> None:
        seen: set[_Step] = set()
        for state, gotos in self.on_entry.items():
            for goto in gotos:
                trail: list[_Step] = []
                step = (state, goto) if goto != "perhaps" and self._leaves(state, goto) else None
                while step and step not in seen:
                    seen.add(step)
                    trail.append(step)
                    step = self._next(step)
                if step in trail:
                    self._report(trail[trail.index(step) :])

    def _report(self, ring: list[_Step]) -> None:
        names = phrases.trail([goto.target.text for _, goto in (ring[-1], *ring)])
        message = f"These states enter one another at once, without end: {names}. Add a wait."
        self.analysis.error(ring[0][1].span, "endless-cycle", message)

    def _leaves(self, state: FlatState, goto: tree.Goto) -> bool:
        target = self.states[goto.target.text]
        return goto.keyword == "restart" if target in state.chain else state not in target.chain

    def _next(self, step: _Step) -> _Step | None:
        source, goto = step
        target = self.states[goto.target.text]
        depth = sum(state in source.chain for state in target.chain[:-1])
        route = target.leaf.chain
        while depth < len(route):
            state = route[depth]
            for goto_here in self.on_entry[state]:
                if goto_here == "perhaps":
                    return None
                if self._leaves(state, goto_here):
                    return state, goto_here
                if self.states[goto_here.target.text] not in state.chain:
                    route = self.states[goto_here.target.text].leaf.chain
            depth += 1
        return None

    def _entry_gotos(self, state: FlatState) -> list[tree.Goto | Literal["perhaps"]]:
        """What entering does: first through `on enter`, then through `do`."""
        handlers = state.handlers("enter")
        blocks = [rule.block for rule in state.rules if rule.kind == "do"]
        if handlers and handlers[0].argument is None:
            blocks.insert(0, handlers[0].block)
        elif any(self._may_stop(rule.block) for rule in handlers):
            return ["perhaps"]
        outcomes = (self._outcome(block) for block in blocks)
        return [each for each in outcomes if each and each != "waits"]

    def _outcome(self, block: tree.Block) -> tree.Goto | Literal["perhaps", "waits"] | None:
        """What first interrupts a block. None if it is certain to run to its end."""
        for statement in block:
            routine = self.analysis.callee(statement)
            if isinstance(statement, tree.Goto):
                # Where `resume` ends up depends on what has happened before.
                unsure = (
                    statement.keyword == "resume" and self.states[statement.target.text].children
                )
                return "perhaps" if unsure else statement
            if isinstance(statement, tree.Wait):
                return "waits"
            if isinstance(statement, tree.Loop) and _is_endless(statement):
                return self._outcome(statement.block) or "waits"
            if self._may_stop((statement,)):
                inside = self._outcome(routine.block) if isinstance(routine, tree.Routine) else None
                return inside or "perhaps"
        return None

    def _may_stop(self, block: tree.Block) -> bool:
        analysis = self.analysis
        return any(
            isinstance(each, tree.Goto) or analysis.waits(each)
            for each in analysis.reachable_from(block)
        )
