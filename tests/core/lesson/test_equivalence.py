"""Two spellings of code are called the same only where they surely are."""

import pytest

from leetcode_coach.core.lesson.equivalence import equivalent

DEEP = "x = " + "+".join("a" * 1500)


@pytest.mark.parametrize(
    ("one", "other", "lang"),
    [
        ("x = 'a'  # the first", 'x="a"', "python3"),
        ("let x = 1;", "let x=1; // one", "javascript"),
        ("ok = a > b", "ok = b < a", "python3"),
        ("ok = not a in b", "ok = a not in b", "python3"),
        ("x = -(a * b)", "x = -(b * a)", "python3"),
        ("if x > 1:", "if x>1 :", "python3"),
    ],
)
def test_the_same(one, other, lang):
    assert equivalent(one, other, lang) and equivalent(other, one, lang)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("ok = a > b > c", "ok = b < a > c"),
        ("ok = xs.pop() > xs[0]", "ok = xs[0] < xs.pop()"),
        ("ok = not a < b", "ok = a >= b"),  # not so for sets, or NaN
        ("ok = not a == b == c", "ok = a != b == c"),
        ("if x > 1:", "if x > 2:"),
        (DEEP, f"{DEEP}+b"),
    ],
    ids=lambda code: code[:24],
)
def test_not_surely_the_same(one, other):
    assert not equivalent(one, other, "python3")
