"""Warnings about a level that loads but may not mean what its author meant."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from wiles.maps.level import Level, Piece, Properties
from wiles.problems import Problem

MOST_REPORTED = 5
"""Of one mistake that is repeated on many objects."""
_SHORT_NAME = 4
_LONG_NAME = 9


def misspelt_properties(
    level: Level, map_names: Collection[str], class_names: Mapping[str, Collection[str]]
) -> Iterator[Problem]:
    """Properties that are nearly one that the map, or a class, takes. Others are the author's."""
    for name, meant in _near_misses(level.properties, map_names):
        cause = f"the map's property {name!r} is ignored. Did you mean '{meant}'?"
        yield Problem(level.path, "unknown-property", cause, "warning")
    for kind, known in class_names.items():
        owners: dict[tuple[str, str], dict[object, Piece]] = {}
        for piece in level.pieces(kind) if known else ():
            for miss in _near_misses(piece.properties, known):
                # A tile that is painted many times is one mistake.
                owners.setdefault(miss, {}).setdefault(piece.id or piece.art, piece)
        for (name, meant), pieces in owners.items():
            cause = f"the {kind}'s property {name!r} is ignored. Did you mean '{meant}'?"
            for piece in list(pieces.values())[:MOST_REPORTED]:
                message = f"{piece.whereabouts}: {cause}"
                yield Problem(level.path, "unknown-property", message, "warning", cell=piece.cell)


def stepped_slopes(level: Level, solid_kinds: Collection[str]) -> Iterator[Problem]:
    """Solid objects with a slanted or curved edge, which whole tiles can only approximate."""
    sloped = [piece for piece in level.objects if piece.sloped and piece.kind in solid_kinds]
    for number, piece in enumerate(sloped[:MOST_REPORTED], 1):
        cause = f"the {piece.kind}'s slope has become steps, because terrain is whole tiles."
        if number == MOST_REPORTED < len(sloped):
            cause += f" The same goes for {len(sloped) - number:,} more."
        message = f"{piece.whereabouts}: {cause}"
        yield Problem(level.path, "stepped-slope", message, "warning", cell=piece.cell)


def once_per_class_given(objects: Iterable[Piece]) -> list[Piece]:
    """Keeps only the first of the objects that took their class from one layer."""
    firsts: dict[str | int, Piece] = {}
    for piece in objects:
        firsts.setdefault(piece.layer if piece.class_from_layer else piece.id, piece)
    return list(firsts.values())


def _near_misses(properties: Properties, known: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each misspelt name with the one meant. A name beside the right one is taken as deliberate."""
    for name in properties:
        if name not in known:
            unset = (each for each in known if each not in properties)
            if meant := next((each for each in unset if _is_near(name, each)), None):
                yield name, meant


def _is_near(name: str, known: str) -> bool:
    """Stricter than `problems.suggestion`, which is for names that are certainly wrong."""
    typed, meant = (re.findall(r"[^\W_]+", text) for text in (name, known))
    if sorted(typed) == sorted(meant):
        return True
    a, b = "".join(typed), "".join(meant)
    if len(b) <= _SHORT_NAME and len(a) == len(b) and sorted(a) != sorted(b):
        # One changed letter of a short name is usually another word: `tint` is not `hint`.
        return False
    return _within_edits(a, b, 2 if len(b) >= _LONG_NAME else 1)


def _within_edits(a: str, b: str, edits: int) -> bool:
    """An edit adds, drops or changes a letter, or swaps two neighbours."""
    if a == b:
        return True
    if not edits or abs(len(a) - len(b)) > edits:
        return False
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    rests = [(a[1:], b), (a, b[1:]), (a[1:], b[1:])]
    if a[:2] == b[:2][::-1]:
        rests.append((a[2:], b[2:]))
    return any(_within_edits(*rest, edits - 1) for rest in rests)
