"""Which names are visible at a place in a script."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from wiles.lang.syntax import tree
from wiles.lang.vocabulary import Parameter


@dataclass(frozen=True)
class Scope:
    """Locals hide definitions, which hide what an event gives, which hides the vocabulary."""

    definitions: Mapping[str, tree.Definition]
    """The script's. A shared routine sees none."""
    given: Mapping[str, Parameter] = field(default_factory=dict)
    """What the handler's events give."""
    locals: dict[str, tree.Local] = field(default_factory=dict)

    def __contains__(self, name: str) -> bool:
        return name in self.locals or name in self.definitions or name in self.given

    def inner(self) -> "Scope":
        """For a block, whose locals end with it."""
        return replace(self, locals=dict(self.locals))
