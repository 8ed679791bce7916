"""Telling systemd how the relay is doing, as sd_notify(3) describes. With no systemd above it, this does nothing."""

import asyncio
import contextlib
import logging
import os
import socket
from collections.abc import AsyncIterator

logger = logging.getLogger(__name__)


@contextlib.asynccontextmanager
async def supervised() -> AsyncIterator[None]:
    """Enter it once the relay listens. The watchdog is fed from the event loop, so a loop that hangs is restarted."""
    # Taken out of the environment, or a program that the relay runs might speak for it.
    address, microseconds, pid = (
        os.environ.pop(name, "") for name in ("NOTIFY_SOCKET", "WATCHDOG_USEC", "WATCHDOG_PID")
    )
    if not address:
        yield
        return
    _notify(address, "READY=1")
    is_watched = microseconds.isdecimal() and int(microseconds) > 0 and pid in ("", str(os.getpid()))
    feeding = asyncio.create_task(_feed_watchdog(address, int(microseconds) / 1e6 / 3)) if is_watched else None
    try:
        yield
    finally:
        if feeding:
            feeding.cancel()
        _notify(address, "STOPPING=1")


async def _feed_watchdog(address: str, seconds: float) -> None:
    while True:
        _notify(address, "WATCHDOG=1")
        await asyncio.sleep(seconds)


def _notify(address: str, message: str) -> None:
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as link:
            link.settimeout(1)
            link.sendto(message.encode(), "\0" + address[1:] if address.startswith("@") else address)
    except OSError as error:
        logger.warning("Could not tell systemd %s: %s", message, error)
