"""Which script runs each actor of a map: its heroes, enemies, things and rules."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from wiles.lang.behaviour import Behaviour, WordUse
from wiles.lang.library import Library, read_library
from wiles.lang.names import script_key
from wiles.lang.vocabulary import PLACED
from wiles.maps.level import Piece
from wiles.maps.lint import once_per_class_given
from wiles.problems import Problem, suggestion
from wiles.sim.core.blueprint import FIRST_THING_ID, PLAYER_ID, RULES_ID, Blueprint
from wiles.sim.core.declare import ENEMY, HERO, RULES, THING, suits
from wiles.sim.core.lifecycle import MOST_ALIVE
from wiles.sim.core.options import Severity, is_blank, problem_at, read_leniently, refused_value
from wiles.sim.core.seat import MOST_SEATS
from wiles.sim.core.stage import own_art
from wiles.sim.core.terms import MOTION
from wiles.sim.core.tiles import Tiles
from wiles.sim.core.tweak import Tweaks
from wiles.sim.load.catalogue import (
    HEADING,
    HERO_LOOK,
    MEDAL,
    PLAYER,
    RULE_SWITCHES,
    RULES_LIST,
    SCRIPT,
)
from wiles.sim.load.settings import SettingsReader, no_such_setting, settings_of
from wiles.sim.load.vocabulary import VOCABULARY
from wiles.space import Direction

# These describe a tile's picture, and so come along with an enemy dragged in from a tileset.
_ABOUT_THE_PICTURE = ("look", "once")
PLACING = (HEADING.name, "state")


class BlueprintReader:
    """What is wrong is added to `problems`."""

    def __init__(
        self, tiles: Tiles, library: Library, problems: list[Problem], tweaks: Tweaks
    ) -> None:
        self._tiles, self._level, self._library = tiles, tiles.level, library
        self._problems = problems
        self._settings = SettingsReader(self._level, library, problems, tweaks)
        self._spawnable: dict[Behaviour, Blueprint | None] = {}
        self.medal_rules = ""
        last_id = max((piece.id for piece in self._level.objects), default=0)
        self.free_ids = {ENEMY: last_id + 1, THING: max(last_id + 1, 0) + FIRST_THING_ID}

    # Enemies and things.

    def read_placed(self) -> list[Blueprint]:
        """In id order."""
        level = self._level
        kinds = dict.fromkeys([*(piece.kind for piece in level.objects), *level.terrain])
        scripts = {kind: found for kind in kinds if kind and (found := self._script_of_class(kind))}
        pieces = [piece for kind in scripts for piece in level.pieces(kind)]
        for kind, plural in (ENEMY, "enemies"), (THING, "things"):
            if (count := sum(scripts[piece.kind].kind == kind for piece in pieces)) > MOST_ALIVE:
                cause = f"the map has {count:,} {plural}, and the limit is {MOST_ALIVE:,}."
                self._problems.append(Problem(level.path, "too-many-enemies", cause))
                return []
        pieces.sort(key=lambda piece: (not piece.id, piece.id, piece.cell[::-1]))
        blueprints = [self._read_piece(piece, scripts[piece.kind]) for piece in pieces]
        for each in {each.behaviour: each for each in reversed(blueprints)}.values():
            self._check_can_run(each.behaviour, each.piece)
        return sorted(blueprints, key=lambda each: each.id)

    def to_spawn(self, name: str, seen_from: Path | None = None) -> Blueprint | None:
        """None if no enemy or thing of this name can run here. `seen_from` is the asking file."""
        behaviour = self._library.find(name, PLACED, seen_from)
        if behaviour is None:
            return None
        if behaviour not in self._spawnable:
            fits = self._unsuited_use(behaviour) is None
            tuned = self._settings.tuned(behaviour)
            self._spawnable[behaviour] = Blueprint(behaviour, tuned) if fits else None
        return self._spawnable[behaviour]

    def _script_of_class(self, kind: str) -> Behaviour | None:
        library, behaviour = self._library, self._library.find(kind, PLACED)
        if kind in self._tiles.classes:
            if behaviour:
                cause = (
                    f"'{kind}' is a built-in class, so this is not the {behaviour.kind} of that"
                    f" name ({behaviour.span}). Give the script another name."
                )
                self._report(self._level.pieces(kind)[0], "taken-name", cause, "warning")
            return None
        if behaviour and kind not in self._tiles.script_names:
            return None
        if behaviour or library.blocking(kind, PLACED):
            self._problems += library.stopping(kind, PLACED)
            return behaviour
        self._check_own_class(kind)
        return None

    def _check_own_class(self, kind: str) -> None:
        library = self._library
        objects = once_per_class_given(p for p in self._level.objects if p.kind == kind)
        if objects:
            self._problems += library.unreadable + library.stopping(kind)
        if any(kind in each.named("class") for each in library.all_behaviours):
            return
        near = suggestion(kind, [*self._tiles.classes, *placeable_names(library)])
        # Tiles often have classes of the author's own, so only a near miss gets a warning.
        for piece in objects or (self._level.pieces(kind)[:1] if near else ()):
            cause = f"the class '{kind}' is neither built in nor an enemy's or thing's name.{near}"
            self._report(piece, "unknown-class", cause, "warning")

    def _read_piece(self, piece: Piece, behaviour: Behaviour) -> Blueprint:
        # A piece that is painted on a tile layer has no id of its own.
        id = piece.id or self.free_ids[behaviour.kind]
        self.free_ids[behaviour.kind] += not piece.id
        picture = None
        if behaviour.kind == ENEMY:
            self._check_properties(piece, behaviour)
        else:
            picture = own_art(self._level, piece) or str(piece.properties.get("look", "")) or None
        settings = self._settings.of_piece(behaviour, piece)
        blueprint = Blueprint(behaviour, settings, id, piece, piece.cell, picture=picture)
        if behaviour.kind == ENEMY and MOTION not in blueprint.words:
            self._problems += misplaced(self._tiles, piece)
        return replace(
            blueprint, heading=self._heading(piece), state=self._first_state(piece, behaviour)
        )

    def _check_properties(self, piece: Piece, behaviour: Behaviour) -> None:
        """An enemy has no properties of the author's own, so any other name is a mistake."""
        known, inherited = settings_of(behaviour), piece.art.properties if piece.art else {}
        for name, raw in piece.properties.items():
            from_tile = name in _ABOUT_THE_PICTURE and inherited.get(name) == raw
            if not (name in known or name in PLACING or from_tile):
                self._report(piece, "unknown-setting", no_such_setting(behaviour, name, *PLACING))

    def _heading(self, piece: Piece) -> Direction | None:
        try:
            return HEADING.read(self._level, piece)
        except ValueError as cause:
            self._problems.append(refused_value(self._level, piece, HEADING.name, cause))
            return None

    def _first_state(self, piece: Piece, behaviour: Behaviour) -> str | None:
        text = str(piece.properties.get("state", "")).strip()
        if not text:
            return None
        states = behaviour.states
        known = {script_key(label): s.name for s in states.values() for label in (s.name, s.path)}
        if (found := known.get(script_key(text))) is None:
            advice = suggestion(text, known) or f" Its states are {', '.join(states)}."
            cause = ValueError(f"The {behaviour.name} has no state '{text}'.{advice}")
            self._problems.append(refused_value(self._level, piece, "state", cause))
        return found

    # Heroes.

    def read_heroes(self, usual: str) -> list[Blueprint]:
        """One for each seat. `usual` names the movement's own script and look."""
        level, pieces = self._level, self._level.pieces(PLAYER.name)
        if not pieces:
            cause = "the map has no player. Add an object whose class is 'player'."
            self._problems.append(Problem(level.path, "no-player", cause))
            pieces = [Piece(PLAYER.name, (level.left, level.top))]
        else:
            self._problems += (
                p for each in pieces[:MOST_SEATS] for p in misplaced(self._tiles, each)
            )
        for piece in pieces[MOST_SEATS:]:
            cause = f"a map has two players at most. The first is at {pieces[0].whereabouts}."
            self._report(piece, "two-players", cause)
        # The second player is like the first, but for whatever its own object says.
        first, second = pieces[0], pieces[:MOST_SEATS][-1]
        own = {name: raw for name, raw in second.properties.items() if not is_blank(raw)}
        second = replace(second, properties={**first.properties, **own})
        return [
            self._read_hero(each, PLAYER_ID - n, usual) for n, each in enumerate((first, second))
        ]

    def _read_hero(self, piece: Piece, id: int, usual: str) -> Blueprint:
        name = SCRIPT.read(self._level, piece).strip()
        behaviour = self._named(name, HERO, piece) if name else None
        self._problems += self._library.blocking(usual, [HERO]) if behaviour is None else []
        behaviour = behaviour or self._library.find(usual, [HERO]) or _plain_hero()
        self._check_can_run(behaviour, piece)
        return Blueprint(
            behaviour,
            self._settings.of_piece(behaviour, piece),
            id,
            piece,
            piece.cell,
            self._heading(piece),
            self._first_state(piece, behaviour) if name and behaviour.states else None,
            HERO_LOOK.read(self._level, piece) or usual,
        )

    # Rules, and whatever else the level's scripts bring in.

    def read_rules_and_spawns(
        self, present: Sequence[Blueprint], from_pieces: Iterable[tuple[Piece, str]]
    ) -> tuple[list[Blueprint], list[Blueprint]]:
        """Follows `present` to the rules that they mention and the scripts that they spawn."""
        rules: dict[Behaviour, Blueprint] = {}
        spawns: dict[Behaviour, Blueprint] = {}
        queue = list(present)

        def add_rules(behaviour: Behaviour | None, **settings: object) -> None:
            if behaviour and behaviour not in rules:
                self._check_can_run(behaviour, None)
                settings |= self._settings.tuned(behaviour)
                id = RULES_ID - len(rules)
                rules[behaviour] = Blueprint(behaviour, settings, id, cell=present[0].cell)
                queue.append(rules[behaviour])

        def add_spawn(blueprint: Blueprint | None, piece: Piece | None) -> None:
            if blueprint and blueprint.behaviour not in spawns:
                spawns[blueprint.behaviour] = replace(blueprint, piece=piece)
                queue.append(spawns[blueprint.behaviour])

        def follow_queue() -> None:
            while queue:
                blueprint = queue.pop(0)
                for name in blueprint.behaviour.rules_used:
                    self._problems += self._library.blocking(name, [RULES])
                    add_rules(self._library.find(name, [RULES]))
                if "spawn" in blueprint.words:
                    for name, file in _scripts_named_by(blueprint):
                        add_spawn(self.to_spawn(name, file), blueprint.piece)

        for name in self._listed_rules():
            add_rules(self._named(name, RULES, None))
        for switch in RULE_SWITCHES:
            if value := switch.read(self._level):
                add_rules(self._named(switch.name, RULES, None), **{switch.name: value})
        for piece, name in from_pieces:
            add_spawn(self._item(piece, name), piece)
        follow_queue()
        # These come last, so that the others keep their ids, and so their random numbers.
        medal = read_leniently(MEDAL, self._level, self._problems).strip()
        if judge := medal and self._named(medal, RULES, None):
            self.medal_rules = script_key(judge.name)
            add_rules(judge)
            follow_queue()
        return list(rules.values()), list(spawns.values())

    def _listed_rules(self) -> tuple[str, ...]:
        try:
            return tuple(filter(None, RULES_LIST.read(self._level)))
        except ValueError:
            return ()  # It is not text, so it is a property of the author's own.

    def _item(self, piece: Piece, name: str) -> Blueprint | None:
        self._problems += self._library.stopping(name, PLACED)
        found = self.to_spawn(name, self._library.built_in_file)
        if found is None and not self._library.blocking(name, PLACED):
            near = suggestion(name, ["coin", *placeable_names(self._library)])
            cause = ValueError(f"'{name}' is not a coin, or a thing or enemy that suits it.{near}")
            self._problems.append(refused_value(self._level, piece, "item", cause))
        return found

    def _named(self, name: str, kind: str, piece: Piece | None) -> Behaviour | None:
        """An older map may have had a property of this name, so an unknown one only warns."""
        library = self._library
        behaviour = library.find(name, [kind])
        self._problems += library.stopping(name, [kind])
        if behaviour is None and not library.blocking(name, [kind]):
            known = [each.name for each in library.all_behaviours if each.kind == kind]
            cause = (
                f"no `{kind}` script is named '{name}', so it is ignored.{suggestion(name, known)}"
            )
            self._report(piece, "unknown-script", cause, "warning")
        return behaviour

    # Checks on every kind.

    def _unsuited_use(self, behaviour: Behaviour) -> WordUse | None:
        movement = self._tiles.movement
        return next((u for u in behaviour.uses if not suits(u.word.movements, movement)), None)

    def _check_can_run(self, behaviour: Behaviour, piece: Piece | None) -> None:
        if use := self._unsuited_use(behaviour):
            needed = " or ".join(f"'{name}'" for name in use.word.movements)
            cause = (
                f"the {behaviour.name} does not suit the movement '{self._tiles.movement}': it"
                f" uses '{use.word.name}' ({use.span}), which needs {needed}."
            )
            self._report(piece, "unsuited", cause)
        for name in behaviour.named("enemy"):
            self._problems += self._library.stopping(name, PLACED)

    def _report(
        self, piece: Piece | None, code: str, cause: str, severity: Severity = "error"
    ) -> None:
        self._problems.append(problem_at(self._level, piece, code, cause, severity))


def placeable_names(library: Library) -> list[str]:
    return [script_key(each.name) for each in library.all_behaviours if each.kind in PLACED]


def misplaced(tiles: Tiles, piece: Piece) -> Iterator[Problem]:
    if not tiles.level.holds(piece.cell):
        yield problem_at(tiles.level, piece, "off-map", f"the {piece.kind} is outside the map.")
    elif piece.cell in tiles.cells("wall"):
        yield problem_at(tiles.level, piece, "in-wall", f"the {piece.kind} is inside a wall.")


def _scripts_named_by(blueprint: Blueprint) -> Iterator[tuple[str, Path]]:
    """Each script's name that it has in text, as the map has set it, and the file that has it."""
    for mention in blueprint.behaviour.mentions:
        if mention.refers_to == "enemy":
            yield (
                str(blueprint.settings.get(mention.setting or "", mention.text)),
                mention.span.file,
            )


@cache
def _plain_hero() -> Behaviour:
    """The script of a player who has only the ordinary controls."""
    library = read_library([], VOCABULARY, texts={Path("player.foe"): "hero player: pass\n"})
    return library.all_behaviours[0]
