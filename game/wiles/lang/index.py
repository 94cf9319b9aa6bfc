"""Looking up scripts and shared routines by name, across the folders of the search path.

A file is parsed only when a name that it claims is asked for, so checking one file stays quick.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from wiles.lang.check.analysis import Analysis
from wiles.lang.check.expressions import ExpressionChecker
from wiles.lang.check.inherit import FlatScript, flatten
from wiles.lang.limits import MOST_ANCESTORS
from wiles.lang.names import NAME_PATTERN, normalise, script_key
from wiles.lang.search_path import ScriptFile, ScriptFolder
from wiles.lang.syntax import tree
from wiles.lang.syntax.parser import ParsedFile
from wiles.lang.syntax.tree_cache import tree_of
from wiles.lang.vocabulary import BODIES, PLACED, Type, Vocabulary
from wiles.problems import Problem, errors_in

_DEPTH_OF_A_LINK = 5  # Following `a.b` uses as much of Python's stack as this many operators.
_MOST_DEFINERS_COMPARED = 50  # Otherwise thousands of scripts would take quadratic time.

# These find names without parsing. Each passes over comments and text, for which it gives "".
_DOTTED = re.compile(rf'#.*|"[^"\n]*"|\.\s*({NAME_PATTERN})')
_STORED = re.compile(rf'#.*|"[^"\n]*"|\b(?:var|setting)[ \t]+({NAME_PATTERN})')


@dataclass(eq=False)
class Entry:
    """What a name stands for in one folder: a script, or only the errors of a file claiming it."""

    kind: str
    built_in: bool
    script: tree.Script | None = None
    of_built_in_kind: bool = False
    """Whether it is a built-in script, or replaces one."""
    duplicates: list[tree.Script] = field(default_factory=list)
    file_errors: list[Problem] = field(default_factory=list)
    flat: FlatScript | None = None
    inheritance_problems: list[Problem] = field(default_factory=list)


class ScriptIndex:
    """The first folder is built in. A script replaces an earlier one of its name and kind."""

    def __init__(
        self,
        folders: Sequence[ScriptFolder],
        vocabulary: Vocabulary,
        base: "ScriptIndex | None" = None,
    ) -> None:
        """`base` indexes the first folder alone. Its scripts keep the entries that it gave them."""
        self.files = {file.path: file for folder in folders for file in folder}
        self._vocabulary = vocabulary
        self._built_in = {file.path for file in folders[0]}
        self._claimants: dict[str, dict[int, list[ScriptFile]]] = {}
        self._routine_files: dict[str, list[ScriptFile]] = {}
        for number, folder in enumerate(folders):
            for file in folder:
                for name in file.claims:
                    self._claimants.setdefault(name, {}).setdefault(number, []).append(file)
                for name in file.routines:
                    self._routine_files.setdefault(name, []).append(file)
        self._parsed: dict[ScriptFile, ParsedFile] = dict(base._parsed) if base else {}
        self._entries: dict[str, list[Entry]] = (
            {name: base.entries(name) for name in base._claimants} if base else {}
        )
        self._groups: dict[tuple[str, Path], list[list[FlatScript]]] = {}
        self._checkers: dict[FlatScript, ExpressionChecker] = {}

    def parsed(self, file: ScriptFile) -> ParsedFile:
        if file not in self._parsed:
            refused = ParsedFile(file.refusals)
            self._parsed[file] = refused if file.refusals else tree_of(file.path, file.text)
        return self._parsed[file]

    def entries(self, name: str) -> list[Entry]:
        """At most one of each kind, from the last folder to the first."""
        key = script_key(name)
        if key not in self._entries:
            found: list[Entry] = []
            for number, files in self._claimants.get(key, {}).items():
                if entry := self._read_entry(key, files, number == 0, found):
                    found = [entry, *(each for each in found if each.kind != entry.kind)]
            self._entries[key] = found
        return self._entries[key]

    def find(self, name: str, kinds: Collection[str], seen_from: Path | None) -> Entry | None:
        """A built-in file goes on seeing the built-in kind when an author reuses the name."""
        suited = [entry for entry in self.entries(name) if entry.kind in kinds]
        if seen_from in self._built_in:
            suited.sort(key=lambda entry: not entry.of_built_in_kind)
        return suited[0] if suited else None

    def parent_of(self, child: Entry) -> Entry | None:
        """The best script of the name that it extends, even if that is of the wrong kind."""
        if child.script is None or child.script.parent is None:
            return None

        def rank(entry: Entry) -> tuple[bool, ...]:
            stranger = child.built_in and not entry.of_built_in_kind
            return not can_extend(child, entry), entry is child, stranger, entry.kind != child.kind

        return min(self.entries(child.script.parent.text), key=rank, default=None)

    def flat(self, entry: Entry, generation: int = 0) -> FlatScript | None:
        """None if its ancestry is broken. The library reports why."""
        if entry.flat is None and entry.script and generation <= MOST_ANCESTORS:
            parent = self.parent_of(entry)
            base = self.flat(parent, generation + 1) if parent else None
            if base or entry.script.parent is None:
                entry.flat = flatten(entry.script, base, entry.inheritance_problems)
        return entry.flat

    # The Linker protocol.

    def routine(self, name: str, seen_from: Path) -> tree.Routine | None:
        for file in reversed(self._routine_files.get(name, ())):
            if seen_from not in self._built_in or file.path in self._built_in:
                for routine in self.parsed(file).routines:
                    if routine.name == name:
                        return routine
        return None

    def script(self, name: str, kinds: Collection[str], seen_from: Path) -> FlatScript | None:
        # The headings are tried first, because this is asked about every name before a dot.
        key = script_key(name)
        files = (file for folder in self._claimants.get(key, {}).values() for file in folder)
        if not any(file.kinds.get(key) in kinds for file in files):
            return None
        entry = self.find(name, kinds, seen_from)
        return self.flat(entry) if entry else None

    def definers(self, name: str, seen_from: Path) -> list[list[FlatScript]]:
        if (name, seen_from) not in self._groups:
            flats = [flat for entry in self._definers.get(name, ()) if (flat := self.flat(entry))]
            same_file = [flat for flat in flats if flat.script.span.file == seen_from]
            built_in = [flat for flat in flats if flat.script.span.file in self._built_in]
            authors = [flat for flat in flats if flat.script.span.file not in self._built_in]
            farther = (built_in, authors) if seen_from in self._built_in else (authors, built_in)
            groups = [group[:_MOST_DEFINERS_COMPARED] for group in (same_file, *farther)]
            self._groups[name, seen_from] = groups
        return self._groups[name, seen_from]

    def follows_a_dot(self, name: str) -> bool:
        return name in self._names_after_dots

    def is_authors(self, file: Path) -> bool:
        return file not in self._built_in

    def authors_definers(self, name: str) -> list[FlatScript]:
        entries = (
            entry
            for file in self._authors_files_storing.get(name, ())
            for key in file.kinds
            if (entry := self.find(key, BODIES, None)) and not entry.built_in
        )
        return [flat for each in entries if (flat := self.flat(each)) and name in flat.definitions]

    def type_of(self, flat: FlatScript, definition: tree.Definition, depth: int) -> Type:
        # A checker of its own, whose problems are dropped: the library reports them once.
        if flat not in self._checkers:
            self._checkers[flat] = ExpressionChecker(flat, self._vocabulary, self, Analysis())
        checker = self._checkers[flat]
        outer, checker.depth = checker.depth, depth + _DEPTH_OF_A_LINK
        type = checker.define(definition).type
        checker.depth = outer
        return type

    def names(self, *kinds: str) -> Iterable[str]:
        if kinds == ("routine",):
            return self._routine_files.keys()
        return {name for kind in kinds for name in self._names_by_kind.get(kind, ())}

    @cached_property
    def state_names(self) -> set[str]:
        scripts = (script for file in self.files.values() for script in self.parsed(file).scripts)
        return {state.name for script in scripts for state in tree.states_in(script.members)}

    @property
    def stored_names(self) -> Collection[str]:
        return self._definers.keys()

    def broken_file(self, name: str) -> Path | None:
        folders = self._claimants.get(script_key(name), {}).values()
        files = [*self._routine_files.get(name, ()), *(f for folder in folders for f in folder)]
        return next((file.path for file in files if errors_in(self.parsed(file).problems)), None)

    @cached_property
    def _names_after_dots(self) -> set[str]:
        found = (name for file in self.files.values() for name in _DOTTED.findall(file.text))
        return set(map(normalise, found))

    @cached_property
    def _authors_files_storing(self) -> dict[str, list[ScriptFile]]:
        files: dict[str, list[ScriptFile]] = {}
        for file in (file for path, file in self.files.items() if path not in self._built_in):
            for name in set(map(normalise, _STORED.findall(file.text))):
                files.setdefault(name, []).append(file)
        return files

    @cached_property
    def _names_by_kind(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for file in self.files.values():
            for name, kind in file.kinds.items():
                names.setdefault(kind, []).append(name)
        return names

    @cached_property
    def _definers(self) -> dict[str, list[Entry]]:
        """For the name of each var and setting, the scripts with a body in which it is written."""
        definers: dict[str, list[Entry]] = {}
        for entry in (each for name in sorted(self._claimants) for each in self.entries(name)):
            for member in entry.script.members if entry.script and entry.kind in BODIES else ():
                if isinstance(member, tree.Definition) and member.kind != "let":
                    definers.setdefault(member.name, []).append(entry)
        return definers

    def _read_entry(
        self, key: str, files: list[ScriptFile], built_in: bool, earlier: list[Entry]
    ) -> Entry | None:
        scripts = [each for file in files for each in self.parsed(file).named.get(key, ())]
        errors = [error for file in files for error in errors_in(self.parsed(file).problems)]
        if not scripts and not errors:
            return None
        # A broken file that is only named like a script stands for the one that it would replace.
        kinds = [
            *(script.kind for script in scripts),
            *(file.kinds[key] for file in files if key in file.kinds),
            *(entry.kind for entry in earlier),
            "enemy",
        ]
        replaces = any(entry.kind == kinds[0] and entry.of_built_in_kind for entry in earlier)
        script = scripts[0] if scripts else None
        return Entry(kinds[0], built_in, script, built_in or replaces, scripts[1:], errors)


def can_extend(child: Entry, parent: Entry) -> bool:
    return child.kind == parent.kind or (child.kind in PLACED and parent.kind in PLACED)
