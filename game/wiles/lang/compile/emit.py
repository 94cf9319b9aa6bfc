"""Checked expressions and instant statements -> Python `ast` nodes.

No text of a script becomes Python code. Its literals become constants, its settings and vars
become positions in a list, and its words become globals that hold the vocabulary's functions.
There are no builtins, so those globals are all that a script can reach.
"""

import ast
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from wiles.lang.check.analysis import Analysis
from wiles.lang.check.types import MEASURES
from wiles.lang.compile import nodes, operations
from wiles.lang.compile.program import NEVER, Function, Jump, State
from wiles.lang.spans import Span
from wiles.lang.syntax import tree
from wiles.lang.vocabulary import DURATION, TILE, Parameter, Sensor, Verb

CONTEXT = ("machine", "me", "world")

_LARGEST_INLINED_LET = 12
_SUMS = {"+": ast.Add(), "-": ast.Sub(), "*": ast.Mult(), "/": ast.Div(), "%": ast.Mod()}
_COMPARISONS = {
    **{"==": ast.Eq(), "!=": ast.NotEq(), "in": ast.In(), "not in": ast.NotIn()},
    **{"<": ast.Lt(), "<=": ast.LtE(), ">": ast.Gt(), ">=": ast.GtE()},
}

Located = TypeVar("Located", bound=ast.expr | ast.stmt)


