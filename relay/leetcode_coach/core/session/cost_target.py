"""The time and space that the learner's code is measured against."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from leetcode_coach.core.grading import budget
from leetcode_coach.core.grading.notation import Dimension, rank
from leetcode_coach.core.key import Cost, Rule
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session.state import Session


@dataclass(frozen=True)
class CostTarget:
    time: Cost | None = None
    space: Cost | None = None
    own: bool = True
    """True if the learner stated the target, and false if it comes from the key."""
    silent: bool = False
    """The growth is measured, but the run's report does not mention it."""
    words: Mapping[Dimension, str] = field(default_factory=dict, compare=False)
    """The wording of each cost, as Markdown."""


def session_target(session: Session, problem: Problem) -> CostTarget | None:
    """Returns the target that a run in this session is measured against."""
    if not (session.start.interview and session.live):
        return planned(session, problem)
    # An interview asks for the cost after the run, and holds the answer against what was measured.
    if not (problem.key and problem.key.rule.time):
        plan = planned(session, problem)
        return plan and replace(plan, silent=True)
    rule = problem.key.rule
    # Growth is reported only beyond the best solution's, so the strictest aim finds the most. `k` cannot be measured.
    time = min((cost for cost in rule.time if cost != "k"), key=rank, default=None)
    return CostTarget(time, min(rule.space, key=rank, default=None), silent=True)


def planned(session: Session, problem: Problem) -> CostTarget | None:
    """Returns the most lenient target that the learner stated at step 1. It reveals nothing of the key."""
    if problem.kind == "sql":
        return None
    claim = budget.aimed(session.step(1).said, problem.key.rule if problem.key else Rule(text=""))
    time, space = (max(side, key=lambda each: rank(each.cost), default=None) for side in (claim.time, claim.space))
    words = {each.of: budget.quoted([each]) for each in (time, space) if each}
    return CostTarget(time.cost if time else None, space.cost if space else None, words=words) if words else None


def key_target(problem: Problem) -> CostTarget | None:
    """Returns the most lenient target that the key allows, for use outside a session."""
    if not (problem.key and problem.key.rule.time):
        return None
    rule = problem.key.rule
    words: dict[Dimension, str] = {"time": f"`O({rule.formulas.time[0]})`"} if rule.formulas.time else {}
    return CostTarget(max(rule.time, key=rank), max(rule.space, key=rank, default=None), own=False, words=words)
