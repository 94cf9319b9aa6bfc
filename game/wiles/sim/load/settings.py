"""Reading a script's settings from a map.

A setting comes from the script, then from a map property such as `ghost.haste`, which tunes every
script that is or extends `ghost`, then from the actor's own object, and last from a tweak.
"""

from wiles.lang.behaviour import Behaviour, Setting
from wiles.lang.library import Library
from wiles.lang.names import script_key
from wiles.lang.vocabulary import ACTOR, PLACED, TARGET, TEXT, TILE
from wiles.maps.level import Level, Piece, Value
from wiles.problems import Problem, suggestion
from wiles.sim.core.blueprint import PLAYER_ID, ActorLink
from wiles.sim.core.declare import ENEMY
from wiles.sim.core.options import (
    BrokenLink,
    Severity,
    find_object,
    is_blank,
    read_property,
    refused_value,
)
from wiles.sim.core.tweak import Tweaks


class SettingsReader:
    """What is wrong is added to `problems`."""

    def __init__(
        self, level: Level, library: Library, problems: list[Problem], tweaks: Tweaks
    ) -> None:
        self._level, self._library, self._problems = level, library, problems
        self._tweaks = tweaks
        self._tuning: dict[str, dict[str, object]] = {}
        for key, raw in level.properties.items():
            if "." in key and not is_blank(raw):
                self._read_tuning(key, raw)

    def tuned(self, behaviour: Behaviour) -> dict[str, object]:
        tunings = (self._tuning.get(script_key(name), {}) for name in reversed(behaviour.lineage))
        own = behaviour.settings
        tuned = {name: value for each in tunings for name, value in each.items() if name in own}
        return tuned | self._tweaked(behaviour)

    def of_piece(self, behaviour: Behaviour, piece: Piece) -> dict[str, object]:
        settings, own = self.tuned(behaviour), settings_of(behaviour)
        for name, raw in piece.properties.items():
            if name in own and (not is_blank(raw) or _is_free_text(own[name])):
                try:
                    settings[own[name].name] = self._read(own[name], raw)
                except ValueError as cause:
                    self._problems.append(refused_value(self._level, piece, name, cause))
        return settings | self._tweaked(behaviour)

    def _tweaked(self, behaviour: Behaviour) -> dict[str, object]:
        values = {}
        for script, name, text in self._tweaks:
            if script == script_key(behaviour.name) and (own := settings_of(behaviour).get(name)):
                try:
                    values[own.name] = self._read(own, text)
                except ValueError as cause:
                    key = f"{script}.{name}"
                    self._problems.append(refused_value(self._level, None, key, cause))
        return values

    def _read_tuning(self, key: str, raw: Value) -> None:
        script, _, name = (part.strip() for part in key.partition("."))
        behaviour, path = self._library.find(script), self._level.path
        if behaviour is None:
            if near := suggestion(script, self._library.behaviours):
                cause = f"the map's '{key}' tunes nothing: no script is named '{script}'.{near}"
                self._problems.append(Problem(path, "unknown-enemy", cause, "warning"))
        elif setting := settings_of(behaviour).get(name):
            try:
                self._tuning.setdefault(script, {})[setting.name] = self._read(setting, raw)
            except ValueError as error:
                self._problems.append(refused_value(self._level, None, key, error))
        else:
            # An older map may have had a property of its own, such as `key.colour`.
            cause = f"in the map's '{key}', {no_such_setting(behaviour, name)}"
            severity: Severity = "error" if behaviour.kind == ENEMY else "warning"
            self._problems.append(Problem(path, "unknown-setting", cause, severity))

    def _read(self, setting: Setting, raw: Value) -> object:
        if setting.type != ACTOR:
            type = TILE if setting.type == TARGET else setting.type
            return read_property(self._level, type, raw, setting.choices)
        if isinstance(raw, str) and raw.strip().lower() == "player":
            return ActorLink(PLAYER_ID)
        piece = find_object(self._level, raw)
        if piece.kind == "player":
            return ActorLink(PLAYER_ID)
        if not (self._library.find(piece.kind, PLACED) or self._library.blocking(piece.kind)):
            raise BrokenLink(f"Object {piece.id} is not an enemy, a thing or the player.")
        return ActorLink(piece.id)


def settings_of(behaviour: Behaviour) -> dict[str, Setting]:
    """By the lower-case names that a map's properties have."""
    return {script_key(name): setting for name, setting in behaviour.settings.items()}


def no_such_setting(behaviour: Behaviour, name: str, *others: str) -> str:
    known = [*behaviour.settings, *others]
    listed = f" It takes {', '.join(known)}." if known else ""
    return f"the {behaviour.name} has no setting '{name}'.{suggestion(name, known) or listed}"


def _is_free_text(setting: Setting) -> bool:
    """Such a setting stays as typed, even empty. Any other keeps its default when left blank."""
    return setting.type == TEXT and not setting.choices
