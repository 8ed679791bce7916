"""The oracles of the sessions' problems: built one at a time in the background, and read from their files."""

import contextlib
import logging
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session.events import SessionStart
from leetcode_coach.core.session.state import Session
from leetcode_coach.core.session.view import OracleStatus
from leetcode_coach.oracle.code_runner import CodeRunner
from leetcode_coach.oracle.disputes import OracleResult
from leetcode_coach.oracle.pipeline import Pipeline
from leetcode_coach.oracle.public_problem import NotCoveredError, PublicProblem, from_question
from leetcode_coach.oracle.record import FOLDER, Folder
from leetcode_coach.oracle.stages import key
from leetcode_coach.oracle.suite import OracleSuite
from leetcode_coach.problems.lookup import Problems
from leetcode_coach.problems.questions.question import Question
from leetcode_coach.relay.deps import Deps

logger = logging.getLogger(__name__)
_PAUSE = 0.25


@dataclass
class _Job:
    start: SessionStart
    folder: Folder
    local: bool
    sessions: set[str] = field(default_factory=set)


class Oracles:
    """Safe to share between threads. `changed` is told a session's id, and `busy` whether a turn is using a model."""

    def __init__(
        self,
        deps: Deps,
        problems: Problems,
        changed: Callable[[str], None] = lambda _: None,
        busy: Callable[[], bool] = lambda: False,
    ) -> None:
        self._deps = deps
        self._problems = problems
        self._changed = changed
        self._busy = busy
        self._parent = deps.settings.data_dir / FOLDER
        self._mutex = threading.Lock()
        self._closed = threading.Event()
        self._made: Pipeline | None = None
        self._jobs: dict[str, _Job] = {}
        """By folder, in order. The first is being built."""
        self._stopped: dict[str, str] = {}
        """By folder: why there will be no oracle."""
        self._folder_for = lru_cache(32)(lambda statement, starter: Folder.of(self._parent, statement, starter))
        self._read = lru_cache(16)(lambda folder, _stamp: OracleResult.read(folder))

    def close(self) -> None:
        """Does not wait. What was paid for is on disk already."""
        with self._mutex:
            self._closed.set()
            if self._made:
                self._made.close()

    def resume(self, sessions: Callable[[], list[Session]]) -> None:
        """After a restart. Reading the logs takes a moment, so it is done only where an oracle was ever begun."""

        def look() -> None:
            with contextlib.suppress(CoachError):
                for session in sessions():
                    self.want(session)

        if self._parent.is_dir():
            threading.Thread(target=look, name="oracle", daemon=True).start()

    def want(self, session: Session) -> None:
        """Returns at once."""
        settings = self._deps.settings
        has_model = settings.models or (session.local and not self._deps.local_chat)
        if not (session.live and settings.oracle_calls and has_model):
            return
        if not (folder := self._folder(session.start)):
            return
        if (found := self.findings(session.start)) and found.record.is_final(settings.oracle_calls):
            return
        with self._mutex:
            idle = not self._jobs
            job = self._jobs.setdefault(folder.path.name, _Job(session.start, folder, session.local))
            job.local |= session.local
            job.sessions.add(session.id)
            if idle:
                threading.Thread(target=self._work, name="oracle", daemon=True).start()

    def status(self, session: Session) -> OracleStatus | None:
        if not ((session.live or session.revealed) and (folder := self._folder(session.start))):
            return None
        queued, found = folder.path.name in self._jobs, self.findings(session.start)
        if found and (found.record.finished or queued == (found.record.state == "working")):
            state, stage = found.standing
        elif queued:
            state, stage = "working", "waiting to start"
        elif found or folder.path.name in self._stopped:
            state, stage = "failed", self._stopped.get(folder.path.name, "not finished")
        else:
            return None
        done, total = (found.record.done, found.record.total) if found else (0, 5)
        can_dispute = bool(found and found.cases and set(session.marks) - found.dropped)
        return {"state": state, "stage": stage, "done": done, "total": total, "can_dispute": can_dispute}

    def findings(self, start: SessionStart) -> OracleResult | None:
        folder = self._folder(start)
        return self._read(folder, stamp) if folder and (stamp := folder.stamp()) else None

    def completed(self, start: SessionStart, problem: Problem) -> Problem:
        """With the verified solution and its key, if there are any."""
        if not (found := self.findings(start)):
            return problem
        key = problem.key or (found.record.key if found.solution else None)
        return replace(problem, solution=found.solution, key=key, vouching=found.vouching)

    def dispute(self, session: Session) -> int:
        """Drops the case that the session's last run failed on, and returns how many still count."""
        if folder := self._folder(session.start):
            folder.dispute(list(session.marks))
        return len(found.cases) if (found := self.findings(session.start)) else 0

    @contextlib.contextmanager
    def suite(self, start: SessionStart) -> Iterator[OracleSuite | None]:
        if not ((found := self.findings(start)) and found.cases):
            yield None
            return
        with contextlib.ExitStack() as stack:
            yield OracleSuite(CodeRunner(self._brief(start), self._pipeline().sandbox), found, stack)

    def _folder(self, start: SessionStart) -> Folder | None:
        if start.slug in self._problems.catalog.problems:
            return None
        problem = self._problems.problem(start)
        return self._folder_for(problem.statement, problem.starters.get("python3", ""))

    def _brief(self, start: SessionStart) -> PublicProblem:
        question = self._problems.judged(start)
        assert isinstance(question, Question)
        return from_question(self._problems.problem(start), question)

    def _pipeline(self) -> Pipeline:
        with self._mutex:
            if self._closed.is_set():
                raise CoachError("The relay is stopping. Send it again.")
            self._made = self._made or Pipeline.of(self._deps.settings, self._deps.local_chat)
            return self._made

    def _work(self) -> None:
        more = True
        while more and not self._closed.is_set():
            with self._mutex:
                name, job = next(iter(self._jobs.items()))
            self._stopped.pop(name, None)
            try:
                self._tell(job)
                self._build(job)
            except NotCoveredError as error:
                self._stopped[name] = error.stage
            except Exception as error:
                if self._closed.is_set():
                    return
                logger.warning("The oracle stopped: %s", error, exc_info=not isinstance(error, CoachError))
                self._stopped[name] = "stopped by a fault; the relay's log says which"
            with self._mutex:
                del self._jobs[name]
                more = bool(self._jobs)
            self._tell(job)

    def _build(self, job: _Job) -> None:
        def ready() -> bool:
            """A local model answers one request at a time, so the learner's goes first."""
            while self._busy() and not self._closed.wait(_PAUSE):
                pass
            return job.local

        brief, problem = self._brief(job.start), self._problems.problem(job.start)
        while not self._closed.is_set():
            with job.folder.lock() as held:  # `leetcode oracle` may be at it
                if held:
                    self._pipeline().build(
                        brief,
                        job.folder,
                        key=lambda model: key.obtain(model, problem, self._deps.box),
                        told=lambda _: self._tell(job),
                        ready=ready,
                    )
                    return
            self._closed.wait(_PAUSE)

    def _tell(self, job: _Job) -> None:
        for sid in tuple(job.sessions):
            with contextlib.suppress(CoachError, RuntimeError):  # the log, or a listener's loop, may have gone
                self._changed(sid)
