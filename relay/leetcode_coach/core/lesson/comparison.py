"""A learner's change beside the original, for them to judge where no case or rule can."""

import difflib

from leetcode_coach.core.code import fenced
from leetcode_coach.core.lesson.document import Step

OPTIONS = ("Mine does the same job", "Mine does something else")
SAME = 0
_ROOM = 6000


def question(step: Step, code: str) -> str:
    mine, theirs = (_change(step.starter_code, each) for each in (code, step.solution))
    return f"Your change:\n\n{mine}\n\nThe original change:\n\n{theirs}\n\nDo the two do the same on every input?"


def _change(before: str, after: str) -> str:
    old, new = (text.rstrip("\n").split("\n") for text in (before, after))
    lines = list(difflib.unified_diff(old, new, lineterm="", n=1))[3:]
    text = "\n".join("…" if line.startswith("@@") else line for line in lines)
    return fenced(text if len(text) <= _ROOM else f"{text[:_ROOM]}\n…", "diff")
