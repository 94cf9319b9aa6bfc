"""A damaged script gives a diagnostic or runs. It never crashes or hangs."""

import random
import re

import pytest

from fuzzing import EXAMPLES, SEED
from lang.toy import MISTAKEN, RUNNING, Toy, library_of
from wiles.lang.runtime.hot_swap import hot_swap
from wiles.lang.runtime.machine import StateMachine

SCRIPTS = [re.sub(r" *#.*", "", text).strip() for text in (*RUNNING.values(), *MISTAKEN.values())]
PIECE = re.compile(r'"\w*"|\d+ ?(?:ticks?|s\b|tiles/s|deg)|\w+|\s+|.')
PIECES = sorted({piece for script in SCRIPTS for piece in PIECE.findall(script)})
ODDITIES = ["\0", "\t", "\r", "\ufeff", "\u3000", "\u0663", "²", "9" * 400, "[]", "\n ", "\\"]
LINES = sorted({line.strip() for script in SCRIPTS for line in script.split("\n")})


def damage(script: str, rng: random.Random) -> str:
    lines, pieces = script.split("\n"), PIECE.findall(script) or [""]
    line, piece = rng.randrange(len(lines)), rng.randrange(len(pieces))
    margin = re.match(" *", lines[line])[0]
    match rng.randrange(8):
        case 0:
            del lines[line]
        case 1:
            lines.insert(line, rng.choice(lines))
        case 2 | 3:
            lines.insert(line, margin + rng.choice(LINES))
        case 4:
            return script[: rng.randrange(len(script) + 1)]
        case 5:
            pieces[piece] = rng.choice(PIECES + ODDITIES)
            return "".join(pieces)
        case _:
            # Swapping like for like gets past the parser more often.
            alike = [each for each in pieces if each[:1].isalnum() == pieces[piece][:1].isalnum()]
            pieces[piece] = rng.choice(alike)
            return "".join(pieces)
    return "\n".join(lines)


def exercise(toy: Toy) -> None:
    for event in (("poked",), ("paid", 0), ("fined", "late", 3)):
        toy.think(3).handle(*event)
        toy.machine.post(*event)
    assert all(timer.ticks_left > 0 for timer in toy.machine.timers())
    assert toy.machine.fault or toy.machine.stopped or not toy.machine.state.flat.children


@pytest.mark.parametrize("seed", range(SEED, SEED + (EXAMPLES // 500 or 5)))
def test_damaged_scripts(seed):
    rng, ran, refused = random.Random(seed), 0, 0
    for _ in range(100):
        script, toy = rng.choice(SCRIPTS), None
        for _ in range(5):
            damaged = damage(script, rng)
            library = library_of(damaged)
            for problem in library.problems:
                assert 1 <= problem.line <= len(re.split("[\r\n]", damaged))
                assert problem.column >= 1 and problem.code in str(problem)
            if (behaviour := library.behaviours.get("it")) is None:
                refused += 1
                continue
            if toy:
                hot_swap(toy.machine, behaviour, {}, toy, toy)
            else:
                toy = Toy(StateMachine(behaviour, {}))
                toy.machine.start(toy, toy)
            exercise(toy)
            script, ran = damaged, ran + 1
    assert min(ran, refused) > 20
