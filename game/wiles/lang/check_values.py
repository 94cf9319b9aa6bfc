"""Checking expressions: what each name means and what type each part has."""

from collections.abc import Iterable, Mapping

from wiles.lang import phrases, syntax
from wiles.lang.findings import Fact, Findings, Reference, Sway, Use
from wiles.lang.inherit import Outline
from wiles.lang.limits import DEEPEST_FORMULA, MOST_TERMS_IN_A_FORMULA
from wiles.lang.syntax import Expression
from wiles.lang.typing_rules import MEASURES, UNKNOWN, common, fits, result_of
from wiles.lang.values import describe
from wiles.lang.vocabulary import (
    DIRECTION,
    DURATION,
    ITEM,
    NUMBER,
    SPEED,
    TARGET,
    TILE,
    TRUTH,
    Parameter,
    Sensor,
    Type,
    Verb,
    Vocabulary,
    list_of,
)
from wiles.space import DIRECTIONS

_MISTAKE = Fact(UNKNOWN)


class ValueChecker:
    def __init__(self, outline: Outline, vocabulary: Vocabulary, findings: Findings) -> None:
        self.outline = outline
        self.vocabulary = vocabulary
        self.findings = findings
        self.given: Mapping[str, Parameter] = {}
        """What the present handler's events give."""
        self.wanted: list[tuple[Expression, Type]] = []
        """Expressions that stand where the name of something is wanted."""
        self.terms = 0
        self._depth = 0
        self._defining: list[str] = []

    def expect(self, node: Expression, wanted: Type, what: str) -> None:
        """Checks a whole expression. `what` names its place, to begin a sentence."""
        fact = self.check(node)
        self.terms += fact.terms
        self._match(node, fact.type, wanted, what)

    def check(self, node: Expression) -> Fact:
        self._depth += 1
        fact = self._examine(node) if self._depth <= DEEPEST_FORMULA else None
        self._depth -= 1
        if fact is None or fact.depth > DEEPEST_FORMULA:
            fact = self._too_complex(node, f"goes more than {DEEPEST_FORMULA} steps deep")
        elif fact.terms > MOST_TERMS_IN_A_FORMULA:
            fact = self._too_complex(node, f"has more than {MOST_TERMS_IN_A_FORMULA:,} terms")
        self.findings.facts[node] = fact
        return fact

    def define(self, definition: syntax.Definition) -> Fact:
        """Checks a definition when it is first needed, so that they can come in any order."""
        if fact := self.findings.facts.get(definition.value):
            return fact
        if definition.name in self._defining:
            ring = [*self._defining[self._defining.index(definition.name) :], definition.name]
            message = f"'{definition.name}' depends on itself: {phrases.trail(ring)}."
            self.findings.error(definition.span, "circular-definition", message)
            return _MISTAKE
        self._defining.append(definition.name)
        given, self.given = self.given, {}
        fact = self.check(definition.value)
        self.given = given
        self._defining.pop()
        self.findings.order.append(definition)
        return fact

    def arguments(self, call: syntax.Call, word: Sensor | Verb) -> tuple[Type, list[Fact]]:
        """Matches arguments to parameters. Also says what type ITEM stands for in this call."""
        self.findings.meanings[call.name] = word
        self.findings.uses.append(Use(word, call.name.span))
        parameters = {parameter.name: parameter for parameter in word.parameters or ()}
        facts = {each.value: self.check(each.value) for each in call.arguments or ()}
        bound = self.findings.arguments[call] = self._bind(call, parameters)
        item = UNKNOWN
        for name, value in bound.items():
            wanted, found = parameters[name].type, facts[value].type
            if wanted == ITEM:
                wanted = item = found if item is UNKNOWN else item
            elif wanted.item == ITEM:
                item = (found.item or UNKNOWN) if item is UNKNOWN else item
                wanted = list_of(item)
            self._match(value, found, wanted, f"The '{name}' of {word.name}")
        return item, list(facts.values())

    def near(self, name: str, known: Iterable[str]) -> str:
        return phrases.near(name, known, self.findings.problems)

    def _examine(self, node: Expression) -> Fact:
        match node:
            case syntax.Literal():
                return Fact(node.type)
            case syntax.Name():
                return self._name(node)
            case syntax.Call():
                return self._call(node)
            case syntax.Operation():
                return self._operation(node)
            case syntax.Items():
                facts = [self.check(item) for item in node.items]
                return _made_of(list_of(self._alike(node.items, "A list's items")), facts)
            case syntax.Conditional():
                facts = [self.check(part) for part in (node.then, node.condition, node.otherwise)]
                self._match(node.condition, facts[1].type, TRUTH, "A condition")
                return _made_of(self._alike((node.then, node.otherwise), "Both answers"), facts)

    def _name(self, node: syntax.Name) -> Fact:
        name, findings = node.text, self.findings
        sensor = self.vocabulary.sensors.get(name)
        definition = self.outline.definitions.get(name)
        # In `setting pace = pace * 2`, the second `pace` is still the vocabulary's.
        if definition and not (sensor and self._defining[-1:] == [name]):
            findings.meanings[node] = definition
            findings.references.append(Reference(node.span, definition.span))
            findings.read.add(name)
            fact = self.define(definition)
            if definition.kind == "let":
                return _made_of(fact.type, [fact])
            return Fact(fact.type, Sway.RULES if definition.kind == "var" else Sway.NOTHING)
        if name in self.given:
            findings.meanings[node] = self.given[name]
            return Fact(self.given[name].type, Sway.TIME)
        if name in DIRECTIONS:
            findings.meanings[node] = name
            return Fact(DIRECTION)
        if sensor is None:
            return self._unknown_name(node)
        findings.meanings[node] = sensor
        findings.uses.append(Use(sensor, node.span))
        if any(parameter.required for parameter in sensor.parameters or ()):
            findings.error(node.span, "bad-arguments", f"'{name}' is written {_usage(sensor)}.")
            return _MISTAKE
        return Fact(sensor.type, Sway.NOTHING if sensor.steady else Sway.TIME)

    def _unknown_name(self, node: syntax.Name) -> Fact:
        name, words = node.text, self.vocabulary
        events = [e.name for e in words.events.values() if any(p.name == name for p in e.gives)]
        if events:
            hint = f" It is given only inside `on {'` or `on '.join(events)}`."
        elif name in words.traits:
            hint = " A trait can be set but not read. Keep its value in a setting or a let."
        else:
            known = (*self.outline.definitions, *self.given, *DIRECTIONS, *words.sensors)
            hint = self.near(name, (*known, "true", "false"))
        self.findings.error(node.span, "unknown-name", f"Nothing is named '{name}' here.{hint}")
        return _MISTAKE

    def _call(self, node: syntax.Call) -> Fact:
        owners = [self.check(node.owner)] if node.owner else []
        sensor = self._member(node.name, owners[0].type) if owners else self._sensor(node.name)
        if sensor is None:
            for argument in node.arguments or ():
                self.check(argument.value)
            return _MISTAKE
        item, facts = self.arguments(node, sensor)
        type = sensor.type
        type = item if type == ITEM else list_of(item) if type.item == ITEM else type
        fact = _made_of(type, owners + facts)
        return fact if sensor.steady else fact._replace(sway=Sway.TIME)

    def _sensor(self, name: syntax.Name) -> Sensor | None:
        if sensor := self.vocabulary.sensors.get(name.text):
            return sensor
        if name.text in self.vocabulary.verbs:
            message = f"'{name.text}' is a verb. It acts, on a line of its own, and has no value."
            self.findings.error(name.span, "verb-as-value", message)
        elif name.text in self.outline.definitions:
            self.findings.error(name.span, "bad-arguments", f"'{name.text}' takes no brackets.")
        else:
            near = self.near(name.text, self.vocabulary.sensors)
            self.findings.error(
                name.span, "unknown-name", f"No sensor is named '{name.text}'.{near}"
            )
        return None

    def _member(self, name: syntax.Name, owner: Type) -> Sensor | None:
        members = self.vocabulary.members
        if owner is UNKNOWN:
            return None
        if member := members.get((owner, name.text)):
            return member
        known = {word: member for (type, word), member in members.items() if fits(owner, type)}
        if name.text in known:
            return known[name.text]
        hint = self.near(name.text, known) or (f" It has: {', '.join(known)}." if known else "")
        message = f"{describe(owner).capitalize()} has no '{name.text}'.{hint}"
        self.findings.error(name.span, "unknown-member", message)
        return None

    def _bind(self, call: syntax.Call, parameters: dict[str, Parameter]) -> dict[str, Expression]:
        word = self.findings.meanings[call.name]
        assert isinstance(word, Sensor | Verb)
        bound: dict[str, Expression] = {}
        names, named = list(parameters), False
        for position, argument in enumerate(call.arguments or ()):
            named |= argument.name is not None
            name = argument.name.text if argument.name else "".join(names[position : position + 1])
            if argument.name and name not in parameters:
                fault = f"There is no argument named '{name}'.{self.near(name, names)}"
            elif named and not argument.name:
                fault = "An argument without a name cannot follow one with a name."
            elif name in bound or not name:
                fault = f"'{name}' is given twice." if name else "This is one argument too many."
            else:
                bound[name] = argument.value
                continue
            self.findings.error(argument.span, "bad-arguments", f"{fault} Write {_usage(word)}.")
            return bound
        if missing := [name for name in names if parameters[name].required and name not in bound]:
            message = f"'{missing[0]}' is missing. Write {_usage(word)}."
            self.findings.error(call.span, "bad-arguments", message)
        return bound

    def _operation(self, node: syntax.Operation) -> Fact:
        facts = [self.check(operand) for operand in node.operands]
        operator, left, right = node.operator, facts[0].type, facts[-1].type
        if operator in ("and", "or", "not"):
            for operand, fact in zip(node.operands, facts, strict=True):
                self._match(operand, fact.type, TRUTH, f"What goes with `{operator}`")
            return _made_of(TRUTH, facts)
        if len(facts) == 1:
            if left not in (*MEASURES, TILE, UNKNOWN):
                self._match(node.operands[0], left, NUMBER, "What follows a minus sign")
                return _MISTAKE
            return _made_of(left, facts)
        if result := result_of(left, operator, right):
            return _made_of(result, facts)
        if left == NUMBER and right in MEASURES:
            self._match(node.operands[0], left, right, f"The left side of '{operator}'")
        elif right == NUMBER and left in MEASURES:
            self._match(node.operands[1], right, left, f"The right side of '{operator}'")
        else:
            message = f"'{operator}' does not work on {describe(left)} and {describe(right)}."
            if fits(left, TARGET) and fits(right, TARGET):
                message += " For where an actor is, add `.tile`."
            self.findings.error(node.span, "wrong-type", message)
        return _MISTAKE

    def _alike(self, nodes: Iterable[Expression], what: str) -> Type:
        shared = UNKNOWN
        for node in nodes:
            found = self.findings.facts[node].type
            both = common(shared, found)
            if both is None:
                message = (
                    f"{what} must be alike: this is {describe(found)}, not {describe(shared)}."
                )
                self.findings.error(node.span, "wrong-type", message)
                return UNKNOWN
            shared = both
        return shared

    def _match(self, node: Expression, found: Type, wanted: Type, what: str) -> None:
        if fits(found, wanted):
            if (wanted.item or wanted).refers_to:
                self.wanted.append((node, wanted.item or wanted))
        elif found == NUMBER and wanted in (DURATION, SPEED):
            units = ("s", " ticks") if wanted == DURATION else (" tiles/s",)
            amount = node.span.text if isinstance(node, syntax.Literal) else "... * 1"
            forms = " or ".join(f"`{amount}{unit}`" for unit in units)
            message = f"{what} is {describe(wanted)}, so it needs a unit: {forms}."
            self.findings.error(node.span, "needs-unit", message)
        else:
            noun = "a list" if wanted.item is UNKNOWN else describe(wanted)
            message = f"{what} must be {noun}, but this is {describe(found)}."
            if wanted == DIRECTION and node.span.text.strip('"').lower() in DIRECTIONS:
                message += " A direction is written without quotes."
            self.findings.error(node.span, "wrong-type", message)

    def _too_complex(self, node: Expression, excess: str) -> Fact:
        if not any(problem.code == "too-complex" for problem in self.findings.problems[-50:]):
            message = f"With each `let` written out, this {excess}, the limit. Keep part in a var."
            self.findings.error(node.span, "too-complex", message)
        return _MISTAKE


def _made_of(type: Type, parts: list[Fact]) -> Fact:
    sway, terms, depth = Sway.NOTHING, 0, 0
    for part in parts:
        sway, terms, depth = max(sway, part.sway), terms + part.terms, max(depth, part.depth)
    return Fact(type, sway, terms + 1, depth + 1)


def _usage(word: Sensor | Verb) -> str:
    if word.parameters is None:
        return f"`{word.name}`"
    names = (each.name if each.required else f"{each.name}=..." for each in word.parameters)
    return f"`{word.name}({', '.join(names)})`"
