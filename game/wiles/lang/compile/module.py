"""One script's generated functions, and the globals that they need.

No text of a script becomes Python code. Its literals become constants, its settings and vars
become positions in a list, and its words become globals that hold the vocabulary's functions.
There are no builtins, so those globals are all that a script can reach.
"""

import ast
from collections.abc import Sequence
from typing import Any, TypeVar

from wiles.lang.compile import nodes
from wiles.lang.compile.program import Function
from wiles.lang.spans import Span

CONTEXT = ("machine", "me", "world")
"""The first parameters of every generated function."""

_RESERVED = (*CONTEXT, "given", "frame", "step", "jump", "checked", "inner")

Located = TypeVar("Located", bound=ast.expr | ast.stmt)


class Module:
    def __init__(self, start: Span) -> None:
        self.sites = [start]
        self.namespace: dict[str, Any] = {"__builtins__": {}}
        self.functions: list[ast.stmt] = []
        self._titles: dict[int, str] = {}

    def function(
        self, title: str, body: list[ast.stmt], span: Span, parameters: Sequence[str] = CONTEXT
    ) -> Function:
        definition = self.at(span, nodes.function(title, parameters, body))
        self.functions.append(definition)
        module = ast.Module([definition], [])
        nodes.number_lines(module)
        made: dict[str, Function] = {}
        exec(compile(module, "<foe>", "exec", dont_inherit=True), self.namespace, made)
        return made[title]

    def shared(self, title: str, value: object) -> ast.expr:
        """A global that holds the value."""
        if id(value) not in self._titles:
            while title in self.namespace or title in _RESERVED:
                title += f"_{len(self._titles)}"
            self._titles[id(value)] = title
            self.namespace[title] = value
        return nodes.name(self._titles[id(value)])

    def call(self, function: Function, *arguments: ast.expr) -> ast.expr:
        return nodes.call(self.shared(function.__name__, function), *arguments)

    def at(self, span: Span, node: Located) -> Located:
        """Marks a node so that a fault in it can be traced to the script, at no run-time cost."""
        node.lineno = len(self.sites)
        self.sites.append(span)
        return node
