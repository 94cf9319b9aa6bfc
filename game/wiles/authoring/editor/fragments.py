"""Reading the unfinished code before a cursor."""

import re
from itertools import takewhile
from typing import NamedTuple

from wiles.lang.names import is_name_character
from wiles.lang.vocabulary import Member, Parameter, Sensor, Verb, Word
from wiles.sim.load.vocabulary import VOCABULARY


class OpenCall(NamedTuple):
    name: str
    word: Sensor | Verb | None
    """None if the vocabulary has no such word."""
    position: int
    """How many arguments it has had."""


def word_at_start(text: str) -> str:
    return "".join(takewhile(is_name_character, text))


def word_at_end(text: str) -> str:
    return word_at_start(text[::-1])[::-1]


def open_call(code: str) -> OpenCall:
    """The call whose brackets are still open at the end. Its name is empty if there is none."""
    depth = commas = 0
    for index in reversed(range(len(code))):
        depth += (code[index] in ")]") - (code[index] in "([")
        commas += depth == 0 and code[index] == ","
        if depth < 0:
            name = word_at_end(code[:index]) if code[index] == "(" else ""
            if code[:index].endswith(f".{name}"):
                return OpenCall(name, member_named(name), commas)
            return OpenCall(
                name, VOCABULARY.sensors.get(name) or VOCABULARY.verbs.get(name), commas
            )
    return OpenCall("", None, 0)


def member_named(name: str) -> Member | None:
    return next((each for each in VOCABULARY.members.values() if each.name == name), None)


def event_values(lines: list[str]) -> dict[str, tuple[Parameter, Word]]:
    """What the handler among these lines can read: all that each of its events gives."""
    handler = next((found for line in lines if (found := re.match(r"on\s([\w\s,]*)", line))), None)
    names = re.findall(r"\w+", re.split(r"\bif\b", handler[1])[0]) if handler else []
    events = [VOCABULARY.events[name] for name in names if name in VOCABULARY.events]
    if not events or len(events) < len(names):
        return {}
    shared = (each for each in events[0].gives if all(each in event.gives for event in events))
    return {each.name: (each, events[0]) for each in shared}
