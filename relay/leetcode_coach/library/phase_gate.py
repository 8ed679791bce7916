"""Both gates, for a coach of your own: no code from the learner before step 2, and no answer from the coach."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from leetcode_coach.config import settings
from leetcode_coach.core import code
from leetcode_coach.core.code import regex_verdict
from leetcode_coach.core.data import Data
from leetcode_coach.core.decision import Decision
from leetcode_coach.core.effects import EffectRequest, Outcomes
from leetcode_coach.core.grading.answers import is_step2_answer, unlabelled
from leetcode_coach.core.pleas import is_plea
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session import events as e
from leetcode_coach.core.session import leaks, steps, wording
from leetcode_coach.core.session.effects import CodeOrProseRequest, Context, GradeRequest, Opinion
from leetcode_coach.core.session.leaks import Leak
from leetcode_coach.core.session.state import STEPS, Session, evolve
from leetcode_coach.core.session.turn import Turn
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.engine.transaction import transact
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.integrations.models import replies
from leetcode_coach.integrations.models.chain import Chain
from leetcode_coach.integrations.models.tutor import Tutor
from leetcode_coach.library import session_log
from leetcode_coach.library.checks import UNNAMED
from leetcode_coach.library.session_log import AnyPath, Events, Line
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.lookup import Problems
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach.problems.questions import from_statement
from leetcode_coach.store.folder import NAME

__all__ = ["PhaseGate", "ReqState", "regex_verdict", "req_state", "step2_attempts"]

_ENDED = "That session has ended. Start the problem again to go on."
_FORCED = "You went on to code with the list incomplete."

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class ReqState:
    accepted: bool = False
    forced: bool = False
    """The gate is open without a pass."""
    tries: int = 0
    """How many lists were incomplete."""

    @property
    def open(self) -> bool:
        return self.accepted or self.forced


def req_state(events: Events) -> ReqState:
    """Returns where step 2 stands in the latest session."""
    latest = session_log.current(events)
    session = session_log.state(latest)
    accepted = session.step(2).status == "passed"
    verdicts = (event.get("verdict") for event in latest if event.get("event") == "req_check")
    tries = sum(verdict not in ("pass", "unverified") for verdict in verdicts)
    return ReqState(accepted, session.gate_open and not accepted, tries)


def step2_attempts(events: Events) -> int:
    """Returns how many tries at step 2 counted in the latest session, including one that passed."""
    return session_log.state(events).step(2).attempts


class PhaseGate:
    """Applies both gates to one session log.

    It keeps no state: each call reads the log, so it sees what the relay or another gate has added.
    """

    def __init__(
        self,
        log: AnyPath,
        box: Toolbox | None = None,
        source: Callable[[], str | None] | None = None,
        ask: Callable[[str], str | None] | None = None,
    ) -> None:
        """`source` returns the statement when it is first needed.

        `ask` sends a prompt to a model and returns its reply.
        """
        self.log = Path(log)
        self.box = box or toolbox_file.load_safe()
        self._source = source
        self._ask = ask
        self._statement = ""

    def screen(self, block: str, *, is_code: bool | None = None) -> tuple[str | None, str]:
        """Screens a learner's message.

        Returns the text to forward, or None to hold it back, and a note that may be empty.
        """
        session = self._session()
        if is_step2_answer(block) and not (is_plea(unlabelled(block)) or session.step(2).finished or session.revealed):
            note = self._grade(block.encode(errors="replace").decode(), session)
            return None if is_code or code.is_code(unlabelled(block)) else block, note
        if not (self._is_code(block, session) if is_code is None else is_code):
            return block, ""
        note = self._commit(_code_came)["note"]
        return (None, self.refusal_note()) if note is None else (block, note)

    def refusal_note(self) -> str:
        session = self._session()
        return wording.gate_note(self._problem(session)) if session.live else _ENDED

    def events(self) -> list[Line]:
        """Returns the events of the latest session."""
        return session_log.current(session_log.read(self.log))

    def code_seen(self) -> bool:
        return self._session().code_seen

    def sql(self) -> bool:
        return self._problem(self._session()).kind == "sql"

    def leaks(self, reply: str, user_texts: Iterable[str] = ()) -> list[str]:
        """Returns what the reply gives away. The list is empty exactly when the relay would let the reply through.

        It holds the techniques that the reply names too early. If there are none, it holds "code" for code, and "the
        method" for any other leak.
        """
        found = self.withheld(reply, user_texts)
        names = [leak.what for leak in found if leak.kind == "name"]
        return names or list(dict.fromkeys("code" if leak.kind == "code" else UNNAMED for leak in found))

    def withheld(self, reply: str, user_texts: Iterable[str] = ()) -> list[Leak]:
        """Returns every leak that the relay would find: names, code, the approach, the key's wording or tags."""
        events = self.events()
        session = session_log.state(events)
        if not session.live:
            return []
        problem = self._problem(session)
        typed = [user_texts] if isinstance(user_texts, str) else list(user_texts)
        typed += [event.get("text") or "" for event in events if event["event"] == "req"]
        for text in typed:
            session = evolve(session, e.Chat("learner", text=from_statement.typed_only(text)))
        for step in range(1, session.current + 1):  # the relay's clients show these outside the chat
            session = evolve(session, e.Chat("coach", STEPS[step].name, wording.prompt(step, problem)))
        return leaks.leaks(replies.unmarked(reply), session, problem, self.box)

    def after_reply(self, text: str) -> str:
        """Logs the rung that the reply is marked with, and returns it without the mark."""
        if rung := replies.marked_rung(text):
            self._commit(lambda now, _: Decision((e.Hinted(rung),) if now.live and now.current < 5 else (), now))
        return replies.unmarked(text)

    def _grade(self, text: str, session: Session) -> str:
        """Grades by the relay's own rule, and logs only those of its events that move the gate."""
        problem, has_model = self._problem(session), self._has_model(session)

        def decide(session: Session, outcomes: Outcomes) -> Decision[Session]:
            if not session.live or session.step(2).finished:
                return Decision((), session, {"note": "" if session.live else _ENDED})
            turn = Turn(session, problem, self.box, 0, Context(has_model=has_model, outcomes=outcomes))
            steps.answer(turn, 2, text, checks=False)
            logged = tuple(event for event in turn.events if _moves_the_gate(event))
            return Decision(logged, session, {"note": turn.session.chat[-1].text})

        return str(self._commit(decide)["note"])

    def _commit(self, decide: Callable[[Session, Outcomes], Decision[Session]]) -> Data:
        """Runs a rule through the engine's loop. The only effect that these rules ask for is a model's grade."""

        def perform(request: EffectRequest[Any]) -> Opinion:
            assert isinstance(request, GradeRequest)
            return self._tutor.grade(request, self._problem(request.session))

        log = session_log.SharedLog(self.log)
        result = transact(log, "", lambda states, _, outcomes: decide(states[""], outcomes), perform, lambda: 0)
        return dict(result["data"])

    def _is_code(self, block: str, session: Session) -> bool:
        verdict = regex_verdict(block)
        if verdict is None and self._has_model(session):
            verdict = self._tutor.code_or_prose(CodeOrProseRequest(session, block)).is_code
        return bool(verdict)

    def _has_model(self, session: Session) -> bool:
        return self._ask is not None and not session.local

    @cached_property
    def _tutor(self) -> Tutor:
        return Tutor(Chain(replace(settings.load(), models=()), self._ask), self.box)

    def _session(self) -> Session:
        return session_log.state(session_log.read(self.log))

    @cached_property
    def _problems(self) -> Problems:
        chosen = settings.load()
        return Problems(Catalog(), self.box, chosen.data_dir, Site(chosen.leetcode_url))

    def _problem(self, session: Session) -> Problem:
        name = NAME.fullmatch(self.log.name)
        start = msgspec.structs.replace(session.start, slug=name["slug"] if name else session.start.slug or "problem")
        if self._source and not self._statement:
            try:
                self._statement = (self._source() or "").strip()
            except Exception as error:  # the gates hold without it, and the next call tries again
                logger.warning("No statement: %r", error)
        known = self._problems.problem(start)
        return from_statement.with_statement(known, self._statement) if self._statement else known


def _code_came(session: Session, _: Outcomes) -> Decision[Session]:
    """Decides what to log when the learner sends code. The result's `note` is None if the code must be held back."""
    if not session.gate_open:
        return Decision((), session, {"note": None})
    event = e.Code("chat", evolve(session, e.Code()).step(2).status == "forced" or None)
    note = _FORCED if session.live and not session.step(2).finished else ""
    return Decision((event,) if session.live or session.revealed else (), session, {"note": note})


def _moves_the_gate(event: e.Event) -> bool:
    return isinstance(event, e.Req | e.ReqCheck) or (isinstance(event, e.Graded) and bool(event.free))
