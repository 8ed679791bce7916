"""The end of stage 3: confirms, corrects or drops each proposal. Only the slow solution gives expected values."""

import contextlib
from collections.abc import Iterator
from typing import Any

from leetcode_coach.core.errors import BadInputError
from leetcode_coach.judge.task import Case, input_text
from leetcode_coach.judge.tasks.functions.literals import read_values
from leetcode_coach.oracle.code_runner import CodeRunner
from leetcode_coach.oracle.model_calls import cut
from leetcode_coach.oracle.record import Proposal, Record, TrustedCase, fingerprint
from leetcode_coach.oracle.stages.bounds import Bounds
from leetcode_coach.problems.packs.spec import Input
from leetcode_coach.problems.packs.statement import show_value

_LONGEST_INPUT = 2000


class _DroppedError(Exception):
    pass


class CaseVerifier(contextlib.ExitStack):
    """Turns inputs into trusted cases. Use it in a `with` block."""

    def __init__(self, runner: CodeRunner, record: Record) -> None:
        super().__init__()
        self._runner = runner
        self._record = record
        self._slow, self._again = (self.enter_context(runner.solver(record.reference)) for _ in range(2))
        self._checker = self.enter_context(runner.tool("accepts", record.checker))
        self._bounds = self.enter_context(Bounds(runner, record.bounds))
        self._seen = {fingerprint(case.given) for case in runner.public.task.examples}
        self._seen |= {fingerprint(each.given) for each in record.cases}

    def settle(self, proposal: Proposal) -> None:
        try:
            given = self._input(proposal)
            expected = self._computed(given)
        except _DroppedError as why:
            proposal.fate, proposal.outcome = "dropped", str(why)
            return
        agreed = any(self._is_right(Case(given, expected), each) for each in self._readings(proposal.claimed))
        proposal.fate = "confirmed" if agreed else "corrected"
        proposal.outcome, proposal.mark = cut(show_value(expected)), fingerprint(given)
        self._record.cases.append(TrustedCase(given, expected, proposal.fate))

    def add_generated(self, given: Input) -> None:
        with contextlib.suppress(_DroppedError):
            self._record.cases.append(TrustedCase(given, self._computed(given), "generated"))

    def _input(self, proposal: Proposal) -> Input:
        if not any(map(str.isalnum, proposal.why)):
            raise _DroppedError("it gave no reason")
        if not self._record.reference:
            raise _DroppedError("no slow solution reproduced the examples")
        if not self._record.bounds:
            raise _DroppedError("its bounds could not be checked")
        try:
            return self._runner.public.task.read_input(proposal.input)
        except BadInputError:
            raise _DroppedError("its input could not be read") from None

    def _computed(self, given: Input) -> Any:
        if len(input_text(given)) > _LONGEST_INPUT:
            raise _DroppedError("it is too long")
        if (mark := fingerprint(given)) in self._seen:
            raise _DroppedError("it repeats another case")
        if not self._bounds.contain(given):
            raise _DroppedError("it is out of bounds")
        reply = self._slow(given)
        if reply.error or reply.value is None:
            how = "ran out of time" if reply.error == "timeout" else "crashed" if reply.error else "gave no answer"
            raise _DroppedError(f"the slow solution {how}")
        # Twice in another worker, which has seen more calls: an answer that rests on chance or on state will differ.
        if any(not self._is_right(Case(given, reply.value), self._again(given).value) for _ in range(2)):
            raise _DroppedError("the slow solution gave two different answers")
        if self._record.checker and not self._checker.accepts(given, reply.value):
            raise _DroppedError("the checker refused the slow solution's answer")
        self._seen.add(mark)
        return reply.value

    def _is_right(self, case: Case, answer: Any) -> bool:
        ok = self._runner.public.task.check(case, answer).ok
        return bool(self._record.checker and self._checker.accepts(case.given, answer)) if ok is None else ok

    def _readings(self, claimed: str) -> Iterator[Any]:
        """A model may leave the quotes off a string, or put them round a program's output."""
        yield claimed
        with contextlib.suppress(ValueError):
            yield from [value for _, value in read_values(claimed)][:1]
