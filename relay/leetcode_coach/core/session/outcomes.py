"""Logs the outcome of a try at a step, tells the learner, and builds the result's data."""

from typing import TypedDict, Unpack

from leetcode_coach.core.check import Check, lettered
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.result_data import ResultData
from leetcode_coach.core.session import events as e
from leetcode_coach.core.session import interview
from leetcode_coach.core.session.turn import Turn

_MARKS = {"pass": "passed", "partial": "is partly there", "fail": "is not there yet"}


class Details(TypedDict, total=False):
    """What some tries have besides a grade."""

    check: Check | None
    """The check to ask next."""
    free: bool
    """The try is not counted."""
    picks: tuple[str, ...]
    right: bool
    """Given only if the try was a choice at a check."""


def record(turn: Turn, n: int, grade: Grade, **details: Unpack[Details]) -> e.Graded:
    """Logs the grade of a try at step `n`, without a chat message."""
    check, right = details.get("check"), details.get("right")
    # `req_check` has already counted a try at step 2, and a choice is no new try at step 5.
    attempt = turn.session.step(n).attempts + (n != 2 and right is None)
    feedback = turn.screen(grade.feedback)
    if check:
        feedback = f"{feedback}\n\n{lettered(check, turn.session.id)}"
    mark = "partial" if check else grade.mark
    free, picks = details.get("free"), details.get("picks")
    event = e.Graded(n, mark, attempt, False, grade.via, feedback, free=free or None, picks=picks, right=right)
    turn.log(event)
    return event


def conclude(turn: Turn, n: int, grade: Grade, **details: Unpack[Details]) -> ResultData:
    """Logs the grade, tells the learner, and returns the result's data."""
    graded = record(turn, n, grade, **details)
    check, right = details.get("check"), graded.right
    # Neither a post-mortem that leads to checks nor a choice decides the step, so neither gets a verdict.
    settled = grade.passed or (right is None and not (n == 5 and check))
    head = f"**{title(turn, n)} {_MARKS[grade.mark]}.** " * settled
    msg = turn.say_unscreened(e.Chat("coach", "grade", head + turn.screen(grade.feedback)))
    if check:
        ask(turn, check)
    data = result(turn, n, graded.feedback, grade.via, msg) | {"grade": "partial" if check else grade.mark}
    return data if right is None else data | {"right": right}


def ask(turn: Turn, check: Check) -> str:
    """Asks a check. It needs no screening, because `pack check` ensures that no check names a tool too early."""
    return turn.say_unscreened(e.Chat("coach", "check", lettered(check, turn.session.id), check=check.id))


def result(turn: Turn, n: int, feedback: str, via: str, msg: str) -> ResultData:
    return {
        "step": n,
        "grade": "partial",
        "feedback": feedback,
        "attempt": turn.session.step(n).attempts,
        "can_force": turn.session.can_force(n),
        "via": via,
        "next_step": next_step(turn),
        "msg": msg,
    }


def force(turn: Turn, n: int, why: str, *, dispute: bool = False) -> None:
    attempts = turn.session.step(n).attempts
    turn.log(e.Graded(n, attempt=attempts, forced=True, via="learner", dispute=dispute or None))
    if turn.session.start.interview and n < 3:
        turn.log(e.Graded(3, attempt=0, forced=True, via="learner", dispute=dispute or None))
    turn.say("grade", f"**{title(turn, n)} forced.** {why or 'You moved on without a pass.'}")


def code_event(turn: Turn, via: str, lang: str | None = None, verdict: str | None = None) -> e.Code:
    return e.Code(via, turn.session.step(2).status == "forced" or None, lang, verdict)


def title(turn: Turn, n: int) -> str:
    return interview.stage(n, turn.problem.kind) if turn.session.start.interview else f"Step {n}"


def next_step(turn: Turn) -> int | None:
    return turn.session.current if turn.session.live else None
