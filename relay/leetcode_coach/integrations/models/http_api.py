"""JSON over HTTP to a model's server, with its failures sorted by what to do about them."""

import contextlib
import re
import time
from email.utils import parsedate_to_datetime
from typing import Any

import msgspec

from leetcode_coach.integrations import http
from leetcode_coach.integrations.models.backend import BackendError, Deadline, unreadable

_LONGEST = 4 << 20
_OVERFLOW = re.compile(r"context[ _](?:length|window|size)|too (?:long|large)|too many tokens|ContextWindow", re.I)
_ALLOWANCE = re.compile(r"max_(?:completion_)?tokens\W* is too large")
_SPENT = re.compile(r"quota|usage limit|billing|credit|budget|hit your .{0,20}limit|limit reached\|", re.I)


class RefusedError(BackendError):
    """The server understood, and would say the same again."""

    def __init__(self, status: int, detail: str) -> None:
        super().__init__("down", detail)
        self.status = status


def call(url: str, body: dict[str, Any] | None, deadline: Deadline, key: str = "") -> bytes:
    """Sends a POST, or a GET when there is no body."""
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {})
    try:
        method, data = ("GET", None) if body is None else ("POST", msgspec.json.encode(body))
        with http.request(method, url, data, headers, seconds=deadline.left()) as response:
            if response.status >= 300:
                raise failure(response.status, response.excerpt(4096), response.headers.get("Retry-After"))
            return response.read(_LONGEST)
    except UnicodeError:
        raise BackendError("down", "cannot be sent text that is not valid Unicode") from None
    except http.HttpError as error:
        raise {
            "invalid": BackendError("down", "has an address or key that I cannot use: check the settings"),
            "unreachable": BackendError("down", "cannot be reached"),
            "untrusted": BackendError("down", f"has a certificate that is not trusted ({error.reason})"),
            "timeout": deadline.missed(),
            "dropped": BackendError("busy", "dropped the connection"),
            "too_large": unreadable(),
        }[error.failure] from None


def failure(status: int, said: str, retry_after: str | None = None) -> BackendError:
    """Classifies a refusal. The server's text is never shown: it may quote a key or an unchecked reply."""
    if status == 413 or (status != 429 and _OVERFLOW.search(said) and not _ALLOWANCE.search(said)):
        return BackendError("overflow", "has too small a context for this")
    if status == 402 or _SPENT.search(said):
        return BackendError("limit", "is at its usage limit", _seconds(retry_after))
    if status in (408, 409, 429) or status >= 500:
        what = "is limiting requests" if status == 429 else f"is failing (HTTP {status})"
        return BackendError("busy", what, _seconds(retry_after))
    known = {401: "did not accept the login or key", 403: "did not accept the login or key", 404: "lacks that model"}
    return RefusedError(status, known.get(status, f"refused the request (HTTP {status})"))


def _seconds(retry_after: str | None) -> float | None:
    """Retry-After is a number of seconds, or a date."""
    for read in (float, lambda text: parsedate_to_datetime(text).timestamp() - time.time()):
        with contextlib.suppress(ValueError, TypeError, OverflowError):
            return min(86_400.0, max(0.0, read(retry_after or "")))
    return None
