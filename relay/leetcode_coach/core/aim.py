"""The time and space that code is held to."""

from dataclasses import dataclass

from leetcode_coach.core.grading import unlabelled
from leetcode_coach.core.grading.costs import Stated, stated_costs
from leetcode_coach.core.grading.notation import Dimension, rank
from leetcode_coach.core.key import Cost
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.state import Session
from leetcode_coach.core.text import plain


@dataclass(frozen=True)
class Aim:
    time: Cost | None = None
    space: Cost | None = None
    own: bool = True
    """The learner's own words, as against the key's."""


def aim_of(session: Session, problem: Problem) -> Aim | None:
    """What the learner last said at step 1. The key adds nothing to it, so it gives nothing away."""
    if problem.kind == "sql":
        return None
    # A `req:` may come before step 1 is over. The other answers come in the steps' order.
    answers = [m.text for m in session.chat if m.kind == "answer" and unlabelled(m.text) == plain(m.text)]
    tries = [stated_costs(text) for text in reversed(answers[: session.step(1).attempts])]
    brute = problem.key.rule.brute if problem.key else ()
    time = next(filter(None, (_meant(stated, "time", brute) for stated in tries)), None)
    space = next(filter(None, (_meant(stated, "space", ()) for stated in tries)), None)
    return Aim(time, space) if time or space else None


def aim_of_key(problem: Problem) -> Aim | None:
    """The most that the key allows, for use outside a session."""
    if not (problem.key and problem.key.rule.time):
        return None
    rule = problem.key.rule
    return Aim(max(rule.time, key=rank), max(rule.space, key=rank, default=None), own=False)


def _meant(stated: list[Stated], of: Dimension, brute: tuple[Cost, ...]) -> Cost | None:
    """Of several, the most lenient. With nothing to mark it, a cost that brute force has is brute force's."""
    own = [each for each in stated if each.of == of and each.role != "brute"]
    own = [each for each in own if each.role == "aim" or each.cost not in brute]
    spelt = [each for each in own if not each.loose] or own
    aims = [each for each in spelt if each.role == "aim"] or spelt
    return max((each.cost for each in aims), key=rank, default=None)
