"""Starting and stopping the relay from a client."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable

from leetcode_coach.config.settings import Settings, load
from leetcode_coach.core.errors import RelayError
from leetcode_coach_clients.connection import systemd
from leetcode_coach_clients.connection.api import Json, RelayApi, RelayDownError, data_of, new_rid

COMMAND = (sys.executable, "-P", "-m", "leetcode_coach.relay")
_START_SECONDS = 30
_CONNECT_SECONDS = 10
_RESTART_SECONDS = 4
"""How long to wait for someone else to restart the relay, before this client starts one."""
_LOG_LIMIT = 1 << 20


def _wait_for(happened: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not happened():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


class Daemon:
    """The relay as a client sees it. `api` makes single calls; `get` and `send` also outlast a restart."""

    def __init__(self, settings: Settings, on_reconnect: Callable[[], None] = lambda: None) -> None:
        self._settings = settings
        self._on_reconnect = on_reconnect
        self.api = RelayApi(settings.relay_dir)

    def is_up(self) -> bool:
        try:
            self.api.get("/coach/heartbeat")
        except RelayDownError:
            return False
        return True

    def ensure(self) -> None:
        """Starts the relay unless it is running. It outlives this client."""
        if self.is_up():
            return
        if self._is_service():
            self._start_service()
        else:
            self._start_process()

    def _is_service(self) -> bool:
        """Whether systemd runs the relay. One started from here would lock the folder, and block the service."""
        return systemd.serves(self._settings.relay_dir) and systemd.is_running()

    def _start_service(self) -> None:
        systemd.start()
        if not _wait_for(self.is_up, _RESTART_SECONDS):
            raise RelayError("The relay's service has started, but does not answer. Run `leetcode doctor`.")

    def _start_process(self) -> None:
        log = self._settings.relay_dir / "relay.log"
        try:
            log.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with log.open("ab") as output:
                if output.tell() > _LOG_LIMIT:
                    output.truncate(0)
                start = output.seek(0, os.SEEK_END)
                process = self._spawn(output.fileno())
        except OSError as error:
            raise RelayError(f"Cannot start the relay: {log}: {error.strerror}. Fix that first.") from error
        _wait_for(lambda: process.poll() is not None or self.is_up(), _START_SECONDS)
        said = log.read_bytes()[start:].decode(errors="replace").strip()
        # Another client may have started one at the same moment.
        if not _wait_for(self.is_up, _RESTART_SECONDS if "already running" in said else 0):
            raise RelayError(f"The relay did not start. {said or 'Run `leetcode relay` to see why.'}")

    def _spawn(self, output: int) -> subprocess.Popen[bytes]:
        folders = {
            "LEETCODE_COACH_RELAY_DIR": str(self._settings.relay_dir),
            "LEETCODE_COACH_SESSIONS_DIR": str(self._settings.sessions_dir),
        }
        return subprocess.Popen(
            COMMAND,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            cwd="/",
            env=os.environ | folders,
            start_new_session=True,
        )

    def get(self, route: str) -> Json:
        """Reads a route. If the relay has gone, it waits for a restart or starts one."""
        return self._retrying(lambda: self.api.get(route))

    def send(self, kind: str, /, **body: object) -> Json:
        """Sends one request, which takes effect once however often the relay restarts. None omits a field."""
        rid, given = new_rid(), {name: value for name, value in body.items() if value is not None}

        def post() -> Json:
            result = self.api.post(rid, kind, given)
            if result.get("code") == "worker_error" and not self.is_up():
                raise RelayDownError  # it was stopping, and the next one will take the request
            return result

        return self._retrying(post)

    def request(self, kind: str, /, **body: object) -> Json:
        """Like `send`, but returns the result's data, or raises RefusedError."""
        return data_of(self.send(kind, **body))

    def _retrying(self, call: Callable[[], Json]) -> Json:
        for _ in range(3):
            with contextlib.suppress(RelayDownError):
                return call()
            self._on_reconnect()
            if not _wait_for(self.is_up, _RESTART_SECONDS):
                self.ensure()
        log = f"`{systemd.JOURNAL}`" if self._is_service() else self._settings.relay_dir / "relay.log"
        raise RelayError(f"The relay keeps stopping. See {log}.")

    def stop(self) -> bool:
        """Returns whether a relay was running."""
        # Even with the service installed, the one that is running may have been started by hand.
        stopped = self._is_service() and systemd.stop()
        try:
            os.kill(self.api.get("/coach/heartbeat")["pid"], signal.SIGTERM)
        except (RelayDownError, ProcessLookupError):
            return stopped
        if not _wait_for(lambda: not (self.api.folder / "port").exists(), _START_SECONDS):
            raise RelayError("The relay was asked to stop, and has not yet. Try again in a moment.")
        return True

    def phone(self) -> Json:
        """The state of the relay's connection to the phone, once it has had a moment to connect."""
        _wait_for(lambda: self.api.get("/coach/heartbeat")["phone"]["state"] != "connecting", _CONNECT_SECONDS)
        phone: Json = self.api.get("/coach/heartbeat")["phone"]
        return phone


def connect() -> Daemon:
    """The relay that the settings name. It is started if it is not running."""
    daemon = Daemon(load())
    daemon.ensure()
    return daemon
