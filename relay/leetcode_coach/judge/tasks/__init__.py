"""Making a `Task` from a problem. `functions/` covers functions, classes and programs, and `sql/` covers queries."""

from leetcode_coach.judge.task import Task
from leetcode_coach.judge.tasks import functions, sql
from leetcode_coach.problems.packs.catalog import PackProblem
from leetcode_coach.problems.questions.question import Question
from leetcode_coach.problems.questions.sql_detection import is_sql


def task_for(problem: PackProblem | Question) -> Task:
    """Raises CannotJudgeError."""
    has_tables = problem.spec.tables if isinstance(problem, PackProblem) else is_sql(problem)
    return sql.task_for(problem) if has_tables else functions.task_for(problem)
