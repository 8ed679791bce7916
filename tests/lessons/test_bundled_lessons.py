import pytest

from leetcode_coach.lessons.tutors import bundled


@pytest.mark.parametrize(
    ("goal", "name"),
    [
        ("recursion in Python", "python-recursion"),
        ("learn py", "python-counting"),
        ("node", "javascript-arrays"),
        ("shell scripting", "bash-pipes"),
        ("recursion in Kotlin", None),
        ("Swift arrays", None),
    ],
)
def test_a_goal_gets_a_lesson_only_in_the_language_that_it_names(goal, name):
    assert bundled.matching(goal) == bundled.lessons().get(name)
