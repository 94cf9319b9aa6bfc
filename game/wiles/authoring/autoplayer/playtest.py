"""Many runs at many levels, on every core, and what they add up to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from signal import SIG_DFL, SIGINT, signal
from statistics import median

from wiles.authoring.autoplayer.planner import Stuck
from wiles.authoring.autoplayer.player import Attempt, Death, play
from wiles.authoring.autoplayer.skills import Skill
from wiles.authoring.tinker.tweaking import load_solved
from wiles.problems import Problem, Refusal, errors_in
from wiles.sim.core.stage import Stage
from wiles.sim.load.lint import lint
from wiles.space import TICKS_PER_SECOND

# The survey's errors that leave nothing to find out.
_HOPELESS = ("no-goal", "unreachable")


@dataclass
class Findings:
    stage: Stage
    attempts: list[Attempt] = field(default_factory=list)

    @property
    def wins(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.outcome == "won"]

    @property
    def best_win(self) -> Attempt | None:
        return min(self.wins, key=lambda win: (len(win.deaths), len(win.keys)), default=None)

    @property
    def cleared(self) -> float:
        return len(self.wins) / len(self.attempts)

    @property
    def unfinished(self) -> int:
        return sum(attempt.outcome not in ("won", "lost") for attempt in self.attempts)

    @property
    def seconds(self) -> float | None:
        """The median time of a winning run."""
        times = [len(win.keys) / TICKS_PER_SECOND for win in self.wins]
        return round(median(times), 1) if times else None

    @property
    def deaths(self) -> list[Death]:
        return [death for attempt in self.attempts for death in attempt.deaths]

    @property
    def deaths_a_run(self) -> float:
        return len(self.deaths) / len(self.attempts)

    @property
    def threats_a_run(self) -> float:
        return sum(attempt.threats for attempt in self.attempts) / len(self.attempts)

    @property
    def killers(self) -> dict[str, int]:
        """The deadliest first."""
        return dict(Counter(death.killer for death in self.deaths).most_common())

    @property
    def stuck(self) -> str | None:
        """A sentence on where the unfinished runs most often got no further."""
        places = Counter(each.stuck._replace(tick=0) for each in self.attempts if each.stuck)
        return places.most_common(1)[0][0].describe() if places else None

    @property
    def faults(self) -> list[str]:
        return sorted({fault for attempt in self.attempts for fault in attempt.faults})

    def as_json(self) -> dict[str, object]:
        return {
            "map": str(self.stage.level.path),
            "title": self.stage.title,
            "runs": len(self.attempts),
            "cleared": self.cleared,
            "seconds": self.seconds,
            "deaths_a_run": self.deaths_a_run,
            "threats_a_run": self.threats_a_run,
            "killers": self.killers,
            "attempts": [
                {
                    "seed": attempt.seed,
                    "outcome": attempt.outcome,
                    "ticks": len(attempt.keys),
                    "score": attempt.score,
                    "threats": attempt.threats,
                    "stuck": attempt.stuck and _stuck_as_json(attempt.stuck),
                    "deaths": [
                        {"killer": killer, "x": x, "y": y, "tick": tick}
                        for killer, (x, y), tick in attempt.deaths
                    ],
                }
                for attempt in self.attempts
            ],
        }


def _stuck_as_json(stuck: Stuck) -> dict[str, object]:
    (x, y), tick, aim, has_route = stuck
    wanted = aim and {"x": aim[0], "y": aim[1]}
    return {"x": x, "y": y, "tick": tick, "aim": wanted, "has_route": has_route}


def admit(path: Path) -> tuple[Stage, list[Problem]]:
    """A level that is worth playing, and what is wrong with it all the same. Else a Refusal."""
    stage = load_solved(path)
    if stage.is_sandbox:
        cause = (
            "this map is a sandbox, so there is nothing to clear. "
            "Give it a 'goal' property, or a script that can `win()`."
        )
        raise Refusal(Problem(path, "sandbox", cause, "warning"))
    problems = [*stage.warnings, *lint(stage)]
    if any(problem.code in _HOPELESS for problem in errors_in(problems)):
        raise Refusal(*problems)
    return stage, problems


def attempts(
    stages: Sequence[Stage],
    seeds: range,
    skill: Skill,
    time_limit: int,
    jobs: int | None = None,
    players: int = 1,
) -> Iterator[tuple[Path, Attempt]]:
    """Every seed on every map, in that order however many jobs share the work."""
    if jobs == 1 or len(stages) * len(seeds) == 1:  # A worker would have to load everything again.
        for stage, seed in product(stages, seeds):
            yield stage.level.path, play(stage, seed, skill, time_limit, players)
        return
    maps = [stage.level.path for stage in stages]
    # A worker dies quietly of Ctrl+C, and leaves the explaining to its parent.
    with ProcessPoolExecutor(jobs, get_context("spawn"), signal, (SIGINT, SIG_DFL)) as pool:
        yield from pool.map(partial(_attempt, skill, time_limit, players), product(maps, seeds))


_stage_of = lru_cache(maxsize=1)(load_solved)


def _attempt(
    skill: Skill, time_limit: int, players: int, task: tuple[Path, int]
) -> tuple[Path, Attempt]:
    path, seed = task
    return path, play(_stage_of(path), seed, skill, time_limit, players)
