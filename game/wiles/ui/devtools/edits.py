"""Which lines of an actor's scripts a save changed, and which actor shows that best."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache
from typing import NamedTuple

from wiles.lang.behaviour import Behaviour
from wiles.lang.library import Library
from wiles.sim.core.actor import Actor
from wiles.ui.devtools.listing import Place, source_lines


class Edit(NamedTuple):
    actors: list[Actor]
    """Those whose own script changed or, if there are none, those that inherit a change."""
    lines: dict[Behaviour, list[Place]]


def find_edit(actors: Sequence[Actor], before: Library, after: Library) -> Edit:
    @cache
    def edited(behaviour: Behaviour) -> list[Place]:
        if behaviour.file not in after.sources:  # the plain hero
            return []
        earlier = before.find(behaviour.name, [behaviour.kind])
        old = source_lines(earlier, before) if earlier else {}
        return changed_lines(old, source_lines(behaviour, after))

    @cache
    def own_script_edited(behaviour: Behaviour) -> bool:
        script = behaviour.flat.script
        file, line = edited(behaviour)[0]
        return file == script.span.file and script.span.line <= line <= script.last_line

    affected = [actor for actor in actors if edited(actor.machine.behaviour)]
    direct = [actor for actor in affected if own_script_edited(actor.machine.behaviour)]
    behaviours = (actor.machine.behaviour for actor in affected)
    return Edit(direct or affected, {each: edited(each) for each in behaviours})


def changed_lines(old: dict[Place, str], new: dict[Place, str]) -> list[Place]:
    """The new and altered lines. Where lines were only removed, the line above counts."""
    places, texts = list(new), (list(old.values()), list(new.values()))
    if texts[0] == texts[1]:
        return []
    changed: list[Place] = []
    for kind, _, _, first, last in SequenceMatcher(None, *texts).get_opcodes():
        if kind != "equal":
            changed += places[first:last] or [places[max(0, first - 1)]]
    return changed
