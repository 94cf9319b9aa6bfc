"""Messages for syntax errors, each with a guess at what the author meant."""

import re
import unicodedata
from collections.abc import Collection

from lark import Token

from wiles.lang.spans import Span
from wiles.lang.syntax.indenter import OPENING_WORDS, Indenter
from wiles.lang.values import describe_kind
from wiles.lang.vocabulary import KINDS
from wiles.problems import Problem, suggestion

_CURLY_QUOTES = "\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb"
_CHARACTERS = {
    '"': 'This text has no closing quote (").',
    "'": 'Text goes between double quotes: "like this".',
    "!": "Foe writes `not` for '!'.",
    "&": "Foe writes `and` for '&&'.",
    ";": "Foe needs no semicolon. Each statement has a line of its own.",
    "{": "Foe needs no braces. A block follows a colon and is indented.",
    "°": "An angle is written like `30 deg`.",
    "\u3000": "This is a full-width space. Use ordinary spaces.",
    "\u00a0": "This is a no-break space, as web pages use. Use ordinary spaces.",
    "\ufeff": "This is a byte-order mark in the middle of the file. Delete it.",
    **dict.fromkeys(_CURLY_QUOTES, 'This is a curly quote. Text needs straight ones: "like this".'),
}
_RESERVED = {"if", "elif", "else", "and", "or", "not", "in", "true", "false", "extends"}
_STATEMENT_WORDS = {"goto", "restart", "wait", "resume", "loop", "repeat", "for", "while", "if"}
_IN_A_RULE = "belongs in a rule: under `on`, `when`, `after`, `every` or `do`."
_UNITS = (
    "A duration is written like `3s` or `180 ticks`, a speed like `7.5 tiles/s`,"
    " and an angle like `30 deg`."
)
_ROUTINE = "A routine begins like `routine hop():` or `routine hop(height = 2):`."


def explain_character(span: Span) -> Problem:
    character = span.text
    message = _CHARACTERS.get(character)
    if message is None:
        name = unicodedata.name(character, "a control character").lower()
        shown = f"'{character}'" if character.isprintable() else f"U+{ord(character):04X}"
        message = f"{shown} ({name.replace('fullwidth', 'full-width')}) means nothing in Foe."
        plain = unicodedata.normalize("NFKC", character)
        if plain != character and plain.isascii():
            message += f" Did you mean '{plain}'?"
    return span.problem("stray-character", message)


def explain_token(token: Token, expected: Collection[str], indenter: Indenter) -> Problem:
    span: Span = token.value if isinstance(token.value, Span) else indenter.end()
    ran_out = token.type in ("NEWLINE", "COLON", "$END")
    if indenter.brackets and (ran_out or span.line > indenter.end().line):
        bracket = indenter.brackets[-1]
        return bracket.problem("unclosed-bracket", f"This '{bracket.text}' is never closed.")
    if token.type == "INDENT":
        return span.problem(
            "bad-indent", "This line is indented, but no colon above opens a block."
        )
    if set(expected) == {"INDENT"}:
        message = "An indented block must follow this colon. Write `pass` for an empty one."
        return indenter.end().problem("empty-block", message)
    before = indenter.statement
    return (
        _foreign_operator(span, before)
        or _misplaced(token, span, expected, before)
        or _unexpected(token, span, expected, before)
    )


def _foreign_operator(span: Span, before: list[Token]) -> Problem | None:
    """An operator from another language, at or just before the token that did not parse."""
    operators = re.finditer(r"\+\+|--(?=\s*(?:#|$))|//|/\*|\*\*|[*/%]=", span.excerpt)
    found = next((each for each in operators if each.start() < span.column <= each.end()), None)
    if found is None:
        return None
    sign, name = found[0][0], before[0] if before and before[0].type == "NAME" else "n"
    match found[0]:
        case "++" | "--":
            advice = f"Write `{name} {sign}= 1`."
        case "//" if before:
            advice = "A comment starts with '#'. To divide and round, write `round(a / b)`."
        case "//" | "/*":
            advice = "A comment starts with '#'."
        case "**":
            advice = "Multiply instead: `a * a`."
        case _:
            advice = f"Write `{name} = {name} {sign} ...`."
    place = Span(span.file, span.line, found.start() + 1, 2, span.excerpt)
    return place.problem("syntax", f"Foe has no '{found[0]}'. {advice}")


