"""A lesson's life: an agent's patches, the learner's actions, the log, and the relay's own tutors."""

import json
from collections import Counter

import pytest

from leetcode_coach.core.lesson.document import as_json
from leetcode_coach.lessons.tutors import bundled
from leetcode_coach.protocol.requests import Request
from support.daemon import DEV, new_rid
from support.lessons import DOCUMENT, RIGHT, STEP, WRONG, School

pytestmark = pytest.mark.confined
SECOND = {"heading": "Say it", "task_md": "Say what a list is.", "lang": "text", "hints": ["A later secret."]}


@pytest.fixture
def school():
    school = School()
    school.new()
    return school


def test_the_document_has_the_promised_fields(school):
    document = school.document
    assert document["steps"] == [STEP]
    wanted = {"phase": "learning", "progress": {"step": 1, "total": 1}, "feedback": {"status": "none", "md": ""}}
    wanted |= {"guidance": "balanced", "learned": [], "summary_md": "", "inbox": [], "tutor_status": "idle"}
    assert document.items() >= (DOCUMENT | wanted).items()
    assert school.patch(document)["ok"]
    assert (school.document["steps"], school.view["chat"]) == ([STEP], [])


def test_patches_merge_deeply_and_know_their_verbs(school):
    for changes in (
        {"progress": {"total": 3}, "level": "Advanced"},
        {"steps.0.tests.cases.1.name": "nothing", "feedback.md": "Hello."},
        {"steps_append": SECOND, "learned_append": "one"},
        {"steps_append": [SECOND], "learned_append": ["two", {"concept": "three"}]},
        {"step_patch": {"heading": "New", "tests": {"lang": "py"}}},
        {"step_patch": {"index": 2, "files": {"a.txt": "x"}, "hints": None}},
    ):
        assert school.patch(changes)["ok"], changes
    document = school.document
    assert (document["progress"], document["level"]) == ({"step": 1, "total": 3}, "advanced")
    assert document["learned"] == ["one", "two", {"concept": "three"}]
    first, _, third = document["steps"]
    assert (first["heading"], first["tests"]["entry"], first["tests"]["cases"][1]["name"]) == (
        "New",
        "double_all",
        "nothing",
    )
    assert (third["files"], third["hints"]) == ({"a.txt": "x"}, [])
    school.restart()
    assert school.document == document


def test_a_malformed_patch_changes_nothing_and_says_why(school):
    stored, deep = school.log.read_bytes(), json.loads("[" * 60 + "]" * 60)
    for changes, why in (
        ({"title": "Kept?", "phase": "over"}, "'over', at `phase`"),
        ({"step_append": STEP}, "Did you mean `steps_append`"),
        ({"steps.4.heading": "x"}, "no place in a list of 1"),
        ({"title.x": 1}, "has no parts"),
        ({"steps_append": 3}, "`steps.1`"),
        ({"steps_append": {}}, "neither a `heading`"),
        ({"steps": 7, "steps_append": STEP}, "`steps`"),
        ({"step_patch": []}, "must be an object"),
        ({"step_patch": {"index": 5}}, "there is none"),
        ({"step_patch": {"file": "../x.py"}}, "inside the lesson's folder"),
        ({"step_patch": {"tests.entry": "a; b"}}, "name of the function"),
        ({"step_patch": {"tests.lang": "java"}}, "not in java"),
        ({"feedback": {"md": "x" * 9000}}, "`feedback.md`"),
        ({"feedback": "good"}, "`feedback`"),
        ({"progress.step": -1}, "`progress.step`"),
        ({"clear_inbox": "yes"}, "true or false"),
        ({"mode": "repo"}, "cannot change"),
        ({"learned_append": [deep]}, "nested"),
    ):
        result = school.patch(changes)
        assert (result.get("code"), why in result.get("error", "")) == ("bad_patch", True), result
    assert school.log.read_bytes() == stored


def test_submit_works_red_or_green_and_ticks_the_cases(school):
    ticks = school.act("submit", code=WRONG)["step"]["results"]["cases"]
    assert [(each["name"], each["ok"], each["got"]) for each in ticks] == [
        ("three", False, "[1, 2, 5, 1, 2, 5]"),
        ("empty", True, "[]"),
    ]
    broken = school.act("run", code="def double_all(xs)\n")["step"]["results"]
    assert (broken["verdict"], broken["note"].startswith("Line 1: SyntaxError")) == ("error", True)
    assert school.act("submit", code="\ufeff" + RIGHT.replace("\n", "\r\n"))["step"]["results"]["verdict"] == "pass"
    assert [each["results"]["verdict"] for each in school.document["inbox"]] == ["fail", "pass"]


