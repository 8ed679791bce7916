"""Collects the events of one request, and screens what the coach says for toolbox names."""

from collections.abc import Iterator
from itertools import chain
from typing import TypeVar

import msgspec

from leetcode_coach.core.effects import EffectRequest
from leetcode_coach.core.names import leaked_names
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session import events as e
from leetcode_coach.core.session.effects import Context, History, HistoryRequest, Opinion
from leetcode_coach.core.session.state import Session, evolve, message_key
from leetcode_coach.core.toolbox import Toolbox

T = TypeVar("T")
_RECENT = 30
WITHHELD = "Think about what the operation you need must do for you, and write those properties down."


def screened(text: str, session: Session, problem: Problem, box: Toolbox) -> str:
    """The text, or a safe one in its place if it would name a toolbox entry too early."""
    if session.code_seen or session.revealed:
        return text
    typed: Iterator[str] = (message.text for message in session.chat if message.role == "learner")
    return WITHHELD if leaked_names(text, chain((problem.title, problem.statement), typed), box) else text


class Turn:
    """Collects events, and follows the state that they lead to. The state that it began from is untouched."""

    def __init__(
        self, session: Session, problem: Problem, box: Toolbox, now: int, context: Context | None = None
    ) -> None:
        self.session = session
        self.problem = problem
        self.box = box
        self.now = now
        self.context = context or Context()
        self.events: list[e.Event] = []

    def log(self, event: e.Event) -> None:
        event = msgspec.structs.replace(event, at=self.now)
        self.events.append(event)
        self.session = evolve(self.session, event)

    def outcome(self, request: EffectRequest[T]) -> T:
        return self.context.outcomes.of(request)

    @property
    def history(self) -> History:
        return self.outcome(HistoryRequest(self.session))

    def screen(self, text: str) -> str:
        return screened(text, self.session, self.problem, self.box)

    def log_learner(self, kind: str, text: str) -> None:
        self.log(e.Chat("learner", kind, text))

    def say(self, kind: str, text: str, role: e.Role = "coach") -> str:
        """Logs a message from the coach after screening it, and returns the message's key."""
        return self.say_unscreened(e.Chat(role, kind, self.screen(text)))

    def say_unscreened(self, message: e.Chat) -> str:
        """Logs a message as it is. Use it only for text that has passed a gate or says nothing about the problem."""
        self.log(message)
        return message_key(len(self.session.chat))

    def note_backend_failure(self, opinion: Opinion) -> None:
        """A backend that stays down is mentioned once in a while, not at every turn."""
        if opinion.notice and all(opinion.notice != message.text for message in self.session.chat[-_RECENT:]):
            self.say_unscreened(e.Chat("system", "notice", opinion.notice))
