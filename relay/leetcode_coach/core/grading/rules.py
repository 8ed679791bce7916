"""The rules grader for steps 1, 2 and 5."""

import re
from collections.abc import Sequence
from dataclasses import replace

from leetcode_coach.core.grading import budget, misconceptions, sentences
from leetcode_coach.core.grading.cues import Answer
from leetcode_coach.core.grading.grade import DO_BETTER, Grade
from leetcode_coach.core.grading.reasons import Reading, Reason, make_a_case
from leetcode_coach.core.key import Approach, Key
from leetcode_coach.core.toolbox import Toolbox

ENOUGH = 2
"""Two properties single an approach out, and two reasons make an explanation."""
STRAY_CLAIMS = 3
"""An answer with this many properties that fit no approach is probably about another solution."""
ECHOES = 3
"""One telling reason is enough beside this many more of the words in which the key explains the approach."""

_TOO_MANY_CLAIMS = Grade("fail", "That lists far more than any one solution needs. Give only what this problem needs.")
_A_COST = "constant memory"
_OF_COST = re.compile(r"\b(?:time|costs?|work|steps?|linear|log)\b", re.IGNORECASE)
_MIXED = "That seems to mix in another solution. Say it again, with only what your own solution needs."


def grade_constraint(text: str, key: Key, box: Toolbox, earlier: Sequence[str] = ()) -> Grade:
    rule = key.rule
    if Reading(text, key, box).lists_everything():
        return _TOO_MANY_CLAIMS
    if trap := misconceptions.trap(text, rule.traps, key, box):
        return Grade("partial", trap.ask)
    tries = [*(each for each in earlier if not Reading(each, key, box).lists_everything()), text]
    if not rule.points:
        return budget.grade_aim(tries, rule)
    answer = Answer("\n".join(tries), box, key.wording)
    missed = [point for point in rule.points if not sentences.of_point(answer, point, box)]
    if (heard := len(rule.points) - len(missed)) >= ENOUGH:
        said = f"You dealt with {heard} of the {len(rule.points)} cases that matter here."
        return Grade("pass", " ".join([said, *(f"Also think about this: {point.ask}" for point in missed)]))
    return Grade("partial" if heard else "fail", " ".join(point.ask for point in missed))


def added_up(text: str, earlier: Sequence[str], key: Key, box: Toolbox) -> str:
    """Joins the text to the earlier tries, except those that were doubtful or listed everything."""
    stands = (each for each in earlier if not misconceptions.is_doubtful(each, key, box))
    return "\n".join([*(each for each in stands if not Reading(each, key, box).lists_everything()), text])


def _reasons_needed(reading: Reading) -> int:
    """How many reasons it takes: one more when the answer seems to be about some other solution."""
    return ENOUGH + (reading.rests_on_other_tools() or reading.strays >= STRAY_CLAIMS)


def _backing(reading: Reading, key: Key) -> list[Reason]:
    """Returns the post-mortem points that support a property.

    They count only if the answer names no tool and makes no stray claim.
    """
    if reading.named or reading.strays:
        return []
    return [replace(reading.point(point), telling=False) for point in key.postmortem.points]


def _is_spelt_out(reading: Reading, approach: Approach, reasons: list[Reason]) -> bool:
    """Whether one reason matches, and the rest of the answer shares enough words with the key's explanation."""
    return any(each.telling and reading.echoes(approach, each.evidence[0]) >= ECHOES for each in reasons)


def grade_requirements(text: str, key: Key, box: Toolbox, earlier: Sequence[str] = ()) -> Grade:
    if Reading(text, key, box).lists_everything():
        return _TOO_MANY_CLAIMS
    if refutation := misconceptions.refutation(text, key, box):
        return Grade("partial", refutation, refuted=True)
    grade = match_requirements(text, key, box, loosely=True)
    if not grade.passed and earlier:
        grade = match_requirements(added_up(text, earlier, key, box), key, box, loosely=True)
    if grade.passed and misconceptions.is_doubtful(text, key, box):
        return Grade("partial", f"{grade.feedback} {misconceptions.IN_DOUBT}")
    return grade


