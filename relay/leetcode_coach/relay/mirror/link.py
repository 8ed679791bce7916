"""What the parts of the mirror share: its timings, and a way to call the database without blocking."""

import asyncio
import contextlib
import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from dataclasses import dataclass
from typing import TypeVar

import msgspec

T = TypeVar("T")


@dataclass(frozen=True)
class Timing:
    """The mirror's intervals and time limits, in seconds."""

    beat: float = 30
    offline: float = 120
    """A heartbeat this old belongs to a computer that is off."""
    silence: float = 75
    """How long the stream may be silent. It has a keep-alive about every 30 seconds."""
    call: float = 15
    first_retry: float = 1
    longest_retry: float = 30
    sleep_check: float = 5
    keep_results: float = 3600
    keep_ended: float = 86_400


class LinkError(Exception):
    """The connection is no good any more. The mirror starts a new one."""


async def in_thread(work: Callable[[], T]) -> T:
    """Runs blocking work in a daemon thread of its own.

    `asyncio.to_thread` does not suit: Python joins its threads on exit, so a call to a database that hangs would keep
    the relay from stopping. Such calls would also fill the pool that the HTTP routes use.
    """
    future: Future[T] = Future()

    def run() -> None:
        with contextlib.suppress(InvalidStateError):  # cancelled meanwhile
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)


def as_text(value: object) -> str:
    """The database drops null, [] and {}, so whatever may hold them is stored as JSON text."""
    return msgspec.json.encode(value).decode()
