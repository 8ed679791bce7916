"""Compares the costs that a learner has stated with the design rule.

Tries add up: of time, of space and of brute force, what counts is the latest try that speaks of it.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from leetcode_coach.core.grading.costs import Stated, stated_costs
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.grading.notation import Dimension, rank
from leetcode_coach.core.key import Cost, Rule
from leetcode_coach.core.text import listing

_THE_SAME = re.compile(r"\W*(?:(?:the|it'?s|space|memory|is|for|as|time)\W+)*same(?:\W+\w+){0,3}\W*", re.IGNORECASE)
_MOST_TIMES = 3
"""An answer that offers more running times than this is guessing."""


@dataclass(frozen=True)
class Claim:
    """What the learner says that their own solution costs. Time and space may each have several values, or none."""

    time: tuple[Stated, ...] = ()
    space: tuple[Stated, ...] = ()
    has_brute: bool = False
    guessing: bool = False

    @property
    def time_fits(self) -> bool:
        return any(each.fits for each in self.time)

    @property
    def space_is_off(self) -> bool:
        """Whether the stated space is wrong. A loose phrase such as "two variables" never is, as it may be partial."""
        return not (any(each.fits for each in self.space) or all(each.loose for each in self.space))


def aimed(tries: Sequence[str], rule: Rule) -> Claim:
    """Returns the costs that the learner aims for, before they write the code."""
    return _added_up(tries, rule, finished=False)


def spent(tries: Sequence[str], rule: Rule) -> Claim:
    """Returns the costs that the learner claims for their finished code."""
    return _added_up(tries, rule, finished=True)


def _added_up(tries: Sequence[str], rule: Rule, *, finished: bool) -> Claim:
    claim = Claim()
    for text in tries:
        owes_space = claim.time and (claim.time_fits or finished) and (claim.space_is_off or not claim.space)
        if owes_space and _THE_SAME.fullmatch(text):
            text = claim.time[0].words
        stated = stated_costs(text, rule, "space" if owes_space else None)
        if owes_space and any(each.role == "brute" or (each.cost in rule.brute and not each.fits) for each in stated):
            stated = stated_costs(text, rule)
        own, times = _own(stated, "time"), {each.cost for each in stated if each.of == "time"}
        if finished:
            time = _clearest([each for each in own if each.role != "supposed"] or own)
        else:  # with nothing to mark it, a cost that brute force has is taken to be brute force's
            time = _clearest([each for each in own if each.role == "aim" or not _is_brute(each, rule)])
        guessing = len({each.cost for each in time}) > _MOST_TIMES or (not finished and len(times) > _MOST_TIMES + 1)
        has_brute = any(each.role == "brute" or (each.of == "time" and not each.fits) for each in stated)
        if guessing:
            claim = Claim(guessing=True)
            continue
        time = _costliest(time, rule) if finished else time
        if claim.time and all(each.loose for each in time):  # "one pass", said in passing, takes nothing back
            time = claim.time if claim.time_fits or not time else time
        refuted = bool(claim.time) and not claim.time_fits  # a wrong target is not brute force's cost
        space = _clearest(_own(stated, "space")) or claim.space
        claim = Claim(time or claim.time, space, has_brute or (claim.has_brute and not refuted))
    return claim


def _is_brute(stated: Stated, rule: Rule) -> bool:
    return stated.cost in rule.brute and not (rule.formulas.time and stated.fits)


def _own(stated: list[Stated], of: Dimension) -> list[Stated]:
    return [each for each in stated if each.of == of and each.role != "brute"]


def _clearest(stated: list[Stated]) -> tuple[Stated, ...]:
    """Prefers explicit costs to implied ones, and among those, one that is marked as the target."""
    spelt = [each for each in stated if not each.loose] or stated
    return tuple([each for each in spelt if each.role == "aim"] or spelt)


def _costliest(time: tuple[Stated, ...], rule: Rule) -> tuple[Stated, ...]:
    """Keeps the highest time, since that is what the whole solution costs. Brute force's cost is set aside first."""
    own = [each for each in time if not _is_brute(each, rule)] or time
    return tuple(sorted(own, key=lambda each: (rank(each.cost), each.fits))[-1:])


def _exceeds(stated: Iterable[Stated], allowed: tuple[Cost, ...]) -> bool:
    return bool(allowed) and any(not each.fits and rank(each.cost) > max(map(rank, allowed)) for each in stated)


def quoted(stated: Iterable[Stated]) -> str:
    """The learner's own words for the costs, as Markdown."""
    return listing(list(dict.fromkeys(f"`{each.words}`" for each in stated)), "or")


def grade_aim(tries: Sequence[str], rule: Rule) -> Grade:
    """Grades the target that the learner states at step 1."""
    claim = aimed(tries, rule)
    if claim.guessing:
        return Grade("fail", "That is too many costs. Give one for brute force, and one time and one space to aim for.")
    if not (claim.time or claim.space or claim.has_brute):
        return Grade("fail", "I found no big-O cost in that. What does brute force cost, and what will you aim for?")
    if not claim.time_fits:
        return Grade("partial", _ask_for_time(claim, rule))
    time = f"The time is right: {quoted(each for each in claim.time if each.fits)}."
    if claim.space_is_off:
        return Grade("partial", f"{time} Look again at {quoted(claim.space)} for space: how much must you really keep?")
    if not claim.space and (rule.space_matters or not claim.has_brute):
        rest = "" if claim.has_brute else " And what does brute force cost?"
        return Grade("partial", f"{time} How much extra space will you allow yourself?{rest}")
    fitting = [each for each in claim.space if each.fits]
    space = f" So is the space: {quoted(fitting)}." if fitting else " Next time, also say how much space you need."
    return Grade("pass", time + space + " Next time, also say what brute force costs." * (not claim.has_brute))


def _ask_for_time(claim: Claim, rule: Rule) -> str:
    if not claim.time:
        return "What running time will you aim for? Work out how many steps each cost means on the largest input."
    said = quoted(claim.time)
    if _exceeds(claim.time, rule.time):
        return f"{said} would give an answer; can you do better? Read the constraints and any follow-up again."
    if _has_other_sizes(claim, rule):
        return f"{said} does not fit this problem. Its input has several sizes: how does the work grow with each?"
    return f"{said} is faster than I would expect to be possible here. How much work must any solution do?"


def _has_other_sizes(claim: Claim, rule: Rule) -> bool:
    return any(rank(each.cost) >= min(map(rank, rule.time)) for each in claim.time)


def is_over(claim: Claim, rule: Rule) -> bool:
    """Whether the claim admits to more time or space than the rule allows."""
    return _exceeds(claim.time, rule.time) or (claim.space_is_off and _exceeds(claim.space, rule.space))


def ask_about_cost(claim: Claim, rule: Rule) -> str:
    """Returns a question about the costs in a post-mortem, or "" if they fit the rule or the rule sets none."""
    if not rule.time:
        return ""
    if claim.guessing:
        return "That is too many costs. Give one figure for time and one for space."
    if not claim.time:
        return "What does it cost in time?" if claim.space else "What does it cost, in time and in space?"
    if is_over(claim, rule):
        said = quoted(claim.time if _exceeds(claim.time, rule.time) else claim.space)
        return f"{said} is more than the design rule allows. Count again; if the count is right, can you do better?"
    if not claim.time_fits:
        fault = "is not how the work grows" if _has_other_sizes(claim, rule) else "is less time than the work takes"
        return f"{quoted(claim.time)} {fault}. Count it again, with every part of your code."
    if claim.space_is_off:
        return f"Look again at {quoted(claim.space)} for space. What does your code keep, and how large can it get?"
    return ""
