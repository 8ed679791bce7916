"""How strong a problem's cases are: the share of planted faults that they catch.

A mutant that the cases pass may be right all the same. So it is run on far more inputs, and counts as missed only
when one of those shows it wrong.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from msgspec import json

from leetcode_coach.judge.authoring.mutation import python, sql
from leetcode_coach.judge.cases import PackCases
from leetcode_coach.judge.suite import CaseResult, Stored, Suite
from leetcode_coach.problems.packs.catalog import PackProblem
from leetcode_coach.problems.packs.spec import Input

GOAL = 0.95
_SEEDS = range(100, 115)
"""Each gives as many inputs as the cases have."""
_BATCH = 40
_PATIENCE = 0.25
"""Seconds for a small input. Many mutants never end."""


@dataclass(frozen=True)
class Missed:
    change: str
    input: Input
    """The smallest one found that shows the fault."""


@dataclass(frozen=True)
class Score:
    caught: int
    missed: list[Missed]
    harmless: list[str]
    """Changes that no input told from the solution."""

    @property
    def is_enough(self) -> bool:
        return self.caught >= GOAL * (self.caught + len(self.missed))


def score(problem: PackProblem, suite: Suite) -> Score:
    code = problem.source("solution")
    mutants = {text: change for change, text in (sql if problem.spec.tables else python).mutants(code)}
    examples = [(suite.encoded(case.given), json.encode(case.expected)) for case in suite.task.examples]
    caught, missed, harmless = 0, [], []
    further: list[Stored] = []
    for text, change in mutants.items():
        job = suite.task.job(text, problem.lang)
        if _failure(suite, job, examples + suite.small, _PATIENCE) or _failure(suite, job, suite.large):
            caught += 1
            continue
        further = further or _further(problem, suite)
        if (failure := _failure(suite, job, further)) and not failure.reply.fatal:
            missed.append(Missed(change, failure.case.given))
        else:
            harmless.append(change)
    return Score(caught, missed, harmless)


def _failure(suite: Suite, job: dict[str, object], cases: Sequence[Stored], seconds: float = 0) -> CaseResult | None:
    if not cases:
        return None
    limits = suite.sandbox.limits
    with suite.sandbox.worker(job, replace(limits, case_seconds=seconds or limits.case_seconds)) as worker:
        for start in range(0, len(cases), _BATCH):
            for tried in suite.tried_stored(worker, cases[start : start + _BATCH]):
                if tried.failed:
                    return tried
    return None


def _further(problem: PackProblem, suite: Suite) -> list[Stored]:
    cases = PackCases(problem)
    made = [given for seed in _SEEDS for given in cases.small(seed)]
    made += islice(filter(cases.valid, _nudged(made)), len(made) // 2)
    return suite.answered({suite.encoded(given): given for given in made}.values())


def _nudged(inputs: Sequence[Input]) -> Iterator[Input]:
    """Near neighbours of the generator's inputs, since what it never makes is what its cases would miss."""
    rng = Random(0)

    def nudge(value: object) -> object:
        if isinstance(value, dict):
            name = rng.choice(list(value))
            return value | {name: nudge(value[name])}
        if isinstance(value, list) and value:
            at = rng.randrange(len(value))
            alike = [each for each in value if type(each) is type(value[at])]
            return [*value[:at], nudge(value[at]) if rng.random() < 0.7 else rng.choice(alike), *value[at + 1 :]]
        if type(value) is int:
            return rng.choice((value + 1, value - 1, -value, 0, value * 2))
        return value

    for given in rng.sample(inputs, len(inputs)):
        nudged = nudge(given)
        assert isinstance(nudged, dict)
        yield nudged
