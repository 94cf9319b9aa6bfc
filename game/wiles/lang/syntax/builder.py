"""Makes the syntax tree as the parser goes. Each method is named after a rule of the grammar."""

from typing import Any, TypeVar

from lark import Token, Transformer, v_args

from wiles.lang.names import normalise
from wiles.lang.spans import Span
from wiles.lang.syntax import tree
from wiles.lang.syntax.indenter import OPENING_WORDS
from wiles.lang.syntax.tree import Block, Expression, Member, Name, Operation
from wiles.lang.values import read_quantity
from wiles.lang.vocabulary import TEXT, TRUTH
from wiles.problems import Refusal

T = TypeVar("T")

_Arguments = tuple[tuple[tree.Argument, ...], Span]


@v_args(inline=True)
class Builder(Transformer[Token, object]):
    def file(self, *sections: tree.Section) -> tuple[tree.Section, ...]:
        return sections

    def script(
        self,
        kind: Token,
        name: Token,
        _extends: Token | None,
        parent: Token | None,
        _colon: Token,
        members: tuple[Member, ...],
    ) -> tree.Script:
        extends = self.name(parent) if parent else None
        return tree.Script(name.value, str(kind), extends, members, name=normalise(name))

    def routine(self, _routine: Token, name: Token, *parts: Any) -> tree.Routine:
        if name in OPENING_WORDS:
            message = f"`{name}` begins a line of Foe's own, so it cannot name a routine."
            raise Refusal(name.value.problem("syntax", message))
        return tree.Routine(name.value, _nodes(parts[:-1]), parts[-1], name=normalise(name))

    def parameter(self, name: Token, _equals: Token, default: Expression) -> tree.Local:
        return tree.Local(name.value, normalise(name), default)

    def body(self, *parts: Member | Token | None) -> tuple[Member, ...]:
        return _nodes(parts)

    def definition(self, kind: Token, name: Token, *parts: Expression | Token) -> tree.Definition:
        values = _nodes(parts)
        choices = values if len(values) > 1 else ()
        return tree.Definition(name.value, str(kind), normalise(name), values[0], choices)

    def state(
        self,
        manner: Token | None,
        _state: Token,
        name: Token,
        _colon: Token,
        members: tuple[Member, ...],
    ) -> tree.StateBlock:
        return tree.StateBlock(name.value, normalise(name), str(manner or "state"), members)

    def trait(self, name: Token, _equals: Token, value: Expression, _end: Token) -> tree.TraitLine:
        return tree.TraitLine(name.value, normalise(name), value)

    def handler(
        self,
        on: Token,
        events: tuple[Name, ...],
        _if: Token | None,
        condition: Expression | None,
        _colon: Token,
        block: Block,
    ) -> tree.Rule:
        span = on.value.through((condition or events[-1]).span)
        return tree.Rule(span, "on", events, condition, block)

    def events(self, *parts: Token) -> tuple[Name, ...]:
        return tuple(self.name(token) for token in parts[::2])

    def timed(self, kind: Token, argument: Expression, _colon: Token, block: Block) -> tree.Rule:
        return tree.Rule(kind.value.through(argument.span), str(kind), (), argument, block)

    def sequence(self, do: Token, _colon: Token, block: Block) -> tree.Rule:
        return tree.Rule(do.value, "do", (), None, block)

    def nothing(self, _pass: Token, _end: Token) -> None:
        return None

    # Statements.

    def block(self, *parts: tree.Statement | Token | None) -> Block:
        return _nodes(parts)

    def decision(self, *parts: tree.Branch | Block | None) -> tree.If:
        branches = tuple(part for part in parts if isinstance(part, tree.Branch))
        otherwise = parts[-1] if isinstance(parts[-1], tuple) else ()
        return tree.If(branches[0].span, branches, otherwise)

    def branch(
        self, word: Token, condition: Expression, _colon: Token, block: Block
    ) -> tree.Branch:
        return tree.Branch(word.value.through(condition.span), condition, block)

    def else_branch(self, _else: Token, _colon: Token, block: Block) -> Block:
        return block

    def loop(self, word: Token, _colon: Token, block: Block) -> tree.Loop:
        return tree.Loop(word.value, "loop", None, block)

    def limited_loop(
        self, word: Token, argument: Expression, _colon: Token, block: Block
    ) -> tree.Loop:
        return tree.Loop(word.value.through(argument.span), str(word), argument, block)

    def for_loop(
        self, word: Token, name: Token, _in: Token, items: Expression, _colon: Token, block: Block
    ) -> tree.For:
        variable = tree.Local(name.value, normalise(name), items)
        return tree.For(word.value.through(items.span), variable, block)

    def local(
        self, _var: Token, name: Token, equals: Token, value: Expression, _end: Token
    ) -> tree.Local:
        return self.parameter(name, equals, value)

    def assignment(
        self, name: Token, operator: Token, value: Expression, _end: Token
    ) -> tree.Assignment:
        return _assignment(self.name(name), operator, value)

    def dotted_assignment(
        self, owner: Token, dot: Token, name: Token, operator: Token, value: Expression, _end: Token
    ) -> tree.Assignment:
        return _assignment(self.dotted(self.name(owner), dot, name, None), operator, value)

    def goto(self, word: Token, target: Token, _end: Token) -> tree.Goto:
        return tree.Goto(word.value.through(target.value), str(word), self.name(target))

    def wait(self, word: Token, duration: Expression, _end: Token) -> tree.Wait:
        return tree.Wait(word.value.through(duration.span), duration)

    def action(self, name: Token, arguments: _Arguments, _end: Token) -> tree.Call:
        return self.call(name, arguments)

    # Expressions.

    def conditional(
        self, then: Expression, _if: Token, test: Expression, _else: Token, otherwise: Expression
    ) -> tree.Conditional:
        return tree.Conditional(then.span.through(otherwise.span), then, test, otherwise)

    def disjunction(self, *parts: Expression | Token) -> Operation:
        return _operation("or", *_nodes(parts))

    def conjunction(self, *parts: Expression | Token) -> Operation:
        return _operation("and", *_nodes(parts))

    def unary(self, operator: Token, operand: Expression) -> Operation:
        return Operation(operator.value.through(operand.span), str(operator), (operand,))

    def binary(self, left: Expression, operator: Token, right: Expression) -> Operation:
        return _operation(str(operator), left, right)

    def not_in(self, left: Expression, _not: Token, _in: Token, right: Expression) -> Operation:
        return _operation("not in", left, right)

    def quantity(self, token: Token) -> tree.Literal:
        try:
            return tree.Literal(token.value, *read_quantity(token))
        except ValueError as error:
            raise Refusal(token.value.problem("number-too-large", str(error))) from None

    def text(self, token: Token) -> tree.Literal:
        return tree.Literal(token.value, TEXT, normalise(token[1:-1]))

    def truth(self, token: Token) -> tree.Literal:
        return tree.Literal(token.value, TRUTH, token == "true")

    def name(self, token: Token) -> Name:
        return Name(token.value, normalise(token))

    def call(self, name: Token, arguments: _Arguments) -> tree.Call:
        given, end = arguments
        return tree.Call(name.value.through(end), self.name(name), given)

    def dotted(
        self, owner: Expression, _dot: Token, name: Token, arguments: _Arguments | None
    ) -> tree.Call:
        given, end = arguments or (None, name.value)
        return tree.Call(owner.span.through(end), self.name(name), given, owner)

    def items(self, opening: Token, *parts: Expression | Token) -> tree.ListLiteral:
        return tree.ListLiteral(opening.value.through(_closing(parts)), _nodes(parts))

    def empty_list(
        self, opening: Token, _closing: Token, _of: Token, item_type: Token
    ) -> tree.ListLiteral:
        return tree.ListLiteral(opening.value.through(item_type.value), (), self.name(item_type))

    def bracketed(self, opening: Token, inner: Expression, closing: Token) -> Expression:
        if isinstance(inner, Operation | tree.Conditional):
            inner.span = opening.value.through(closing.value)
        return inner

    def arguments(self, *parts: tree.Argument | Token) -> _Arguments:
        return _nodes(parts), _closing(parts)

    def argument(self, *parts: Expression | Token) -> tree.Argument:
        (value,) = _nodes(parts)
        name = self.name(parts[0]) if isinstance(parts[0], Token) else None
        return tree.Argument((name or value).span, name, value)


def _nodes(parts: tuple[T | Token | None, ...]) -> tuple[T, ...]:
    """Without the punctuation and the `pass` lines."""
    return tuple([part for part in parts if part is not None and not isinstance(part, Token)])


def _closing(parts: tuple[object, ...]) -> Span:
    assert isinstance(parts[-1], Token)
    span: Span = parts[-1].value
    return span


def _assignment(target: Name | tree.Call, operator: str, value: Expression) -> tree.Assignment:
    span = target.span.through(value.span)
    if operator != "=":
        value = Operation(span, operator[0], (target, value))
    return tree.Assignment(span, target, value)


def _operation(operator: str, *operands: Expression) -> Operation:
    return Operation(operands[0].span.through(operands[-1].span), operator, operands)
