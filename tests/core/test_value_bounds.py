"""A value from outside is taken only if a worker can be sent it and a log can hold it."""

import json

import pytest

from leetcode_coach.core.value_bounds import DEEPEST, cut, json_at


def nested(depth):
    return "[" * depth + "1" + "]" * depth


def test_a_value_is_read_from_the_middle_of_a_text():
    assert json_at('jars = [1, "é"], k = 2', 7) == ([1, "é"], 15)


def test_a_value_just_under_the_deepest_is_read():
    assert json_at(nested(DEEPEST - 1))[0] == json.loads(nested(DEEPEST - 1))


def test_what_is_not_json_says_where():
    with pytest.raises(json.JSONDecodeError) as raised:
        json_at("[1, oops]")
    assert raised.value.pos == 4


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('"\\ud83d"', "half of a character"),
        ("[NaN]", "not a number"),
        ("1e999", "too large"),
        ("9" * 5000, "too large"),
        (nested(DEEPEST + 1), "nested"),
        (nested(100_000), "nested"),
    ],
    ids=lambda text: text[:16],
)
def test_a_value_out_of_bounds_is_refused_with_the_reason(text, why):
    with pytest.raises(ValueError, match=why):
        json_at(text)


def test_a_long_value_is_shown_by_its_start_and_its_length():
    assert cut("abc", 3) == "abc"
    shown = cut("ab" * 1000)
    assert shown.startswith("abab") and "2,000 characters" in shown and len(shown) < 200
