"""Following a database node by server-sent events. firebase-admin's own `listen()` can die without a sign."""

import json
import math
from collections.abc import AsyncGenerator, AsyncIterator
from typing import Any
from urllib.parse import urljoin

import aiohttp
import msgspec

from leetcode_coach.integrations import http
from leetcode_coach.integrations.firebase.database import Database
from leetcode_coach.relay.mirror.link import LinkError, Timing, in_thread

Writes = list[tuple[list[str], Any]]
"""One event's changes: a path under the node, and its new value."""

_REDIRECTS = 5
_LARGEST_EVENT = 64 << 20


class TokenExpiredError(LinkError):
    """It happens every hour, and is no fault."""


class _Change(msgspec.Struct):
    path: str
    data: Any


async def follow(db: Database, node: str, timing: Timing) -> AsyncGenerator[Writes, None]:
    """The whole node first, then each change. It only ever ends by raising."""
    url, token = await in_thread(lambda: db.stream_request(node))
    headers = {"Accept": "text/event-stream", "Authorization": f"Bearer {token}", "User-Agent": http.USER_AGENT}
    trusted = True if db.address.emulator else await in_thread(http.tls_context)  # an emulator has no TLS
    timeout = aiohttp.ClientTimeout(total=None, connect=timing.call, sock_read=timing.silence)
    async with aiohttp.ClientSession(timeout=timeout, trust_env=not db.address.emulator) as session:
        # By hand, since aiohttp drops Authorization when a redirect leads to another host.
        for _ in range(_REDIRECTS):
            async with session.get(url, headers=headers, allow_redirects=False, ssl=trusted) as response:
                if response.status == 200:
                    async for name, data in events(response.content.iter_any()):
                        if writes := writes_in(name, data):
                            yield writes
                    raise LinkError("the database closed the stream")
                if response.status not in (301, 302, 307, 308):
                    raise LinkError(f"the database answered {response.status}")
                url = urljoin(url, response.headers.get("Location", ""))
                if not db.address.trusts(url):
                    raise LinkError("the database redirected to a host that is not Firebase's")
    raise LinkError("the database keeps redirecting")


def writes_in(name: str, data: bytes) -> Writes:
    if name == "auth_revoked":
        raise TokenExpiredError("the token expired")
    if name == "cancel":
        raise LinkError("permission denied")
    if name not in ("put", "patch"):
        return []
    try:
        change = msgspec.convert(_decoded(data), _Change)
        children = msgspec.convert(change.data, dict[str, Any]).items() if name == "patch" else [("", change.data)]
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise LinkError("the database sent an event that cannot be read") from None
    return [([key for key in f"{change.path}/{path}".split("/") if key], value) for path, value in children]


def _decoded(data: bytes) -> Any:
    """Every stream begins with all the requests, so one with half an emoji in it must not stop the rest for good."""
    try:
        return msgspec.json.decode(data)
    except (msgspec.DecodeError, ValueError):
        value = json.loads(
            data.decode(errors="replace"), parse_int=_number, parse_float=_number, parse_constant=_number
        )
        text = json.dumps(value, ensure_ascii=False).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return msgspec.json.decode(text)


def _number(text: str) -> float | None:
    """The database's numbers are all doubles."""
    if not math.isfinite(number := float(text)):
        return None
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


async def events(chunks: AsyncIterator[bytes]) -> AsyncIterator[tuple[str, bytes]]:
    """Each event's name and data. aiohttp's own line reader stops at 512 KiB."""
    unread, name, data = bytearray(), "", list[bytes]()
    async for chunk in chunks:
        unread += chunk
        if len(unread) > _LARGEST_EVENT:
            raise LinkError("the `requests` node is huge; delete it in the Firebase console")
        if b"\n" not in chunk:
            continue
        *lines, unread = unread.split(b"\n")
        for line in lines:
            field, _, value = bytes(line).removesuffix(b"\r").partition(b":")
            if field == b"event":
                name = value.strip().decode(errors="replace")
            elif field == b"data":
                data.append(value.removeprefix(b" "))
            elif not line.strip() and name:
                yield name, b"\n".join(data)
                name, data = "", []
