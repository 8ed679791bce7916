"""A problem made ready to judge: its task, and its extra cases with the reference solution's answers."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec import json, structs

from leetcode_coach.judge.cases import BAD_VALUE_ERRORS, CaseSource, size_of
from leetcode_coach.judge.sandbox.interface import NOT_AN_ANSWER, Reply, Sandbox, Worker, WorkerError
from leetcode_coach.judge.task import Case, Check, Task
from leetcode_coach.problems.packs.spec import Input

Stored = tuple[bytes, bytes]
"""An input and its answer as JSON, which takes a fraction of the memory of the values."""


@dataclass(frozen=True)
class CaseResult:
    case: Case
    reply: Reply
    """The reply's value has been converted to the form that expected answers have."""
    check: Check

    @property
    def failed(self) -> bool:
        return self.check.ok is False


class Suite:
    def __init__(self, task: Task, source: CaseSource | None, sandbox: Sandbox) -> None:
        self.task = task
        self.source = source
        self.sandbox = sandbox
        self.measured: dict[tuple[str, int], int | None] = {}
        """The steps or bytes that the reference solution takes, by unit and input size."""

    @cached_property
    def small(self) -> list[Stored]:
        return self.answered(self.source.small()) if self.source else []

    @cached_property
    def large(self) -> list[Stored]:
        return self.answered(self.source.large()) if self.source else []

    def encoded(self, given: Input) -> bytes:
        """Arguments are passed by position, so they must stand in the examples' order."""
        names = self.task.examples[0].given if self.task.examples else given
        return json.encode({name: given[name] for name in names if name in given} | given)

    def reference(self) -> contextlib.AbstractContextManager[Worker]:
        assert self.source
        return self.sandbox.worker(self.task.job(*self.source.reference))

    def case(self, given: Input, reference: Worker) -> Case:
        (reply,) = reference.ask([self.encoded(given)])
        return Case(given, known=False) if reply.error else Case(given, self.task.answer(reply.value))

    def answers(self, code: str, lang: str, inputs: Sequence[bytes]) -> list[Any]:
        """Runs a trusted solution on the inputs, and gives its answers. Raises WorkerError if it fails."""
        values = []
        with self.sandbox.worker(self.task.job(code, lang)) as worker:
            for reply in worker.ask(inputs):
                if reply.error:
                    raise WorkerError(f"The problem's own solution failed ({reply.detail}). Try again.")
                values.append(self.task.answer(reply.value))
        return values

    def answered(self, inputs: Iterable[Input]) -> list[Stored]:
        assert self.source
        if not (encoded := [self.encoded(given) for given in sorted(inputs, key=size_of)]):
            return []
        return list(zip(encoded, map(json.encode, self.answers(*self.source.reference, encoded)), strict=True))

    def tried(self, worker: Worker, cases: Sequence[Case]) -> Iterator[CaseResult]:
        return map(self._checked, cases, worker.ask([self.encoded(case.given) for case in cases]))

    def tried_stored(self, worker: Worker, stored: Sequence[Stored]) -> Iterator[CaseResult]:
        cases = (Case(json.decode(given), json.decode(expected)) for given, expected in stored)
        return map(self._checked, cases, worker.ask([given for given, _ in stored]))

    def _checked(self, case: Case, reply: Reply) -> CaseResult:
        if not reply.error:
            try:
                got = self.task.answer(reply.value)
                return CaseResult(case, structs.replace(reply, value=got), self.check(case, got))
            except BAD_VALUE_ERRORS:  # no harness gives such a value
                reply = NOT_AN_ANSWER
        return CaseResult(case, reply, Check(False))

    def check(self, case: Case, got: Any) -> Check:
        if not case.known:
            return Check(None, "no expected answer could be read")
        check = self.task.check(case, got)
        return Check(True) if not check.ok and self.source and self.source.accepts(case.given, got) else check
