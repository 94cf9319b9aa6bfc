"""Flat script and analysis -> Program: one small function for each rule and formula."""

import ast
from contextlib import suppress

from wiles.lang.check.analysis import Analysis, Volatility
from wiles.lang.check.inherit import FlatScript, FlatState
from wiles.lang.compile import nodes
from wiles.lang.compile.links import slot_key
from wiles.lang.compile.module import CONTEXT, Module
from wiles.lang.compile.program import Formula, Function, Program, Slot, State, Task
from wiles.lang.compile.sequences import SequenceCompiler
from wiles.lang.compile.statements import StatementCompiler
from wiles.lang.syntax import tree
from wiles.lang.values import read_value
from wiles.lang.vocabulary import Fault, Vocabulary


def compile_script(flat: FlatScript, analysis: Analysis, vocabulary: Vocabulary) -> Program:
    """The script must have no errors."""
    return _Compiler(flat, analysis, vocabulary).run()


def dump_script(flat: FlatScript, analysis: Analysis, vocabulary: Vocabulary) -> str:
    """The compiled functions written out as Python, to be read and never run."""
    compiler = _Compiler(flat, analysis, vocabulary)
    slots = [f"# machine.values[{slot.index}] is {slot.name}" for slot in compiler.run().slots]
    sites, written = compiler.module.sites, compiler.module.functions
    functions = [f"# {sites[each.lineno]}\n{ast.unparse(each)}" for each in written]
    return "\n\n".join(filter(None, ["\n".join(slots), *functions])) + "\n"


