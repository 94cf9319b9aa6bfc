"""Which lines of an enemy's scripts a save changed, and which enemy shows that best."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache
from typing import NamedTuple

from wiles.lang.behaviour import Behaviour
from wiles.lang.library import Library
from wiles.sim.core.actor import Actor
from wiles.ui.devtools.listing import Place, source_lines


class Edit(NamedTuple):
    enemies: list[Actor]
    """Those whose own script changed or, if there are none, those that inherit a change."""
    lines: dict[Behaviour, list[Place]]


def find_edit(enemies: Sequence[Actor], before: Library, after: Library) -> Edit:
    @cache
    def edited(behaviour: Behaviour) -> list[Place]:
        earlier = before.find(behaviour.name, [behaviour.kind])
        old = source_lines(earlier, before) if earlier else {}
        return changed_lines(old, source_lines(behaviour, after))

    @cache
    def own_script_edited(behaviour: Behaviour) -> bool:
        script = behaviour.flat.script
        file, line = edited(behaviour)[0]
        return file == script.span.file and script.span.line <= line <= script.last_line

    affected = [enemy for enemy in enemies if edited(enemy.machine.behaviour)]
    direct = [enemy for enemy in affected if own_script_edited(enemy.machine.behaviour)]
    behaviours = (enemy.machine.behaviour for enemy in affected)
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