def _misplaced(
    token: Token, span: Span, expected: Collection[str], before: list[Token]
) -> Problem | None:
    """A line that would be correct somewhere else."""
    if len(before) == 1 and before[0].type == "NAME" and set(expected) == {"EQUAL"}:
        if token in ("(", "+=", "-=", "."):
            what = f"The verb '{before[0]}'" if token == "(" else "Changing a var"
            problem: Problem = before[0].value.problem("misplaced", f"{what} {_IN_A_RULE}")
            return problem
        return None
    if before:
        return None
    if token in ("elif", "else"):
        return span.problem("misplaced", f"This `{token}` does not line up with an `if`.")
    if token in KINDS:
        message = (
            f"{describe_kind(token).capitalize()} starts at the left margin, outside any other."
        )
        return span.problem("misplaced", message)
    if span.column == 1:
        message = (
            "Only `enemy NAME:`, `thing`, `hero`, `rules` or `routine` starts at the left margin."
            " Indent the rest."
        )
        return span.problem("misplaced", message + suggestion(token, [*KINDS, "routine"]))
    if token in _STATEMENT_WORDS:
        inline = span.excerpt[: span.column - 1].lstrip().startswith(("if", "el"))
        where = "needs a line of its own here." if inline else _IN_A_RULE
        return span.problem("misplaced", f"`{token}` {where}")
    if token in OPENING_WORDS:
        return span.problem("misplaced", f"`{token}` cannot go inside a rule. Indent it less.")
    return None


def _unexpected(
    token: Token, span: Span, expected: Collection[str], before: list[Token]
) -> Problem:
    first = before[0] if before else token
    opens_block = first.type != "NAME" and "COLON" in expected and first != "wait"
    if token.type == "NEWLINE" and opens_block:
        return span.problem("missing-colon", "This line needs a colon at its end.")
    if first.type == "ROUTINE" and len(before) > 1 and set(expected) in ({"LPAR"}, {"EQUAL"}):
        return span.problem("syntax", f"{_ROUTINE} Each parameter needs a default.")
    if len(before) == 1 and first.type == "NAME":
        if near := suggestion(first, OPENING_WORDS | {"if", "elif", "else"}):
            return Span.problem(first.value, "syntax", f"No line begins with '{first}'.{near}")
        if "LPAR" in expected:
            return span.problem("syntax", f"A verb needs brackets: `{first}(...)`.")
    found = "the end of the line" if token.type in ("NEWLINE", "$END") else f"'{token}'"
    return span.problem("syntax", f"Did not expect {found} here.{_hint(token, expected, before)}")


def _hint(token: Token, expected: Collection[str], before: list[Token]) -> str:
    previous = before[-1] if before else token
    if previous.type == "QUANTITY" and token.type == "NAME" and before[:1] != ["repeat"]:
        return f" {_UNITS}"
    if token in _RESERVED and "NAME" in expected and "QUANTITY" not in expected:
        return " That word is Foe's own, so it cannot be a name."
    if token == "[" and previous.type in ("NAME", "RPAR", "RSQB"):
        return " To take an item from a list, write `nth(list, 1)`."
    if before[:1] == ["for"] and len(before) == 2:
        return " Write `for NAME in LIST:`."
    if token == "|":
        return " Foe writes `or`; only a setting lists choices with '|'."
    if "QUANTITY" in expected:
        return " A value should come next."
    if set(expected) == {"NAME"}:
        return " A name should come next."
    if set(expected) == {"EQUAL"}:
        return " '=' and a value should come next."
    if token == "=":
        return " To compare two values, write '=='."
    if token in ("<", "<=", ">", ">=", "==", "!="):
        return " Join two comparisons with `and`."
    if token == "." and before and before[0] in ("goto", "restart", "resume"):
        return " A state goes by its own name alone, however deep it is."
    if "ELSE" in expected and "COLON" not in expected:
        return " `A if CONDITION` needs its `else B`."
    if "EXTENDS" in expected:
        return " `extends` or a colon should come next."
    if "COLON" in expected and before and before[0].type != "NAME":
        return " Is a colon missing?"
    return ""
