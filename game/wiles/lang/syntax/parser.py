"""Text -> syntax tree."""

import re
import sys
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from lark import Lark, Token, UnexpectedCharacters, UnexpectedToken
from platformdirs import user_cache_path

from wiles.lang.names import script_key
from wiles.lang.spans import Span
from wiles.lang.syntax import tree
from wiles.lang.syntax.builder import Builder
from wiles.lang.syntax.errors import explain_character, explain_token
from wiles.lang.syntax.indenter import TAB_WIDTH, Indenter, StrayCharacter, indent_of, margin_of
from wiles.lang.vocabulary import KINDS
from wiles.problems import Problem, Refusal

_GRAMMAR = Path(__file__).with_name("grammar.lark")
_MOST_MISTAKES = 20
_MOST_REREADING = 400_000  # Characters, so that a huge broken script is still refused quickly.

# What a broken line that opens a block is replaced by, so that its block can still be read.
_PLACEHOLDERS = {
    **dict.fromkeys(KINDS, "enemy it:"),
    "routine": "routine it():",
    **dict.fromkeys(("state", "replace", "extend"), "state it:"),
    **dict.fromkeys(("on", "when", "after", "every", "do"), "do:"),
    **dict.fromkeys(("if", "loop", "repeat", "for", "while"), "if true:"),
    **dict.fromkeys(("elif", "else"), "elif true:"),
}


@dataclass(frozen=True)
class ParsedFile:
    problems: tuple[Problem, ...]
    """If there is an error, there are no scripts or routines."""
    scripts: tuple[tree.Script, ...] = ()
    routines: tuple[tree.Routine, ...] = ()
    """Those at the top of the file."""

    @cached_property
    def named(self) -> dict[str, list[tree.Script]]:
        """The scripts, by lower-case name."""
        named: dict[str, list[tree.Script]] = {}
        for script in self.scripts:
            named.setdefault(script_key(script.name), []).append(script)
        return named


def parse(file: Path, text: str) -> ParsedFile:
    """Reads text whose lines end in plain newlines."""
    lines = text.split("\n")
    mixed = _mixed_indentation(file, lines)
    try:
        sections = _parse(file, lines)
    except Refusal as refusal:
        errors = _every_mistake(file, lines, refusal.problems[0])
        if mixed:
            errors = [_mention_tabs(error) for error in errors]
        return ParsedFile(tuple(errors))
    ends = [section.span.line - 1 for section in sections[1:]] + [len(lines)]
    for section, end in zip(sections, ends, strict=False):
        section.last_line = end
    scripts = tuple(each for each in sections if isinstance(each, tree.Script))
    routines = tuple(each for each in sections if isinstance(each, tree.Routine))
    for routine in routines:
        routine.shared = True
    for node in (*sections, *(member for script in scripts for member in script.members)):
        if isinstance(node, tree.Section | tree.Definition):
            node.help = _comment_above(lines, node.span.line)
    return ParsedFile((mixed,) if mixed else (), scripts, routines)


@cache
def parser_cache_folder() -> Path:
    folder = user_cache_path("wiles", appauthor=False)
    with suppress(OSError):  # Without it, parsing is only slower.
        folder.mkdir(parents=True, exist_ok=True)
    return folder


@cache
def _parser() -> Lark:
    return Lark(
        _GRAMMAR.read_text("utf-8-sig"),
        start="file",
        parser="lalr",
        lexer="basic",
        keep_all_tokens=True,
        transformer=Builder(),
        cache=str(parser_cache_folder() / f"grammar-{sys.implementation.cache_tag}.lark"),
    )


def _parse(file: Path, lines: list[str]) -> tuple[tree.Section, ...]:
    parser = _parser().parse_interactive("\n".join(lines))
    indenter = Indenter(file, lines)
    feed = parser.parser_state.feed_token
    try:
        for token in indenter.process(parser.lexer_thread.lex(parser.parser_state)):  # type: ignore[no-untyped-call]
            feed(token)
        sections: tuple[tree.Section, ...] = feed(Token("$END", ""), is_end=True)
    except (UnexpectedCharacters, StrayCharacter) as error:
        span = Span(file, error.line, error.column, 1, lines[error.line - 1])
        raise Refusal(explain_character(span)) from None
    except UnexpectedToken as error:
        raise Refusal(explain_token(error.token, error.expected, indenter)) from None
    return sections


def _every_mistake(file: Path, lines: list[str], first: Problem) -> list[Problem]:
    """Patches each broken line in turn and reads on, for as long as that finds later mistakes."""
    problems, lines = [first], list(lines)
    for _ in range(min(_MOST_MISTAKES - 1, _MOST_REREADING // sum(map(len, lines), len(lines)))):
        last = problems[-1]
        if last.code in ("bad-indent", "too-deep"):
            break
        assert last.line
        _patch(lines, last.line - 1)
        try:
            _parse(file, lines)
        except Refusal as refusal:
            found = refusal.problems[0]
            if found.line and found.line > last.line and found.code != "bad-indent":
                problems.append(found)
                continue
        break
    return problems


def _patch(lines: list[str], index: int) -> None:
    line = lines[index]
    below = next((each for each in lines[index + 1 :] if _is_code(each)), "")
    margin = margin_of(line)
    opening = re.split(r"\W", line.strip())[0]
    if not margin and opening != "routine":
        opening = "enemy"
    placeholder = _PLACEHOLDERS.get(opening, "pass")
    if placeholder != "pass" and indent_of(below) <= indent_of(line):
        placeholder += " pass"
    lines[index] = margin + placeholder


def _is_code(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def _mixed_indentation(file: Path, lines: list[str]) -> Problem | None:
    seen: set[str] = set()
    for number, line in enumerate(lines, 1):
        if _is_code(line):
            seen.update(margin_of(line))
            if len(seen) > 1:
                message = (
                    "This file is indented with both tabs and spaces."
                    f" A tab counts as {TAB_WIDTH} spaces, whatever your editor shows."
                )
                span = Span(file, number, 1, len(margin_of(line)), line)
                return span.problem("mixed-indent", message, "warning")
    return None


def _mention_tabs(error: Problem) -> Problem:
    if error.code != "bad-indent":
        return error
    cause = f" The file mixes tabs and spaces, and a tab counts as {TAB_WIDTH} spaces."
    return replace(error, message=error.message + cause)


def _comment_above(lines: list[str], number: int) -> str:
    first = number - 1
    while first and lines[first - 1].lstrip().startswith("#"):
        first -= 1
    comments = (line.lstrip().lstrip("#") for line in lines[first : number - 1])
    return " ".join(word for comment in comments for word in comment.split())
