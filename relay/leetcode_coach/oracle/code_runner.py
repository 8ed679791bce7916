"""Runs the code that a model wrote. Nothing else runs that code, and it always runs confined."""

import contextlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from msgspec import json

from leetcode_coach.judge.languages.python import PYTHON
from leetcode_coach.judge.sandbox.interface import Reply, Sandbox, UnconfinedError, Worker
from leetcode_coach.judge.suite import CaseResult
from leetcode_coach.judge.task import Case, Check
from leetcode_coach.judge.tasks.functions.shape import Shape
from leetcode_coach.judge.tasks.functions.task import CallTask
from leetcode_coach.judge.tasks.functions.tolerance import Tolerance
from leetcode_coach.oracle.public_problem import NotCoveredError, PublicProblem
from leetcode_coach.problems.packs.spec import Input, Signature

_MOST_LIMITS_HIT = 2
_NOT_RUN = Reply(error="timeout", detail="Not run, since earlier cases hit a limit.")
# Each adapts a function with the form that it has in a pack's cases.py.
_ADAPTERS = {
    "valid": "def _tool(given):\n    return bool(valid(*given.values()))",
    "accepts": "def _tool(given):\n    return bool(accepts(given['input'], given['answer']))",
    "generate": "def _tool(at):\n    import random\n    return generate(random.Random(at['seed']), at['size'])",
}
_TOOL = CallTask(Shape(Signature(name="_tool", params={"given": ""}, returns="")), (), Tolerance())


def require_confinement(sandbox: Sandbox) -> None:
    """Raises NotCoveredError."""
    try:
        with sandbox.worker(_TOOL.job("", PYTHON.name)):
            pass
    except UnconfinedError as lack:
        advice = f"A model's code runs only when it can be confined, and here {lack}. Nothing was asked or run."
        raise NotCoveredError("code cannot be confined here", advice) from None


class LoadedCode(contextlib.ExitStack):
    """Code in a worker. A worker that hits a limit is replaced, and after two of those no more inputs are run."""

    def __init__(self, sandbox: Sandbox, job: dict[str, Any]) -> None:
        super().__init__()
        self._sandbox = sandbox
        self._job = job
        self._worker: Worker | None = None
        self._limits_hit = 0

    def __call__(self, given: Input) -> Reply:
        if self._limits_hit >= _MOST_LIMITS_HIT:
            return _NOT_RUN
        self._worker = worker = self._worker or self.enter_context(self._sandbox.worker(self._job))
        (reply,) = worker.ask([json.encode(given)])
        if reply.fatal and not worker.loaded.error:
            self._limits_hit += 1
            self._worker = None
            self.close()
        return reply


class Tool(LoadedCode):
    """A model's bounds test, generator or checker. `name` is the name of its function."""

    def __init__(self, sandbox: Sandbox, name: str, code: str) -> None:
        super().__init__(sandbox, _TOOL.job(f"{code}\n\n{_ADAPTERS[name]}\n", PYTHON.name))

    def of(self, /, **given: Any) -> Reply:
        return self({"given": given})

    def allows(self, given: Input) -> bool:
        """Whether the bounds test accepts the input. A crash counts as a refusal."""
        return self({"given": given}).value is True

    def accepts(self, given: Input, answer: Any) -> bool:
        return self.of(input=given, answer=answer).value is True


@dataclass(frozen=True)
class CodeRunner:
    public: PublicProblem
    sandbox: Sandbox

    def solver(self, code: str) -> LoadedCode:
        return LoadedCode(self.sandbox, self.public.task.job(code, PYTHON.name))

    def tool(self, name: str, code: str) -> Tool:
        return Tool(self.sandbox, name, code)

    def results(self, code: str, cases: Iterable[Case], checker: str = "") -> Iterator[CaseResult]:
        """Runs the code on each case. Where the answer is not known, any answer that comes in time passes."""
        with self.solver(code) as solver, self.tool("accepts", checker) as tool:
            for case in cases:
                reply = solver(case.given)
                if reply.error or not case.known:
                    check = Check(not reply.error)
                elif (check := self.public.task.check(case, reply.value)).ok is None and checker:
                    check = Check(tool.accepts(case.given, reply.value))
                yield CaseResult(case, reply, check)
