"""An interview: one plan, code, then its complexity, against a clock, with no hint unless asked."""

from dataclasses import replace

import pytest

from leetcode_coach.core import commands as c
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.run import Growth, Run
from leetcode_coach.core.session import interview
from leetcode_coach.core.session.cost_target import CostTarget, session_target
from leetcode_coach.core.session.effects import Opinion
from support.pack import CATALOG, PLAN, POSTMORTEM, REQ, RIGHT, SHAPE, SQL_POSTMORTEM, SQL_RIGHT, secrets_in
from support.play import SID, Known, Play, decided, names

COST = "O(n) time, O(1) space"
MINUTE = 60_000
KEYLESS = replace(CATALOG.problems["missing-number"].problem, key=None)


def begun(problem="missing-number"):
    return Play(problem, interview=10)


def at(play, now, command, verdict=None):
    return play.do(command, verdict, now)


def test_one_plan_finishes_three_steps_and_is_logged_as_any_list_of_requirements():
    play = begun()
    assert play.view["prompt"] == interview.PLAN["algorithm"]
    decision = play.answer(1, PLAN)
    assert decision.data.items() >= {"grade": "pass", "next_step": 4}.items()
    assert names(decision) == ["chat", "req", "grade", "chat", "req_check", "grade", "grade"]
    assert play.statuses == ["passed", "passed", "passed", "open", "locked"]
    assert play.session.picks == ("XOR",)
    assert (play.view["session"]["tags"], play.view["session"]["cluster"]) == ([], None)


@pytest.mark.parametrize(
    ("plan", "mark", "says"),
    [
        (POSTMORTEM, "pass", "Go ahead"),
        (f"I run over the list once and fold each index and each value into one number with XOR. {COST}", "pass", "Go"),
        (f"XOR. Searching for each number in turn would take O(n^2) time, so I want {COST}", "partial", "how that"),
        ("pairs cancel, and order doesn't matter", "partial", "both the time and the space"),
        ("pairs cancel, and order doesn't matter. O(log n) time, O(1) space", "partial", "Count the cost again"),
        ("sort, then look for the gap: O(n log n) time, O(1) space", "partial", "do better"),
        ("banana", "fail", "how that gets the answer"),
        (RIGHT, "fail", "That is code"),
        (f"heap, trie, stack, union-find, binary search, backtracking or XOR. {COST}", "fail", "Choose one"),
    ],
)
def test_a_plan_needs_an_approach_and_its_cost_and_feedback_never_leads(plan, mark, says):
    play = begun()
    data = play.answer(1, plan).data
    assert (data["grade"], says in data["feedback"]) == (mark, True), data
    assert not any(point.ask in data["feedback"] for point in play.problem.key.points)
    assert secrets_in([play.view, play.said], "missing-number") == []


def test_a_plan_sent_as_requirements_is_still_the_plan():
    play = begun()
    assert play.say(REQ).data["step"] == 1
    assert play.say(f"{REQ}. {COST}").data["next_step"] == 4


def test_code_waits_for_the_plan_or_for_three_tries():
    play = begun()
    assert play.run("pass").refusal.error == interview.GATE_NOTE
    for _ in range(3):
        play.answer(1, "banana")
    play.run("pass")
    assert play.statuses == ["forced", "forced", "forced", "passed", "open"]


def test_a_disputed_plan_leads_straight_to_code():
    play = begun()
    play.answer(1, "banana")
    assert play.force(1).refusal.error.startswith("Plan needs 3 tries before you can move on")
    assert play.force(1, dispute=True).data["next_step"] == 4


@pytest.mark.parametrize(
    ("answer", "mark"),
    [
        (COST, "pass"),
        ("linear time and constant memory", "pass"),
        ("O(n) time", "partial"),
        ("O(n^2) time, O(1) space", "partial"),
        ("O(n) time, O(n) space", "partial"),
    ],
)
def test_the_last_answer_is_the_complexity_alone(answer, mark):
    play = begun()
    play.answer(1, PLAN)
    play.run("pass")
    assert "complexity" in play.view["prompt"]
    assert play.answer(5, answer).data["grade"] == mark
    assert play.session.live == (mark != "pass")


SLOW = Growth("time", "n", "n^2", ((256, 66_000), (512, 263_000)))
HUNGRY = Growth("space", "1", "n", ((64, 2_000), (1024, 33_000)))


def after_a_run(growth, problem="missing-number", plan=PLAN):
    play = begun(problem)
    play.answer(1, plan)
    if play.session.current == 1:
        play.force(1, dispute=True)
    ran = decided(play.session, c.RunCode(SID, RIGHT), play.problem, 9, Known(run=Run("pass", "Pass.", growth=growth)))
    assert ran.data["growth"] is None
    play.session = ran.state
    return play


@pytest.mark.parametrize(
    ("growth", "answer", "mark"),
    [
        (SLOW, "O(n^2) time, O(1) space", "pass"),
        (SLOW, "quadratic time, linear space", "pass"),
        (SLOW, "O(n log n) time, O(1) space", "partial"),
        (SLOW, COST, "partial"),
        (SLOW, "O(n^3) time, O(1) space", "partial"),
        (HUNGRY, "O(n) time and O(n) space", "pass"),
        (HUNGRY, COST, "partial"),
        (None, "O(n log n) time, O(1) space", "pass"),
    ],
)
def test_the_cost_asked_for_is_that_of_the_code(growth, answer, mark):
    play = after_a_run(growth)
    assert play.answer(5, answer).data["grade"] == mark


