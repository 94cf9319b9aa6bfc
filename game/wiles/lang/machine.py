"""A breed: one sound enemy, as the simulation and the tools see it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from wiles.lang import syntax
from wiles.lang.findings import Findings, Mention, Reference, Use
from wiles.lang.inherit import Outline
from wiles.lang.spans import Span
from wiles.lang.tables import Program, State
from wiles.lang.vocabulary import TEXT, Type, Vocabulary
from wiles.shared import Shared

__all__ = ["Breed", "Mention", "Reference", "Setting", "Span", "State", "Use"]


@dataclass(frozen=True)
class Setting:
    name: str
    type: Type
    help: str
    choices: tuple[str, ...]
    default_text: str
    """As the script has it, such as `2s` or `here`. Plain text is given without its quotes."""


class Breed(Shared):
    """It is compiled when it is first run, so an enemy that a level does not use costs little.

    For tools: `outline` is the flattened tree of states, whose rules, definitions and states all
    carry spans (`rule.span.text` is a label; `syntax.gotos_in(rule.block)` gives its arrows).
    `uses` places each vocabulary word, and `references` leads from each use of the script's own
    names to its definition. All three include what is inherited.
    """

    def __init__(self, outline: Outline, findings: Findings, vocabulary: Vocabulary) -> None:
        enemy = outline.enemy
        self.name = enemy.name
        self.help = enemy.help
        self.span = enemy.span
        self.file = enemy.span.file
        self.line = enemy.span.line
        self.lineage = outline.lineage
        self.outline = outline
        self.uses: Sequence[Use] = findings.uses
        self.mentions: Sequence[Mention] = findings.mentions
        self.references: Sequence[Reference] = findings.references
        self.settings: Mapping[str, Setting] = {
            name: _setting(definition, findings)
            for name, definition in outline.definitions.items()
            if definition.kind == "setting"
        }
        self._findings = findings
        self._vocabulary = vocabulary

    def __repr__(self) -> str:
        return f"Breed({self.name!r})"

    @cached_property
    def program(self) -> Program:
        from wiles.lang.compiler import compile_enemy

        return compile_enemy(self.outline, self._findings, self._vocabulary)

    @property
    def states(self) -> Mapping[str, State]:
        """By name, outside in. The enemy's own rules are in `program.root`."""
        return self.program.states

    @cached_property
    def digest(self) -> int:
        """Equal for two breeds whose scripts differ only in comments and layout."""
        states = [
            (state.name, len(state.children), state.traits, state.rules)
            for state in self.outline.root.walk()
        ]
        return hash(repr((self.outline.definitions, states)))

    def find_state(self, name: str) -> State | None:
        """By its name or its dotted path."""
        state = self.states.get(name.rpartition(".")[2])
        return state if state and f".{state.path}".endswith(f".{name}") else None

    def dump(self) -> str:
        """The compiled form, written out as Python for a person to read."""
        from wiles.lang.compiler import dump_enemy

        return dump_enemy(self.outline, self._findings, self._vocabulary)


def _setting(definition: syntax.Definition, findings: Findings) -> Setting:
    value = definition.value
    type = findings.facts[value].type
    plain = isinstance(value, syntax.Literal) and type == TEXT
    default = value.span.text[1:-1] if plain else value.span.text
    choices = findings.choices.get(definition.name, ())
    return Setting(definition.name, type, definition.help, choices, default)
