"""Folding a log's lines into sessions, and into the results of the requests that wrote them."""

import hashlib
from collections.abc import Callable
from functools import reduce

import msgspec
from msgspec.structs import replace

from leetcode_coach.core.session.events import Chat, SessionStart
from leetcode_coach.core.session.state import Session, evolve
from leetcode_coach.store.records import Record, local_time


class Replay:
    def __init__(self, day: str, slug: str, *, on_result: Callable[[str], None] = lambda _: None) -> None:
        self._on_result = on_result
        self._day = day
        self._slug = slug
        self._uncommitted: list[Record] = []
        self.sessions: dict[str, Session] = {}
        """In the file's order. Only the last can be live."""
        self.results: dict[str, bytes] = {}

    @property
    def last(self) -> Session | None:
        return next(reversed(self.sessions.values()), None)

    def feed(self, record: Record) -> None:
        envelope = record.envelope
        if envelope.part is None:
            self._apply([record])
            return
        n, total = envelope.part
        # A write that a crash cut short never gets its last line. The resent request starts again at 1.
        earlier = self._uncommitted[-1].envelope if self._uncommitted else None
        if earlier and earlier.part and (earlier.rid != envelope.rid or earlier.part[0] >= n):
            self._uncommitted = []
        self._uncommitted.append(record)
        if n == total:
            batch, self._uncommitted = self._uncommitted, []
            if envelope.rid not in self.results:  # else the file was joined to a copy of itself
                self._apply(batch)

    def _apply(self, batch: list[Record]) -> None:
        events = (record.event for record in batch)
        self.adopt(reduce(evolve, events, self._session_of(batch[0])), batch[-1])

    def adopt(self, session: Session, last: Record) -> None:
        """Takes the state that a commit leads to, given the commit's last line."""
        envelope = last.envelope
        rev = max(session.rev + 1, envelope.rev or 0)
        probed = isinstance(last.event, Chat) and last.event.kind == "probe"  # no sign that the learner is there
        active_at = session.active_at if probed else last.event.at
        self.sessions[session.id] = replace(session, rev=rev, active_at=active_at)
        if envelope.rid and envelope.result:
            self.results[envelope.rid] = msgspec.json.encode(envelope.result)
            self._on_result(envelope.rid)

    def _session_of(self, record: Record) -> Session:
        event, sid, last = record.event, record.envelope.sid, self.last
        if sid in self.sessions:
            return self.sessions[sid]
        # A line of ours with a new `sid` is a new session even if its `session_start` was damaged.
        if last and not isinstance(event, SessionStart) and not (sid and record.envelope.part):
            return last
        if last and last.live:
            self.sessions[last.id] = replace(last, ended=event.at, end_reason="ended", rev=last.rev + 1)
        start = event if isinstance(event, SessionStart) else SessionStart(at=event.at)
        start = replace(start, slug=self._slug, cluster=record.envelope.cluster)
        return Session(sid or self._made_up_id(event.at), start, rev=last.rev + 1 if last else 0)

    def _made_up_id(self, at: int) -> str:
        """For a session by another writer: the same at every replay, and dated as its file is."""
        mark = hashlib.sha256(f"{self._slug} {len(self.sessions)}".encode()).hexdigest()[:4]
        return f"{self._day.replace('-', '')}-{local_time(at):%H%M%S}-{mark}"
