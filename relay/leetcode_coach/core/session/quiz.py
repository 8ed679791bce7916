"""Chooses the next multiple-choice check, preferring one whose wrong options resemble what the learner said."""

from collections import Counter
from math import fsum

from leetcode_coach.core.check import Check
from leetcode_coach.core.grading import features
from leetcode_coach.core.grading.misconceptions import is_doubtful, nearness
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session import approach
from leetcode_coach.core.session.state import Session
from leetcode_coach.core.session.turn import Turn

TO_PASS = 2
"""The number of right choices that passes step 5."""
MOST = 4
"""The most checks that step 5 asks, so that the learner can always finish."""
_PLAINLY_BELIEVED = 4.0
"""If the learner's words are this near to a wrong option, its check is eligible whatever approach it is about."""
_OWN_APPROACH = 0.5
"""The bonus that a check gets for being about the learner's own approach."""


def open_check(session: Session, problem: Problem) -> Check | None:
    """Returns the check that awaits an answer. It is None if there is none, or if an update has since changed it."""
    checks = problem.key.checks if problem.key and session.check else ()
    return next((check for check in checks if check.id == session.check), None)


def next_check(turn: Turn, n: int, words: str = "") -> Check | None:
    """Returns a check that this session has not asked, preferring one that no earlier session asked either.

    `words` is an answer that is not logged yet.
    """
    session, key, box = turn.session, turn.problem.key, turn.box
    if not (key and key.checks):
        return None
    # What was doubted at step 2 may still be believed at step 5.
    earlier = [text for text in session.step(2).said if n == 2 or is_doubtful(text, key, box)]
    said = "\n".join((*earlier, *session.step(5).said, words))
    near = nearness(said, key, box)
    believed = {check: max(near.get(wrong, 0) for wrong in check.wrong) for check in key.checks}
    if n == 2:
        suited = [check for check in key.checks if check.early]
    else:
        own = key.checks_for(approach.taken(session, turn.problem, box, words))
        suited = [check for check in key.checks if check in own or believed[check] >= _PLAINLY_BELIEVED]
    if not (unasked := [check for check in suited if check.id not in session.asked]):
        return None
    last_asked = {check: place for place, check in enumerate(turn.history.asked)}
    about = _shared_subject(said, key.checks)

    def priority(check: Check) -> tuple[int, float]:
        return -last_asked.get(check.id, -1), believed[check] + about[check] + _OWN_APPROACH * bool(check.approaches)

    return max(unasked, key=priority)


def _shared_subject(said: str, checks: tuple[Check, ...]) -> dict[Check, float]:
    """Scores the words that an answer shares with each check. Words that many checks use count for less."""
    wrong = {
        check: [features.of_text(check.question, each.text, *each.says) for each in check.wrong] for check in checks
    }
    spread = Counter(each for check in checks for each in features.of_text(check.right).union(*wrong[check]))
    found = features.of_text(said)
    return {
        check: max(fsum(features.weight(each) / spread[each] for each in option & found) for option in wrong[check])
        for check in checks
    }
