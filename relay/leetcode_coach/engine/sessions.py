"""Requests about a session on a problem: finding its log, and choosing the rule that applies."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from leetcode_coach.core import commands as c
from leetcode_coach.core.decision import Decision
from leetcode_coach.core.effects import EffectRequest, Outcomes
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session import decide as rules
from leetcode_coach.core.session.effects import Context, ModelRequest
from leetcode_coach.core.session.events import ProbeNews, SessionStart
from leetcode_coach.core.session.state import Session
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.engine.clock import Clock, local_time
from leetcode_coach.engine.storage import Log, SessionRepository
from leetcode_coach.engine.transaction import Perform, transact
from leetcode_coach.protocol.requests import Request
from leetcode_coach.protocol.results import Result


class Materials(Protocol):
    """What the rules of a session read beside its state. None of it is slow, so none of it is an effect."""

    @property
    def box(self) -> Toolbox: ...

    def problem(self, start: SessionStart) -> Problem: ...

    def context(self, session: Session, outcomes: Outcomes) -> Context: ...


@dataclass
class FindProblemRequest(EffectRequest[SessionStart]):
    """Finds the problem that a start names, which may take a call to LeetCode, and gives the session's first event."""

    request: Request
    command: c.Start


@dataclass
class SessionOpened(EffectRequest[None]):
    """Says that the learner has started or resumed a session, so that background work for it can begin."""

    session: Session


class _EndedMeanwhileError(Exception):
    """The live session that a start had found in an earlier day's log has ended."""


class Sessions:
    def __init__(self, logs: SessionRepository, clock: Clock, perform: Perform, materials: Materials) -> None:
        self._logs = logs
        self._clock = clock
        self._perform = perform
        self._materials = materials
        self.thinking: set[str] = set()
        """The sessions for which a model is at work."""

    def get(self, sid: str) -> Session | None:
        log = self._logs.find(sid)
        return log.refresh().get(sid) if log else None

    def start(self, request: Request, start: SessionStart) -> Result:
        """Begins a session, or refuses with the id of the problem's live one."""
        materials, began = self._materials, local_time(self._clock())
        day = f"{began:%Y-%m-%d}"
        log = self._logs.log_to_start(day, start.slug)
        if earlier := self._logs.result(request.rid):  # in one of the problem's older logs, which are now in memory
            return earlier
        if start.retest and (open_session := _last(log.read())):
            self._commit_unasked(log, open_session, rules.before_retest)

        def decide(sessions: Mapping[str, Session], now: int, _: Outcomes) -> Decision[Session]:
            if (last := _last(sessions)) and last.live:
                return rules.resume(last, start, materials.problem(last.start), materials.box, now)
            if log is not self._logs.log_for(day, start.slug):
                raise _EndedMeanwhileError
            return rules.begin(self._new_id(began), start, materials.problem(start), materials.box, now)

        try:
            return transact(log, request.rid, decide, self._perform, self._clock, self._opened)
        except _EndedMeanwhileError:
            return self.start(request, start)

    def handle(self, request: Request, command: c.SessionCommand) -> Result:
        sid, materials = command.session, self._materials
        if not (log := self._logs.find(sid)):
            raise no_such_session()

        def decide(sessions: Mapping[str, Session], now: int, outcomes: Outcomes) -> Decision[Session]:
            if not (session := sessions.get(sid)):
                raise no_such_session()
            if session is not _last(sessions):  # other readers give every line to the file's latest session
                raise Refusal("not_live", "That session has ended, and a newer one has begun. Use that one.")
            context = materials.context(session, outcomes)
            return rules.decide(session, command, materials.problem(session.start), materials.box, now, context)

        def perform(effect: EffectRequest[Any]) -> Any:
            if isinstance(effect, ModelRequest):
                self._show_thinking(sid, is_thinking=True)
            return self._perform(effect)

        try:
            return transact(log, request.rid, decide, perform, self._clock)
        finally:
            self._show_thinking(sid, is_thinking=False)

    def probed(self, stale: Session, accepted_at: int | None, news: ProbeNews | None, why: str) -> None:
        """Commits what a look at the learner's Accepted list has found. It joins no queue, so no model delays it."""

        def rule(session: Session, now: int) -> Decision[Session]:
            problem = self._materials.problem(session.start)
            return rules.probed(session, problem, self._materials.box, now, accepted_at, news, why)

        if log := self._logs.find(stale.id):
            self._commit_unasked(log, stale, rule)

    def _commit_unasked(
        self, log: Log[Session], stale: Session, rule: Callable[[Session, int], Decision[Session]]
    ) -> None:
        """Applies the rule to the session's latest state, unless a newer session has begun in its log."""

        def decide(sessions: Mapping[str, Session], now: int, _: Outcomes) -> Decision[Session]:
            last = _last(sessions)
            return rule(last, now) if last and last.id == stale.id else Decision((), stale)

        transact(log, f"relay-{secrets.token_hex(8)}", decide, self._perform, self._clock)

    def _opened(self, session: Session) -> None:
        self._perform(SessionOpened(session))

    def _show_thinking(self, sid: str, *, is_thinking: bool) -> None:
        if is_thinking != (sid in self.thinking):
            (self.thinking.add if is_thinking else self.thinking.discard)(sid)
            self._logs.announce(sid)

    def _new_id(self, began: datetime) -> str:
        """It starts with the date of its log, by which the log is found."""
        while self._logs.holds(sid := f"{began:%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"):
            pass
        return sid


def no_such_session() -> Refusal:
    return Refusal("not_live", "There is no such session. Start the problem to get one.")


def _last(sessions: Mapping[str, Session]) -> Session | None:
    return [*sessions.values()][-1] if sessions else None
