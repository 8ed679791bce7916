"""Grades an interview's plan and complexity. Feedback says which part falls short, but gives no hint."""

import re
from collections.abc import Sequence

from leetcode_coach.core.code import is_code
from leetcode_coach.core.grading import budget, misconceptions, rules
from leetcode_coach.core.grading.answers import grade_answer, unlabelled
from leetcode_coach.core.grading.budget import Claim
from leetcode_coach.core.grading.costs import Stated, stated_costs
from leetcode_coach.core.grading.grade import UNVERIFIED, Grade
from leetcode_coach.core.grading.notation import rank
from leetcode_coach.core.grading.picks import grade_picks
from leetcode_coach.core.grading.reasons import Reading
from leetcode_coach.core.grading.words import without_copied
from leetcode_coach.core.key import Rule, power
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.toolbox import Toolbox

_A_SENTENCE = 12
"""A plan that relies on naming a tool needs this many words. A name with two costs is only a guess."""
_GO_AHEAD = Grade("pass", "Go ahead.")
_CHEAPER = "Can you do better than that?"
_NO_APPROACH = "I do not see yet how that gets the answer. Say what you will do, and why it works."


def grade_plan(text: str, problem: Problem, box: Toolbox, earlier: Sequence[str] = ()) -> Grade:
    text, key = unlabelled(text), problem.key
    if is_code(text):
        return Grade("fail", "That is code. Give the plan in words first.")
    earlier = [each for each in map(unlabelled, earlier) if not is_code(each)]
    if key is None:
        return _without_a_key(1, [*earlier, text], problem, box)
    if Reading(without_copied(text, problem.statement), key, box).lists_everything():
        return Grade("fail", "That is several plans at once. Choose one.")
    refuted = misconceptions.refutation(text, key, box)
    tries = dict.fromkeys((text, rules.added_up(text, earlier, key, box)))
    sound = not refuted and any(_is_sound(each, problem, box) for each in tries)
    planned = not key.rule.time or budget.grade_aim([*earlier, text], key.rule).passed
    about_cost = "" if planned else _about_plan(budget.spent([*earlier, text], key.rule), key.rule)
    if sound and not about_cost:
        return _GO_AHEAD
    if sound or about_cost == _CHEAPER:
        return Grade("partial", about_cost)
    return Grade("fail" if about_cost or not key.rule.time else "partial", f"{_NO_APPROACH} {about_cost}".strip())


def _is_sound(text: str, problem: Problem, box: Toolbox) -> bool:
    key, own = problem.key, without_copied(text, problem.statement)
    assert key
    reading = Reading(own, key, box)
    # What a query must do about NULLs and ties sounds like a reason, so in SQL a reason counts only beside a tool.
    explained = rules.explains(reading, key) and (problem.kind != "sql" or bool(reading.named))
    described = len(_beside_costs(own).split()) >= _A_SENTENCE and grade_picks(reading.named, key, box).passed
    return explained or described or grade_answer(2, _beside_costs(text), problem, box).passed


def _beside_costs(text: str) -> str:
    clauses = re.split(r"(?<=[.;,\n])(?!\w)", text)
    return "".join(clause for clause in clauses if all(each.loose for each in stated_costs(clause)))


def _about_plan(claim: Claim, rule: Rule) -> str:
    """Returns what is wrong with the plan's costs, or "" if they fit the rule."""
    if budget.is_over(claim, rule):
        return _CHEAPER
    return _lacking(claim) or "Count the cost again." * bool(budget.ask_about_cost(claim, rule))


def _lacking(claim: Claim) -> str:
    if claim.time and claim.space:
        return ""
    if claim.time or claim.space:
        return f"Give the {'space' if claim.time else 'time'} too."
    return "Give both the time and the space."


def grade_complexity(
    text: str,
    problem: Problem,
    box: Toolbox,
    earlier: Sequence[str] = (),
    growth: tuple[str, str] | None = None,
    *,
    measured: bool = False,
) -> Grade:
    """Grades the stated complexity of the learner's code.

    If the code was `measured`, `growth` says where it grew faster than the best solution.
    """
    key, tries = problem.key, [*earlier, text]
    if problem.kind == "sql" and key:
        grade = grade_answer(5, text, problem, box, earlier)
        unexplained = Grade(grade.mark, "Say more exactly why each row comes out or stays out.", heard=grade.heard)
        return grade if grade.ready else unexplained
    if not (key or growth):
        return _without_a_key(5, tries, problem, box)
    rule = key.rule if key else Rule(text="")
    claim = budget.spent(tries, Rule(text="", time=rule.time, space=rule.space, formulas=rule.formulas))
    of, grows = growth or ("", "")
    if claim.time and not _time_is_true(claim.time[0], grows if of == "time" else "", rule, measured=measured):
        return Grade("partial", f"{budget.quoted(claim.time)} is not the time that your code takes. Count it again.")
    if lacking := _lacking(claim):
        return Grade("partial", lacking)
    # Memory is measured only where the time is as it should be.
    if of == "space" and not any(_is_like(each, grows, rule) for each in claim.space):
        return Grade("partial", f"{budget.quoted(claim.space)} is not the space that your code takes. Count it again.")
    if measured and not of and claim.space_is_off:
        return Grade("partial", f"{budget.quoted(claim.space)} is not the space that I would expect. Count it again.")
    if not measured:
        return Grade("pass", "I could not measure your code, so that passes as unverified.", "unverified")
    return Grade("pass", f"{budget.quoted(claim.time)} matches what I measured, though I cannot detect a log factor.")


def _time_is_true(time: Stated, grows: str, rule: Rule, *, measured: bool) -> bool:
    if grows:
        return _is_like(time, grows, rule)
    above = rank(time.cost) > max(map(rank, rule.time))
    return time.fits or (above and (not measured or power(time.cost) in map(power, rule.time)))


def _is_like(stated: Stated, grows: str, rule: Rule) -> bool:
    """Only one size is varied in measuring, so where there are two, the true cost may have one more factor."""
    if stated.of == "time" and rule.formulas.time:
        return not stated.fits and power(grows) <= power(stated.cost) <= power(grows) + 1
    return power(stated.cost) == power(grows) or min(power(stated.cost), power(grows)) >= power("n^3")


def _without_a_key(step: int, tries: Sequence[str], problem: Problem, box: Toolbox) -> Grade:
    costed = [text for text in tries if stated_costs(text)]
    if problem.kind != "sql" and not costed:
        return Grade("partial", "Give both the time and the space.")
    return UNVERIFIED if grade_answer(step, (costed or tries)[-1], problem, box).passed else Grade("partial", _CHEAPER)
