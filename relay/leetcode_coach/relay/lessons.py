"""Lessons in the relay: their rules, logs, gate and tutors put together. Safe to call from many threads."""

import contextlib
import hashlib
import logging
import threading
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from leetcode_coach.core import commands as c
from leetcode_coach.core.data import Data
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson import patch, rules, state, view
from leetcode_coach.core.lesson.document import as_json
from leetcode_coach.core.lesson.events import Acted, Event, Noted, Synced
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.lesson.view import FileState
from leetcode_coach.core.text import unix_lines
from leetcode_coach.lessons import follow_up_answers, leak_check, repository, starting, tutor_patches
from leetcode_coach.lessons.file_watch import FileWatch
from leetcode_coach.lessons.log import ID, LessonLog, paths_in, take_up_copies
from leetcode_coach.lessons.profile import Profile, day_of, folder_of
from leetcode_coach.lessons.step_runner import Runner
from leetcode_coach.lessons.tutors import bundled, drills
from leetcode_coach.lessons.tutors.tutor_selection import Staff
from leetcode_coach.lessons.workspace import Origin, Workspace, files_beside
from leetcode_coach.protocol import requests, results
from leetcode_coach.protocol.requests import Request
from leetcode_coach.protocol.results import Result
from leetcode_coach.relay.deps import Deps

RECENT = 20
_QUEUED_MS = 5000
logger = logging.getLogger(__name__)


