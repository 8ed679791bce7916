"""Stage 1: what a model may be shown of a problem, and whether it asks for a function or a program."""

import re
import unicodedata
from dataclasses import dataclass

from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.problem import Problem
from leetcode_coach.judge.languages.python import PYTHON
from leetcode_coach.judge.task import CannotJudgeError
from leetcode_coach.judge.tasks.functions import task_for
from leetcode_coach.judge.tasks.functions.program import ProgramTask
from leetcode_coach.judge.tasks.functions.task import CallTask
from leetcode_coach.problems.questions.question import Question


class NotCoveredError(CoachError):
    """No oracle can be built for this problem. `stage` says why in a few words, for the view."""

    def __init__(self, stage: str, advice: str) -> None:
        super().__init__(advice)
        self.stage = stage


@dataclass(frozen=True)
class PublicProblem:
    statement: str
    starter: str
    task: CallTask | ProgramTask
    """Its examples are the public ones."""

    @property
    def is_program(self) -> bool:
        return isinstance(self.task, ProgramTask)

    @property
    def names(self) -> list[str]:
        """The names of an input's values. A program has one, `stdin`."""
        return list(self.task.examples[0].given)

    @property
    def several(self) -> bool:
        """Whether the statement allows more than one answer."""
        return self.task.several if isinstance(self.task, ProgramTask) else self.task.tolerance.several

    @property
    def entry(self) -> str:
        """A regular expression that the text of any solution matches."""
        if isinstance(self.task, ProgramTask):
            return r"\binput\b|stdin|open\(0|os\.read"
        signature = self.task.shape.signature
        return rf"\b(?:def|class) +{signature.name}"


def with_powers(text: str) -> str:
    """Writes superscripts with `^`. Normalising the text would otherwise turn a bound of 10^5 into 105."""
    return re.sub("[⁰¹²³⁴-⁹⁻]+", lambda found: "^" + unicodedata.normalize("NFKC", found[0]), text)


def from_question(problem: Problem, question: Question) -> PublicProblem:
    """Raises NotCoveredError."""
    if problem.kind == "sql":
        raise NotCoveredError("SQL is not covered", "The oracle does not cover SQL. Only the examples are run.")
    try:
        task = task_for(question)
    except CannotJudgeError as error:
        raise NotCoveredError("this problem cannot be run here", error.why) from None
    assert isinstance(task, CallTask | ProgramTask)
    shape = task.shape if isinstance(task, CallTask) else None
    if shape and (shape.driver not in ("function", "design") or PYTHON.name not in shape.languages):
        advice = "The oracle covers plain functions, classes and programs in Python. This problem is of another kind."
        raise NotCoveredError("this kind of problem is not covered", advice)
    if not task.examples or not all(case.known for case in task.examples):
        advice = "I could not read the answers of the statement's examples, so there is nothing to verify against."
        raise NotCoveredError("no example to verify against", advice)
    return PublicProblem(with_powers(problem.statement), problem.starters.get(PYTHON.name, ""), task)
