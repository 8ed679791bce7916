"""The rule that code is held to is the learner's own."""

from dataclasses import replace

import pytest

from leetcode_coach.core.session.aim import Aim, aim_of, aim_of_key
from support.pack import CATALOG, POSTMORTEM, REQ, RULE, SQL_RULE
from support.play import Play

KEYLESS = replace(CATALOG.problems["missing-number"].problem, key=None)


def aim_after(*answers, problem="missing-number"):
    play = Play(problem)
    for answer in answers:
        play.answer(1, answer)
    return aim_of(play.session, play.problem)


@pytest.mark.parametrize(
    ("answers", "aim"),
    [
        ([RULE], Aim("n", "1")),
        (["n^2 or linear"], Aim("n")),
        (["one pass, with two variables"], Aim("n", "1")),
        (["I aim for O(n^2) time"], Aim("n^2")),
        (["O(n log n) time or O(n) time"], Aim("n log n")),
        (["O(n log n) time, O(n) space", "linear time then"], Aim("n", "n")),
        (["constant space"], Aim(None, "1")),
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
    assert aim_of(play.session, play.problem) == Aim("n", "1")


def test_a_skipped_step_1_gives_none():
    play = Play()
    play.say(f"{REQ}, in O(n) time")
    assert (play.statuses[0], aim_of(play.session, play.problem)) == ("forced", None)


def test_it_needs_no_key_and_sql_has_none():
    assert aim_after(RULE, problem=KEYLESS) == Aim("n", "1")
    assert aim_after(f"{SQL_RULE}, in O(n) time", problem="duplicate-emails") is None


def test_the_keys_aim_is_the_most_that_it_allows():
    assert aim_of_key(CATALOG.problems["merge-intervals"].problem) == Aim("n log n", "n", own=False)
    assert aim_of_key(CATALOG.problems["duplicate-emails"].problem) is None
    assert aim_of_key(KEYLESS) is None