def match_requirements(text: str, key: Key, box: Toolbox, *, loosely: bool = False) -> Grade:
    """Grades whether the text has the needed properties, whatever else it says.

    With `loosely`, a text in the words of the key's true sentences also passes.
    """
    reading = Reading(text, key, box)
    reasons = {approach: [reading.need(need) for need in approach.needs] for approach in key.approaches}

    def met(approach: Approach) -> list[str]:
        return [need.property for need in approach.needs if reading.need(need).evidence]

    def passed(approach: Approach) -> Grade:
        return Grade("pass", _heard([*met(approach), *_points_made(reading, key)][: ENOUGH + 1]))

    nearest = max(key.best, key=lambda approach: len(met(approach)))
    lacking = [need for need in nearest.needs if need.property not in met(nearest)]
    missing = tuple(need.property for need in lacking)
    bar, backing = _reasons_needed(reading), _backing(reading, key)
    for each in sorted(key.best, key=lambda approach: -len(met(approach))):
        if make_a_case([*reasons[each], *backing], bar) or reading.quotes_card(each):
            return passed(each)
    if any(make_a_case(reasons[approach], ENOUGH) for approach in key.approaches if approach.slower):
        return Grade("partial", DO_BETTER, missing=missing)
    for each in key.best:
        if backing and _is_spelt_out(reading, each, reasons[each]):
            return passed(each)
    if loosely and not reading.rests_on_other_tools() and misconceptions.weigh(text, key, box).is_on_the_subject:
        return passed(nearest)
    if make_a_case(reasons[nearest], ENOUGH):
        return Grade("partial", _MIXED, missing=missing)
    if not lacking:
        return Grade("partial", f"That is close. Say more exactly what it must do. {nearest.needs[0].ask}")
    if met(nearest):
        return Grade("partial", f"{_heard(met(nearest))} {lacking[0].ask}", missing=missing)
    return Grade("fail", f"I did not recognise any property that this problem needs. {lacking[0].ask}", missing=missing)


def gives_requirements(text: str, key: Key, box: Toolbox) -> bool:
    """Whether a coach's text would answer step 2 for the learner: it passes, and it states a property."""
    reading = Reading(text, key, box)
    has_one = any(reading.need(need).evidence for approach in key.best for need in approach.needs)
    return has_one and match_requirements(text, key, box, loosely=True).passed


def _points_made(reading: Reading, key: Key) -> list[str]:
    return [point.about for point in key.postmortem.points if point.about and reading.point(point).evidence]


def _heard(subjects: Sequence[str]) -> str:
    """Says which points were mentioned. The rules cannot tell whether what was said about them is true."""
    named = "; ".join(f"**{subject}**" for subject in dict.fromkeys(subjects))
    return f"You touched on: {named}." if named else "You touched on the main idea."


def _reasons_for(approach: Approach, reading: Reading) -> list[Reason]:
    """Step 5 asks for the cost anyway, so stating the space is no reason why it works."""
    needs = [need for need in approach.needs if need.property != _A_COST]
    return [*map(reading.need, needs), reading.tool(approach)]


def _cases(reading: Reading, key: Key) -> list[list[Reason]]:
    points = list(map(reading.point, key.postmortem.points))
    return [[*points, *_reasons_for(approach, reading)] for approach in key.best]


def explains(reading: Reading, key: Key) -> bool:
    """Whether it says why an approach that meets the rule works."""
    focused = reading.strays <= 1 and not reading.rests_on_other_tools()
    return any(
        make_a_case(case, _reasons_needed(reading)) or (focused and _is_spelt_out(reading, approach, case))
        for approach, case in zip(key.best, _cases(reading, key), strict=True)
    )


def grade_postmortem(text: str, key: Key, box: Toolbox, earlier: Sequence[str] = ()) -> Grade:
    """Grades a post-mortem. Words alone never pass: at best the grade is `ready`, and checks follow."""
    if Reading(text, key, box).lists_everything():
        return _TOO_MANY_CLAIMS
    if trap := misconceptions.trap(text, key.traps, key, box):
        return Grade("partial", trap.ask, refuted=True)
    reading = Reading("\n".join([*earlier, text]), key, box)
    nearest = max(key.best, key=lambda each: sum(bool(reason.evidence) for reason in _reasons_for(each, reading)))
    needs = [need.property for need in nearest.needs if need.property != _A_COST and reading.need(need).evidence]
    subjects = [*_points_made(reading, key), *needs]
    mentions = any(reason.evidence for case in _cases(reading, key) for reason in case)
    heard = _heard(subjects) if mentions else "I did not recognise any of the main points in that."
    # With checks to come, a real attempt is enough. Without, the words are all that there is to go by.
    attempted = subjects or max(reading.echoes(each, frozenset()) for each in key.best) >= ENOUGH
    attempted = attempted or misconceptions.weigh(text, key, box).is_on_the_subject
    claim = budget.spent([*earlier, text], key.rule)
    about_cost = budget.ask_about_cost(claim, key.rule)
    if explains(reading, key) or (key.checks and attempted):
        unread = key.checks and not (claim.time or claim.guessing) and _OF_COST.search(text)
        if about_cost and not unread:
            return Grade("partial", f"{heard} {about_cost}", heard=heard)
        return Grade("partial", heard + " I could not tell what cost you meant." * bool(about_cost), ready=True)
    slower = (reason for each in key.approaches if each.slower for reason in _reasons_for(each, reading))
    if budget.is_over(claim, key.rule) and any(reason.evidence for reason in slower):
        return Grade("partial", about_cost, heard=heard)
    unmade = (point for point in key.postmortem.points if not reading.point(point).evidence)
    ask = next(unmade, key.postmortem.points[0]).ask
    lead = _MIXED if any(make_a_case(case, ENOUGH) for case in _cases(reading, key)) else "Say more about why it works."
    return Grade("partial" if mentions else "fail", f"{lead} {ask} {about_cost}".strip(), heard=heard)
