"""From a lesson's state and a request to events and a result. Each function may raise an `EffectRequest`."""

from collections.abc import Sequence
from functools import reduce
from posixpath import normpath

from msgspec.structs import replace

from leetcode_coach.core.commands import LessonAct
from leetcode_coach.core.data import Data
from leetcode_coach.core.decision import Decision
from leetcode_coach.core.effects import Outcomes
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson import effects, patch, rules, state, tutor_patches
from leetcode_coach.core.lesson.document import as_json
from leetcode_coach.core.lesson.events import Event, Noted, Started, Synced
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.text import unix_lines

_RECENT_MESSAGES = 10


def begin(lesson_id: str, start: Started, then: Sequence[Event], now: int, outcomes: Outcomes) -> Decision[Lesson]:
    start = replace(start, at=now)
    decision = _decision(state.begin(lesson_id, start), then, now, outcomes, is_new=True)
    return Decision((start, *decision.events), decision.state, decision.data)


def act(
    lesson: Lesson, command: LessonAct, origin: effects.Origin, now: int, outcomes: Outcomes, *, remote: bool
) -> Decision[Lesson]:
    """Something that the learner does. `remote` says that the request did not come from this computer."""
    rules.check(lesson, command)
    if command.action in ("share", "branch") and remote:
        raise Refusal("desktop_only", "Do that from the desktop.")
    synced: Synced | None = None
    results = None
    if command.action not in rules.TAKES_CODE:
        command = replace(command, code=None)
    if command.action == "branch":
        outcomes.of(effects.BranchRequest(lesson))
    elif command.action == "reload":
        synced = outcomes.of(effects.ReloadRequest(lesson, origin.dev))
    elif lesson.step and command.code is not None:
        command = replace(command, code=(code := unix_lines(command.code)))
        run = effects.RunStepRequest(lesson.step, code, _files(lesson), lesson.document.mode in ("repo", "diff"))
        results = rules.reusable_results(lesson, command) or outcomes.of(run)
        synced = outcomes.of(effects.SaveRequest(lesson, lesson.current, code, origin))
    events = [*filter(None, [synced]), *rules.events(lesson, command, results)]
    return _decision(lesson, events, now, outcomes, {"results": results and as_json(results)})


def patched(
    lesson: Lesson, changes: patch.Json, seen: int, read: Lesson | None, now: int, outcomes: Outcomes
) -> Decision[Lesson]:
    """A patch by an outside agent.

    `seen` is the last item of the inbox that the agent was shown. If the patch is an edited copy of the whole document,
    `read` is the lesson as it was when that copy was made.
    """
    if lesson.start.teacher != "agent":
        raise patch.bad_patch("That lesson has a tutor already. Start one with `leetcode lesson new`.")
    if read:
        changes = tutor_patches.edits(changes, read)
        seen = seen if changes.get("clear_inbox") else read.rev
    return _decision(lesson, [tutor_patches.taught(lesson, changes, seen, outcomes)], now, outcomes)


def answered(
    lesson: Lesson, asked: Lesson, changes: patch.Json, notice: str, now: int, outcomes: Outcomes
) -> Decision[Lesson]:
    """The relay's own tutor answers the first item in the inbox of `asked`. The learner may have gone on since."""
    if not lesson.live:
        return Decision((), lesson)
    number, item = asked.inbox[0]
    is_stale = lesson.current != asked.current or item.step not in (0, lesson.current)
    taught = tutor_patches.by_own_tutor(lesson, {} if is_stale else changes, number, outcomes)
    # Beside an answer, a notice is given once. With no answer, it is the only reply that there is.
    was_given = any(notice == each.text for each in lesson.chat[-_RECENT_MESSAGES:])
    is_news = notice and not ((taught.said or taught.steps) and was_given)
    return _decision(lesson, [taught, Noted(notice)] if is_news else [taught], now, outcomes)


def _decision(
    before: Lesson,
    events: Sequence[Event],
    now: int,
    outcomes: Outcomes,
    data: Data | None = None,
    *,
    is_new: bool = False,
) -> Decision[Lesson]:
    """If the events open a step that has a real file, what that file holds is logged with them."""
    events = [replace(event, at=now) for event in events]
    lesson = reduce(state.evolve, events, before)
    opens_a_file = is_new or (before.current, before.real_file) != (lesson.current, lesson.real_file)
    if lesson.live and lesson.real_file and opens_a_file:
        events.append(replace(outcomes.of(effects.OpenFileRequest(lesson, lesson.rev)), at=now))
        lesson = state.evolve(lesson, events[-1])
    return Decision(tuple(events), lesson, {"lesson": lesson.id} | (data or {}))


def _files(lesson: Lesson) -> dict[str, str]:
    """What a bash script finds beside it: the files of this step and of those before it."""
    files: dict[str, str] = {}
    for n, step in enumerate(lesson.document.steps[: lesson.current], 1):
        files |= step.files | ({step.file: code} if step.file and (code := lesson.work_on(n).code) else {})
    return {normpath(name): text for name, text in files.items()}
