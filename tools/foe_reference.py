"""Write the vocabulary and bestiary pages again: `uv run python tools/foe_reference.py`."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from class_reference import table
from wiles import content
from wiles.authoring.diagram import mermaid
from wiles.authoring.editor import signatures
from wiles.lang.behaviour import Behaviour
from wiles.lang.library import read_library
from wiles.lang.vocabulary import BODIES, Member, Word
from wiles.sim.core.declare import ENEMY, HERO, RULES, THING, suits
from wiles.sim.load.catalogue import MOVEMENTS
from wiles.sim.load.vocabulary import VOCABULARY

DOCS = Path(__file__).resolve().parents[1] / "docs" / "reference"

_NOTICE = "<!-- Written by tools/foe_reference.py from {source}. Edit those, and run it. -->"

_VOCABULARY = f"""\
# Vocabulary

{_NOTICE.format(source="the words declared in wiles.sim")}

All that a script can sense and do. [The language](language.md) has the grammar and the types.

| Kind | Written | "Gives" shows |
|---|---|---|
| event | `on met:` | The names that its handler can read |
| trait | `harmful = true`, in a state. The tables show its default, if any | Its type |
| sensor | `here`, `distance(player)`, or after a dot: `player.tile` | Its type |
| verb | `turn(left)`, in a rule | |

An argument marked `?` may be left out, and any may be named: `chase(player, via=[left])`.
A *target* is a tile or an actor, and an *item* is whatever the list holds. A *measure* is a number,
a duration, a speed or an angle, the same throughout a call. A word with a movement in brackets
works only in maps that have that `movement`, and one with kinds of script only in those. A `rules`
script has no body, so it cannot use words about its own position, movement or contacts.
"""

_BESTIARY = f"""\
# Bestiary

{_NOTICE.format(source="the scripts in behaviours/")}

The built-in enemies, things, heroes and rules. Each name leads to its script, and
[Classes and properties](classes.md#enemies) lists their settings. `wiles graph NAME` prints any
one's diagram, with what it inherits.
"""

# The topics that every script needs come first, and the rest follow in alphabetical order.
_FIRST_TOPICS = ("Moving", "Contact", "Actors", "Tiles and places", "Looks, sounds and points")


def pages() -> dict[Path, str]:
    return {
        DOCS / "vocabulary.md": "\n".join(_vocabulary()),
        DOCS / "bestiary.md": "\n".join(_bestiary()),
    }


def _vocabulary() -> Iterator[str]:
    words: list[Word] = [
        *VOCABULARY.events.values(),
        *VOCABULARY.traits.values(),
        *VOCABULARY.sensors.values(),
        *VOCABULARY.members.values(),
        *VOCABULARY.verbs.values(),
    ]
    kinds = list(dict.fromkeys(map(type, words)))
    # The order of declaration depends on which module was imported first.
    words.sort(key=lambda word: (kinds.index(type(word)), signatures.usage(word)))
    topics = {word.topic for word in words}
    yield _VOCABULARY
    for topic in (*_FIRST_TOPICS, *sorted(topics.difference(_FIRST_TOPICS))):
        yield f"## {topic}\n"
        rows = (_word(word) for word in words if word.topic == topic)
        yield table(("Kind", "Word", "Gives", "Meaning"), rows)


def _word(word: Word) -> tuple[str, ...]:
    kind = "sensor" if isinstance(word, Member) else type(word).__name__.lower()
    # Most words suit any body, which the page says once.
    limits = (*word.movements, *(() if set(word.kinds) == set(BODIES) else word.kinds))
    only = f" ({', '.join(limits)})" if limits else ""
    return (
        kind + only,
        f"`{signatures.usage(word)}`",
        signatures.gives(word),
        signatures.help_text(word),
    )


def _bestiary() -> Iterator[str]:
    library = read_library([content.BEHAVIOURS], VOCABULARY)
    scripts = sorted(library.all_behaviours, key=lambda behaviour: behaviour.lineage[::-1])
    families: dict[str, list[Behaviour]] = {}
    for behaviour in (each for each in scripts if each.kind == ENEMY):
        families.setdefault(behaviour.lineage[-1], []).append(behaviour)
    groups: dict[str, list[list[Behaviour]]] = {}
    for family in families.values():
        groups.setdefault(_home_of(family[0]), []).append(family)
    yield _BESTIARY
    for home, group in sorted(groups.items()):
        yield f"## Movement: {home}\n"
        members = [behaviour for family in group for behaviour in family]
        yield table(("Enemy", "Extends", "Character"), map(_script, members))
        yield from _diagrams(members)
    for kind, title in (THING, "Things"), (HERO, "Heroes"), (RULES, "Rules"):
        members = [each for each in scripts if each.kind == kind]
        yield f"## {title}\n"
        yield table((kind.capitalize(), "Extends", "What it does"), map(_script, members))
        yield from _diagrams(members)


def _home_of(behaviour: Behaviour) -> str:
    suited = [
        name for name in MOVEMENTS if all(suits(use.word.movements, name) for use in behaviour.uses)
    ]
    return " or ".join(suited)


def _script(behaviour: Behaviour) -> tuple[str, ...]:
    path = behaviour.file.relative_to(content.BEHAVIOURS).as_posix()
    link = f"[{behaviour.name}](../../behaviours/{path})"
    return link, "".join(behaviour.lineage[1:2]), behaviour.help


def _diagrams(behaviours: Iterable[Behaviour]) -> Iterator[str]:
    """A diagram earns its room only if the enemy brings three states or more of its own."""
    drawn: dict[str, set[str]] = {}
    for behaviour in behaviours:
        drawn[behaviour.name] = states = set(behaviour.flat.states)
        inherited = drawn[behaviour.lineage[1]] if behaviour.lineage[1:] else set()
        if len(states - inherited) >= 3:
            yield f"### {behaviour.name}\n\n```mermaid\n{mermaid(behaviour)}\n```\n"


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_bytes(text.encode())
