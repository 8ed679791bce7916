"""The feed of changes that every transport follows. A change is published only once it is stored."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile
from operator import eq

from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.session.state import Session
from leetcode_coach.protocol.views import Draft


@dataclass(frozen=True)
class SessionChanged:
    before: Session | None
    session: Session

    @property
    def messages_before(self) -> int:
        """How many of the session's messages a listener has seen already."""
        old, new = self.before.chat if self.before else (), self.session.chat
        if not old or (len(old) <= len(new) and old[-1] is new[len(old) - 1]):
            return len(old)
        return sum(takewhile(bool, map(eq, old, new)))  # the log was replayed afresh, and may have been rewritten


@dataclass(frozen=True)
class LessonChanged:
    before: Lesson | None
    lesson: Lesson


@dataclass(frozen=True)
class DraftChanged:
    draft_id: str
    """A session's id, or a lesson's `draft_id`."""
    draft: Draft


Change = SessionChanged | LessonChanged | DraftChanged


class Feed:
    def __init__(self) -> None:
        self.listeners: list[Callable[[Change], None]] = []
        """Each is called on the thread that made or found the change. It must only take note, and return at once."""

    def publish(self, change: Change) -> None:
        for listener in tuple(self.listeners):
            listener(change)
