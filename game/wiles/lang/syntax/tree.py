"""The syntax tree: a script as it was written.

Nodes compare by identity, so later stages can key tables on them. Their `repr` leaves out
where they stand in the file, so two pieces of script are the same if their reprs are.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from wiles.lang.spans import Span
from wiles.lang.vocabulary import Type


@dataclass(eq=False)
class Node:
    span: Span = field(repr=False)


# Expressions. Each one's span covers all of it.


@dataclass(eq=False)
class Literal(Node):
    type: Type
    value: str | float


@dataclass(eq=False)
class Name(Node):
    text: str


@dataclass(eq=False)
class ListLiteral(Node):
    items: "tuple[Expression, ...]"


@dataclass(eq=False)
class Operation(Node):
    """`-` and `not` take one operand, `and` and `or` two or more, and the rest two."""

    operator: str
    operands: "tuple[Expression, ...]"


@dataclass(eq=False)
class Conditional(Node):
    then: "Expression"
    condition: "Expression"
    otherwise: "Expression"


@dataclass(eq=False)
class Argument(Node):
    name: Name | None
    value: "Expression"


@dataclass(eq=False)
class Call(Node):
    """`name(...)`, `owner.name(...)` or, with no arguments at all, `owner.name`.

    As a statement it is a verb; in an expression it is a sensor.
    """

    name: Name
    arguments: tuple[Argument, ...] | None
    owner: "Expression | None" = None


Expression: TypeAlias = Literal | Name | ListLiteral | Operation | Conditional | Call


# Statements.


@dataclass(eq=False)
class Assignment(Node):
    """`a += b` is held as `a = a + b`."""

    name: Name
    value: Expression


@dataclass(eq=False)
class Goto(Node):
    target: Name
    restart: bool


@dataclass(eq=False)
class Wait(Node):
    duration: Expression


@dataclass(eq=False)
class Branch(Node):
    condition: Expression
    block: "Block"


@dataclass(eq=False)
class If(Node):
    branches: tuple[Branch, ...]
    otherwise: "Block"


@dataclass(eq=False)
class Loop(Node):
    times: Expression | None
    """None for `loop`, which never ends."""
    block: "Block"


Statement: TypeAlias = Assignment | Goto | Wait | If | Loop | Call
Block: TypeAlias = tuple[Statement, ...]


# What an enemy or a state holds.


@dataclass(eq=False)
class Definition(Node):
    """Its span is its name."""

    kind: str
    """`setting`, `var` or `let`."""
    name: str
    value: Expression
    choices: tuple[Expression, ...]
    help: str = field(default="", repr=False)


@dataclass(eq=False)
class TraitLine(Node):
    """Its span is the trait's name."""

    name: str
    value: Expression


@dataclass(eq=False)
class Rule(Node):
    """Its span runs up to its colon, so `span.text` is a label such as `after nap - 2s`."""

    kind: str
    """`on`, `when`, `after`, `every` or `do`."""
    events: tuple[Name, ...]
    argument: Expression | None
    """The condition of `on` or `when`, or the duration of `after` or `every`."""
    block: Block


@dataclass(eq=False)
class StateBlock(Node):
    """Its span is its name."""

    name: str
    manner: str
    """`state`, `replace` or `extend`."""
    members: "tuple[Member, ...]"


Member: TypeAlias = Definition | TraitLine | Rule | StateBlock


@dataclass(eq=False)
class Script(Node):
    """Its span is its name."""

    name: str
    parent: Name | None
    members: tuple[Member, ...]
    help: str = ""
    last_line: int = 0

    def holds(self, span: Span) -> bool:
        return span.file == self.span.file and self.span.line <= span.line <= self.last_line


def names_in(expression: Expression) -> Iterator[Name]:
    """Every bare name that an expression reads."""
    waiting = [expression]
    while waiting:
        match node := waiting.pop():
            case Name():
                yield node
            case ListLiteral(items=parts) | Operation(operands=parts):
                waiting += parts
            case Conditional():
                waiting += (node.then, node.condition, node.otherwise)
            case Call():
                waiting += (argument.value for argument in node.arguments or ())
                waiting += [node.owner] if node.owner else []


def statements_in(block: Block) -> Iterator[Statement]:
    """Every statement of a block, at any depth, in the order written."""
    waiting = list(reversed(block))
    while waiting:
        statement = waiting.pop()
        yield statement
        if isinstance(statement, Loop):
            waiting += reversed(statement.block)
        elif isinstance(statement, If):
            waiting += reversed(statement.otherwise)
            for branch in reversed(statement.branches):
                waiting += reversed(branch.block)


def gotos_in(block: Block) -> list[Goto]:
    return [statement for statement in statements_in(block) if isinstance(statement, Goto)]
