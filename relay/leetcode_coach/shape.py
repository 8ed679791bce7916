"""The gate of a SQL problem: which columns come out, what each of the rows represents, and the grouping."""

from leetcode_coach.core.grading import unlabelled
from leetcode_coach.core.grading.shape import missing_parts
from leetcode_coach.problems.questions.sql_detection import says_sql
from leetcode_coach.req_check import Check

__all__ = ["check", "is_sql"]


def is_sql(statement: str | None) -> bool:
    """For a statement as `fetch_problem.render` writes it. One that is unknown is not SQL."""
    return says_sql(statement or "")


def check(text: str) -> Check:
    """Whether something is said of all three parts. It uses no model, and never passes for want of one."""
    missing = missing_parts(unlabelled(text))
    return Check("incomplete" if missing else "pass", missing, "shape")
