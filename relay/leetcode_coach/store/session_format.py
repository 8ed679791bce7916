"""How sessions on a problem are stored: a file for each problem and day, which other programs may also append to."""

import hashlib
from functools import reduce

from msgspec.structs import replace

from leetcode_coach.core.session.events import Chat, SessionStart
from leetcode_coach.core.session.state import Session, evolve
from leetcode_coach.engine.clock import local_time
from leetcode_coach.engine.replay import Replay
from leetcode_coach.engine.storage import Commit
from leetcode_coach.store import folder, merge, records
from leetcode_coach.store.copies import SessionListing
from leetcode_coach.store.records import Record


class SessionReplay(Replay[Session]):
    def __init__(self, log_name: str) -> None:
        super().__init__()
        name = folder.NAME.fullmatch(log_name)
        self._day, self._slug = name.groups() if name else ("", "")
        self._uncommitted: list[Record] = []

    def feed(self, line: bytes) -> None:
        record = records.decode(line)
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
        session = reduce(evolve, (record.event for record in batch), self._session_of(batch[0]))
        last, envelope = batch[-1].event, batch[-1].envelope
        self.take(_committed(session, last, last.at, envelope.rev or 0), envelope.rid, envelope.result)

    def adopt(self, commit: Commit[Session]) -> None:
        session = _committed(commit.decision.state, commit.decision.events[-1], commit.at, commit.rev)
        self.take(session, commit.rid, commit.result)

    def _session_of(self, record: Record) -> Session:
        event, sid, last = record.event, record.envelope.sid, self.last
        if sid in self.states:
            return self.states[sid]
        # A line of ours with a new `sid` is a new session even if its `session_start` was damaged.
        if last and not isinstance(event, SessionStart) and not (sid and record.envelope.part):
            return last
        if last and last.live:
            self.states[last.id] = replace(last, ended=event.at, end_reason="ended", rev=last.rev + 1)
        start = event if isinstance(event, SessionStart) else SessionStart(at=event.at)
        start = replace(start, slug=self._slug, cluster=record.envelope.cluster)
        return Session(sid or self._made_up_id(event.at), start, rev=last.rev + 1 if last else 0)

    def _made_up_id(self, at: int) -> str:
        """Returns an id for a session that another program wrote.

        It has the file's date, and every replay gives the same.
        """
        mark = hashlib.sha256(f"{self._slug} {len(self.states)}".encode()).hexdigest()[:4]
        return f"{self._day.replace('-', '')}-{local_time(at):%H%M%S}-{mark}"


def _committed(session: Session, last_event: object, at: int, rev: int) -> Session:
    is_probe = isinstance(last_event, Chat) and last_event.kind == "probe"  # no sign that the learner is there
    return replace(session, rev=max(session.rev + 1, rev), active_at=session.active_at if is_probe else at)


class SessionFormat:
    listing = SessionListing
    replay = SessionReplay
    merged = staticmethod(merge.merged)
    lacks = staticmethod(merge.lacks)
    related = staticmethod(merge.related)

    def __init__(self, learner_role: str = "learner") -> None:
        self._learner_role = learner_role

    def encode(self, commit: Commit[Session]) -> bytes:
        session = commit.decision.state
        envelope = records.Envelope(session.id, session.start.cluster, commit.rid, rev=commit.rev, result=commit.result)
        return records.encode(commit.decision.events, commit.at, envelope, self._learner_role)
