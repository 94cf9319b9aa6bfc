"""Folders of scripts -> the enemies that they define, and all that is wrong with them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType

from wiles.content import BEHAVIOURS
from wiles.lang import syntax
from wiles.lang.check import check
from wiles.lang.flow import check_flow
from wiles.lang.inherit import Outline, flatten
from wiles.lang.limits import MOST_ANCESTORS
from wiles.lang.machine import Breed
from wiles.lang.parse import parse
from wiles.lang.source import accept_text, read_script, salvage
from wiles.lang.spans import Span
from wiles.lang.vocabulary import Vocabulary
from wiles.problems import Problem, Refusal, errors_in, suggestion
from wiles.shared import Shared

SCRIPT_SUFFIX = ".foe"

_ENEMY_LINE = re.compile(r"^[ \t]*enemy[ \t]+(\w+)", re.MULTILINE)


def scripts_folders(path: Path) -> list[Path]:
    """The built-in folder, then the nearest `behaviours/` at or above the path."""
    path = path.resolve()
    for folder in (path, *path.parents):
        nearest = folder / "behaviours"
        if nearest.is_dir():
            return [BEHAVIOURS] if nearest.resolve() == BEHAVIOURS else [BEHAVIOURS, nearest]
    return [BEHAVIOURS]


def scripts_in(folder: Path) -> list[Path]:
    """At any depth, leaving out the hidden files that editors and archivers drop."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() == SCRIPT_SUFFIX
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and (path.is_file() or not path.exists())
    )


def read_library(
    folders: Iterable[Path],
    vocabulary: Vocabulary,
    *,
    texts: Mapping[Path, str] = MappingProxyType({}),
) -> "Library":
    """An enemy in a later folder replaces one of the same name, as a parent too.

    `texts` stand in for files, which need not exist. Those outside every folder come last.
    A mistake in a script never raises: it is among the library's problems.
    """
    unsaved = {path.resolve(): (path, text) for path, text in texts.items()}
    layers: list[dict[Path, str | None]] = []
    for folder in folders:
        layer: dict[Path, str | None] = {}
        for path in scripts_in(folder):
            name, text = unsaved.pop(path.resolve(), (path, None)) if unsaved else (path, None)
            layer[name] = text
        inside = [path for path in unsaved if path.is_relative_to(folder.resolve())]
        layers.append(layer | dict(unsaved.pop(path) for path in inside))
    return Library([*layers, dict(unsaved.values())], vocabulary)


@dataclass(eq=False)
class _Entry:
    """What a name stands for: an enemy, or only the errors of a file that claims the name."""

    enemy: syntax.Enemy | None
    problems: list[Problem] = field(default_factory=list)
    blocking: list[Problem] = field(default_factory=list)
    outline: Outline | None = None
    breed: Breed | None = None
    built: bool = False


