"""A `do` block -> a function that can stop and go on later.

A generator would be the obvious tool, but a snapshot cannot copy one. So the block is cut into
numbered steps wherever it can wait, and all that it remembers is a frame: a plain list whose
first item is the step to go on from, followed by locals, loop counters and the arguments of verbs
that take time.

    do:                     while True:
        n = 1                   if step == 0:
        wait 10 ticks               n = 1; frame[0] = 1; clock = age + 10; return
        goto done               if step == 1:
                                    return goto_done

The clock is set to NEVER first, so a `goto`, or reaching the end, finishes the block.

A routine that waits becomes more steps of the same function. It cannot call itself, so it needs
no stack: one place in the frame holds the step to return to.
"""

import ast
from typing import NamedTuple

from wiles.lang.compile import nodes
from wiles.lang.compile.nodes import in_frame
from wiles.lang.compile.statements import StatementCompiler
from wiles.lang.syntax import tree

_MOST_STEPS_IN_A_ROW = 12


class _Step:
    """Its number is settled last, because a step is often jumped to before it is written."""

    def __init__(self) -> None:
        self.number = ast.Constant(0)
        self.body: list[ast.stmt] = []


class _Subroutine(NamedTuple):
    routine: tree.Routine
    entry: _Step
    return_to: int
    """A place in the frame."""


