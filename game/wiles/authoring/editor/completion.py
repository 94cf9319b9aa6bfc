"""The names that are valid at a position in a script, each with its help and definition."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from wiles.authoring.editor import keywords, signatures
from wiles.authoring.editor.fragments import (
    OpenCall,
    event_values,
    member_named,
    open_call,
    word_at_end,
    word_at_start,
)
from wiles.authoring.editor.symbols import (
    BLOCK_START,
    Outline,
    Symbol,
    code_only,
    enclosing_lines,
    lineage,
    parameter_names,
    scan_symbols,
    visible_locals,
)
from wiles.lang.check.types import NAMED_TYPES, fits
from wiles.lang.names import normalise, script_key
from wiles.lang.spans import Span
from wiles.lang.syntax.indenter import indent_of
from wiles.lang.vocabulary import (
    ACTOR,
    BODIES,
    GENERICS,
    KINDS,
    PLACED,
    Parameter,
    Sensor,
    Type,
    Verb,
    Word,
)
from wiles.maps.load import stock_looks
from wiles.maps.look_files import look_names
from wiles.sim.load.vocabulary import VOCABULARY
from wiles.sounds.files import audio_files
from wiles.space import DIRECTIONS

_DEFINITIONS = ("setting", "var", "let")
_VALUES = (*_DEFINITIONS, "local")
_AFTER_A_VALUE = re.compile(
    r'(?:[)\]"]|\b(?!(?:if|elif|else|and|or|not|in|when|after|every|wait|repeat|while)\b)\w+)\s+$'
)
_LONGEST_LINE = 2000  # Past this a line gets no help, which keeps the patterns below quick.

_Given = Mapping[str, tuple[Parameter, Word]]
"""What a handler can read, each with the event that gives it."""


class Completion(NamedTuple):
    name: str
    kind: str
    usage: str = ""
    help: str = ""
    definition: Span | None = None


class Cursor:
    """A position in one of several scripts. Of two scripts with one name, the later is used."""

    def __init__(self, sources: Mapping[Path, str], file: Path, line: int, column: int) -> None:
        """`line` and `column` count from 1."""
        lines = sources[file].split("\n")
        text = lines[line - 1] if line <= len(lines) else ""
        self._too_long = len(text) > _LONGEST_LINE
        column = min(column, len(text) + 1)
        start = column - 1 - len(word_at_end(text[: column - 1]))
        self.word = Span(file, line, start + 1, len(word_at_start(text[start:])), text)
        """The name that the cursor is in or next to, which may be empty."""

        self._before = code_only(text[:start])
        self._in_comment = len(self._before) < start and not self._before.count('"') % 2
        above = reversed(lines[: line - 1])
        self._enclosing_lines = list(enclosing_lines(above, indent_of(text[:start])))

        self._locals = visible_locals(file, lines, line, start + 1) if text else []

        scanned = {path: scan_symbols(path, source) for path, source in sources.items()}
        sections = [section for each in scanned.values() for section in each]
        self._scripts = {script_key(s.name.span.text): s for s in sections if s.name.kind in KINDS}
        self._shared_routines = [s.name for s in reversed(sections) if s.name.kind == "routine"]
        own = [section for section in scanned[file] if section.name.span.line <= line]
        self._lineage = lineage(own[-1] if own else None, self._scripts)
        self._kind = own[-1].name.kind if own else ""

    def completions(self) -> list[Completion]:
        """The script's own names come first, and hide the vocabulary's."""
        by_name: dict[str, Completion] = {}
        for completion in () if self._too_long or self._in_comment else self._candidates():
            by_name.setdefault(completion.name, completion)
        return list(by_name.values())

    def word_under(self) -> Completion | None:
        """Returns the entry for the word under the cursor, for hover and go to definition."""
        if self._too_long or self._in_comment:
            return None
        name, found = normalise(self.word.text), list(self._candidates())
        if re.match(r"\s*\(", self.word.excerpt[self.word.column - 1 + self.word.length :]):
            # A name before a bracket is a call, so it is not a var, a setting or a let.
            found = [each for each in found if each.kind not in _VALUES]
        found = [
            each
            for each in found
            if each.name == name
            or (each.kind in KINDS and script_key(each.name) == script_key(name))
        ]
        if found and found[0].kind == "member":
            # Where the type before the dot is not known, each member of this name may be meant.
            helps = (each.help for each in found if each.kind == "member")
            return found[0]._replace(help="\n\n".join(helps))
        symbols = (each for own in self._lineage[:1] for each in (own.name, *own.members))
        declared = (_symbol(each) for each in symbols if each.span == self.word)
        return found[0] if found else next(declared, None)

    def _candidates(self) -> Iterable[Completion]:
        before = self._before
        if before.count('"') % 2:
            return self._string_values(before.rpartition('"')[0])
        *heads, statement = before.split(":")
        around = [*(head.strip() for head in reversed(heads)), *self._enclosing_lines]
        statement = re.sub(r"\s+", " ", statement).lstrip()
        if not statement:
            return self._statement_starts(around)
        if not around and statement.split()[0] in KINDS:
            return self._heading(statement)
        if statement in ("extend ", "replace "):
            return _keywords({"state": keywords.IN_A_STATE[statement.strip()]})
        if statement in ("extend state ", "replace state "):
            return _members(self._lineage[1:], "state")
        if statement in ("state ", "for ") or (statement == "var " and _block_kind(around)):
            return ()
        if statement.strip() in (*_DEFINITIONS, "routine"):
            return _members(self._lineage[1:], statement.strip())
        if statement in ("goto ", "restart ", "resume "):
            return _members(self._lineage, "state")
        if re.search(r"\[ ?\] ?of $", statement):
            return (Completion(name, "type") for name in NAMED_TYPES)
        if re.fullmatch(r"on (\w+ ?, ?)*", statement):
            core = (
                Completion(name, "event", f"on {name}", help)
                for name, help in keywords.EVENTS.items()
            )
            return (*core, *self._words(VOCABULARY.events.values()))
        return self._values(statement, around)

    def _heading(self, statement: str) -> Iterable[Completion]:
        if statement.endswith(" extends "):
            kinds = PLACED if self._kind in PLACED else (self._kind,)
            return (_symbol(s.name) for s in self._of_kind(*kinds) if s not in self._lineage[:1])
        return _keywords(keywords.AFTER_A_NAME) if len(statement.split()) == 2 else ()

    def _statement_starts(self, around: list[str]) -> Iterator[Completion]:
        """What can begin a line, or follow a colon."""
        block = _block_kind(around)
        if not around:
            yield from _keywords(keywords.TOP)
        elif block is None:
            yield from _keywords(keywords.IN_A_SCRIPT if len(around) == 1 else {})
            yield from _keywords(keywords.IN_A_STATE)
            yield from self._words(VOCABULARY.traits.values())
        else:
            may_wait = block in ("do", "routine")
            yield from map(_symbol, self._locals)
            yield from _members(self._lineage, "var")
            yield from _keywords(keywords.IN_A_RULE)
            yield from _keywords(keywords.IN_A_SEQUENCE if may_wait else {})
            yield from map(_symbol, self._routines())
            verbs = VOCABULARY.verbs.values()
            yield from self._words(verb for verb in verbs if may_wait or not verb.takes_time)
            yield from (_symbol(rules.name) for rules in self._of_kind("rules"))
            if not self.word.excerpt[self.word.column - 1 + self.word.length :].startswith("("):
                yield from self._actors(event_values(around))

    def _actors(self, given: _Given) -> Iterator[Completion]:
        """What can begin a statement such as `other.hp -= 1`."""
        yield from _given({name: each for name, each in given.items() if each[0].type == ACTOR})
        sensors = VOCABULARY.sensors.values()
        yield from self._words(
            each for each in sensors if each.type == ACTOR and not each.parameters
        )
        if self.word.excerpt[self.word.column - 1 + self.word.length :].startswith("."):
            yield from _members(self._lineage, "setting", "let")

    def _values(self, statement: str, around: list[str]) -> Iterator[Completion]:
        given = event_values([statement, *around])
        if statement.endswith("."):
            yield from self._after_dot(statement[:-1], given)
            return
        if _AFTER_A_VALUE.search(statement):
            yield from _keywords(keywords.UNITS if re.search(r"\b[0-9]+ $", statement) else {})
            yield from _keywords(keywords.OPERATORS)
            return
        yield from map(_symbol, self._locals)
        yield from _members(self._lineage, *_DEFINITIONS)
        yield from _given(given)
        yield from self._words(VOCABULARY.sensors.values())
        yield from (_symbol(rules.name) for rules in self._of_kind("rules"))
        yield from (Completion(way, "direction", way, "A direction.") for way in DIRECTIONS)
        yield from _keywords(keywords.VALUES)
        if statement.rstrip().endswith(("(", ",")):
            yield from self._arguments(open_call(statement))

    def _after_dot(self, code: str, given: _Given) -> Iterator[Completion]:
        rules = self._scripts.get(script_key(word_at_end(code)))
        if rules and rules.name.kind == "rules":
            yield from _members(lineage(rules, self._scripts), "var", "setting")
            if word_at_end(code) not in VOCABULARY.sensors:
                return
        owner = self._type_before(code, given)
        members = VOCABULARY.members.values()
        yield from self._words(m for m in members if owner is None or fits(owner, m.owner))
        if owner in (None, ACTOR):
            bodies = [*self._lineage, *reversed(self._of_kind(*BODIES))]
            yield from _members(bodies, "var", "setting")

    def _arguments(self, call: OpenCall) -> Iterator[Completion]:
        """The names of a call's optional arguments."""
        word = call.word
        if routine := next((r for r in self._routines() if r.span.text == call.name), None):
            entry = _symbol(routine)._replace(kind="argument")
            yield from (entry._replace(name=name) for name in parameter_names(routine))
        elif word:
            optional = (each.name for each in word.parameters or () if not each.required)
            yield from (
                Completion(n, "argument", signatures.usage(word), word.help) for n in optional
            )
        if isinstance(word, Verb) and word.settings_of:
            written = self.word.excerpt[: self.word.column]
            for name in re.findall(rf'{word.name}\(\s*"([^"]*)"', written)[-1:]:
                spawned = lineage(self._scripts.get(script_key(name)), self._scripts)
                yield from (each._replace(kind="argument") for each in _members(spawned, "setting"))

    def _routines(self) -> list[Symbol]:
        own = (each for section in self._lineage for each in section.members)
        return [*(each for each in own if each.kind == "routine"), *self._shared_routines]

    def _of_kind(self, *kinds: str) -> list[Outline]:
        return [script for script in self._scripts.values() if script.name.kind in kinds]

    def _words(self, words: Iterable[Word]) -> Iterator[Completion]:
        """Those that this kind of script can use. A shared routine may serve any kind."""
        shared = self._kind not in KINDS
        return (_word(word) for word in words if shared or self._kind in (word.kinds or KINDS))

    def _type_before(self, code: str, given: _Given) -> Type | None:
        """The type of the value that some code ends with, if the vocabulary declares it."""
        sensor: Word | None
        if code.endswith(")"):
            sensor = open_call(code[:-1]).word
        else:
            name = word_at_end(code)
            if code.endswith(f".{name}"):
                sensor = member_named(name)
            elif any(each.span.text == name for each in self._locals) or any(
                each.name == name for each in _members(self._lineage, *_DEFINITIONS)
            ):
                return None
            elif name in given:
                return given[name][0].type
            else:
                sensor = VOCABULARY.sensors.get(name)
        return sensor.type if isinstance(sensor, Sensor) and sensor.type not in GENERICS else None

    def _string_values(self, code: str) -> Iterable[Completion]:
        """What can go between quotes that open after this code."""
        _, call, position = open_call(code)
        types = [each.type for each in (call.parameters or ())[position:][:1]] if call else []
        trait = VOCABULARY.traits.get(code.rpartition(":")[2].partition("=")[0].strip())
        types = types or ([trait.type] if trait else [])
        match [each.refers_to for each in types]:
            case ["enemy"]:
                return (_symbol(script.name) for script in self._of_kind(*PLACED))
            case ["state"]:
                return _members([*self._lineage, *self._scripts.values()], "state")
            case ["look"]:
                names = sorted({*stock_looks(), *look_names(self.word.file)})
                return (Completion(name, "look") for name in names)
            case ["sound"]:
                names = sorted(audio_files("sound", self.word.file))
                return (Completion(name, "sound") for name in names)
        return (Completion(choice, "choice") for each in types for choice in each.choices)


