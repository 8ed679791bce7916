"""The rules grader's goals, on answers that it was not tuned on. A failure shows counts, never an answer."""

from support.answers import graded, pass_rate


def held_out_rates():
    results = list(graded("held-out*"))
    return pass_rate(results, right=True), pass_rate(results, right=False)


def test_right_answers_pass_and_wrong_ones_do_not():
    (right_passed, right), (wrong_passed, wrong) = held_out_rates()
    assert right_passed / right >= 0.85
    assert wrong_passed / wrong <= 0.05
