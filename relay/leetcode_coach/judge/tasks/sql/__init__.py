"""SQL problems as the judge needs them: tables in, a table out.

`from_question` makes a `task` from a statement's `text_tables`, its `statement_rules` and the site's `metadata`.
`schema` gives cells their types, `input_parser` reads a learner's own input, and `compare_rows` compares results.
The query itself runs in `judge.languages.sql`.
"""

from leetcode_coach.judge.task import Case
from leetcode_coach.judge.tasks.sql.compare_rows import Rules
from leetcode_coach.judge.tasks.sql.from_question import read_question
from leetcode_coach.judge.tasks.sql.task import QueryTask
from leetcode_coach.problems.packs.catalog import PackProblem
from leetcode_coach.problems.questions.question import Question


def task_for(problem: PackProblem | Question) -> QueryTask:
    """Raises CannotJudgeError when the tables or their examples cannot be found."""
    if isinstance(problem, Question):
        return read_question(problem)
    spec = problem.spec
    decoded = (example.decoded() for example in spec.examples)
    examples = [Case({name: given[name] for name in spec.tables}, rows) for given, rows in decoded]
    return QueryTask(
        spec.tables, examples, spec.columns, Rules(order=spec.columns if spec.compare == "exact" else None)
    )
