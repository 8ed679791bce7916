"""Chooses the rules grader that suits a step and a problem, and grades an answer with it."""

import re
from collections.abc import Sequence

from leetcode_coach.core.code import is_code
from leetcode_coach.core.grading import keyless, rules
from leetcode_coach.core.grading.columns import grade_columns
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.grading.picks import grade_picks
from leetcode_coach.core.grading.shape import grade_shape
from leetcode_coach.core.grading.words import without_copied
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.text import plain
from leetcode_coach.core.toolbox import Toolbox

_LABEL = re.compile(r"\s*(?:req|shape)\s*:", re.IGNORECASE)


def is_step2_answer(text: str) -> bool:
    return bool(_LABEL.match(plain(text)))


def unlabelled(text: str) -> str:
    text = plain(text)
    return text[label.end() :] if (label := _LABEL.match(text)) else text


def grade_answer(step: int, text: str, problem: Problem, box: Toolbox, earlier: Sequence[str] = ()) -> Grade:
    """Grades a written answer to step 1, 2 or 5, together with the step's `earlier` tries."""
    text, earlier = unlabelled(text), [each for each in map(unlabelled, earlier) if step != 2 or not is_code(each)]
    sql = step == 2 and problem.kind == "sql"
    if step == 2 and is_code(text):
        what = "what the result looks like" if sql else "what it must do"
        return Grade("fail", f"That is code. Say in words {what}; code comes later.", "shape" if sql else "rules")
    if sql:
        return (grade_shape if problem.key else grade_columns)(text, problem, box, earlier)
    if problem.key is None:
        return keyless.grade_requirements(text, problem, box) if step == 2 else keyless.grade_cost(step, text, problem)
    if step == 1:
        return rules.grade_constraint(text, problem.key, box, earlier)
    grader = rules.grade_requirements if step == 2 else rules.grade_postmortem
    asks = (point.ask for point in problem.key.points)
    shown = "\n".join((problem.statement, problem.key.prompts.requirements, problem.key.prompts.postmortem, *asks))
    *own, last = (without_copied(each, shown) for each in (*earlier, text))
    return grader(last, problem.key, box, own)


def grade_toolbox(
    picks: Sequence[str], problem: Problem, box: Toolbox, earlier: Sequence[str] = ()
) -> tuple[Grade, tuple[str, ...]]:
    """Grades step 3. Also returns the picks that now count: these, and any `earlier` ones that they complete."""
    if problem.key is None:
        return keyless.grade_picks({*picks}, problem, box), (*picks,)
    grade = grade_picks({*picks}, problem.key, box)
    completed = (
        tuple(dict.fromkeys((*(name for name in earlier if name in approach.entries), *picks)))
        for approach in problem.key.best
        if not grade.passed and approach.tools.issuperset(picks)
    )
    graded = [(grade_picks({*each}, problem.key, box), each) for each in completed]
    return max(graded, key=lambda each: (each[0].passed, len(each[1])), default=(grade, (*picks,)))
