"""How sessions and lessons are each stored in the database."""

import contextlib
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec

from leetcode_coach.core.data import Data
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.session import view as session_view
from leetcode_coach.core.session.state import Message, Session
from leetcode_coach.integrations.firebase.database import Database
from leetcode_coach.protocol.views import Draft
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.mirror.nodes import Kind, Written
from leetcode_coach.relay.overview import Overview
from leetcode_coach.relay.tracker import ProgressSnapshot

MOST_SESSIONS = 100


class _SessionVersion(msgspec.Struct):
    """The fields of a session's view that show whether it is up to date."""

    rev: int
    chat_count: int
    thinking: bool = False
    oracle: Any = None


class Sessions(Kind[Session]):
    node, index_node = "sessions", "index"

    def __init__(self, coach: Coach, overview: Overview) -> None:
        self._coach = coach
        self._overview = overview
        self._listing: Mapping[str, Any] = {}
        self.progress = ProgressSnapshot()

    def mirrored(self, since: float) -> list[Session]:
        self._listing = self._overview.sessions(self.progress)
        recent = (session for _, log in self._coach.sessions.recent() for session in reversed(log.states.values()))
        return [each for each in recent if (each.live or each.active_at > since) and _is_key(each.id)][:MOST_SESSIONS]

    def version(self, state: Session) -> object:
        coach = self._coach
        return _SessionVersion(state.rev, len(state.chat), state.id in coach.thinking, coach.oracles.status(state))

    def view(self, state: Session) -> tuple[object, object]:
        shown = self._coach.view(state)
        return msgspec.convert(shown, _SessionVersion), shown

    def draft_id(self, state: Session) -> str:
        return state.id

    def draft(self, state: Session, draft: Draft) -> object:
        return draft if draft.version else None

    def index(self, states: Iterable[Session]) -> object:
        """Leaves out what changes at every turn, and what names a path on this computer."""
        listed = {each["id"]: each for each in self._listing["sessions"]}
        kept = ("id", "slug", "title", "step", "live")
        folder = f"{self._coach.sessions.folder}{os.sep}"
        sessions = [
            {name: each[name] for name in kept} | {"warnings": [text.replace(folder, "") for text in each["warnings"]]}
            for state in states
            if (each := listed.get(state.id))
        ]
        return {"sessions": sessions, "status": self._listing["status"]}

    def messages(self, state: Session) -> Sequence[Message]:
        return state.chat

    def chat(self, state: Session, after: int) -> Mapping[str, object]:
        return session_view.chat(state, after)

    def stored(self, db: Database, path: str) -> Written:
        with contextlib.suppress(msgspec.DecodeError, TypeError):
            if db.get(f"{path}/chat/m0001", shallow=True):  # if someone deleted the chat, it must be written again
                version = msgspec.json.decode(db.get(f"{path}/state"), type=_SessionVersion)
                return Written(version, version.chat_count)
        return Written()


class Lessons(Kind[Lesson]):
    """A lesson that is not shared is not even listed."""

    node, index_node = "lessons", "lesson_index"
    index_is_stable = True

    def __init__(self, coach: Coach) -> None:
        self._lessons = coach.lessons
        self.home: Mapping[str, Any] = Data()
        """What the index holds beside the lessons."""

    def mirrored(self, since: float) -> list[Lesson]:
        return [each for each in self._lessons.recent() if each.shared and (each.live or each.active_at > since)]

    def version(self, state: Lesson) -> object:
        return state.rev, self._lessons.file_state(state)

    def view(self, state: Lesson) -> tuple[object, object]:
        return self.version(state), self._lessons.view(state)

    def draft_id(self, state: Lesson) -> str:
        return state.draft_id

    def draft(self, state: Lesson, draft: Draft) -> object:
        return {"session": state.draft_id, "draft": draft}

    def index(self, states: Iterable[Lesson]) -> object:
        return {**self.home, "lessons": [self._lessons.summary(state) for state in states]}


def _is_key(text: str) -> bool:
    """Another writer's log may hold a session id that the database cannot have as a key."""
    return text.isprintable() and not set(text) & set(".$#[]/") and 0 < len(text) < 100
