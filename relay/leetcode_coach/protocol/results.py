"""The result of a request: a success, a refusal, or a failure that is worth another try."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict, cast

from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.result_data import ResultData
from leetcode_coach.protocol.views import Draft

Result = dict[str, Any]
"""A `Success` or a `Failure`, as a dict."""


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


def success(at: int, state_rev: int, data: Mapping[str, object]) -> Result:
    return {**Success(ok=True, at=at, state_rev=state_rev, data=cast(ResultData, data))}


def refused(at: int, refusal: Refusal) -> Result:
    return {**Failure(ok=False, at=at, code=refusal.code, error=refusal.error, retry=False), **refusal.extra}


def retry(at: int, code: str, error: str, **extra: object) -> Result:
    """A failure that changed nothing and is not remembered, so the same `rid` may be sent again."""
    return {**Failure(ok=False, at=at, code=code, error=error, retry=True), **extra}
