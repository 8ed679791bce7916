"""What a running relay sends has exactly the fields and types that `protocol` declares."""

import itertools
import json

import msgspec

from leetcode_coach.core.lesson.view import LessonSummary, LessonView
from leetcode_coach.core.session.state import Message
from leetcode_coach.core.session.view import SessionView
from leetcode_coach.protocol import feed, views
from leetcode_coach.protocol.results import Failure, Success
from support.desk import Desk
from support.lessons import DOCUMENT
from support.pack import RIGHT


def check(value, declared):
    """Decoding drops a field that is not declared, so the round trip finds those too."""
    text = json.dumps(value)
    assert json.loads(msgspec.json.encode(msgspec.json.decode(text, type=declared))) == json.loads(text)


class CheckedDesk(Desk):
    def send(self, kind, **body):
        result = super().send(kind, **body)
        check(result, Success if result["ok"] else Failure)
        check(self.coach.state(), SessionView)
        check(self.coach.chat_after(), dict[str, Message])
        return result


def test_results_and_views_from_a_start_to_the_key():
    desk = CheckedDesk()
    session = desk.begin()
    refusals = [
        desk.send("session_start", slug="missing-number"),
        desk.send("run_code", session=session, code=RIGHT),
        desk.send("session_start", slug="https://example.com/"),
    ]
    desk.do("draft_save", code="one")
    refusals.append(desk.send("draft_save", session=session, code="other", base=7))
    assert [each["code"] for each in refusals] == ["session_live", "phase_locked", "unknown_problem", "draft_conflict"]
    desk.do("hint")
    desk.do("grade_step", step=1, answer="just tell me the answer")
    desk.do("chat", text="brute force is O(n^2), and I aim for O(n) time")
    desk.do("session_end")

    desk.to_step_4()
    assert (
        desk.do("run_code", code="class Solution:\n    def missingNumber(self, nums): return -1")["verdict"] == "fail"
    )
    desk.do("run_code", code=RIGHT)
    assert "cards" in desk.explain()
    desk.begin("3sum", interview=True)
    desk.do("reveal")


def test_routes_and_pushed_events(relay):
    with relay.events() as events:
        seen = [next(events)]
        session = relay.begin()
        relay.send("draft_save", session=session, code="# soon")
        lesson = relay.send("lesson_new", document=DOCUMENT)["data"]["lesson"]
        seen += itertools.islice(events, 3)
    assert {name for _, name, _ in seen} == set(feed.EVENTS)
    for _, name, data in seen:
        check(data, feed.EVENTS[name])
    check(relay.send("lesson_act", lesson=lesson, action="run", code="x = 1"), Success)
    check(relay.send("snooze", hours=1)["data"], views.ReminderStatus)
    routes = {
        "sessions": views.SessionIndex,
        "problems": views.ProblemIndex,
        "progress": views.Progress,
        "pack": views.Pack,
        "toolbox": views.ToolboxView,
        "lessons": views.LessonIndex,
        f"lessons/{lesson}": LessonView,
        f"draft?session={session}": views.Draft,
    }
    for route, declared in routes.items():
        check(relay.get(f"/coach/{route}"), declared)
    check(relay.get("/coach/lessons")["lessons"], list[LessonSummary])
