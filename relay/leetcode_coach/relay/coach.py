"""The coach: the rules, the logs and the judge put together. Synchronous, and safe to call from many threads."""

import logging
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

import msgspec

from leetcode_coach import settings as settings_file
from leetcode_coach import toolbox
from leetcode_coach.core import commands as c
from leetcode_coach.core import view
from leetcode_coach.core.decide import Decision, RunWanted, begin, decide, language
from leetcode_coach.core.events import SessionStart
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.run import Run
from leetcode_coach.core.state import Session
from leetcode_coach.core.text import unix_lines
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.core.turn import Data, Refusal
from leetcode_coach.errors import CoachError, StorageError
from leetcode_coach.judge import report
from leetcode_coach.judge.judge import Judge
from leetcode_coach.problems import lookup
from leetcode_coach.problems.catalog import Catalog
from leetcode_coach.relay import protocol
from leetcode_coach.relay.protocol import Request, Result
from leetcode_coach.store import records
from leetcode_coach.store.drafts import Draft, Drafts
from leetcode_coach.store.journal import Journal
from leetcode_coach.store.log import Commit
from leetcode_coach.store.shelf import Shelf

logger = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Deps:
    """All that the coach takes from outside."""

    settings: settings_file.Settings = field(default_factory=settings_file.load)
    box: Toolbox = field(default_factory=toolbox.load_safe)
    catalog: Catalog = field(default_factory=Catalog)
    judge: Judge = field(default_factory=Judge)
    state_dir: Path | None = None
    """The relay's folder, if not the one in the settings."""
    clock_ms: Callable[[], int] = lambda: time.time_ns() // 1_000_000

    @property
    def relay_dir(self) -> Path:
        return Path(self.state_dir or self.settings.relay_dir)


class Listener(Protocol):
    """Told of each change once it is synced, from the thread that made or found it."""

    def changed(self, session: Session, messages_before: int) -> None: ...

    def drafted(self, sid: str, draft: Draft) -> None: ...


