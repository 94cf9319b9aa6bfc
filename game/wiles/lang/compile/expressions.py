"""Checked expressions -> Python `ast` nodes."""

import ast
from collections.abc import Sequence

from wiles.lang.check.analysis import Analysis, Link
from wiles.lang.compile import links, nodes, operations
from wiles.lang.compile.module import CONTEXT, Module
from wiles.lang.compile.program import Function
from wiles.lang.limits import ITEMS_IN_A_PASS
from wiles.lang.syntax import tree
from wiles.lang.vocabulary import (
    DIRECTION,
    DURATION,
    MEASURES,
    TEXT,
    TILE,
    TRUTH,
    Parameter,
    Sensor,
    Type,
    Verb,
)

_LARGEST_INLINED_LET = 12
_DEEPEST_INLINED_CHECK = 10  # Deeper, the nested checks would overflow `ast.unparse`.
_LARGEST_SMALL_INT = 2**30 - 1  # Python compares these much faster than larger ones.
_SUMS = {"+": ast.Add(), "-": ast.Sub(), "*": ast.Mult(), "/": ast.Div(), "%": ast.Mod()}
_COMPARISONS = {
    **{"==": ast.Eq(), "!=": ast.NotEq(), "in": ast.In(), "not in": ast.NotIn()},
    **{"<": ast.Lt(), "<=": ast.LtE(), ">": ast.Gt(), ">=": ast.GtE()},
}
_EMPTY = {**dict.fromkeys(MEASURES, 0), TRUTH: False, TEXT: "", DIRECTION: "right", TILE: (0, 0)}
"""What `actor.NAME` gives if the actor has no such var. For an actor it is the actor itself."""


