"""The coach: the engine, wired to the logs on disk, the judge and the models. It is safe to call from many threads."""

from dataclasses import replace
from typing import Any

import msgspec

from leetcode_coach.core import commands as c
from leetcode_coach.core.data import Data
from leetcode_coach.core.effects import EffectRequest, Outcomes
from leetcode_coach.core.lesson.effects import LessonEffect
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session import interview, view
from leetcode_coach.core.session.decide import language
from leetcode_coach.core.session.effects import Context, SessionEffect
from leetcode_coach.core.session.events import SessionStart
from leetcode_coach.core.session.state import Session
from leetcode_coach.core.text import unix_lines
from leetcode_coach.engine.engine import Engine, ReminderRequest
from leetcode_coach.engine.feed import Change, DraftChanged, Feed, LessonChanged, SessionChanged
from leetcode_coach.engine.sessions import FindProblemRequest, SessionOpened
from leetcode_coach.engine.storage import Storage
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.integrations.reminders.service import Reminders
from leetcode_coach.problems.lookup import Problems
from leetcode_coach.protocol.requests import Request
from leetcode_coach.protocol.results import Result
from leetcode_coach.relay.deps import Deps
from leetcode_coach.relay.lesson_service import LessonService
from leetcode_coach.relay.oracles import Oracles
from leetcode_coach.relay.probe import Probe
from leetcode_coach.relay.session_effects import SessionEffects
from leetcode_coach.reports.lesson_profile import folder_of
from leetcode_coach.store.drafts import DraftFiles
from leetcode_coach.store.journal import Journal
from leetcode_coach.store.lesson_repository import LessonRepository
from leetcode_coach.store.session_repository import SessionRepository

__all__ = ["Coach", "Deps"]


class Coach:
    def __init__(self, deps: Deps | None = None) -> None:
        self.deps = deps = deps or Deps()
        self.box, settings = deps.box, deps.settings
        self.feed = feed = Feed()
        self.sessions = SessionRepository(
            settings.sessions_dir, settings.learner_role, lambda *states: feed.publish(SessionChanged(*states))
        )
        lesson_logs = LessonRepository(folder_of(settings), lambda *states: feed.publish(LessonChanged(*states)))
        self.drafts = DraftFiles(deps.relay_dir / "drafts")
        storage = Storage(self.sessions, lesson_logs, Journal(deps.relay_dir), self.drafts)
        self.engine = Engine(storage, deps.clock_ms, self._perform, feed, self)
        self.thinking = self.engine.sessions.thinking

        self.problems = Problems(deps.catalog, deps.box, settings.data_dir, Site(settings.leetcode_url), deps.fetch)
        self.oracles = Oracles(deps, self.problems, self.sessions.announce, lambda: bool(self.thinking))
        self.effects = SessionEffects(deps, self.problems, self.oracles)
        self.lessons = LessonService(deps, self.engine.lessons, lesson_logs.announce)
        self.probe = Probe(deps, self.recent_sessions, self.engine.sessions.probed)
        self.reminders = Reminders(settings, deps.relay_dir, deps.clock_ms, self.problems.title)
        feed.listeners.append(self._tell_probe)

    def close(self) -> None:
        """Ends the slow work that is in progress."""
        self.effects.close()
        self.lessons.close()

    def handle(self, request: Request) -> Result:
        """Gives a result only when it is on disk. The same `rid` again gives the same one."""
        return self.engine.handle(request)

    def recent_sessions(self) -> list[Session]:
        """The most recently active comes first."""
        return [session for session, _ in self.sessions.recent()]

    def session(self, sid: str | None = None) -> Session | None:
        """By id; without one, the most recently active."""
        return self.engine.sessions.get(sid) if sid else next(iter(self.recent_sessions()), None)

    def state(self, sid: str | None = None) -> Data:
        session = self.session(sid)
        return self.view(session) if session else view.no_session(self.sessions.rev)

    def view(self, session: Session) -> Data:
        return view.view(
            session,
            self.problem(session.start),
            self.box,
            hide_difficulty=self.deps.settings.hide_difficulty,
            needs_accepted=self.probe.needed_by(session),
            probed_at=self.probe.at,
            thinking=session.id in self.thinking,
            oracle=self.oracles.status(session),
        )

    def chat_after(self, key: str | None = None, sid: str | None = None) -> Data:
        """The messages after one such as `m0012`; without a key, all of them."""
        session = self.session(sid)
        return view.chat(session, int(key[1:]) if key else 0) if session else {}

    def tick(self) -> None:
        """One round of what the relay does each minute. It blocks while it calls out."""
        self.sessions.recent()
        self.probe.sweep()
        self.reminders.sweep()

    def problem(self, start: SessionStart) -> Problem:
        problem = self.problems.problem(start)
        if problem.key is None and self.deps.answers:
            problem = replace(problem, key=self.deps.answers(start.slug))
        return self.oracles.completed(start, problem)

    def context(self, session: Session, outcomes: Outcomes) -> Context:
        return Context(self.probe.needed_by(session), self.deps.has_model or session.local, outcomes)

    def _perform(self, effect: EffectRequest[Any]) -> object:
        match effect:
            case SessionEffect():
                return self.effects.perform(effect, self.problem(effect.session.start))
            case LessonEffect():
                return self.lessons.perform(effect)
            case ReminderRequest(request, command):
                return self.reminders.handle(command, request.dev, request.uid)
            case FindProblemRequest(request, command):
                return self._first_event(request, command)
            case SessionOpened(session):
                self.probe.learner_is_back(session)
                self.oracles.want(session)
                self.sessions.trim()
                return None
        raise AssertionError(f"Nothing performs {effect!r}.")

    def _first_event(self, request: Request, command: c.Start) -> SessionStart:
        def is_live(slug: str) -> bool:
            return any(log.last and log.last.live for log in self.sessions.logs_of(slug))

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
        return msgspec.structs.replace(start, lang=language(command.lang, self.problem(start)))

    def _tell_probe(self, change: Change) -> None:
        if isinstance(change, SessionChanged):
            self.probe.changed(change.session)
        elif isinstance(change, DraftChanged) and (session := self.session(change.draft_id)):
            self.probe.learner_is_back(session)
