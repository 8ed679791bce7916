"""The costs that an answer states, held against the design rule."""

from leetcode_coach.core.grading.costs import Stated, stated_costs
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.grading.notation import Dimension, rank
from leetcode_coach.core.key import Cost, Rule

_MOST_TIMES = 3
"""An answer that offers more running times than this is guessing."""


def _own(stated: list[Stated], of: Dimension) -> list[Stated]:
    return [each for each in stated if each.of == of and each.role != "brute"]


def _clearest(stated: list[Stated]) -> set[Cost]:
    """Costs that are spelt out outrank implied ones, and among those an aim outranks the rest."""
    spelt = [each for each in stated if not each.loose] or stated
    return {each.cost for each in [each for each in spelt if each.role == "aim"] or spelt}


def _exceeds(costs: set[Cost], allowed: tuple[Cost, ...]) -> bool:
    return max(map(rank, costs)) > max(map(rank, allowed))


def _space_is_off(stated: list[Stated], rule: Rule) -> set[Cost]:
    """The space claimed, if the rule does not allow it. "Two variables" alone may be only part of what is kept."""
    own = _own(stated, "space")
    space = _clearest(own)
    return space if space.isdisjoint(rule.space) and not all(each.loose for each in own) else set()


def grade_aim(text: str, rule: Rule) -> Grade:
    """Step 1."""
    stated = stated_costs(text, rule)
    if not stated:
        return Grade("fail", "I found no cost in that. What does trying everything cost, and what will you aim for?")
    times, own = {each.cost for each in stated if each.of == "time"}, _own(stated, "time")
    # With nothing to mark it, a cost that brute force has is taken to be brute force's.
    time = _clearest([each for each in own if each.role == "aim" or each.cost not in rule.brute])
    if len(time) > _MOST_TIMES or len(times) > _MOST_TIMES + 1:
        return Grade("fail", "That is too many costs. Give one for brute force, and one time and one space to aim for.")
    if time.isdisjoint(rule.time):
        return Grade("partial", _ask_for_time(time, rule))
    if _space_is_off(stated, rule):
        return Grade("partial", "The time is right. Look again at the space: how much must you really keep?")
    has_space = bool(_own(stated, "space"))
    has_brute = bool(times - set(rule.time)) or any(each.role == "brute" for each in stated)
    if not has_space and (rule.space_matters or not has_brute):
        rest = "" if has_brute else " And what does brute force cost?"
        return Grade("partial", f"The time is right. How much extra space will you allow yourself?{rest}")
    note = "" if has_brute else " Next time, also say what brute force costs."
    return Grade("pass", f"That is the rule.{note}" + ("" if has_space else " Next time, name the space too."))


def _ask_for_time(time: set[Cost], rule: Rule) -> str:
    if not time:
        return "What running time will you aim for? Put the largest input size into each cost and compare."
    if _exceeds(time, rule.time):
        return "That would give an answer; can you do better? Read the bounds and any follow-up again."
    return "That is less time than this problem allows. How much work must any solution do?"


def _spent(stated: list[Stated], rule: Rule) -> set[Cost]:
    """A finished solution costs what its dearest part does; other solutions' costs may stand beside it."""
    own = _own(stated, "time")
    time = _clearest([each for each in own if each.role != "supposed"] or own)
    if len(time) > _MOST_TIMES:
        return set()
    return set(sorted(time - set(rule.brute) or time, key=rank)[-1:])


def is_over(text: str, rule: Rule) -> bool:
    """Whether an explanation owns to more time or space than the rule allows."""
    stated = stated_costs(text, rule)
    pairs = ((_spent(stated, rule), rule.time), (_space_is_off(stated, rule), rule.space))
    return any(costs and allowed and _exceeds(costs, allowed) for costs, allowed in pairs)


def ask_about_cost(text: str, rule: Rule) -> str:
    """Step 5: what to ask about the costs in an explanation. Empty when they are the rule's, or it has none."""
    if not rule.time:
        return ""
    stated = stated_costs(text, rule)
    time = _spent(stated, rule)
    if not time:
        return "What does it cost? Give one figure for time and one for space."
    if is_over(text, rule):
        return "That costs more than the design rule allows. Count again; if the count is right, can you do better?"
    if time.isdisjoint(rule.time):
        return "That is less time than the work takes. Count it again, with every part of your code."
    if _space_is_off(stated, rule):
        return "Look again at the space. What does your code keep, and how large can it get?"
    return ""
