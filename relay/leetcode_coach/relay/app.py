"""The relay's life: claim the folders, listen, serve, and stop cleanly."""

import asyncio
import contextlib
import errno
import logging
import secrets
import signal
import socket
import sys
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from pathlib import Path

from aiohttp import web

from leetcode_coach.core.errors import CoachError, RelayError
from leetcode_coach.files import lines, streams
from leetcode_coach.integrations.firebase.database import Database
from leetcode_coach.relay.access import Access
from leetcode_coach.relay.coach import Coach, Deps
from leetcode_coach.relay.dispatch import Dispatcher
from leetcode_coach.relay.event_stream import EventStream
from leetcode_coach.relay.http import Routes
from leetcode_coach.relay.jobs import Jobs
from leetcode_coach.relay.mirror.connection import Mirror
from leetcode_coach.relay.mirror.link import Timing
from leetcode_coach.relay.notify import supervised
from leetcode_coach.relay.overview import Overview
from leetcode_coach.store.folder_lock import claim

_FOLDER_CHECK_SECONDS = 3
logger = logging.getLogger(__name__)


class Relay:
    """Use `running()` on a loop of your own, or `start()` and `stop()` for one in a thread."""

    def __init__(self, deps: Deps | None = None, timing: Timing | None = None) -> None:
        self.deps = deps or Deps()
        self._timing = timing or Timing()
        self.port = 0
        """The port in use, once it listens."""

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        folder, settings = self.deps.relay_dir, self.deps.settings
        with claim(folder, settings.sessions_dir), _bound(settings.relay_port) as listener:
            self.port = listener.getsockname()[1]
            self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
            coach = Coach(self.deps)
            dispatcher = Dispatcher(coach)
            events, overview = EventStream(coach), Overview(coach)
            self._mirror = Mirror(coach, dispatcher, overview, self._timing)
            routes = Routes(coach, dispatcher, events, Access(_token(folder), self.port, settings), overview)
            runner = web.AppRunner(routes.app(), access_log=None, shutdown_timeout=0.5)
            await runner.setup()
            try:
                lines.replace_file(folder / "port", b"%d" % self.port)
                await web.SockSite(runner, listener).start()
                logger.info("Listening on http://127.0.0.1:%d", self.port)
                if settings.rtdb_url:
                    self._mirror.connect(lambda: Database(settings, self._timing.call))
                coach.oracles.resume(coach.recent_sessions)
                # Reading the lessons wakes any tutor that was cut short.
                threading.Thread(target=coach.lessons.recent, name="lessons", daemon=True).start()
                async with Jobs(coach, self._timing.sleep_check).running():
                    yield
            finally:
                await self._mirror.close()
                events.close()
                await dispatcher.close()
                await runner.cleanup()
                with contextlib.suppress(OSError):
                    (folder / "port").unlink()  # last, since clients take it to mean that the relay has gone

    def start(self) -> "Relay":
        """Returns once it listens."""
        listening: Future[None] = Future()

        async def serve() -> None:
            try:
                async with self.running():
                    listening.set_result(None)
                    await self._stopping.wait()
            except Exception as error:
                listening.set_exception(error)

        self._thread = threading.Thread(target=asyncio.run, args=(serve(),), daemon=True)
        self._thread.start()
        listening.result()
        return self

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def connect_phone(self, make_rtdb: Callable[[], Database]) -> None:
        """Mirrors a running relay to the database that `make_rtdb` gives, in place of the one in the settings."""
        self._loop.call_soon_threadsafe(self._mirror.connect, make_rtdb)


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
        token = secrets.token_urlsafe(32)
        lines.replace_file(path, token.encode())
    return token


async def _serve_until_signalled() -> None:
    stop = asyncio.Event()
    for signum in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(signum, stop.set)
    relay = Relay()
    async with relay.running(), supervised():
        # With its folder deleted no client can find it, not even to stop it, and it would keep the port.
        while not stop.is_set() and (relay.deps.relay_dir / "port").exists():
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), _FOLDER_CHECK_SECONDS)
    logger.info("Stopped")


@streams.inert_streams()
def main() -> int:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    try:
        asyncio.run(_serve_until_signalled())
    except CoachError as error:
        print(error, file=sys.stderr)
        return 1
    return 0
