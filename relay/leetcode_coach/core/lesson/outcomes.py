"""What a lesson showed of each topic. The profile and the last page both go by this."""

from collections.abc import Iterator

from leetcode_coach.core.lesson.document import Step
from leetcode_coach.core.lesson.state import Lesson, Work
from leetcode_coach.core.schedule.gaps import Outcome


def is_topic(lesson: Lesson, step: Step) -> bool:
    """Whether the step has a topic to track.

    A heading about the learner's own code does not count, because it names a place in that code and a drill would send
    it to the phone.
    """
    return bool(step.topic and (step.concept or lesson.document.mode not in ("repo", "diff")))


def of_step(lesson: Lesson, step: Step, work: Work) -> Outcome | None:
    """A step that was passed easily but never explained says nothing either way."""
    dialogue = work.dialogue
    struggled = work.hints > 1 or step.explained is False or (not work.solved and (work.skipped or work.submitted))
    if struggled:
        return "shaky"
    if not work.solved:
        return None
    if step.explained or (work.answered and lesson.start.teacher == "agent"):
        return "unchecked" if work.unchecked else "solid"
    if dialogue and not dialogue.open:
        return "unchecked"
    was_stumped = dialogue and dialogue.pleas and not dialogue.tries
    return "shaky" if was_stumped or lesson.document.mode == "drill" else None


def of_topics(lesson: Lesson) -> Iterator[tuple[int, str, Outcome]]:
    """Yields the time, topic and outcome of each finished step, and of each gap that the tutor noticed."""
    over = lesson.document.steps[: lesson.current - lesson.live] if lesson.current else ()
    for n, step in enumerate(over, 1):
        work = lesson.work_on(n)
        if is_topic(lesson, step) and (outcome := of_step(lesson, step, work)):
            yield work.at, step.topic, outcome
    yield from ((lesson.active_at, " ".join(each.split()), "noticed") for each in lesson.document.gaps if each.strip())
