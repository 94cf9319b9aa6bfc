"""Syntax tree -> flat script: a script with all that it inherits written in.

Nothing is resolved here. A `goto` or a name in a parent's rule means whatever it means in the
flat script, which is how a child changes what its parent's rules do.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from wiles.lang import phrases
from wiles.lang.limits import DEEPEST_NESTING
from wiles.lang.spans import Span
from wiles.lang.syntax import tree
from wiles.problems import Problem


@dataclass(eq=False)
class FlatState:
    """A state, or at the root the script itself, whose name is empty."""

    name: str
    span: Span = field(repr=False)
    parent: "FlatState | None" = field(default=None, repr=False)
    traits: dict[str, tree.TraitLine] = field(default_factory=dict)
    rules: list[tree.Rule] = field(default_factory=list)
    """In the order in which they are tried: a child's before its parent's."""
    children: "list[FlatState]" = field(default_factory=list)
    """The first is entered by default."""

    def walk(self) -> "Iterator[FlatState]":
        """This state and all inside it, outside in."""
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def chain(self) -> "list[FlatState]":
        """From the root down to this state."""
        return [*self.parent.chain, self] if self.parent else [self]

    @property
    def leaf(self) -> "FlatState":
        """Where a `goto` to this state ends up."""
        return self.children[0].leaf if self.children else self

    def handlers(self, event: str) -> list[tree.Rule]:
        return [rule for rule in self.rules if any(name.text == event for name in rule.events)]

    def copy(self, parent: "FlatState | None" = None) -> "FlatState":
        duplicate = FlatState(self.name, self.span, parent, dict(self.traits), list(self.rules))
        duplicate.children = [child.copy(duplicate) for child in self.children]
        return duplicate


@dataclass(eq=False)
class FlatScript:
    scripts: tuple[tree.Script, ...]
    """Itself, then its ancestors."""
    root: FlatState
    definitions: dict[str, tree.Definition] = field(default_factory=dict)
    routines: dict[str, tree.Routine] = field(default_factory=dict)
    states: dict[str, FlatState] = field(default_factory=dict)
    """Every state but the root, outside in."""

    @property
    def script(self) -> tree.Script:
        return self.scripts[0]

    def blocks(self) -> Iterator[tree.Block]:
        """Those of all its rules and routines."""
        yield from (rule.block for state in self.root.walk() for rule in state.rules)
        yield from (routine.block for routine in self.routines.values())


def flatten(script: tree.Script, parent: FlatScript | None, problems: list[Problem]) -> FlatScript:
    if parent is None:
        flat = FlatScript((script,), FlatState("", script.span))
    else:
        scripts, root = (script, *parent.scripts), parent.root.copy()
        flat = FlatScript(scripts, root, dict(parent.definitions), dict(parent.routines))
        root.span = script.span
    _Flattener(flat, problems).run()
    return flat


class _Flattener:
    def __init__(self, flat: FlatScript, problems: list[Problem]) -> None:
        self.flat = flat
        self.script = flat.script
        self.problems = problems
        self.inherited = {state.name: state for state in flat.root.walk() if state.name}
        self.altered: dict[str, tree.StateBlock] = {}

    def run(self) -> None:
        self._fill(self.flat.root, self.script.members)
        self._index_states()
        for name, block in self.altered.items():
            if name not in self.flat.states:
                message = f"'{name}' is inside a state that this script replaces, so it is gone."
                self._error(block.span, "nothing-to-alter", message)

    def _fill(self, state: FlatState, members: tuple[tree.Member, ...], depth: int = 0) -> None:
        rules: list[tree.Rule] = []
        traits: dict[str, tree.TraitLine] = {}
        for member in members:
            match member:
                case tree.Definition():
                    self._check_outside_states(state, member.kind, member.span)
                    self._define(member)
                case tree.Routine():
                    self._check_outside_states(state, "routine", member.span)
                    self._add_routine(member)
                case tree.TraitLine():
                    if member.name in traits:
                        self._repeated(member.span, f"'{member.name}'", traits[member.name].span)
                    traits[member.name] = member
                case tree.Rule():
                    rules.append(member)
                case tree.StateBlock():
                    self._add_state(state, member, depth + 1)
        sequences = [rule for rule in rules if rule.kind == "do"]
        for extra in sequences[1:]:
            self._repeated(extra.span, "This state's one `do`", sequences[0].span)
        state.rules = rules + [rule for rule in state.rules if rule.kind != "do" or not sequences]
        state.traits |= traits

    def _check_outside_states(self, state: FlatState, what: str, span: Span) -> None:
        if state.parent:
            self._error(span, "misplaced", f"A {what} belongs to the script, outside any state.")

    def _add_routine(self, new: tree.Routine) -> None:
        old = self.flat.routines.get(new.name)
        if old and self.script.holds(old.span):
            self._repeated(new.span, f"A routine '{new.name}'", old.span)
        else:
            self.flat.routines[new.name] = new

    def _define(self, new: tree.Definition) -> None:
        old = self.flat.definitions.get(new.name)
        if old and self.script.holds(old.span):
            self._repeated(new.span, f"'{new.name}'", old.span)
            return
        if old and old.kind != new.kind:
            message = f"'{new.name}' is inherited as a {old.kind}, so it cannot be a {new.kind}."
            self._error(new.span, "changed-kind", message)
            return
        if old:
            new = replace(new, choices=new.choices or old.choices, help=new.help or old.help)
        self.flat.definitions[new.name] = new

    def _add_state(self, parent: FlatState, block: tree.StateBlock, depth: int) -> None:
        state = self._to_alter(block) if block.manner != "state" else None
        # `depth` is as written, but an altered state may stand deeper in the tree than that.
        if max(depth, 0 if state else len(parent.chain)) > DEEPEST_NESTING:
            message = f"States are nested more than {DEEPEST_NESTING} deep, the limit."
            self._error(block.span, "too-deep", message)
            return
        if state is None:
            if block.manner != "state":
                return
            state = FlatState(block.name, block.span, parent)
            parent.children.append(state)
        elif block.manner == "replace":
            state.span, state.traits, state.rules, state.children = block.span, {}, [], []
        self._fill(state, block.members, depth)

    def _to_alter(self, block: tree.StateBlock) -> FlatState | None:
        if earlier := self.altered.get(block.name):
            self._repeated(block.span, f"A change to '{block.name}'", earlier.span)
            return None
        if block.name not in self.inherited:
            message = f"'{self.script.name}' inherits no state '{block.name}' to {block.manner}."
            near = phrases.near(block.name, self.inherited, self.problems)
            self._error(block.span, "nothing-to-alter", message + near)
            return None
        self.altered[block.name] = block
        return self.inherited[block.name]

    def _index_states(self) -> None:
        states = self.flat.states
        for state in self.flat.root.walk():
            first = states.setdefault(state.name, state)
            if first is state:
                continue
            inherited = self.inherited.get(state.name)
            if inherited in (first, state):
                clash = state if first is inherited else first
                message = (
                    f"A state '{state.name}' is inherited. Write `replace state {state.name}:`"
                    f" to swap it, or `extend state {state.name}:` to add to it."
                )
                self._error(clash.span, "inherited-state", message)
            else:
                self._repeated(state.span, f"A state '{state.name}'", first.span)
        del states[""]

    def _repeated(self, span: Span, what: str, first: Span) -> None:
        self._error(span, "duplicate", f"{what} is already given on line {first.line}.")

    def _error(self, span: Span, code: str, message: str) -> None:
        self.problems.append(span.problem(code, message))
