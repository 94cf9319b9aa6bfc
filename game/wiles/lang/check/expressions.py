"""Checking expressions: what each name means and what type each part has."""

from collections.abc import Iterable, Mapping

from wiles.lang import phrases
from wiles.lang.check.analysis import Analysis, Info, Reference, Use, Volatility
from wiles.lang.check.inherit import FlatScript
from wiles.lang.check.types import MEASURES, UNKNOWN, common, fits, result_of
from wiles.lang.limits import DEEPEST_FORMULA, MOST_TERMS_IN_A_FORMULA
from wiles.lang.syntax import tree
from wiles.lang.syntax.tree import Expression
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

_MISTAKE = Info(UNKNOWN)


class ExpressionChecker:
    def __init__(self, flat: FlatScript, vocabulary: Vocabulary, analysis: Analysis) -> None:
        self.flat = flat
        self.vocabulary = vocabulary
        self.analysis = analysis
        self.given: Mapping[str, Parameter] = {}
        """What the present handler's events give."""
        self.wanted: list[tuple[Expression, Type]] = []
        """Expressions that stand where the name of something is wanted."""
        self.terms = 0
        self._depth = 0
        self._defining: list[str] = []

    def expect(self, node: Expression, wanted: Type, what: str) -> None:
        """Checks a whole expression. `what` names its place, to begin a sentence."""
        info = self.check(node)
        self.terms += info.terms
        self._match(node, info.type, wanted, what)

    def check(self, node: Expression) -> Info:
        self._depth += 1
        info = self._examine(node) if self._depth <= DEEPEST_FORMULA else None
        self._depth -= 1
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
        given, self.given = self.given, {}
        info = self.check(definition.value)
        self.given = given
        self._defining.pop()
        self.analysis.order.append(definition)
        return info

    def arguments(self, call: tree.Call, word: Sensor | Verb) -> tuple[Type, list[Info]]:
        """Matches arguments to parameters. Also says what type ITEM stands for in this call."""
        self.analysis.meanings[call.name] = word
        self.analysis.uses.append(Use(word, call.name.span))
        parameters = {parameter.name: parameter for parameter in word.parameters or ()}
        infos = {each.value: self.check(each.value) for each in call.arguments or ()}
        bound = self.analysis.arguments[call] = self._bind(call, parameters)
        item = UNKNOWN
        for name, value in bound.items():
            wanted, found = parameters[name].type, infos[value].type
            if wanted == ITEM:
                wanted = item = found if item is UNKNOWN else item
            elif wanted.item == ITEM:
                item = (found.item or UNKNOWN) if item is UNKNOWN else item
                wanted = list_of(item)
            self._match(value, found, wanted, f"The '{name}' of {word.name}")
        return item, list(infos.values())

    def near(self, name: str, known: Iterable[str]) -> str:
        return phrases.near(name, known, self.analysis.problems)

    def _examine(self, node: Expression) -> Info:
        match node:
            case tree.Literal():
                return Info(node.type)
            case tree.Name():
                return self._name(node)
            case tree.Call():
                return self._call(node)
            case tree.Operation():
                return self._operation(node)
            case tree.ListLiteral():
                infos = [self.check(item) for item in node.items]
                return _made_of(list_of(self._alike(node.items, "A list's items")), infos)
            case tree.Conditional():
                infos = [self.check(part) for part in (node.then, node.condition, node.otherwise)]
                self._match(node.condition, infos[1].type, TRUTH, "A condition")
                return _made_of(self._alike((node.then, node.otherwise), "Both answers"), infos)

    def _name(self, node: tree.Name) -> Info:
        name, analysis = node.text, self.analysis
        sensor = self.vocabulary.sensors.get(name)
        definition = self.flat.definitions.get(name)
        # In `setting pace = pace * 2`, the second `pace` is still the vocabulary's.
        if definition and not (sensor and self._defining[-1:] == [name]):
            analysis.meanings[node] = definition
            analysis.references.append(Reference(node.span, definition.span))
            analysis.read.add(name)
            info = self.define(definition)
            if definition.kind == "let":
                return _made_of(info.type, [info])
            return Info(
                info.type, Volatility.VARS if definition.kind == "var" else Volatility.CONSTANT
            )
        if name in self.given:
            analysis.meanings[node] = self.given[name]
            return Info(self.given[name].type, Volatility.TIME)
        if name in DIRECTIONS:
            analysis.meanings[node] = name
            return Info(DIRECTION)
        if sensor is None:
            return self._unknown_name(node)
        analysis.meanings[node] = sensor
        analysis.uses.append(Use(sensor, node.span))
        if any(parameter.required for parameter in sensor.parameters or ()):
            analysis.error(node.span, "bad-arguments", f"'{name}' is written {_usage(sensor)}.")
            return _MISTAKE
        return Info(sensor.type, Volatility.CONSTANT if sensor.steady else Volatility.TIME)

    def _unknown_name(self, node: tree.Name) -> Info:
        name, words = node.text, self.vocabulary
        events = [e.name for e in words.events.values() if any(p.name == name for p in e.gives)]
        if events:
            hint = f" It is given only inside `on {'` or `on '.join(events)}`."
        elif name in words.traits:
            hint = " A trait can be set but not read. Keep its value in a setting or a let."
        else:
            known = (*self.flat.definitions, *self.given, *DIRECTIONS, *words.sensors)
            hint = self.near(name, (*known, "true", "false"))
        self.analysis.error(node.span, "unknown-name", f"Nothing is named '{name}' here.{hint}")
        return _MISTAKE

    def _call(self, node: tree.Call) -> Info:
        owners = [self.check(node.owner)] if node.owner else []
        sensor = self._member(node.name, owners[0].type) if owners else self._sensor(node.name)
        if sensor is None:
            for argument in node.arguments or ():
                self.check(argument.value)
            return _MISTAKE
        item, infos = self.arguments(node, sensor)
        type = sensor.type
        type = item if type == ITEM else list_of(item) if type.item == ITEM else type
        info = _made_of(type, owners + infos)
        return info if sensor.steady else info._replace(volatility=Volatility.TIME)

    def _sensor(self, name: tree.Name) -> Sensor | None:
        if sensor := self.vocabulary.sensors.get(name.text):
            return sensor
        if name.text in self.vocabulary.verbs:
            message = f"'{name.text}' is a verb. It acts, on a line of its own, and has no value."
            self.analysis.error(name.span, "verb-as-value", message)
        elif name.text in self.flat.definitions:
            self.analysis.error(name.span, "bad-arguments", f"'{name.text}' takes no brackets.")
        else:
            near = self.near(name.text, self.vocabulary.sensors)
            self.analysis.error(
                name.span, "unknown-name", f"No sensor is named '{name.text}'.{near}"
            )
        return None

    def _member(self, name: tree.Name, owner: Type) -> Sensor | None:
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
        self.analysis.error(name.span, "unknown-member", message)
        return None

    def _bind(self, call: tree.Call, parameters: dict[str, Parameter]) -> dict[str, Expression]:
        word = self.analysis.meanings[call.name]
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
            self.analysis.error(argument.span, "bad-arguments", f"{fault} Write {_usage(word)}.")
            return bound
        if missing := [name for name in names if parameters[name].required and name not in bound]:
            message = f"'{missing[0]}' is missing. Write {_usage(word)}."
            self.analysis.error(call.span, "bad-arguments", message)
        return bound

    def _operation(self, node: tree.Operation) -> Info:
        infos = [self.check(operand) for operand in node.operands]
        operator, left, right = node.operator, infos[0].type, infos[-1].type
        if operator in ("and", "or", "not"):
            for operand, info in zip(node.operands, infos, strict=True):
                self._match(operand, info.type, TRUTH, f"What goes with `{operator}`")
            return _made_of(TRUTH, infos)
        if len(infos) == 1:
            if left not in (*MEASURES, TILE, UNKNOWN):
                self._match(node.operands[0], left, NUMBER, "What follows a minus sign")
                return _MISTAKE
            return _made_of(left, infos)
        if result := result_of(left, operator, right):
            return _made_of(result, infos)
        if left == NUMBER and right in MEASURES:
            self._match(node.operands[0], left, right, f"The left side of '{operator}'")
        elif right == NUMBER and left in MEASURES:
            self._match(node.operands[1], right, left, f"The right side of '{operator}'")
        else:
            message = f"'{operator}' does not work on {describe(left)} and {describe(right)}."
            if fits(left, TARGET) and fits(right, TARGET):
                message += " For where an actor is, add `.tile`."
            self.analysis.error(node.span, "wrong-type", message)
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

    def _match(self, node: Expression, found: Type, wanted: Type, what: str) -> None:
        if fits(found, wanted):
            if (wanted.item or wanted).refers_to:
                self.wanted.append((node, wanted.item or wanted))
        elif found == NUMBER and wanted in (DURATION, SPEED):
            units = ("s", " ticks") if wanted == DURATION else (" tiles/s",)
            amount = node.span.text if isinstance(node, tree.Literal) else "... * 1"
            forms = " or ".join(f"`{amount}{unit}`" for unit in units)
            message = f"{what} is {describe(wanted)}, so it needs a unit: {forms}."
            self.analysis.error(node.span, "needs-unit", message)
        else:
            noun = "a list" if wanted.item is UNKNOWN else describe(wanted)
            message = f"{what} must be {noun}, but this is {describe(found)}."
            if wanted == DIRECTION and node.span.text.strip('"').lower() in DIRECTIONS:
                message += " A direction is written without quotes."
            self.analysis.error(node.span, "wrong-type", message)

    def _too_complex(self, node: Expression, excess: str) -> Info:
        if not any(problem.code == "too-complex" for problem in self.analysis.problems[-50:]):
            message = f"With each `let` written out, this {excess}, the limit. Keep part in a var."
            self.analysis.error(node.span, "too-complex", message)
        return _MISTAKE


def _made_of(type: Type, parts: list[Info]) -> Info:
    volatility, terms, depth = Volatility.CONSTANT, 0, 0
    for part in parts:
        volatility, terms, depth = (
            max(volatility, part.volatility),
            terms + part.terms,
            max(depth, part.depth),
        )
    return Info(type, volatility, terms + 1, depth + 1)


def _usage(word: Sensor | Verb) -> str:
    if word.parameters is None:
        return f"`{word.name}`"
    names = (each.name if each.required else f"{each.name}=..." for each in word.parameters)
    return f"`{word.name}({', '.join(names)})`"
