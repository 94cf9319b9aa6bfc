"""Which types go together."""

from collections.abc import Iterable

from wiles.lang.vocabulary import (
    ACTOR,
    ANGLE,
    DIRECTION,
    DURATION,
    GENERICS,
    MEASURES,
    NUMBER,
    SPEED,
    TARGET,
    TEXT,
    TILE,
    TRUTH,
    Type,
    list_of,
)

UNKNOWN = Type("unknown")
"""The type of a mistake that has been reported, and of an empty list's items. It fits anywhere."""

NAMED_TYPES = {
    type.name: type
    for type in (NUMBER, TRUTH, TEXT, DIRECTION, DURATION, SPEED, ANGLE, TILE, ACTOR, TARGET)
}
ORDERINGS = ("<", "<=", ">", ">=")

_ARITHMETIC: dict[tuple[Type, str, Type], Type] = {
    **{(kind, sign, kind): kind for kind in (*MEASURES, TILE) for sign in "+-"},
    **{(kind, "*", NUMBER): kind for kind in (*MEASURES, TILE)},
    **{(NUMBER, "*", kind): kind for kind in (*MEASURES, TILE)},
    **{(kind, "/", NUMBER): kind for kind in MEASURES},
    **{(kind, "/", kind): NUMBER for kind in MEASURES},
    **{(kind, "%", kind): kind for kind in MEASURES},
    **{(kind, sign, kind): TRUTH for kind in MEASURES for sign in ORDERINGS},
    (TEXT, "+", TEXT): TEXT,
}


def fits(found: Type, wanted: Type) -> bool:
    if found is wanted or found is UNKNOWN or wanted is UNKNOWN:
        return True
    if found.item and wanted.item:
        return fits(found.item, wanted.item)
    return found == wanted or (wanted == TARGET and found in (TILE, ACTOR))


def common(a: Type, b: Type) -> Type | None:
    """The type that holds both, if there is one."""
    if a is UNKNOWN or b is UNKNOWN:
        return b if a is UNKNOWN else a
    if a.item and b.item:
        item = common(a.item, b.item)
        return list_of(item) if item else None
    if a == b:
        return a if a.choices == b.choices else without_choices(a)
    return TARGET if fits(a, TARGET) and fits(b, TARGET) else None


def without_choices(type: Type) -> Type:
    """For a place that begins with one of a few texts, but may come to hold any."""
    return list_of(without_choices(type.item)) if type.item else TEXT if type.choices else type


def result_of(left: Type, operator: str, right: Type) -> Type | None:
    """The type of `left operator right`, or None if that means nothing."""
    if left is UNKNOWN or right is UNKNOWN:
        return UNKNOWN
    if operator in ("==", "!="):
        return TRUTH if fits(left, right) or fits(right, left) else None
    if operator in ("in", "not in"):
        return TRUTH if right.item and fits(left, right.item) else None
    if operator in ("+", "-") and left.item and right.item:
        return common(left, right)
    return _ARITHMETIC.get((left, operator, right))


def generic_in(arguments: Iterable[tuple[Type, Type]]) -> Type:
    """What a word's generic type stands for, given each argument's wanted and found types.

    A type with a unit wins over a bare number, so that `max(0, nap)` asks for the missing unit.
    """
    candidates = [
        found if wanted in GENERICS else found.item or UNKNOWN
        for wanted, found in arguments
        if (wanted.item or wanted) in GENERICS
        if not GENERICS.get(wanted) or found in GENERICS[wanted]
    ]
    known = [each for each in candidates if each is not UNKNOWN]
    return min(known, key=lambda type: type == NUMBER, default=UNKNOWN)


def solved(type: Type, generic: Type) -> Type:
    """A type from a signature, with its generic part filled in."""
    if type.item in GENERICS:
        return list_of(generic)
    return generic if type in GENERICS else type
