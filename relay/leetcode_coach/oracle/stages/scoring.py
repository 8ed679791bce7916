"""Stage 5: judging a solution by running it. How many cases pass, and which do not."""

from collections.abc import Sequence
from dataclasses import dataclass

from leetcode_coach.judge.suite import CaseResult
from leetcode_coach.judge.task import Case, input_text
from leetcode_coach.oracle.code_runner import CodeRunner
from leetcode_coach.oracle.model_calls import cut
from leetcode_coach.problems.packs.statement import show_value


@dataclass(frozen=True)
class Score:
    total: int
    failures: Sequence[CaseResult]

    @property
    def passed(self) -> int:
        return self.total - len(self.failures)

    def describe(self, room: int = 360) -> str:
        """Every failure, for the model. A prompt that is too long loses the ends of values, and never a case."""
        return "\n".join(_line(each, room) for each in self.failures)


def score(runner: CodeRunner, code: str, cases: Sequence[Case], checker: str) -> Score:
    """An answer that cannot be told right is not counted as right."""
    return Score(len(cases), [each for each in runner.results(code, cases, checker) if not each.check.ok])


def shown(case: Case, room: int) -> str:
    wanted = cut(show_value(case.expected), room) if case.known else "any answer, in time"
    return f"- {cut(input_text(case.given), room)} -> {wanted}"


def _line(result: CaseResult, room: int) -> str:
    reply = result.reply
    where = f" at line {reply.line}" if reply.line else ""
    got = f"it failed{where}: {reply.detail}" if reply.error else f"it gave {show_value(reply.value)}"
    return f"{shown(result.case, room)}, but {cut(got, room + 60)} {result.check.note}".rstrip()
