"""Which script plays each enemy in a map, and with what settings.

A setting comes from the script, then from a map property such as `ghost.haste`, which tunes every
enemy that is or extends `ghost`, then from the enemy's own object.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from wiles.lang.behaviour import Behaviour, Setting
from wiles.lang.vocabulary import ACTOR, TARGET, TEXT, TILE
from wiles.maps.level import Piece, Value
from wiles.maps.lint import once_per_class_given
from wiles.problems import Problem, suggestion
from wiles.shared import Shared
from wiles.sim.bodies import PLAYER_ID, Body
from wiles.sim.catalogue import CLASSES, HEADING
from wiles.sim.options import BrokenLink, find_object, is_blank, read_property, refused_value
from wiles.sim.words import suits
from wiles.sim.world import MOST_ENEMIES
from wiles.space import Cell, Direction

if TYPE_CHECKING:
    from wiles.sim.stage import Stage

# These describe a tile's picture, and so come along with an enemy dragged in from a tileset.
_ABOUT_THE_PICTURE = ("look", "once")
_PLACING = (HEADING.name, "state")


@dataclass(frozen=True)
class Cue:
    """A setting that names an actor, who has no body until a life begins."""

    id: int


@dataclass(frozen=True, eq=False)
class Role(Shared):
    behaviour: Behaviour
    settings: Mapping[str, object] = field(default_factory=dict)
    id: int = 0
    piece: Piece | None = None
    cell: Cell = (0, 0)
    heading: Direction | None = None
    state: str | None = None

    def settings_among(self, actors: Mapping[int, Body]) -> dict[str, object]:
        """An actor who has left the level leaves the setting as the script has it."""
        return {
            name: actors[value.id] if isinstance(value, Cue) else value
            for name, value in self.settings.items()
            if not isinstance(value, Cue) or value.id in actors
        }


class Casting:
    def __init__(self, stage: "Stage") -> None:
        self._stage, self._level, self._library = stage, stage.level, stage.library
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []
        self._tuning = self._read_tuning()

        level = self._level
        kinds = dict.fromkeys([*(piece.kind for piece in level.objects), *level.terrain])
        names = [kind for kind in kinds if kind and kind not in CLASSES and self._is_enemy(kind)]
        self.warnings += self._upstaged(kinds)
        pieces = [piece for name in names for piece in level.pieces(name)]
        if len(pieces) > MOST_ENEMIES:
            cause = f"the map has {len(pieces):,} enemies, and the limit is {MOST_ENEMIES:,}."
            self.errors.append(Problem(level.path, "too-many-enemies", cause))
            pieces = []

        self.first_free_id = max((piece.id for piece in level.objects), default=0) + 1
        self.roles: list[Role] = []
        for piece in sorted(pieces, key=lambda piece: (not piece.id, piece.id, piece.cell[::-1])):
            # An enemy painted on a tile layer has no id of its own.
            self.roles.append(self._cast(piece, piece.id or self.first_free_id))
            self.first_free_id += not piece.id
        for role in {role.behaviour: role for role in reversed(self.roles)}.values():
            self.errors += self._unplayable(role)

    def understudy(self, name: str) -> Role | None:
        """The role of a spawned enemy, if there is a script for it that can run here."""
        behaviour = self._library.behaviours.get(name.strip().lower())
        if behaviour is None or not all(
            suits(use.word, self._stage.movement) for use in behaviour.uses
        ):
            return None
        return Role(behaviour, self._tuned(behaviour))

    def misplaced(self, piece: Piece) -> Iterator[Problem]:
        if not self._level.holds(piece.cell):
            yield self._stage.problem_at(piece, "off-map", f"the {piece.kind} is outside the map.")
        elif piece.cell in self._stage.cells("wall"):
            yield self._stage.problem_at(piece, "in-wall", f"the {piece.kind} is inside a wall.")

    def _upstaged(self, kinds: Iterable[str]) -> Iterator[Problem]:
        for kind in kinds:
            if kind in CLASSES and (behaviour := self._library.behaviours.get(kind)):
                cause = (
                    f"'{kind}' is a built-in class, so this is not the enemy of that name"
                    f" ({behaviour.span}). Give the enemy another name."
                )
                for piece in self._level.pieces(kind)[:1]:
                    yield self._stage.problem_at(piece, "taken-name", cause, "warning")

    def _is_enemy(self, kind: str) -> bool:
        library = self._library
        if kind in library.behaviours or library.blocking(kind):
            self.errors += library.stopping(kind)
            return kind in library.behaviours
        near = suggestion(kind, [*CLASSES, *library.behaviours])
        objects = once_per_class_given(p for p in self._level.objects if p.kind == kind)
        if objects:
            self.errors += library.unreadable + library.stopping(kind)
        # Tiles often have classes of the author's own, so only a near miss is worth a word.
        for piece in objects or (self._level.pieces(kind)[:1] if near else ()):
            cause = f"the class '{kind}' is neither built in nor an enemy's name.{near}"
            self.warnings.append(self._stage.problem_at(piece, "unknown-class", cause, "warning"))
        return False

    def _unplayable(self, role: Role) -> Iterator[Problem]:
        assert role.piece
        behaviour, movement = role.behaviour, self._stage.movement
        for use in behaviour.uses:
            if not suits(use.word, movement):
                needed = " or ".join(f"'{name}'" for name in use.word.movements)
                cause = (
                    f"the {behaviour.name} does not suit the movement '{movement}': it uses "
                    f"'{use.word.name}' ({use.span}), which needs {needed}."
                )
                yield self._stage.problem_at(role.piece, "unsuited", cause)
                break
        for mention in behaviour.mentions:
            if mention.refers_to == "enemy":
                yield from self._library.stopping(mention.text.strip().lower())

    def _cast(self, piece: Piece, id: int) -> Role:
        behaviour = self._library.behaviours[piece.kind]
        self.errors += self.misplaced(piece)
        settings, heading, state = self._tuned(behaviour), None, None
        own = _settings_of(behaviour)
        inherited = piece.art.properties if piece.art else {}
        for name, raw in piece.properties.items():
            try:
                if name == HEADING.name:
                    heading = HEADING.read(self._level, piece)
                elif name == "state" and not is_blank(raw):
                    state = _find_state(behaviour, str(raw))
                if name in own:
                    if not is_blank(raw) or _is_free_text(own[name]):
                        settings[own[name].name] = self._read(own[name], raw)
                elif name not in _PLACING and (
                    name not in _ABOUT_THE_PICTURE or inherited.get(name) != raw
                ):
                    cause = _no_such_setting(behaviour, name, *_PLACING)
                    self.errors.append(self._stage.problem_at(piece, "unknown-setting", cause))
            except ValueError as cause:
                self.errors.append(refused_value(self._level, piece, name, cause))
        return Role(behaviour, settings, id, piece, piece.cell, heading, state)

    def _read_tuning(self) -> dict[str, dict[str, object]]:
        tuning: dict[str, dict[str, object]] = {}
        for key, raw in self._level.properties.items():
            enemy, dot, name = (part.strip() for part in key.partition("."))
            behaviour = self._library.behaviours.get(enemy)
            if not dot or is_blank(raw):
                continue
            if behaviour is None:
                if near := suggestion(enemy, self._library.behaviours):
                    cause = f"the map's '{key}' tunes nothing: no enemy is named '{enemy}'.{near}"
                    self.warnings.append(
                        Problem(self._level.path, "unknown-enemy", cause, "warning")
                    )
            elif setting := _settings_of(behaviour).get(name):
                try:
                    tuning.setdefault(enemy, {})[setting.name] = self._read(setting, raw)
                except ValueError as error:
                    self.errors.append(refused_value(self._level, None, key, error))
            else:
                cause = f"in the map's '{key}', {_no_such_setting(behaviour, name)}"
                self.errors.append(Problem(self._level.path, "unknown-setting", cause))
        return tuning

    def _tuned(self, behaviour: Behaviour) -> dict[str, object]:
        tunings = (self._tuning.get(name.lower(), {}) for name in reversed(behaviour.lineage))
        return {name: value for tuning in tunings for name, value in tuning.items()}

    def _read(self, setting: Setting, raw: Value) -> object:
        if setting.type != ACTOR:
            type = TILE if setting.type == TARGET else setting.type
            return read_property(self._level, type, raw, setting.choices)
        if isinstance(raw, str) and raw.strip().lower() == "player":
            return Cue(PLAYER_ID)
        piece = find_object(self._level, raw)
        if piece.kind == "player":
            return Cue(PLAYER_ID)
        if piece.kind not in self._library.behaviours and not self._library.blocking(piece.kind):
            raise BrokenLink(f"Object {piece.id} is neither an enemy nor the player.")
        return Cue(piece.id)


def _settings_of(behaviour: Behaviour) -> dict[str, Setting]:
    return {name.lower(): setting for name, setting in behaviour.settings.items()}


def _is_free_text(setting: Setting) -> bool:
    """Such a setting stays as typed, even empty. Any other keeps its default when left blank."""
    return setting.type == TEXT and not setting.choices


def _no_such_setting(behaviour: Behaviour, name: str, *others: str) -> str:
    known = [*behaviour.settings, *others]
    listed = f" It takes {', '.join(known)}." if known else ""
    return f"the {behaviour.name} has no setting '{name}'.{suggestion(name, known) or listed}"


def _find_state(behaviour: Behaviour, text: str) -> str:
    known = {
        label.lower(): state.name
        for state in behaviour.states.values()
        for label in (state.name, state.path)
    }
    if (found := known.get(text.strip().lower())) is None:
        advice = suggestion(text, known) or f" Its states are {', '.join(behaviour.states)}."
        raise ValueError(f"The {behaviour.name} has no state '{text}'.{advice}")
    return found
