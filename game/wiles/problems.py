"""What is wrong with a user's file, said so that they can mend it."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from wiles.space import Cell


@dataclass(frozen=True)
class Problem:
    file: Path
    code: str
    """Stable, like `unknown-state`. docs/errors.md lists them all."""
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
        text = f"{place}: {self.severity}: {self.message} [{self.code}]"
        if self.excerpt is None or self.column is None:
            return text
        # A long line is cut to the part around the caret.
        start = max(0, self.column - 80)
        shown = self.excerpt[start : start + 120]
        lead = "".join(c if c == "\t" else " " for c in shown[: self.column - 1 - start])
        carets = "^" * max(1, min(self.length, len(shown) - len(lead)))
        return f"{text}\n    {shown}\n    {lead}{carets}"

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


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a message about `word`, or nothing if no known name is near."""
    by_lower = {name.lower(): name for name in known}
    near = get_close_matches(word.lower()[:64], sorted(by_lower), n=1, cutoff=0.6)
    return f" Did you mean '{by_lower[near[0]]}'?" if near else ""
