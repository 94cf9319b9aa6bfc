"""Checked statements that take no time -> Python `ast` nodes. sequences.py has the others."""

import ast
from collections.abc import Mapping

from wiles.lang.check.analysis import Analysis, Link
from wiles.lang.compile import links, nodes, operations
from wiles.lang.compile.expressions import ExpressionCompiler, local_name
from wiles.lang.compile.module import CONTEXT, Module
from wiles.lang.compile.program import NEVER, Function, Jump, State
from wiles.lang.spans import Span
from wiles.lang.syntax import tree

_MOST_UNCOUNTED_PASSES = 16
_MOST_NESTED_LOOPS = 16  # Python compiles no more than 20 in one function.


class StatementCompiler:
    def __init__(self, analysis: Analysis, module: Module, states: Mapping[str, State]) -> None:
        self.analysis = analysis
        self.module = module
        self.expressions = ExpressionCompiler(analysis, module)
        self._states = states
        self._routines: dict[tree.Routine, Function] = {}
        self._loops = 0

    def compile_routines(self) -> None:
        """Each routine that takes no time becomes a function, which returns a Jump or None."""
        self.expressions.repeated = True
        for routine, effects in self.analysis.routines.items():
            if not effects.waits:
                title, body = f"routine_{routine.name}", self.block(routine.block)
                names = (*CONTEXT, *map(local_name, routine.parameters))
                self._routines[routine] = self.module.function(title, body, routine.span, names)
        self.expressions.repeated = False

    def mark(self, span: Span) -> ast.stmt:
        """Records the rule that is running."""
        return nodes.assign(nodes.of_machine("rule"), self.module.shared(f"line_{span.line}", span))

    def set_clock(self, clock: int, delay: ast.expr | None) -> ast.stmt:
        age = nodes.of_machine("age")
        due = nodes.plus(age, delay) if delay else self.module.shared("NEVER", NEVER)
        return nodes.assign(nodes.item(nodes.of_machine("clocks"), clock), due)

    def block(self, block: tree.Block) -> list[ast.stmt]:
        return [each for statement in block for each in self.statement(statement)]

    def statement(self, node: tree.Statement) -> list[ast.stmt]:
        expressions = self.expressions
        match node:
            case tree.Assignment():
                return [self.module.at(node.span, self._assignment(node))]
            case tree.Local():
                declaration = nodes.assign(expressions.place(node), expressions.stored(node.value))
                return [self.module.at(node.span, declaration)]
            case tree.Goto():
                jump = Jump(self._states[node.target.text], node.keyword, node.span)
                return [ast.Return(self.module.shared(f"{node.keyword}_{node.target.text}", jump))]
            case tree.If():
                branches = [
                    (expressions.value(branch.condition), self.block(branch.block))
                    for branch in node.branches
                ]
                return [nodes.first_of(branches, self.block(node.otherwise))]
            case tree.For():
                return self._for(node)
            case tree.Call():
                return [self._call(node)]
        raise AssertionError(f"{node.span}: only a `do` can wait")

    def routine_arguments(self, call: tree.Call, routine: tree.Routine) -> list[ast.expr]:
        """One for each parameter, in order."""
        given = self.analysis.arguments[call]
        values = (given.get(parameter.name, parameter.value) for parameter in routine.parameters)
        return list(map(self.expressions.stored, values))

    def charged(self, loop: tree.For, items: ast.expr) -> ast.expr:
        """The items, once a pass for each has been taken from the tick's budget."""
        context, cost = map(nodes.name, ("machine", "world")), self.analysis.pass_costs[loop]
        call = self.module.call(operations.charge_loop, *context, items, nodes.constant(cost))
        return self.module.at(loop.span, call)

    def _assignment(self, node: tree.Assignment) -> ast.stmt:
        target, value = node.target, self.expressions.stored(node.value)
        meaning = self.analysis.meanings[target.name if isinstance(target, tree.Call) else target]
        if isinstance(meaning, tree.Definition | tree.Local):
            return nodes.assign(self.expressions.place(meaning), value)
        assert isinstance(meaning, Link) and isinstance(target, tree.Call)
        write: Function = links.write_rules if meaning.rules else links.write_actor
        address = self.expressions.link_address(target, meaning)
        return ast.Expr(self.module.call(write, *address, value))

    def _call(self, node: tree.Call) -> ast.stmt:
        routine = self.analysis.meanings[node.name]
        if not isinstance(routine, tree.Routine):
            return ast.Expr(self.expressions.value(node))
        function = self.module.shared(f"routine_{routine.name}", self._routines[routine])
        arguments = *map(nodes.name, CONTEXT), *self.routine_arguments(node, routine)
        call = self.module.at(node.span, nodes.call(function, *arguments))
        return _pass_on_jump(call) if self.analysis.routines[routine].jumps else ast.Expr(call)

    def _for(self, loop: tree.For) -> list[ast.stmt]:
        if self._loops == _MOST_NESTED_LOOPS:
            return self._in_inner_function(loop)
        expressions, source = self.expressions, loop.variable.value
        items = expressions.value(source)
        short = isinstance(source, tree.ListLiteral) and len(source.items) <= _MOST_UNCOUNTED_PASSES
        if expressions.repeated or not short:
            items = self.charged(loop, items)
        outer, expressions.repeated = expressions.repeated, True
        self._loops += 1
        body = self.block(loop.block) or [ast.Pass()]
        self._loops -= 1
        expressions.repeated = outer
        return [ast.For(ast.Name(local_name(loop.variable), ast.Store()), items, body, [])]

    def _in_inner_function(self, loop: tree.For) -> list[ast.stmt]:
        """Gets round Python's limit on nested loops."""
        statements = list(tree.statements_in((loop,)))
        declared = {each.variable if isinstance(each, tree.For) else each for each in statements}
        targets = (each.target for each in statements if isinstance(each, tree.Assignment))
        assigned = {self.analysis.meanings[each] for each in targets if isinstance(each, tree.Name)}
        outside = assigned - declared - self.expressions.in_frame.keys()
        names = sorted(local_name(each) for each in outside if isinstance(each, tree.Local))
        self._loops = 0
        body = [*(ast.Nonlocal([name]) for name in names), *self._for(loop)]
        self._loops = _MOST_NESTED_LOOPS
        call = nodes.call(nodes.name("inner"))
        return [nodes.function("inner", (), body), _pass_on_jump(call)]


def _pass_on_jump(call: ast.expr) -> ast.stmt:
    jumped = ast.NamedExpr(ast.Name("jump", ast.Store()), call)
    return nodes.when(jumped, ast.Return(nodes.name("jump")))