class SequenceCompiler:
    def __init__(self, statements: StatementCompiler, clock: int, depth: int) -> None:
        self.statements = statements
        self.expressions = statements.expressions
        self.analysis = statements.analysis
        self.clock = clock
        self.depth = depth
        self.frame_size = 1
        self.layout: list[object] = []
        """All that decides what the frame holds. A frame survives a reload if this is unchanged."""
        self.steps = [_Step()]
        self._subroutines: dict[tree.Routine, _Subroutine] = {}
        self._unwritten: list[_Subroutine] = []

    def compile(self, rule: tree.Rule) -> list[ast.stmt]:
        self.layout.append(rule)
        self._block(rule.block)
        self._write(ast.Return())
        self.expressions.repeated = True
        for subroutine in self._unwritten:  # Writing one may add others.
            self.steps.append(subroutine.entry)
            self._block(subroutine.routine.block)
            self._write(nodes.assign("step", in_frame(subroutine.return_to)), ast.Continue())
        self.expressions.repeated = False
        self.expressions.in_frame.clear()
        for number, step in enumerate(self.steps):
            step.number.value = number
        return [
            self.statements.mark(rule.span),
            self.statements.set_clock(self.clock, None),
            nodes.assign("frame", nodes.item(nodes.of_machine("frames"), self.depth)),
            nodes.assign("step", in_frame(0)),
            ast.While(nodes.constant(True), _dispatch(self.steps), []),
        ]

    def _block(self, block: tree.Block) -> None:
        for statement in block:
            if isinstance(statement, tree.Local):
                self._place_in_frame(statement)
            if not any(map(self.analysis.waits, tree.statements_in((statement,)))):
                self._write(*self.statements.statement(statement))
                continue
            match statement:
                case tree.Wait():
                    after = _Step()
                    self._write(*self._pause(self.expressions.delay(statement.duration), after))
                    self.steps.append(after)
                case tree.Call():
                    self._call(statement)
                case tree.Loop():
                    self._loop(statement)
                case tree.For():
                    self._for(statement)
                case tree.If():
                    self._if(statement)

    def _call(self, call: tree.Call) -> None:
        callee = self.analysis.meanings[call.name]
        if isinstance(callee, tree.Routine):
            self._routine(call, callee)
            return
        self.layout.append(call)  # A routine of the same name may come to hide the verb.
        # The verb is called on each tick, with the arguments as they first were, until it is done.
        kept: dict[str, ast.expr] = {}
        for name, argument in self.analysis.arguments[call].items():
            kept[name] = in_frame(self._keep(self.expressions.value(argument)))
        attempt = self._fall_into(_Step())
        unfinished = nodes.negation(self.expressions.call(call, kept))
        self._write(nodes.when(unfinished, *self._pause(nodes.constant(1), attempt)))

    def _routine(self, call: tree.Call, routine: tree.Routine) -> None:
        if routine not in self._subroutines:
            self.layout.append(routine)
            self._subroutines[routine] = _Subroutine(routine, _Step(), self._new_place())
            self._unwritten.append(self._subroutines[routine])
            for parameter in routine.parameters:
                self._place_in_frame(parameter)
        _, entry, return_to = self._subroutines[routine]
        arguments = self.statements.routine_arguments(call, routine)
        for parameter, argument in zip(routine.parameters, arguments, strict=True):
            assignment = nodes.assign(self.expressions.place(parameter), argument)
            self._write(self.statements.module.at(call.span, assignment))
        after = _Step()
        self._write(nodes.assign(in_frame(return_to), after.number), *_go(entry))
        self.steps.append(after)

    def _loop(self, loop: tree.Loop) -> None:
        after = _Step()
        argument = self.expressions.value(loop.argument) if loop.argument else None
        passes = self._keep(argument) if argument and loop.keyword == "repeat" else None
        top = self._fall_into(_Step())
        if passes is not None:
            spent = nodes.compare(in_frame(passes), ast.Lt(), nodes.constant(1))
            fewer = ast.BinOp(in_frame(passes), ast.Sub(), nodes.constant(1))
            self._write(nodes.when(spent, *_go(after)), nodes.assign(in_frame(passes), fewer))
        elif argument:
            self._write(nodes.when(nodes.negation(argument), *_go(after)))
        began = self._keep(nodes.of_machine("age"))
        self._block(loop.block)
        # A pass that did not wait takes one tick, so no such loop can hang the game.
        instant = nodes.compare(in_frame(began), ast.Eq(), nodes.of_machine("age"))
        self._write(nodes.when(instant, *self._pause(nodes.constant(1), top)), *_go(top))
        self.steps.append(after)

    def _for(self, loop: tree.For) -> None:
        """A pass takes only the time that it waits, so each is charged to the tick's budget."""
        expressions, after = self.expressions, _Step()
        items = self._keep(expressions.value(loop.variable.value))
        index = self._keep(nodes.constant(0))
        self._place_in_frame(loop.variable)
        top = self._fall_into(_Step())
        length = self.statements.module.call(len, in_frame(items))
        item = ast.Subscript(in_frame(items), in_frame(index), ast.Load())
        self._write(
            nodes.when(nodes.compare(in_frame(index), ast.GtE(), length), *_go(after)),
            ast.Expr(self.statements.charged(loop, nodes.constant((None,)))),
            nodes.assign(expressions.place(loop.variable), item),
            nodes.assign(in_frame(index), nodes.plus(in_frame(index), nodes.constant(1))),
        )
        outer, expressions.repeated = expressions.repeated, True
        self._block(loop.block)
        expressions.repeated = outer
        self._write(*_go(top))
        self.steps.append(after)

    def _if(self, decision: tree.If) -> None:
        after = _Step()
        for branch in decision.branches:
            following = _Step()
            failed = nodes.negation(self.expressions.value(branch.condition))
            self._write(nodes.when(failed, *_go(following)))
            self._block(branch.block)
            self._write(nodes.assign("step", after.number))
            self.steps.append(following)
        self._block(decision.otherwise)
        self._fall_into(after)

    def _place_in_frame(self, local: tree.Local) -> None:
        self.layout.append(self.analysis.local_types[local])
        self.expressions.in_frame[local] = self._new_place()

    def _keep(self, value: ast.expr) -> int:
        """Stores a value in a new place in the frame."""
        place = self._new_place()
        self._write(nodes.assign(in_frame(place), value))
        return place

    def _new_place(self) -> int:
        self.frame_size += 1
        return self.frame_size - 1

    def _pause(self, ticks: ast.expr, then: _Step) -> list[ast.stmt]:
        remember = nodes.assign(in_frame(0), then.number)
        return [remember, self.statements.set_clock(self.clock, ticks), ast.Return()]

    def _fall_into(self, step: _Step) -> _Step:
        self._write(nodes.assign("step", step.number))
        self.steps.append(step)
        return step

    def _write(self, *statements: ast.stmt) -> None:
        self.steps[-1].body += statements


def _dispatch(steps: list[_Step]) -> list[ast.stmt]:
    """Each step can fall through to the next. A long run is halved, to be searched quickly."""
    now = nodes.name("step")
    if len(steps) <= _MOST_STEPS_IN_A_ROW:
        return [nodes.when(nodes.compare(now, ast.Eq(), step.number), *step.body) for step in steps]
    half = len(steps) // 2
    early = nodes.compare(now, ast.Lt(), steps[half].number)
    return [nodes.when(early, *_dispatch(steps[:half])), *_dispatch(steps[half:])]


def _go(step: _Step) -> list[ast.stmt]:
    return [nodes.assign("step", step.number), ast.Continue()]