def _block_kind(around: list[str]) -> str | None:
    """The keyword of the rule or routine that these enclosing lines are in, if any."""
    return next((found[1] for line in around if (found := BLOCK_START.match(line))), None)


def _given(given: _Given) -> Iterator[Completion]:
    for name, (parameter, event) in given.items():
        yield Completion(name, "given", f"{name}: {parameter.type}", event.help)


def _members(sections: list[Outline], *kinds: str) -> Iterator[Completion]:
    """Yields a child's symbols before its parent's. One with no help uses the parent's."""
    members = [each for section in sections for each in section.members if each.kind in kinds]
    helps = {each.span.text: each.help for each in reversed(members) if each.help}
    return (_symbol(each._replace(help=helps.get(each.span.text, ""))) for each in members)


def _symbol(symbol: Symbol) -> Completion:
    span = symbol.span
    return Completion(normalise(span.text), symbol.kind, span.excerpt.strip(), symbol.help, span)


def _keywords(helps: Mapping[str, str]) -> Iterator[Completion]:
    return (Completion(name, "keyword", help=help) for name, help in helps.items())


def _word(word: Word) -> Completion:
    gives = signatures.gives(word)
    usage = signatures.usage(word) + (f"  # gives {gives}" if gives else "")
    suits = f" Movement: {' or '.join(word.movements)}." if word.movements else ""
    return Completion(
        word.name, type(word).__name__.lower(), usage, signatures.help_text(word) + suits
    )