class ExpressionCompiler:
    def __init__(self, analysis: Analysis, module: Module) -> None:
        self.analysis = analysis
        self.module = module
        stored = (each for each in analysis.order if each.kind != "let")
        self._indexes = {definition.name: index for index, definition in enumerate(stored)}
        self.given: Sequence[str] = ()
        """The names that the present handler's event gives, in order."""
        self.in_frame: dict[tree.Local, int] = {}
        """The locals that outlast a wait, by place in the frame. Others are Python locals."""
        self.repeated = False
        """Whether the present code is in a `for` or a routine, and so may run often in a tick."""
        self._lets: dict[str, Function] = {}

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
                return self.module.at(node.span, self._operation(node))
            case tree.Call() if isinstance(link := self.analysis.meanings[node.name], Link):
                return self.module.at(node.span, self._read_link(node, link))
            case _:
                given = self.analysis.arguments[node]
                return self.call(node, {name: self.value(each) for name, each in given.items()})

    def stored(self, node: tree.Expression) -> ast.expr:
        """A value to be kept. A number is checked, so that no sum can grow from tick to tick."""
        value = self.value(node)
        scaled = isinstance(node, tree.Operation) and node.operator in ("*", "/")
        copied = isinstance(node, tree.Name) and isinstance(value, ast.Name | ast.Subscript)
        if scaled or copied or isinstance(node, tree.Literal):
            return value
        return self._bounded(node, value) if self.analysis.infos[node].type in MEASURES else value

    def delay(self, node: tree.Expression) -> ast.expr:
        if isinstance(node, tree.Literal):
            return nodes.constant(operations.at_least_a_tick(int(node.value)))
        return self.module.call(operations.at_least_a_tick, self.value(node))

    def call(self, node: tree.Call, arguments: dict[str, ast.expr]) -> ast.expr:
        """A call of a sensor or a verb."""
        word = self.analysis.meanings[node.name]
        assert isinstance(word, Sensor | Verb)
        call = self._word(node.name, self.value(node.owner) if node.owner else nodes.name("me"))
        for parameter, (key, value) in zip(word.parameters or (), arguments.items(), strict=False):
            if parameter.name == key and not call.keywords:
                call.args.append(value)
            else:
                call.keywords.append(ast.keyword(key, value))
        if isinstance(word, Sensor) and word.takes_type:
            type = self.module.shared("type", self.analysis.generics[node])
            call.keywords.append(ast.keyword("type", type))
        if settings := self.analysis.settings.get(node):
            items = [self._setting(argument) for argument in settings]
            call.keywords.append(ast.keyword("settings", ast.Tuple(items, ast.Load())))
        return call

    def place(self, variable: tree.Definition | tree.Local) -> ast.Name | ast.Subscript:
        """Where a setting, var or local is kept."""
        if isinstance(variable, tree.Definition):
            return nodes.item(nodes.of_machine("values"), self._indexes[variable.name])
        if variable in self.in_frame:
            return nodes.in_frame(self.in_frame[variable])
        return ast.Name(local_name(variable), ast.Load())

    def _setting(self, argument: tree.Argument) -> ast.expr:
        assert argument.name
        type = self.module.shared("type", self.analysis.infos[argument.value].type)
        parts = [nodes.constant(argument.name.text), type, self.stored(argument.value)]
        return ast.Tuple(parts, ast.Load())

    def _word(self, name: tree.Name, subject: ast.expr) -> ast.Call:
        word = self.analysis.meanings[name]
        assert isinstance(word, Sensor | Verb)
        function = self.module.shared(
            word.name, word.read if isinstance(word, Sensor) else word.act
        )
        return self.module.at(name.span, nodes.call(function, subject, nodes.name("world")))

    def _name(self, node: tree.Name) -> ast.expr:
        match meaning := self.analysis.meanings[node]:
            case str():
                return nodes.constant(meaning)
            case Parameter():
                return nodes.item(nodes.name("given"), self.given.index(meaning.name))
            case tree.Definition(kind="let"):
                return self._let(meaning)
            case tree.Definition() | tree.Local():
                return self.place(meaning)
        return self._word(node, nodes.name("me"))

    def _let(self, let: tree.Definition) -> ast.expr:
        if self.analysis.infos[let.value].terms <= _LARGEST_INLINED_LET:
            return self.value(let.value)
        title = f"let_{let.name}"
        if let.name not in self._lets:
            outer, self.repeated = self.repeated, True  # Any loop may come to call it.
            body: list[ast.stmt] = [ast.Return(self.value(let.value))]
            self._lets[let.name] = self.module.function(title, body, let.span)
            self.repeated = outer
        return nodes.call(
            self.module.shared(title, self._lets[let.name]), *map(nodes.name, CONTEXT)
        )

    def _read_link(self, node: tree.Call, link: Link) -> ast.expr:
        if link.rules:
            return self.module.call(links.read_rules, *self.link_address(node, link))
        empty = nodes.constant(() if link.type.item else _EMPTY.get(link.type))
        return self.module.call(links.read_actor, *self.link_address(node, link), empty)

    def link_address(self, node: tree.Call, link: Link) -> list[ast.expr]:
        """The first arguments of the functions in links.py."""
        assert node.owner
        key = nodes.constant(links.slot_key(link.definition.name, link.type))
        if link.rules:
            return [nodes.name("world"), nodes.constant(link.rules), key]
        return [self.value(node.owner), key]

    def _operation(self, node: tree.Operation) -> ast.expr:
        operator, type, call = node.operator, self.analysis.infos[node].type, self.module.call
        operands = [self._operand(operand) for operand in node.operands]
        left, right = operands[0], operands[-1]
        if operator in ("and", "or"):
            return ast.BoolOp(ast.And() if operator == "and" else ast.Or(), operands)
        if operator == "not":
            return nodes.negation(left)
        if operator in _COMPARISONS:
            return nodes.compare(left, _COMPARISONS[operator], right)
        if type == TILE:
            return self._tile_operation(node, operands)
        if type == TEXT:
            return call(operations.join_texts, left, right)
        if type.item:
            return self._list_operation(operator, type.item, operands)
        if len(operands) == 1:
            return ast.UnaryOp(ast.USub(), left)
        result = ast.BinOp(left, _SUMS[operator], right)
        # Only `*` and `/` can make a number run away within one formula.
        if operator not in "*/":
            return result
        if type == DURATION:
            return call(operations.whole_ticks, result)
        return self._bounded(node, result)

    def _operand(self, node: tree.Expression) -> ast.expr:
        value = self.value(node)
        short = isinstance(node, tree.ListLiteral) and len(node.items) < ITEMS_IN_A_PASS
        if self.repeated and self.analysis.infos[node].type.item and not short:
            context = map(nodes.name, ("machine", "world"))
            return self.module.call(operations.charge_list, *context, value)
        return value

    def _list_operation(self, operator: str, item: Type, operands: list[ast.expr]) -> ast.expr:
        if operator == "-":
            return self.module.call(operations.subtract_lists, *operands)
        depth = 0
        while item.item:
            item, depth = item.item, depth + 1
        if depth:
            return self.module.call(operations.join_nested_lists, *operands, nodes.constant(depth))
        return self.module.call(operations.join_lists, *operands)

    def _tile_operation(self, node: tree.Operation, operands: list[ast.expr]) -> ast.expr:
        call = self.module.call
        if len(operands) == 1:
            return call(operations.scale_tile, *operands, nodes.constant(-1))
        if node.operator == "*":
            tile_first = self.analysis.infos[node.operands[0]].type == TILE
            return call(operations.scale_tile, *(operands if tile_first else operands[::-1]))
        adding = node.operator == "+"
        return call(operations.add_tiles if adding else operations.subtract_tiles, *operands)

    def _bounded(self, node: tree.Expression, value: ast.expr) -> ast.expr:
        """`operations.bounded`, with the usual case written in place to save the call."""
        if self.analysis.infos[node].depth > _DEEPEST_INLINED_CHECK:
            return self.module.call(operations.bounded, value)
        kept = ast.NamedExpr(ast.Name("checked", ast.Store()), value)
        least, most = nodes.constant(-_LARGEST_SMALL_INT), nodes.constant(_LARGEST_SMALL_INT)
        is_small = ast.Compare(least, [ast.LtE(), ast.LtE()], [kept, most])
        checked = nodes.name("checked")
        return ast.IfExp(is_small, checked, self.module.call(operations.bounded, checked))


def local_name(local: tree.Local) -> str:
    """No two locals of one name are visible at once, and no global has this prefix."""
    return f"local_{local.name}"
