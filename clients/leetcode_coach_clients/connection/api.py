"""The relay's loopback wire, from the client's side."""

import contextlib
import http.client
import json
import secrets
import time
import uuid
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

from leetcode_coach.core.errors import BadInputError, CoachError, RelayError
from leetcode_coach.core.text import inert

Json = dict[str, Any]
_WAIT = 20
_CROCKFORD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


class RelayDownError(RelayError):
    """No relay of ours answers. It may be restarting."""

    def __init__(self) -> None:
        super().__init__("The relay is not answering.")


class RefusedError(CoachError):
    """The request was understood, and changed nothing."""

    def __init__(self, code: str, advice: str) -> None:
        super().__init__(inert(advice))
        self.code = code


def lesson_route(lesson: str, part: str = "") -> str:
    if not lesson.strip():
        raise BadInputError("The lesson's id is empty. `leetcode lesson list` shows the ids.")
    return f"/coach/lessons/{quote(lesson.strip(), safe='', errors='replace')}{part}"


def data_of(result: Json) -> Json:
    """The data of a request that succeeded. Raises RefusedError for one that did not."""
    if not result["ok"]:
        raise RefusedError(result["code"], result["error"])
    return dict(result["data"])


def new_rid() -> str:
    """A ULID."""
    value = time.time_ns() // 1_000_000 << 80 | secrets.randbits(80)
    return "".join(_CROCKFORD[value >> shift & 31] for shift in range(125, -1, -5))


class RelayApi:
    """The port and token are read anew for each call, since a restarted relay may have others."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def device(self) -> str:
        """Names this install in the log."""
        path = self.folder / "device"
        with contextlib.suppress(OSError, ValueError):
            return str(uuid.UUID(path.read_text("ascii").strip()))
        device = str(uuid.uuid4())
        with contextlib.suppress(OSError):
            path.write_text(device, "ascii")
        return device

    def get(self, route: str) -> Json:
        return self._call("GET", route)[1]

    def ticket(self) -> str:
        """Good for one browser's login."""
        return _text(self._call("POST", "/coach/tickets")[1], "ticket")

    def post(self, rid: str, kind: str, body: Json) -> Json:
        """Waits for the result. Sending the same `rid` again is always safe."""
        request = {"rid": rid, "kind": kind, "dev": self.device, "body": body}
        data = json.dumps(request, ensure_ascii=False).encode(errors="replace")
        while True:
            status, answer = self._call("POST", f"/coach/requests?wait={_WAIT}", data)
            if status != 202:
                return answer

    def events(self) -> Iterator[Json]:
        """The data of each pushed event, starting with a snapshot, until the relay goes away."""
        with self._open("GET", "/coach/events") as response:
            for line in response:
                if line.startswith(b"data: ") and line.endswith(b"\n"):
                    yield _object(line[6:])

    def _call(self, method: str, route: str, data: bytes | None = None) -> tuple[int, Json]:
        with self._open(method, route, data) as response:
            # In pieces, so that no room is set aside for a length that is only claimed.
            answer = _object(b"".join(iter(lambda: response.read(1 << 20), b"")))
        if response.status not in (200, 202):
            raise RelayError(_text(answer, "error"))
        return response.status, answer

    @contextlib.contextmanager
    def _open(self, method: str, route: str, data: bytes | None = None) -> Iterator[http.client.HTTPResponse]:
        try:
            port, token = ((self.folder / name).read_text("ascii").strip() for name in ("port", "token"))
            headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
            with contextlib.closing(http.client.HTTPConnection("127.0.0.1", int(port), _WAIT + 10)) as link:
                link.request(method, route, data, headers)
                with link.getresponse() as response:
                    if response.status == 401:  # the port file is stale, and another folder's relay has the port
                        raise RelayDownError
                    yield response
        except (OSError, ValueError, OverflowError, RecursionError, http.client.HTTPException) as error:
            raise RelayDownError from error


def _object(data: bytes) -> Json:
    """A stale port file may lead to any program, and what is not in the relay's form is no answer from it."""
    if not isinstance(fields := json.loads(data), dict):
        raise RelayDownError
    return fields


def _text(answer: Json, name: str) -> str:
    if not (isinstance(text := answer.get(name), str) and text):
        raise RelayDownError
    return text
