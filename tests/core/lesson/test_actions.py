"""Which of a learner's actions a lesson refuses, and what it says in place of an answer."""

import pytest

from leetcode_coach.core.commands import LessonAct
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson import patch, rules
from leetcode_coach.core.lesson.events import Noted, Started
from leetcode_coach.core.lesson.state import begin, evolve
from support.lessons import DOCUMENT, STEP


def lesson_of(**fields):
    return begin("l1", Started(patch.created(DOCUMENT | fields), "agent"))


def after(lesson, action, **fields):
    act = LessonAct("l1", action, **fields)
    rules.check(lesson, act)
    for event in rules.events(lesson, act, None):
        lesson = evolve(lesson, event)
    return lesson


def refusal(lesson, action, **fields):
    with pytest.raises(Refusal) as raised:
        after(lesson, action, **fields)
    return raised.value.code


@pytest.mark.parametrize("text", [None, "", " \n"])
def test_an_empty_question_is_refused(text):
    assert refusal(lesson_of(), "ask", text=text) == "bad_request"


def test_a_full_inbox_takes_no_more_for_the_tutor_but_the_learner_can_still_work_and_end():
    lesson = lesson_of()
    for n in range(rules.MOST_WAITING):
        lesson = after(lesson, "ask", text=f"What is item {n}?")
    assert refusal(lesson, "ask", text="Are you there?") == "step_locked"
    assert refusal(lesson, "submit", code="x = 1") == "step_locked"
    assert after(lesson, "hint").work.hints == 1
    assert not after(lesson, "end").live


def test_a_lesson_with_no_goal_and_no_steps_needs_a_goal_to_begin():
    lesson = lesson_of(goal="", steps=[])
    assert refusal(lesson, "intake", text=" ") == "bad_request"
    begun = after(lesson, "intake", text="Recursion").document
    assert (begun.phase, begun.goal) == ("learning", "Recursion")


@pytest.mark.parametrize("action", ["hint", "run", "skip"])
def test_nothing_is_done_to_a_step_that_the_tutor_has_yet_to_write(action):
    assert refusal(after(lesson_of(steps=[]), "intake"), action, code="x = 1") == "step_locked"


@pytest.mark.parametrize("action", ["run", "submit", "review"])
def test_code_is_needed_to_run_or_hand_in(action):
    assert refusal(lesson_of(), action) == "step_locked"


def test_hints_run_out():
    lesson = lesson_of()
    for _ in STEP["hints"]:
        lesson = after(lesson, "hint")
    assert refusal(lesson, "hint") == "step_locked"


def test_a_second_skip_of_the_last_step_does_not_ask_for_two_more():
    lesson = after(lesson_of(), "skip")
    assert [act.action for _, act in lesson.inbox] == ["skip"]
    assert refusal(lesson, "skip") == "step_locked"


@pytest.mark.parametrize(("hints", "given"), [(STEP["hints"], 1), ([], 0)])
def test_asking_for_the_answer_gets_a_hint_while_there_is_one_and_always_a_smaller_step(hints, given):
    lesson = after(lesson_of(steps=[STEP | {"hints": hints}]), "ask", text="just give me the answer")
    assert lesson.work.hints == given
    assert lesson.chat[-1].text.startswith(rules.NO_ANSWER)


def test_a_second_start_in_a_log_does_not_undo_the_work():
    lesson = evolve(after(lesson_of(), "hint"), Noted("Saved."))
    later = evolve(lesson, Started(patch.created(DOCUMENT | {"title": "Another"}), "model"))
    assert (later.document, later.start, later.work, later.chat) == (
        lesson.document,
        lesson.start,
        lesson.work,
        lesson.chat,
    )
