"""What lessons need of this computer: running code, the learner's files, the relay's own tutors, and views."""

import logging
import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from leetcode_coach.core import commands as c
from leetcode_coach.core.data import Data
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson import effects, view
from leetcode_coach.core.lesson.events import Acted, Event, Noted, Started
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.lesson.view import FileState
from leetcode_coach.engine.lessons import FollowUpRequest, Lessons, PlanLessonRequest
from leetcode_coach.integrations.models.chain import Chain
from leetcode_coach.lessons import follow_up_answers, leak_check, repository, starting
from leetcode_coach.lessons.file_watch import FileWatch
from leetcode_coach.lessons.step_runner import Runner
from leetcode_coach.lessons.tutors import bundled, drills
from leetcode_coach.lessons.tutors.tutor_selection import Tutors
from leetcode_coach.lessons.workspace import Workspace
from leetcode_coach.protocol.views import LessonHome
from leetcode_coach.relay.deps import Deps
from leetcode_coach.reports.lesson_profile import Profile, day_of

logger = logging.getLogger(__name__)


class LessonService:
    """Safe to call from many threads. `announce` tells clients of a change in a lesson's view that no log holds."""

    def __init__(self, deps: Deps, lessons: Lessons, announce: Callable[[str], None]) -> None:
        self._deps = deps
        self._lessons = lessons
        self._announce = announce
        self.get, self.recent = lessons.get, lessons.recent
        self._runner = Runner(deps.judge.sandbox)
        self._workspace = Workspace(deps.relay_dir / "scratch")
        chain = Chain(deps.settings, deps.ask, deps.local_chat)
        self._tutors = Tutors(chain, deps.box, self._runner, has_model=deps.has_model)
        self._watch = FileWatch(self._workspace, lessons.get, announce)
        self._mutex = threading.Lock()
        self._teaching: dict[str, bool] = {}
        """The lessons whose tutor is awake, and whether it is to look at the inbox once more."""
        self._branches: dict[str, str] = {}
        """By lesson, the name of the git branch that is on offer."""

    def close(self) -> None:
        self._watch.close()
        self._tutors.close()

    def view(self, lesson: Lesson) -> Data:
        branch = self._branches.get(lesson.id, "") if lesson.live else ""
        return view.for_learner(lesson, follow_up_answers.texts(), branch, self.file_state(lesson))

    def file_state(self, lesson: Lesson) -> FileState | None:
        return self._workspace.file_state(lesson)

    def path(self, lesson: Lesson) -> Path | None:
        return self._workspace.path(lesson)

    def summary(self, lesson: Lesson) -> Data:
        return view.summary(lesson)

    def document(self, lesson: Lesson) -> Data:
        self._lessons.mark_shown(lesson)
        return view.for_tutor(lesson)

    def news(self, lesson: Lesson) -> Data:
        self._lessons.mark_shown(lesson)
        return view.news(lesson)

    def profile(self) -> Profile:
        return Profile(self._deps.settings, day_of(self._deps.clock_ms()))

    def home(self) -> LessonHome:
        """What a learner can start. It names no topic, since one may come from a private lesson."""
        profile, deps = self.profile(), self._deps
        return {
            "bundled": [
                {"name": name, "title": each.title, "goal": each.goal} for name, each in bundled.lessons().items()
            ],
            "has_model": deps.has_model,
            "drill": len(drills.topics(profile, deps.settings, deps.box)),
            "streak": profile.streak,
            "level": profile.chosen[0],
            "guidance": profile.chosen[1],
        }

    def perform(self, request: effects.LessonEffect[Any]) -> object:
        match request:
            case effects.RunStepRequest(step, code, files, in_project):
                return self._runner.run(step, code, files, in_project=in_project)
            case effects.SaveRequest(lesson, _, code, origin):
                return self._workspace.save(lesson, code, origin)
            case effects.ReloadRequest(lesson, dev):
                return self._workspace.opened(lesson, dev)
            case effects.OpenFileRequest(lesson):
                try:
                    return self._workspace.opened(lesson)
                except Refusal as refusal:
                    return Noted(refusal.error)
            case PlanLessonRequest(command):
                return self._plan(command)
            case effects.BranchRequest(lesson):
                self._create_branch(lesson)
            case effects.CheckPatchRequest(lesson, after, said, about):
                if after.steps != lesson.document.steps:
                    self._workspace.check(lesson.start.root, after)
                leak_check.check(lesson, after, said, self._runner, about)
            case FollowUpRequest(lesson):
                self._follow_up(lesson)
            case _:
                raise AssertionError(f"Nothing performs {request!r}.")
        return None

    def _plan(self, command: c.LessonStart | c.LessonNew) -> tuple[Started, Sequence[Event]]:
        deps = self._deps
        if isinstance(command, c.LessonNew):
            start = starting.by_agent(command)
            self._workspace.check(start.root, start.document)
            leak_check.check(None, start.document, None, self._runner)
            return start, ()
        has_model = deps.has_model or bool(command.local)
        start = starting.by_learner(command, self.profile(), deps.settings, deps.box, has_model=has_model)
        needs_no_intake = command.mode == "drill" or (command.level and command.guidance and start.document.goal)
        return start, [Acted("intake", for_tutor=True)] if needs_no_intake else []

    def _create_branch(self, lesson: Lesson) -> None:
        if not (name := self._branches.get(lesson.id)):
            raise Refusal("step_locked", "No branch is on offer: this is no repo lesson on the main branch.")
        repository.git(Path(lesson.start.root), "checkout", "-b", name)
        self._branches[lesson.id] = ""

    def _follow_up(self, lesson: Lesson) -> None:
        if not lesson.live:
            self._workspace.discard(lesson)
            return
        self._watch.follow(lesson)
        if lesson.start.root:
            name = repository.offered_branch(Path(lesson.start.root), view.summary(lesson)["title"], lesson.id)
            if name != self._branches.get(lesson.id, ""):
                self._branches[lesson.id] = name
                self._announce(lesson.id)
        if lesson.inbox and lesson.start.teacher != "agent":
            self._wake_tutor(lesson.id)

    def _wake_tutor(self, lesson_id: str) -> None:
        with self._mutex:
            if lesson_id not in self._teaching:
                threading.Thread(target=self._teach, args=(lesson_id,), name="tutor", daemon=True).start()
            self._teaching[lesson_id] = True

    def _teach(self, lesson_id: str) -> None:
        """Answers the inbox, one item at a time. The inbox is in the log, so a restart takes up what was cut short."""
        while self._is_wanted(lesson_id):
            try:
                while (lesson := self._lessons.get(lesson_id)) and lesson.live and lesson.inbox:
                    self._tutors.answer(lesson, lambda: self.profile().brief(), partial(self._lessons.answer, lesson))
            except Exception as error:  # the disk is full, or the relay is stopping: the next request tries again
                logger.warning("The tutor of lesson %s stopped: %r", lesson_id, error, exc_info=not self._tutors.closed)

    def _is_wanted(self, lesson_id: str) -> bool:
        with self._mutex:
            if is_wanted := self._teaching.pop(lesson_id):
                self._teaching[lesson_id] = False
            return is_wanted
