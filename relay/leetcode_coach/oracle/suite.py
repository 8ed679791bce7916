"""Hands an oracle's cases to the judge, and tells the learner where each expected value came from."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from msgspec import json, structs

from leetcode_coach.core.errors import BadInputError
from leetcode_coach.core.run import Origin, Run
from leetcode_coach.judge.cases import size_of
from leetcode_coach.judge.languages.python import PYTHON
from leetcode_coach.judge.sandbox.interface import Worker
from leetcode_coach.judge.suite import CaseResult, Stored, Suite
from leetcode_coach.judge.task import Case, Check
from leetcode_coach.oracle.code_runner import CodeRunner
from leetcode_coach.oracle.disputes import OracleResult
from leetcode_coach.oracle.record import fingerprint
from leetcode_coach.oracle.stages.bounds import Bounds
from leetcode_coach.oracle.stages.generator import Generator
from leetcode_coach.oracle.summary import SLOW, counted
from leetcode_coach.problems.packs.spec import Input

_ORIGINS = {
    "confirmed": "The model proposed this case, and predicted the same value.",
    "corrected": "The model proposed this case, and predicted another value.",
    "generated": "The input is a random one.",
    "computed": "The input was cut down from one that failed.",
}


class _Source:
    """The model's functions stay in their workers, which start when first needed."""

    def __init__(self, runner: CodeRunner, oracle: OracleResult, stack: contextlib.ExitStack) -> None:
        record, task = oracle.record, runner.public.task
        self._oracle = oracle
        self._checker = stack.enter_context(runner.tool("accepts", record.checker))
        self._bounds = stack.enter_context(Bounds(runner, record.bounds))
        self._generator = stack.enter_context(Generator(runner, record.generator, self._bounds))
        self._sized: dict[int, list[Input]] = {}
        self.reference = oracle.solution or record.reference, PYTHON.name
        """Growth is compared with this solution. Expected values never come from it."""
        shape = getattr(task, "shape", None)
        self.trees = {name for name, kind in shape.signature.params.items() if kind == "TreeNode"} if shape else set()

    def small(self) -> list[Input]:
        return [each.given for each in self._oracle.cases]

    def large(self) -> list[Input]:
        """There are no large cases, since the slow solution could not answer them."""
        return []

    def sized(self, n: int) -> list[Input]:
        if n not in self._sized and self._oracle.record.generator:
            self._sized[n] = list(filter(None, (self._generator.made(n, seed) for seed in range(2))))
        return self._sized.get(n, [])

    def valid(self, given: Input) -> bool:
        return fingerprint(given) not in self._oracle.dropped and self._bounds.contain(given)

    def accepts(self, given: Input, got: Any) -> bool:
        return bool(self._oracle.record.checker) and self._checker.accepts(given, got)


class OracleSuite(Suite):
    """The suite for one run. Its workers end when `stack` closes."""

    def __init__(self, runner: CodeRunner, oracle: OracleResult, stack: contextlib.ExitStack) -> None:
        self._own = _Source(runner, oracle, stack)
        super().__init__(runner.public.task, self._own, runner.sandbox)
        self._oracle = oracle
        self._first_failure: Input | None = None

    @cached_property
    def small(self) -> list[Stored]:
        cases = sorted(self._oracle.cases, key=lambda each: size_of(each.given))
        return [(self.encoded(each.given), json.encode(each.expected)) for each in cases]

    def reference(self) -> contextlib.AbstractContextManager[Worker]:
        return self.sandbox.worker(self.task.job(self._oracle.record.reference, PYTHON.name))

    def case(self, given: Input, reference: Worker) -> Case:
        case = super().case(given, reference)
        return Case(given, known=False) if case.expected is None else case

    def tried_stored(self, worker: Worker, stored: Sequence[Stored]) -> Iterator[CaseResult]:
        for tried in super().tried_stored(worker, stored):
            if tried.failed and self._first_failure is None:
                self._first_failure = tried.case.given
            yield tried

    def check(self, case: Case, got: Any) -> Check:
        """Asks the checker only if the statement allows several answers. It cannot fail an answer to an example."""
        check = self.task.check(case, got) if case.known else super().check(case, got)
        if check.ok is not None or not (case.known and self._oracle.record.checker):
            return check
        if self._own.accepts(case.given, got):
            return Check(True)
        refused = Check(False, "Several answers are right, but a checker that a model wrote refuses this one.")
        return check if self._is_example(case.given) else refused

    def explained(self, run: Run) -> Run:
        """Adds to the run's report where its expected values came from."""
        if run.error not in (None, "uncertain") and not run.counterexample:  # no case was reached
            return run
        shown = self._failing(run)
        marks: tuple[str, ...] = ()
        origin: Origin | None = None
        if shown is not None and self._is_example(shown):
            origin, note = "statement", "That expected value is the statement's own."
        elif shown is not None:
            found = next((each for each in self._oracle.cases if each.given == shown), None)
            origin = found.origin if found else "computed"
            note = f"That expected value was computed by {SLOW}. {'' if run.own_input else _ORIGINS[origin] + ' '}"
            note += "If it is wrong, or the input is out of bounds, dispute the case."
            marks = tuple(dict.fromkeys(map(fingerprint, filter(None, (shown, self._first_failure)))))
        elif run.own_input:
            note = f"Beyond the examples, a model worked out the bounds, and expected values come from {SLOW}."
        else:
            more = counted(len(self._oracle.cases), "further case")
            note = f"The expected values of the {more} were computed by {SLOW}. LeetCode's own tests may be harder."
        return structs.replace(run, report=f"{run.report}\n\n{note}", origin=origin, marks=marks)

    def _failing(self, run: Run) -> Input | None:
        if not run.counterexample:
            return None
        try:
            return self.task.read_input(run.counterexample.input)
        except BadInputError:  # it was cut short
            return self._first_failure

    def _is_example(self, given: Input) -> bool:
        return any(case.given == given for case in self.task.examples)
