import pytest

from leetcode_coach.core.text import is_yes


@pytest.mark.parametrize("answer", ["y", "Y", "Yes", " YES \r\n", "\ufeffyes", "ｙ"])
def test_a_yes_however_it_is_typed(answer):
    assert is_yes(answer)


@pytest.mark.parametrize("answer", ["", "n", "no", "yes, but wait", "y/n", "yesterday"])
def test_anything_else_is_a_no(answer):
    assert not is_yes(answer)
