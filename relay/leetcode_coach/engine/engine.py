"""The engine's front door: recognise a resend, route the request, and make a result of whatever happens."""

import logging
from dataclasses import dataclass, replace

from leetcode_coach.core import commands as c
from leetcode_coach.core.data import Data
from leetcode_coach.core.effects import EffectRequest
from leetcode_coach.core.errors import CoachError, Refusal, StorageError
from leetcode_coach.engine import drafts
from leetcode_coach.engine.clock import Clock
from leetcode_coach.engine.feed import DraftChanged, Feed
from leetcode_coach.engine.lessons import Lessons
from leetcode_coach.engine.sessions import FindProblemRequest, Materials, Sessions, no_such_session
from leetcode_coach.engine.storage import Storage
from leetcode_coach.engine.transaction import Perform
from leetcode_coach.protocol import requests, results
from leetcode_coach.protocol.requests import Request
from leetcode_coach.protocol.results import Result
from leetcode_coach.protocol.views import Draft

logger = logging.getLogger(__name__)


@dataclass
class ReminderRequest(EffectRequest[Data]):
    """Changes a subscription or the snooze. These belong to no session, so no log holds them."""

    request: Request
    command: c.ReminderCommand


class Engine:
    """It is as safe to call from many threads as its storage and its effects are."""

    def __init__(self, storage: Storage, clock: Clock, perform: Perform, feed: Feed, materials: Materials) -> None:
        self._storage = storage
        self._clock = clock
        self._perform = perform
        self._feed = feed
        self.sessions = Sessions(storage.sessions, clock, perform, materials)
        self.lessons = Lessons(storage.lessons, clock, perform)

    def handle(self, request: Request) -> Result:
        """Returns a result only when it is stored, so the same `rid` again gives the same one.

        The exception is a result marked `retry`: that request changed nothing, and may be sent again.
        """
        try:
            return self.result(request.rid) or self._first_time(self.resolved(request, search=True))
        except StorageError as error:
            return results.retry(self._clock(), "storage_error", str(error))
        except CoachError as error:
            return results.retry(self._clock(), "worker_error", str(error))
        except Exception:
            logger.exception("Request %s (%s) failed", request.rid, request.kind)
            advice = "That failed through a fault in the coach. Try again; the relay's log has the details."
            return results.retry(self._clock(), "worker_error", advice)

    def result(self, rid: str) -> Result | None:
        """What an earlier request got, if its log is in memory. `handle` also looks in the older logs."""
        storage = self._storage
        return storage.sessions.result(rid) or storage.journal.result(rid) or storage.lessons.result(rid)

    def resolved(self, request: Request, *, search: bool = False) -> Request:
        """Replaces `start:RID` by the session that it stands for, if that is known. A search may block."""
        sid = request.body.get("session") if isinstance(request.body, dict) else None
        if not (isinstance(sid, str) and sid.startswith(requests.STARTED_BY)):
            return request
        rid = sid.removeprefix(requests.STARTED_BY)
        if search and requests.is_rid(rid) and not self.result(rid):
            self._storage.sessions.recall(rid)
        start = self.result(rid) or {}
        return replace(request, body=request.body | {"session": start.get("data", start).get("session", sid)})

    def _first_time(self, request: Request) -> Result:
        try:
            command = request.command()
            if isinstance(command, c.Start):
                return self.sessions.start(request, self._perform(FindProblemRequest(request, command)))
            if isinstance(command, c.LessonCommand):
                return self.lessons.handle(request, command)
            if isinstance(command, c.SaveDraft):
                result = self._save_draft(request, command)
            elif isinstance(command, c.ReminderCommand):
                data = self._perform(ReminderRequest(request, command))
                result = results.success(self._clock(), self._storage.sessions.rev, data)
            else:
                return self.sessions.handle(request, command)
        except Refusal as refusal:
            result = results.refused(self._clock(), refusal)
        self._storage.journal.record(request.rid, result)
        return result

    def _save_draft(self, request: Request, command: c.SaveDraft) -> Result:
        draft_id, now = command.session, self._clock()
        lesson = self.lessons.of_draft(draft_id)
        owner = lesson or self.sessions.get(draft_id)
        if not owner or (lesson and request.transport == "phone" and not lesson.shared):
            raise no_such_session()
        draft = drafts.save(self._storage.drafts, draft_id, Draft(command.code, command.base + 1, request.dev, now))
        self._feed.publish(DraftChanged(draft_id, draft))
        return results.success(now, owner.rev, {"version": draft.version})
