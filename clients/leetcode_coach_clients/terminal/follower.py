"""Keeping a session's view up to date, whoever changes it: this terminal, another device or a tutor."""

import contextlib
import threading
import time
from collections.abc import Callable

from leetcode_coach_clients.connection.api import Json, RelayDownError
from leetcode_coach_clients.connection.daemon import Daemon

_RECONNECT_SECONDS = 0.25


class Follower:
    """Follows one problem session or one lesson, whose view is at `route`."""

    def __init__(self, daemon: Daemon, session_id: str, route: str) -> None:
        self._daemon = daemon
        self._route = route
        self._changed = threading.Event()
        self.id = session_id
        self.view = daemon.get(route)

    def refresh(self) -> Json:
        """Fetches the view again, and returns the one that it replaces."""
        before, self.view = self.view, self._daemon.get(self._route)
        return before

    def wait(self, seconds: float) -> None:
        """Returns when the session may have changed, or after `seconds`."""
        self._changed.wait(seconds)
        self._changed.clear()

    def listen(self, on_change: Callable[[Json], None]) -> None:
        """From now on, a thread calls `on_change` with each event of the relay that may concern this session."""
        threading.Thread(target=self._listen, args=(on_change,), daemon=True).start()

    def _listen(self, on_change: Callable[[Json], None]) -> None:
        while True:
            with contextlib.suppress(RelayDownError):
                for event in self._daemon.api.events():
                    # The snapshot that opens each stream names no session, so a restart counts as a change.
                    if event.get("session", event.get("lesson")) in (self.id, None) and "draft" not in event:
                        self._changed.set()
                        on_change(event)
            time.sleep(_RECONNECT_SECONDS)