class Emitter:
    """Gathers one enemy's functions, and the globals that they need."""

    def __init__(self, analysis: Analysis, states: Mapping[str, State], start: Span) -> None:
        self.analysis = analysis
        self.states = states
        stored = (each for each in analysis.order if each.kind != "let")
        self.indexes = {definition.name: index for index, definition in enumerate(stored)}
        self.given: Sequence[str] = ()
        """The names that the present handler's event gives, in order."""
        self.sites = [start]
        self.namespace: dict[str, Any] = {"__builtins__": {}}
        self.functions: list[ast.stmt] = []
        self._titles: dict[int, str] = {}
        self._lets: dict[str, Function] = {}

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
            while title in self.namespace or title in (*CONTEXT, "given", "frame", "step"):
                title += f"_{len(self._titles)}"
            self._titles[id(value)] = title
            self.namespace[title] = value
        return nodes.name(self._titles[id(value)])

    def at(self, span: Span, node: Located) -> Located:
        """Marks a node so that a fault in it can be traced to the script, at no cost till then."""
        node.lineno = len(self.sites)
        self.sites.append(span)
        return node

    def mark(self, span: Span) -> ast.stmt:
        """Records the rule that is running."""
        return nodes.assign(nodes.of_machine("rule"), self.shared(f"line_{span.line}", span))

    def set_clock(self, clock: int, delay: ast.expr | None) -> ast.stmt:
        due = nodes.plus(nodes.of_machine("age"), delay) if delay else self.shared("NEVER", NEVER)
        return nodes.assign(nodes.item(nodes.of_machine("clocks"), clock), due)

    def delay(self, node: tree.Expression) -> ast.expr:
        if isinstance(node, tree.Literal):
            return nodes.constant(operations.at_least_a_tick(int(node.value)))
        return self._sum(operations.at_least_a_tick, self.value(node))

    # Statements.

    def block(self, block: tree.Block) -> list[ast.stmt]:
        return [self.statement(statement) for statement in block]

    def statement(self, node: tree.Statement) -> ast.stmt:
        match node:
            case tree.Assignment():
                value = self.value(node.value)
                if self.analysis.infos[node.value].type in MEASURES and not isinstance(
                    value, ast.Constant
                ):
                    value = self._sum(operations.bounded, value)
                return self.at(node.span, nodes.assign(self._slot(node.name.text), value))
            case tree.Goto():
                jump = Jump(self.states[node.target.text], node.restart, node.span)
                return ast.Return(self.shared(node.span.text.replace(" ", "_"), jump))
            case tree.If():
                branches = [(self.value(b.condition), self.block(b.block)) for b in node.branches]
                return nodes.first_of(branches, self.block(node.otherwise))
            case tree.Call():
                return ast.Expr(self.value(node))
        raise AssertionError(f"{node.span}: only a `do` can wait")

    # Expressions.

    def value(self, node: tree.Expression) -> ast.expr:
        match node:
            case tree.Literal():
                return nodes.constant(node.value)
            case tree.Name():
                return self._name(node)
            case tree.ListLiteral():
                return ast.Tuple([self.value(item) for item in node.items], ast.Load())
            case tree.Conditional():
                parts = (node.condition, node.then, node.otherwise)
                return ast.IfExp(*map(self.value, parts))
            case tree.Operation():
                return self.at(node.span, self._operation(node))
            case tree.Call():
                given = self.analysis.arguments[node]
                values = {name: self.value(argument) for name, argument in given.items()}
                return self.word(node.name, values, self.value(node.owner) if node.owner else None)

    def word(
        self, name: tree.Name, arguments: dict[str, ast.expr], owner: ast.expr | None = None
    ) -> ast.expr:
        word = self.analysis.meanings[name]
        assert isinstance(word, Sensor | Verb)
        function = self.shared(word.name, word.read if isinstance(word, Sensor) else word.act)
        call = nodes.call(function, owner or nodes.name("me"), nodes.name("world"))
        for parameter, (key, value) in zip(word.parameters or (), arguments.items(), strict=False):
            if parameter.name == key and not call.keywords:
                call.args.append(value)
            else:
                call.keywords.append(ast.keyword(key, value))
        return self.at(name.span, call)

    def _name(self, node: tree.Name) -> ast.expr:
        match meaning := self.analysis.meanings[node]:
            case str():
                return nodes.constant(meaning)
            case Parameter():
                return nodes.item(nodes.name("given"), self.given.index(meaning.name))
            case tree.Definition(kind="let"):
                return self._let(meaning)
            case tree.Definition():
                return self._slot(meaning.name)
        return self.word(node, {})

    def _slot(self, name: str) -> ast.Subscript:
        return nodes.item(nodes.of_machine("values"), self.indexes[name])

    def _let(self, let: tree.Definition) -> ast.expr:
        if self.analysis.infos[let.value].terms <= _LARGEST_INLINED_LET:
            return self.value(let.value)
        if let.name not in self._lets:
            body: list[ast.stmt] = [ast.Return(self.value(let.value))]
            self._lets[let.name] = self.function(f"let_{let.name}", body, let.span)
        function = self.shared(f"let_{let.name}", self._lets[let.name])
        return nodes.call(function, *map(nodes.name, CONTEXT))

    def _operation(self, node: tree.Operation) -> ast.expr:
        operator, type = node.operator, self.analysis.infos[node].type
        operands = [self.value(operand) for operand in node.operands]
        left, right = operands[0], operands[-1]
        if operator in ("and", "or"):
            return ast.BoolOp(ast.And() if operator == "and" else ast.Or(), operands)
        if operator == "not":
            return nodes.negation(left)
        if operator in _COMPARISONS:
            return nodes.compare(left, _COMPARISONS[operator], right)
        if type == TILE:
            return self._tile_operation(node, operands)
        if len(operands) == 1:
            return ast.UnaryOp(ast.USub(), left)
        result = ast.BinOp(left, _SUMS[operator], right)
        # Only `*` and `/` can make a number run away within one formula.
        if operator not in "*/":
            return result
        return self._sum(operations.whole_ticks if type == DURATION else operations.bounded, result)

    def _tile_operation(self, node: tree.Operation, operands: list[ast.expr]) -> ast.expr:
        if len(operands) == 1:
            return self._sum(operations.scale_tile, *operands, nodes.constant(-1))
        if node.operator == "*":
            tile_first = self.analysis.infos[node.operands[0]].type == TILE
            return self._sum(operations.scale_tile, *(operands if tile_first else operands[::-1]))
        adding = node.operator == "+"
        return self._sum(operations.add_tiles if adding else operations.subtract_tiles, *operands)

    def _sum(self, function: Function, *arguments: ast.expr) -> ast.expr:
        return nodes.call(self.shared(function.__name__, function), *arguments)
