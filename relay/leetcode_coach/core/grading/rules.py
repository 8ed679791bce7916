"""The rules grader for steps 1, 2 and 5."""

from collections.abc import Iterable, Iterator

from leetcode_coach.core.grading.costs import Stated, rank, stated_costs
from leetcode_coach.core.grading.cues import Answer, phrase
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.key import Approach, Cost, Key, Need, Point, Rule
from leetcode_coach.core.names import named_entries, without_names
from leetcode_coach.core.toolbox import Toolbox

DO_BETTER = "That works; can you do better? Hold it against your design rule."
_RECITAL = Grade("fail", "That lists far more than one solution can rest on. Give only what this problem needs.")
ENOUGH = 2
"""Two properties single an approach out, and two reasons make an explanation."""


def read(text: str, key: Key, box: Toolbox) -> Answer:
    return Answer(text, box, all_cues(key))


def all_cues(key: Key) -> Iterator[str]:
    points: list[Point | Need] = [
        *key.rule.points,
        *key.rule.traps,
        *key.postmortem.points,
        *key.postmortem.traps,
    ]
    points += [need for approach in key.approaches for need in approach.needs]
    if key.shape:
        points += [key.shape.rows, key.shape.grouping, *key.shape.traps]
        yield from (cue for cues in key.shape.columns.values() for cue in cues)
    yield from (cue for point in points for cue in point.cues)


def trapped(answer: Answer, traps: Iterable[Point]) -> Point | None:
    return next((trap for trap in traps if answer.says(trap.cues)), None)


def _is_recital(answer: Answer, key: Key, box: Toolbox) -> bool:
    """Whether it claims so much that some of it was bound to be right."""
    fitting = {p for a in key.approaches for name in (*a.entries, *a.also) for p in box.entry(name).properties}
    foreign = [name for name in box.properties if name not in fitting]
    by_name = sum(answer.says([phrase(name)]) for name in foreign)
    return by_name >= 4 or sum(map(answer.claims, foreign)) >= 10


def _met(answer: Answer, approach: Approach) -> list[Need]:
    return [need for need in approach.needs if answer.claims(need.property, need.cues)]


def grade_constraint(text: str, key: Key, box: Toolbox) -> Grade:
    rule, answer = key.rule, read(text, key, box)
    if _is_recital(answer, key, box):
        return _RECITAL
    if trap := trapped(answer, rule.traps):
        return Grade("partial", trap.ask)
    if not rule.points:
        return _grade_costs(stated_costs(text), rule)
    missed = [point for point in rule.points if not answer.says(point.cues)]
    if len(rule.points) - len(missed) >= ENOUGH:
        return Grade("pass", " ".join(["That is the rule.", *(f"Also ask: {point.ask}" for point in missed)]))
    return Grade("fail" if len(missed) == len(rule.points) else "partial", " ".join(p.ask for p in missed))


def _claimed(stated: list[Stated], of: str) -> set[Cost]:
    """The costs given for the learner's own solution: the most explicit kind that there is."""
    own = [each for each in stated if each.of == of and each.role != "brute"]
    spelt = [each for each in own if not each.loose] or own
    return {each.cost for each in [each for each in spelt if each.role == "aim"] or spelt}


def _grade_costs(stated: list[Stated], rule: Rule) -> Grade:
    time, space = _claimed(stated, "time"), _claimed(stated, "space")
    times = {each.cost for each in stated if each.of == "time"}
    if len(times) > 4 or len(time) > 3:
        return _RECITAL
    if not stated:
        return Grade("fail", "I found no cost in that. What does trying everything cost, and what will you aim for?")
    if not time & set(rule.time):
        return Grade("partial", _about_time(time, rule))
    if space and not space & set(rule.space):
        return Grade("partial", "The time is right. Look again at the space: how much must you really keep?")
    has_brute = bool(times - set(rule.time)) or any(each.role == "brute" for each in stated)
    if not space and (rule.space_matters or not has_brute):
        rest = "" if has_brute else " And what does brute force cost?"
        return Grade("partial", f"The time is right. How much extra space will you allow yourself?{rest}")
    note = "" if has_brute else " Next time, also say what brute force costs."
    return Grade("pass", f"That is the rule.{note}" + ("" if space else " Next time, name the space too."))


def _about_time(time: set[Cost], rule: Rule) -> str:
    if not time:
        return "What running time will you aim for? Put the largest input size into each cost and compare."
    if min(map(rank, time)) > max(map(rank, rule.time)):
        return "That would give an answer; can you do better? Read the bounds and any follow-up again."
    return "That is less time than this problem allows. How much of the input must any solution look at?"


def grade_requirements(text: str, key: Key, box: Toolbox) -> Grade:
    answer = read(without_names(text, box), key, box)
    if _is_recital(answer, key, box):
        return _RECITAL
    nearest = max(key.best, key=lambda approach: len(_met(answer, approach)))
    met = _met(answer, nearest)
    lacking = [need for need in nearest.needs if need not in met]
    if len(met) >= ENOUGH:
        return Grade("pass", "Those properties single it out.")
    missing = tuple(need.property for need in lacking)
    if any(len(_met(answer, approach)) >= ENOUGH for approach in key.approaches):
        return Grade("partial", DO_BETTER, missing=missing)
    if met:
        return Grade("partial", f"You have one: {met[0].property}. {lacking[0].ask}", missing=missing)
    return Grade("fail", f"I found none of the properties that it needs. {lacking[0].ask}", missing=missing)


def grade_postmortem(text: str, key: Key, box: Toolbox) -> Grade:
    answer = read(without_names(text, box), key, box)
    if _is_recital(answer, key, box):
        return _RECITAL
    if trap := trapped(answer, key.postmortem.traps):
        return Grade("partial", trap.ask)
    missed = [point for point in key.postmortem.points if not answer.says(point.cues)]
    named = set(named_entries(text, box))
    # Naming the tool counts as one reason, so it takes one real reason beside it.
    reasons = len(key.postmortem.points) - len(missed)
    reasons += max(len(_met(answer, a)) + bool(named & set(a.entries)) for a in key.approaches)
    asks = [] if reasons >= ENOUGH else [f"Say more about why it works. {missed[0].ask}"]
    if key.rule.time:
        asks += _about_cost(stated_costs(text), key.rule)
    if not asks:
        return Grade("pass", "That explains it.")
    return Grade("partial" if reasons else "fail", " ".join(asks))


def _about_cost(stated: list[Stated], rule: Rule) -> list[str]:
    time, space = _claimed(stated, "time"), _claimed(stated, "space")
    if not time:
        return ["What does it cost in time, and in space?"]
    if not time & set(rule.time) or len(time) > 3:
        return ["That time is not the design rule's. Count the work again; if the count is right, can you do better?"]
    if space and not space & set(rule.space):
        return ["That space is not the design rule's. What does your code keep, and how large can it get?"]
    return []
