"""Which check to ask. The learner's own words choose it, so that a belief of theirs is among its options."""

from leetcode_coach.core import approach
from leetcode_coach.core.check import Check
from leetcode_coach.core.grading.misconceptions import nearness
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.state import Session
from leetcode_coach.core.turn import Turn

TO_PASS = 2
"""Right choices at step 5."""
MOST = 4
"""Checks at step 5, so that the learner can always finish."""
_OWN_APPROACH = 0.1
"""How much nearer a check counts for being about the learner's approach."""


def open_check(session: Session, problem: Problem) -> Check | None:
    """None too where an update has changed the check since it was asked."""
    checks = problem.key.checks if problem.key and session.check else ()
    return next((check for check in checks if check.id == session.check), None)


def next_check(turn: Turn, n: int, words: str = "") -> Check | None:
    """One that this session has not asked, and if it can be, nor has any other. `words` are not yet logged."""
    session, key = turn.session, turn.problem.key
    if key is None:
        return None
    if n == 2:
        suited = tuple(check for check in key.checks if check.early)
    else:
        suited = key.checks_for(approach.taken(session, turn.problem, turn.box, words))
    if not (unasked := [check for check in suited if check.id not in session.asked]):
        return None
    last_asked = {check: place for place, check in enumerate(turn.history.asked)}
    near = nearness(f"{approach.words_of(session)}\n{words}", key, turn.box)

    def priority(check: Check) -> tuple[int, float]:
        nearest = max(near.get(wrong, 0) for wrong in check.wrong)
        return -last_asked.get(check.id, -1), nearest + _OWN_APPROACH * bool(check.approaches)

    return max(unasked, key=priority)