class _Compiler:
    def __init__(self, flat: FlatScript, analysis: Analysis, vocabulary: Vocabulary) -> None:
        self.flat = flat
        self.analysis = analysis
        self.vocabulary = vocabulary
        self.states: dict[str, State] = {}
        self.module = Module(flat.script.span)
        self.statements = StatementCompiler(analysis, self.module, self.states)
        self.expressions = self.statements.expressions
        self.defaults = {
            name: trait.default_for.get(flat.script.kind, trait.default)
            for name, trait in vocabulary.traits.items()
        }
        self.resumed = {
            goto.target.text
            for block in flat.blocks()
            for goto in tree.gotos_in(block)
            if goto.keyword == "resume"
        }
        self.digests: dict[str, int] = {}
        self.clocks = 0

    def run(self) -> Program:
        root = self._make_state(self.flat.root, None)
        slots = self._slots()
        self.statements.compile_routines()
        self._fill(root, first_clock=0)
        return Program(
            root=root,
            states=self.states,
            slots=slots,
            slots_by_key={slot_key(slot.name, slot.type): slot for slot in slots},
            clocks=self.clocks,
            depth=1 + max((state.depth for state in self.states.values()), default=0),
            defaults=self.defaults,
            kept_on_fault=tuple(t.name for t in self.vocabulary.traits.values() if t.kept_on_fault),
            sites=self.module.sites,
            namespace=self.module.namespace,
        )

    def _make_state(self, flat: FlatState, parent: State | None) -> State:
        """Makes every State before any code, so that a `goto` can point at its target."""
        state = State(flat, parent)
        if parent:
            self.states[state.name] = state
        state.resumable = state.name in self.resumed
        children = [self._make_state(child, state) for child in flat.children]
        state.route = children[0].route if children else state.chain
        return state

    def _slots(self) -> tuple[Slot, ...]:
        slots: list[Slot] = []
        for definition in self.analysis.order:
            name, value = definition.name, definition.value
            self.digests[name] = 0 if definition.kind == "var" else self._digest(value)
            if definition.kind != "let":
                initial = self._formula(f"{definition.kind}_{name}", value, self._first(definition))
                type = self.analysis.infos[value].type
                slots.append(Slot(name, len(slots), definition.kind == "var", type, initial))
        return tuple(slots)

    def _first(self, definition: tree.Definition) -> ast.expr:
        choices, value = self.analysis.choices.get(definition.name), definition.value
        if choices and isinstance(value, tree.Literal):
            return nodes.constant(read_value(value.type, value.value, choices))
        return self.expressions.value(value)

    def _fill(self, state: State, first_clock: int) -> None:
        self._traits(state)
        self._handlers(state)
        self._tasks(state, first_clock)
        first_clock += len(state.tasks)
        self.clocks = max(self.clocks, first_clock)
        for child in state.flat.children:
            self._fill(self.states[child.name], first_clock)

    def _traits(self, state: State) -> None:
        parent = state.parent
        state.traits = dict(parent.traits if parent else self.defaults)
        state.formulas = dict(parent.formulas if parent else {})
        for name, line in state.flat.traits.items():
            value = self.expressions.value(line.value)
            if isinstance(value, ast.Constant):
                state.traits[name] = value.value
                state.formulas.pop(name, None)
                continue
            formula = state.formulas[name] = self._formula(_title(state, name), line.value, value)
            if not any(
                isinstance(part, ast.Name) and part.id in CONTEXT for part in ast.walk(value)
            ):
                # It reads only literals. If it faults, that is left for when the state is entered.
                with suppress(Fault, ArithmeticError):
                    state.traits[name] = formula.run(None, None, None)
                    del state.formulas[name]
        formulas = state.formulas.items()
        state.volatile_traits = tuple(
            (name, each.run) for name, each in formulas if each.volatility
        )

    def _handlers(self, state: State) -> None:
        handlers: dict[str, list[Function]] = {}
        for rule in state.flat.rules:
            compiled: dict[tuple[str, ...], Function] = {}
            for name in dict.fromkeys(event.text for event in rule.events):
                event = self.vocabulary.events.get(name)
                given = self.expressions.given = tuple(p.name for p in event.gives) if event else ()
                if given not in compiled:
                    title, body = _title(state, f"on_{name}"), self._guarded(rule)
                    parameters = (*CONTEXT, "given")
                    compiled[given] = self.module.function(title, body, rule.span, parameters)
                handlers.setdefault(name, []).append(compiled[given])
        state.on_enter = tuple(handlers.pop("enter", ()))
        state.on_exit = tuple(handlers.pop("exit", ()))
        state.handlers = {name: tuple(functions) for name, functions in handlers.items()}
        state.events = frozenset(handlers).union(state.parent.events if state.parent else ())

    def _tasks(self, state: State, first_clock: int) -> None:
        parent = state.parent
        rules = [rule for rule in state.flat.rules if rule.kind != "on"]
        state.tasks = tuple(
            self._task(state, rule, clock) for clock, rule in enumerate(rules, first_clock)
        )
        state.sequence = next((task for task in state.tasks if task.rule.kind == "do"), None)
        state.active_tasks = (state.tasks,) * bool(rules) + (parent.active_tasks if parent else ())
        state.has_when = any(rule.kind == "when" for rule in rules) or bool(
            parent and parent.has_when
        )
        state.polled = state.has_when or any(
            f.volatility is Volatility.TIME for f in state.formulas.values()
        )
        starts = [
            self.statements.set_clock(task.clock, self._first_delay(task.rule))
            for task in state.tasks
            if task is not state.sequence
        ]
        span = state.flat.span
        state.start_timers = (
            self.module.function(_title(state, "start_timers"), starts, span) if starts else None
        )

    def _first_delay(self, rule: tree.Rule) -> ast.expr:
        assert rule.argument
        return nodes.constant(1) if rule.kind == "when" else self.expressions.delay(rule.argument)

    def _task(self, state: State, rule: tree.Rule, clock: int) -> Task:
        title = _title(state, rule.kind)
        if rule.kind == "when":
            return Task(rule, clock, self.module.function(title, self._guarded(rule), rule.span))
        if rule.argument is None:
            sequence = SequenceCompiler(self.statements, clock, state.depth)
            run = self.module.function(title, sequence.compile(rule), rule.span)
            return Task(
                rule,
                clock,
                run,
                frame=(0,) * sequence.frame_size,
                digest=hash(repr(sequence.layout)),
            )
        again = self.expressions.delay(rule.argument) if rule.kind == "every" else None
        body = [
            self.statements.mark(rule.span),
            self.statements.set_clock(clock, again),
            *self.statements.block(rule.block),
        ]
        delay = self._formula(
            f"{title}_delay", rule.argument, self.expressions.delay(rule.argument)
        )
        return Task(rule, clock, self.module.function(title, body, rule.span), delay)

    def _guarded(self, rule: tree.Rule) -> list[ast.stmt]:
        body = [self.statements.mark(rule.span), *self.statements.block(rule.block)]
        if rule.argument is None:
            return body
        unmet = nodes.negation(self.expressions.value(rule.argument))
        return [nodes.when(unmet, ast.Return(nodes.constant(False))), *body]

    def _formula(self, title: str, node: tree.Expression, value: ast.expr) -> Formula:
        run = self.module.function(title, [ast.Return(value)], node.span)
        return Formula(run, self.analysis.infos[node].volatility, self._digest(node))

    def _digest(self, node: tree.Expression) -> int:
        meanings = self.analysis.meanings
        read = [
            self.digests[name.text]
            for name in tree.names_in(node)
            if isinstance(meanings.get(name), tree.Definition)
        ]
        return hash((repr(node), *read))


def _title(state: State, part: str) -> str:
    return f"{state.name or 'root'}_{part}"
