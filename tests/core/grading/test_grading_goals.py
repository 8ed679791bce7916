"""The rules grader's goals, on answers that it was not tuned on. A failure shows counts, never an answer."""

import pytest

from support.answers import GUESSES, HELD_OUT, TO_FOOL_IT, as_it_follows, graded, pass_rate, rows, standing_after, tried

pytestmark = pytest.mark.long
POSTMORTEMS = [row for row in rows(TO_FOOL_IT) if row["step"] == 5]
FALSE = [row for row in POSTMORTEMS if row["label"] != "right"]


def share(marks):
    marks = list(marks)
    return sum(marks) / len(marks)


@pytest.mark.sampled(1)
@pytest.mark.parametrize("name", HELD_OUT)
@pytest.mark.parametrize(("step", "least", "most"), [(1, 0.85, 0.35), (2, 0.8, 1 / 3), (5, 0.95, 1)])
def test_right_answers_go_on_at_once_and_few_wrong_ones_pass(name, step, least, most):
    results = list(graded(name, steps=(step,)))
    (right_passed, right), (wrong_passed, wrong) = (pass_rate(results, right=each) for each in (True, False))
    assert right_passed / right >= least
    assert wrong_passed / wrong <= (most if name == TO_FOOL_IT or step == 5 else 0.08)


def test_no_misconception_passes_step_5_on_words_alone():
    assert share(tried(row, 3).session.live for row in FALSE) == 1


def test_few_misconceptions_end_solid_with_the_choices_that_follow_from_them():
    assert share(standing_after(row, as_it_follows(row)) == "solid" for row in FALSE) <= 0.1


@pytest.mark.parametrize("guess", ["the first", "the longest", "the shortest"])
def test_guessing_seldom_gets_both_checks_right(guess):
    plays = enumerate(FALSE)
    assert share(standing_after(row, GUESSES[guess], sid=f"session-{n}") == "solid" for n, row in plays) <= 0.1