class Library(Shared):
    def __init__(self, layers: Sequence[Mapping[Path, str | None]], vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.sources: dict[Path, str] = {}
        """Each script's text, with plain newlines."""
        self.unreadable: list[Problem] = []
        """The errors of files that did not parse."""
        self._remarks: list[Problem] = []
        self._entries: dict[str, _Entry] = {}
        self._needed: set[Span] = set()
        for layer in layers:
            self._entries |= self._read_layer(layer)
        for entry in self._entries.values():
            self._build_lineage(entry)
        self.breeds: Mapping[str, Breed] = {
            name: entry.breed for name, entry in self._entries.items() if entry.breed
        }
        """The sound enemies, by lower-case name."""
        self.problems = self._gather_problems()

    def blocking(self, name: str) -> list[Problem]:
        """The errors that make this enemy unusable: its own, its file's or an ancestor's."""
        entry = self._entries.get(name.lower())
        return list(entry.blocking) if entry else []

    def _read_layer(self, layer: Mapping[Path, str | None]) -> dict[str, _Entry]:
        entries: dict[str, _Entry] = {}
        broken: dict[str, _Entry] = {}
        for path, unsaved in layer.items():
            try:
                text = read_script(path) if unsaved is None else accept_text(path, unsaved)
            except Refusal as refusal:
                text, enemies, problems = unsaved or salvage(path), (), refusal.problems
            else:
                self.sources[path] = text
                script = parse(path, text)
                enemies, problems = script.enemies, script.problems
            self._remarks += problems
            if errors := errors_in(problems):
                self.unreadable += errors
                for name in {name.lower() for name in (path.stem, *_ENEMY_LINE.findall(text))}:
                    broken.setdefault(name, _Entry(None, built=True)).blocking += errors
            for enemy in enemies:
                entry = entries.setdefault(enemy.name.lower(), _Entry(enemy))
                if entry.enemy and entry.enemy is not enemy:
                    message = (
                        f"An enemy '{entry.enemy.name}' is already defined at {entry.enemy.span}."
                    )
                    entry.problems.append(enemy.span.problem("duplicate-enemy", message))
        for name, entry in broken.items():
            entries.setdefault(name, entry).blocking = entry.blocking
        return entries

    def _build_lineage(self, entry: _Entry) -> None:
        """Builds an enemy after its ancestors."""
        waiting: dict[_Entry, syntax.Enemy] = {}
        next_up: _Entry | None = entry
        while next_up and next_up.enemy and not next_up.built and next_up not in waiting:
            waiting[next_up] = next_up.enemy
            next_up = self._parent_of(next_up.enemy)
        if next_up in waiting:
            ring = list(waiting.values())[list(waiting).index(next_up) :]
            names = " extends ".join(enemy.name for enemy in (*ring, ring[0]))
            message = f"An enemy cannot descend from itself: {names}."
            self._refuse(
                next_up, (ring[0].parent or ring[0]).span.problem("circular-parent", message)
            )
            # The rest of the ring is then blocked in turn, from the far end.
        for each, enemy in reversed(waiting.items()):
            if not each.built:
                self._build(each, enemy)

    def _parent_of(self, enemy: syntax.Enemy) -> _Entry | None:
        return self._entries.get(enemy.parent.text.lower()) if enemy.parent else None

    def _refuse(self, entry: _Entry, problem: Problem) -> None:
        entry.problems.append(problem)
        entry.blocking = entry.blocking + entry.problems
        entry.built = True

    def _build(self, entry: _Entry, enemy: syntax.Enemy) -> None:
        entry.built = True
        parent = self._parent_of(enemy)
        if enemy.parent and parent is None:
            near = suggestion(enemy.parent.text, self._entries.keys() - {enemy.name.lower()})
            message = f"No enemy is named '{enemy.parent.text}'.{near}"
            return self._refuse(entry, enemy.parent.span.problem("unknown-parent", message))
        inherited = parent.blocking if parent else []
        if parent and parent.outline is None:
            entry.blocking = entry.blocking + entry.problems + inherited
            return None
        if parent and parent.outline and len(parent.outline.lineage) > MOST_ANCESTORS:
            message = f"'{enemy.name}' has more than {MOST_ANCESTORS} ancestors, the limit."
            return self._refuse(entry, enemy.span.problem("too-deep", message))

        found: list[Problem] = []
        outline = entry.outline = flatten(enemy, parent.outline if parent else None, found)
        findings = check(outline, self.vocabulary)
        if not inherited and not errors_in(found + findings.problems):
            self._needed |= check_flow(outline, findings)
        entry.problems += _as_its_own(enemy, found + findings.problems, bool(inherited))
        entry.blocking = entry.blocking + errors_in(entry.problems) + inherited
        if not entry.blocking:
            entry.breed = Breed(outline, findings, self.vocabulary)
        return None

    def _gather_problems(self) -> list[Problem]:
        # A parent may hold a state or a setting purely for its children's sake.
        needed = {(span.file, span.line, span.column) for span in self._needed}
        problems = self._remarks + [
            problem
            for entry in self._entries.values()
            for problem in entry.problems
            if problem.code not in ("unreached-state", "unused-setting")
            or (problem.file, problem.line, problem.column) not in needed
        ]
        return sorted(dict.fromkeys(problems), key=lambda p: (p.file, p.line or 0, p.column or 0))


def _as_its_own(enemy: syntax.Enemy, problems: list[Problem], parent_broken: bool) -> list[Problem]:
    """An error in a sound parent's lines is the child's doing, so it is reported at the child."""
    own = []
    for problem in problems:
        if enemy.holds(Span(problem.file, problem.line or 0, 1)):
            own.append(problem)
        elif problem.severity == "error" and not parent_broken:
            place = f"{problem.file.name}:{problem.line}"
            message = f"'{enemy.name}' breaks what it inherits from {place}. {problem.message}"
            own.append(enemy.span.problem(problem.code, message))
    return own
