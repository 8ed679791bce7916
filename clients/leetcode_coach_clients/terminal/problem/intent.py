"""Whether an entry in a problem session is code, an answer or chat."""

import re
from typing import Literal

from leetcode_coach.core.code import is_code
from leetcode_coach.core.text import plain

Intent = Literal["code", "chat", "answer"]
_STEP_2 = re.compile(r"(?:req|shape)\s*:")


def intent(text: str, step: int | None, *, expects_prose: bool = False) -> Intent:
    """`step` is the open step, if any. The relay tells a question from an answer."""
    bare = plain(text).strip().lower()
    if _STEP_2.match(bare):
        return "chat"  # the relay knows when that is an answer
    if step == 4 and re.match(
        r"select\b|with\b.*\bselect\b|delete\b.*\bfrom\b|update \w+.*\bset\b|create function\b", bare, re.DOTALL
    ):
        return "code"  # even one too broken to be told from prose
    # A post-mortem or a plan may quote code, or start like a query.
    loose = step == 5 or expects_prose
    if is_code(text) and (not loose or re.match(r"```|class \w+:|def |import \w+\n|select\b.*;$", bare, re.DOTALL)):
        return "code"
    return "chat" if step in (None, 4) else "answer"
