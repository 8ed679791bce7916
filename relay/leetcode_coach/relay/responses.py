"""What every route uses to read a query and to answer."""

import re

import msgspec
from aiohttp import web

LONGEST_WAIT = 300
HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


class RejectedError(Exception):
    def __init__(self, status: int, error: str) -> None:
        super().__init__(error)
        self.status = status


def as_json(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(body=body, status=status, content_type="application/json", headers=HEADERS)


def seconds_to_wait(request: web.Request) -> float:
    wait = request.query.get("wait") or "0"
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]*)?|\.[0-9]+", wait):
        raise RejectedError(400, "`wait` must be a number of seconds.")
    return min(float(wait), LONGEST_WAIT)
