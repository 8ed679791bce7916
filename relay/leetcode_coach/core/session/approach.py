"""Which of the key's approaches the learner took, going by their picks and their words."""

from leetcode_coach.core.grading.reasons import Reading
from leetcode_coach.core.key import Approach
from leetcode_coach.core.names import named_entries, without_turned_down
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session.state import Session
from leetcode_coach.core.toolbox import Toolbox, narrowed


def words_of(session: Session) -> str:
    """All that the learner has said of their solution."""
    return "\n".join((*session.step(1 if session.start.interview else 2).said, *session.step(5).said))


def named_in(text: str, problem: Problem, box: Toolbox) -> list[str]:
    """The tools that a text relies on."""
    return named_entries(without_turned_down(text), narrowed(box, problem.kind))


def taken(session: Session, problem: Problem, box: Toolbox, more: str = "") -> Approach | None:
    """The post-mortem, with `more` of it, comes first: the code may have left the plan. None if nothing tells."""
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
    """Those that the learner picked or named, less any that their approach has no use for."""
    own = dict.fromkeys((*session.picks, *named_in("\n".join(session.step(5).said), problem, box)))
    if approach:
        return tuple(name for name in own if name in (approach.tools if name in session.picks else approach.entries))
    return session.picks if session.step(3).status == "passed" else ()
