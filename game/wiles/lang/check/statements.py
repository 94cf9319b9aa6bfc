"""Checking the blocks of rules and routines."""

from collections.abc import Mapping

from wiles.lang.check import hints
from wiles.lang.check.analysis import Link, Reference, RoutineEffects, WordUse
from wiles.lang.check.expressions import ExpressionChecker
from wiles.lang.check.scope import Scope
from wiles.lang.check.types import UNKNOWN, without_choices
from wiles.lang.limits import DEEPEST_NESTING, TERMS_IN_A_PASS
from wiles.lang.syntax import tree
from wiles.lang.vocabulary import DURATION, NUMBER, TRUTH, Parameter, Type, list_of


class BlockChecker:
    """Checks one rule or routine. The routines that it calls must have been checked already."""

    def __init__(self, expressions: ExpressionChecker, owner: tree.Rule | tree.Routine) -> None:
        self.expressions = expressions
        self.flat = expressions.flat
        self.vocabulary = expressions.vocabulary
        self.analysis = expressions.analysis
        self.owner = owner
        self.shared = isinstance(owner, tree.Routine) and owner.shared
        self.effects = RoutineEffects()

    def check_rule(self, rule: tree.Rule, given: Mapping[str, Parameter]) -> None:
        self.expressions.scope = Scope(self.flat.definitions, given)
        if rule.argument and rule.kind in ("after", "every"):
            self.expressions.expect(rule.argument, DURATION, f"What follows `{rule.kind}`")
        elif rule.argument:
            self.expressions.expect(rule.argument, TRUTH, "A condition")
        self._block(rule.block, 0)

    def check_routine(self, routine: tree.Routine) -> None:
        expressions = self.expressions
        expressions.scope = Scope({} if routine.shared else self.flat.definitions)
        before = expressions.terms
        # All defaults come first, because one cannot read another parameter.
        types = [expressions.expect(parameter.value) for parameter in routine.parameters]
        for parameter, type in zip(routine.parameters, types, strict=True):
            self._declare(parameter, type)
        self._block(routine.block, 0)
        self.effects.terms = 1 + expressions.terms - before
        self.analysis.routines[routine] = self.effects

    def _block(self, block: tree.Block, depth: int) -> None:
        if block and depth > DEEPEST_NESTING:
            message = f"Blocks are nested more than {DEEPEST_NESTING} deep, the limit."
            self.analysis.error(block[0].span, "too-deep", message)
            return
        outer = self.expressions.scope
        self.expressions.scope = outer.inner()
        for statement in block:
            self._statement(statement, depth)
        self.expressions.scope = outer

    def _statement(self, statement: tree.Statement, depth: int) -> None:
        expect = self.expressions.expect
        match statement:
            case tree.Assignment():
                self._assignment(statement)
            case tree.Local():
                self._declare(statement, without_choices(expect(statement.value)))
            case tree.Goto():
                self._goto(statement)
            case tree.Call():
                self._call(statement)
            case tree.Wait():
                self._takes_time(statement, "`wait`")
                expect(statement.duration, DURATION, "What follows `wait`")
            case tree.Loop():
                self._takes_time(statement, f"`{statement.keyword}`")
                if statement.argument:
                    wanted = NUMBER if statement.keyword == "repeat" else TRUTH
                    expect(statement.argument, wanted, f"What follows `{statement.keyword}`")
                self._block(statement.block, depth + 1)
            case tree.For():
                self._for(statement, depth)
            case tree.If():
                for branch in statement.branches:
                    expect(branch.condition, TRUTH, "A condition")
                    self._block(branch.block, depth + 1)
                self._block(statement.otherwise, depth + 1)

    def _for(self, loop: tree.For, depth: int) -> None:
        expressions = self.expressions
        items = expressions.expect(loop.variable.value, list_of(UNKNOWN), "What follows `in`")
        outer, before = expressions.scope, expressions.terms
        expressions.scope = outer.inner()
        self._declare(loop.variable, items.item or UNKNOWN)
        self._block(loop.block, depth + 1)
        expressions.scope = outer
        self.analysis.pass_costs[loop] = 1 + (expressions.terms - before) // TERMS_IN_A_PASS

    def _declare(self, local: tree.Local, type: Type) -> None:
        visible = self.expressions.scope.locals
        if first := visible.get(local.name):
            message = f"'{local.name}' is already given on line {first.span.line}."
            self.analysis.error(local.span, "duplicate", message)
        visible[local.name] = local
        self.analysis.local_types[local] = type

    def _assignment(self, statement: tree.Assignment) -> None:
        target, value, expressions = statement.target, statement.value, self.expressions
        type = (
            self._link_type(target) if isinstance(target, tree.Call) else self._var(target, value)
        )
        if type is not None:
            expressions.expect(value, type, f"'{target.span.text}'")
        elif isinstance(value, tree.Operation) and value.operands[0] is target:
            expressions.check(value.operands[1])
        else:
            expressions.check(value)

    def _link_type(self, target: tree.Call) -> Type | None:
        type = self.expressions.check(target).type
        meaning = self.analysis.meanings.get(target.name)
        if isinstance(meaning, Link) and meaning.definition.kind == "var":
            return type
        if meaning:
            what = "a setting" if isinstance(meaning, Link) else "a sensor"
            message = f"'{target.span.text}' is {what}, which cannot be set."
            self.analysis.error(target.span, "not-a-var", message)
        return None

    def _var(self, target: tree.Name, value: tree.Expression) -> Type | None:
        """Returns the type of the var or local, or None after reporting that it is neither."""
        name, span, scope, analysis = (
            target.text,
            target.span,
            self.expressions.scope,
            self.analysis,
        )
        found = scope.locals.get(name) or scope.definitions.get(name)
        if isinstance(found, tree.Definition) and found.kind != "var":
            message = f"'{name}' is a {found.kind}, which cannot be set. Make it a var."
            analysis.error(span, "not-a-var", message)
        elif found:
            analysis.meanings[target] = found
            analysis.references.append(Reference(span, found.span))
            analysis.assigned.setdefault(found, []).append(value)
            if isinstance(found, tree.Local):
                return analysis.local_types[found]
            return self.expressions.define(found).type
        elif name in self.vocabulary.traits:
            message = (
                f"'{name}' is a trait, so it is set in a state, outside any rule."
                " To change it from a rule, give it a var's value or change state."
            )
            analysis.error(span, "not-a-var", message)
        else:
            known = [each.name for each in scope.definitions.values() if each.kind == "var"]
            hint = analysis.near(name, (*scope.locals, *known))
            if self.shared and not hint:
                hint = " A routine at the top of a file cannot see the vars of its caller."
            hint = hint or f" Declare it first: `var {name} = ...`."
            analysis.error(span, "unknown-name", f"No var is named '{name}'.{hint}")
        return None

    def _goto(self, goto: tree.Goto) -> None:
        name, span = goto.target.text, goto.target.span
        if self.shared:
            message = (
                "A routine at the top of a file has no states to go to."
                " Move it inside the script that has them."
            )
            self.analysis.error(goto.span, "misplaced", message)
        elif target := self.flat.states.get(name):
            self.analysis.references.append(Reference(span, target.span))
        else:
            near = self.analysis.near(name, self.flat.states)
            self.analysis.error(span, "unknown-state", f"No state is named '{name}'.{near}")
        self._changes_state(goto)

    def _call(self, call: tree.Call) -> None:
        name, analysis, expressions = call.name.text, self.analysis, self.expressions
        routine = analysis.meanings.get(call.name)
        if isinstance(routine, tree.Routine):
            if routine in analysis.routines:  # Otherwise it is recursive, which has been reported.
                self._routine_call(call, routine)
        elif verb := self.vocabulary.verbs.get(name):
            analysis.meanings[call.name] = verb
            analysis.uses.append(WordUse(verb, call.name.span))
            if verb.settings_of:
                analysis.settings[call] = []
            expressions.terms += sum(i.terms for i in expressions.arguments(call, verb.parameters))
            if verb.takes_time:
                self._takes_time(call, f"'{name}'")
        else:
            self._unknown_verb(call)

    def _routine_call(self, call: tree.Call, routine: tree.Routine) -> None:
        analysis, callee = self.analysis, self.analysis.routines[routine]
        types = analysis.local_types
        parameters = [Parameter(each.name, types[each], False) for each in routine.parameters]
        infos = self.expressions.arguments(call, parameters)
        self.expressions.terms += callee.terms + sum(info.terms for info in infos)
        for parameter in routine.parameters:
            if argument := analysis.arguments[call].get(parameter.name):
                analysis.assigned.setdefault(parameter, []).append(argument)
        self.effects.depth = max(self.effects.depth, callee.depth + 1)
        if callee.depth == DEEPEST_NESTING:
            message = f"Routines call one another more than {DEEPEST_NESTING} deep, the limit."
            analysis.error(call.span, "too-deep", message)
        if callee.waits:
            self._takes_time(call, f"The routine '{routine.name}'")
        if callee.jumps:
            self._changes_state(call)

    def _unknown_verb(self, call: tree.Call) -> None:
        name, linker = call.name.text, self.expressions.linker
        known = (*self.vocabulary.verbs, *self.flat.routines, *linker.names("routine"))
        hint = hints.broken_file_hint(name, linker) or self.analysis.near(name, known)
        if name in self.vocabulary.sensors:
            hint = " It is a sensor, which gives a value and does nothing."
        elif name in self.flat.routines:
            hint = " A routine at the top of a file cannot call the routines of its caller."
        message = f"No verb or routine is named '{name}'.{hint}"
        self.analysis.error(call.name.span, "unknown-verb", message)
        for argument in call.arguments or ():
            self.expressions.check(argument.value)

    def _takes_time(self, statement: tree.Statement, what: str) -> None:
        self.effects.waits = True
        if isinstance(self.owner, tree.Rule) and (kind := self.owner.kind) != "do":
            message = f"{what} takes time, so it belongs in a state's `do:`, not in `{kind}`."
            if isinstance(statement, tree.Loop):
                message += " To loop within one tick, write `for NAME in LIST:`."
            self.analysis.error(statement.span, "needs-do", message)

    def _changes_state(self, statement: tree.Statement) -> None:
        self.effects.jumps = True
        if isinstance(self.owner, tree.Rule) and any(e.text == "exit" for e in self.owner.events):
            message = "`on exit` cannot change state: a change is already under way."
            self.analysis.error(statement.span, "goto-in-exit", message)
