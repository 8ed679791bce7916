"""The result of a request: a success, a refusal, or a failure that is worth another try."""

from typing import Any

from leetcode_coach.core.data import Data
from leetcode_coach.core.errors import Refusal

Result = dict[str, Any]


def success(at: int, state_rev: int, data: Data) -> Result:
    return {"ok": True, "at": at, "state_rev": state_rev, "data": data}


def refused(at: int, refusal: Refusal) -> Result:
    return {
        "ok": False,
        "at": at,
        "code": refusal.code,
        "error": refusal.error,
        "retry": False,
        **refusal.extra,
    }


def retry(at: int, code: str, error: str, **extra: object) -> Result:
    """A failure that changed nothing and is not remembered, so the same `rid` may be sent again."""
    return {"ok": False, "at": at, "code": code, "error": error, "retry": True, **extra}
