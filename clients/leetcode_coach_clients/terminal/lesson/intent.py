"""Whether an entry in a lesson is code, a question, an answer or an explanation."""

import re
from typing import Literal

from leetcode_coach.core.code import is_code, regex_verdict
from leetcode_coach.core.lesson.code_similarity import added_lines
from leetcode_coach.core.pleas import is_plea
from leetcode_coach.core.text import plain
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal.input.code_detection import opening
from leetcode_coach_clients.terminal.lesson.screen import in_words

Intent = Literal["code", "ask", "answer", "explain"]
_SENTENCE = re.compile(r"(?:[A-Z][a-z']*|i|i'm|my|why|what|how|please|it|this)(?:,? [a-zA-Z']+){2,}[.!?]?")
_CODE_MARKS = re.compile(r"[\n|=$][^?]*\Z")
"""A script or a query may begin with a word such as `which` or `explain`."""
_FEW_LINES = 2


def intent(text: str, step: Json | None) -> Intent:
    bare = plain(text).strip()
    if step and step["why"]:  # an explanation may quote code, and the relay tells it from a question
        return "code" if opening(bare) in ("python", "braces", "fence") and not in_words(step) else "explain"
    if not step or (is_plea(text) and not (is_code(text) or _CODE_MARKS.search(bare))):
        return "ask"
    if in_words(step):
        return "answer"
    if is_code(text) or opening(bare) or "\n" in bare:
        return "code"
    if re.search(r"\w\?$", bare) and not re.search(r"[|$*]", bare):
        return "ask"
    if step["lang"] in ("python3", "javascript"):
        return "ask" if regex_verdict(text) is False and not re.search(r"\w[(\[]|[=;]|^return\b", bare) else "code"
    return "ask" if _SENTENCE.fullmatch(bare) else "code"  # a shell command looks like any other words


def lines_lost(file: str, entry: str) -> int:
    """How many of the file's lines the entry lacks. It is 0 if so few that the entry is surely the whole file."""
    lost = len(added_lines(entry, file))
    return lost * (lost > _FEW_LINES)
