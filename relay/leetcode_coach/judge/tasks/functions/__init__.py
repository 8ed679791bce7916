"""Tasks for problems that are solved by code to be called, or by a whole program.

`fetched` makes one from a statement. It takes the `shape` from `recognise` (with `declared` and `manual`) or from
`pasted`, the cases from `examples` (with `literals`), and the `leeway` from `wording`. The result is a `task` or a
`program`, which check answers (with `chance`), read a learner's `own_input`, and `show` both.
"""

from leetcode_coach.judge.task import Case, Task
from leetcode_coach.judge.tasks.functions.from_question import question_task
from leetcode_coach.judge.tasks.functions.program import program_task
from leetcode_coach.judge.tasks.functions.shape import Shape
from leetcode_coach.judge.tasks.functions.task import CallTask
from leetcode_coach.judge.tasks.functions.tolerance import Leeway
from leetcode_coach.problems.packs.catalog import PackProblem
from leetcode_coach.problems.questions.question import Question

__all__ = ["program_task", "task_for"]


def task_for(problem: PackProblem | Question) -> Task:
    """Raises CannotJudgeError."""
    if isinstance(problem, Question):
        return question_task(problem)
    spec = problem.spec
    assert spec.signature
    decoded = (example.decoded() for example in spec.examples)
    examples = [Case({name: given[name] for name in spec.inputs}, output) for given, output in decoded]
    return CallTask(Shape.of(spec.signature), examples, Leeway(order=spec.compare))
