"""The events that the relay pushes to its clients over `/coach/events`."""

from msgspec import Struct

from leetcode_coach.protocol.views import ChatData, Draft, LessonViewData, SessionViewData


class SnapshotEvent(Struct):
    """Opens a stream that cannot carry on from where an earlier one stopped."""

    states: list[SessionViewData]


class ChangeEvent(Struct):
    session: str
    state: SessionViewData
    chat: ChatData
    """Only the new messages."""


class DraftEvent(Struct):
    session: str
    draft: Draft


class LessonEvent(Struct):
    lesson: str
    view: LessonViewData


EVENTS = {"snapshot": SnapshotEvent, "change": ChangeEvent, "draft": DraftEvent, "lesson": LessonEvent}
