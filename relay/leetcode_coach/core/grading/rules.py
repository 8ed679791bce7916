"""The rules grader for steps 1, 2 and 5."""

from dataclasses import replace

from leetcode_coach.core.grading import budget
from leetcode_coach.core.grading.cues import Answer
from leetcode_coach.core.grading.grade import DO_BETTER, Grade
from leetcode_coach.core.grading.reasons import Reading, Reason, make_a_case
from leetcode_coach.core.key import Approach, Key
from leetcode_coach.core.text import listing
from leetcode_coach.core.toolbox import Toolbox

ENOUGH = 2
"""Two properties single an approach out, and two reasons make an explanation."""
STRAY_CLAIMS = 3
"""An answer with this many properties that fit no approach is probably about another solution."""
ECHOES = 3
"""One telling reason is enough beside this many more of the words in which the key explains the approach."""

_RECITAL = Grade("fail", "That lists far more than one solution can rest on. Give only what this problem needs.")
_SINGLED_OUT = Grade("pass", "Those properties single it out.")
_MIXED = "That seems to mix in another solution. Say again only what yours rests on."


def grade_constraint(text: str, key: Key, box: Toolbox) -> Grade:
    rule, answer = key.rule, Answer(text, box, key.cues)
    if Reading(text, key, box).is_recital():
        return _RECITAL
    if trap := answer.first_of(rule.traps):
        return Grade("partial", trap.ask)
    if not rule.points:
        return budget.grade_aim(text, rule)
    missed = [point for point in rule.points if not answer.says(point.cues)]
    if len(rule.points) - len(missed) >= ENOUGH:
        return Grade("pass", " ".join(["That is the rule.", *(f"Also ask: {point.ask}" for point in missed)]))
    return Grade("fail" if len(missed) == len(rule.points) else "partial", " ".join(p.ask for p in missed))


def _bar(reading: Reading) -> int:
    """How many reasons it takes: one more when the answer seems to be about some other solution."""
    return ENOUGH + (reading.rests_on_other_tools() or reading.strays >= STRAY_CLAIMS)


def _backing(reading: Reading, key: Key) -> list[Reason]:
    """Why it works is no property, but it can back one up, in an answer with no name or stray claim in it."""
    if reading.named or reading.strays:
        return []
    return [replace(reading.point(point), telling=False) for point in key.postmortem.points]


def _is_spelt_out(reading: Reading, approach: Approach, reasons: list[Reason]) -> bool:
    """Whether one reason is heard, and the rest of the answer is on the subject in words that no cue foresaw."""
    return any(each.telling and reading.echoes(approach, each.evidence[0]) >= ECHOES for each in reasons)


def grade_requirements(text: str, key: Key, box: Toolbox) -> Grade:
    reading = Reading(text, key, box)
    if reading.is_recital():
        return _RECITAL
    reasons = {approach: [reading.need(need) for need in approach.needs] for approach in key.approaches}
    nearest = max(key.best, key=lambda approach: sum(bool(reason.evidence) for reason in reasons[approach]))
    lacking = [need for need, reason in zip(nearest.needs, reasons[nearest], strict=True) if not reason.evidence]
    missing = tuple(need.property for need in lacking)

    if trap := reading.trap():
        return Grade("partial", trap.ask, missing=missing)
    bar = _bar(reading)
    backing = _backing(reading, key)
    if any(make_a_case([*reasons[each], *backing], bar) or reading.quotes_card(each) for each in key.best):
        return _SINGLED_OUT
    if any(make_a_case(reasons[approach], ENOUGH) for approach in key.approaches if approach.slower):
        return Grade("partial", DO_BETTER, missing=missing)
    if backing and any(_is_spelt_out(reading, each, reasons[each]) for each in key.best):
        return _SINGLED_OUT
    if make_a_case(reasons[nearest], ENOUGH):
        return Grade("partial", _MIXED, missing=missing)
    if not lacking:
        return Grade("partial", f"That is close. Say more exactly what it must do. {nearest.needs[0].ask}")
    if met := [need.property for need in nearest.needs if need not in lacking]:
        return Grade("partial", f"You have this much: {listing(met)}. {lacking[0].ask}", missing=missing)
    return Grade("fail", f"I found none of the properties that it needs. {lacking[0].ask}", missing=missing)


def _reasons_for(approach: Approach, reading: Reading) -> list[Reason]:
    """Step 5 asks for the cost anyway, so stating the space is no reason why it works."""
    needs = [need for need in approach.needs if need.property != "constant memory"]
    return [*map(reading.need, needs), reading.tool(approach)]


def _cases(reading: Reading, key: Key) -> list[list[Reason]]:
    points = list(map(reading.point, key.postmortem.points))
    return [[*points, *_reasons_for(approach, reading)] for approach in key.best]


def explains(reading: Reading, key: Key) -> bool:
    """Whether it says why an approach that meets the rule works."""
    focused = reading.strays <= 1 and not reading.rests_on_other_tools()
    return any(
        make_a_case(case, _bar(reading)) or (focused and _is_spelt_out(reading, approach, case))
        for approach, case in zip(key.best, _cases(reading, key), strict=True)
    )


def grade_postmortem(text: str, key: Key, box: Toolbox) -> Grade:
    reading = Reading(text, key, box)
    if reading.is_recital():
        return _RECITAL
    if trap := reading.trap():
        return Grade("partial", trap.ask)
    explained = explains(reading, key)
    about_cost = budget.ask_about_cost(text, key.rule)
    if explained and not about_cost:
        return Grade("pass", "That explains it.")

    slower = [_reasons_for(approach, reading) for approach in key.approaches if approach.slower]
    if budget.is_over(text, key.rule) and any(reason.evidence for case in slower for reason in case):
        return Grade("partial", "That costs more than the design rule allows. If it works, can you do better?")
    if explained:
        return Grade("partial", about_cost)
    cases = _cases(reading, key)
    unmade = (point for point in key.postmortem.points if not reading.point(point).evidence)
    ask = next(unmade, key.postmortem.points[0]).ask
    lead = _MIXED if any(make_a_case(case, ENOUGH) for case in cases) else "Say more about why it works."
    heard = any(reason.evidence for case in cases for reason in case)
    return Grade("partial" if heard else "fail", f"{lead} {ask} {about_cost}".strip())
