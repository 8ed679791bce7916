"""The REPL's line to the relay, which mends itself when the relay restarts."""

import contextlib
import threading
import time
from collections.abc import Callable

from leetcode_coach_clients.connection.api import Json, RelayDownError
from leetcode_coach_clients.connection.daemon import Daemon
from leetcode_coach_clients.terminal.problem.screen import Screen


class Link:
    def __init__(self, daemon: Daemon, screen: Screen) -> None:
        self._daemon = daemon
        self._screen = screen
        self._sending = False

    @property
    def device(self) -> str:
        return self._daemon.api.device

    def get(self, route: str) -> Json:
        return self._daemon.get(route)

    def send(self, kind: str, **body: object) -> Json:
        self._sending = True
        try:
            return self._daemon.send(kind, **body)
        finally:
            self._sending = False

    def watch(self, sid: str, on_news: Callable[[], None]) -> None:
        """Calls `on_news` from a thread whenever the session may have changed."""

        def listen() -> None:
            while True:
                with contextlib.suppress(RelayDownError):
                    for event in self._daemon.api.events():
                        if event.get("session", sid) == sid and "draft" not in event:  # a snapshot names no session
                            if self._sending and event.get("state", {}).get("thinking"):
                                self._sending = False
                                self._screen.thinking()  # the loop is waiting for the result, and shows nothing
                            on_news()
                time.sleep(0.25)

        threading.Thread(target=listen, daemon=True).start()
