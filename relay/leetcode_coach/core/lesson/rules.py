"""What a learner may do in a lesson, and what each action logs."""

from leetcode_coach.core.commands import LessonAct
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson.events import Acted, Event, Noted
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.pleas import is_plea, wants_answer
from leetcode_coach.core.run import Results
from leetcode_coach.core.text import unix_lines

TAKES_CODE = ("run", "submit", "review")
MOST_WAITING = 30
NO_ANSWER = (
    "In a lesson you type every line, so I will not give you the answer. You can have it outside the lesson, "
    "once you end this one. Here is a smaller step instead."
)
_SMALLEST = "Take the simplest case, work it by hand, and write only the code for your first move. Then run it."
_AT_ANY_TIME = ("pause", "resume", "end", "share", "branch", "ask")


def hints_left(lesson: Lesson) -> int:
    return max(0, len(lesson.step.hints) - lesson.work.hints) if lesson.step else 0


def can_go_on(lesson: Lesson) -> bool:
    """Whether the learner may go to the next step. With no step yet, going on asks the tutor again for the first."""
    work, has_next = lesson.work, lesson.current < len(lesson.document.steps)
    moved = not lesson.step or work.passed or work.skipped or (has_next and work.submitted and work.solved)
    return lesson.document.phase == "learning" and moved and (has_next or not lesson.inbox)


def reusable_results(lesson: Lesson, act: LessonAct) -> Results | None:
    """Returns the last run's results if the same code has just passed, so that it need not run again.

    A bash script always runs again, because the files beside it may have changed.
    """
    work = lesson.work
    is_same = act.action != "run" and act.code == work.code and lesson.step and lesson.step.language != "bash"
    return work.results if is_same and work.results and work.results.verdict == "pass" else None


def check(lesson: Lesson, act: LessonAct) -> None:
    """Raises a Refusal if the lesson does not allow the action now."""
    action, phase = act.action, lesson.document.phase
    if not lesson.live:
        raise Refusal("not_live", "That lesson has ended. Start another.")
    if action == "ask" and not (act.text or "").strip():
        raise Refusal("bad_request", "Type your question first.")
    if len(lesson.inbox) >= MOST_WAITING and action in ("submit", "review", "ask", "explain"):
        raise Refusal("step_locked", "The tutor has yet to answer your earlier messages. Wait, or end the lesson.")
    if action in _AT_ANY_TIME:
        return
    if (action == "intake") != (phase == "intake"):
        why = "Give your goal, level and guidance first." if phase == "intake" else "The lesson has begun already."
        raise Refusal("step_locked" if phase == "intake" else "step_done", why)
    if action == "intake":
        if not ((act.text or "").strip() or lesson.document.goal or lesson.document.steps):
            raise Refusal("bad_request", "Say what you want to learn.")
        return
    if act.step is not None and act.step != lesson.current:
        raise Refusal("step_done", "The lesson has moved to another step. Your text is kept; read that step first.")
    if action == "explain" and act.check is not None and not _is_open(lesson, act.check):
        raise Refusal("step_done", "That check has already been answered, so this answer was not counted.")
    if advice := _why_not(lesson, act):
        raise Refusal("step_locked", advice)


def _is_open(lesson: Lesson, n: int) -> bool:
    """Whether check `n` can be answered.

    While one choice awaits the tutor, a second could land on the next check, which the learner has not seen.
    """
    return n == lesson.open_check and not any(each.action == "explain" for _, each in lesson.inbox)


def _why_not(lesson: Lesson, act: LessonAct) -> str | None:
    if act.action == "next":
        return None if can_go_on(lesson) else "To go on, submit this step and wait until it passes, or skip it."
    if not lesson.step:
        return "The tutor has not written a step yet. Wait a moment."
    if act.action in TAKES_CODE and act.code is None:
        return "Write something first."
    is_asked = lesson.asking or lesson.work.comparing
    if act.action == "explain" and not (is_asked and (act.text or "").strip()):
        return "Type your answer first." if is_asked else "No question is open."
    if act.action == "hint" and not hints_left(lesson):
        return f"There are no more hints. {_SMALLEST} You can also ask about the part where you are stuck."
    if act.action == "skip" and any(each.action in ("next", "skip") for _, each in lesson.inbox):
        return "The next step is on its way."
    return None


def events(lesson: Lesson, act: LessonAct, results: Results | None) -> list[Event]:
    """Returns the events to log for an action that `check` has allowed."""
    action, n, text = act.action, lesson.current, unix_lines(act.text or "").strip()
    is_agent, is_last = lesson.start.teacher == "agent", n == len(lesson.document.steps)
    if is_agent and action == "explain" and is_plea(text):
        action = "ask"  # an agent accepts only one answer, so a plea must not use it up
    elif not is_agent and action == "ask" and lesson.asking and wants_answer(text):
        action = "explain"  # what is wanted is the answer to `why`
    begs = action == "ask" and wants_answer(text) and not lesson.work.passed
    for_tutor = {
        "intake": True,
        "submit": True,
        "review": True,
        "explain": True,
        "ask": is_agent or not begs,
        "next": is_last,
        "skip": is_last,
        "end": is_agent,
        "pause": is_agent and not lesson.paused,
        "resume": is_agent and lesson.paused,
    }.get(action, False)
    logged: list[Event] = []
    if lesson.paused and action not in ("pause", "resume", "end"):
        logged.append(Acted("resume", n))
    logged.append(Acted(action, n, act.code, text, results, act.level, act.guidance, for_tutor))
    if begs and hints_left(lesson):
        logged += [Noted(f"{NO_ANSWER} Read the new hint, and do only what it says."), Acted("hint", n)]
    elif begs:
        logged.append(Noted(f"{NO_ANSWER} {_SMALLEST}"))
    return logged
