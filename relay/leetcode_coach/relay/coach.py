"""The coach: the rules, the logs and the judge put together. Synchronous, and safe to call from many threads."""

import logging
import re
import secrets
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol

import msgspec

from leetcode_coach.core import commands as c
from leetcode_coach.core.data import Data
from leetcode_coach.core.errors import CoachError, Refusal, StorageError
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session import interview, view
from leetcode_coach.core.session.decide import Decision, begin, decide, language, probed, resume
from leetcode_coach.core.session.effects import Known, ModelWanted, Wanted
from leetcode_coach.core.session.events import ProbeNews, SessionStart
from leetcode_coach.core.session.state import Session
from leetcode_coach.core.text import unix_lines
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.integrations.reminders.service import Reminders
from leetcode_coach.problems.lookup import Problems
from leetcode_coach.protocol import requests, results
from leetcode_coach.protocol.requests import Request
from leetcode_coach.protocol.results import Result
from leetcode_coach.relay.deps import Deps
from leetcode_coach.relay.effects import Errands
from leetcode_coach.relay.oracles import Oracles
from leetcode_coach.relay.probe import Probe
from leetcode_coach.store import records
from leetcode_coach.store.drafts import Draft, Drafts
from leetcode_coach.store.journal import Journal
from leetcode_coach.store.log import Commit, Log
from leetcode_coach.store.session_repository import Shelf

if TYPE_CHECKING:
    from leetcode_coach.core.lesson.state import Lesson
    from leetcode_coach.relay.lessons import Lessons

__all__ = ["Coach", "Deps", "Listener"]
logger = logging.getLogger(__name__)


class Listener(Protocol):
    """Told of each change once it is synced, from the thread that made or found it."""

    def changed(self, session: Session, messages_before: int) -> None: ...

    def drafted(self, sid: str, draft: Draft) -> None: ...


