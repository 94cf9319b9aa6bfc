"""Errors and warnings about a user's files."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from wiles.space import Cell

# Control characters other than tab, the marks that reorder or break a line, the surrogates that
# stand for bytes of a name that is not UTF-8, and two more code points that XML forbids.
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


@dataclass(frozen=True)
class Problem:
    file: Path
    code: str
    """Stable, like `unknown-state`. docs/reference/errors.md lists them all."""
    message: str
    severity: Literal["error", "warning"] = "error"
    line: int | None = None
    column: int | None = None
    """Lines and columns count from 1."""
    length: int = 1
    excerpt: str | None = None
    """The text of the line, shown above a caret."""
    cell: Cell | None = None
    """The tile to mark on a picture of the map."""

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        text = printable(f"{place}: {self.severity}: {self.message} [{self.code}]")
        if self.excerpt is None or self.column is None:
            return text
        # A long line is cut to the part around the caret.
        start = max(0, self.column - 80)
        shown = self.excerpt[start : start + 120]
        before = printable(shown[: self.column - 1 - start])
        marked = printable(shown[self.column - 1 - start :][: self.length])
        lead = "".join(c if c == "\t" else " " for c in before)
        carets = "^" * max(1, len(marked))
        return f"{text}\n    {printable(shown)}\n    {lead}{carets}"

    @property
    def brief(self) -> str:
        """For a small screen: the file's name without its folders, then the cause."""
        return f"{self.file.name}{f', line {self.line}' if self.line else ''}: {self.message}"

    def as_json(self) -> dict[str, object]:
        return {
            "file": str(self.file),
            "line": self.line,
            "column": self.column,
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
        }


class Refusal(Exception):
    """A user's file cannot be used. The command line prints the problems and exits with 1."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def printable(text: str) -> str:
    """Returns one line that is safe for a terminal or XML: ESC becomes `\\x1b`, and so on."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def suggestion(word: str, known: Iterable[str]) -> str:
    """Returns " Did you mean ...?" to append to a message, or "" if no known name is near."""
    by_lower = {name.lower(): name for name in known}
    near = get_close_matches(word.lower()[:64], sorted(by_lower), n=1, cutoff=0.6)
    return f" Did you mean '{by_lower[near[0]]}'?" if near else ""
