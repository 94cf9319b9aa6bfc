"""Reads the TOML of a `game.toml`, and finds the lines that messages about it point to."""

import re
import tomllib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from wiles.maps.documents import why_unreadable
from wiles.problems import Problem, Refusal

LARGEST_FILE = 64 << 10

_KEY = re.compile(r"""^[ \t\[]*(?:"([^"\n]*)"|'([^'\n]*)'|([\w-]+))[ \t]*[=.\]]""", re.MULTILINE)
_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
_HINTS = (
    (r"[\u2018\u2019\u201c\u201d]", 'Use straight quotes, as in "text".'),
    (r"[\u00a0\u3000]", "The line has a non-breaking or full-width space. Use a plain one."),
    (r"\\", "Write / between folders, or \\\\ for a backslash."),
    (r"^\s*\w+\s*:", "Write = after a key, not a colon."),
    (r"=\s*(True|False|TRUE|FALSE|[Yy]es|[Nn]o)\s*$", "Write true or false, in lower case."),
    (r"""=\s*[^\s"'\[{]""", 'Text goes in quotes, as in title = "My Game".'),
)
"""The likely cause of a syntax error, by what its line contains."""


@dataclass(frozen=True)
class Document:
    path: Path
    lines: list[str]
    table: dict[str, Any]

    def problem(
        self,
        code: str,
        message: str,
        key: str,
        near: str = "",
        severity: Literal["error", "warning"] = "error",
    ) -> Problem:
        """Points to a top-level key, or to the first `near` at or after it."""
        line, column, length = self.place(key, near)
        excerpt = self.lines[line - 1]
        return Problem(self.path, code, message, severity, line, column, length, excerpt)

    def place(self, key: str, near: str = "") -> tuple[int, int, int]:
        """Returns a line, a column and a length. tomllib keeps no positions, so this searches."""
        text = self._without_comments
        start, end = self._key_spans.get(key, (0, 1))
        whole_word = re.compile(rf"(?<![\w-]){re.escape(near)}(?![\w-])", re.IGNORECASE)
        if near and (found := whole_word.search(text, start)):
            start, end = found.span()
        return text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start), end - start

    @cached_property
    def _without_comments(self) -> str:
        return "\n".join("" if line.lstrip().startswith("#") else line for line in self.lines)

    @cached_property
    def _key_spans(self) -> dict[str, tuple[int, int]]:
        """Where each key first begins a line. A file may have thousands, each a mistake."""
        spans: dict[str, tuple[int, int]] = {}
        for found in _KEY.finditer(self._without_comments):
            group = found.lastindex or 0
            spans.setdefault(found[group], found.span(group))
        return spans


def read_document(path: Path) -> Document:
    """Raises a Refusal if the file is unreadable, too large, or not TOML."""
    text = _read_text(path)
    lines = text.split("\n")
    try:
        return Document(path, lines, tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise Refusal(_syntax_problem(path, lines, str(error))) from None
    except (RecursionError, ValueError):
        cause = "this file has lists that are nested too deeply, or a number that is too long."
        raise Refusal(Problem(path, "bad-game", cause)) from None


def _read_text(path: Path) -> str:
    if cause := why_unreadable(path):
        raise Refusal(Problem(path, "unreadable", f"this file {cause}."))
    try:
        if path.stat().st_size > LARGEST_FILE:
            cause = f"this file is larger than {LARGEST_FILE >> 10} KiB, the limit."
            raise Refusal(Problem(path, "too-large", cause))
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        cause = f"this file cannot be read ({error.strerror})."
        raise Refusal(Problem(path, "unreadable", cause)) from None
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        cause = "this file is not UTF-8 text. It may be UTF-16 or Windows-1252. Save it as UTF-8."
        raise Refusal(Problem(path, "not-utf-8", cause))
    return text


def _syntax_problem(path: Path, lines: list[str], report: str) -> Problem:
    found = _PLACE.fullmatch(report)
    cause, line, column = found.groups() if found else (report, None, None)
    number = int(line) if line else len("\n".join(lines).rstrip().split("\n"))
    excerpt = lines[number - 1]
    if cause.startswith("Cannot overwrite"):
        hint = "A key may be given only once."
    else:
        hint = next((hint for pattern, hint in _HINTS if re.search(pattern, excerpt)), "")
    message = f"this is not valid TOML: {cause[:1].lower()}{cause[1:]}. {hint}".strip()
    start = int(column) if column else len(excerpt) + 1
    return Problem(path, "bad-game", message, line=number, column=start, excerpt=excerpt)
