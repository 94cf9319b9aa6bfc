"""The game's classes and the scripts' settings, as Tiled's custom types.

Tiled shows a class's defaults but does not save them in a map, so a default here only mirrors the
one in the engine or the script. It is blank if Tiled cannot represent it.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wiles.lang.behaviour import Behaviour, Setting
from wiles.lang.library import Library
from wiles.lang.values import read_value
from wiles.lang.vocabulary import (
    ACTOR,
    ANGLE,
    DIRECTION,
    DURATION,
    KINDS,
    NUMBER,
    PLACED,
    SPEED,
    TARGET,
    TILE,
    TRUTH,
    Type,
    list_of,
)
from wiles.sim.core.declare import ENEMY, HERO, RULES
from wiles.sim.core.options import Option
from wiles.sim.load.catalogue import CLASSES, HEADING, MAP_PROPERTIES, PLAYER, RULE_SWITCHES, SCRIPT
from wiles.space import DIRECTIONS, TICKS_PER_SECOND

PREFIX = "wiles."
"""Begins the name of every generated drop-down list, to tell them from an author's own."""
MAP_CLASS = "level"

_OBJECT_REFERENCES = (TILE, ACTOR, TARGET, list_of(TILE))
_OWN = {option.name for option in PLAYER.options}
_THING_COLOUR, _ENEMY_COLOUR = "#3cb4e6", "#f0506e"


class DropDown(NamedTuple):
    name: str
    values: tuple[str, ...]


# Without the blank, Tiled would show a heading that is not set as the first direction.
_DIRECTIONS = DropDown(PREFIX + "direction", ("", *DIRECTIONS))


class ClassProperty(NamedTuple):
    name: str
    type: str
    """Tiled's name for the type."""
    default: str | float | bool
    drop_down: DropDown | None = None


class CustomClass(NamedTuple):
    name: str
    members: tuple[ClassProperty, ...]
    colour: str = _THING_COLOUR
    used_as: tuple[str, ...] = ("object", "tile")


def custom_classes(library: Library) -> list[CustomClass]:
    found = (library.find(name, [kind]) for name in sorted(library.behaviours) for kind in KINDS)
    scripts = [each for each in found if each]
    level = [_option(MAP_CLASS, option) for option in MAP_PROPERTIES]
    level += _rules_settings(each for each in scripts if each.kind == RULES)
    built_in = (
        _player([each for each in scripts if each.kind == HERO])
        if kind is PLAYER
        else CustomClass(name, tuple(_option(name, option) for option in kind.options))
        for name, kind in sorted(CLASSES.items())
    )
    placed = (
        _placed(behaviour)
        for name in sorted(library.behaviours)
        if name not in CLASSES and (behaviour := library.find(name, PLACED))
    )
    return [CustomClass(MAP_CLASS, tuple(level), used_as=("map",)), *built_in, *placed]


def states_list(enemy: str) -> str:
    """The name of an enemy's list of states. It also shows that the class came from a script."""
    return f"{PREFIX}{enemy}.state"


def format_value(type: Type, value: object) -> str:
    """A value as an author would type it."""
    if value is None:
        return ""
    if isinstance(value, tuple):
        return ", ".join(format_value(type.item or NUMBER, each) for each in value)
    if isinstance(value, bool):
        return str(value).lower()
    if type == DURATION and isinstance(value, int):
        in_half_seconds = value % (TICKS_PER_SECOND // 2) == 0
        return f"{value / TICKS_PER_SECOND:.10g}s" if in_half_seconds else f"{value} ticks"
    if isinstance(value, int | float):
        return f"{value:.10g}" + {SPEED: " tiles/s", ANGLE: " deg"}.get(type, "")
    return str(value)


def _rules_settings(scripts: Iterable[Behaviour]) -> Iterator[ClassProperty]:
    """A map tunes its rules with `NAME.SETTING`, unless it has a property for that setting."""
    switches = {option.name for option in RULE_SWITCHES}
    for rules in scripts:
        for setting in rules.settings.values():
            if not (setting.name == rules.name and rules.name in switches):
                yield _setting(rules.name, setting)._replace(name=f"{rules.name}.{setting.name}")


def _player(heroes: Sequence[Behaviour]) -> CustomClass:
    """Tiled has one set of members for a class, so it offers the settings of every hero."""
    members = {option.name: _option(PLAYER.name, option) for option in PLAYER.options}
    names = ("", *(hero.name for hero in heroes))
    members[SCRIPT.name] = _member(PLAYER.name, SCRIPT.name, SCRIPT.type, names, "")
    for hero in heroes:
        for setting in hero.settings.values():
            member = _setting(hero.name, setting)
            if members.setdefault(setting.name, member) != member and setting.name not in _OWN:
                members[setting.name] = ClassProperty(
                    setting.name, "string", ""
                )  # The heroes differ.
    return CustomClass(PLAYER.name, tuple(members.values()))


def _placed(behaviour: Behaviour) -> CustomClass:
    paths = tuple(state.path for state in behaviour.states.values()) or ("",)
    members = (
        _option(behaviour.name, HEADING),
        ClassProperty("state", "string", paths[0], DropDown(states_list(behaviour.name), paths)),
        *(_setting(behaviour.name, setting) for setting in behaviour.settings.values()),
    )
    return CustomClass(
        behaviour.name, members, _ENEMY_COLOUR if behaviour.kind == ENEMY else _THING_COLOUR
    )


def _option(owner: str, option: Option[object]) -> ClassProperty:
    return _member(owner, option.name, option.type, option.choices, option.default)


def _setting(owner: str, setting: Setting) -> ClassProperty:
    text = setting.default_text.replace('"', "") if setting.type.item else setting.default_text
    try:
        default = read_value(setting.type, text, setting.choices)
    except ValueError:  # A formula such as `here`, which has no value until the enemy is placed.
        default = None
    return _member(owner, setting.name, setting.type, setting.choices, default)


def _member(
    owner: str, name: str, type: Type, choices: tuple[str, ...], default: object
) -> ClassProperty:
    if choices:
        drop_down = DropDown(f"{PREFIX}{owner}.{name}", choices)
        return ClassProperty(name, "string", format_value(type, default), drop_down)
    if type == DIRECTION:
        return ClassProperty(name, "string", format_value(type, default), _DIRECTIONS)
    if type in _OBJECT_REFERENCES and not default:
        return ClassProperty(name, "object", 0)
    if type in (NUMBER, TRUTH) and isinstance(default, int | float):
        return ClassProperty(name, "bool" if type == TRUTH else "float", default)
    return ClassProperty(name, "string", format_value(type, default))