@pytest.mark.parametrize(
    ("plan", "summary"),
    [
        (PLAN, "The code missed the plan: you aimed for `O(n)` in time, and it grows like `n^2`."),
        ("look for each one, I aim for O(n^2) time", "The code's time grows like `n^2`, which is more than the best"),
        ("banana", "The code's time grows like `n^2`, which is more than the best"),
    ],
)
def test_the_summary_says_when_the_code_missed_the_plan(plan, summary):
    play = after_a_run(SLOW, plan=plan)
    play.answer(5, "O(n^2) time")
    play.answer(5, "O(1)")
    assert [message for message in play.session.chat if summary in message.text]


@pytest.mark.parametrize(("time", "mark"), [("amount * coins", "partial"), ("amount^2 * coins", "pass")])
def test_slow_code_with_two_sizes_does_not_cost_what_the_rule_says(time, mark):
    play = after_a_run(SLOW, "coin-change", "banana")
    assert play.answer(5, f"O({time}) time, O(amount) space").data["grade"] == mark


def test_code_that_was_not_measured_passes_as_unverified():
    play = Play(interview=10, lang="java")
    play.answer(1, PLAN)
    play.force(4)
    assert play.answer(5, "O(log n) time, O(1) space").data["grade"] == "partial"
    assert play.answer(5, "O(n^2) time").data["via"] == "unverified"


def test_a_run_is_measured_against_the_best_and_says_nothing_of_it():
    play, keyless = begun(), begun(KEYLESS)
    assert session_target(play.session, play.problem) == CostTarget("n", "1", silent=True)
    keyless.answer(1, PLAN)
    assert session_target(keyless.session, KEYLESS) == CostTarget("n", "1", silent=True)


def test_a_plan_adds_up_over_tries_and_a_misconception_is_no_plan():
    play = begun()
    assert play.answer(1, "pairs cancel, and order doesn't matter. O(n) time").data["feedback"] == "Give the space too."
    assert play.answer(1, "O(1)").data["grade"] == "pass"
    greedy = "Always take the largest coin that fits: biggest first is optimal. O(amount * coins), O(amount) space"
    assert begun("coin-change").answer(1, greedy).data["feedback"].startswith("I do not see yet")


def test_sql_has_no_cost_to_give():
    play = begun("duplicate-emails")
    assert play.answer(1, "something with the emails").data["grade"] == "fail"
    assert play.answer(1, SHAPE).data["grade"] == "pass"
    play.run("pass", SQL_RIGHT)
    assert play.answer(5, "it just is").data["grade"] == "fail"
    play.explain(SQL_POSTMORTEM)
    assert play.session.end_reason == "done"


def test_with_no_key_only_the_cost_is_checked():
    play = begun(KEYLESS)
    assert play.answer(1, "I will think of something").data["grade"] == "partial"
    assert play.answer(1, "try every subset, O(2^n) time").data["grade"] == "partial"
    assert play.answer(1, PLAN).data["via"] == "unverified"
    play.run("pass")
    assert play.answer(5, COST).data["via"] == "unverified"


def test_the_clock_stops_nothing_says_so_once_and_the_debrief_gives_the_times():
    play = begun()
    assert play.view["session"]["interview"] == {"minutes": 10, "ends": 10 * MINUTE}
    at(play, 2 * MINUTE, c.GradeStep(SID, 1, answer="banana"))
    at(play, 3 * MINUTE, c.Hint(SID))
    at(play, 4 * MINUTE, c.GradeStep(SID, 1, answer=PLAN))
    at(play, 11 * MINUTE, c.RunCode(SID, RIGHT), "fail")
    assert play.said == interview.TIME_IS_UP
    at(play, 12 * MINUTE, c.RunCode(SID, RIGHT), "pass")
    at(play, 12 * MINUTE + 30_000, c.GradeStep(SID, 5, answer=COST))
    said = [message.text for message in play.session.chat]
    assert said.count(interview.TIME_IS_UP) == 1
    assert [text for text in said if "interview took" in text] == [
        "**The interview took 12:30**, 2:30 over.\n\n- Plan: 4:00, passed at try 2\n- Code: 8:00, passed at try 2\n"
        "- Complexity: 0:30, passed at try 1\n- Hints: 1"
    ]


def test_a_model_may_explain_but_hints_only_when_asked():
    play = begun()
    play.say("what now?")
    assert "Give your plan" in play.said
    play.do(c.Say(SID, "can it be empty?"), has_model=True, on_code=Opinion(), on_chat=Opinion(reply="No."))
    assert play.said == "No."
    for opinion in (Opinion(reply="What happens to a pair?", rung="H1"), Opinion(reply="Use XOR.")):
        play.do(c.Say(SID, "hm?"), has_model=True, on_code=Opinion(), on_chat=opinion)
        assert (play.said, play.session.rung) == (interview.NO_HINTS, None)
    leading = Opinion(grade=Grade("partial", "What happens to a pair?", "model"))
    data = play.do(c.GradeStep(SID, 1, answer="banana"), has_model=True, on_answer=leading).data
    assert data["feedback"] == interview.NOT_YET
    assert play.hint().data["rung"] == "H0"


def test_a_measured_cost_is_never_left_to_a_model():
    play = after_a_run(SLOW)
    assert play.do(c.GradeStep(SID, 5, answer=COST), has_model=True).data["via"] == "rules"
