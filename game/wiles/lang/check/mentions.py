"""Checking names inside text: which literals can reach a place where a name is wanted."""

from collections.abc import Iterator, Sequence

from wiles.lang.check import hints
from wiles.lang.check.analysis import Analysis, Mention
from wiles.lang.check.inherit import FlatScript
from wiles.lang.check.linker import Linker
from wiles.lang.check.types import UNKNOWN, fits
from wiles.lang.names import normalise, script_key
from wiles.lang.spans import Span
from wiles.lang.syntax import tree
from wiles.lang.vocabulary import ITEM, PLACED, Sensor, Verb

_Source = tuple[tree.Expression, str | None]
"""An expression, and the setting whose default it is part of."""


def trace_mentions(flat: FlatScript, analysis: Analysis, linker: Linker) -> None:
    followed: dict[object, set[tree.Expression]] = {}
    for node, type in analysis.named:
        seen = followed.setdefault((type.refers_to, type.choices), set())
        for text, source, setting in _texts(node, analysis, seen, type.refers_to == "shown"):
            if type.refers_to:
                analysis.mentions.append(Mention(type.refers_to, text, source.span, setting))
            elif text not in type.choices:
                _report_choice(source.span, text, type.choices, analysis)
    for mention in analysis.mentions:
        if mention.refers_to == "state" and mention.text not in flat.states:
            _check_state(mention, flat, analysis, linker)
    spawned: set[tree.Expression] = set()
    for call, settings in analysis.settings.items():
        verb = analysis.meanings[call.name]
        assert isinstance(verb, Verb) and verb.settings_of
        if name := analysis.arguments[call].get(verb.settings_of):
            analysis.spawns += (script_key(text) for text, _, _ in _texts(name, analysis, spawned))
            for text, _, _ in _texts(name, analysis, set()) if settings else ():
                _check_settings(call, text, analysis, linker)


def _check_state(mention: Mention, flat: FlatScript, analysis: Analysis, linker: Linker) -> None:
    """The actor that is asked may run any script, so any script's state will do."""
    states = linker.state_names
    if mention.text not in states:
        hint = analysis.near(mention.text, flat.states) or analysis.near(mention.text, states)
        if "." in mention.text:
            hint = " A state goes by its own name alone, however deep it is."
        message = f"No script has a state named '{mention.text}'.{hint}"
        analysis.warn(mention.span, "no-such-state", message)


def _check_settings(call: tree.Call, name: str, analysis: Analysis, linker: Linker) -> None:
    """Checks the extra arguments of a call such as `spawn` against one script that it can name."""
    spawned = linker.script(name, PLACED, call.span.file)
    if spawned is None:
        hint = hints.broken_file_hint(name, linker) or analysis.near(name, linker.names(*PLACED))
        analysis.error(call.span, "unknown-script", f"No enemy or thing is named '{name}'.{hint}")
        return
    known = {key: each for key, each in spawned.definitions.items() if each.kind == "setting"}
    for argument in analysis.settings[call]:
        assert argument.name
        key, value = argument.name.text, argument.value
        if key not in known:
            _report_unknown_setting(call, argument.name, spawned, list(known), analysis)
            continue
        analysis.settings_passed.append((script_key(name), key))
        wanted, found = linker.type_of(spawned, known[key], 0), analysis.infos[value].type
        choices = [normalise(each.span.text.strip('"')) for each in known[key].choices]
        text = str(value.value) if isinstance(value, tree.Literal) else None
        if wanted is not UNKNOWN and not fits(found, wanted):
            hints.report_mismatch(analysis, value, found, wanted, f"The '{key}' of {name}")
        elif choices and text is not None and text.casefold() not in map(str.casefold, choices):
            _report_choice(value.span, text, choices, analysis)


def _report_choice(span: Span, text: str, choices: Sequence[str], analysis: Analysis) -> None:
    message = f"'{text}' is not one of {', '.join(choices)}.{analysis.near(text, choices)}"
    analysis.error(span, "bad-choice", message)


def _report_unknown_setting(
    call: tree.Call, name: tree.Name, spawned: FlatScript, known: list[str], analysis: Analysis
) -> None:
    verb = analysis.meanings[call.name]
    assert isinstance(verb, Verb)
    hint = analysis.near(name.text, (*known, *(each.name for each in verb.parameters)))
    if other := spawned.definitions.get(name.text):
        hint = f" It is a {other.kind} there. Make it a setting."
    hint = hint or (f" It has: {', '.join(known)}." if known else "")
    message = f"'{spawned.script.name}' has no setting '{name.text}'.{hint}"
    analysis.error(name.span, "bad-arguments", message)


def _texts(
    start: tree.Expression, analysis: Analysis, followed: set[tree.Expression], parts: bool = False
) -> Iterator[tuple[str, tree.Expression, str | None]]:
    """The literal texts that an expression can come to, each with its node and setting.

    With `parts`, those that are joined to others count too, and so do empty ones.
    """
    waiting: list[_Source] = [(start, None)]
    while waiting:
        node, setting = waiting.pop()
        if node in followed:
            continue
        followed.add(node)
        if isinstance(node, tree.Literal) and isinstance(node.value, str) and (node.value or parts):
            yield node.value, node, setting
        if parts and isinstance(node, tree.Operation):
            waiting += ((operand, setting) for operand in reversed(node.operands))
        waiting += reversed(_sources(node, setting, analysis))


def _sources(node: tree.Expression, setting: str | None, analysis: Analysis) -> list[_Source]:
    match node:
        case tree.Conditional():
            return [(node.then, setting), (node.otherwise, setting)]
        case tree.ListLiteral():
            return [(item, setting) for item in node.items]
        case tree.Operation() if node in analysis.infos and analysis.infos[node].type.item:
            return [(operand, setting) for operand in node.operands]
        case tree.Name():
            source = analysis.meanings.get(node)
            if isinstance(source, tree.Local):
                return [(each, None) for each in (source.value, *analysis.assigned.get(source, ()))]
            if isinstance(source, tree.Definition):
                owner = source.name if source.kind == "setting" else setting
                others = (*source.choices, *analysis.assigned.get(source, ()))
                return [(source.value, owner), *((other, None) for other in others)]
        case tree.Call() if isinstance(word := analysis.meanings.get(node.name), Sensor):
            # A word such as `pick` returns one of the items that it was given.
            carried = [p.name for p in word.parameters or () if ITEM in (p.type, p.type.item)]
            given = analysis.arguments[node]
            return [(given[name], setting) for name in carried if name in given]
    return []
