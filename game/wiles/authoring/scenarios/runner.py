"""Plays a scenario's steps, and reports the first that fails."""

from collections.abc import Mapping, Sequence
from textwrap import indent

from wiles.authoring.scenarios.ascii_map import stage_for
from wiles.authoring.scenarios.assertions import Assertion, Subject, assertion_for
from wiles.authoring.scenarios.failure_report import EventLog
from wiles.authoring.scenarios.steps import ABSOLUTE_TIMES, INVARIANTS
from wiles.authoring.scenarios.syntax import Condition, Scenario, ScenarioStep
from wiles.lang.library import Library
from wiles.problems import Problem, Refusal
from wiles.sim.core.seat import BITS_A_SEAT
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World


class Failure(Exception):
    """An enemy did not do as expected. The text is the whole report."""


def run_scenario(scenario: Scenario, library: Library) -> None:
    """Raises a Failure, or a Refusal if the scenario or a script that it needs is wrong."""
    stage = stage_for(scenario, library)
    assertions = _assertions_in(scenario, stage)
    for seed in scenario.setup.seeds:
        _ScenarioRun(
            scenario, World(stage, seed, players=scenario.setup.players), assertions
        ).play()


def _assertions_in(scenario: Scenario, stage: Stage) -> dict[Condition, Assertion]:
    assertions = {}
    problems: list[Problem] = []
    for condition in (each for step in scenario.steps for each in step.conditions):
        try:
            assertions[condition] = assertion_for(condition, stage, scenario.setup.players)
        except Refusal as refusal:
            problems += refusal.problems
    if problems:
        raise Refusal(*problems)
    return assertions


class _ScenarioRun:
    def __init__(
        self, scenario: Scenario, world: World, assertions: Mapping[Condition, Assertion]
    ) -> None:
        world.invulnerable = scenario.setup.invulnerable
        self.scenario, self.world, self.assertions = scenario, world, assertions
        self.log = EventLog(world)
        self.tick = 0  # Unlike the world's, it runs on after a win or a loss.
        self.keys = [0] * scenario.setup.players
        self.invariants: list[ScenarioStep] = []
        self.step = scenario.steps[0]

    def play(self) -> None:
        self._check_tick()
        for step in self.scenario.steps:
            self.step = step
            self._run_step(step)

    def _run_step(self, step: ScenarioStep) -> None:
        end = (step.ticks or 0) + (0 if step.word in ABSOLUTE_TIMES else self.tick)
        if end < self.tick:
            raise self._failure(step, "the steps above have already run past that tick")
        held = self.keys[step.seat]
        match step.word:
            case "hold" if step.ticks is None:
                self.keys[step.seat] = step.keys
            case "hold":
                self.keys[step.seat] = step.keys
                self._run_to(end)
                self.keys[step.seat] = 0
            case "release":
                self.keys[step.seat] = 0
            case "press":
                self.keys[step.seat] |= step.keys
                self._run_to(self.tick + 1)
                self.keys[step.seat] = held
            case "by" | "within":
                while self.tick < end and not self._holds(step):
                    self._run_to(self.tick + 1)
            case "for":
                while self.tick < end and self._holds(step):
                    self._run_to(self.tick + 1)
                    if self.world.tick < self.tick:  # Otherwise an ended level would always pass.
                        raise self._failure(step, "the level has ended too soon")
            case word if word in INVARIANTS:
                self.invariants.append(step)
            case _:
                self._run_to(end)
        self._require(step)

    def _run_to(self, end: int) -> None:
        while self.tick < end:
            self.tick += 1
            self.world.step(sum(keys << BITS_A_SEAT * seat for seat, keys in enumerate(self.keys)))
            self._check_tick()

    def _check_tick(self) -> None:
        self.log.watch(self.tick)
        for actor in self.world.roster.everyone():
            if fault := actor.machine.fault:
                cause = f"the {actor.machine.behaviour.name} was suspended: {fault}"
                raise self._failure(self.step, cause, [Subject(actor.id, actor.machine.behaviour)])
        for step in self.invariants:
            self._require(step)

    def _holds(self, step: ScenarioStep) -> bool:
        return all(self.assertions[condition].holds(self.world) for condition in step.conditions)

    def _require(self, step: ScenarioStep) -> None:
        expected = step.word != "never"
        if self._holds(step) != expected:
            assertions = [self.assertions[condition] for condition in step.conditions]
            wrong = [
                assertion for assertion in assertions if assertion.holds(self.world) != expected
            ]
            cause = " and ".join(
                dict.fromkeys(assertion.describe_actual(self.world) for assertion in wrong)
            )
            raise self._failure(
                step, cause, [assertion.subject for assertion in wrong if assertion.subject]
            )

    def _failure(self, step: ScenarioStep, cause: str, subjects: Sequence[Subject] = ()) -> Failure:
        several = len(self.scenario.setup.seeds) > 1
        seed = f" with seed {self.world.seed}" if several else ""
        if self.world.tick < self.tick:
            cause += f" (play stopped at tick {self.world.tick}: the level was {self.world.status})"
        details = (
            f"Expected  {step.span.text}",
            f"But       at tick {self.tick}{seed}, {cause}",
            "",
            *self.log.report(subjects),
        )
        heading = f"{step.span}:{step.span.column}: failed: {self.scenario.title.text}"
        return Failure(heading + "\n" + indent("\n".join(details), "    "))
