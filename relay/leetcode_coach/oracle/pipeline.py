"""The order of the stages, and what may be called verified at the end.

A build resumes by starting again. The model's earlier replies come from the record, and their code is run anew.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.key import Key
from leetcode_coach.integrations.models.chain import Chain
from leetcode_coach.integrations.models.function_backend import Chat
from leetcode_coach.judge.sandbox.interface import Sandbox
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.judge.task import Case, input_text
from leetcode_coach.oracle.code_runner import CodeRunner, require_confinement
from leetcode_coach.oracle.model_calls import Model, NoModelError
from leetcode_coach.oracle.public_problem import PublicProblem
from leetcode_coach.oracle.record import Folder, Record
from leetcode_coach.oracle.stages import bounds, checker, generator, proposals, reference, repair, solution
from leetcode_coach.oracle.stages.ledger import CaseVerifier
from leetcode_coach.oracle.stages.similarity import repeats_reference
from leetcode_coach.oracle.summary import counted

FEWEST_CASES = 3
"""A solution is called verified only if it passes at least this many cases beyond the examples."""
_TIMEOUT_FACTOR = 4
"""Multiplies `model_seconds`, because code is longer than a hint and nobody is waiting for it."""
_NO_REFERENCE = "No slow solution reproduced the statement's examples, so only those examples count."
_NO_BOUNDS = "The model wrote no working test of the problem's bounds, so no new input could be trusted."
_NO_CHECKER = "Several answers are right, and the model wrote no working checker for them."
_NO_GENERATOR = "No generator made enough inputs within the bounds."
_ONE_ANSWER = "The slow solution gives one answer whatever the input, so only the statement's examples count."
_NOT_INDEPENDENT = (
    "The solution only repeats the slow one, and no more than half of the model's predictions matched it, "
    "so their agreement proves nothing."
)


@dataclass(frozen=True)
class Pipeline:
    """Safe to share between threads, each with a folder of its own whose lock it holds."""

    chain: Chain
    sandbox: Sandbox
    cap: int

    @classmethod
    def of(cls, settings: Settings, local_chat: Chat | None = None) -> "Pipeline":
        patient = replace(settings, model_seconds=settings.model_seconds * _TIMEOUT_FACTOR)
        return cls(Chain(patient, local_chat=local_chat), NativeSandbox(), settings.oracle_calls)

    def close(self) -> None:
        """Ends every build in progress with a CoachError. Each can be resumed."""
        self.chain.close()
        self.sandbox.close()

    def build(
        self,
        public: PublicProblem,
        folder: Folder,
        *,
        key: Callable[[Model], Key | None] | None = None,
        told: Callable[[Record], None] = lambda _: None,
        ready: Callable[[], bool] = lambda: False,
        baseline: bool = False,
    ) -> Record:
        """The record is not `finished` if no model could be reached. Raises NotCoveredError."""
        old = folder.read() or Record()
        if old.is_final(self.cap):
            return old
        require_confinement(self.sandbox)
        total = 1 if baseline else 5 if key else 4
        record = Record(calls=old.calls, replies=old.replies, examples=len(public.task.examples), total=total)
        model = Model(self.chain, public, record, self.cap, lambda: folder.write(record), ready)

        def at(done: int, stage: str) -> None:
            record.done, record.stage = done, stage
            folder.write(record)
            told(record)

        try:
            if baseline:
                code = solution.first(model)
                record.best = code.text if code else ""
            else:
                _stages(model, CodeRunner(public, self.sandbox), at)
            if key and record.verified:
                at(4, "writing hints")
                record.key = key(model)
        except NoModelError as error:
            record.state = "partial" if record.cases else "failed"
            record.notes.append(str(error))
            at(record.done, "paused, as no model answered")
            return record
        if record.capped:
            record.notes.append(f"It stopped at the cap of {self.cap} model calls. Raise `oracle_calls` to go on.")
        else:
            record.replies = {}
        record.finished = True
        record.state = "verified" if record.verified else "partial" if record.cases else "failed"
        at(total, _outcome(record))
        return record


def _stages(model: Model, runner: CodeRunner, at: Callable[[int, str], None]) -> None:
    record = model.record

    def noting(code: str, lack: str) -> str:
        record.notes += [] if code else [lack]
        return code

    at(0, "proposing cases")
    record.ledger = proposals.propose(model)
    at(1, "checking the cases")
    if runner.public.several:
        record.checker = noting(checker.obtain(model, runner), _NO_CHECKER)
    record.reference = noting(reference.obtain(model, runner, record.checker), _NO_REFERENCE)
    if record.reference:
        record.bounds = noting(bounds.obtain(model, runner), _NO_BOUNDS)
    with CaseVerifier(runner, record) as verifier:
        for proposal in record.ledger:
            verifier.settle(proposal)
    timed = []
    if record.bounds:
        at(2, "making random cases")
        record.generator = noting(generator.obtain(model, runner, record.bounds), _NO_GENERATOR)
        timed = _generated(runner, record) if record.generator else []
    if record.cases and _is_constant(runner.public, record):
        _discard_reference(record)
    at(3, "testing a solution")
    trusted = [Case(each.given, each.expected) for each in record.cases]
    passes = repair.best_of(model, runner, trusted, timed, lambda: at(3, "testing another solution"))
    is_repeat = passes and repeats_reference(record)
    record.notes += [_NOT_INDEPENDENT] * is_repeat
    record.verified = passes and len(trusted) >= FEWEST_CASES and not is_repeat


def _generated(runner: CodeRunner, record: Record) -> list[Case]:
    """Adds the small inputs to the record's cases, and returns a large one, whose answer nobody knows."""
    with bounds.Bounds(runner, record.bounds) as valid, generator.Generator(runner, record.generator, valid) as maker:
        small, large = maker.small(), maker.large()
    with CaseVerifier(runner, record) as verifier:
        for given in small:
            verifier.add_generated(given)
    record.timed_at = len(input_text(large)) if large else 0
    return [Case(large, known=False)] if large else []


def _is_constant(public: PublicProblem, record: Record) -> bool:
    """Whether the slow solution always gives one answer, which passes examples that happen to share it."""
    first = public.task.examples[0]
    answers = [*(case.expected for case in public.task.examples), *(each.expected for each in record.cases)]
    return all(public.task.check(first, answer).ok for answer in answers)


def _discard_reference(record: Record) -> None:
    record.cases, record.reference = [], ""
    record.notes.append(_ONE_ANSWER)
    for each in record.ledger:
        if each.fate != "dropped":
            each.fate, each.outcome, each.mark = "dropped", "the slow solution always gives the same answer", ""


def _outcome(record: Record) -> str:
    if not record.cases:
        return "only the statement's examples"
    solved = "and a solution that passes them" if record.verified else "but no verified solution"
    return f"{counted(len(record.cases), 'more case')}, {solved}"
