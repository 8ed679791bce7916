"""Step 2 of a SQL problem: the columns, what one row stands for, and the grouping."""

from leetcode_coach.library.checks import check_shape as check
from leetcode_coach.library.checks import is_sql

__all__ = ["check", "is_sql"]
