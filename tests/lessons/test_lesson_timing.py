"""A tutor's answer that comes after the learner has done something else."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from leetcode_coach.protocol.requests import Request
from support.daemon import DEV, new_rid
from support.lessons import DOCUMENT, RIGHT, STEP, WRONG, School

pytestmark = pytest.mark.confined
SECOND = {"heading": "Say it", "task_md": "Say what a list is.", "lang": "text"}
PASS = {"feedback": {"status": "pass", "md": "All the tests pass."}, "clear_inbox": True}


@pytest.fixture
def school():
    school = School()
    school.new()
    return school


def waiting(school):
    return [act.action for _, act in school.lesson.inbox]


def test_a_verdict_is_for_the_step_that_was_handed_in(school):
    school.patch({"steps_append": SECOND})
    school.act("submit", code=RIGHT)
    school.act("next")
    assert school.patch(PASS)["ok"]
    school.restart()
    assert [each["passed"] for each in school.document["work"]] == [True, False]


def test_feedback_may_speak_of_the_run_that_was_handed_in(school):
    school.act("submit", code=RIGHT)
    school.act("run", code=WRONG)
    assert school.patch(PASS)["ok"]
    page = school.act("end")["page_md"]
    assert (RIGHT in page, WRONG in page) == (True, False)


@pytest.mark.parametrize("between", ["a clear", "a restart"])
def test_an_unseen_question_outlasts_a_clear(school, between):
    school.act("submit", code=WRONG)
    assert school.document["inbox"]
    school.restart() if between == "a restart" else school.patch({"clear_inbox": True})
    school.act("ask", text="why?")
    school.patch({"clear_inbox": True})
    assert waiting(school) == ["ask"]


def test_an_old_copy_of_the_document_neither_clears_nor_turns_back(school):
    school.patch({"steps_append": SECOND})
    copy = school.document
    school.act("skip")
    school.act("ask", text="why?")
    assert school.patch(copy | {"title": "Renamed"})["ok"]
    assert (waiting(school), school.view["step"]["n"], school.view["title"]) == (["ask"], 2, "Renamed")


def test_the_pass_in_an_old_copy_is_not_given_to_the_next_step(school):
    school.act("submit", code=RIGHT)
    school.patch(PASS | {"steps_append": SECOND})
    copy = school.document
    school.act("next")
    school.restart()
    assert school.patch(copy | {"title": "Renamed"})["ok"]
    assert [each["passed"] for each in school.document["work"]] == [True, False]


def test_the_step_that_the_learner_waits_for_opens_at_once(school):
    school.act("skip")
    school.patch({"steps_append": [SECOND, SECOND], "clear_inbox": True})
    school.patch({"steps_append": SECOND})
    assert (school.view["step"]["n"], school.view["unsolved"]) == (2, [1])


def test_a_step_that_is_given_other_cases_is_to_be_passed_again(school):
    school.act("submit", code=RIGHT)
    school.patch(PASS)
    school.patch({"step_patch": {"task_md": "Now triple them.", "tests.cases.0.expected": [3, 6, 15]}})
    assert not school.view["step"]["passed"]
    assert school.patch({"feedback.md": "`return [x * 3 for x in xs]`"})["code"] == "gives_answer"


def test_a_start_that_is_sent_twice_at_once_is_logged_once():
    school, request = School(), Request(new_rid(), "lesson_new", DEV, {"document": DOCUMENT})
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(school.coach.handle, [request] * 2)
    school.id = one["data"]["lesson"]
    assert (one, len(school.log.read_bytes().splitlines())) == (other, 1)


def test_null_stands_for_a_missing_field_at_any_depth():
    school = School()
    nulls = dict.fromkeys(STEP) | {"heading": "Nothing", "tests": dict.fromkeys(STEP["tests"])}
    cases = {"lang": None, "entry": "f", "cases": [{"name": None, "args": None, "expected": {"a": None}}]}
    blank = dict.fromkeys(("phase", "progress", "tutor_status", "learned", "summary_md", "inbox"))
    school.new(DOCUMENT | blank | {"steps": [nulls], "guidance": "", "feedback": {"status": None, "md": None}})
    changes = {"steps_append": nulls | {"tests": cases}, "step_patch": {"index": None, "hints": ["One.", None]}}
    assert school.patch(json.loads(json.dumps(changes)))["ok"]
    first, second = school.document["steps"]
    assert (first["hints"], second["tests"]["cases"]) == (["One."], [{"name": "", "args": [], "expected": {"a": None}}])