@pytest.mark.parametrize(
    ("lang", "expected", "right", "wrong"),
    [
        ("python", True, "def f():\n    return 1 < 2", "def f():\n    return 1"),
        ("python", {"a": [0.3]}, "def f():\n    return {'a': (0.1 + 0.2,)}", "def f():\n    return {'a': [0.30001]}"),
        ("javascript", {"a": [1]}, "export const f = () => ({a: [1]});", "function f() { return {a: [1], b: 2}; }"),
        ("js", None, "function f() {}\nmodule.exports = { f };", "function f() { throw new Error('no'); }"),
        ("bash", "a\nb", "printf 'b\\na\\n' | sort", "echo a b"),
    ],
)
def test_values_are_compared_as_a_learner_would_expect(lang, expected, right, wrong):
    school = School()
    school.new({"steps": [{"heading": "f", "lang": lang, "tests": {"entry": "f", "cases": [{"expected": expected}]}}]})
    assert [school.act("run", code=code)["step"]["results"]["verdict"] for code in (right, wrong)] == ["pass", "fail"]


def test_a_green_run_is_handed_in_as_it_was_unless_the_code_or_the_cases_change(school):
    code = RIGHT.replace("    return", "    import time; print(time.time_ns())\n    return")

    def printed(action, code):
        return school.act(action, code=code)["step"]["results"]["printed"]

    assert printed("run", code) != printed("run", code) == printed("submit", code) != printed("submit", f"{code}#")
    school.patch({"step_patch": {"tests.cases.1.expected": [0]}})
    assert school.act("submit", code=f"{code}#")["step"]["results"]["verdict"] == "fail"


def test_a_step_with_no_cases_shows_its_output_and_another_language_is_run_by_hand():
    school = School()
    school.new({"steps": [{"heading": "Greet", "lang": "python"}, {"heading": "Greet", "file": "main.rs"}]})
    assert school.act("run", code="print('hi')")["step"]["results"]["printed"] == "hi\n"
    school.act("skip")
    results = school.act("submit", code="fn main() {}", text="it printed nothing")["step"]["results"]
    assert (results["ran"], "paste what you saw" in results["note"]) == (False, True)
    assert school.document["inbox"][-1]["text"] == "it printed nothing"


def test_the_learner_sees_no_later_step_unasked_hint_or_solution(school):
    school.patch({"steps_append": SECOND, "step_patch": {"solution": RIGHT}})
    assert school.act("hint")["step"]["hints"] == STEP["hints"][:1]
    shown = json.dumps(school.view)
    assert not [each for each in (STEP["hints"][1], "x * 2", "Say what", "secret") if each in shown]


def test_clearing_the_inbox_spares_what_the_tutor_has_not_seen(school):
    school.act("submit", code=WRONG)
    assert len(school.document["inbox"]) == 1
    school.act("ask", text="why?")
    school.patch({"clear_inbox": True})
    assert [each["action"] for each in school.document["inbox"]] == ["ask"]


def test_a_pass_is_for_its_own_step_and_a_stale_device_is_told(school):
    school.act("submit", code=RIGHT)
    school.patch({"feedback": {"status": "pass", "md": "Good."}, "steps_append": SECOND, "progress.step": 2})
    school.patch({"feedback.md": "Take your time."})
    assert [each["passed"] for each in school.document["work"]] == [True, False]
    assert school.try_act("submit", step=1, code=RIGHT)["code"] == "step_done"
    assert school.try_act("next")["code"] == "step_locked"


def test_asking_for_the_answer_gets_a_smaller_step(school):
    view = school.act("ask", text="Just give me the answer")
    assert ("outside the lesson" in view["chat"][-1]["text"], len(view["step"]["hints"])) == (True, 1)
    assert school.document["inbox"][-1]["wants_answer"]
    assert school.act("ask", text="What is the code doing on line 2?")["chat"][-1]["role"] == "learner"


def test_pause_resume_and_end(school):
    assert school.act("pause")["paused"]
    school.restart()
    assert (school.view["paused"], school.act("submit", code=RIGHT)["paused"]) == (True, False)
    saved = school.coach.lessons.path(school.lesson)
    assert saved.read_text() == RIGHT
    school.act("end")
    assert school.patch({"summary_md": "Lovely.", "learned_append": "Comprehensions"})["ok"]
    assert [
        part in school.view["page_md"] for part in ("Well done", "Lovely.", "- Comprehensions", RIGHT, "Try next")
    ] == [True] * 5
    assert (saved.exists(), school.try_act("hint")["code"], school.patch({"phase": "learning"})["code"]) == (
        False,
        "not_live",
        "not_live",
    )


