"""An interview's two answers. Feedback says which part falls short, and never leads: that would be a hint."""

import re

from leetcode_coach.core.code import is_code
from leetcode_coach.core.grading import budget, grade_answer, rules, unlabelled
from leetcode_coach.core.grading.costs import stated_costs
from leetcode_coach.core.grading.grade import UNVERIFIED, Grade
from leetcode_coach.core.grading.picks import grade_picks
from leetcode_coach.core.grading.reasons import Reading
from leetcode_coach.core.grading.words import without_copied
from leetcode_coach.core.key import Key
from leetcode_coach.core.names import named_entries
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.toolbox import Toolbox

_A_SENTENCE = 12
"""Words. A tool's name and two costs are a guess, where the same name in an account of its use is a plan."""
_GO_AHEAD = Grade("pass", "Go ahead.")
_CHEAPER = "Can you do better than that?"
_NO_APPROACH = "I do not see yet how that gets the answer. Say what you will do, and why it works."


def grade_plan(text: str, problem: Problem, box: Toolbox) -> Grade:
    text, key = unlabelled(text), problem.key
    if is_code(text):
        return Grade("fail", "That is code. Give the plan in words first.")
    if key is None:
        return _without_a_key(1, text, problem, box)
    own = without_copied(text, problem.statement)
    reading = Reading(own, key, box)
    if reading.is_recital():
        return Grade("fail", "That is several plans at once. Choose one.")
    # What a query must do about NULLs and ties sounds like a reason, so in SQL a reason counts only beside a tool.
    explained = rules.explains(reading, key) and (problem.kind != "sql" or bool(reading.named))
    described = _words_beside_costs(own) >= _A_SENTENCE and grade_picks(reading.named, key, box).passed
    sound = not reading.trap() and (explained or described or grade_answer(2, text, problem, box).passed)
    about_cost = "" if not key.rule.time or budget.grade_aim(text, key.rule).passed else _about_cost(text, key)
    if sound and not about_cost:
        return _GO_AHEAD
    if sound or about_cost == _CHEAPER:
        return Grade("partial", about_cost)
    return Grade("fail" if about_cost or not key.rule.time else "partial", f"{_NO_APPROACH} {about_cost}".strip())


def grade_complexity(text: str, problem: Problem, box: Toolbox) -> Grade:
    key = problem.key
    if key is None:
        return _without_a_key(5, text, problem, box)
    if not key.rule.time:
        grade = grade_answer(5, text, problem, box)
        return grade if grade.passed else Grade(grade.mark, "Say more exactly why each row comes out or stays out.")
    about_cost = _about_cost(text, key)
    if about_cost == _CHEAPER:
        return Grade("partial", "That is more than this problem needs. Count again; if it is right, move on.")
    return Grade("partial", about_cost) if about_cost else Grade("pass", "That is what it should cost.")


def tools_of(plan: str, problem: Problem, box: Toolbox) -> tuple[str, ...]:
    """In place of step 3's picks: the entries of the approach that the plan is nearest to."""
    if problem.key is None:
        return tuple(named_entries(plan, box))
    reading = Reading(plan, problem.key, box)
    return max(
        problem.key.best,
        key=lambda each: (len(reading.named & each.tools), sum(bool(reading.need(n).evidence) for n in each.needs)),
    ).entries


def _words_beside_costs(text: str) -> int:
    return sum(len(clause.split()) for clause in re.split(r"[.;,\n]", text) if not stated_costs(clause))


def _about_cost(text: str, key: Key) -> str:
    """Empty when the time and space are the rule's."""
    if budget.is_over(text, key.rule):
        return _CHEAPER
    if {each.of for each in stated_costs(text, key.rule)} != {"time", "space"}:
        return "Give both the time and the space."
    return "Count the cost again." if budget.ask_about_cost(text, key.rule) else ""


def _without_a_key(step: int, text: str, problem: Problem, box: Toolbox) -> Grade:
    if problem.kind != "sql" and not stated_costs(text):
        return Grade("partial", "Give both the time and the space.")
    return UNVERIFIED if grade_answer(step, text, problem, box).passed else Grade("partial", _CHEAPER)
