"""Checking expressions: what each name means and what type each part has."""

from collections.abc import Iterable, Sequence

from wiles.lang import phrases
from wiles.lang.check import hints
from wiles.lang.check.analysis import Analysis, Info, Link, Reference, Volatility, WordUse
from wiles.lang.check.arguments import bind, usage
from wiles.lang.check.inherit import FlatScript
from wiles.lang.check.linker import Linker
from wiles.lang.check.links import LinkResolver
from wiles.lang.check.scope import Scope
from wiles.lang.check.types import NAMED_TYPES, UNKNOWN, common, fits, generic_in, result_of, solved
from wiles.lang.limits import DEEPEST_FORMULA, MOST_TERMS_IN_A_FORMULA
from wiles.lang.syntax import tree
from wiles.lang.syntax.tree import Expression
from wiles.lang.values import describe
from wiles.lang.vocabulary import (
    ACTOR,
    DIRECTION,
    GENERICS,
    MEASURES,
    NUMBER,
    TILE,
    TRUTH,
    Parameter,
    Sensor,
    Type,
    Vocabulary,
    list_of,
)
from wiles.space import DIRECTIONS

_MISTAKE = Info(UNKNOWN)


class ExpressionChecker:
    def __init__(
        self, flat: FlatScript, vocabulary: Vocabulary, linker: Linker, analysis: Analysis
    ) -> None:
        self.flat = flat
        self.vocabulary = vocabulary
        self.linker = linker
        self.analysis = analysis
        self.links = LinkResolver(flat, analysis, linker)
        self.scope = Scope(flat.definitions)
        self.terms = 0
        """The size of the whole expressions checked so far."""
        self.depth = 0
        self._defining: list[str] = []

    def expect(self, node: Expression, wanted: Type = UNKNOWN, what: str = "") -> Type:
        """Checks a whole expression. `what` names its place, to begin a sentence."""
        info = self.check(node, wanted)
        self.terms += info.terms
        self.match(node, info.type, wanted, what)
        return info.type

    def check(self, node: Expression, wanted: Type = UNKNOWN) -> Info:
        """`wanted` only improves the message about an unknown name."""
        self.depth += 1
        info = self._examine(node, wanted) if self.depth <= DEEPEST_FORMULA else None
        self.depth -= 1
        if info is None or info.depth > DEEPEST_FORMULA:
            info = self._too_complex(node, f"goes more than {DEEPEST_FORMULA} steps deep")
        elif info.terms > MOST_TERMS_IN_A_FORMULA:
            info = self._too_complex(node, f"has more than {MOST_TERMS_IN_A_FORMULA:,} terms")
        self.analysis.infos[node] = info
        return info

    def define(self, definition: tree.Definition) -> Info:
        """Checks a definition when it is first needed, so that they can come in any order."""
        if info := self.analysis.infos.get(definition.value):
            return info
        if definition.name in self._defining:
            ring = [*self._defining[self._defining.index(definition.name) :], definition.name]
            message = f"'{definition.name}' depends on itself: {phrases.trail(ring)}."
            self.analysis.error(definition.span, "circular-definition", message)
            return _MISTAKE
        self._defining.append(definition.name)
        outer, self.scope = self.scope, Scope(self.flat.definitions)
        info = self.check(definition.value)
        self.scope = outer
        self._defining.pop()
        self.analysis.order.append(definition)
        return info

    def arguments(self, call: tree.Call, parameters: Sequence[Parameter] | None) -> list[Info]:
        """Checks a call's arguments against its parameters, and solves their generic type."""
        types = {parameter.name: parameter.type for parameter in parameters or ()}
        bound = bind(call, parameters, self.analysis)
        wanted = {value: types[name] for name, value in bound.items()}
        infos = {
            each.value: self.check(each.value, wanted.get(each.value, UNKNOWN))
            for each in call.arguments or ()
        }
        generic = generic_in((wanted[value], infos[value].type) for value in wanted)
        self.analysis.generics[call] = generic
        for name, value in bound.items():
            type, found = types[name], infos[value].type
            unsuited = GENERICS.get(type) and found not in (UNKNOWN, *GENERICS[type])
            what = f"The '{name}' of {call.name.text}"
            self.match(value, found, type if unsuited else solved(type, generic), what)
        return list(infos.values())

    def match(self, node: Expression, found: Type, wanted: Type, what: str) -> None:
        if not fits(found, wanted):
            hints.report_mismatch(self.analysis, node, found, wanted, what)
        elif (text := wanted.item or wanted).refers_to or text.choices:
            self.analysis.named.append((node, text))

    def _examine(self, node: Expression, wanted: Type) -> Info:
        match node:
            case tree.Literal():
                return Info(node.type)
            case tree.Name():
                return self._name(node, wanted)
            case tree.Call():
                return self._call(node)
            case tree.Operation():
                return self._operation(node)
            case tree.ListLiteral():
                return self._list(node, wanted)
            case tree.Conditional():
                answers = (node.then, node.otherwise)
                infos = [self.check(answer, wanted) for answer in answers]
                test = self.check(node.condition)
                self.match(node.condition, test.type, TRUTH, "A condition")
                return _made_of(self._alike(answers, "Both answers"), [test, *infos])

    def _list(self, node: tree.ListLiteral, wanted: Type) -> Info:
        if node.item_type is None:
            infos = [self.check(item, wanted.item or UNKNOWN) for item in node.items]
            return _made_of(list_of(self._alike(node.items, "A list's items")), infos)
        name = node.item_type.text
        if name in NAMED_TYPES:
            return Info(list_of(NAMED_TYPES[name]))
        hint = self.analysis.near(name, NAMED_TYPES) or f" There are: {', '.join(NAMED_TYPES)}."
        self.analysis.error(
            node.item_type.span, "unknown-name", f"No type is named '{name}'.{hint}"
        )
        return _MISTAKE

    def _name(self, node: tree.Name, wanted: Type) -> Info:
        name, analysis, scope = node.text, self.analysis, self.scope
        sensor, definition = self.vocabulary.sensors.get(name), scope.definitions.get(name)
        if local := scope.locals.get(name):
            analysis.meanings[node] = local
            analysis.references.append(Reference(node.span, local.span))
            return Info(analysis.local_types[local], Volatility.TIME)
        # In `setting pace = pace * 2`, the second `pace` is still the vocabulary's.
        if definition and not (sensor and self._defining[-1:] == [name]):
            analysis.meanings[node] = definition
            analysis.references.append(Reference(node.span, definition.span))
            analysis.read.add(name)
            info = self.define(definition)
            if definition.kind == "let":
                return _made_of(info.type, [info])
            is_var = definition.kind == "var"
            return Info(info.type, Volatility.VARS if is_var else Volatility.CONSTANT)
        if name in scope.given:
            analysis.meanings[node] = scope.given[name]
            return Info(scope.given[name].type, Volatility.TIME)
        if name in DIRECTIONS:
            analysis.meanings[node] = name
            return Info(DIRECTION)
        if sensor is None:
            hints.report_unknown_name(analysis, node, wanted, scope, self.vocabulary, self.linker)
            return _MISTAKE
        analysis.meanings[node] = sensor
        analysis.uses.append(WordUse(sensor, node.span))
        if any(parameter.required for parameter in sensor.parameters or ()):
            message = f"'{name}' is written {usage(name, sensor.parameters)}."
            quotes = hints.quotes_hint(node) if wanted.refers_to else ""
            analysis.error(node.span, "bad-arguments", message + quotes)
            return _MISTAKE
        return Info(sensor.type, Volatility.CONSTANT if sensor.steady else Volatility.TIME)

    def _call(self, node: tree.Call) -> Info:
        owners: list[Info] = []
        meaning: Sensor | Link | None
        if node.owner is None:
            meaning = self._sensor(node.name)
        elif rules := self._rules_named(node.owner, node.name.text):
            meaning = self.links.in_rules(rules, node.name, self.depth)
        else:
            owners.append(self.check(node.owner))
            meaning = self._member(node.name, owners[0].type)
            if isinstance(meaning, Sensor) and owners[0].type == ACTOR and node.arguments is None:
                self.links.warn_if_hidden(node.owner, node.name)
        if isinstance(meaning, Sensor):
            self.analysis.meanings[node.name] = meaning
            self.analysis.uses.append(WordUse(meaning, node.name.span))
            infos = self.arguments(node, meaning.parameters)
            info = _made_of(solved(meaning.type, self.analysis.generics[node]), owners + infos)
            return info if meaning.steady else info._replace(volatility=Volatility.TIME)
        for argument in node.arguments or ():
            self.check(argument.value)
        if meaning is None:
            return _MISTAKE
        if node.arguments is not None:
            self._no_brackets(node.name)
        return _made_of(meaning.type, owners)._replace(volatility=Volatility.TIME)

    def _rules_named(self, owner: Expression, member: str) -> FlatScript | None:
        """The rules script that the name before a dot stands for, if it does."""
        if not isinstance(owner, tree.Name) or owner.text in self.scope:
            return None
        rules = self.linker.script(owner.text, ("rules",), owner.span.file)
        # Rules named like a sensor take over only the names that they define.
        if rules and owner.text in self.vocabulary.sensors and member not in rules.definitions:
            return None
        return rules

    def _sensor(self, name: tree.Name) -> Sensor | None:
        text = name.text
        if sensor := self.vocabulary.sensors.get(text):
            return sensor
        is_routine = text in self.flat.routines or self.linker.routine(text, name.span.file)
        if is_routine or text in self.vocabulary.verbs:
            what = "routine" if is_routine else "verb"
            message = f"'{text}' is a {what}. It acts, on a line of its own, and has no value."
            self.analysis.error(name.span, "verb-as-value", message)
        elif text in self.scope:
            self._no_brackets(name)
        else:
            near = self.analysis.near(text, self.vocabulary.sensors)
            self.analysis.error(name.span, "unknown-name", f"No sensor is named '{text}'.{near}")
        return None

    def _no_brackets(self, name: tree.Name) -> None:
        self.analysis.error(name.span, "bad-arguments", f"'{name.text}' takes no brackets.")

    def _member(self, name: tree.Name, owner: Type) -> Sensor | Link | None:
        members = self.vocabulary.members
        if owner is UNKNOWN:
            return None
        if member := members.get((owner, name.text)):
            return member
        known = {word: member for (type, word), member in members.items() if fits(owner, type)}
        if name.text in known:
            return known[name.text]
        if owner == ACTOR and (link := self.links.in_actor(name, self.depth)):
            return link
        hint = self.analysis.near(name.text, known)
        if owner == ACTOR and not hint:
            others = (each for each in self.linker.stored_names if each != name.text)
            hint = self.analysis.near(name.text, others)
        hint = hint or (f" It has: {', '.join(known)}." if known else "")
        message = f"{describe(owner).capitalize()} has no '{name.text}'.{hint}"
        self.analysis.error(name.span, "unknown-member", message)
        return None

    def _operation(self, node: tree.Operation) -> Info:
        operator, infos = node.operator, [self.check(node.operands[0])]
        infos += [self.check(operand, infos[0].type) for operand in node.operands[1:]]
        left, right = infos[0].type, infos[-1].type
        if operator in ("and", "or", "not"):
            for operand, info in zip(node.operands, infos, strict=True):
                self.match(operand, info.type, TRUTH, f"What goes with `{operator}`")
            return _made_of(TRUTH, infos)
        if len(infos) == 1:
            if left not in (*MEASURES, TILE, UNKNOWN):
                self.match(node.operands[0], left, NUMBER, "What follows a minus sign")
                return _MISTAKE
            return _made_of(left, infos)
        if result := result_of(left, operator, right):
            return _made_of(result, infos)
        hints.report_operands(self.analysis, node, left, right)
        return _MISTAKE

    def _alike(self, nodes: Iterable[Expression], what: str) -> Type:
        shared = UNKNOWN
        for node in nodes:
            found = self.analysis.infos[node].type
            both = common(shared, found)
            if both is None:
                message = (
                    f"{what} must be alike: this is {describe(found)}, not {describe(shared)}."
                )
                self.analysis.error(node.span, "wrong-type", message)
                return UNKNOWN
            shared = both
        return shared

    def _too_complex(self, node: Expression, excess: str) -> Info:
        if not any(problem.code == "too-complex" for problem in self.analysis.problems[-50:]):
            message = f"With each `let` written out, this {excess}, the limit. Keep part in a var."
            self.analysis.error(node.span, "too-complex", message)
        return _MISTAKE


def _made_of(type: Type, parts: list[Info]) -> Info:
    volatility, terms, depth = Volatility.CONSTANT, 0, 0
    for part in parts:
        volatility = max(volatility, part.volatility)
        terms, depth = terms + part.terms, max(depth, part.depth)
    return Info(type, volatility, terms + 1, depth + 1)
