"""The lists that clients show: sessions, problems, progress, lessons and the toolbox. None holds an answer key."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import msgspec

from leetcode_coach.core.data import Data, as_data
from leetcode_coach.core.session import interview, view
from leetcode_coach.core.session.state import Session
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.core.toolbox_search import spellings
from leetcode_coach.engine.clock import local_time
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach.protocol import views
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.tracker import ProgressSnapshot, Tracker


class EncodedPack(NamedTuple):
    """A `views.Pack` as JSON, with the catalog that it was made from."""

    catalog: Catalog
    hash: str
    json: bytes


class Overview:
    """Its methods read files, so call them off the event loop."""

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._pack: EncodedPack | None = None
        self._lesson_home: tuple[object, Data] = (None, {})
        self.tracker = Tracker(coach)
        self.watchers: list[Callable[[], None]] = []
        """Called, on the event loop, when `progress` may have changed with no change to a session."""
        self.phone: Data = {"state": "off", "detail": "No database is set up. `leetcode setup` does that."}
        """How the link to the phone is doing, as the mirror last said."""

    def reminders(self) -> Data:
        return {**self._coach.reminders.status()}

    def progress(self) -> Data:
        """Re-tests, clusters and what comes next, and how reminders stand."""
        return self.tracker.current().progress | {"reminders": self.reminders()}

    def notify_watchers(self) -> None:
        for watcher in tuple(self.watchers):
            watcher()

    def sessions(self, snapshot: ProgressSnapshot | None = None) -> Data:
        """Live sessions and those that ended lately, the most recently active first.

        Given a snapshot, it takes the statuses from that, and so does not wait for the logs to be read.
        """
        recent = self._coach.sessions.recent()
        listed = [
            views.SessionSummary(
                id=session.id,
                slug=session.start.slug,
                title=self._coach.problem(session.start).title,
                step=session.current,
                live=session.live,
                active_at=session.active_at,
                warnings=log.warnings,
            )
            for session, log in recent
        ]
        statuses = (snapshot or self.tracker.current()).statuses
        latest = {session.start.slug: session for session, _ in reversed(recent)}
        status = statuses | {slug: _status(session, statuses.get(slug)) for slug, session in latest.items()}
        return as_data(views.SessionIndex(listed, dict(sorted(status.items()))))

    def problems(self) -> Data:
        """The pack in the order in which it is offered, with how far the learner has got in each."""
        deps, status, catalog = self._coach.deps, self.sessions()["status"], self._coach.problems.refreshed()
        listed = [
            views.ProblemRow(
                slug=slug,
                number=each.spec.number or None,
                title=each.spec.title,
                difficulty=None if deps.settings.hide_difficulty else each.spec.difficulty,
                cluster=each.cluster,
                status=status.get(slug, "new"),
            )
            for slug, each in catalog.problems.items()
        ]
        return as_data(views.ProblemIndex(listed, _clusters(catalog), dict(catalog.broken)))

    def lessons(self) -> Data:
        lessons = self._coach.lessons
        return self.lesson_home() | {"lessons": [*map(lessons.summary, lessons.recent())]}

    def lesson_home(self) -> Data:
        """It reads the logs again only when the day changes, or a problem or a lesson's step is finished."""
        lessons, today = self._coach.lessons, local_time(self._coach.deps.clock_ms()).date()
        steps = {(each.id, each.current, each.document.phase, each.work.submitted) for each in lessons.recent()}
        if (basis := (today, self.tracker.current(), steps)) != self._lesson_home[0]:
            self._lesson_home = (basis, {**lessons.home()})
        return self._lesson_home[1]

    def toolbox(self) -> Data:
        return as_data(_toolbox(self._coach.deps.box))

    def pack(self) -> EncodedPack:
        catalog, hide = self._coach.problems.refreshed(), self._coach.deps.settings.hide_difficulty
        if self._pack is None or self._pack.catalog is not catalog:
            # A problem keeps its key in memory once it is read, so these are read from copies.
            problems = [view.preview(replace(each).problem, hide_difficulty=hide) for each in catalog.problems.values()]
            toolbox = _toolbox(self._coach.deps.box)
            pack = views.Pack("", _clusters(catalog), problems, list(catalog.broken), interview.PLAN, toolbox)
            pack.hash = hashlib.sha256(msgspec.json.encode(pack)).hexdigest()[:16]
            self._pack = EncodedPack(catalog, pack.hash, msgspec.json.encode(pack))
        return self._pack


def _toolbox(box: Toolbox) -> views.ToolboxView:
    entries = [
        views.ToolboxEntry(each.name, each.properties, each.aliases, each.kind, spellings(each.names))
        for each in box.entries
    ]
    return views.ToolboxView(entries, dict(box.properties))


def _clusters(catalog: Catalog) -> dict[str, str]:
    return {name: each.title for name, each in catalog.clusters.items()}


def _status(latest: Session, in_snapshot: views.ProblemStatus | None) -> views.ProblemStatus:
    """The session counts first, since it may be newer than the snapshot."""
    return "live" if latest.live else "done" if latest.end_reason == "done" else in_snapshot or "tried"
