"""Telling whether typed lines are the start of some code, and whether more of it is to come."""

import re
from typing import Literal

_OPENS_PYTHON = re.compile(
    r"(?:class \w+.*:|def \w+\(.*|import [\w.]+(?: as \w+)?|from [\w.]+ import .+|@\w+.*|[A-Z_]+ = \S.*)\s*$"
)
_OPENS_SQL = re.compile(
    r"\s*(?:select\b|with\s+(?:recursive\s+)?\w+\s+as\b|delete\s+(?:\w+\s+)?(?:from\b|$)"
    r"|update\s+\w+(?:\s+set\b|\s*$)|create\s+function\b)",
    re.IGNORECASE,
)
_COMMENTS = re.compile(r"(?:(?:#|-- |//|/\*| \*).*(?:\n|$)|\n)*")


def opening(text: str) -> Literal["fence", "comment", "braces", "python", "sql"] | None:
    """The kind of code that the text starts as, past any comments."""
    if text.startswith("```"):
        return "fence"
    first = _COMMENTS.sub("", text, count=1).partition("\n")[0]
    if not first:
        return "comment" if text.strip() else None
    if first.rstrip().endswith("{"):
        return "braces"
    return "python" if _OPENS_PYTHON.match(first) else "sql" if _OPENS_SQL.match(first) else None


def is_unfinished(text: str, *, expects_prose: bool = False) -> bool:
    """Whether typed text is code that has more lines to come."""
    kind, lines = opening(text), text.split("\n")
    if kind == "fence":
        return len(lines) < 2 or lines[-1].strip() != "```"
    if kind is None or not lines[-1].strip() or (kind == "sql" and expects_prose):
        return False
    if kind == "braces":
        return text.count("{") > text.count("}")
    return kind != "sql" or not text.rstrip().endswith(";")
