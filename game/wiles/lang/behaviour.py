"""A behaviour: one script with no errors, as the simulation and the tools see it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from wiles.lang.check.analysis import Analysis, Mention, Reference, WordUse
from wiles.lang.check.inherit import FlatScript
from wiles.lang.check.types import fits
from wiles.lang.compile.compiler import compile_script, dump_script
from wiles.lang.compile.program import Program, State
from wiles.lang.names import script_key
from wiles.lang.spans import Span
from wiles.lang.syntax import tree
from wiles.lang.values import describe, read_value
from wiles.lang.vocabulary import TEXT, Fault, Type, Vocabulary
from wiles.shared import Shared

__all__ = ["Behaviour", "Mention", "Reference", "Setting", "Span", "State", "WordUse"]


@dataclass(frozen=True)
class Setting:
    name: str
    type: Type
    help: str
    choices: tuple[str, ...]
    default_text: str
    """As the script has it, such as `2s` or `here`. Plain text is given without its quotes."""


class Behaviour(Shared):
    """It is compiled when it is first run, so a script that a level does not use costs little.

    For tools: `flat` is the flattened tree of states, whose rules, definitions and states all
    carry spans (`rule.span.text` is a label; `tree.gotos_in(rule.block)` gives its arrows).
    `uses` places each vocabulary word, and `references` leads from each use of the script's own
    names to its definition. All three include what is inherited.
    `uses` and `mentions` also cover the shared routines that it calls.
    """

    def __init__(self, flat: FlatScript, analysis: Analysis, vocabulary: Vocabulary) -> None:
        script = flat.script
        self.name = script.name
        self.kind = script.kind
        self.help = script.help
        self.span = script.span
        self.file = script.span.file
        self.line = script.span.line
        self.lineage = tuple(each.name for each in flat.scripts)
        """Its own name first."""
        self.rules_used = tuple(dict.fromkeys(analysis.rules_used))
        """The lower-case names of the rules whose vars it reads or sets."""
        self.spawns = tuple(dict.fromkeys(analysis.spawns))
        """The lower-case names that it can spawn, unless a map overrides a setting."""
        self.settings_passed = frozenset(analysis.settings_passed)
        """Each script, in lower case, and setting that it gives a value of its own by spawning."""
        self.routines = tuple(analysis.routines)
        """Its own, inherited ones too, and the shared ones that it calls."""
        self.flat = flat
        self.uses: Sequence[WordUse] = analysis.uses
        self.mentions: Sequence[Mention] = analysis.mentions
        self.references: Sequence[Reference] = analysis.references
        self.settings: Mapping[str, Setting] = {
            name: _setting(definition, analysis)
            for name, definition in flat.definitions.items()
            if definition.kind == "setting"
        }
        self.analysis = analysis
        self._vocabulary = vocabulary

    def __repr__(self) -> str:
        return f"Behaviour({self.name!r})"

    @cached_property
    def program(self) -> Program:
        return compile_script(self.flat, self.analysis, self._vocabulary)

    @property
    def states(self) -> Mapping[str, State]:
        """By name, outside in. The script's own rules are in `program.root`."""
        return self.program.states

    @cached_property
    def digest(self) -> int:
        """Equal for two behaviours whose scripts differ only in comments and indenter."""
        states = [
            (state.name, len(state.children), state.traits, state.rules)
            for state in self.flat.root.walk()
        ]
        return hash(repr((self.flat.definitions, states, self.routines)))

    def named(self, refers_to: str) -> set[str]:
        """The names of one sort, such as "class", that it has in text; in lower case."""
        return {script_key(each.text) for each in self.mentions if each.refers_to == refers_to}

    @cached_property
    def calls_on_itself(self) -> frozenset[str]:
        """The names of the words that it calls with a plain `me` as an argument."""
        return frozenset(
            call.name.text
            for call, arguments in self.analysis.arguments.items()
            if any(isinstance(each, tree.Name) and each.text == "me" for each in arguments.values())
        )

    def overrides_from(self, settings: Iterable[tuple[str, Type, Any]]) -> dict[str, object]:
        """Takes the `settings` that a verb such as `spawn` was passed. Raises Fault.

        They were checked at load, but a map may have named another script since.
        """
        overrides: dict[str, object] = {}
        for name, type, value in settings:
            setting = self.settings.get(name)
            if setting is None:
                raise Fault(f"'{self.name}' has no setting '{name}'")
            if not fits(type, setting.type):
                raise Fault(f"the '{name}' of {self.name} must be {describe(setting.type)}")
            try:
                choices = setting.choices
                overrides[name] = read_value(type, value, choices) if choices else value
            except ValueError as error:
                raise Fault(f"for the '{name}' of {self.name}, {error}") from None
        return overrides

    def find_state(self, name: str) -> State | None:
        """By its name or its dotted path."""
        state = self.states.get(name.rpartition(".")[2])
        return state if state and f".{state.path}".endswith(f".{name}") else None

    def dump(self) -> str:
        """The compiled form, written out as Python for a person to read."""
        return dump_script(self.flat, self.analysis, self._vocabulary)


def _setting(definition: tree.Definition, analysis: Analysis) -> Setting:
    value = definition.value
    type = analysis.infos[value].type
    plain = isinstance(value, tree.Literal) and type == TEXT
    default = value.span.text[1:-1] if plain else value.span.text
    if isinstance(value, tree.ListLiteral) and not value.items:
        default = "[]"  # Without its `of TYPE`.
    choices = analysis.choices.get(definition.name, ())
    return Setting(definition.name, type, definition.help, choices, default)
