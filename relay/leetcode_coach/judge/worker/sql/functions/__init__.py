"""The servers' functions, written in Python for SQLite to call."""

from leetcode_coach.judge.worker.sql.functions import dates, formats, numbers, patterns, text  # noqa: F401
from leetcode_coach.judge.worker.sql.functions.registry import BY_OWN_NAME, find

__all__ = ["BY_OWN_NAME", "find"]
