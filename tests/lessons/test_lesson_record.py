"""What home and a lesson's last page say of the work that was done."""

import json

import pytest

from support.lessons import DOCUMENT, RIGHT, STEP, WRONG, School
from support.models import FakeModel, Raw

pytestmark = pytest.mark.confined
TOPIC = "list comprehensions"


@pytest.fixture
def school():
    school = School()
    school.new(DOCUMENT | {"steps": [STEP | {"concept": TOPIC}]})
    return school


def judged(school, code, status):
    school.act("submit", code=code)
    assert school.document["inbox"]
    assert school.patch({"feedback": {"status": status, "md": "Hm."}, "clear_inbox": True})["ok"]


def sections(school):
    page = school.act("end")["page_md"] if school.lesson.live else school.view["page_md"]
    top, *rest = page.split("\n## ")
    return {"": top} | dict(each.split("\n", 1) for each in rest)


def test_a_paused_lesson_is_listed_however_many_came_after_it(school):
    paused = school.id
    school.act("pause")
    for n in range(45):
        school.clock.now += 1000
        school.new()
        if n % 2:
            school.act("end")
    for _ in range(2):
        held = school.coach.lessons.recent()
        assert (held[-1].id, sum(each.live for each in held), held[0].id) == (paused, 24, school.id)
        assert sum(not each.live for each in held) == 10
        school.restart()


def test_green_code_that_the_tutor_rejected_is_not_learned_even_if_it_is_run_again(school):
    judged(school, RIGHT, "retry")
    school.act("run", code=RIGHT)
    page = sections(school)
    assert ("Well done" in page[""], "What you learned" in page, TOPIC in page["To firm up"]) == (False, False, True)
    assert school.coach.lessons.profile().full()["concepts"] == []


def test_a_tutor_may_take_back_its_pass_of_the_same_code(school):
    judged(school, RIGHT, "pass")
    school.patch({"feedback": {"status": "retry", "md": "On second thoughts, no."}})
    assert "What you learned" not in sections(school)


@pytest.mark.parametrize("passed", [True, False])
def test_an_experiment_does_not_undo_a_pass_or_a_green_run(school, passed):
    judged(school, WRONG, "retry")
    if passed:
        judged(school, RIGHT, "pass")
    else:
        school.act("run", code=RIGHT)
    school.act("run", code="def double_all(xs):\n    return 1 / 0\n")
    judged(school, WRONG, "retry")
    assert school.view["can_go_on"] == passed
    page = sections(school)
    assert (TOPIC in page["What you learned"], RIGHT in page["Your work"]) == (True, True)
    assert "another go" not in page["Try next"]


def test_a_gap_is_listed_as_one_and_never_as_learned(school):
    school.act("hint")
    school.act("hint")
    judged(school, RIGHT, "pass")
    learned = ["List comprehensions build a list", "Aliasing", "Naming things"]
    school.patch({"phase": "done", "learned": learned, "gaps": ["aliasing"]})
    page = sections(school)
    assert page["What you learned"].split() == ["-", "Naming", "things"]
    gaps = [each["topic"] for each in school.coach.lessons.profile().full()["gaps"]]
    assert [line[2:] for line in page["To firm up"].split("\n") if line[:2] == "- "] == gaps == [TOPIC, "aliasing"]


def test_each_failure_of_a_model_gets_a_reply_and_its_summary_claims_no_unsolved_work():
    words = {name: STEP[name] for name in ("heading", "body_md", "task_md", "hints", "lang", "starter_code")}
    step = json.dumps(words | {"concept": TOPIC, "solution": RIGHT, "entry": "", "cases": [], "why": ""})
    with FakeModel(step) as model:
        school = School(models=("ollama",), ollama_host=model.url, ollama_model="small")
        school.start("lists", "minimal")
        model.script = [Raw(404)]
        for _ in range(3):
            chat = school.act("ask", text="What is a list?")["chat"]
        assert [each["role"] for each in chat] == ["learner", "system"] * 3
        model.script = [step, step, json.dumps({"learned": ["You can double numbers"], "summary": "Bye."})]
        for _ in range(3):
            school.act("skip")
        assert "What you learned" not in sections(school)


def test_an_older_log_in_its_place_does_not_rewind_a_lesson(school):
    older = school.log.read_bytes()
    school.act("hint")
    school.log.write_bytes(older)
    school.act("hint")
    school.restart()
    assert len(school.view["step"]["hints"]) == 2


def test_a_log_that_went_another_way_is_followed_and_ours_is_kept(school):
    school.act("run", code=WRONG)
    ours = school.log.read_bytes()
    school.log.write_bytes(ours.replace(b"xs + xs", b"xs - xs"))
    assert "xs - xs" in school.act("hint")["step"]["code"]
    assert [each.read_bytes() for each in school.log.parent.glob("*.rescued-*")] == [ours]


@pytest.mark.parametrize("name", ["{}.sync-conflict-20261231-060000-ABCDEFG.jsonl", "{} (1).jsonl"])
@pytest.mark.parametrize("gone", [True, False])
def test_work_that_only_a_copy_holds_counts_once(school, name, gone):
    older = school.log.read_bytes()
    school.act("hint")
    school.log.rename(school.log.with_name(name.format(school.id)))
    if not gone:
        school.log.write_bytes(older)
    for _ in range(2):
        school.restart()
        assert (len(school.coach.lessons.recent()), len(school.view["step"]["hints"])) == (1, 1)
