"""Write docs/reference/classes.md again: `uv run python tools/class_reference.py`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from wiles import content
from wiles.authoring.tiled.custom_types import format_value
from wiles.lang.behaviour import Behaviour, Setting
from wiles.lang.library import read_library
from wiles.lang.vocabulary import Type
from wiles.sim.core.declare import ENEMY, HERO, RULES, THING, suits
from wiles.sim.core.options import Option
from wiles.sim.load.catalogue import CLASSES, MAP_PROPERTIES, MOVEMENTS
from wiles.sim.load.vocabulary import VOCABULARY

PAGE = Path(__file__).resolve().parents[1] / "docs" / "reference" / "classes.md"

_OPENING = """\
# Classes and properties

<!-- Written by tools/class_reference.py from the code and the scripts. Edit those, and run it. -->

What a map can hold. [Your first level](../tutorials/first-level.md) shows how to place it.
Names and choices ignore letter case, and a blank value means the default. Where no default is
shown, the meaning says what happens.

| Kind of value | Written as |
|---|---|
| duration | `2s`, `0.5s` or `30 ticks`; there are 60 ticks a second |
| speed | `7.5 tiles/s` |
| direction | `up`, `down`, `left` or `right` |
| truth | A tick box, or `true` or `false` |
| tile | An object reference, the name of a `place`, or `3, 4` |
| actor | An object reference, an object's name, or `player` |
| list | Items with commas between; a list of tiles may also be a polyline |
"""

_ABOUT_ENEMIES = """\
An object whose class is an enemy's name is that enemy. Each takes `heading`, `state` (where it
starts) and its settings, with those of the enemy that it extends. A map property such as
`pincer.delay` gives a setting to every enemy in the map that is or extends that one.
"""
_ABOUT_KINDS = {
    ENEMY: ("Enemies", _ABOUT_ENEMIES),
    THING: ("Things", "A thing is placed, spawned and tuned as an enemy is.\n"),
    HERO: ("Heroes", "The player's `script` names one, and its other properties are settings.\n"),
    RULES: ("Rules", "The map's `rules` lists them, and `NAME.SETTING` properties tune them.\n"),
}


def page() -> str:
    library = read_library([content.BEHAVIOURS], VOCABULARY)
    parts = [
        _OPENING,
        "## Map properties\n",
        table(("Property", "Value", "Default", "Meaning"), map(_option, MAP_PROPERTIES)),
        "## Classes\n",
        table(
            ("Class", "Movement", "Meaning"),
            (
                (f"`{name}`", _movements(kind.movements), kind.help)
                for name, kind in CLASSES.items()
            ),
        ),
        table(
            ("Class", "Property", "Value", "Default", "Meaning"),
            ((f"`{k.name}`", *_option(option)) for k in CLASSES.values() for option in k.options),
        ),
    ]
    for kind, (title, about) in _ABOUT_KINDS.items():
        scripts = {each.name.lower(): each for each in library.all_behaviours if each.kind == kind}
        column = kind.capitalize()
        rows = (_script(behaviour) for _, behaviour in sorted(scripts.items()))
        parts += [f"## {title}\n", about, table((column, "Extends", "Movement", "States"), rows)]
        if settings := list(_settings(scripts)):
            parts.append(table((column, "Setting", "Value", "Default", "Meaning"), settings))
    return "\n".join(parts)


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        return (
            "| " + " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in cells) + " |\n"
        )

    return line(head) + "|---" * len(head) + "|\n" + "".join(map(line, rows))


def _quoted(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words if word)


def _movements(names: Sequence[str]) -> str:
    return ", ".join(names) if 0 < len(names) < len(MOVEMENTS) else "any"


def _value(type: Type, choices: Sequence[str]) -> str:
    return _quoted(choices) or str(type)


def _option(option: Option[object]) -> tuple[str, ...]:
    default = _quoted([format_value(option.type, option.default)])
    return f"`{option.name}`", _value(option.type, option.choices), default, option.help


def _script(behaviour: Behaviour) -> tuple[str, ...]:
    suited = [
        name for name in MOVEMENTS if all(suits(use.word.movements, name) for use in behaviour.uses)
    ]
    states = _quoted(state.path for state in behaviour.states.values())
    return f"`{behaviour.name}`", _quoted(behaviour.lineage[1:2]), _movements(suited), states


def _settings(behaviours: Mapping[str, Behaviour]) -> Iterator[tuple[str, ...]]:
    """Each enemy's own settings, and the inherited ones whose default it changes."""
    for _, behaviour in sorted(behaviours.items()):
        parents = (behaviours[name.lower()] for name in behaviour.lineage[1:2])
        inherited = {_setting(each) for parent in parents for each in parent.settings.values()}
        for row in map(_setting, behaviour.settings.values()):
            if row not in inherited:
                yield f"`{behaviour.name}`", *row


def _setting(setting: Setting) -> tuple[str, ...]:
    default = _quoted([setting.default_text])
    return f"`{setting.name}`", _value(setting.type, setting.choices), default, setting.help


if __name__ == "__main__":
    PAGE.write_bytes(page().encode())
