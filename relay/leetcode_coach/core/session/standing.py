"""How far a finished session can be trusted: solid, shaky or unchecked, and why."""

from leetcode_coach.core.schedule.retests import Standing
from leetcode_coach.core.session import quiz
from leetcode_coach.core.session.state import Session
from leetcode_coach.core.text import listing

_NOT_A_MODEL = ("rules", "unverified", "judge")


def standing_of(session: Session) -> tuple[Standing, str]:
    """Returns the standing, and a sentence that tells the learner why."""
    if short := _shortfalls(session):
        return "shaky", f"It counts as solved, but {listing(short)}."
    if unknown := _unconfirmed(session):
        return "unchecked", f"It counts as solved, but {listing(unknown)}."
    shown = "you chose right at every check" if session.step(5).choices else "a model passed your post-mortem"
    return "solid", f"Your code passed, you needed little or no help, and {shown}."


def is_understood(session: Session) -> bool:
    """Whether the post-mortem was confirmed, by checks or by a model."""
    step = session.step(5)
    if step.choices:
        return len(step.choices) >= quiz.TO_PASS and all(step.choices)
    return step.status == "passed" and step.last is not None and step.last.via not in _NOT_A_MODEL


def _shortfalls(session: Session) -> list[str]:
    coding, closing = session.step(4), session.step(5)
    # A dispute says that the rules misread, and the checks settle that. An interview's plan is steps 1 to 3 at once.
    in_words = (1, 5) if session.start.interview else (1, 2, 3, 5)
    unpassed = [n for n in in_words if session.step(n).status == "forced" and not session.step(n).disputed]
    skipped = closing.status == "forced" and closing.was_checked
    forced = [str(n) for n in unpassed if not (n == 5 and skipped)]
    failed = coding.status == "forced" and not session.local_pass and coding.last and coding.last.grade == "fail"
    reasons = {
        f"you moved on from step{'s' * (len(forced) > 1)} {listing(forced or [''])} without a pass": forced,
        "your last run failed": failed,
        "you took a third or fourth hint": {session.idea_rung, session.code_rung} & {"H2", "H3"},
        "a choice at a check was wrong": not all((*session.step(2).choices, *closing.choices)),
        "you skipped a check": skipped and all(closing.choices),
    }
    return [reason for reason, holds in reasons.items() if holds]


def _unconfirmed(session: Session) -> list[str]:
    code = session.probe == "accepted" or (session.local_pass and not session.examples_only)
    why_not = (
        "your code was tested only on the examples" if session.local_pass else "your code could not be judged here"
    )
    return [why_not] * (not code) + ["I had no way to check your explanation"] * (not is_understood(session))
