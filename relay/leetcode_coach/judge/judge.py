"""Judging code against a pack problem."""

import contextlib
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import msgspec

from leetcode_coach.core import languages
from leetcode_coach.core.code import tidy
from leetcode_coach.core.run import Run
from leetcode_coach.judge import report
from leetcode_coach.judge.cases import Cases, size_of
from leetcode_coach.judge.compare import rows_in_order, same
from leetcode_coach.judge.report import Tried
from leetcode_coach.judge.sandbox import Limits, Reply, Worker, WorkerError
from leetcode_coach.problems.catalog import PackProblem
from leetcode_coach.problems.spec import Input

_AT_ONCE = 8


class _UnconfinedError(Exception):
    pass


@dataclass(frozen=True)
class _Suite:
    """Examples first, then the rest by size. Kept as JSON, a fraction of the size of the values."""

    cases: Cases
    inputs: list[bytes]
    answers: list[bytes]


class Judge:
    """Safe to share between threads. `must_confine=False` is only for code that the user runs themselves."""

    def __init__(self, limits: Limits | None = None, *, must_confine: bool = True) -> None:
        self._limits = limits or Limits()
        self._must_confine = must_confine
        self._slots = threading.BoundedSemaphore(_AT_ONCE)
        self._workers: set[Worker] = set()
        self._closed = False
        self._warning: str | None = None
        self._suite = lru_cache(maxsize=4)(self._build_suite)

    def close(self) -> None:
        """Ends every run in progress, and any later one, with a WorkerError."""
        self._closed = True
        for worker in list(self._workers):
            worker.cancel()

    def run(self, problem: PackProblem, code: str, lang: str) -> Run:
        if lang not in languages.RUNNABLE:
            return report.unjudged("language", f"Python and SQL run here; {lang} does not. Run it on LeetCode.")
        try:
            run = self._judge(problem, tidy(code), lang)
        except _UnconfinedError as lack:
            return report.unjudged(
                "unconfined",
                f"The relay runs code only when it can confine it, and here {lack}. "
                f"To run it yourself: `leetcode run {problem.slug} FILE`.",
            )
        return msgspec.structs.replace(run, warning=self._warning)

    def answers(self, problem: PackProblem, name: str, inputs: list[Input]) -> list[Any]:
        """What one of the problem's own solutions gives."""
        encoded = [msgspec.json.encode(given) for given in inputs]
        with self._replies(problem, problem.source(name), problem.lang, encoded) as replies:
            values = []
            for _, reply in zip(range(len(inputs) + 1), replies, strict=False):
                if reply.error:
                    raise WorkerError(f"The pack's own {problem.slug}/{name} failed: {reply.detail}")
                values.append(reply.value)
        return values[1:]

    def _build_suite(self, problem: PackProblem) -> _Suite:
        cases = Cases(problem)
        examples = [example.decoded() for example in problem.spec.examples]
        generated = cases.small() + cases.large()
        inputs = [cases.ordered(given) for given, _ in examples] + generated
        answers = [output for _, output in examples] + self.answers(problem, "solution", generated)
        return _Suite(cases, list(map(msgspec.json.encode, inputs)), list(map(msgspec.json.encode, answers)))

    def _judge(self, problem: PackProblem, code: str, lang: str) -> Run:
        suite, count = self._suite(problem), len(problem.spec.examples)
        examples: list[Tried] = []
        failures: list[Tried] = []
        with self._replies(problem, code, lang, suite.inputs) as replies:
            if (loaded := next(replies)).error:
                return report.not_loaded(loaded, code)
            for n, (text, answer) in enumerate(zip(suite.inputs, suite.answers, strict=True)):
                given, expected = msgspec.json.decode(text), msgspec.json.decode(answer)
                if n >= count and any(size_of(each.given) <= size_of(given) for each in failures):
                    break  # all that is left is larger than a failure already found
                reply = next(replies)
                ok = not reply.error and is_right(problem, suite.cases, given, reply.value, expected)
                tried = Tried(given, expected, reply, ok)
                if n < count:
                    examples.append(tried)
                if not ok:
                    failures.append(tried)
                if reply.error not in (None, "runtime"):
                    break  # a limit was hit, and would be again
        if not failures:
            return report.passed(examples, len(suite.inputs))
        return report.failed(min(failures, key=lambda each: size_of(each.given)), examples, problem.spec, code)

    @contextlib.contextmanager
    def _replies(self, problem: PackProblem, code: str, lang: str, inputs: list[bytes]) -> Iterator[Iterator[Reply]]:
        spec = problem.spec
        job = {
            "harness": "sql" if spec.tables else "python",
            "code": code,
            "lang": lang,
            "entry": spec.signature and spec.signature.name,
            "tables": spec.tables,
            "inputs": list(map(msgspec.Raw, inputs)),
            "must_confine": self._must_confine,
        }
        with self._slots, Worker(self._limits) as worker:
            self._workers.add(worker)
            try:
                if self._closed:
                    worker.cancel()
                if lack := worker.start(job):
                    if self._must_confine:
                        raise _UnconfinedError(lack)
                    self._warning = f"The code was not confined ({lack}): it could reach your files and network."
                yield (_as_rows(r, spec.columns) if spec.tables else r for r in worker.replies())
            finally:
                self._workers.discard(worker)


def _as_rows(reply: Reply, columns: tuple[str, ...]) -> Reply:
    """A result with the right columns becomes its rows. Any other stays a table, and so compares unequal."""
    rows = rows_in_order(reply.value, columns) if reply.value else None
    return reply if rows is None else Reply(value=rows)


def is_right(problem: PackProblem, cases: Cases, given: Input, got: Any, expected: Any) -> bool:
    if same(got, expected, problem.spec.compare):
        return True
    try:
        return bool(cases.accepts and cases.accepts(given, got))
    except (TypeError, ValueError, LookupError):  # an answer of the wrong form
        return False
