"""What comes next in the whole pack, and within one cluster or list."""

import pytest

from leetcode_coach.core.schedule.next_problem import queue
from leetcode_coach.core.schedule.retests import Summary

TODAY = 110
SUMMARIES = {"due": Summary(started=100, solved=100, due=103)}
ORDER, ACCEPTED = ["first", "known", "last"], {"known", "elsewhere"}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, {"due": "retest", "first": "new", "last": "new"}),
        ({"only_these": True}, {"first": "new", "last": "new"}),
        ({"only_these": True, "with_accepted": True}, {"first": "new", "known": "accepted", "last": "new"}),
        (
            {"with_accepted": True},
            {"due": "retest", "first": "new", "known": "accepted", "last": "new", "elsewhere": "accepted"},
        ),
    ],
)
def test_the_queue(options, expected):
    assert queue(ORDER, SUMMARIES, ACCEPTED, TODAY, **options) == list(expected.items())