class Coach:
    def __init__(self, deps: Deps | None = None) -> None:
        self.deps = deps = deps or Deps()
        settings = deps.settings
        self.listeners: list[Listener] = []
        self.thinking: set[str] = set()
        """The sessions for which a model is at work."""
        self.problems = Problems(deps.catalog, deps.box, settings.data_dir, Site(settings.leetcode_url), deps.fetch)
        self.oracles = Oracles(deps, self.problems, self._show, lambda: bool(self.thinking))
        self.errands = Errands(deps, self.problems, self.oracles)
        self.probe = Probe(deps, lambda: [session for session, _ in self.shelf.recent()], self._tell)
        self.reminders = Reminders(settings, deps.relay_dir, deps.clock_ms, self.problems.title)
        self.shelf = Shelf(self.deps.settings.sessions_dir, self._changed)
        self.drafts = Drafts(self.deps.relay_dir / "drafts")
        self._journal = Journal(self.deps.relay_dir)
        self.lesson_listeners: list[Callable[[Lesson], None]] = []
        self._lessons: Lessons | None = None
        self._mutex = threading.Lock()

    @property
    def lessons(self) -> "Lessons":
        """Loaded when first wanted, which blocks for a moment."""
        with self._mutex:
            if self._lessons is None:
                from leetcode_coach.relay.lessons import Lessons

                self._lessons = Lessons(self.deps, self.lesson_listeners)
            return self._lessons

    def lesson_of_draft(self, draft_id: str) -> "Lesson | None":
        found = re.fullmatch(r"(l[0-9a-f]{8})-[0-9]{1,4}-[0-9]{1,6}", draft_id)
        return self.lessons.get(found[1]) if found else None

    def close(self) -> None:
        """Ends the slow work that is in progress."""
        self.errands.close()
        if self._lessons:
            self._lessons.close()

    def handle(self, request: Request) -> Result:
        """Gives a result only when it is on disk. The same `rid` again gives the same one."""
        try:
            return self.result(request.rid) or self._first_time(self.resolved(request, search=True))
        except StorageError as error:
            return results.retry(self.deps.clock_ms(), "storage_error", str(error))
        except CoachError as error:
            return results.retry(self.deps.clock_ms(), "worker_error", str(error))
        except Exception:
            logger.exception("Request %s (%s) failed", request.rid, request.kind)
            advice = "That failed through a fault in the coach. Try again; the relay's log has the details."
            return results.retry(self.deps.clock_ms(), "worker_error", advice)

    def result(self, rid: str) -> Result | None:
        """What an earlier request got, if its log is in memory. `handle` also looks in the older logs."""
        stored = self.shelf.result(rid) or self._journal.result(rid)
        if stored:
            return msgspec.json.decode(stored, type=Result)
        return self._lessons.result(rid) if self._lessons else None

    def resolved(self, request: Request, *, search: bool = False) -> Request:
        """With `start:RID` replaced by the session that it stands for, if that is known. A search may block."""
        sid = request.body.get("session") if isinstance(request.body, dict) else None
        if not (isinstance(sid, str) and sid.startswith(requests.STARTED_BY)):
            return request
        rid = sid.removeprefix(requests.STARTED_BY)
        if search and requests.is_rid(rid) and not self.result(rid):
            self.shelf.recall(rid)
        start = self.result(rid) or {}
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
        shown = view.view(
            session,
            self.problem(session),
            self.deps.box,
            hide_difficulty=self.deps.settings.hide_difficulty,
            needs_accepted=self.probe.needed_by(session),
            probed_at=self.probe.at,
            thinking=session.id in self.thinking,
        )
        return shown | {"oracle": oracle} if (oracle := self.oracles.status(session)) else shown

    def chat_after(self, key: str | None = None, sid: str | None = None) -> Data:
        """The messages after one such as `m0012`; without a key, all of them."""
        session = self.session(sid)
        return view.chat(session, int(key[1:]) if key else 0) if session else {}

    def tick(self) -> None:
        """One round of what the relay does each minute. It blocks while it calls out."""
        self.shelf.recent()
        self.probe.sweep()
        self.reminders.sweep()

    def problem(self, session: Session) -> Problem:
        return self._problem(session.start)

    def _problem(self, start: SessionStart) -> Problem:
        problem = self.problems.problem(start)
        if problem.key is None and self.deps.answers:
            problem = replace(problem, key=self.deps.answers(start.slug))
        return self.oracles.completed(start, problem)

    def _show(self, sid: str) -> None:
        """Tells of a change in the view that no log holds."""
        if (log := self.shelf.find(sid)) and (session := log.sessions.get(sid)):
            self._changed(session, len(session.chat))

    def _changed(self, session: Session, messages_before: int) -> None:
        self.probe.changed(session)
        for listener in tuple(self.listeners):
            listener.changed(session, messages_before)

    def _first_time(self, request: Request) -> Result:
        try:
            command = request.command()
            if isinstance(command, c.Start):
                return self._start(request, command)
            if isinstance(command, c.SaveDraft):
                return self._save_draft(request, command)
            if isinstance(command, c.LessonCommand):
                return self.lessons.handle(request, command)
            if isinstance(command, c.ReminderCommand):
                data = self.reminders.handle(command, request.dev, request.uid)
                return self._journalled(request, results.success(self.deps.clock_ms(), self.shelf.rev, data))
            return self._continue(request, command)
        except Refusal as refusal:
            return self._journalled(request, results.refused(self.deps.clock_ms(), refusal))

    def _journalled(self, request: Request, result: Result) -> Result:
        self._journal.record(request.rid, result)
        return result

    def _start(self, request: Request, command: c.Start) -> Result:
        start = self._start_event(request, command)
        now = self.deps.clock_ms()
        local = records.local_time(now)
        logs = self.shelf.logs_of(start.slug)
        today = self.shelf.log_for(f"{local:%Y-%m-%d}", start.slug)
        today.refresh()
        if known := self.result(request.rid):  # before today's file is made for nothing
            return known
        log = _live_among(logs) or today
        with log.writing() as commit:
            if known := self.result(request.rid):
                return known
            if (live := log.last) and live.live:
                decision = resume(live, start, self.problem(live), self.deps.box, now)
                if decision.refusal:
                    self.probe.learner_is_back(live)
                    self.oracles.want(decision.session)
                    return self._commit(commit, request, decision)
                self._commit(commit, _own_request(), decision)
            elif log is today:
                while self.shelf.holds(sid := f"{local:%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"):
                    pass
                decision = begin(sid, start, self._problem(start), self.deps.box, now)
                result = self._commit(commit, request, decision)
                self.oracles.want(decision.session)
                self.shelf.trim()
                return result
        return self._start(request, command)  # the live session has ended meanwhile

    def _start_event(self, request: Request, command: c.Start) -> SessionStart:
        def is_live(slug: str) -> bool:
            return any(log.last and log.last.live for log in self.shelf.logs_of(slug))

        slug = self.problems.slug_of(str(command.slug), command.statement, is_live)
        start = SessionStart(
            slug=slug,
            transport=request.transport,
            dev=request.dev,
            lang=command.lang,
            cluster=command.cluster or self.deps.settings.cluster or None,
            retest=command.retest or None,
            local=command.local or None,
            interview=(command.minutes or interview.MINUTES) if command.interview else None,
            statement=None if slug in self.problems.catalog.problems else unix_lines(command.statement or "") or None,
        )
        return msgspec.structs.replace(start, lang=language(command.lang, self._problem(start)))

    def _continue(self, request: Request, command: c.SessionCommand) -> Result:
        log = self.shelf.find(command.session)
        if log is None:
            raise _no_such_session()
        known: Known | None = None
        thinking = False
        try:
            while True:
                with log.writing() as commit:
                    if stored := log.results.get(request.rid):
                        return msgspec.json.decode(stored, type=Result)
                    session = _latest(log, command.session)
                    known = known or Known(self.probe.needed_by(session), self.errands.has_model(session))
                    problem = self.problem(session)
                    try:
                        decision = decide(session, command, problem, self.deps.box, self.deps.clock_ms(), known)
                    except Wanted as lacking:
                        wanted = lacking
                    else:
                        return self._commit(commit, request, decision)
                if isinstance(wanted, ModelWanted) and session.id not in self.thinking:
                    thinking = True
                    self.thinking.add(session.id)
                    self._show(session.id)
                known = self.errands.do(wanted, problem, known)
        finally:
            if thinking:
                self.thinking.discard(command.session)
                self._show(command.session)

    def _tell(self, stale: Session, accepted_at: int | None, news: ProbeNews | None, why: str) -> None:
        """The probe's outcome, committed as a request's is. It does not queue, so no slow model delays it."""
        if log := self.shelf.find(stale.id):
            with log.writing() as commit:
                if (session := log.last) and session.id == stale.id:
                    now = self.deps.clock_ms()
                    decision = probed(session, self.problem(session), self.deps.box, now, accepted_at, news, why)
                    if decision.events:
                        self._commit(commit, _own_request(), decision)

    def _commit(self, commit: Commit, request: Request, decision: Decision) -> Result:
        events, session, refusal = decision.events, decision.session, decision.refusal
        if refusal and not events:
            raise refusal
        at, rev = events[0].at, self.shelf.next_rev()
        result = results.refused(at, refusal) if refusal else results.success(at, rev, decision.data)
        envelope = records.Envelope(session.id, session.start.cluster, request.rid, rev=rev, result=result)
        data = records.encode(events, envelope, self.deps.settings.learner_role)
        commit(data, session, records.Record(events[-1], envelope))
        return result

    def _save_draft(self, request: Request, command: c.SaveDraft) -> Result:
        session, now = self.session(command.session), self.deps.clock_ms()
        lesson = None if session else self.lesson_of_draft(command.session)
        if not (owner := session or lesson) or (lesson and request.transport == "phone" and not lesson.shared):
            raise _no_such_session()
        draft = self.drafts.save(command.session, Draft(command.code, command.base + 1, request.dev, now))
        if draft.code != command.code:
            advice = "The code was changed on another device meanwhile. Compare the two, and save the one you want."
            raise Refusal("draft_conflict", advice, draft=msgspec.to_builtins(draft))
        for listener in tuple(self.listeners):
            listener.drafted(command.session, draft)
        if session:
            self.probe.learner_is_back(session)
        return self._journalled(request, results.success(now, owner.rev, {"version": draft.version}))


def _own_request() -> Request:
    """For what the relay commits unasked."""
    return Request(f"relay-{secrets.token_hex(8)}", "")


def _no_such_session() -> Refusal:
    return Refusal("not_live", "There is no such session. Start the problem to get one.")


def _live_among(logs: list[Log]) -> Log | None:
    """Of another writer's logs only the latest can be live: they carry on in the next day's file, and end none.

    One of ours can be live under any date, since the clock may have been set back.
    """
    newest_first = [(log, last) for log in reversed(logs) if (last := log.last)]
    return next((log for n, (log, last) in enumerate(newest_first) if last.live and (n == 0 or log.results)), None)


def _latest(log: Log, sid: str) -> Session:
    if sid not in log.sessions:
        raise _no_such_session()
    if log.sessions[sid] is not log.last:  # other readers give every line to the file's latest session
        raise Refusal("not_live", "That session has ended, and a newer one has begun. Use that one.")
    return log.sessions[sid]
