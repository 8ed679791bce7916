"""Making a failing input as small as it can be while it still fails, and still meets the problem's bounds."""

import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any

from leetcode_coach.judge.languages.registry import names_for
from leetcode_coach.judge.shrink_steps import steps, weight
from leetcode_coach.judge.suite import CaseResult, Suite
from leetcode_coach.problems.packs.spec import Input


@dataclass(frozen=True)
class Shrunk:
    tried: CaseResult
    minimal: bool = False
    """No single step makes it smaller. False if time ran out first."""
    passes_alone: bool = False
    """It failed only after other cases had run in the same process."""


class _OutOfTimeError(Exception):
    pass


def shrink(suite: Suite, job: dict[str, Any], failure: CaseResult) -> Shrunk:
    """Shrinks a failure. One that hit a limit is left as it is, since each try would cost the whole limit again."""
    limits, source = suite.sandbox.limits, suite.source
    if failure.reply.fatal or not limits.shrink_seconds:
        return Shrunk(failure)

    def alone(tried: CaseResult) -> CaseResult:
        with suite.sandbox.worker(job) as fresh:
            return next(suite.tried(fresh, [tried.case]))

    if alone(failure).check.ok:
        return Shrunk(failure, passes_alone=True)
    if not source:
        return Shrunk(failure)

    best, minimal = failure, True
    brief = replace(limits, case_seconds=min(limits.case_seconds, limits.shrink_seconds / 2))
    with suite.sandbox.worker(job, brief) as worker, suite.reference() as reference:
        deadline = time.monotonic() + limits.shrink_seconds

        def still_fails(given: Input) -> bool:
            nonlocal best
            if time.monotonic() > deadline:
                raise _OutOfTimeError
            if not source.valid(given) or not (case := suite.case(given, reference)).known:
                return False
            (tried,) = suite.tried(worker, [case])
            if tried.reply.fatal:
                raise _OutOfTimeError
            if _fails_the_same_way(tried, failure):
                best = tried
            return best is tried

        try:
            smallest(failure.case.given, still_fails, source.trees, tables=job["lang"] in names_for("queries"))
        except _OutOfTimeError:
            minimal = False
    # What is shown must fail when the learner tries it, with no other case before it.
    confirmed = best if best is failure else alone(best)
    return Shrunk(confirmed, minimal) if _fails_the_same_way(confirmed, failure) else Shrunk(failure)


def _fails_the_same_way(tried: CaseResult, failure: CaseResult) -> bool:
    return tried.failed and tried.reply.error == failure.reply.error


def smallest(
    given: Input, fails: Callable[[Input], bool], trees: Collection[str] = (), *, tables: bool = False
) -> Input:
    """Takes any step to a smaller input that still fails, until there is no such step."""
    refused: set[int] = set()
    lightest, start = weight(given), 0
    while True:
        # A step that did not help seldom helps after the next gain, so it waits until the others have been tried.
        for place, step in enumerate(steps(given, trees, tables=tables)):
            if place < start:
                continue
            candidate = step()
            if (lighter := weight(candidate)) >= lightest or hash(lighter) in refused:
                continue
            if fails(candidate):
                given, lightest, start = candidate, lighter, place
                break
            refused.add(hash(lighter))
        else:
            if not start:
                return given
            start = 0