def test_a_resend_takes_effect_once_across_a_restart_and_a_torn_line(school):
    requests = [
        Request(new_rid(), "lesson_act", DEV, {"lesson": school.id, "action": "hint"}),
        Request(new_rid(), "lesson_new", DEV, {"document": DOCUMENT}),
    ]
    first = [school.coach.handle(each) for each in requests]
    with school.log.open("ab") as file:
        file.write(b'{"ts": "2026", "events": [{"event": "lesson_act", "act')
    school.restart()
    assert [school.coach.handle(each) for each in requests] == first
    school.act("hint")
    school.restart()
    assert (len(school.view["step"]["hints"]), len(school.coach.lessons.recent())) == (2, 2)


def test_intake_comes_first_and_steps_are_written_only_when_reached():
    school = School()
    school.id = school.sent("lesson_start", goal="Teach me Python DICTIONARIES")["lesson"]
    assert (school.view["phase"], school.try_act("hint")["code"]) == ("intake", "step_locked")
    view = school.act("intake", level="beginner", guidance="guided")
    assert (view["step"]["n"], len(school.lesson.document.steps), view["progress"]["total"] > 1) == (1, 1, True)
    brief = School().start("python-counting", "minimal")
    assert brief["progress"]["total"] < view["progress"]["total"]
    assert brief["step"]["hints_left"] < view["step"]["hints_left"]


def test_with_no_model_a_goal_that_is_not_bundled_is_told_what_is():
    assert "`python-counting`" in School().send("lesson_start", goal="dictionaries in Rust")["error"]


@pytest.mark.sampled(1)
@pytest.mark.parametrize("name", bundled.lessons())
def test_a_bundled_lesson_can_be_finished_and_its_starters_cannot(name):
    school = School()
    view = school.start(name)
    for step in bundled.lessons()[name].steps:
        assert (view["step"]["heading"], view["step"]["hints_left"]) == (step.heading, len(step.hints))
        assert school.act("submit", code=step.starter_code)["chat"][-1]["status"] == "retry"
        assert school.act("submit", code=step.solution)["step"]["why"] == (step.why or None)
        view = school.act("next")
    assert view["phase"] == "done"


@pytest.mark.long
@pytest.mark.parametrize("name", bundled.lessons())
def test_a_bundled_drill_passes_the_gate_and_only_its_solution_is_green(name):
    school = School()
    for drill in bundled.lessons()[name].drills:
        school.new({"mode": "drill", "steps": [as_json(drill)]})
        verdicts = [
            school.act("run", code=code)["step"]["results"]["verdict"] for code in (drill.starter_code, drill.solution)
        ]
        assert verdicts == ["fail", "pass"], drill.heading


@pytest.mark.long
@pytest.mark.parametrize("name", bundled.lessons())
def test_more_guidance_means_more_steps_and_each_concept_has_two_drills(name):
    lesson = bundled.lessons()[name]
    totals = [School().start(name, guidance)["progress"]["total"] for guidance in ("minimal", "balanced", "guided")]
    assert 3 <= totals[0] < totals[1] < totals[2] == len(lesson.steps)
    assert Counter(each.topic for each in lesson.drills) == {each.topic: 2 for each in lesson.steps}
    assert all(each.why and each.cues for each in lesson.drills)
    assert {len(each.hints) for each in (*lesson.steps, *lesson.drills)} == {3}


@pytest.mark.parametrize(
    ("goal", "name"),
    [
        ("Python", "python-counting"),
        ("I want to learn Python 3", "python-counting"),
        ("recursion in Python", "python-recursion"),
        ("map and filter in JS", "javascript-arrays"),
        ("shell scripting", "bash-pipes"),
        ("pipes", "bash-pipes"),
        ("Python decorators", None),
        ("recursion in JavaScript", None),
        ("json", None),
    ],
)
def test_a_goal_finds_the_bundled_lesson_on_its_topic_or_none(goal, name):
    assert bundled.matching(goal) is bundled.lessons().get(name)


def test_a_tutor_that_a_restart_cut_short_goes_on():
    school = School()
    school.start("python-counting")
    school.act("submit", code=school.lesson.step.solution)
    school.log.write_bytes(b"".join(school.log.read_bytes().splitlines(keepends=True)[:-1]))
    school.restart()
    assert school.settled["step"]["passed"]
