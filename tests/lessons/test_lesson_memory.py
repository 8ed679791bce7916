"""The profile, drills, and gaps in the daily reminder."""

import json

import pytest

from leetcode_coach.lessons import follow_up_answers
from leetcode_coach.lessons.tutors import drills
from support.desk import HOUR
from support.lessons import DOCUMENT, RIGHT, STEP, School
from support.logs import write_log
from support.pack import BOX
from support.push import Ntfy

pytestmark = pytest.mark.confined
DAY = 24 * HOUR
TOPIC = "list comprehensions"


def lesson(school, *, hints, explained=None):
    school.new(DOCUMENT | {"level": "advanced", "steps": [STEP | {"concept": TOPIC, "why": "Why a new list?"}]})
    for _ in range(hints):
        school.act("hint")
    school.act("submit", code=RIGHT)
    school.patch({"feedback.status": "pass"})
    if explained is not None:
        school.act("explain", text="the old one stays as it was")
        school.patch({"step_patch": {"explained": explained}})
    assert school.patch({"phase": "done", "summary_md": "A private summary."})["ok"]


def gap(school):
    (only,) = school.coach.lessons.profile().full()["gaps"]
    return only["ease"], only["interval"], only["due"]


def test_a_shaky_step_is_a_gap_and_only_an_explained_one_is_solid():
    school = School()
    lesson(school, hints=2)
    assert (gap(school), school.coach.lessons.profile().brief()["due_gaps"]) == ((2.0, 1, "2026-03-03"), [])
    school.clock.set("2026-03-03 00:05")
    assert school.coach.lessons.profile().brief() == {
        "level": "advanced",
        "guidance": "balanced",
        "languages": ["python3"],
        "streak": 1,
        "due_gaps": [TOPIC],
    }
    lesson(school, hints=0)
    assert gap(school) == (2.0, 1, "2026-03-03")
    lesson(school, hints=1, explained=True)
    assert gap(school) == (2.15, 2, "2026-03-05")
    school.clock.set("2026-03-05 09:00")
    lesson(school, hints=0, explained=False)
    assert gap(school) == (1.95, 1, "2026-03-06")
    full = school.coach.lessons.profile().full()
    assert (full["streak"], full["concepts"], len(full["lessons"])) == (1, [TOPIC], 4)
    assert full["lessons"][0]["summary_md"] == "A private summary."


def test_the_streak_goes_by_local_days():
    school = School()
    for when, streak in (("03-02 23:58", 1), ("03-03 00:02", 2), ("03-03 23:00", 2), ("03-05 08:00", 1)):
        school.clock.set(f"2026-{when}")
        lesson(school, hints=0)
        assert school.coach.lessons.profile().streak == streak


def test_due_gaps_join_the_daily_reminder_unnamed():
    with Ntfy() as ntfy:
        school = School(ntfy_url=ntfy.url)
        lesson(school, hints=2)
        school.later(HOUR)
        assert not ntfy.received
        school.later(DAY - HOUR)
        school.later(HOUR)
        (sent,) = ntfy.received
        assert ("1 topic is due for a drill" in str(sent), "comprehension" in str(sent)) == (True, False)


def test_with_nothing_due_there_is_no_drill():
    assert School().send("lesson_start", mode="drill")["code"] == "nothing_due"


def test_a_missed_property_is_drilled_from_a_new_angle_each_time(home):
    missing = {"event": "req_check", "verdict": "incomplete", "missing": ["self-inverse", "no such property"]}
    write_log(home / "sessions", "2026-03-01", "missing-number", missing)
    school, tasks = School(), []
    for explanation in ("no idea, it is just a thing", "hm, I really cannot say", "the same value twice cancels out"):
        view = school.start(mode="drill")
        tasks.append(view["step"]["task_md"])
        step = school.lesson.step
        assert view["progress"]["total"] == 1
        assert school.act("submit", code=step.decoys[0])["chat"][-1]["status"] == "retry"
        assert school.act("submit", code=", ".join([step.solution, *step.decoys]))["chat"][-1]["status"] == "retry"
        assert "self-inverse" in school.act("submit", code=f" “{step.solution.upper()}”\r\n")["step"]["why"]
        if check := school.act("explain", text=explanation)["step"]["check"]:
            for each in follow_up_answers.of_step(step, BOX).checks:
                school.act("explain", text=each.right)
        assert bool(check) == ("cancels" in explanation)
        assert school.act("next")["phase"] == "done"
        assert school.send("lesson_start", mode="drill")["code"] == "nothing_due"
        school.clock.now += DAY
    assert (len(set(tasks)), gap(school)[:2]) == (3, (1.95, 2))


def test_every_property_can_be_drilled_from_each_angle():
    for name in BOX.properties:
        for turn in range(3):
            step = drills.property_step(name, turn, BOX)
            assert len({step.solution, *step.decoys}) == 4
            assert [len(set(each.options)) for each in follow_up_answers.of_step(step, BOX).checks] == [4, 4], name
            assert step.solution.lower() not in (step.heading + step.body_md).lower()


def test_a_drill_takes_the_three_most_overdue_gaps():
    school = School()
    for topic in "dcba":
        school.new({"title": "Noticed", "gaps": [f"topic {topic}"]})
        school.clock.now += DAY
    school.start(mode="drill")
    assert [step.topic for step in school.lesson.start.material.steps] == ["topic d", "topic c", "topic b"]
    assert "topic" not in json.dumps(school.coach.lessons.home()).replace("topics", "")
