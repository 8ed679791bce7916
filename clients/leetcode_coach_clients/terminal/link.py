"""The REPL's line to the relay, which mends itself when the relay restarts."""

import contextlib
import threading
import time
from collections.abc import Callable

from leetcode_coach_clients.daemon import Daemon
from leetcode_coach_clients.terminal.problem.screen import Screen
from leetcode_coach_clients.wire import Json, RelayDownError


class Link:
    def __init__(self, daemon: Daemon, screen: Screen) -> None:
        self._daemon = daemon
        self._screen = screen
        self._sending = False

    @property
    def device(self) -> str:
        return self._daemon.wire.device

    def get(self, route: str) -> Json:
        return self._daemon.patiently(lambda: self._daemon.wire.get(route), self._waiting)

    def send(self, kind: str, **body: object) -> Json:
        self._sending = True
        try:
            return self._daemon.send(kind, body, self._waiting)
        finally:
            self._sending = False

    def watch(self, sid: str, on_news: Callable[[], None]) -> None:
        """Calls `on_news` from a thread whenever the session may have changed."""

        def listen() -> None:
            while True:
                with contextlib.suppress(RelayDownError):
                    for event in self._daemon.wire.events():
                        if event.get("session", sid) == sid and "draft" not in event:  # a snapshot names no session
                            if self._sending and event.get("state", {}).get("thinking"):
                                self._sending = False
                                self._screen.thinking()  # the loop is waiting for the result, and shows nothing
                            on_news()
                time.sleep(0.25)

        threading.Thread(target=listen, daemon=True).start()

    def _waiting(self) -> None:
        self._screen.note("Reconnecting to the relay ...")
