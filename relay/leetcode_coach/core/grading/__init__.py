"""Grading with no model: from cue phrases, stated costs, shapes and picks."""

import re
from collections.abc import Set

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


def grade_answer(step: int, text: str, problem: Problem, box: Toolbox) -> Grade:
    """Steps 1, 2 and 5."""
    text = unlabelled(text)
    sql = step == 2 and problem.kind == "sql"
    if step == 2 and is_code(text):
        what = "what the result looks like" if sql else "what it must do"
        return Grade("fail", f"That is code. Say in words {what}; code comes later.", "shape" if sql else "rules")
    if sql:
        return (grade_shape if problem.key else grade_columns)(text, problem, box)
    if problem.key is None:
        return keyless.grade_requirements(text, problem, box) if step == 2 else keyless.grade_cost(step, text, problem)
    if step == 1:
        return rules.grade_constraint(text, problem.key, box)
    grader = rules.grade_requirements if step == 2 else rules.grade_postmortem
    return grader(without_copied(text, problem.statement), problem.key, box)


def grade_toolbox(picks: Set[str], problem: Problem, box: Toolbox) -> Grade:
    """Step 3. The picks are entries' names."""
    return grade_picks(picks, problem.key, box) if problem.key else keyless.grade_picks(picks, problem, box)
