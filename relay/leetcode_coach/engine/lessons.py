"""Requests about a lesson: finding its log, and choosing the rule that applies."""

import contextlib
import hashlib
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ulid import ULID

from leetcode_coach.core import commands as c
from leetcode_coach.core.decision import Decision
from leetcode_coach.core.effects import Outcomes
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson import decide as rules
from leetcode_coach.core.lesson.effects import LessonEffect, Origin
from leetcode_coach.core.lesson.events import Event, Started
from leetcode_coach.core.lesson.patch import Json
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.engine.clock import Clock
from leetcode_coach.engine.storage import LessonRepository, Log
from leetcode_coach.engine.transaction import Decide, Perform, transact
from leetcode_coach.protocol.requests import Request
from leetcode_coach.protocol.results import Result

_QUEUED_MS = 5000
"""A request that is older than this has waited in a queue."""


@dataclass
class PlanLessonRequest(LessonEffect[tuple[Started, Sequence[Event]]]):
    """Gathers what a new lesson is made from, and gives its first event and any that follow at once."""

    command: c.LessonStart | c.LessonNew


@dataclass
class FollowUpRequest(LessonEffect[None]):
    """Says that a lesson has changed or been loaded, so that its tutor can be woken and its files looked after."""

    lesson: Lesson


class Lessons:
    def __init__(self, logs: LessonRepository, clock: Clock, perform: Perform) -> None:
        self._logs = logs
        self._clock = clock
        self._perform = perform
        self._shown: dict[str, int] = {}
        """By lesson, the last item of its inbox that an agent has been shown. `clear_inbox` spares later ones."""
        self._met: set[str] = set()

    def get(self, lesson_id: str) -> Lesson | None:
        log = self._logs.find(lesson_id.strip().lower())
        lesson = next(iter(log.refresh().values()), None) if log else None
        return lesson and self._resumed(lesson)

    def recent(self) -> list[Lesson]:
        return [self._resumed(lesson) for lesson in self._logs.recent()]

    def mark_shown(self, lesson: Lesson) -> None:
        if lesson.inbox:
            self._shown[lesson.id] = lesson.inbox[-1][0]

    def of_draft(self, draft_id: str) -> Lesson | None:
        found = re.fullmatch(r"(l[0-9a-f]{8})-[0-9]{1,4}-[0-9]{1,6}", draft_id)
        return self.get(found[1]) if found else None

    def handle(self, request: Request, command: c.LessonCommand) -> Result:
        is_safe_remotely = isinstance(command, c.LessonAct) or getattr(command, "mode", "") in ("sandbox", "drill")
        if request.remote and not is_safe_remotely:
            raise Refusal("desktop_only", "That touches the computer's files or teaches, so do it from the desktop.")
        if isinstance(command, c.LessonStart | c.LessonNew):
            return self._start(request, command)
        lesson = self.get(command.lesson)
        if not lesson or (request.transport == "phone" and not lesson.shared):
            raise Refusal("not_live", "There is no such lesson. `leetcode lesson list` shows those that there are.")
        if isinstance(command, c.LessonAct):
            origin = Origin(request.dev, command.reading, _made_at(request, self._clock()))
            return self._change(
                lesson.id,
                request.rid,
                lambda latest, now, outcomes: rules.act(latest, command, origin, now, outcomes, remote=request.remote),
            )
        seen, rev = self._shown.get(lesson.id, lesson.rev), command.patch.get("rev")
        read = self._logs.as_of(lesson.id, rev) if type(rev) is int else None
        return self._change(
            lesson.id,
            request.rid,
            lambda latest, now, outcomes: rules.patched(latest, command.patch, seen, read, now, outcomes),
        )

    def answer(self, asked: Lesson, changes: Json, notice: str) -> None:
        """Commits the relay's own tutor's answer to the first item in the inbox of `asked`, or raises a Refusal."""
        self._change(
            asked.id, "", lambda latest, now, outcomes: rules.answered(latest, asked, changes, notice, now, outcomes)
        )

    def _resumed(self, lesson: Lesson) -> Lesson:
        """What an agent was shown before a restart is not logged. Only the item that woke it is taken as seen."""
        if lesson.id not in self._met:
            self._met.add(lesson.id)
            self._shown[lesson.id] = lesson.inbox[0][0] if lesson.inbox else lesson.rev
            self._perform(FollowUpRequest(lesson))
        return lesson

    def _start(self, request: Request, command: c.LessonStart | c.LessonNew) -> Result:
        """The id comes from the `rid`, so a resend finds its lesson."""
        lesson_id = f"l{hashlib.sha256(request.rid.encode()).hexdigest()[:8]}"

        def decide(_: Mapping[str, Lesson], now: int, outcomes: Outcomes) -> Decision[Lesson]:
            self._met.add(lesson_id)
            return rules.begin(lesson_id, *outcomes.of(PlanLessonRequest(command)), now, outcomes)

        return self._transact(self._logs.log_for(lesson_id), request.rid, decide)

    def _change(self, lesson_id: str, rid: str, rule: Callable[[Lesson, int, Outcomes], Decision[Lesson]]) -> Result:
        def decide(lessons: Mapping[str, Lesson], now: int, outcomes: Outcomes) -> Decision[Lesson]:
            if lesson_id not in lessons:
                raise Refusal("not_live", "That lesson's log has been deleted. Start another.")
            return rule(lessons[lesson_id], now, outcomes)

        return self._transact(self._logs.log_for(lesson_id), rid, decide)

    def _transact(self, log: Log[Lesson], rid: str, decide: Decide[Lesson]) -> Result:
        return transact(log, rid, decide, self._perform, self._clock, lambda new: self._perform(FollowUpRequest(new)))


def _made_at(request: Request, now: int) -> int | None:
    """The time in the request's ULID, if it was made on this computer just now."""
    with contextlib.suppress(ValueError):  # a library's caller may use any id
        made = ULID.from_str(request.rid.upper()).milliseconds
        if not request.remote and 0 <= now - made < _QUEUED_MS:
            return made
    return None
