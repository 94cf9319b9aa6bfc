"""A behaviour: one sound enemy, as the simulation and the tools see it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from wiles.lang.check.analysis import Analysis, Mention, Reference, Use
from wiles.lang.check.inherit import FlatScript
from wiles.lang.compile.program import Program, State
from wiles.lang.spans import Span
from wiles.lang.syntax import tree
from wiles.lang.vocabulary import TEXT, Type, Vocabulary
from wiles.shared import Shared

__all__ = ["Behaviour", "Mention", "Reference", "Setting", "Span", "State", "Use"]


@dataclass(frozen=True)
class Setting:
    name: str
    type: Type
    help: str
    choices: tuple[str, ...]
    default_text: str
    """As the script has it, such as `2s` or `here`. Plain text is given without its quotes."""


class Behaviour(Shared):
    """It is compiled when it is first run, so an enemy that a level does not use costs little.

    For tools: `flat` is the flattened tree of states, whose rules, definitions and states all
    carry spans (`rule.span.text` is a label; `tree.gotos_in(rule.block)` gives its arrows).
    `uses` places each vocabulary word, and `references` leads from each use of the script's own
    names to its definition. All three include what is inherited.
    """

    def __init__(self, flat: FlatScript, analysis: Analysis, vocabulary: Vocabulary) -> None:
        enemy = flat.script
        self.name = enemy.name
        self.help = enemy.help
        self.span = enemy.span
        self.file = enemy.span.file
        self.line = enemy.span.line
        self.lineage = flat.lineage
        self.flat = flat
        self.uses: Sequence[Use] = analysis.uses
        self.mentions: Sequence[Mention] = analysis.mentions
        self.references: Sequence[Reference] = analysis.references
        self.settings: Mapping[str, Setting] = {
            name: _setting(definition, analysis)
            for name, definition in flat.definitions.items()
            if definition.kind == "setting"
        }
        self._analysis = analysis
        self._vocabulary = vocabulary

    def __repr__(self) -> str:
        return f"Behaviour({self.name!r})"

    @cached_property
    def program(self) -> Program:
        from wiles.lang.compile.compiler import compile_enemy

        return compile_enemy(self.flat, self._analysis, self._vocabulary)

    @property
    def states(self) -> Mapping[str, State]:
        """By name, outside in. The enemy's own rules are in `program.root`."""
        return self.program.states

    @cached_property
    def digest(self) -> int:
        """Equal for two behaviours whose scripts differ only in comments and indenter."""
        states = [
            (state.name, len(state.children), state.traits, state.rules)
            for state in self.flat.root.walk()
        ]
        return hash(repr((self.flat.definitions, states)))

    def find_state(self, name: str) -> State | None:
        """By its name or its dotted path."""
        state = self.states.get(name.rpartition(".")[2])
        return state if state and f".{state.path}".endswith(f".{name}") else None

    def dump(self) -> str:
        """The compiled form, written out as Python for a person to read."""
        from wiles.lang.compile.compiler import dump_enemy

        return dump_enemy(self.flat, self._analysis, self._vocabulary)


def _setting(definition: tree.Definition, analysis: Analysis) -> Setting:
    value = definition.value
    type = analysis.infos[value].type
    plain = isinstance(value, tree.Literal) and type == TEXT
    default = value.span.text[1:-1] if plain else value.span.text
    choices = analysis.choices.get(definition.name, ())
    return Setting(definition.name, type, definition.help, choices, default)
