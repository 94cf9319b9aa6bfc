"""Folders of scripts -> the enemies that they define, and all that is wrong with them."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from wiles.lang import phrases
from wiles.lang.behaviour import Behaviour
from wiles.lang.check.checker import check
from wiles.lang.check.flow import check_flow
from wiles.lang.check.inherit import FlatScript, flatten
from wiles.lang.limits import MOST_ANCESTORS, MOST_PARTS_INHERITED_BY_A_FILE
from wiles.lang.search_path import (
    SCRIPT_SUFFIX,
    ScriptFolder,
    read_folders,
    related_files,
    scripts_folders,
    scripts_in,
)
from wiles.lang.spans import Span
from wiles.lang.syntax import tree
from wiles.lang.syntax.parser import ParsedFile, parse
from wiles.lang.vocabulary import Vocabulary
from wiles.problems import Problem, errors_in
from wiles.shared import Shared

__all__ = ["SCRIPT_SUFFIX", "Library", "read_library", "scripts_folders", "scripts_in"]

_Place = tuple[Path, int | None, int | None]


def read_library(
    folders: Iterable[Path],
    vocabulary: Vocabulary,
    *,
    texts: Mapping[Path, str] | None = None,
    only: Collection[Path] | None = None,
) -> "Library":
    """An enemy in a later folder replaces one of the same name, as a parent too.

    A single script may stand in place of a folder. `texts` stand in for files, which need not
    exist; those outside every folder come last. With `only`, no more is parsed than it takes to
    find all the problems of those files. A mistake in a script never raises.
    """
    groups = read_folders(folders, texts or {})
    names = {name for group in groups for file in group for name in file.enemies}
    return Library(groups if only is None else related_files(only, groups), vocabulary, names)


@dataclass(eq=False)
class _Entry:
    """What a name stands for: an enemy, or only the errors of a file that claims the name."""

    enemy: tree.Script | None
    built_in: bool = False
    replacement: tree.Script | None = None
    """For a built-in enemy, its nearest ancestor that a later folder has replaced."""
    problems: list[Problem] = field(default_factory=list)
    handed_down: list[Problem] = field(default_factory=list)
    """The errors of an ancestor, or of a file that claims its name."""
    built: bool = False
    flat: FlatScript | None = None
    parts: int = 0
    behaviour: Behaviour | None = None

    @property
    def blocking(self) -> list[Problem]:
        return errors_in(self.problems) + self.handed_down


class Library(Shared):
    def __init__(self, groups: list[ScriptFolder], vocabulary: Vocabulary, names: set[str]) -> None:
        self.vocabulary = vocabulary
        self.sources: dict[Path, str] = {}
        """Each script's text, with plain newlines."""
        self.unreadable: list[Problem] = []
        """The errors of files that did not parse."""
        self._names = names
        self._remarks: list[Problem] = []
        self._entries: dict[str, _Entry] = {}
        self._orphans: list[tree.Script] = []
        self._needed: set[_Place] = set()
        self._parts_inherited: Counter[Path] = Counter()
        self._claims = {file.path: file.claims for group in groups for file in group}
        for group in groups:
            self._entries |= self._read_folder(group, built_in=group is groups[0])
        for entry in self._entries.values():
            self._build_lineage(entry)
        self.behaviours: Mapping[str, Behaviour] = {
            name: entry.behaviour for name, entry in self._entries.items() if entry.behaviour
        }
        """The sound enemies, by lower-case name."""
        self.problems = self._gather_problems()

    def blocking(self, name: str) -> list[Problem]:
        """The errors that make this enemy unusable: its own, its file's or an ancestor's."""
        entry = self._entries.get(name.lower())
        return entry.blocking if entry else []

    def stopping(self, name: str) -> list[Problem]:
        """The errors that keep a map from using this enemy: those that block it, and any in a
        file that defines, or is named like, it or an ancestor."""
        behaviour = self.behaviours.get(name.lower())
        family = {each.lower() for each in (behaviour.lineage if behaviour else (name,))}
        near = [each for each in errors_in(self.problems) if self._claims[each.file] & family]
        return list(dict.fromkeys(self.blocking(name) + near))

    def _read_folder(self, group: ScriptFolder, built_in: bool) -> dict[str, _Entry]:
        entries: dict[str, _Entry] = {}
        for file in group:
            script = ParsedFile((), file.refusals) if file.refusals else parse(file.path, file.text)
            if not file.refusals:
                self.sources[file.path] = file.text
            self._remarks += script.problems
            if errors := errors_in(script.problems):
                self.unreadable += errors
                for name in sorted(file.claims):
                    entries.setdefault(name, _Entry(None)).handed_down += errors
            for enemy in script.enemies:
                entry = entries.setdefault(enemy.name.lower(), _Entry(None))
                if first := entry.enemy:
                    message = f"An enemy '{first.name}' is already defined at {first.span}."
                    entry.problems.append(enemy.span.problem("duplicate-enemy", message))
                else:
                    entry.enemy, entry.built_in = enemy, built_in
        return entries

    def _build_lineage(self, entry: _Entry) -> None:
        """Builds an enemy after its ancestors."""
        waiting: dict[_Entry, tree.Script] = {}
        elder: _Entry | None = entry
        while elder and elder.enemy and not elder.built and elder not in waiting:
            waiting[elder] = elder.enemy
            elder = self._parent_of(elder.enemy)
        if elder in waiting:
            ring = list(waiting.values())[list(waiting).index(elder) :]
            names = phrases.trail([enemy.name for enemy in (*ring, ring[0])], "extends")
            message = f"An enemy cannot descend from itself: {names}."
            if len(ring) == 1:
                message += " To build on a built-in enemy, give yours another name."
            elder.problems.append(ring[0].span.problem("circular-parent", message))
            elder.built = True
        for each, enemy in reversed(waiting.items()):
            if not each.built:
                each.built = True
                self._build(each, enemy, self._parent_of(enemy))

    def _parent_of(self, enemy: tree.Script) -> _Entry | None:
        return self._entries.get(enemy.parent.text.lower()) if enemy.parent else None

    def _build(self, entry: _Entry, enemy: tree.Script, parent: _Entry | None) -> None:
        inherited = parent.blocking if parent else []
        entry.handed_down += inherited
        if problem := self._cannot_inherit(enemy, parent):
            entry.problems.append(problem)
        if problem or (parent and parent.flat is None):
            return
        found: list[Problem] = []
        flat = entry.flat = flatten(enemy, parent.flat if parent else None, found)
        analysis = check(flat, self.vocabulary)
        entry.parts = len(analysis.infos) + len(analysis.references) + len(analysis.uses)
        entry.parts += sum(1 + len(state.rules) for state in flat.root.walk())
        if not inherited and not errors_in(found + analysis.problems):
            needed = check_flow(flat, analysis)
            self._needed.update((span.file, span.line, span.column) for span in needed)
        own = _as_its_own(enemy, found + analysis.problems, bool(inherited))
        if entry.built_in and parent:
            entry.replacement = parent.replacement if parent.built_in else parent.enemy
        if entry.replacement is None:
            entry.problems += own
        elif not inherited and (errors := errors_in(own)):
            self._blame_replacement(entry, entry.replacement, enemy, errors[0])
        if not entry.blocking:
            entry.behaviour = Behaviour(flat, analysis, self.vocabulary)

    def _blame_replacement(
        self, entry: _Entry, replacement: tree.Script, heir: tree.Script, cause: Problem
    ) -> None:
        """Nobody can mend a built-in script, and only a map that uses this one needs it mended."""
        message = (
            f"The built-in '{heir.name}' extends '{replacement.name}', and cannot run on this one"
            f" ({cause.file.name}:{cause.line}). {cause.message}"
        )
        problem = replacement.span.problem("broken-heir", message)
        entry.handed_down.append(problem)
        self._remarks.append(replace(problem, severity="warning"))

    def _cannot_inherit(self, enemy: tree.Script, parent: _Entry | None) -> Problem | None:
        if enemy.parent is None:
            return None
        if parent is None:
            others = (name for name in self._names if name != enemy.name.lower())
            near = phrases.near(enemy.parent.text, others, self._orphans)
            self._orphans.append(enemy)
            message = f"No enemy is named '{enemy.parent.text}'.{near}"
            return enemy.parent.span.problem("unknown-parent", message)
        if parent.flat and len(parent.flat.lineage) > MOST_ANCESTORS:
            message = f"'{enemy.name}' has more than {MOST_ANCESTORS} ancestors, the limit."
            return enemy.span.problem("too-deep", message)
        # Each child is checked with its parent written in, so their sizes multiply.
        self._parts_inherited[enemy.span.file] += parent.parts
        if self._parts_inherited[enemy.span.file] > MOST_PARTS_INHERITED_BY_A_FILE:
            message = "The enemies in this file inherit too much between them. Split the file."
            return enemy.span.problem("too-complex", message)
        return None

    def _gather_problems(self) -> list[Problem]:
        # A parent may hold a state or a setting purely for its children's sake.
        problems = self._remarks + [
            problem
            for entry in self._entries.values()
            for problem in entry.problems
            if problem.code not in ("unreached-state", "unused-setting")
            or (problem.file, problem.line, problem.column) not in self._needed
        ]
        return sorted(dict.fromkeys(problems), key=lambda p: (p.file, p.line or 0, p.column or 0))


def _as_its_own(enemy: tree.Script, problems: list[Problem], parent_broken: bool) -> list[Problem]:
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
