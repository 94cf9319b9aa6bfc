"""Parses a scenario file. Names are checked later, since that needs a stage."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from wiles.authoring.scenarios.steps import FORMS, check_steps, read_step
from wiles.authoring.scenarios.syntax import (
    LARGEST_MAP,
    LONGEST_LINE,
    MOST_SEEDS,
    SECOND_PLAYER,
    LegendEntry,
    Property,
    Scenario,
    Setup,
    error_at,
    groups,
    split,
    subspan,
)
from wiles.lang.source import read_script
from wiles.lang.spans import Span
from wiles.lang.syntax.indenter import indent_of, margin_of
from wiles.problems import Problem, Refusal, suggestion

_SETUP_WORDS = ("map", "legend", "properties", "seed", "invulnerable", "players")
_MOST_ERRORS = 20


def read_scenarios(path: Path) -> list[Scenario]:
    """Raises a Refusal with each line that cannot be read."""
    return parse_scenarios(path, read_script(path))


def parse_scenarios(path: Path, text: str) -> list[Scenario]:
    lines = [Span(path, n, 1, len(line), line) for n, line in enumerate(text.split("\n"), 1)]
    for line in lines:
        if line.length > LONGEST_LINE:
            message = f"This line is longer than {LONGEST_LINE} characters, the limit."
            raise error_at(line, "too-large", message)
    return _Reader(lines).read()


class _Reader:
    def __init__(self, lines: list[Span]) -> None:
        self.top = lines[0]
        self.unread = lines[::-1]
        self.shared = Setup()
        self.scenarios: list[Scenario] = []
        self.problems: list[Problem] = []

    def read(self) -> list[Scenario]:
        while self.unread and len(self.problems) < _MOST_ERRORS:
            line = _uncommented(self.unread.pop())
            if line.text:
                with self._collecting_errors():
                    self._line(line)
        if not self.problems:
            for scenario in self.scenarios:
                with self._collecting_errors():
                    _check_complete(scenario)
        if self.problems:
            raise Refusal(*self.problems[:_MOST_ERRORS])
        if not self.scenarios:
            message = "This file has no scenario. Begin one with `scenario: What it shows`."
            raise error_at(self.top, "incomplete", message)
        return self.scenarios

    @contextmanager
    def _collecting_errors(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.problems += refusal.problems

    def _line(self, line: Span) -> None:
        word = subspan(line, 0, len(re.split(r"[\s:]", line.text)[0]))
        if word.text == "scenario":
            self._begin(line)
        elif word.text in _SETUP_WORDS:
            self._set_up(word, line)
        elif word.text not in (*FORMS, SECOND_PLAYER):
            self._block_under(line)
            known = ("scenario", *_SETUP_WORDS, *FORMS, SECOND_PLAYER)
            advice = suggestion(word.text, known) or f" It can begin with {', '.join(known)}."
            raise error_at(word, "unknown-word", f"A line cannot begin with '{word.text}'.{advice}")
        elif not self.scenarios:
            raise error_at(word, "misplaced", "A step belongs under a `scenario:` line.")
        else:
            self.scenarios[-1].steps.append(read_step(word.text, line))

    def _begin(self, line: Span) -> None:
        shared = self.shared
        setup = replace(shared, legend=dict(shared.legend), properties=dict(shared.properties))
        # Added before its title is parsed, so that a bad title causes no errors in its steps.
        self.scenarios.append(Scenario(line, setup))
        [title] = groups(line, r"scenario\s*:\s*(\S.*)", "`scenario: What it shows`")
        self.scenarios[-1].title = title

    def _set_up(self, word: Span, line: Span) -> None:
        block = self._block_under(line)
        [rest] = groups(line, r"\w+\s*:(.*)", f"`{word.text}:`, with a colon")
        if self.scenarios and self.scenarios[-1].steps:
            raise error_at(word, "misplaced", f"`{word.text}:` comes before a scenario's steps.")
        setup = self.scenarios[-1].setup if self.scenarios else self.shared
        if word.text == "map":
            setup.rows = _read_map(word, rest, block)
            return
        entries = [entry for entry in (rest, *map(_uncommented, block)) if entry.text]
        if not entries:
            raise error_at(word, "incomplete", f"Nothing follows `{word.text}:`.")
        for entry in entries:
            with self._collecting_errors():
                _read_entry(setup, word.text, entry)

    def _block_under(self, line: Span) -> list[Span]:
        """Takes the lines that are indented further, with any blank ones between them."""
        depth, unread = indent_of(line.excerpt), self.unread
        block = []
        while unread and (not unread[-1].text.strip() or indent_of(unread[-1].text) > depth):
            block.append(unread.pop())
        filled = [index for index, each in enumerate(block) if each.text.strip()]
        return block[filled[0] : filled[-1] + 1] if filled else []


def _uncommented(line: Span) -> Span:
    comment = re.search(r"(?<!\S)#", line.text)
    return subspan(line, 0, comment.start() if comment else None)


def _read_map(word: Span, rest: Span, block: list[Span]) -> list[Span]:
    if rest.text or not block:
        raise error_at(word, "incomplete", "Draw the map on the lines under `map:`, indented.")
    margins = [margin_of(line.text) for line in block if line.text.strip()]
    columns = takewhile(lambda column: len(set(column)) == 1, zip(*margins, strict=False))
    margin = len(list(columns))
    rows = [
        replace(line, column=margin + 1, length=max(0, len(line.text.rstrip()) - margin))
        for line in block
    ]
    for row in rows:
        if (tab := row.text.find("\t")) >= 0:
            message = "A tab has no width in tiles. Indent every row alike, and draw with spaces."
            raise error_at(replace(row, column=row.column + tab, length=1), "bad-line", message)
    if max(len(rows), *(row.length for row in rows)) > LARGEST_MAP:
        message = f"This map is larger than {LARGEST_MAP} x {LARGEST_MAP} tiles, the limit."
        raise error_at(word, "too-large", message)
    return rows


def _read_entry(setup: Setup, word: str, entry: Span) -> None:
    match word:
        case "legend":
            form = "`t = turtle`, or `t = turtle with heading = left, nap = 2s`"
            mark, kind, own = groups(entry, r"(\S)\s*=\s*(\w+)(?:\s+with\s+(.+))?", form)
            setup.legend[mark.text] = LegendEntry(kind, _read_properties(own) if own.text else ())
        case "properties":
            setup.properties |= {pair.name.text.lower(): pair for pair in _read_properties(entry)}
        case "seed":
            form = "`seed: 7`, or `seed: 1 to 20`"
            first, last = groups(entry, r"([0-9]{1,9})(?:\s+to\s+([0-9]{1,9}))?", form)
            setup.seeds = range(int(first.text), int(last.text or first.text) + 1)
            if not 0 < len(setup.seeds) <= MOST_SEEDS:
                message = f"Put the lower seed first, and use {MOST_SEEDS} at most."
                raise error_at(entry, "too-large", message)
        case "invulnerable":
            [answer] = groups(entry, "(true|false)", "`invulnerable: true`")
            setup.invulnerable = answer.text == "true"
        case "players":
            [count] = groups(entry, "([12])", "`players: 2`")
            setup.players = int(count.text)


def _read_properties(text: Span) -> tuple[Property, ...]:
    # A value may hold commas of its own, as in `corner = 0, 0`.
    parts = split(text, r",(?=\s*[\w.]+\s*=)")
    form = "`name = value`, with a comma before the next"
    return tuple(Property(*groups(part, r"([\w.]+)\s*=([^=]+)", form)) for part in parts)


def _check_complete(scenario: Scenario) -> None:
    if not scenario.setup.rows:
        raise error_at(scenario.title, "incomplete", "This scenario has no `map:`.")
    check_steps(scenario)
