"""What the coach says in an interview: a plan, code, then its complexity, against a clock.

The plan is answered at step 1 and finishes steps 1 to 3, so the log reads like any other session's.
"""

from leetcode_coach.core.session.state import Session
from leetcode_coach.core.toolbox import Kind

MINUTES = 35
PLAN: dict[Kind, str] = {
    "algorithm": "**Give your plan.** In one answer: what you will do, why it works, and its time and space.",
    "sql": "**Give your plan.** In one answer: what the result looks like, and how your query will get there.",
}
_CLOSING: dict[Kind, str] = {
    "algorithm": "**Give the complexity.** What time and space does the code that you wrote take?",
    "sql": "**Defend the query.** Why is its result right?",
}
GATE_NOTE = "Code comes after the plan, so I have not run that. First say what you will do."
NO_HINTS = "This is an interview, so I give help only when you ask for it. Think it through, or say `hint`."
NOT_YET = "That does not convince me yet. Go over it again, or ask for a hint."
TIME_IS_UP = "**Time is up.** An interviewer would stop here. You may go on; the clock keeps counting."


def stage(step: int, kind: Kind) -> str:
    return "Plan" if step < 4 else "Code" if step == 4 else "Defence" if kind == "sql" else "Complexity"


def prompt(step: int, kind: Kind) -> str:
    return PLAN[kind] if step < 4 else "**Write the code.**" if step == 4 else _CLOSING[kind]


def deadline(session: Session) -> int | None:
    """Returns the time at which the interview ends, or None if the session is not an interview."""
    minutes = session.start.interview
    return session.start.at + minutes * 60_000 if minutes else None


def has_just_run_out(session: Session, now: int) -> bool:
    ends = deadline(session)
    return bool(session.live and ends and now > ends) and all(each.text != TIME_IS_UP for each in session.chat)


def clock(milliseconds: int) -> str:
    minutes, seconds = divmod(max(0, milliseconds) // 1000, 60)
    return f"{minutes}:{seconds:02d}"


def debrief(session: Session, kind: Kind) -> str:
    """Sums up the time, tries and hints of an interview whose five steps are finished."""
    lines, since = [], session.start.at
    for first, last in ((1, 3), (4, 4), (5, 5)):
        step, tries = session.step(last), session.step(first).attempts
        outcome = "moved on without a pass" if step.status == "forced" else f"passed at try {max(tries, 1)}"
        lines.append(f"- {stage(last, kind)}: {clock(step.finished_at - since)}, {outcome}")
        since = step.finished_at
    hints = sum(int(rung[1]) + 1 for rung in (session.idea_rung, session.code_rung) if rung)
    spare = (deadline(session) or since) - since
    margin = f"{clock(spare)} to spare" if spare >= 0 else f"{clock(-spare)} over"
    head = f"**The interview took {clock(since - session.start.at)}**, {margin}."
    return "\n".join([head, "", *lines, f"- Hints: {hints or 'none'}"])
