"""The servers' functions, written in Python for SQLite to call. Importing a module registers its functions."""

from leetcode_coach.judge.languages.sql.functions import date_formats, dates, numbers, patterns, text  # noqa: F401
from leetcode_coach.judge.languages.sql.functions.registry import BY_OWN_NAME, find

__all__ = ["BY_OWN_NAME", "find"]
