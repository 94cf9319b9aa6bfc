"""Sits between the lexer and the parser. It adds NEWLINE, INDENT and DEDENT tokens.

A word such as `wait` or `state` is a keyword only where it begins a statement, so it can also
name a state or a setting. Each token leaves here with its Span as its value.
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from lark import Token

from wiles.lang.limits import DEEPEST_NESTING
from wiles.lang.names import is_name_character
from wiles.lang.spans import Span
from wiles.lang.vocabulary import KINDS
from wiles.problems import Refusal

TAB_WIDTH = 4

OPENING_WORDS = frozenset(
    {*KINDS, "setting", "var", "let", "state", "replace", "extend", "on", "when", "after"}
    | {"every", "do", "pass", "goto", "restart", "wait", "loop", "repeat"}
    | {"routine", "for", "while", "resume"}
)
_ASSIGNED = re.compile(r"[ \t]*[-+]?=|\.[^\W\d]")


class StrayCharacter(Exception):
    def __init__(self, line: int, column: int) -> None:
        self.line, self.column = line, column


class Indenter:
    def __init__(self, file: Path, lines: list[str]) -> None:
        self.file = file
        self.lines = lines
        self.indents = [0]
        self.brackets: list[Span] = []
        """The open brackets. A line continues until they close."""
        self.statement: list[Token] = []
        """The tokens so far of the present line, or of its part after a colon."""
        self.last: Token | None = None

    def process(self, tokens: Iterable[Token]) -> Iterator[Token]:
        line = 0
        for token in tokens:
            assert token.line and token.column
            span = Span(self.file, token.line, token.column, len(token), self.lines[token.line - 1])
            token.value = span
            if token.line != line and not self.brackets:
                yield from self._end_line()
                yield from self._indent_to(span)
            line = token.line
            if token.type == "NAME":
                _check_name(token, span)
            elif self._is_name_here(token):
                token.type = "NAME"
            elif token.type in ("LPAR", "LSQB"):
                self._open_bracket(span)
            elif token.type in ("RPAR", "RSQB") and self.brackets:
                yield token  # A bracket stays open until the parser has accepted its partner.
                self.brackets.pop()
                self._remember(token)
                continue
            yield token
            self._remember(token)
        yield from self._end_line()
        for _ in self.indents[1:]:
            yield Token("DEDENT", self.end())

    def end(self) -> Span:
        """Just after the last token that the parser accepted."""
        last: Span = self.last.value if self.last else Span(self.file, 1, 1, 0)
        return Span(self.file, last.line, last.column + last.length, 1, last.excerpt)

    def _remember(self, token: Token) -> None:
        self.last = token
        if token.type == "COLON":
            self.statement = []
        else:
            self.statement.append(token)

    def _is_name_here(self, token: Token) -> bool:
        if token.type == "OF":
            return self.statement[-2:] != ["[", "]"]
        return token in OPENING_WORDS and not self._opens_statement(token)

    def _opens_statement(self, token: Token) -> bool:
        if self.statement:
            return token == "state" and self.statement[-1].type in ("REPLACE", "EXTEND")
        span: Span = token.value
        return not _ASSIGNED.match(span.excerpt, span.column - 1 + span.length)

    def _open_bracket(self, span: Span) -> None:
        if len(self.brackets) == DEEPEST_NESTING:
            message = f"Brackets are nested more than {DEEPEST_NESTING} deep, the limit."
            raise Refusal(span.problem("too-deep", message))
        self.brackets.append(span)

    def _end_line(self) -> Iterator[Token]:
        if self.last is not None:
            yield Token("NEWLINE", self.end())
            self.statement = []

    def _indent_to(self, first: Span) -> Iterator[Token]:
        width = indent_of(first.excerpt)
        if width > self.indents[-1]:
            self.indents.append(width)
            yield Token("INDENT", first)
        elif width not in self.indents:
            message = "This line's indentation matches no line above it."
            raise Refusal(first.problem("bad-indent", message))
        while width < self.indents[-1]:
            self.indents.pop()
            yield Token("DEDENT", first)


def _check_name(name: str, span: Span) -> None:
    for offset, character in enumerate("" if name.isascii() else name):
        if not is_name_character(character):
            raise StrayCharacter(span.line, span.column + offset)


def margin_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def indent_of(line: str) -> int:
    return len(margin_of(line).expandtabs(TAB_WIDTH))
