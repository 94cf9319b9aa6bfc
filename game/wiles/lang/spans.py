"""Places in a script, which every later stage carries so that it can point at them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from wiles.problems import Problem
from wiles.shared import Shared

Severity = Literal["error", "warning"]


@dataclass(slots=True, unsafe_hash=True)  # Not frozen, which would make parsing a tenth slower.
class Span(Shared):
    """A part of one line. Lines and columns count from 1."""

    file: Path
    line: int
    column: int
    length: int = 1
    excerpt: str = ""
    """The whole line."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def text(self) -> str:
        return self.excerpt[self.column - 1 : self.column - 1 + self.length]

    def through(self, last: "Span") -> "Span":
        """From here to the end of `last`, or to the end of this line if that comes first."""
        end = last.column + last.length if last.line == self.line else len(self.excerpt) + 1
        return Span(self.file, self.line, self.column, end - self.column, self.excerpt)

    def problem(self, code: str, message: str, severity: Severity = "error") -> Problem:
        return Problem(
            self.file, code, message, severity, self.line, self.column, self.length, self.excerpt
        )
