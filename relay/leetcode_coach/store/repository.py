"""A folder of logs of one kind, of which some are kept in memory."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Generic

from leetcode_coach.core.errors import StorageError
from leetcode_coach.engine.replay import S
from leetcode_coach.protocol.results import Result
from leetcode_coach.store.folder import listing_stamp
from leetcode_coach.store.log import Format, L, Log


class Repository(Generic[S, L]):
    """Holds some logs in memory.

    A log can safely be dropped while it is in use: any two readers of a file agree, and a write brings the log back.
    """

    def __init__(self, folder: Path, form: Format[S, L], on_change: Callable[[S | None, S], None]) -> None:
        self.folder = folder
        self._format = form
        self._on_change = on_change
        self._logs: dict[str, Log[S]] = {}
        """The logs that are in memory, by name."""
        self._listed: tuple[int | None, L] | None = None

    def result(self, rid: str) -> Result | None:
        return next((log.result(rid) for log in self._loaded() if rid in log.results), None)

    def holds(self, session_id: str) -> bool:
        return self._holder(session_id) is not None

    def announce(self, session_id: str) -> None:
        if log := self._holder(session_id):
            log.announce(session_id)

    def names(self) -> list[str]:
        """Returns the sorted names of every log and copy. It is the same list object until the folder changes."""
        return self._listing().names

    def _listing(self) -> L:
        stamp, listed = listing_stamp(self.folder), self._listed
        if not listed or stamp is None or stamp != listed[0]:
            listed = self._listed = (stamp, self._format.listing(self.folder))
        return listed[1]

    def _last_listing(self) -> L:
        """Returns the cached listing, so that a log need not list the folder several times in each request."""
        return self._listed[1] if self._listed else self._listing()

    def _look_for_copies(self) -> None:
        with contextlib.suppress(OSError, StorageError):
            self._listing()

    def _latest(self) -> list[tuple[S, Log[S]]]:
        """The last state of each log in memory, the most recently active first."""
        for log in self._loaded():
            log.refresh()
        found = [(last, log) for log in self._loaded() if (last := log.last)]
        return sorted(found, key=lambda pair: (pair[0].active_at, pair[0].rev), reverse=True)

    def _loaded(self) -> list[Log[S]]:
        return list(self._logs.values())

    def _holder(self, session_id: str) -> Log[S] | None:
        return next((log for log in self._loaded() if session_id in log.states), None)

    def _log(self, name: str) -> Log[S]:
        return self._logs.get(name) or self._hold(self._new_log(name))

    def _new_log(self, name: str) -> Log[S]:
        path = self.folder / name
        return Log(path, self._format, listing=self._last_listing, next_rev=self._next_rev, on_change=self._changed)

    def _hold(self, log: Log[S]) -> Log[S]:
        return self._logs.setdefault(log.name, log)

    def _next_rev(self, state: S) -> int:
        return state.rev

    def _changed(self, log: Log[S], before: S | None, after: S) -> None:
        """Passes a change on to the listener, unless the log is only being searched."""
        if log.written:
            self._hold(log)
        if log.name in self._logs:
            self._on_change(before, after)
