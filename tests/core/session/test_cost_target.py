"""The rule that code is held to is the learner's own."""

from dataclasses import replace

import pytest

from leetcode_coach.core.session.cost_target import CostTarget, key_target, session_target
from support.pack import CATALOG, POSTMORTEM, REQ, RULE, SQL_RULE
from support.play import Play

KEYLESS = replace(CATALOG.problems["missing-number"].problem, key=None)


def aim_after(*answers, problem="missing-number"):
    play = Play(problem)
    for answer in answers:
        play.answer(1, answer)
    return session_target(play.session, play.problem)


@pytest.mark.parametrize(
    ("answers", "aim"),
    [
        ([RULE], CostTarget("n", "1")),
        (["n^2 or linear"], CostTarget("n")),
        (["one pass, with two variables"], CostTarget("n", "1")),
        (["I aim for O(n^2) time"], CostTarget("n^2")),
        (["O(n log n) time or O(n) time"], CostTarget("n log n")),
        (["O(n log n) time, O(n) space", "linear time then"], CostTarget("n", "n")),
        (["constant space"], CostTarget(None, "1")),
        (["brute force is n^2"], None),
        (["no idea"], None),
        ([], None),
    ],
)
def test_the_aim_is_what_was_last_said_at_step_1(answers, aim):
    assert aim_after(*answers) == aim


def test_later_steps_do_not_change_it():
    play = Play().reach(5)
    play.answer(5, POSTMORTEM.replace("O(n)", "O(n^3)"))
    assert session_target(play.session, play.problem) == CostTarget("n", "1")


def test_a_skipped_step_1_gives_none():
    play = Play()
    play.say(f"{REQ}, in O(n) time")
    assert (play.statuses[0], session_target(play.session, play.problem)) == ("forced", None)


def test_it_needs_no_key_and_sql_has_none():
    assert aim_after(RULE, problem=KEYLESS) == CostTarget("n", "1")
    assert aim_after(f"{SQL_RULE}, in O(n) time", problem="duplicate-emails") is None


def test_the_keys_aim_is_the_most_that_it_allows():
    assert key_target(CATALOG.problems["merge-intervals"].problem) == CostTarget("n log n", "n", own=False)
    assert key_target(CATALOG.problems["duplicate-emails"].problem) is None
    assert key_target(KEYLESS) is None