class Coach:
    def __init__(self, deps: Deps | None = None) -> None:
        self.deps = deps or Deps()
        self.listeners: list[Listener] = []
        self.shelf = Shelf(self.deps.settings.sessions_dir, self._changed)
        self.drafts = Drafts(self.deps.relay_dir / "drafts")
        self._journal = Journal(self.deps.relay_dir)

    def handle(self, request: Request) -> Result:
        """Gives a result only when it is on disk. The same `rid` again gives the same one."""
        try:
            return self.result(request.rid) or self._first_time(self.resolved(request))
        except StorageError as error:
            return protocol.retry(self.deps.clock_ms(), "storage_error", str(error))
        except CoachError as error:
            return protocol.retry(self.deps.clock_ms(), "worker_error", str(error))
        except Exception:
            logger.exception("Request %s (%s) failed", request.rid, request.kind)
            advice = "That failed through a fault in the coach. Try again; the relay's log has the details."
            return protocol.retry(self.deps.clock_ms(), "worker_error", advice)

    def result(self, rid: str) -> Result | None:
        """What an earlier request got, if its log is in memory. `handle` also looks in the older logs."""
        stored = self.shelf.result(rid) or self._journal.result(rid)
        return msgspec.json.decode(stored, type=Result) if stored else None

    def resolved(self, request: Request) -> Request:
        """With `start:RID` replaced by the session that it stands for, if that is known."""
        sid = request.body.get("session") if isinstance(request.body, dict) else None
        if not (isinstance(sid, str) and sid.startswith(protocol.STARTED_BY)):
            return request
        start = self.result(sid.removeprefix(protocol.STARTED_BY)) or {}
        return replace(request, body=request.body | {"session": start.get("data", start).get("session", sid)})

    def session(self, sid: str | None = None) -> Session | None:
        """By id; without one, the most recently active."""
        if not sid:
            return next((session for session, _ in self.shelf.recent()), None)
        if log := self.shelf.find(sid):
            log.refresh()
            return log.sessions.get(sid)
        return None

    def state(self, sid: str | None = None) -> Data:
        session = self.session(sid)
        return self.view(session) if session else view.no_session(self.shelf.rev)

    def view(self, session: Session) -> Data:
        hide = self.deps.settings.hide_difficulty
        return view.view(session, self.problem(session), self.deps.box, hide_difficulty=hide)

    def chat_after(self, key: str | None = None, sid: str | None = None) -> Data:
        """The messages after one such as `m0012`; without a key, all of them."""
        session = self.session(sid)
        return view.chat(session, int(key[1:]) if key else 0) if session else {}

    def tick(self) -> None:
        """Folds in what other programs have appended to the logs."""
        self.shelf.recent()

    def problem(self, session: Session) -> Problem:
        return lookup.problem_of(session.start, self.deps.catalog)

    def _changed(self, session: Session, messages_before: int) -> None:
        for listener in tuple(self.listeners):
            listener.changed(session, messages_before)

    def _first_time(self, request: Request) -> Result:
        try:
            command = request.command()
            if isinstance(command, c.Start):
                return self._start(request, command)
            if isinstance(command, c.SaveDraft):
                return self._save_draft(request, command)
            try:
                return self._continue(request, command, None)
            except RunWanted as wanted:  # the log's lock is free again, and stays so while the code runs
                return self._continue(request, command, self._run(command.session, wanted))
        except Refusal as refusal:
            result = protocol.refused(self.deps.clock_ms(), refusal)
            self._journal.record(request.rid, result)
            return result

    def _start(self, request: Request, command: c.Start) -> Result:
        start = self._start_event(request, command)
        now = self.deps.clock_ms()
        local = records.local_time(now)
        logs = self.shelf.logs_of(start.slug)
        today = self.shelf.log_for(f"{local:%Y-%m-%d}", start.slug)
        today.refresh()

        def settled() -> Result | None:
            """The result, if this request has been seen. Refuses if the problem has a live session."""
            if known := self.result(request.rid):
                return known
            for session in (log.last for log in (today, *reversed(logs))):
                if session and session.live:
                    raise Refusal("session_live", "This problem has a live session. Resume it.", session=session.id)
            return None

        if known := settled():  # before today's file is made for nothing
            return known
        with today.writing() as commit:
            if known := settled():
                return known
            while self.shelf.holds(sid := f"{local:%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"):
                pass
            decision = begin(sid, start, lookup.problem_of(start, self.deps.catalog), self.deps.box, now)
            result = self._commit(commit, request, decision)
        self.shelf.trim()
        return result

    def _start_event(self, request: Request, command: c.Start) -> SessionStart:
        catalog = self.deps.catalog

        def is_live(slug: str) -> bool:
            return any(log.last and log.last.live for log in self.shelf.logs_of(slug))

        slug = lookup.slug_of(str(command.slug), catalog, command.statement, is_live)
        start = SessionStart(
            slug=slug,
            transport=request.transport,
            dev=request.dev,
            lang=command.lang,
            cluster=command.cluster or self.deps.settings.cluster or None,
            retest=command.retest or None,
            statement=None if slug in catalog.problems else unix_lines(command.statement or ""),
        )
        return msgspec.structs.replace(start, lang=language(command.lang, lookup.problem_of(start, catalog)))

    def _continue(self, request: Request, command: c.SessionCommand, run: Run | None) -> Result:
        log = self.shelf.find(command.session)
        if log is None:
            raise _no_such_session()
        with log.writing() as commit:
            if stored := log.result(request.rid):
                return msgspec.json.decode(stored, type=Result)
            session = log.sessions.get(command.session)
            if session is None:
                raise _no_such_session()
            if session is not log.last:  # other readers give every line to the file's latest session
                raise Refusal("not_live", "That session has ended, and a newer one has begun. Use that one.")
            decision = decide(session, command, self.problem(session), self.deps.box, self.deps.clock_ms(), run)
            return self._commit(commit, request, decision)

    def _commit(self, commit: Commit, request: Request, decision: Decision) -> Result:
        events, session, refusal = decision.events, decision.session, decision.refusal
        if refusal and not events:
            raise refusal
        at, rev = events[0].at, self.shelf.next_rev()
        result = protocol.refused(at, refusal) if refusal else protocol.success(at, rev, decision.data)
        envelope = records.Envelope(session.id, session.start.cluster, request.rid, rev=rev, result=result)
        data = records.encode(events, envelope, self.deps.settings.learner_role)
        commit(data, session, records.Record(events[-1], envelope))
        return result

    def _save_draft(self, request: Request, command: c.SaveDraft) -> Result:
        session, now = self.session(command.session), self.deps.clock_ms()
        if session is None:
            raise _no_such_session()
        draft = self.drafts.save(session.id, Draft(command.code, command.base + 1, request.dev, now))
        if draft.code != command.code:
            advice = "The code was changed on another device meanwhile. Compare the two, and save the one you want."
            raise Refusal("draft_conflict", advice, draft=msgspec.to_builtins(draft))
        for listener in tuple(self.listeners):
            listener.drafted(session.id, draft)
        result = protocol.success(now, session.rev, {"version": draft.version})
        self._journal.record(request.rid, result)
        return result

    def _run(self, sid: str, wanted: RunWanted) -> Run:
        session = self.session(sid)
        problem = session and self.deps.catalog.problems.get(session.start.slug)
        if not problem:
            return report.unjudged("no_examples", "I have no cases for this problem. Run it on LeetCode.")
        return self.deps.judge.run(problem, wanted.code, wanted.lang)


def _no_such_session() -> Refusal:
    return Refusal("not_live", "There is no such session. Start the problem to get one.")
