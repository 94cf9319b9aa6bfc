"""FlatScript -> analysis: every name resolved and every type agreed, or else a problem."""

from wiles.lang.check.analysis import Analysis, Mention, Reference, Use
from wiles.lang.check.expressions import ExpressionChecker
from wiles.lang.check.inherit import FlatScript, FlatState
from wiles.lang.check.types import UNKNOWN
from wiles.lang.limits import DEEPEST_NESTING, MOST_TERMS_IN_AN_ENEMY
from wiles.lang.syntax import tree
from wiles.lang.vocabulary import (
    DIRECTION,
    DURATION,
    ITEM,
    NUMBER,
    TEXT,
    TRUTH,
    Parameter,
    Referent,
    Sensor,
    Vocabulary,
)
from wiles.problems import errors_in

CORE_EVENTS = ("enter", "exit")


def check(flat: FlatScript, vocabulary: Vocabulary) -> Analysis:
    return _Checker(flat, vocabulary).run()


class _Checker:
    def __init__(self, flat: FlatScript, vocabulary: Vocabulary) -> None:
        self.flat = flat
        self.vocabulary = vocabulary
        self.analysis = Analysis()
        self.values = ExpressionChecker(flat, vocabulary, self.analysis)
        self.assigned: dict[str, list[tree.Expression]] = {}

    def run(self) -> Analysis:
        for definition in self.flat.definitions.values():
            self._definition(definition)
        for state in self.flat.root.walk():
            self._state(state)
        if self.values.terms > MOST_TERMS_IN_AN_ENEMY:
            message = (
                f"With each `let` written out, this enemy has more than {MOST_TERMS_IN_AN_ENEMY:,}"
                " terms, the limit. Keep a large one's value in a var."
            )
            self.analysis.error(self.flat.script.span, "too-complex", message)
        followed: set[tuple[tree.Expression, Referent]] = set()
        for node, type in self.values.wanted:
            assert type.refers_to
            self._trace_mentions(node, type.refers_to, followed)
        self._check_comparisons()
        if not errors_in(self.analysis.problems):
            self._check_empty_lists()
        return self.analysis

    def _definition(self, definition: tree.Definition) -> None:
        info = self.values.define(definition)
        if definition.kind == "let":
            return
        self.values.terms += info.terms
        if definition.choices:
            self._choices(definition)

    def _choices(self, setting: tree.Definition) -> None:
        analysis = self.analysis
        type = analysis.infos[setting.value].type
        texts: list[str] = []
        for choice in (*setting.choices, setting.value):
            if choice is not setting.value:
                self.values.expect(choice, type, "Each choice")
            text = self._plain_text(choice)
            if text is None or type not in (TEXT, DIRECTION):
                if analysis.infos[choice].type is not UNKNOWN:
                    message = 'A choice must be plain "text" or a direction.'
                    analysis.error(choice.span, "bad-choice", message)
                return
            texts.append(text)
        default = texts.pop()
        analysis.choices[setting.name] = tuple(dict.fromkeys(texts))
        if default.casefold() not in map(str.casefold, texts):
            message = f"'{default}' is not one of {', '.join(texts)}."
            near = self.values.near(default, texts)
            analysis.error(setting.value.span, "bad-choice", message + near)

    def _plain_text(self, node: tree.Expression) -> str | None:
        plain = node.value if isinstance(node, tree.Literal) else None
        meaning = self.analysis.meanings.get(node) if isinstance(node, tree.Name) else plain
        return meaning if isinstance(meaning, str) else None

    def _state(self, state: FlatState) -> None:
        for line in state.traits.values():
            trait = self.vocabulary.traits.get(line.name)
            if trait:
                self.analysis.uses.append(Use(trait, line.span))
            else:
                self._unknown_trait(line)
            self.values.expect(line.value, trait.type if trait else UNKNOWN, f"'{line.name}'")
        for rule in state.rules:
            self.values.given = self._given_by(rule.events)
            if rule.argument and rule.kind in ("after", "every"):
                self.values.expect(rule.argument, DURATION, f"What follows `{rule.kind}`")
            elif rule.argument:
                self.values.expect(rule.argument, TRUTH, "A condition")
            self._block(rule.block, rule, 0)
        self.values.given = {}

    def _unknown_trait(self, line: tree.TraitLine) -> None:
        if definition := self.flat.definitions.get(line.name):
            hint = (
                f" To redefine the {definition.kind}, write `{definition.kind} {line.name} = ...`."
            )
            if definition.kind == "var":
                hint = " To set the var, do so in a rule such as `on enter:`."
        else:
            hint = self.values.near(line.name, self.vocabulary.traits)
            hint = hint or " A name of your own needs `setting`, `var` or `let` before it."
        self.analysis.error(line.span, "unknown-trait", f"No trait is named '{line.name}'.{hint}")

    def _given_by(self, names: tuple[tree.Name, ...]) -> dict[str, Parameter]:
        """A handler of several events can read what all of them give."""
        gifts: list[tuple[Parameter, ...]] = []
        for name in names:
            if event := self.vocabulary.events.get(name.text):
                self.analysis.uses.append(Use(event, name.span))
                gifts.append(event.gives)
            elif name.text in CORE_EVENTS:
                gifts.append(())
            else:
                near = self.values.near(name.text, (*CORE_EVENTS, *self.vocabulary.events))
                message = f"No event is named '{name.text}'.{near}"
                self.analysis.error(name.span, "unknown-event", message)
                # Whichever was meant, what it gives should not be reported as well.
                every = self.vocabulary.events.values()
                return {p.name: Parameter(p.name, UNKNOWN) for event in every for p in event.gives}
        return {p.name: p for gives in gifts[:1] for p in gives if all(p in g for g in gifts)}

    def _block(self, block: tree.Block, rule: tree.Rule, depth: int) -> None:
        if block and depth > DEEPEST_NESTING:
            message = f"Blocks are nested more than {DEEPEST_NESTING} deep, the limit."
            self.analysis.error(block[0].span, "too-deep", message)
            return
        for statement in block:
            match statement:
                case tree.Assignment():
                    self._assignment(statement)
                case tree.Goto():
                    self._goto(statement, rule)
                case tree.Call():
                    self._verb(statement, rule)
                case tree.Wait():
                    self._needs_do(statement, "`wait`", rule)
                    self.values.expect(statement.duration, DURATION, "What follows `wait`")
                case tree.Loop():
                    self._needs_do(statement, "`repeat`" if statement.times else "`loop`", rule)
                    if statement.times:
                        self.values.expect(statement.times, NUMBER, "What follows `repeat`")
                    self._block(statement.block, rule, depth + 1)
                case tree.If():
                    for branch in statement.branches:
                        self.values.expect(branch.condition, TRUTH, "A condition")
                        self._block(branch.block, rule, depth + 1)
                    self._block(statement.otherwise, rule, depth + 1)

    def _assignment(self, statement: tree.Assignment) -> None:
        name, span = statement.name.text, statement.name.span
        definition = self.flat.definitions.get(name)
        if definition and definition.kind == "var":
            self.analysis.references.append(Reference(span, definition.span))
            self.assigned.setdefault(name, []).append(statement.value)
            self.values.expect(statement.value, self.values.define(definition).type, f"'{name}'")
            return
        if definition:
            message = f"'{name}' is a {definition.kind}, which cannot be set. Make it a var."
            self.analysis.error(span, "not-a-var", message)
        elif name in self.vocabulary.traits:
            message = (
                f"'{name}' is a trait, so it is set in a state, outside any rule."
                " To change it from a rule, give it a var's value or change state."
            )
            self.analysis.error(span, "not-a-var", message)
        else:
            known = (each.name for each in self.flat.definitions.values() if each.kind == "var")
            hint = self.values.near(name, known) or f" Declare it first: `var {name} = ...`."
            self.analysis.error(span, "unknown-name", f"No var is named '{name}'.{hint}")
        value = statement.value
        if isinstance(value, tree.Operation) and value.operands[0] is statement.name:
            value = value.operands[1]
        self.values.check(value)

    def _goto(self, goto: tree.Goto, rule: tree.Rule) -> None:
        name, span = goto.target.text, goto.target.span
        if target := self.flat.states.get(name):
            self.analysis.references.append(Reference(span, target.span))
        else:
            near = self.values.near(name, self.flat.states)
            self.analysis.error(span, "unknown-state", f"No state is named '{name}'.{near}")
        if any(event.text == "exit" for event in rule.events):
            message = "`on exit` cannot change state: a change is already under way."
            self.analysis.error(goto.span, "goto-in-exit", message)

    def _verb(self, call: tree.Call, rule: tree.Rule) -> None:
        name = call.name.text
        if verb := self.vocabulary.verbs.get(name):
            _, infos = self.values.arguments(call, verb)
            self.values.terms += sum(info.terms for info in infos)
            if verb.takes_time:
                self._needs_do(call, f"'{name}'", rule)
            return
        hint = self.values.near(name, self.vocabulary.verbs)
        if name in self.vocabulary.sensors:
            hint = " It is a sensor, which gives a value and does nothing."
        self.analysis.error(call.name.span, "unknown-verb", f"No verb is named '{name}'.{hint}")
        for argument in call.arguments or ():
            self.values.check(argument.value)

    def _needs_do(self, statement: tree.Statement, what: str, rule: tree.Rule) -> None:
        if rule.kind != "do":
            message = f"{what} takes time, so it belongs in a state's `do:`, not in `{rule.kind}`."
            self.analysis.error(statement.span, "needs-do", message)

    def _trace_mentions(
        self,
        start: tree.Expression,
        referent: Referent,
        followed: set[tuple[tree.Expression, Referent]],
    ) -> None:
        """Finds the literal text that an expression can come to."""
        waiting: list[tuple[tree.Expression, str | None]] = [(start, None)]
        while waiting:
            node, setting = waiting.pop()
            if (node, referent) in followed:
                continue
            followed.add((node, referent))
            if isinstance(node, tree.Literal) and isinstance(node.value, str) and node.value:
                self.analysis.mentions.append(Mention(referent, node.value, node.span, setting))
            waiting += reversed(self._sources(node, setting))

    def _sources(
        self, node: tree.Expression, setting: str | None
    ) -> list[tuple[tree.Expression, str | None]]:
        match node:
            case tree.Conditional():
                return [(node.then, setting), (node.otherwise, setting)]
            case tree.ListLiteral():
                return [(item, setting) for item in node.items]
            case tree.Name() if isinstance(
                source := self.analysis.meanings.get(node), tree.Definition
            ):
                owner = source.name if source.kind == "setting" else setting
                others = (*source.choices, *self.assigned.get(source.name, ()))
                return [(source.value, owner), *((other, None) for other in others)]
            case tree.Call() if isinstance(word := self.analysis.meanings.get(node.name), Sensor):
                # A word such as `pick` hands back one of the items that it was given.
                carried = [p.name for p in word.parameters or () if ITEM in (p.type, p.type.item)]
                given = self.analysis.arguments[node]
                return [(given[name], setting) for name in carried if name in given]
        return []

    def _check_empty_lists(self) -> None:
        """Where there is no mistake, only `[]` can have left a type unknown."""
        stored = {each.value for each in self.analysis.order if each.kind != "let"}
        for node, info in self.analysis.infos.items():
            type = info.type
            while type.item and node in stored:
                type = type.item
            if type is UNKNOWN:
                message = "An empty list does not show what it would hold. Give it an item."
                self.analysis.error(node.span, "wrong-type", message)
                return

    def _check_comparisons(self) -> None:
        """Comparing a setting with text that is not among its choices is surely a slip."""
        analysis = self.analysis
        for node in analysis.infos if analysis.choices else ():
            if not isinstance(node, tree.Operation) or node.operator not in ("==", "!="):
                continue
            for name, other in (node.operands, node.operands[::-1]):
                choices = analysis.choices.get(name.text) if isinstance(name, tree.Name) else ()
                text = self._plain_text(other)
                if choices and text is not None and text not in choices:
                    message = f"This setting is never '{text}': it is one of {', '.join(choices)}."
                    near = self.values.near(text, choices)
                    analysis.warn(other.span, "never-chosen", message + near)
