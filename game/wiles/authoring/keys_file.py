"""Reads a keys file: lines of `TICKS KEYS`, with a third column for the second player."""

import re
from collections.abc import Iterator
from itertools import chain, repeat
from pathlib import Path

from wiles.problems import Problem, Refusal
from wiles.sim.core.keys import parse_keys
from wiles.sim.core.seat import BITS_A_SEAT

LARGEST_FILE = 16 * 2**20
# `splitlines` also breaks at characters that editors do not, which would end a comment early.
_LINE_END = re.compile(r"\r\n?|\n")
_EXAMPLE = "such as `30 right+action` or `10 none`"


def read_keys_file(path: Path, players: int) -> Iterator[int]:
    """One input for each tick, and then no keys for ever. Raises a Refusal."""
    lines = _read_lines(path)
    holds: dict[str, tuple[int, int]] = {}
    for number, line in enumerate(lines, 1):
        try:
            if line not in holds:  # A long file repeats a few lines very many times.
                holds[line] = _read_hold(line, players)
        except ValueError as cause:
            problem = Problem(path, "bad-value", str(cause), line=number, column=1, excerpt=line)
            raise Refusal(problem) from None
    return chain(chain.from_iterable(repeat(*holds[line]) for line in lines), repeat(0))


def _read_lines(path: Path) -> list[str]:
    try:
        with path.open("rb") as file:  # It may be a pipe, which has no size to ask for.
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        cause = f"this cannot be read: {error.strerror}."
        raise Refusal(Problem(path, "missing-file", cause)) from None
    if len(data) > LARGEST_FILE:
        raise Refusal(Problem(path, "too-large", "a keys file can have 16 MiB at most."))
    cause = "this is not UTF-8 text. It may be UTF-16 or Windows-1252. Save it as UTF-8."
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(_LINE_END.split(error.object[: error.start].decode()))
        raise Refusal(Problem(path, "wrong-file", cause, line=line)) from None
    if "\0" in text[:2]:
        raise Refusal(Problem(path, "wrong-file", cause, line=1))
    return _LINE_END.split(text)


def _read_hold(line: str, players: int) -> tuple[int, int]:
    """Returns the keys, and for how many ticks they are held."""
    spaced = " ".join(line.partition("#")[0].split())
    if not (columns := spaced.replace(" +", "+").replace("+ ", "+").split()):
        return 0, 0
    ticks, *seats = columns
    if not re.fullmatch("[0-9]{1,9}", ticks) or not seats:
        raise ValueError(f"A line has a number of ticks and then keys, {_EXAMPLE}.")
    if len(seats) > players:
        advice = " Join keys with `+`, or add `--players 2`." if len(seats) == 2 else ""
        raise ValueError(f"This line has keys for {len(seats)} players, not {players}.{advice}")
    return sum(parse_keys(keys) << BITS_A_SEAT * n for n, keys in enumerate(seats)), int(ticks)
