"""Turning a tutor's patch into an event. The learner may have moved on while the patch was being written."""

from msgspec.structs import replace

from leetcode_coach.core.effects import Outcomes
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson import patch, state, view
from leetcode_coach.core.lesson.document import Document
from leetcode_coach.core.lesson.effects import CheckPatchRequest
from leetcode_coach.core.lesson.events import Taught
from leetcode_coach.core.lesson.patch import Json
from leetcode_coach.core.lesson.state import Lesson

_OWN_FIELDS = ("dialogue", "compares", "unchecked")


def edits(copy: Json, then: Lesson) -> Json:
    """Returns only what the tutor changed in its copy of the document, so that the rest undoes no later change."""
    original = view.for_tutor(then)
    changes = {name: value for name, value in copy.items() if name not in original or value != original[name]}
    if isinstance(progress := changes.get("progress"), dict):
        changes["progress"] = {name: n for name, n in progress.items() if n != original["progress"].get(name)}
    return changes


def taught(lesson: Lesson, changes: Json, seen: int, outcomes: Outcomes) -> Taught:
    """`seen` is the number of the last item in the inbox that the tutor knows of. Raises a Refusal."""
    before, patched = lesson.document, patch.apply(lesson.document, changes)
    after = _with_awaited_step_open(lesson, patched.document)
    if after.mode != before.mode:
        raise patch.bad_patch("A lesson's `mode` cannot change.")
    if not lesson.live and (after.phase != "done" or after.steps != before.steps):
        raise Refusal("not_live", "The lesson has ended. Only its summary can still be written.")
    handed_in = {n: act for n, act in lesson.inbox if n <= seen and act.action in ("submit", "review")}
    answers = max(handed_in, default=0) if patched.said else 0
    outcomes.of(CheckPatchRequest(lesson, after, patched.said, handed_in.get(answers)))
    cleared = seen if patched.clears_inbox else 0
    return replace(state.difference(before, after), said=patched.said, cleared=cleared, answers=answers)


def by_own_tutor(lesson: Lesson, changes: Json, seen: int, outcomes: Outcomes) -> Taught:
    """The relay's own tutors may also set fields of the event that no agent can."""
    own = {name: changes[name] for name in _OWN_FIELDS if name in changes}
    rest = {name: value for name, value in changes.items() if name not in own}
    return replace(taught(lesson, rest | {"clear_inbox": True}, seen, outcomes), **own)


def _with_awaited_step_open(lesson: Lesson, after: Document) -> Document:
    n = lesson.current
    waits = any(act.action in ("next", "skip") and act.step == n for _, act in lesson.inbox)
    if waits and 0 < n == after.current < len(after.steps):
        return replace(after, progress=replace(after.progress, step=n + 1))
    return after
