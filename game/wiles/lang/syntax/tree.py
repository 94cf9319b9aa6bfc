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
    item_type: Name | None = None
    """Given only for an empty list: `[] of text`."""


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

    As a statement it is a verb or a routine. In an expression it is a sensor, or another
    actor's var or setting.
    """

    name: Name
    arguments: tuple[Argument, ...] | None
    owner: "Expression | None" = None


Expression: TypeAlias = Literal | Name | ListLiteral | Operation | Conditional | Call


# Statements.


@dataclass(eq=False)
class Assignment(Node):
    """`a += b` is held as `a = a + b`."""

    target: Name | Call
    value: Expression


@dataclass(eq=False)
class Local(Node):
    """A `var` in a block, a routine's parameter or a `for`'s variable. Its span is its name."""

    name: str
    value: Expression
    """Its first value, its default, or the list that it runs through."""


@dataclass(eq=False)
class Goto(Node):
    keyword: str
    """`goto`, `restart` or `resume`."""
    target: Name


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
    """A loop that takes at least a tick for each pass."""

    keyword: str
    """`loop`, `repeat` or `while`."""
    argument: Expression | None
    """The count of `repeat`, or the condition of `while`."""
    block: "Block"


@dataclass(eq=False)
class For(Node):
    variable: Local
    block: "Block"


Statement: TypeAlias = Assignment | Local | Goto | Wait | If | Loop | For | Call
Block: TypeAlias = tuple[Statement, ...]


# What a script or a state holds.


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


@dataclass(eq=False, kw_only=True)
class Section(Node):
    """A named run of whole lines. Its span is its name."""

    name: str
    help: str = field(default="", repr=False)
    last_line: int = field(default=0, repr=False)

    def holds(self, span: Span) -> bool:
        return span.file == self.span.file and self.span.line <= span.line <= self.last_line


@dataclass(eq=False)
class Routine(Section):
    parameters: tuple[Local, ...]
    block: Block
    shared: bool = False
    """Whether it stands at the top of a file. Only then is `last_line` set."""


Member: TypeAlias = Definition | TraitLine | Rule | StateBlock | Routine


@dataclass(eq=False)
class Script(Section):
    kind: str
    """One of vocabulary.KINDS."""
    parent: Name | None
    members: tuple[Member, ...]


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
        for inner in reversed(blocks_of(statement)):
            waiting += reversed(inner)


def blocks_of(statement: Statement) -> list[Block]:
    """The blocks directly inside a statement."""
    if isinstance(statement, If):
        return [*(branch.block for branch in statement.branches), statement.otherwise]
    return [statement.block] if isinstance(statement, Loop | For) else []


def states_in(members: tuple[Member, ...]) -> Iterator[StateBlock]:
    """Every state block, at any depth, in the order written."""
    waiting = list(reversed(members))
    while waiting:
        if isinstance(member := waiting.pop(), StateBlock):
            yield member
            waiting += reversed(member.members)


def gotos_in(block: Block) -> list[Goto]:
    return [statement for statement in statements_in(block) if isinstance(statement, Goto)]
