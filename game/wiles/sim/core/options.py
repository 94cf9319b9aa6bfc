"""Declaring what a map can hold: classes of things, and the properties that tune them."""

from dataclasses import dataclass, replace
from typing import Generic, Literal, TypeAlias, TypeVar, cast

from wiles.lang.values import read_value
from wiles.lang.vocabulary import TEXT, TILE, Type, list_of
from wiles.maps.level import Level, ObjectReference, Piece, Properties, Value
from wiles.problems import Problem, suggestion
from wiles.space import Cell

MOST_TILES_NAMED = 5
"""One mistake can spoil a thousand tiles, and the first few are enough to find it."""

Severity: TypeAlias = Literal["error", "warning"]
T = TypeVar("T", covariant=True)


class BrokenLink(ValueError):
    """A property names an object or a place that the map does not have."""


@dataclass(frozen=True)
class Option(Generic[T]):
    """A property of a map, or of one class of thing in it."""

    name: str
    type: Type
    default: T
    help: str
    choices: tuple[str, ...] = ()
    least: float | None = None

    def read(self, level: Level, piece: Piece | None = None) -> T:
        """Raises ValueError with the cause. Every option is tried when the level loads."""
        properties: Properties = piece.properties if piece else level.properties
        raw = properties.get(self.name)
        if raw is None or is_blank(raw):
            return self.default
        value = read_property(level, self.type, raw, self.choices)
        if self.least is not None:
            numbers = value if isinstance(value, tuple) else (value,)
            if any(number < self.least for number in numbers):
                raise ValueError(f"It cannot be less than {self.least:g}.")
        return cast(T, value)


@dataclass(frozen=True)
class MapClass:
    name: str
    help: str
    options: tuple[Option[object], ...] = ()
    movements: tuple[str, ...] = ()
    """The movements in which it does anything; none listed means all."""
    live: bool = True
    """The simulation shows it, or hides it, so it is no part of the scenery."""
    in_walls: bool = False
    spreads: bool = False
    """Drawn as a rectangle, it counts for every tile that it covers."""
    zone: bool = False
    """It is only a mark on the floor, for scripts to give a meaning."""
    changeable: bool = False
    """`set_tile` can give a tile this class, and take it away."""
    is_new: bool = False
    """The first release did not have it, so an author's script of the same name wins."""

    def cells_of(self, piece: Piece) -> tuple[Cell, ...]:
        return piece.covers if self.spreads else (piece.cell,)


def problem_at(
    level: Level,
    where: Piece | Cell | None,
    code: str,
    message: str,
    severity: Severity = "error",
) -> Problem:
    if where is None:
        return Problem(level.path, code, message, severity)
    cell = where.cell if isinstance(where, Piece) else where
    place = where.whereabouts if isinstance(where, Piece) else f"tile ({cell[0]}, {cell[1]})"
    return Problem(level.path, code, f"{place}: {message}", severity, cell=cell)


def refused_value(level: Level, piece: Piece | None, name: str, cause: ValueError) -> Problem:
    code = "broken-link" if isinstance(cause, BrokenLink) else "bad-value"
    if piece is None:
        return Problem(level.path, code, f"the map's '{name}' cannot be used. {cause}")
    return problem_at(level, piece, code, f"the {piece.kind}'s '{name}' cannot be used. {cause}")


def read_leniently(option: Option[T], level: Level, problems: list[Problem]) -> T:
    """For a map property that an older map may have had as its own: a bad value only warns."""
    try:
        return option.read(level)
    except ValueError as cause:
        problems.append(replace(refused_value(level, None, option.name, cause), severity="warning"))
        return option.default


def is_blank(raw: Value) -> bool:
    """Tiled writes these for a property that was added and never filled in."""
    return raw == ObjectReference(0) or (isinstance(raw, str) and not raw.strip())


def read_property(level: Level, type: Type, raw: Value, choices: tuple[str, ...] = ()) -> object:
    """A Tiled value as Foe holds it, following references to other objects."""
    names_place = isinstance(raw, ObjectReference) or (
        isinstance(raw, str) and not _is_figures(raw)
    )
    if type == TILE and names_place:
        return find_object(level, raw).cell
    if type == list_of(TILE) and names_place:
        return _read_route(level, raw)
    if isinstance(raw, tuple) and type.item:
        return tuple(read_property(level, type.item, each) for each in raw)
    if not isinstance(raw, str | int | float):
        kind = "an object reference" if isinstance(raw, ObjectReference) else "a class or a list"
        raise ValueError(f"It is {kind}, but should be {'text' if type == TEXT else f'a {type}'}.")
    return read_value(type, raw, choices)


def find_object(level: Level, reference: Value) -> Piece:
    """The object with this id or, letter case aside, this name."""
    if isinstance(reference, ObjectReference):
        for piece in level.objects:
            if piece.id == reference.id:
                return piece
        raise BrokenLink(f"It refers to object {reference.id}, which is not in the map.")
    name = str(reference).strip()
    named = [piece for piece in level.objects if piece.name.strip().lower() == name.lower()]
    named = [piece for piece in named if piece.kind == "place"] or named
    if len(named) > 1:
        ids = " and ".join(str(piece.id) for piece in named[:2])
        raise BrokenLink(f"Objects {ids} are both named '{name}'.")
    if not named:
        near = suggestion(name, (piece.name for piece in level.objects if piece.name))
        raise BrokenLink(f"The map has no place named '{name}'.{near}")
    return named[0]


def _read_route(level: Level, raw: Value) -> tuple[Cell, ...]:
    references = raw.split(",") if isinstance(raw, str) else [raw]
    pieces = [find_object(level, reference) for reference in references]
    return tuple(cell for piece in pieces for cell in piece.route or (piece.cell,))


def _is_figures(text: str) -> bool:
    return "," in text and not any(character.isalpha() for character in text)
