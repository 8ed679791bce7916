"""The result of a request: a success, a refusal, or a failure that is worth another try."""

from typing import Any, Literal, NotRequired, TypedDict, cast

from leetcode_coach.core.data import Data
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.grading.grade import Mark
from leetcode_coach.core.lesson.events import Results
from leetcode_coach.core.run import Counterexample, ExampleResult, Growth, Origin, Verdict
from leetcode_coach.core.session.events import Rung
from leetcode_coach.protocol.views import Draft

Result = dict[str, Any]
"""A `Success` or a `Failure`, as a dict."""


class CardsBuilt(TypedDict):
    built: int
    deck: str | None
    error: str | None


class ResultData(TypedDict, total=False):
    """Every field that a success can carry. A chat message may be taken as any other request, so they share one type.

    A request about reminders gives a `ReminderStatus`.
    """

    session: str
    lesson: str
    msg: str
    rung: Rung | None
    offer: int
    version: int
    cases_left: int
    results: Results | None

    # After a try at a step
    step: int
    grade: Mark
    feedback: str
    attempt: int
    can_force: bool
    via: str
    next_step: int | None
    right: bool
    free: bool
    forced: bool
    standing: str
    cards: CardsBuilt

    # After a run
    verdict: Verdict
    examples: list[ExampleResult]
    error: str | None
    counterexample: Counterexample | None
    line: int | None
    warning: str | None
    own_input: bool
    growth: Growth | None
    origin: Origin | None


class Success(TypedDict):
    ok: Literal[True]
    at: int
    state_rev: int
    data: ResultData


class Failure(TypedDict):
    ok: Literal[False]
    at: int
    code: str
    error: str
    retry: bool
    retry_after_ms: NotRequired[int]
    session: NotRequired[str]
    draft: NotRequired[Draft]
    note: NotRequired[str]
    reason: NotRequired[str]


def success(at: int, state_rev: int, data: Data) -> Result:
    return {**Success(ok=True, at=at, state_rev=state_rev, data=cast(ResultData, data))}


def refused(at: int, refusal: Refusal) -> Result:
    return {**Failure(ok=False, at=at, code=refusal.code, error=refusal.error, retry=False), **refusal.extra}


def retry(at: int, code: str, error: str, **extra: object) -> Result:
    """A failure that changed nothing and is not remembered, so the same `rid` may be sent again."""
    return {**Failure(ok=False, at=at, code=code, error=error, retry=True), **extra}
