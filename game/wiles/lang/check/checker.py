"""Flat script -> analysis: every name resolved and every type agreed, or else a problem."""

from collections.abc import Sequence

from wiles.lang.check.analysis import Analysis, WordUse
from wiles.lang.check.expressions import ExpressionChecker
from wiles.lang.check.inherit import FlatScript, FlatState, flatten
from wiles.lang.check.linker import Linker
from wiles.lang.check.mentions import trace_mentions
from wiles.lang.check.routines import resolve_routines
from wiles.lang.check.scope import Scope
from wiles.lang.check.statements import BlockChecker
from wiles.lang.check.types import UNKNOWN
from wiles.lang.limits import MOST_TERMS_IN_A_SCRIPT
from wiles.lang.syntax import tree
from wiles.lang.values import describe_kind, describe_kinds
from wiles.lang.vocabulary import BODIES, DIRECTION, TEXT, Parameter, Vocabulary
from wiles.problems import errors_in

CORE_EVENTS = ("enter", "exit")


def check(flat: FlatScript, vocabulary: Vocabulary, linker: Linker) -> Analysis:
    """The shared routines that the script calls are checked with it."""
    checker = _Checker(flat, vocabulary, linker)
    checker.run()
    checker.check_as_a_whole()
    return checker.analysis


def check_shared_routines(
    routines: Sequence[tree.Routine], vocabulary: Vocabulary, linker: Linker
) -> Analysis:
    """Finds the problems that they have whichever script calls them."""
    nobody = tree.Script(routines[0].span, "rules", None, (), name="")
    checker = _Checker(flatten(nobody, None, []), vocabulary, linker)
    checker.run(routines)
    return checker.analysis


class _Checker:
    def __init__(self, flat: FlatScript, vocabulary: Vocabulary, linker: Linker) -> None:
        self.flat = flat
        self.vocabulary = vocabulary
        self.linker = linker
        self.analysis = Analysis()
        self.expressions = ExpressionChecker(flat, vocabulary, linker, self.analysis)

    def run(self, shared: Sequence[tree.Routine] = ()) -> None:
        flat, analysis = self.flat, self.analysis
        for definition in flat.definitions.values():
            self._definition(definition)
        for routine in resolve_routines(flat, shared, self.vocabulary, self.linker, analysis):
            BlockChecker(self.expressions, routine).check_routine(routine)
        for state in flat.root.walk():
            self._state(state)
        trace_mentions(flat, analysis, self.linker)
        self._check_comparisons()
        if not errors_in(analysis.problems):
            self._check_empty_lists()

    def check_as_a_whole(self) -> None:
        script = self.flat.script
        if self.expressions.terms > MOST_TERMS_IN_A_SCRIPT:
            message = (
                "With each `let` and routine written out, this script has more than"
                f" {MOST_TERMS_IN_A_SCRIPT:,} terms, the limit. Keep a large value in a var."
            )
            self.analysis.error(script.span, "too-complex", message)
        for word, span in self.analysis.uses:
            if word.kinds and script.kind not in word.kinds:
                message = (
                    f"'{word.name}' works only in {describe_kinds(word.kinds)},"
                    f" and '{script.name}' is {describe_kind(script.kind)}."
                )
                if script.kind not in BODIES:
                    message += " Rules have no body."
                self.analysis.error(span, "wrong-kind", message)

    def _definition(self, definition: tree.Definition) -> None:
        info = self.expressions.define(definition)
        if definition.kind == "let":
            return
        self.expressions.terms += info.terms
        if definition.choices:
            self._choices(definition)

    def _choices(self, setting: tree.Definition) -> None:
        analysis = self.analysis
        type = analysis.infos[setting.value].type
        texts: list[str] = []
        for choice in (*setting.choices, setting.value):
            if choice is not setting.value:
                self.expressions.expect(choice, type, "Each choice")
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
            near = self.analysis.near(default, texts)
            analysis.error(setting.value.span, "bad-choice", message + near)

    def _plain_text(self, node: tree.Expression) -> str | None:
        plain = node.value if isinstance(node, tree.Literal) else None
        meaning = self.analysis.meanings.get(node) if isinstance(node, tree.Name) else plain
        return meaning if isinstance(meaning, str) else None

    def _state(self, state: FlatState) -> None:
        self.expressions.scope = Scope(self.flat.definitions)
        for line in state.traits.values():
            trait = self.vocabulary.traits.get(line.name)
            if trait:
                self.analysis.uses.append(WordUse(trait, line.span))
            else:
                self._unknown_trait(line)
            self.expressions.expect(line.value, trait.type if trait else UNKNOWN, f"'{line.name}'")
        for rule in state.rules:
            BlockChecker(self.expressions, rule).check_rule(rule, self._given_by(rule.events))

    def _unknown_trait(self, line: tree.TraitLine) -> None:
        if definition := self.flat.definitions.get(line.name):
            hint = (
                f" To redefine the {definition.kind}, write `{definition.kind} {line.name} = ...`."
            )
            if definition.kind == "var":
                hint = " To set the var, do so in a rule such as `on enter:`."
        else:
            hint = self.analysis.near(line.name, self.vocabulary.traits)
            hint = hint or " A name of your own needs `setting`, `var` or `let` before it."
        self.analysis.error(line.span, "unknown-trait", f"No trait is named '{line.name}'.{hint}")

    def _given_by(self, names: tuple[tree.Name, ...]) -> dict[str, Parameter]:
        """A handler of several events can read what all of them give."""
        givens: list[tuple[Parameter, ...]] = []
        for name in names:
            if event := self.vocabulary.events.get(name.text):
                self.analysis.uses.append(WordUse(event, name.span))
                givens.append(event.gives)
            elif name.text in CORE_EVENTS:
                givens.append(())
            else:
                near = self.analysis.near(name.text, (*CORE_EVENTS, *self.vocabulary.events))
                message = f"No event is named '{name.text}'.{near}"
                self.analysis.error(name.span, "unknown-event", message)
                # Whichever was meant, what it gives should not be reported as well.
                every = self.vocabulary.events.values()
                return {p.name: Parameter(p.name, UNKNOWN) for event in every for p in event.gives}
        return {p.name: p for gives in givens[:1] for p in gives if all(p in g for g in givens)}

    def _check_empty_lists(self) -> None:
        """Where there is no mistake, only `[]` can have left a type unknown."""
        stored = {each.value for each in self.analysis.order if each.kind != "let"}
        stored.update(local.value for local in self.analysis.local_types)
        for node, info in self.analysis.infos.items():
            type = info.type
            while type.item and node in stored:
                type = type.item
            if type is UNKNOWN:
                message = "An empty list does not show what it would hold. Say so: `[] of tile`."
                self.analysis.error(node.span, "wrong-type", message)
                return

    def _check_comparisons(self) -> None:
        """Comparing a value with text that is not among its choices is surely a mistake."""
        analysis = self.analysis
        for node in analysis.infos:
            if not isinstance(node, tree.Operation) or node.operator not in ("==", "!="):
                continue
            for name, other in (node.operands, node.operands[::-1]):
                meaning = analysis.meanings.get(name) if isinstance(name, tree.Name) else None
                choices = analysis.infos[name].type.choices
                if isinstance(meaning, tree.Definition):
                    choices = analysis.choices.get(meaning.name, ())
                text = self._plain_text(other)
                if choices and text is not None and text not in choices:
                    message = f"This is never '{text}': it is one of {', '.join(choices)}."
                    analysis.warn(
                        other.span, "never-chosen", message + analysis.near(text, choices)
                    )
