"""Tasks for problems that are solved by code to be called, or by a whole program.

`from_question` makes a task from a statement, in three parts:

- The `shape` says how the code is called. It comes from `shape_from_metadata`, which uses `signatures` and
  `special_problems`, or else from `shape_from_examples`.
- The cases come from `examples`, which reads their values with `literals`.
- The `tolerance` says how far an answer may differ. It comes from `statement_rules`.

The result is a `task` or a `program`. These check answers (`random_designs`), check the learner's own inputs
(`input_checks`), and `display` both.
"""

from leetcode_coach.judge.task import Case, Task
from leetcode_coach.judge.tasks.functions.from_question import question_task
from leetcode_coach.judge.tasks.functions.shape import Shape
from leetcode_coach.judge.tasks.functions.task import CallTask
from leetcode_coach.judge.tasks.functions.tolerance import Tolerance
from leetcode_coach.problems.packs.catalog import PackProblem
from leetcode_coach.problems.questions.question import Question


def task_for(problem: PackProblem | Question) -> Task:
    """Raises CannotJudgeError."""
    if isinstance(problem, Question):
        return question_task(problem)
    spec = problem.spec
    assert spec.signature
    decoded = (example.decoded() for example in spec.examples)
    examples = [Case({name: given[name] for name in spec.inputs}, output) for given, output in decoded]
    return CallTask(Shape.of(spec.signature), examples, Tolerance(order=spec.compare))
