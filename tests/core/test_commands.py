"""The limits on what a request may hold, which count bytes and not characters."""

import pytest

from leetcode_coach.core import commands as c
from leetcode_coach.core.errors import Refusal
from leetcode_coach.protocol.requests import Request


def command(kind, **body):
    return Request("rid", kind, body={"session": "s", "slug": "s", "step": 1, **body}).command()


@pytest.mark.parametrize(
    ("kind", "name", "limit"),
    [
        ("chat", "text", c.TEXT_LIMIT),
        ("grade_step", "answer", c.TEXT_LIMIT),
        ("run_code", "code", c.CODE_LIMIT),
        ("draft_save", "code", c.CODE_LIMIT),
        ("session_start", "statement", c.CODE_LIMIT),
    ],
)
def test_text_is_taken_up_to_its_limit_and_no_further(kind, name, limit):
    full = "é" * (limit // 2)
    assert getattr(command(kind, **{name: full}), name) == full
    with pytest.raises(Refusal, match=f"`{name}` is over the limit"):
        command(kind, **{name: f"{full}x"})


def test_only_a_draft_may_be_empty():
    assert command("draft_save", code="").code == ""
    with pytest.raises(Refusal, match="empty"):
        command("run_code", code=" \n")


def test_half_a_character_is_refused():
    with pytest.raises(Refusal):
        command("chat", text="\ud800")
