"""Which names can stand at a place in a script, each with its help and its definition."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from wiles import content
from wiles.authoring.editor import keywords, signatures
from wiles.authoring.editor.symbols import Named, Skimmed, code_of, lineage, openers, skim
from wiles.lang.check.types import fits
from wiles.lang.spans import Span
from wiles.lang.syntax.indenter import indent_of
from wiles.lang.vocabulary import ITEM, Member, Parameter, Sensor, Type, Verb, Word
from wiles.maps.load import stock_looks
from wiles.sim.vocabulary import VOCABULARY
from wiles.space import DIRECTIONS

_DEFINITIONS = ("setting", "var", "let")
_RULE = re.compile(r"(on|when|after|every|do)\b")
_AFTER_A_VALUE = re.compile(
    r'(?:[)\]"]|\b(?!(?:if|elif|else|and|or|not|in|when|after|every|wait|repeat)\b)\w+)\s+$'
)
_LONGEST_LINE = 2000  # Past this a line gets no help, which keeps the patterns below quick.


class Offer(NamedTuple):
    name: str
    kind: str
    usage: str = ""
    help: str = ""
    definition: Span | None = None


class Place:
    """A place in one of some scripts. Of two enemies with one name, the later script's counts."""

    def __init__(self, sources: Mapping[Path, str], file: Path, line: int, column: int) -> None:
        """`line` and `column` count from 1."""
        lines = sources[file].split("\n")
        text = lines[line - 1] if line <= len(lines) else ""
        self._too_long = len(text) > _LONGEST_LINE
        column = min(column, len(text) + 1)
        start = column - 1 - len(_word_at_start(text[: column - 1][::-1]))
        self.word = Span(file, line, start + 1, len(_word_at_start(text[start:])), text)
        """The name that the place is in or next to, which may be empty."""

        self._before = code_of(text[:start])
        self._in_comment = len(self._before) < start and not self._before.count('"') % 2
        above = reversed(lines[: line - 1])
        self._openers = list(openers(above, indent_of(text[:start])))

        skimmed = {path: skim(path, source) for path, source in sources.items()}
        self._enemies = {e.name.span.text.lower(): e for each in skimmed.values() for e in each}
        own = [enemy for enemy in skimmed[file] if enemy.name.span.line <= line]
        self._lineage = lineage(own[-1] if own else None, self._enemies)

    def offers(self) -> list[Offer]:
        """The script's own names come first, and hide the vocabulary's."""
        by_name: dict[str, Offer] = {}
        for offer in () if self._too_long or self._in_comment else self._candidates():
            by_name.setdefault(offer.name, offer)
        return list(by_name.values())

    def meaning(self) -> Offer | None:
        """What the word here stands for."""
        name, offers = self.word.text, self.offers()
        if re.match(r"\s*\(", self.word.excerpt[self.word.column - 1 + len(name) :]):
            # A script's own name takes no brackets, so it hides nothing here.
            offers = [each for each in self._candidates() if each.kind not in _DEFINITIONS]
        for offer in offers:
            if offer.name == name or (offer.kind == "enemy" and offer.name.lower() == name.lower()):
                return offer
        named = (each for enemy in self._lineage[:1] for each in (enemy.name, *enemy.members))
        return next((_own(each) for each in named if each.span == self.word), None)

    def _candidates(self) -> Iterable[Offer]:
        before = self._before
        if before.count('"') % 2:
            return self._texts(before.rpartition('"')[0])
        *heads, statement = before.split(":")
        around = [*(head.strip() for head in reversed(heads)), *self._openers]
        statement = re.sub(r"\s+", " ", statement).lstrip()
        if not statement:
            return self._openings(around)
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
                Offer(name, "event", f"on {name}", help) for name, help in keywords.EVENTS.items()
            )
            return (*core, *map(_word, VOCABULARY.events.values()))
        return self._values(statement, around)

    def _heading(self, statement: str) -> Iterable[Offer]:
        if statement.endswith(" extends "):
            return (_own(e.name) for e in self._enemies.values() if e not in self._lineage[:1])
        return _keywords(keywords.AFTER_A_NAME) if len(statement.split()) == 2 else ()

    def _openings(self, around: list[str]) -> Iterator[Offer]:
        """What can begin a line, or follow a colon."""
        rule = next((found[1] for line in around if (found := _RULE.match(line))), None)
        if not around:
            yield from _keywords(keywords.TOP)
        elif rule is None:
            yield from _keywords(keywords.IN_AN_ENEMY if len(around) == 1 else {})
            yield from _keywords(keywords.IN_A_STATE)
            yield from map(_word, VOCABULARY.traits.values())
        else:
            yield from _members(self._lineage, "var")
            yield from _keywords(keywords.IN_A_RULE)
            yield from _keywords(keywords.IN_A_SEQUENCE if rule == "do" else {})
            yield from (
                _word(v) for v in VOCABULARY.verbs.values() if rule == "do" or not v.takes_time
            )

    def _values(self, statement: str, around: list[str]) -> Iterator[Offer]:
        given = _given_by([statement, *around])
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
            yield Offer(name, "given", f"{name}: {parameter.type}", event.help)
        yield from map(_word, VOCABULARY.sensors.values())
        yield from (Offer(way, "direction", way, "A direction.") for way in DIRECTIONS)
        yield from _keywords(keywords.VALUES)
        call, _ = _open_call(statement)
        if call and statement.rstrip().endswith(("(", ",")):
            optional = (each for each in call.parameters or () if not each.required)
            yield from (
                Offer(p.name, "argument", signatures.usage(call), call.help) for p in optional
            )

    def _type_before(self, code: str, given: Mapping[str, tuple[Parameter, Word]]) -> Type | None:
        """The type of the value that some code ends with, if the vocabulary settles it."""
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

    def _texts(self, code: str) -> Iterable[Offer]:
        """What can go between quotes that open after this code."""
        call, position = _open_call(code)
        types = [each.type for each in (call.parameters or ())[position:][:1]] if call else []
        trait = VOCABULARY.traits.get(code.rpartition(":")[2].partition("=")[0].strip())
        match [each.refers_to for each in types or ([trait.type] if trait else [])]:
            case ["enemy"]:
                return (_own(enemy.name) for enemy in self._enemies.values())
            case ["look"]:
                return (Offer(name, "look") for name in sorted(stock_looks()))
            case ["sound"]:
                return (Offer(file.stem, "sound") for file in sorted(content.SOUNDS.glob("*.wav")))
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


