"""The order of the stages, and what may be called verified at the end.

To resume is to start again: the model's earlier replies come from the record, and all that they hold is run anew.
"""

from collections.abc import Callable
from dataclasses import dataclass

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.key import Key
from leetcode_coach.integrations.models.chain import Chain
from leetcode_coach.integrations.models.function_backend import Chat
from leetcode_coach.judge.sandbox.interface import Sandbox
from leetcode_coach.judge.task import Case
from leetcode_coach.oracle.code_runner import CodeRunner, confined, require_confinement
from leetcode_coach.oracle.model_calls import Model, NoModelError, chain_for
from leetcode_coach.oracle.public_problem import PublicProblem, written
from leetcode_coach.oracle.record import Folder, Record
from leetcode_coach.oracle.stages import bounds, checker, generator, proposals, reference, repair, solution
from leetcode_coach.oracle.stages.ledger import Examiner
from leetcode_coach.oracle.stages.similarity import is_an_echo
from leetcode_coach.oracle.summary import counted

FEWEST_CASES = 3
"""Beyond the examples, for a solution to be called verified."""
_NO_REFERENCE = "No slow solution reproduced the statement's examples, so only those examples count."
_NO_BOUNDS = "No bounds test passed its own tests, so no new input could be trusted."
_NO_CHECKER = "Several answers are right, and no checker passed its own tests."
_NO_GENERATOR = "No generator made enough inputs within the bounds."
_ONE_ANSWER = "The slow solution gives one answer whatever the input, so only the statement's examples count."
_ONE_VOICE = (
    "The solution is the slow one over again, and the model's own predictions do not mostly bear it out, "
    "so their agreement shows nothing."
)


@dataclass(frozen=True)
class Pipeline:
    """Safe to share between threads, each with a folder of its own whose lock it holds."""

    chain: Chain
    sandbox: Sandbox
    cap: int

    @classmethod
    def of(cls, settings: Settings, local_chat: Chat | None = None) -> "Pipeline":
        return cls(chain_for(settings, local_chat), confined(), settings.oracle_calls)

    def close(self) -> None:
        """Ends every build in progress with a CoachError. Each can be resumed."""
        self.chain.close()
        self.sandbox.close()

    def build(
        self,
        brief: PublicProblem,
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
        record = Record(calls=old.calls, replies=old.replies, examples=len(brief.task.examples), total=total)
        model = Model(self.chain, brief, record, self.cap, lambda: folder.write(record), ready)

        def at(done: int, stage: str) -> None:
            record.done, record.stage = done, stage
            folder.write(record)
            told(record)

        try:
            if baseline:
                code = solution.first(model)
                record.best = code.text if code else ""
            else:
                _stages(model, CodeRunner(brief, self.sandbox), at)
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


def _stages(model: Model, lab: CodeRunner, at: Callable[[int, str], None]) -> None:
    record = model.record

    def noting(code: str, lack: str) -> str:
        record.notes += [] if code else [lack]
        return code

    at(0, "proposing cases")
    record.ledger = proposals.propose(model)
    at(1, "checking the cases")
    if lab.brief.several:
        record.checker = noting(checker.obtain(model, lab), _NO_CHECKER)
    record.reference = noting(reference.obtain(model, lab, record.checker), _NO_REFERENCE)
    if record.reference:
        record.bounds = noting(bounds.obtain(model, lab), _NO_BOUNDS)
    with Examiner(lab, record) as examiner:
        for proposal in record.ledger:
            examiner.settle(proposal)
    timed = []
    if record.bounds:
        at(2, "making random cases")
        record.generator = noting(generator.obtain(model, lab, record.bounds), _NO_GENERATOR)
        timed = _generated(lab, record) if record.generator else []
    if record.cases and _is_constant(lab.brief, record):
        _disown(record)
    at(3, "testing a solution")
    trusted = [Case(each.given, each.expected) for each in record.cases]
    passes = repair.best_of(model, lab, trusted, timed, lambda: at(3, "testing another solution"))
    echo = passes and is_an_echo(record)
    record.notes += [_ONE_VOICE] * echo
    record.verified = passes and len(trusted) >= FEWEST_CASES and not echo


def _generated(lab: CodeRunner, record: Record) -> list[Case]:
    """Adds the small inputs to the record's cases, and returns a large one, whose answer nobody knows."""
    with lab.tool("generate", record.generator) as tool, lab.tool("valid", record.bounds) as valid:
        maker = generator.Generator(lab.brief, tool, bounds.Bounds(lab.brief, valid))
        small, large = maker.small(), maker.large()
    with Examiner(lab, record) as examiner:
        for given in small:
            examiner.add_generated(given)
    record.timed_at = len(written(large)) if large else 0
    return [Case(large, known=False)] if large else []


def _is_constant(brief: PublicProblem, record: Record) -> bool:
    """Such code reproduces examples that happen to share an answer, and knows nothing of the problem."""
    first = brief.task.examples[0]
    answers = [*(case.expected for case in brief.task.examples), *(each.expected for each in record.cases)]
    return all(brief.task.check(first, answer).ok for answer in answers)


def _disown(record: Record) -> None:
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
