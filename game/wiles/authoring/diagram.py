"""A script's states as a Mermaid diagram.

A script's words never reach Mermaid as syntax: each state has a prefixed id and a quoted name,
and any character of a label that could mean something is written as an entity.
"""

import re
from collections.abc import Iterator

from wiles.lang.behaviour import Behaviour
from wiles.lang.check.analysis import Analysis
from wiles.lang.check.inherit import FlatState
from wiles.lang.syntax import tree

_END = "[*]"
_ENDING_VERB = "vanish"
# Mermaid reads `direction LR` anywhere in a line as a directive, and `_this_` as emphasis.
_UNSAFE = re.compile(r"[^\w .,()=+/!?'-]|(?<=direction) |(?<![^\W_])_|_(?![^\W_])", re.IGNORECASE)


def mermaid(behaviour: Behaviour) -> str:
    root = behaviour.flat.root
    if not root.children:
        return f'stateDiagram-v2\n    state "{_escape(behaviour.name)}" as only\n    [*] --> only'
    arrows: dict[tuple[str, str], list[str]] = {}
    for state in root.walk():
        for destination, label in _exits(state, behaviour):
            # Mermaid cannot draw an arrow from a box to what is inside it.
            inward = state is root or (
                destination and state.children and state in destination.chain
            )
            ends = _id(state, "in" if inward else "s"), _id(destination) if destination else _END
            arrows.setdefault(ends, []).append(_escape(label))
    lines = [
        *_declare_children(root, {source for source, _ in arrows}),
        *(
            f"{source} --> {destination} : {'<br>'.join(dict.fromkeys(labels))}"
            for (source, destination), labels in arrows.items()
        ),
    ]
    return "\n    ".join(["stateDiagram-v2", *lines])


def _declare_children(parent: FlatState, sources: set[str]) -> Iterator[str]:
    for state in parent.children:
        yield f'state "{_escape(state.name)}" as {_id(state)}' + (" {" if state.children else "")
        if state.children:
            yield from (f"    {line}" for line in _declare_children(state, sources))
            yield "}"
    if _id(parent, "in") in sources:
        name = f"anywhere in {_escape(parent.name)}" if parent.name else "any state"
        yield f'state "({name})" as {_id(parent, "in")}'
    yield f"[*] --> {_id(parent.children[0])}"


def _exits(state: FlatState, behaviour: Behaviour) -> Iterator[tuple[FlatState | None, str]]:
    """Yields each destination of a state's rules, with a label. None means `vanish()`."""
    taken: set[str] = set()
    for rule in state.rules:
        label = rule.span.text
        if rule.kind == "on":
            # An inherited handler never runs if the child's always takes its event.
            events = [event.text for event in rule.events if event.text not in taken]
            if not events:
                continue
            label = "on " + ", ".join(events)
            if rule.argument:
                label += f" if {rule.argument.span.text}"
            else:
                taken.update(events)
        for target, reason in _transitions(rule.block, label, behaviour.analysis):
            yield behaviour.flat.states[target] if target else None, reason


def _transitions(
    block: tree.Block, label: str, analysis: Analysis
) -> Iterator[tuple[str | None, str]]:
    waited = ""
    for statement in block:
        routine = analysis.callee(statement)
        match statement:
            case tree.Call() if isinstance(routine, tree.Routine):
                for inner in analysis.reachable_from(routine.block):
                    yield from _arrow(inner, f"{label}{waited}, in {routine.name}()")
            case tree.Loop(keyword="while"):
                yield from _transitions(
                    statement.block, f"{label}, {statement.span.text}", analysis
                )
            case tree.Loop() | tree.For():
                yield from _transitions(statement.block, label, analysis)
            case tree.If():
                for branch in statement.branches:
                    reason = f"{label}, if {branch.condition.span.text}"
                    yield from _transitions(branch.block, reason, analysis)
                yield from _transitions(statement.otherwise, f"{label}, otherwise", analysis)
            case _:
                yield from _arrow(statement, label + waited)
        is_while = isinstance(statement, tree.Loop) and statement.keyword == "while"
        if label.startswith("do") and (is_while or isinstance(statement, tree.Call | tree.Wait)):
            waited = f" ... {statement.span.text}"


def _arrow(statement: tree.Statement, label: str) -> Iterator[tuple[str | None, str]]:
    """Yields one arrow if the statement changes state or ends the script."""
    if isinstance(statement, tree.Goto):
        manner = "" if statement.keyword == "goto" else f" ({statement.keyword})"
        yield statement.target.text, label + manner
    elif isinstance(statement, tree.Call) and statement.name.text == _ENDING_VERB:
        yield None, label


def _id(state: FlatState, prefix: str = "s") -> str:
    """Returns a Mermaid id that depends only on the name and never ends in a keyword."""
    if not state.name:
        return "any"
    plain = state.name.isascii() and not re.search("direction|style|classdef", state.name, re.I)
    return f"{prefix}_{state.name}" if plain else f"{prefix}{state.name.encode().hex()}"


def _escape(words: str) -> str:
    return _UNSAFE.sub(lambda found: f"#{ord(found[0])};", " ".join(words.split()))
