"""Works out which of the key's approaches the learner took, from their picks and their words."""

from leetcode_coach.core.grading.reasons import Reading
from leetcode_coach.core.key import Approach
from leetcode_coach.core.names import named_entries, without_turned_down
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session.state import Session
from leetcode_coach.core.toolbox import Toolbox, narrowed


def words_of(session: Session) -> str:
    """Returns everything that the learner has said about their solution."""
    return "\n".join((*session.step(1 if session.start.interview else 2).said, *session.step(5).said))


def named_in(text: str, problem: Problem, box: Toolbox) -> list[str]:
    """Returns the tools that a text names, except those that it says it does not use."""
    return named_entries(without_turned_down(text), narrowed(box, problem.kind))


def taken(session: Session, problem: Problem, box: Toolbox, more: str = "") -> Approach | None:
    """Returns the approach that fits best, or None if nothing points to one.

    The post-mortem counts most, because the code may differ from the plan. `more` is post-mortem text that is not
    logged yet.
    """
    if problem.key is None:
        return None
    named = set(named_in("\n".join((*session.step(5).said, more)), problem, box))
    picks, reading = set(session.picks), Reading(f"{words_of(session)}\n{more}", problem.key, box)

    def fit(approach: Approach) -> tuple[int, ...]:
        entries = set(approach.entries)
        heard = sum(bool(reading.need(need).evidence) for need in approach.needs)
        used = entries <= named | picks
        sound = used and not approach.slower
        return sound and entries <= named, sound, used * len(entries), heard

    best = max(problem.key.approaches, key=fit)
    return best if any(fit(best)) else None


def tools_used(session: Session, problem: Problem, box: Toolbox, approach: Approach | None) -> tuple[str, ...]:
    """Returns the tools that the learner picked or named, without any that their approach does not need."""
    own = dict.fromkeys((*session.picks, *named_in("\n".join(session.step(5).said), problem, box)))
    if approach:
        return tuple(name for name in own if name in (approach.tools if name in session.picks else approach.entries))
    return session.picks if session.step(3).status == "passed" else ()
