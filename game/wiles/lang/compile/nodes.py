"""Short names for the Python `ast` nodes that the compiler builds."""

import ast
from collections.abc import Sequence
from typing import Any


def name(text: str) -> ast.expr:
    return ast.Name(text, ast.Load())


def constant(value: Any) -> ast.expr:
    return ast.Constant(value)


def of_machine(attribute: str) -> ast.Attribute:
    return ast.Attribute(name("machine"), attribute, ast.Load())


def item(container: ast.expr, index: int) -> ast.Subscript:
    return ast.Subscript(container, constant(index), ast.Load())


def in_frame(index: int) -> ast.Subscript:
    return item(name("frame"), index)


def call(function: ast.expr, *arguments: ast.expr) -> ast.Call:
    return ast.Call(function, list(arguments), [])


def plus(left: ast.expr, right: ast.expr) -> ast.expr:
    return ast.BinOp(left, ast.Add(), right)


def compare(left: ast.expr, operator: ast.cmpop, right: ast.expr) -> ast.expr:
    return ast.Compare(left, [operator], [right])


def negation(test: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.Not(), test)


def assign(target: str | ast.Name | ast.Attribute | ast.Subscript, value: ast.expr) -> ast.stmt:
    stored = ast.Name(target) if isinstance(target, str) else target
    stored.ctx = ast.Store()
    return ast.Assign([stored], value)


def when(test: ast.expr, *body: ast.stmt, otherwise: Sequence[ast.stmt] = ()) -> ast.stmt:
    return ast.If(test, list(body) or [ast.Pass()], list(otherwise))


def first_of(
    branches: list[tuple[ast.expr, list[ast.stmt]]], otherwise: list[ast.stmt]
) -> ast.stmt:
    """`if`, `elif` and `else`. Python nests each `elif` in the last, but a `match` stays flat."""
    if len(branches) == 1:
        return when(branches[0][0], *branches[0][1], otherwise=otherwise)
    cases = [*branches, (None, otherwise)]
    return ast.Match(
        constant(None),
        [ast.match_case(ast.MatchAs(), test, body or [ast.Pass()]) for test, body in cases],
    )


def function(title: str, parameters: Sequence[str], body: list[ast.stmt]) -> ast.stmt:
    signature = ast.arguments([], [ast.arg(each) for each in parameters], None, [], [], None, [])
    fields: dict[str, Any] = {"name": title, "args": signature, "decorator_list": []}
    definition: ast.stmt = ast.FunctionDef(body=body or [ast.Pass()], **fields)
    return definition


def number_lines(node: ast.AST, line: int = 0) -> None:
    """Gives each node that has no line number its parent's."""
    waiting = [(node, line)]
    while waiting:
        node, line = waiting.pop()
        fields = vars(node)
        if isinstance(node, ast.expr | ast.stmt | ast.arg | ast.keyword | ast.pattern):
            line = fields.setdefault("lineno", line)
            fields["end_lineno"] = line
            fields["col_offset"] = fields["end_col_offset"] = 0
        for value in fields.values():
            if isinstance(value, list):
                waiting += [(each, line) for each in value if isinstance(each, ast.AST)]
            elif isinstance(value, ast.AST):
                waiting.append((value, line))
