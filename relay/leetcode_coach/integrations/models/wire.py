"""JSON over HTTP to a model's server, with its failures sorted by what to do about them."""

import contextlib
import http.client
import re
import ssl
import time
import urllib.error
import urllib.request
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit

import msgspec

from leetcode_coach.integrations import tls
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


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """A redirect would take the key and the learner's text to a host that they did not choose."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


def call(url: str, body: dict[str, Any] | None, deadline: Deadline, key: str = "") -> bytes:
    """A POST, or with no body a GET."""
    # Some hosts answer urllib's own User-Agent with 403.
    headers = {"Content-Type": "application/json", "User-Agent": "leetcode-coach"}
    headers |= {"Authorization": f"Bearer {key}"} if key else {}
    try:
        if urlsplit(url).scheme not in ("http", "https"):
            raise ValueError(url)
        here = urlsplit(url).hostname in ("127.0.0.1", "::1", "localhost")
        proxies = urllib.request.ProxyHandler({} if here else None)
        opener = urllib.request.build_opener(proxies, tls.Handler(), _NoRedirects)
        request = urllib.request.Request(url, None if body is None else msgspec.json.encode(body), headers)
        with opener.open(request, timeout=deadline.left()) as response:
            return _read(response, deadline)
    except urllib.error.HTTPError as error:
        said = b""
        with error, contextlib.suppress(OSError, http.client.HTTPException):
            said = error.read(4096)
        raise failure(error.code, said.decode(errors="replace"), error.headers.get("Retry-After")) from None
    except (ValueError, http.client.InvalidURL):
        raise BackendError("down", "has an address or key that I cannot use: check the settings") from None
    except (OSError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        if isinstance(cause, TimeoutError):
            raise deadline.missed() from None
        if isinstance(cause, ssl.SSLCertVerificationError):
            raise BackendError("down", f"has a certificate that is not trusted ({cause.verify_message})") from None
        if isinstance(error, urllib.error.URLError):
            raise BackendError("down", "cannot be reached") from None
        raise BackendError("busy", "dropped the connection") from None


def _read(response: http.client.HTTPResponse, deadline: Deadline) -> bytes:
    data = bytearray()
    while chunk := response.read1(1 << 16):
        deadline.left()
        data += chunk
        if len(data) > _LONGEST:
            raise unreadable()
    return bytes(data)


def failure(status: int, said: str, retry_after: str | None = None) -> BackendError:
    """What the server said is only searched: it may quote a key, or a draft that the gate has not seen."""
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
