"""The rules grader's goals, on answers that it was not tuned on. A failure shows counts, never an answer."""

import pytest

from support.answers import HELD_OUT, graded, pass_rate


def rates(name):
    results = list(graded(name))
    return pass_rate(results, right=True), pass_rate(results, right=False)


@pytest.mark.parametrize("name", HELD_OUT)
def test_right_answers_pass_and_wrong_ones_do_not(name):
    (right_passed, right), (wrong_passed, wrong) = rates(name)
    assert right_passed / right >= 0.85
    assert wrong_passed / wrong <= 0.05
