"""An enemy's states as a Mermaid diagram.

A script's words never reach Mermaid as syntax: each state has a prefixed id and a quoted name,
and any character of a label that could mean something is written as an entity.
"""

import re
from collections.abc import Iterator

from wiles.lang.check.inherit import FlatScript, FlatState
from wiles.lang.syntax import tree

_END = "[*]"
_ENDING_VERB = "vanish"
# Mermaid reads `direction LR` anywhere in a line as a directive, and `_this_` as emphasis.
_UNSAFE = re.compile(r"[^\w .,()=+/!?'-]|(?<=direction) |(?<![^\W_])_|_(?![^\W_])", re.IGNORECASE)


def mermaid(outline: FlatScript) -> str:
    root = outline.root
    if not root.children:
        return (
            f'stateDiagram-v2\n    state "{_escape(outline.script.name)}" as only\n    [*] --> only'
        )
    arrows: dict[tuple[str, str], list[str]] = {}
    for state in root.walk():
        for destination, label in _exits(state, outline):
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


def _exits(state: FlatState, outline: FlatScript) -> Iterator[tuple[FlatState | None, str]]:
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
        for target, reason in _transitions(rule.block, label):
            yield outline.states[target] if target else None, reason


def _transitions(block: tree.Block, label: str) -> Iterator[tuple[str | None, str]]:
    waited = ""
    for statement in block:
        match statement:
            case tree.Goto():
                manner = "" if statement.keyword == "goto" else f" ({statement.keyword})"
                yield statement.target.text, label + waited + manner
            case tree.Call() if statement.name.text == _ENDING_VERB:
                yield None, label + waited
            case tree.Call() | tree.Wait() if label.startswith("do"):
                waited = f" ... {statement.span.text}"
            case tree.Loop():
                yield from _transitions(statement.block, label)
            case tree.If():
                for branch in statement.branches:
                    yield from _transitions(
                        branch.block, f"{label}, if {branch.condition.span.text}"
                    )
                yield from _transitions(statement.otherwise, f"{label}, otherwise")


def _id(state: FlatState, prefix: str = "s") -> str:
    """Returns a Mermaid id that depends only on the name and never ends in a keyword."""
    if not state.name:
        return "any"
    plain = state.name.isascii() and not re.search("direction|style|classdef", state.name, re.I)
    return f"{prefix}_{state.name}" if plain else f"{prefix}{state.name.encode().hex()}"


def _escape(words: str) -> str:
    return _UNSAFE.sub(lambda found: f"#{ord(found[0])};", " ".join(words.split()))
