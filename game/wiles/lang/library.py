"""Folders of scripts -> the behaviours that they define, and all that is wrong with them."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from wiles.lang import phrases
from wiles.lang.behaviour import Behaviour
from wiles.lang.check.analysis import Analysis
from wiles.lang.check.checker import check, check_shared_routines
from wiles.lang.check.flow import check_flow, warn_of_dead_statements
from wiles.lang.check.inherit import FlatScript
from wiles.lang.check.usage import check_usage
from wiles.lang.index import Entry, ScriptIndex, can_extend
from wiles.lang.limits import MOST_ANCESTORS, MOST_PARTS_INHERITED_BY_A_FILE
from wiles.lang.names import script_key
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
from wiles.lang.values import describe_kind
from wiles.lang.vocabulary import KINDS, Vocabulary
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
    """A script in a later folder replaces one of the same name and kind, as a parent too.

    A single file may stand in place of a folder. `texts` stand in for files, which need not
    exist; those outside every folder come last. With `only`, no more is checked than it takes to
    find all the problems of those files. A mistake in a script never raises.
    """
    groups = read_folders(folders, texts or {})
    if only is not None:
        return Library(ScriptIndex(groups, vocabulary), related_files(only, groups), vocabulary)
    return _check_all(tuple(groups), vocabulary)


@lru_cache(maxsize=4)  # A game's levels share their scripts, and every game shares the built-ins.
def _check_all(groups: tuple[ScriptFolder, ...], vocabulary: Vocabulary) -> "Library":
    base = _check_all(groups[:1], vocabulary) if _only_adds_to_built_ins(groups) else None
    if base is None or base.problems:  # A later folder may hold what the built-ins lack.
        return Library(ScriptIndex(groups, vocabulary), groups, vocabulary)
    return Library(ScriptIndex(groups, vocabulary, base._index), groups, vocabulary, base)


def _only_adds_to_built_ins(groups: Sequence[ScriptFolder]) -> bool:
    built_in = {name for file in groups[0] for name in file.claims | file.routines}
    later = [file for group in groups[1:] for file in group]
    return len(groups) > 1 and not any(built_in & (file.claims | file.routines) for file in later)


@dataclass(eq=False)
class _Result:
    """What came of checking one entry."""

    problems: list[Problem] = field(default_factory=list)
    elsewhere: list[Problem] = field(default_factory=list)
    """The errors of an ancestor, of a shared routine, or of a file that claims its name."""
    replacement: tree.Script | None = None
    """For a built-in script, its nearest ancestor that a later folder has replaced."""
    flat: FlatScript | None = None
    size: int = 0
    behaviour: Behaviour | None = None

    @property
    def blocking(self) -> list[Problem]:
        return errors_in(self.problems) + self.elsewhere


class Library(Shared):
    def __init__(
        self,
        index: ScriptIndex,
        checked: Sequence[ScriptFolder],
        vocabulary: Vocabulary,
        base: "Library | None" = None,
    ) -> None:
        """What `base` has checked is not checked again."""
        self.vocabulary = vocabulary
        self.sources = {path: file.text for path, file in index.files.items() if not file.refusals}
        """Each file's text, with plain newlines."""
        self.unreadable: list[Problem] = []
        """The errors of files that did not parse."""
        self.built_in_file = next((file.path for folder in checked[:1] for file in folder), None)
        """Any of the built-in files. Seen from it, a name keeps its built-in kind."""
        self._index = index
        self._file_problems: list[Problem] = []
        self._routine_problems: dict[Path, list[Problem]] = (
            dict(base._routine_problems) if base else {}
        )
        self._results: dict[Entry, _Result] = dict(base._results) if base else {}
        self._orphans: list[tree.Script] = []
        self._needed: set[_Place] = set(base._needed) if base else set()
        self._size_inherited: Counter[Path] = Counter()
        names: dict[str, None] = {}
        for folder in checked:
            names |= self._check_files(folder)
        for name in names:
            for entry in index.entries(name):
                self._check_with_ancestors(entry)
        self.behaviours: Mapping[str, Behaviour] = {
            name: behaviour for name in names if (behaviour := self.find(name))
        }
        """The usable scripts, by lower-case name. Of two kinds with one name, the author's."""
        self.all_behaviours = [each.behaviour for each in self._results.values() if each.behaviour]
        self.problems = self._gather_problems()

    def find(
        self, name: str, kinds: Collection[str] = KINDS, seen_from: Path | None = None
    ) -> Behaviour | None:
        """None if there is no such script, or it has errors. `seen_from` is the file that asks."""
        return self._result_of(name, kinds, seen_from).behaviour

    def is_built_in(self, name: str, kind: str) -> bool:
        """Whether the script that this name stands for is a built-in one of this kind."""
        entry = self._index.find(name, KINDS, None)
        return entry is not None and entry.built_in and entry.kind == kind

    def blocking(self, name: str, kinds: Collection[str] = KINDS) -> list[Problem]:
        """The errors that make this script unusable: its own, its file's or an ancestor's."""
        return self._result_of(name, kinds).blocking

    def stopping(self, name: str, kinds: Collection[str] = KINDS) -> list[Problem]:
        """The errors that keep a map from using this script: those that block it, and any in a
        file that defines, or is named like, it or an ancestor."""
        behaviour, files = self.find(name, kinds), self._index.files
        family = set(map(script_key, behaviour.lineage if behaviour else (name,)))
        near = [each for each in errors_in(self.problems) if files[each.file].claims & family]
        return list(dict.fromkeys(self.blocking(name, kinds) + near))

    def _result_of(
        self, name: str, kinds: Collection[str], seen_from: Path | None = None
    ) -> _Result:
        entry = self._index.find(name, kinds, seen_from)
        return self._results[entry] if entry in self._results else _Result()

    def _check_files(self, folder: ScriptFolder) -> dict[str, None]:
        """Checks what lies outside any script. Returns the names that the files claim."""
        names: dict[str, None] = {}
        routines: dict[str, tree.Routine] = {}
        for file in folder:
            parsed = self._index.parsed(file)
            self.unreadable += errors_in(parsed.problems)
            self._file_problems += (*parsed.problems, *self._problems_of_routines(file.path))
            names |= dict.fromkeys(parsed.named or sorted(file.claims))
            for routine in parsed.routines:
                if (first := routines.setdefault(routine.name, routine)) is not routine:
                    message = f"A routine '{first.name}' is already defined at {first.span}."
                    problem = routine.span.problem("duplicate", message)
                    self._file_problems.append(problem)
                    self._routine_problems[file.path].append(problem)
        return names

    def _problems_of_routines(self, path: Path) -> list[Problem]:
        if path not in self._routine_problems:
            analysis = Analysis()
            if routines := self._index.parsed(self._index.files[path]).routines:
                analysis = check_shared_routines(routines, self.vocabulary, self._index)
            for routine in routines:
                warn_of_dead_statements(routine.block, analysis)
            self._routine_problems[path] = analysis.problems
        return self._routine_problems[path]

    def _check_with_ancestors(self, entry: Entry) -> None:
        waiting: dict[Entry, None] = {}
        ancestor: Entry | None = entry
        while ancestor and ancestor not in self._results and ancestor not in waiting:
            waiting[ancestor] = None
            ancestor = self._index.parent_of(ancestor)
        if ancestor in waiting:
            ring = [each.script for each in waiting if each.script][list(waiting).index(ancestor) :]
            names = phrases.trail([script.name for script in (*ring, ring[0])], "extends")
            message = f"A script cannot descend from itself: {names}."
            if len(ring) == 1:
                message += " To build on a built-in script, give yours another name."
            self._results[ancestor] = _Result([ring[0].span.problem("circular-parent", message)])
        for each in reversed(waiting):
            if each not in self._results:
                result = self._results[each] = _Result(elsewhere=list(each.file_errors))
                if each.script:
                    self._check(each, each.script, result)

    def _check(self, entry: Entry, script: tree.Script, result: _Result) -> None:
        for duplicate in entry.duplicates:
            what = describe_kind(script.kind).capitalize()
            message = f"{what} '{script.name}' is already defined at {script.span}."
            result.problems.append(duplicate.span.problem("duplicate-enemy", message))
        parent = self._index.parent_of(entry)
        inherited = self._results[parent].blocking if parent else []
        result.elsewhere += inherited
        if problem := self._cannot_inherit(entry, script, parent):
            result.problems.append(problem)
        if problem or (parent and self._results[parent].flat is None):
            return
        flat = result.flat = self._index.flat(entry)
        assert flat
        analysis = check(flat, self.vocabulary, self._index)
        self._measure(flat, analysis, result)
        shared = [routine for routine in analysis.routines if routine.shared]
        inherited = inherited + self._errors_in_routines(shared)
        result.elsewhere = list(dict.fromkeys(result.elsewhere + inherited))
        if not inherited and not errors_in(entry.inheritance_problems + analysis.problems):
            needed = check_flow(flat, analysis, self._index)
            needed |= check_usage(flat, analysis, self.vocabulary)
            self._needed.update((span.file, span.line, span.column) for span in needed)
        problems = entry.inheritance_problems + analysis.problems
        own = _as_its_own(script, problems, shared, bool(inherited))
        if entry.built_in and parent:
            above = self._results[parent].replacement
            result.replacement = above if parent.built_in else parent.script
        if result.replacement is None:
            result.problems += own
        elif not inherited and (errors := errors_in(own)):
            self._blame_replacement(result, result.replacement, script, errors[0])
        if not result.blocking:
            result.behaviour = Behaviour(flat, analysis, self.vocabulary)

    def _measure(self, flat: FlatScript, analysis: Analysis, result: _Result) -> None:
        """A parent or a shared routine is checked again with each user, so their sizes multiply."""
        result.size = len(analysis.infos) + len(analysis.references) + len(analysis.uses)
        result.size += sum(1 + len(state.rules) for state in flat.root.walk())
        if any(routine.shared for routine in analysis.routines):
            self._size_inherited[flat.script.span.file] += result.size

    def _errors_in_routines(self, shared: Sequence[tree.Routine]) -> list[Problem]:
        return [
            error
            for routine in shared
            for error in errors_in(self._problems_of_routines(routine.span.file))
            if _lies_in(error, routine)
        ]

    def _blame_replacement(
        self, result: _Result, replacement: tree.Script, heir: tree.Script, cause: Problem
    ) -> None:
        """Nobody can edit a built-in script, and only a map that uses this one is affected."""
        message = (
            f"The built-in '{heir.name}' extends '{replacement.name}', and cannot run on this one"
            f" ({cause.file.name}:{cause.line}). {cause.message}"
        )
        problem = replacement.span.problem("broken-heir", message)
        result.elsewhere.append(problem)
        self._file_problems.append(replace(problem, severity="warning"))

    def _cannot_inherit(
        self, entry: Entry, script: tree.Script, parent: Entry | None
    ) -> Problem | None:
        if script.parent and parent is None:
            others = set(self._index.names(*KINDS)) - {script_key(script.name)}
            near = phrases.near(script.parent.text, others, self._orphans)
            self._orphans.append(script)
            message = f"No {script.kind} is named '{script.parent.text}'.{near}"
            return script.parent.span.problem("unknown-parent", message)
        if script.parent and parent and parent.script and not can_extend(entry, parent):
            message = (
                f"'{script.name}' is {describe_kind(script.kind)}, so it cannot extend"
                f" {describe_kind(parent.kind)}. To share statements, put them in a routine at the"
                " top of a file."
            )
            return script.parent.span.problem("wrong-kind", message)
        above = self._results[parent] if parent else _Result()
        if above.flat and len(above.flat.scripts) > MOST_ANCESTORS:
            message = f"'{script.name}' has more than {MOST_ANCESTORS} ancestors, the limit."
            return script.span.problem("too-deep", message)
        self._size_inherited[script.span.file] += above.size
        if self._size_inherited[script.span.file] > MOST_PARTS_INHERITED_BY_A_FILE:
            message = "The scripts in this file inherit too much between them. Split the file."
            return script.span.problem("too-complex", message)
        return None

    def _gather_problems(self) -> list[Problem]:
        # A parent may hold a state, a setting or a call that only its children make use of.
        problems = self._file_problems + [
            problem
            for result in self._results.values()
            for problem in result.problems
            if problem.code not in ("unreached-state", "unused-setting", "missing-trait")
            or (problem.file, problem.line, problem.column) not in self._needed
        ]
        return sorted(dict.fromkeys(problems), key=lambda p: (p.file, p.line or 0, p.column or 0))


def _lies_in(problem: Problem, section: tree.Section) -> bool:
    return section.holds(Span(problem.file, problem.line or 0, 1))


def _as_its_own(
    script: tree.Script, problems: list[Problem], shared: list[tree.Routine], already_broken: bool
) -> list[Problem]:
    """An error in lines that are correct by themselves is reported at the script that caused it."""
    own = []
    for problem in problems:
        if _lies_in(problem, script):
            own.append(problem)
        elif problem.severity == "error" and not already_broken:
            routine = next((each for each in shared if _lies_in(problem, each)), None)
            what = (
                f"cannot call '{routine.name}', at" if routine else "breaks what it inherits from"
            )
            message = (
                f"'{script.name}' {what} {problem.file.name}:{problem.line}. {problem.message}"
            )
            own.append(script.span.problem(problem.code, message))
    return own
