"""What the checker can ask about other scripts. `ScriptIndex` gives the answers."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Protocol

from wiles.lang.check.inherit import FlatScript
from wiles.lang.syntax import tree
from wiles.lang.vocabulary import Type


class Linker(Protocol):
    """`seen_from` is the file that asks. A built-in file does not see an author's routines."""

    def routine(self, name: str, seen_from: Path) -> tree.Routine | None:
        """The shared routine of this name."""

    def script(self, name: str, kinds: Collection[str], seen_from: Path) -> FlatScript | None: ...

    def definers(self, name: str, seen_from: Path) -> list[list[FlatScript]]:
        """The scripts with a body that define this name, in groups from the nearest outward."""

    def follows_a_dot(self, name: str) -> bool:
        """Whether any file has `.NAME`, and so may read another script's value of this name."""

    def is_authors(self, file: Path) -> bool:
        """Whether the file is not a built-in one."""

    def authors_definers(self, name: str) -> list[FlatScript]:
        """The scripts with a body that define this name, leaving out the built-in ones."""

    def type_of(self, flat: FlatScript, definition: tree.Definition, depth: int) -> Type:
        """UNKNOWN if it has an error. `depth` is how deep in a formula the question arose."""

    def names(self, *kinds: str) -> Iterable[str]:
        """The names of all scripts of these kinds, or for "routine" of all shared routines."""

    @property
    def state_names(self) -> Collection[str]:
        """Those of all scripts."""

    @property
    def stored_names(self) -> Collection[str]:
        """Those of the vars and settings of all scripts with a body."""

    def broken_file(self, name: str) -> Path | None:
        """A file that does not parse, and seems to define a script or routine of this name."""
