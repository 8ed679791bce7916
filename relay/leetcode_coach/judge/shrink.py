"""Making a failing input as small as it can be while it still fails, and still meets the problem's bounds."""

import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any

from leetcode_coach.judge.languages.registry import names_for
from leetcode_coach.judge.shrink_steps import moves, weight
from leetcode_coach.judge.suite import Suite, Tried
from leetcode_coach.problems.packs.spec import Input


@dataclass(frozen=True)
class Shrunk:
    tried: Tried
    minimal: bool = False
    """No single move makes it smaller. False where time ran out first."""
    passes_alone: bool = False
    """It failed only after other cases had run in the same process."""


class _OutOfTimeError(Exception):
    pass


def shrink(suite: Suite, job: dict[str, Any], failure: Tried) -> Shrunk:
    """A limit that was hit is left as it is, since each try would cost the whole limit again."""
    limits, source = suite.sandbox.limits, suite.source
    if failure.reply.fatal or not limits.shrink_seconds:
        return Shrunk(failure)

    def alone(tried: Tried) -> Tried:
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
            if _alike(tried, failure):
                best = tried
            return best is tried

        try:
            smallest(failure.case.given, still_fails, source.trees, tables=job["lang"] in names_for("queries"))
        except _OutOfTimeError:
            minimal = False
    # What is shown must fail when the learner tries it, with no other case before it.
    confirmed = best if best is failure else alone(best)
    return Shrunk(confirmed, minimal) if _alike(confirmed, failure) else Shrunk(failure)


def _alike(tried: Tried, failure: Tried) -> bool:
    return tried.failed and tried.reply.error == failure.reply.error


def smallest(
    given: Input, fails: Callable[[Input], bool], trees: Collection[str] = (), *, tables: bool = False
) -> Input:
    """Takes any move to a lighter input that fails, until there is none."""
    refused: set[int] = set()
    lightest, start = weight(given), 0
    while True:
        # Moves that were no use are seldom of use after the next gain, so they wait until the rest are done.
        for place, move in enumerate(moves(given, trees, tables=tables)):
            if place < start:
                continue
            candidate = move()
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
