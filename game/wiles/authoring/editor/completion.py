"""The names that are valid at a position in a script, each with its help and definition."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from wiles.authoring.editor import keywords, signatures
from wiles.authoring.editor.symbols import (
    EnemySymbols,
    Symbol,
    code_only,
    enclosing_lines,
    lineage,
    scan_symbols,
)
from wiles.lang.check.types import fits
from wiles.lang.spans import Span
from wiles.lang.syntax.indenter import indent_of
from wiles.lang.vocabulary import ITEM, Member, Parameter, Sensor, Type, Verb, Word
from wiles.maps.load import stock_looks
from wiles.maps.look_files import look_names
from wiles.sim.vocabulary import VOCABULARY
from wiles.sounds.files import audio_files
from wiles.space import DIRECTIONS

_DEFINITIONS = ("setting", "var", "let")
_RULE = re.compile(r"(on|when|after|every|do)\b")
_AFTER_A_VALUE = re.compile(
    r'(?:[)\]"]|\b(?!(?:if|elif|else|and|or|not|in|when|after|every|wait|repeat)\b)\w+)\s+$'
)
_LONGEST_LINE = 2000  # Past this a line gets no help, which keeps the patterns below quick.


class Completion(NamedTuple):
    name: str
    kind: str
    usage: str = ""
    help: str = ""
    definition: Span | None = None


class Cursor:
    """A position in one of several scripts. Of two enemies with one name, the later is used."""

    def __init__(self, sources: Mapping[Path, str], file: Path, line: int, column: int) -> None:
        """`line` and `column` count from 1."""
        lines = sources[file].split("\n")
        text = lines[line - 1] if line <= len(lines) else ""
        self._too_long = len(text) > _LONGEST_LINE
        column = min(column, len(text) + 1)
        start = column - 1 - len(_word_at_start(text[: column - 1][::-1]))
        self.word = Span(file, line, start + 1, len(_word_at_start(text[start:])), text)
        """The name that the cursor is in or next to, which may be empty."""

        self._before = code_only(text[:start])
        self._in_comment = len(self._before) < start and not self._before.count('"') % 2
        above = reversed(lines[: line - 1])
        self._enclosing_lines = list(enclosing_lines(above, indent_of(text[:start])))

        scanned = {path: scan_symbols(path, source) for path, source in sources.items()}
        self._enemies = {e.name.span.text.lower(): e for each in scanned.values() for e in each}
        own = [enemy for enemy in scanned[file] if enemy.name.span.line <= line]
        self._lineage = lineage(own[-1] if own else None, self._enemies)

    def completions(self) -> list[Completion]:
        """The script's own names come first, and hide the vocabulary's."""
        by_name: dict[str, Completion] = {}
        for completion in () if self._too_long or self._in_comment else self._candidates():
            by_name.setdefault(completion.name, completion)
        return list(by_name.values())

    def word_under(self) -> Completion | None:
        """Returns the entry for the word under the cursor, for hover and go to definition."""
        name, completions = self.word.text, self.completions()
        if re.match(r"\s*\(", self.word.excerpt[self.word.column - 1 + len(name) :]):
            # A script's own name takes no brackets, so it hides nothing here.
            completions = [each for each in self._candidates() if each.kind not in _DEFINITIONS]
        for completion in completions:
            if completion.name == name or (
                completion.kind == "enemy" and completion.name.lower() == name.lower()
            ):
                return completion
        symbol = (each for enemy in self._lineage[:1] for each in (enemy.name, *enemy.members))
        return next((_symbol(each) for each in symbol if each.span == self.word), None)

    def _candidates(self) -> Iterable[Completion]:
        before = self._before
        if before.count('"') % 2:
            return self._string_values(before.rpartition('"')[0])
        *heads, statement = before.split(":")
        around = [*(head.strip() for head in reversed(heads)), *self._enclosing_lines]
        statement = re.sub(r"\s+", " ", statement).lstrip()
        if not statement:
            return self._statement_starts(around)
        if statement.startswith("enemy "):
            return self._heading(statement)
        if statement in ("extend ", "replace "):
            return _keywords({"state": keywords.IN_A_STATE[statement.strip()]})
        if statement in ("extend state ", "replace state "):
            return _members(self._lineage[1:], "state")
        if statement.strip() in ("state", *_DEFINITIONS):
            return _members(self._lineage[1:], statement.strip()) if statement != "state " else ()
        if statement in ("goto ", "restart "):
            return _members(self._lineage, "state")
        if re.fullmatch(r"on (\w+ ?, ?)*", statement):
            core = (
                Completion(name, "event", f"on {name}", help)
                for name, help in keywords.EVENTS.items()
            )
            return (*core, *map(_word, VOCABULARY.events.values()))
        return self._values(statement, around)

    def _heading(self, statement: str) -> Iterable[Completion]:
        if statement.endswith(" extends "):
            return (_symbol(e.name) for e in self._enemies.values() if e not in self._lineage[:1])
        return _keywords(keywords.AFTER_A_NAME) if len(statement.split()) == 2 else ()

    def _statement_starts(self, around: list[str]) -> Iterator[Completion]:
        """What can begin a line, or follow a colon."""
        rule = next((found[1] for line in around if (found := _RULE.match(line))), None)
        if not around:
            yield from _keywords(keywords.TOP)
        elif rule is None:
            yield from _keywords(keywords.IN_A_SCRIPT if len(around) == 1 else {})
            yield from _keywords(keywords.IN_A_STATE)
            yield from map(_word, VOCABULARY.traits.values())
        else:
            yield from _members(self._lineage, "var")
            yield from _keywords(keywords.IN_A_RULE)
            yield from _keywords(keywords.IN_A_SEQUENCE if rule == "do" else {})
            yield from (
                _word(v) for v in VOCABULARY.verbs.values() if rule == "do" or not v.takes_time
            )

    def _values(self, statement: str, around: list[str]) -> Iterator[Completion]:
        given = _event_values([statement, *around])
        if statement.endswith("."):
            owner = self._type_before(statement[:-1], given)
            members = VOCABULARY.members.values()
            yield from (_word(m) for m in members if owner is None or fits(owner, m.owner))
            return
        if _AFTER_A_VALUE.search(statement):
            yield from _keywords(keywords.UNITS if re.search(r"\b[0-9]+ $", statement) else {})
            yield from _keywords(keywords.OPERATORS)
            return
        yield from _members(self._lineage, *_DEFINITIONS)
        for name, (parameter, event) in given.items():
            yield Completion(name, "given", f"{name}: {parameter.type}", event.help)
        yield from map(_word, VOCABULARY.sensors.values())
        yield from (Completion(way, "direction", way, "A direction.") for way in DIRECTIONS)
        yield from _keywords(keywords.VALUES)
        call, _ = _open_call(statement)
        if call and statement.rstrip().endswith(("(", ",")):
            optional = (each for each in call.parameters or () if not each.required)
            yield from (
                Completion(p.name, "argument", signatures.usage(call), call.help) for p in optional
            )

    def _type_before(self, code: str, given: Mapping[str, tuple[Parameter, Word]]) -> Type | None:
        """The type of the value that some code ends with, if the vocabulary declares it."""
        sensor: Word | None
        if code.endswith(")"):
            sensor, _ = _open_call(code[:-1])
        else:
            name = _word_at_start(code[::-1])[::-1]
            if code.endswith(f".{name}"):
                sensor = _member_named(name)
            elif any(each.name == name for each in _members(self._lineage, *_DEFINITIONS)):
                return None
            elif name in given:
                return given[name][0].type
            else:
                sensor = VOCABULARY.sensors.get(name)
        return sensor.type if isinstance(sensor, Sensor) and sensor.type != ITEM else None

    def _string_values(self, code: str) -> Iterable[Completion]:
        """What can go between quotes that open after this code."""
        call, position = _open_call(code)
        types = [each.type for each in (call.parameters or ())[position:][:1]] if call else []
        trait = VOCABULARY.traits.get(code.rpartition(":")[2].partition("=")[0].strip())
        match [each.refers_to for each in types or ([trait.type] if trait else [])]:
            case ["enemy"]:
                return (_symbol(enemy.name) for enemy in self._enemies.values())
            case ["look"]:
                names = sorted({*stock_looks(), *look_names(self.word.file)})
                return (Completion(name, "look") for name in names)
            case ["sound"]:
                names = sorted(audio_files("sound", self.word.file))
                return (Completion(name, "sound") for name in names)
        return ()


def _word_at_start(text: str) -> str:
    return re.split(r"\W", text, maxsplit=1)[0]


def _open_call(code: str) -> tuple[Sensor | Verb | None, int]:
    """The word whose brackets are still open at the end, and how many arguments it has had."""
    depth = commas = 0
    for index in reversed(range(len(code))):
        depth += (code[index] in ")]") - (code[index] in "([")
        commas += depth == 0 and code[index] == ","
        if depth < 0:
            name = _word_at_start(code[:index][::-1])[::-1] if code[index] == "(" else ""
            if code[:index].endswith(f".{name}"):
                return _member_named(name), commas
            return VOCABULARY.sensors.get(name) or VOCABULARY.verbs.get(name), commas
    return None, 0


def _member_named(name: str) -> Member | None:
    return next((each for each in VOCABULARY.members.values() if each.name == name), None)


def _event_values(lines: list[str]) -> dict[str, tuple[Parameter, Word]]:
    """A handler of several events can read what all of them give."""
    handler = next((found for line in lines if (found := re.match(r"on\s([\w\s,]*)", line))), None)
    names = re.findall(r"\w+", re.split(r"\bif\b", handler[1])[0]) if handler else []
    events = [VOCABULARY.events[name] for name in names if name in VOCABULARY.events]
    if not events or len(events) < len(names):
        return {}
    shared = (each for each in events[0].gives if all(each in event.gives for event in events))
    return {each.name: (each, events[0]) for each in shared}


def _members(enemies: list[EnemySymbols], *kinds: str) -> Iterator[Completion]:
    """Yields a child's symbols before its parent's. One with no help uses the parent's."""
    members = [each for enemy in enemies for each in enemy.members if each.kind in kinds]
    helps = {each.span.text: each.help for each in reversed(members) if each.help}
    return (_symbol(each._replace(help=helps.get(each.span.text, ""))) for each in members)


def _symbol(symbol: Symbol) -> Completion:
    span = symbol.span
    return Completion(span.text, symbol.kind, span.excerpt.strip(), symbol.help, span)


def _keywords(helps: Mapping[str, str]) -> Iterator[Completion]:
    return (Completion(name, "keyword", help=help) for name, help in helps.items())


def _word(word: Word) -> Completion:
    gives = signatures.gives(word)
    usage = signatures.usage(word) + (f"  # gives {gives}" if gives else "")
    suits = f" Movement: {' or '.join(word.movements)}." if word.movements else ""
    return Completion(
        word.name, type(word).__name__.lower(), usage, signatures.help_text(word) + suits
    )
