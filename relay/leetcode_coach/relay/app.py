"""The relay's life: claim the folders, listen, serve, and stop cleanly."""

import asyncio
import contextlib
import errno
import logging
import os
import secrets
import signal
import socket
import sys
from collections.abc import AsyncIterator
from pathlib import Path

from aiohttp import web

from leetcode_coach.errors import CoachError, RelayError
from leetcode_coach.relay.access import Access
from leetcode_coach.relay.coach import Coach, Deps
from leetcode_coach.relay.dispatch import Dispatcher
from leetcode_coach.relay.feed import Feed
from leetcode_coach.relay.http import Routes
from leetcode_coach.store import lines
from leetcode_coach.store.claim import claim

logger = logging.getLogger(__name__)


class Relay:
    def __init__(self, deps: Deps | None = None) -> None:
        self.deps = deps or Deps()
        self.port = 0
        """The port in use, once it listens."""

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        folder = self.deps.relay_dir
        with (
            claim(folder, self.deps.settings.sessions_dir),
            _bound(self.deps.settings.relay_port) as listener,
        ):
            self.port = listener.getsockname()[1]
            coach = Coach(self.deps)
            dispatcher, feed = Dispatcher(coach), Feed(coach)
            routes = Routes(coach, dispatcher, feed, Access(_token(folder), self.port))
            runner = web.AppRunner(routes.app(), access_log=None, shutdown_timeout=0.5)
            await runner.setup()
            try:
                _write_private(folder / "port", str(self.port))
                await web.SockSite(runner, listener).start()
                logger.info("Listening on http://127.0.0.1:%d", self.port)
                yield
            finally:
                feed.close()
                await dispatcher.close()
                await runner.cleanup()
                with contextlib.suppress(OSError):
                    (folder / "port").unlink()


def _bound(port: int) -> socket.socket:
    """Bound but not yet listening, so that `port` and `token` are written before anyone can connect."""
    listener = socket.socket()
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind(("127.0.0.1", port))
    except OSError as error:
        listener.close()
        why = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
        raise RelayError(
            f"Cannot listen on port {port}: {why}. Set LEETCODE_COACH_RELAY_PORT to another, or to 0 for any."
        ) from error
    return listener


def _token(folder: Path) -> str:
    """It outlives a restart, so that clients and their cookies do too."""
    path, token = folder / "token", ""
    with contextlib.suppress(OSError, ValueError):
        if not path.stat().st_mode & 0o077:  # one that others could read is no secret
            token = path.read_text("ascii").strip()
    if len(token) < 32:
        _write_private(path, token := secrets.token_urlsafe(32))
    return token


def _write_private(path: Path, text: str) -> None:
    """Readers see the old file or the whole new one."""
    draft = path.with_suffix(".new")
    with lines.as_advice(path):
        draft.unlink(missing_ok=True)
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
            file.write(text)
        draft.replace(path)


async def _serve_until_signalled() -> None:
    stop = asyncio.Event()
    for signum in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(signum, stop.set)
    async with Relay().running():
        await stop.wait()
    logger.info("Stopped")


def main() -> int:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    try:
        asyncio.run(_serve_until_signalled())
    except CoachError as error:
        print(error, file=sys.stderr)
        return 1
    return 0