def _given_by(lines: list[str]) -> dict[str, tuple[Parameter, Word]]:
    """A handler of several events can read what all of them give."""
    handler = next((found for line in lines if (found := re.match(r"on\s([\w\s,]*)", line))), None)
    names = re.findall(r"\w+", re.split(r"\bif\b", handler[1])[0]) if handler else []
    events = [VOCABULARY.events[name] for name in names if name in VOCABULARY.events]
    if not events or len(events) < len(names):
        return {}
    shared = (each for each in events[0].gives if all(each in event.gives for event in events))
    return {each.name: (each, events[0]) for each in shared}


def _members(enemies: list[Skimmed], *kinds: str) -> Iterator[Offer]:
    """A child's come before its parent's, and borrow the parent's help if they have none."""
    members = [each for enemy in enemies for each in enemy.members if each.kind in kinds]
    helps = {each.span.text: each.help for each in reversed(members) if each.help}
    return (_own(each._replace(help=helps.get(each.span.text, ""))) for each in members)


def _own(named: Named) -> Offer:
    span = named.span
    return Offer(span.text, named.kind, span.excerpt.strip(), named.help, span)


def _keywords(helps: Mapping[str, str]) -> Iterator[Offer]:
    return (Offer(name, "keyword", help=help) for name, help in helps.items())


def _word(word: Word) -> Offer:
    gives = signatures.gives(word)
    usage = signatures.usage(word) + (f"  # gives {gives}" if gives else "")
    suits = f" Movement: {' or '.join(word.movements)}." if word.movements else ""
    return Offer(word.name, type(word).__name__.lower(), usage, signatures.meaning(word) + suits)