class Lessons:
    def __init__(self, deps: Deps, listeners: list[Callable[[Lesson], None]]) -> None:
        self._deps = deps
        self._listeners = listeners
        self._folder = folder_of(deps.settings)
        self._runner = Runner(deps.judge.sandbox)
        self._workspace = Workspace(deps.relay_dir / "scratch")
        self._staff = Staff(deps.settings, deps.box, self._runner, deps.ask, deps.local_chat)
        self._watch = FileWatch(self._workspace, self.held, self._file_changed)
        self._mutex = threading.Lock()
        take_up_copies(self._folder)
        logs = (LessonLog(path).load() for path in paths_in(self._folder))
        self._logs = {
            log.path.stem: log for n, log in enumerate(logs) if n < RECENT or (log.lesson and log.lesson.live)
        }
        self._teaching: set[str] = set()
        self._shown: dict[str, int] = {}
        """By lesson: the last item of its inbox that an agent has been shown."""
        self._branches: dict[str, str] = {}
        for log in list(self._logs.values()):
            self._resume(log)

    def close(self) -> None:
        self._watch.close()
        self._staff.close()

    def get(self, lesson_id: str) -> Lesson | None:
        log = self._log(lesson_id)
        return log.lesson if log else None

    def held(self) -> list[Lesson]:
        """Every live lesson, and those that ended among the most recently active. The latest comes first."""
        held = [log.lesson for log in list(self._logs.values()) if log.lesson and log.path.exists()]
        held.sort(key=lambda each: each.active_at, reverse=True)
        return [each for n, each in enumerate(held) if n < RECENT or each.live]

    def result(self, rid: str) -> Result | None:
        return next((log.results[rid] for log in list(self._logs.values()) if rid in log.results), None)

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
        self._mark_shown(lesson)
        return view.for_tutor(lesson)

    def news(self, lesson: Lesson) -> Data:
        self._mark_shown(lesson)
        return view.news(lesson)

    def _mark_shown(self, lesson: Lesson) -> None:
        """`clear_inbox` then spares whatever arrives later."""
        if lesson.inbox:
            self._shown[lesson.id] = lesson.inbox[-1][0]

    def profile(self) -> Profile:
        return Profile(self._deps.settings, day_of(self._deps.clock_ms()))

    def home(self) -> Data:
        """What a learner can start. It names no topic, since one may come from a private lesson."""
        profile, deps = self.profile(), self._deps
        return {
            "bundled": [
                {"name": name, "title": each.title, "goal": each.goal} for name, each in bundled.lessons().items()
            ],
            "has_model": self._staff.has_model,
            "drill": len(drills.topics(profile, deps.settings, deps.box)),
            "streak": profile.streak,
            "level": profile.chosen[0],
            "guidance": profile.chosen[1],
        }

    def handle(self, request: Request, command: c.LessonCommand) -> Result:
        """Raises a Refusal, having changed nothing."""
        if request.remote and not (
            isinstance(command, c.LessonAct) or getattr(command, "mode", "") in ("sandbox", "drill")
        ):
            raise Refusal("desktop_only", "That touches the computer's files or teaches, so do it from the desktop.")
        if isinstance(command, c.LessonStart | c.LessonNew):
            return self._start(request, command)
        log = self._log(command.lesson)
        if not (log and log.lesson) or (request.transport == "phone" and not log.lesson.shared):
            raise Refusal("not_live", "There is no such lesson. `leetcode lesson list` shows those that there are.")
        with log.lock:
            if known := log.load().results.get(request.rid):
                return known
            if not (lesson := log.lesson):
                raise Refusal("not_live", "That lesson's log has been deleted. Start another.")
            if isinstance(command, c.LessonAct):
                return self._act(log, lesson, request, command)
            return self._patch(log, lesson, command.patch, request.rid)

    def _log(self, lesson_id: str) -> LessonLog | None:
        lesson_id = lesson_id.strip().lower()
        if log := self._logs.get(lesson_id):
            return log
        path = self._folder / f"{lesson_id}.jsonl"
        if not (ID.fullmatch(lesson_id) and path.exists()):
            return None
        self._resume(log := self._hold(LessonLog(path).load()))
        return log

    def _resume(self, log: LessonLog) -> None:
        """What an agent was shown is not logged. The first item is the one that woke it; the rest it is given again."""
        if lesson := log.lesson:
            self._shown.setdefault(lesson.id, lesson.inbox[0][0] if lesson.inbox else lesson.rev)
            self._watch.follow(lesson)
        self._wake_tutor(log)

    def _hold(self, log: LessonLog) -> LessonLog:
        with self._mutex:
            ended = [each.lesson for each in self._logs.values() if each.lesson and not each.lesson.live]
            for lesson in sorted(ended, key=lambda each: each.active_at)[:-RECENT]:
                del self._logs[lesson.id]
            return self._logs.setdefault(log.path.stem, log)

    def _start(self, request: Request, command: c.LessonStart | c.LessonNew) -> Result:
        """The id comes from the `rid`, so a resend finds its lesson."""
        deps, lesson_id = self._deps, f"l{hashlib.sha256(request.rid.encode()).hexdigest()[:8]}"
        if (log := self._log(lesson_id)) and (known := log.results.get(request.rid)):
            return known
        events: list[Event]
        if isinstance(command, c.LessonNew):
            events = [start := starting.by_agent(command)]
            self._workspace.check(start.root, start.document)
            leak_check.check(None, start.document, None, self._runner)
        else:
            has_model = self._staff.has_model or bool(command.local)
            events = [
                start := starting.by_learner(command, self.profile(), deps.settings, deps.box, has_model=has_model)
            ]
            if command.mode == "drill" or (command.level and command.guidance and start.document.goal):
                events.append(Acted("intake", for_tutor=True))
        log = self._hold(LessonLog(self._folder / f"{lesson_id}.jsonl"))
        with log.lock:
            return log.results.get(request.rid) or self._commit(log, events, request.rid)

    def _act(self, log: LessonLog, lesson: Lesson, request: Request, act: c.LessonAct) -> Result:
        rules.check(lesson, act)
        if act.action in ("share", "branch") and request.remote:
            raise Refusal("desktop_only", "Do that from the desktop.")
        files: list[Synced | None] = []
        results = None
        if act.action == "branch":
            if not (name := self._branches.get(lesson.id)):
                raise Refusal("step_locked", "No branch is on offer: this is no repo lesson on the main branch.")
            repository.git(Path(lesson.start.root), "checkout", "-b", name)
        elif act.action == "reload":
            files = [self._workspace.opened(lesson, request.dev)]
        elif act.action in rules.TAKES_CODE and lesson.step and act.code is not None:
            act = replace(act, code=(code := unix_lines(act.code)))
            origin = Origin(request.dev, act.reading, _made_at(request, self._deps.clock_ms()))
            in_project = lesson.document.mode in ("repo", "diff")
            results = rules.standing_results(lesson, act) or self._runner.run(
                lesson.step, code, files_beside(lesson), in_project=in_project
            )
            files = [self._workspace.save(lesson, code, origin)]
        if act.action not in rules.TAKES_CODE:
            act = replace(act, code=None)
        events = [*filter(None, files), *rules.events(lesson, act, results)]
        return self._commit(log, events, request.rid, {"results": results and as_json(results)})

    def _patch(self, log: LessonLog, lesson: Lesson, changes: patch.Json, rid: str) -> Result:
        if lesson.start.teacher != "agent":
            raise patch.bad_patch("That lesson has a tutor already. Start one with `leetcode lesson new`.")
        seen = self._shown.get(lesson.id, lesson.rev)
        if type(rev := changes.get("rev")) is int and (then := log.as_of(rev)):
            changes = tutor_patches.edits(changes, then)
            seen = seen if changes.get("clear_inbox") else then.rev
        return self._commit(log, [tutor_patches.taught(lesson, changes, seen, self._workspace, self._runner)], rid)

    def _commit(self, log: LessonLog, events: list[Event], rid: str = "", data: Data | None = None) -> Result:
        now, before = self._deps.clock_ms(), log.lesson
        lesson = log.after(events := [replace(event, at=now) for event in events], before)
        assert lesson
        file = lesson.step and lesson.step.file
        if lesson.live and not (
            before and before.step and (before.current, before.step.file) == (lesson.current, file)
        ):
            try:
                more: Event | None = self._workspace.opened(lesson)
            except Refusal as refusal:
                more = Noted(refusal.error)
            if more:
                events.append(replace(more, at=now))
                lesson = state.evolve(lesson, events[-1])
        result = results.success(now, lesson.rev, {"lesson": lesson.id} | (data or {}))
        log.commit(events, lesson, rid, result if rid else None)
        if not any(isinstance(event, Acted) and event.action == "submit" for event in events):
            self._offer_branch(lesson)  # this starts git, which would keep a watcher waiting
        if not lesson.live:
            self._workspace.discard(lesson)
        self._watch.follow(lesson)
        self._announce(lesson)
        self._wake_tutor(log)
        return result

    def _announce(self, lesson: Lesson) -> None:
        for listener in tuple(self._listeners):
            listener(lesson)

    def _file_changed(self, lesson: Lesson) -> None:
        if log := self._logs.get(lesson.id):
            with log.lock:  # so that no listener hears of an older state after a newer one
                self._announce(log.lesson or lesson)

    def _offer_branch(self, lesson: Lesson) -> None:
        if lesson.start.root and lesson.live:
            title = view.summary(lesson)["title"]
            self._branches[lesson.id] = repository.offered_branch(Path(lesson.start.root), title, lesson.id)

    def _wake_tutor(self, log: LessonLog) -> None:
        """The inbox is in the log, so what a restart cut short is taken up again."""
        lesson = log.lesson
        if lesson and lesson.id not in self._branches:
            self._offer_branch(lesson)
        with self._mutex:
            if (
                lesson
                and lesson.live
                and lesson.inbox
                and lesson.start.teacher != "agent"
                and lesson.id not in self._teaching
            ):
                self._teaching.add(lesson.id)
                threading.Thread(target=self._teach, args=(log,), name="tutor", daemon=True).start()

    def _teach(self, log: LessonLog) -> None:
        try:
            while True:
                with log.lock, self._mutex:
                    if not ((lesson := log.lesson) and lesson.live and lesson.inbox):
                        self._teaching.discard(log.path.stem)
                        return
                self._answer(log, lesson, *lesson.inbox[0])
        except Exception as error:  # the disk is full, or the relay is stopping: the item waits for the next request
            logger.warning("The tutor of lesson %s stopped: %r", log.path.stem, error, exc_info=not self._staff.closed)
            with contextlib.suppress(KeyError), self._mutex:
                self._teaching.remove(log.path.stem)

    def _answer(self, log: LessonLog, asked: Lesson, number: int, act: Acted) -> None:
        def offer(changes: patch.Json, notice: str) -> None:
            with log.lock:
                if (lesson := log.lesson) and lesson.live:
                    is_stale = lesson.current != asked.current or act.step not in (0, lesson.current)
                    changes = {} if is_stale else changes
                    event = tutor_patches.by_own_tutor(lesson, changes, number, self._workspace, self._runner)
                    # Beside an answer, a notice is given once. With no answer, it is the only reply that there is.
                    is_answered = event.said or event.steps
                    is_news = notice and not (is_answered and any(notice == each.text for each in lesson.chat[-10:]))
                    self._commit(log, [event, *[Noted(notice)] * bool(is_news)])

        self._staff.answer(asked, act, lambda: self.profile().brief(), offer)


def _made_at(request: Request, now: int) -> int | None:
    """The time in the request's ULID, if it was made on this computer just now."""
    if request.remote or not requests.is_rid(request.rid):
        return None
    digits = request.rid[:10].upper().translate(str.maketrans("JKMNPQRSTVWXYZ", "IJKLMNOPQRSTUV"))
    return made if 0 <= now - (made := int(digits, 32)) < _QUEUED_MS else None
