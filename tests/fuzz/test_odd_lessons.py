"""Requests and logs that once left a lesson, or every lesson, unable to go on."""

import json

import pytest

from support.lessons import STEP, School


@pytest.mark.parametrize(("folder", "file"), [("~no-such-user/a", "a.py"), (None, "a" * 300 + "/b.py")])
def test_a_path_that_leads_nowhere_is_a_bad_source(home, folder, file):
    assert School().send("lesson_start", mode="repo", folder=folder or str(home), file=file)["code"] == "bad_source"


@pytest.mark.parametrize(
    "event",
    [
        {"event": "lesson_act", "action": "submit", "step": 1, "at": 10**15},
        {"event": "lesson_act", "action": "skip", "step": -5},
        {"event": "lesson_patch", "count": 2**62},
        {"event": "lesson_patch", "count": 1, "steps": {"0": STEP | {"file": "../../double.py"}}},
        {"event": "lesson_patch", "count": 1, "steps": {"0": STEP | {"files": {"a\0": ""}}}},
    ],
)
def test_a_line_with_an_impossible_value_is_skipped(event, caplog):
    school = School()
    school.new()
    before = school.view
    with school.log.open("a") as log:
        print(json.dumps({"events": [event]}), file=log)
    school.restart()
    assert school.view == before
    assert school.coach.lessons.home()["streak"] == 0
    assert "Line 2" in caplog.text


def test_a_stored_step_that_no_patch_could_write_does_not_block_later_patches():
    school = School()
    school.new()
    school.log.write_text(school.log.read_text().replace('"entry":"double_all"', '"entry":"double all"'))
    school.restart()
    assert school.patch({"steps_append": STEP, "feedback.md": "Go on."})["ok"]
    assert [step["tests"]["entry"] for step in school.document["steps"]] == ["double all", "double_all"]
