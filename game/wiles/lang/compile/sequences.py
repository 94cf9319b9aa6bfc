"""A `do` block -> a function that can stop and go on later.

A generator would be the obvious tool, but a snapshot cannot copy one. So the block is cut into
numbered steps wherever it can wait, and all that it remembers is a frame: a plain list whose
first item is the step to go on from, followed by loop counters and the arguments of verbs that
take time.

    do:                     while True:
        n = 1                   if step == 0:
        wait 10 ticks               n = 1; frame[0] = 1; clock = age + 10; return
        goto done               if step == 1:
                                    return goto_done

The clock is set to NEVER first, so a `goto`, or reaching the end, finishes the block.
"""

import ast

from wiles.lang.compile import nodes
from wiles.lang.compile.emit import Emitter
from wiles.lang.syntax import tree
from wiles.lang.vocabulary import Verb

_MOST_STEPS_IN_A_ROW = 12


class _Step:
    """Its number is settled last, because a step is often jumped to before it is written."""

    def __init__(self) -> None:
        self.number = ast.Constant(0)
        self.body: list[ast.stmt] = []


class SequenceCompiler:
    def __init__(self, emitter: Emitter, clock: int, depth: int) -> None:
        self.emitter = emitter
        self.clock = clock
        self.depth = depth
        self.frame_size = 1
        self.steps = [_Step()]

    def compile(self, rule: tree.Rule) -> list[ast.stmt]:
        self._block(rule.block)
        self._write(ast.Return())
        for number, step in enumerate(self.steps):
            step.number.value = number
        return [
            self.emitter.mark(rule.span),
            self.emitter.set_clock(self.clock, None),
            nodes.assign("frame", nodes.item(nodes.of_machine("frames"), self.depth)),
            nodes.assign("step", _in_frame(0)),
            ast.While(nodes.constant(True), _dispatch(self.steps), []),
        ]

    def _block(self, block: tree.Block) -> None:
        for statement in block:
            if not any(map(self._takes_time, tree.statements_in((statement,)))):
                self._write(self.emitter.statement(statement))
                continue
            match statement:
                case tree.Wait():
                    after = _Step()
                    self._write(*self._pause(self.emitter.delay(statement.duration), after))
                    self.steps.append(after)
                case tree.Call():
                    self._errand(statement)
                case tree.Loop():
                    self._loop(statement)
                case tree.If():
                    self._decision(statement)

    def _takes_time(self, statement: tree.Statement) -> bool:
        if isinstance(statement, tree.Call):
            verb = self.emitter.analysis.meanings[statement.name]
            return isinstance(verb, Verb) and verb.takes_time
        return isinstance(statement, tree.Wait | tree.Loop)

    def _errand(self, call: tree.Call) -> None:
        """Calls a verb on each tick, with the arguments as they first were, until it is done."""
        kept: dict[str, ast.expr] = {}
        for name, argument in self.emitter.analysis.arguments[call].items():
            kept[name] = _in_frame(self._keep(self.emitter.value(argument)))
        attempt = self._fall_into(_Step())
        unfinished = nodes.negation(self.emitter.word(call.name, kept))
        self._write(nodes.when(unfinished, *self._pause(nodes.constant(1), attempt)))

    def _loop(self, loop: tree.Loop) -> None:
        after = _Step()
        passes = self._keep(self.emitter.value(loop.times)) if loop.times else None
        top = self._fall_into(_Step())
        if passes is not None:
            spent = nodes.compare(_in_frame(passes), ast.Lt(), nodes.constant(1))
            fewer = ast.BinOp(_in_frame(passes), ast.Sub(), nodes.constant(1))
            self._write(nodes.when(spent, *_go(after)), nodes.assign(_in_frame(passes), fewer))
        began = self._keep(nodes.of_machine("age"))
        self._block(loop.block)
        # A pass that did not wait takes one tick, so no loop can hang the game.
        instant = nodes.compare(_in_frame(began), ast.Eq(), nodes.of_machine("age"))
        self._write(nodes.when(instant, *self._pause(nodes.constant(1), top)), *_go(top))
        self.steps.append(after)

    def _decision(self, decision: tree.If) -> None:
        after = _Step()
        for branch in decision.branches:
            following = _Step()
            failed = nodes.negation(self.emitter.value(branch.condition))
            self._write(nodes.when(failed, *_go(following)))
            self._block(branch.block)
            self._write(nodes.assign("step", after.number))
            self.steps.append(following)
        self._block(decision.otherwise)
        self._fall_into(after)

    def _keep(self, value: ast.expr) -> int:
        """Stores a value in a new place in the frame."""
        self._write(nodes.assign(_in_frame(self.frame_size), value))
        self.frame_size += 1
        return self.frame_size - 1

    def _pause(self, ticks: ast.expr, then: _Step) -> list[ast.stmt]:
        remember = nodes.assign(_in_frame(0), then.number)
        return [remember, self.emitter.set_clock(self.clock, ticks), ast.Return()]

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


def _in_frame(index: int) -> ast.Subscript:
    return nodes.item(nodes.name("frame"), index)


def _go(step: _Step) -> list[ast.stmt]:
    return [nodes.assign("step", step.number), ast.Continue()]
