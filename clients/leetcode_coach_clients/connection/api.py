"""The relay's HTTP API on loopback, from the client's side."""

import contextlib
import json
import uuid
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ulid import ULID

from leetcode_coach.core.errors import BadInputError, CoachError, RelayError
from leetcode_coach.integrations import http

Json = dict[str, Any]
_WAIT_SECONDS = 20
"""How long the relay may hold a request before it answers that there is no result yet."""
_REPLY_LIMIT = 256 << 20


class RelayDownError(RelayError):
    """The relay does not answer. It may be restarting."""

    def __init__(self) -> None:
        super().__init__("The relay is not answering.")


class RefusedError(CoachError):
    """The request was understood, and changed nothing."""

    def __init__(self, code: str, advice: str) -> None:
        super().__init__(advice)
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
    """A request's id. The relay reads the time in it, to tell a request that waited from a fresh one."""
    return str(ULID())


class RelayApi:
    """Each call reads the port and the token from `folder` again, because a restarted relay may have new ones."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def device(self) -> str:
        """The id that marks this computer's requests in the log."""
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
        """A ticket that lets one browser log in once."""
        return _text(self._call("POST", "/coach/tickets")[1], "ticket")

    def post(self, rid: str, kind: str, body: Json) -> Json:
        """Waits for the result. Sending the same `rid` again is always safe."""
        request = {"rid": rid, "kind": kind, "dev": self.device, "body": body}
        data = json.dumps(request, ensure_ascii=False).encode(errors="replace")
        while True:
            status, answer = self._call("POST", f"/coach/requests?wait={_WAIT_SECONDS}", data)
            if status != 202:
                return answer

    def events(self) -> Iterator[Json]:
        """The data of each pushed event, starting with a snapshot, until the relay goes away."""
        with self._open("GET", "/coach/events", endless=True) as response:
            unfinished = b""
            for chunk in response.chunks:
                *lines, unfinished = (unfinished + chunk).split(b"\n")
                yield from (_object(line.removeprefix(b"data: ")) for line in lines if line.startswith(b"data: "))

    def _call(self, method: str, route: str, data: bytes | None = None) -> tuple[int, Json]:
        with self._open(method, route, data) as response:
            answer = _object(response.read(_REPLY_LIMIT))
        if response.status not in (200, 202):
            raise RelayError(_text(answer, "error"))
        return response.status, answer

    @contextlib.contextmanager
    def _open(
        self, method: str, route: str, data: bytes | None = None, *, endless: bool = False
    ) -> Iterator[http.Response]:
        try:
            port, token = ((self.folder / name).read_text("ascii").strip() for name in ("port", "token"))
            url = f"http://127.0.0.1:{int(port)}{route}"
            headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
            with http.request(method, url, data, headers, seconds=_WAIT_SECONDS + 10, endless=endless) as response:
                if response.status == 401:  # the port file is stale, and another folder's relay has the port
                    raise RelayDownError
                yield response
        except (OSError, ValueError, RecursionError, http.HttpError) as error:
            raise RelayDownError from error


def _object(data: bytes) -> Json:
    """A stale port file may lead to any program, so a reply in another form means that the relay is down."""
    if not isinstance(fields := json.loads(data), dict):
        raise RelayDownError
    return fields


def _text(answer: Json, name: str) -> str:
    if not (isinstance(text := answer.get(name), str) and text):
        raise RelayDownError
    return text
