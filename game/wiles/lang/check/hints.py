"""Reporting wrong types and unknown names, with a guess at what the author meant."""

from wiles.lang.check.analysis import Analysis
from wiles.lang.check.linker import Linker
from wiles.lang.check.scope import Scope
from wiles.lang.check.types import UNKNOWN, fits
from wiles.lang.names import script_key
from wiles.lang.syntax import tree
from wiles.lang.values import describe
from wiles.lang.vocabulary import (
    ANGLE,
    BODIES,
    DIRECTION,
    DURATION,
    MEASURES,
    NUMBER,
    SPEED,
    TARGET,
    TEXT,
    Type,
    Vocabulary,
)
from wiles.space import DIRECTIONS

_UNITS = {DURATION: ("s", " ticks"), SPEED: (" tiles/s",), ANGLE: (" deg",)}


def report_mismatch(
    analysis: Analysis, node: tree.Expression, found: Type, wanted: Type, what: str
) -> None:
    """`what` names the place of the expression, to begin a sentence."""
    if found == NUMBER and wanted in _UNITS:
        amount = node.span.text if isinstance(node, tree.Literal) else "... * 1"
        forms = " or ".join(f"`{amount}{unit}`" for unit in _UNITS[wanted])
        message = f"{what} is {describe(wanted)}, so it needs a unit: {forms}."
        analysis.error(node.span, "needs-unit", message)
        return
    noun = "a list" if wanted.item is UNKNOWN else describe(wanted)
    message = f"{what} must be {noun}, but this is {describe(found)}."
    if wanted == DIRECTION and node.span.text.strip('"').lower() in DIRECTIONS:
        message += " A direction is written without quotes."
    elif (
        wanted == TEXT
        and isinstance(node, tree.Name)
        and (wanted.refers_to or wanted.choices or found == DIRECTION)
    ):
        message += quotes_hint(node)
    elif wanted == TEXT and found in MEASURES and not wanted.refers_to:
        message += f" To make it text, write `text({node.span.text})`."
    analysis.error(node.span, "wrong-type", message)


def report_operands(analysis: Analysis, node: tree.Operation, left: Type, right: Type) -> None:
    operator, (first, second) = node.operator, node.operands
    if left == NUMBER and right in _UNITS:
        report_mismatch(analysis, first, left, right, f"The left side of '{operator}'")
        return
    if right == NUMBER and left in _UNITS:
        report_mismatch(analysis, second, right, left, f"The right side of '{operator}'")
        return
    message = f"'{operator}' does not work on {describe(left)} and {describe(right)}."
    other = second if left == TEXT else first
    if operator in ("+", "-") and left.item and fits(right, left.item):
        message += f" Make the item a list too: `[{second.span.text}]`."
    elif fits(left, TARGET) and fits(right, TARGET):
        message += " For where an actor is, add `.tile`."
    elif operator == "+" and TEXT in (left, right):
        message += f" To join it to text, write `text({other.span.text})`."
    elif {left, right} == {TEXT, DIRECTION} and other.span.text in DIRECTIONS:
        message += quotes_hint(other)
    analysis.error(node.span, "wrong-type", message)


def report_unknown_name(
    analysis: Analysis,
    node: tree.Name,
    wanted: Type,
    scope: Scope,
    words: Vocabulary,
    linker: Linker,
) -> None:
    name, rules = node.text, list(linker.names("rules"))
    own = (*scope.locals, *scope.definitions, *scope.given)
    events = [e.name for e in words.events.values() if any(p.name == name for p in e.gives)]
    if wanted.refers_to or wanted.choices:
        hint = quotes_hint(node) + analysis.near(name, own)
    elif events:
        hint = f" It is given only inside `on {'` or `on '.join(events)}`."
    elif name in words.traits:
        hint = " A trait can be set but not read. Keep its value in a setting or a let."
    elif broken := broken_file_hint(name, linker):
        hint = broken
    elif script_key(name) in rules:
        hint = f" To read a var of these rules, write `{name}.VAR`."
    elif wanted == TEXT:
        hint = quotes_hint(node) + analysis.near(name, own)
    elif script_key(name) in linker.names(*BODIES):
        hint = (
            " It is a script. Only rules are read by name; otherwise put an actor before the dot."
        )
    else:
        hint = analysis.near(name, (*own, *DIRECTIONS, *words.sensors, *rules, "true", "false"))
    analysis.error(node.span, "unknown-name", f"Nothing is named '{name}' here.{hint}")


def broken_file_hint(name: str, linker: Linker) -> str:
    file = linker.broken_file(name)
    return f" It seems to be in {file.name}, which has errors." if file else ""


def quotes_hint(node: tree.Expression) -> str:
    return f' If it is meant as text, put it between double quotes: "{node.span.text}".'
