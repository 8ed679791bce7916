"""Judges code on the examples and then on further cases. It shrinks a failure, or measures how right code scales."""

from collections.abc import Callable, Iterator
from functools import lru_cache

import msgspec

from leetcode_coach.core import languages
from leetcode_coach.core.code import tidy
from leetcode_coach.core.run import Run
from leetcode_coach.core.session.cost_target import CostTarget
from leetcode_coach.judge import growth, report
from leetcode_coach.judge.cases import PackCases, size_of
from leetcode_coach.judge.languages.registry import names_for
from leetcode_coach.judge.sandbox.interface import Sandbox, UnconfinedError, Worker
from leetcode_coach.judge.shrink import shrink
from leetcode_coach.judge.suite import CaseResult, Suite
from leetcode_coach.judge.task import CannotJudgeError, Case
from leetcode_coach.judge.tasks import task_for
from leetcode_coach.problems.packs.catalog import PackProblem
from leetcode_coach.problems.questions.question import Question

Judged = PackProblem | Question


class Judge:
    """Safe to share between threads, if its sandbox is."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        self.suite = lru_cache(maxsize=4)(self._new_suite)

    def close(self) -> None:
        """Ends every run in progress, and any later one, with a WorkerError."""
        self.sandbox.close()

    def run(
        self, problem: Judged, code: str, lang: str, aim: CostTarget | None = None, own: Suite | None = None
    ) -> Run:
        """`own` takes the place of the problem's usual cases."""
        return self._guarded(problem, own, lang, lambda suite: _judge(suite, tidy(code), lang, aim))

    def try_input(self, problem: Judged, code: str, lang: str, text: str, own: Suite | None = None) -> Run:
        """Runs the code on one input as the learner typed it. Raises BadInputError."""
        run = self._guarded(problem, own, lang, lambda suite: _try(suite, tidy(code), lang, text))
        return msgspec.structs.replace(run, own_input=True)

    def _new_suite(self, problem: Judged) -> Suite:
        return Suite(task_for(problem), PackCases(problem) if isinstance(problem, PackProblem) else None, self.sandbox)

    def _guarded(self, problem: Judged, own: Suite | None, lang: str, work: Callable[[Suite], Run]) -> Run:
        if lang not in names_for("functions", "queries"):
            labels = ", ".join(languages.LANGUAGES[name].label for name in names_for("functions"))
            why = f"{labels} and SQL run here; {lang} does not. Run it on LeetCode."
            return report.unjudged("language", why)
        try:
            with self.sandbox.slot():
                run = work(own or self.suite(problem))
        except CannotJudgeError as error:
            return report.unjudged(error.word, error.why)
        except UnconfinedError as lack:
            slug = problem.slug if isinstance(problem, PackProblem) else problem.title_slug
            why = f"The relay runs code only when it can confine it, and here {lack}."
            return report.unjudged("unconfined", f"{why} To run it yourself: `leetcode run {slug} FILE`.")
        if lacking := self.sandbox.lack:
            warning = f"The code was not confined ({lacking}): it could reach your files and network."
            return msgspec.structs.replace(run, warning=warning)
        return run


def _judge(suite: Suite, code: str, lang: str, aim: CostTarget | None) -> Run:
    task, job = suite.task, suite.task.job(code, lang)
    if not (task.examples or suite.source):
        raise CannotJudgeError("no_examples", "I found no examples for this problem. Run it on LeetCode.")
    with suite.sandbox.worker(job) as worker:
        if worker.loaded.error:
            return report.not_loaded(worker.loaded, code)
        examples = list(_until_fatal(suite.tried(worker, task.examples)))
        if partial := [each for each in examples if each.check.other_columns]:
            return report.other_columns(task, max(partial, key=lambda each: bool(each.reply.value["rows"])), examples)
        failure = min((each for each in examples if each.failed), key=_rank, default=None)
        doubt = next((each for each in examples if each.check.ok is None), None)
        count = 0
        for tried in () if failure and failure.reply.fatal else _further(suite, worker):
            count += 1
            if failure and size_of(failure.case.given) <= size_of(tried.case.given):
                break  # all that is left is larger
            if tried.failed:
                failure = tried
                break
            doubt = doubt or (tried if tried.check.ok is None else None)
    if failure:
        shrunk = shrink(suite, job, failure)
        run = report.failed(task, shrunk, examples, code)
        too_slow_when_large = failure.reply.error == "timeout" and count > len(suite.small)
        return _with_growth(run, suite, job, aim) if too_slow_when_large else run
    if doubt:
        return report.undecided(task, doubt, examples)
    return _with_growth(report.passed(examples, count), suite, job, aim)


def _rank(failure: CaseResult) -> tuple[bool, tuple[int, int]]:
    """Orders failures for showing. One that hit a limit comes first, since it ended the run, and then the smallest."""
    return not failure.reply.fatal, size_of(failure.case.given)


def _until_fatal(results: Iterator[CaseResult]) -> Iterator[CaseResult]:
    for tried in results:
        yield tried
        if tried.reply.fatal:
            return


def _further(suite: Suite, worker: Worker) -> Iterator[CaseResult]:
    """Runs the further cases, smallest first. The large ones are made only if the code gets that far."""
    if suite.source:
        yield from suite.tried_stored(worker, suite.small)
        for each in suite.large:
            yield from suite.tried_stored(worker, [each])


def _with_growth(run: Run, suite: Suite, job: dict[str, object], aim: CostTarget | None) -> Run:
    if aim and (found := growth.measure(suite, job, aim)):
        shown = run.report if aim.silent else f"{run.report}\n\n{growth.advice(found, aim)}"
        return msgspec.structs.replace(run, report=shown, growth=found)
    return run


def _try(suite: Suite, code: str, lang: str, text: str) -> Run:
    job, given = suite.task.job(code, lang), suite.task.read_input(text)
    case = next((each for each in suite.task.examples if each.given == given), Case(given, known=False))
    why_unknown = "I have no solution of my own to compare it with."
    if suite.source and not case.known:
        if suite.source.valid(given):
            with suite.reference() as reference:
                case = suite.case(given, reference)
        else:
            why_unknown = "That input is outside the problem's bounds, so no answer is the right one."
    with suite.sandbox.worker(job) as worker:
        if worker.loaded.error:
            return report.not_loaded(worker.loaded, code)
        (tried,) = suite.tried(worker, [case])
    return report.own_input(suite.task, tried, code, why_unknown)
