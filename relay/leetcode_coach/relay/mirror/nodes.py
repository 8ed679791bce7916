"""Working out which paths of the database differ from the sessions or lessons on this computer.

Both kinds are stored alike: `{node}/{id}` holds `state`, `draft` and any `chat`, and one more node is their index. A
state goes in the same write as the last of its chat, so the stored state says how much chat is there.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, ClassVar, Generic, TypeVar

from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.session.state import Message, Session
from leetcode_coach.integrations.firebase.database import Database
from leetcode_coach.protocol.views import Draft
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.mirror.lease import Lease
from leetcode_coach.relay.mirror.link import Timing, as_text

S = TypeVar("S", Session, Lesson)
_MESSAGES_A_WRITE = 100


@dataclass
class Written:
    """What the database holds of one session or lesson."""

    version: object = None
    """None when that is not known."""
    chat_count: int = 0
    last_message: Message | None = None
    """Work from a copy of the log can come before this message, which moves it to another key."""
    draft_id: str = ""


class Kind(ABC, Generic[S]):
    """How one kind is stored. The defaults suit a kind with no chat, which each new connection writes afresh."""

    node: ClassVar[str]
    index_node: ClassVar[str]
    index_is_stable: ClassVar[bool] = False
    """Whether a new connection reads the index, in the hope that it need not write it."""

    @abstractmethod
    def mirrored(self, since: float) -> list[S]:
        """Those that belong in the database, the most recently active first. One that ended before `since` does not."""

    @abstractmethod
    def version(self, state: S) -> object:
        """A cheap value that changes when the view should be written again."""

    @abstractmethod
    def view(self, state: S) -> tuple[object, object]:
        """The version that the view shows, and the view."""

    @abstractmethod
    def draft_id(self, state: S) -> str: ...

    @abstractmethod
    def draft(self, state: S, draft: Draft) -> object:
        """The value of the `draft` node, or None to write nothing."""

    @abstractmethod
    def index(self, states: Iterable[S]) -> object: ...

    def messages(self, state: S) -> Sequence[Message]:
        return ()

    def chat(self, state: S, after: int) -> Mapping[str, object]:
        """The children of the `chat` node, leaving out the first `after` messages."""
        return {}

    def stored(self, db: Database, path: str) -> Written:
        """Reads what an earlier connection wrote. It blocks."""
        return Written()


class Nodes(Generic[S]):
    """The nodes of one kind, for as long as one connection lasts."""

    def __init__(self, kind: Kind[S], coach: Coach, lease: Lease, timing: Timing) -> None:
        self._kind: Kind[S] = kind
        self._coach = coach
        self._lease = lease
        self._timing = timing
        self._states: dict[str, S] = {}
        self._changed: dict[str, S] = {}
        self._written: dict[str, Written] = {}
        self._index: object = None
        self.stale = True
        """Whether the next update lists and compares them all. Otherwise it compares only those that changed."""

    def note(self, state: S) -> None:
        self._changed[state.id] = state
        known = self._states.get(state.id)
        if not known or (known.current, known.live) != (state.current, state.live) or known.rev > state.rev:
            self.stale = True

    def survey(self, db: Database) -> None:
        """Learns what the database holds. It blocks."""
        self._index = db.get(self._kind.index_node) if self._kind.index_is_stable else None
        ids = db.get(self._kind.node, shallow=True)
        self._written = {each: Written() for each in ids} if isinstance(ids, dict) else {}
        for each in self._mirrored().keys() & self._written.keys():
            self._written[each] = self._kind.stored(db, f"{self._kind.node}/{each}")

    async def update(self, drafts: Mapping[str, Draft]) -> dict[str, Any]:
        """Returns the paths that differ from what was last written. Most of a long chat is written here, in parts."""
        kind, update = self._kind, dict[str, Any]()
        changed, self._changed = self._changed, {}
        if self.stale:
            self.stale = False
            changed = self._states = self._mirrored()
            update = {f"{kind.node}/{gone}": None for gone in self._written.keys() - changed.keys()}
            self._written = {each: self._written.get(each, Written()) for each in changed}
        elif changed:
            latest_first = sorted((self._states | changed).values(), key=attrgetter("active_at", "rev"), reverse=True)
            self._states = {state.id: state for state in latest_first}
        for state in changed.values():
            update |= await self._state_and_chat(state)
        for state in self._states.values():
            update |= self._draft(state, drafts)
        if (index := as_text(kind.index(self._states.values()))) != self._index:
            update[kind.index_node] = self._index = index
        return update

    def _mirrored(self) -> dict[str, S]:
        since = self._coach.deps.clock_ms() - self._timing.keep_ended * 1000
        return {state.id: state for state in self._kind.mirrored(since)}

    async def _state_and_chat(self, state: S) -> dict[str, Any]:
        kind, written = self._kind, self._written[state.id]
        if written.version == kind.version(state):
            return {}
        path, messages, kept = f"{kind.node}/{state.id}", kind.messages(state), written.chat_count
        if kept > len(messages) or (written.last_message and written.last_message != messages[kept - 1]):
            kept = 0
            await self._lease.write({f"{path}/chat": None})  # the log was rewritten
        chat = [(f"{path}/chat/{key}", message) for key, message in kind.chat(state, kept).items()]
        while len(chat) > _MESSAGES_A_WRITE:
            await self._lease.write(dict(chat[:_MESSAGES_A_WRITE]))
            del chat[:_MESSAGES_A_WRITE]
        written.version, view = kind.view(state)
        written.chat_count, written.last_message = len(messages), messages[-1] if messages else None
        return dict(chat) | {f"{path}/state": as_text(view)}

    def _draft(self, state: S, drafts: Mapping[str, Draft]) -> dict[str, Any]:
        written, draft_id = self._written[state.id], self._kind.draft_id(state)
        if written.draft_id == draft_id and draft_id not in drafts:
            return {}
        written.draft_id = draft_id
        value = self._kind.draft(state, drafts.get(draft_id) or self._coach.drafts.get(draft_id))
        return {} if value is None else {f"{self._kind.node}/{state.id}/draft": as_text(value)}
