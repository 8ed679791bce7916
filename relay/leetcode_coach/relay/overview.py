"""What a client needs in order to choose: the sessions, the pack and the toolbox. None of it is a key."""

import hashlib
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import NamedTuple

import msgspec

from leetcode_coach.core.data import Data
from leetcode_coach.core.session import interview, view
from leetcode_coach.core.session.state import Session
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.tracker import Reckoning, Tracker
from leetcode_coach.store import records


class Pack(NamedTuple):
    """All that the web app keeps in order to work with no relay."""

    catalog: Catalog
    hash: str
    json: bytes


class Overview:
    """Its methods read files, so call them off the event loop."""

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._pack: Pack | None = None
        self._lesson_home: tuple[object, Data] = (None, {})
        self.tracker = Tracker(coach)
        self.watchers: list[Callable[[], None]] = []
        """Called, on the event loop, when `progress` may have changed with no change to a session."""
        self.phone: Data = {"state": "off", "detail": "No database is set up. `leetcode setup` does that."}
        """How the link to the phone is doing, as the mirror last said."""

    def reminders(self) -> Data:
        return self._coach.reminders.status()

    def progress(self) -> Data:
        """Re-tests, clusters and what comes next, and how reminders stand."""
        return self.tracker.current().progress | {"reminders": self.reminders()}

    def stir(self) -> None:
        for watcher in tuple(self.watchers):
            watcher()

    def sessions(self, reckoning: Reckoning | None = None) -> Data:
        """Live sessions and those that ended lately, the most recently active first.

        Given a reckoning, it takes the statuses from that and so waits for nothing.
        """
        recent = self._coach.shelf.recent()
        listed = [
            {
                "id": session.id,
                "slug": session.start.slug,
                "title": self._coach.problem(session).title,
                "step": session.current,
                "live": session.live,
                "active_at": session.active_at,
                "warnings": log.warnings,
            }
            for session, log in recent
        ]
        statuses = (reckoning or self.tracker.current()).statuses
        latest = {session.start.slug: session for session, _ in reversed(recent)}
        status = statuses | {slug: _status(session, statuses.get(slug)) for slug, session in latest.items()}
        return {"sessions": listed, "status": dict(sorted(status.items()))}

    def problems(self) -> Data:
        """The pack in teaching order, with how far the learner has got in each."""
        deps, status, catalog = self._coach.deps, self.sessions()["status"], self._coach.problems.refreshed()
        listed = [
            {
                "slug": slug,
                "number": each.spec.number or None,
                "title": each.spec.title,
                "difficulty": None if deps.settings.hide_difficulty else each.spec.difficulty,
                "cluster": each.cluster,
                "status": status.get(slug, "new"),
            }
            for slug, each in catalog.problems.items()
        ]
        return {"problems": listed, "clusters": _clusters(catalog), "broken": dict(catalog.broken)}

    def lessons(self) -> Data:
        lessons = self._coach.lessons
        return self.lesson_home() | {"lessons": [*map(lessons.summary, lessons.held())]}

    def lesson_home(self) -> Data:
        """Blocks, though only when a day, a problem or a lesson's step is over."""
        lessons, today = self._coach.lessons, records.local_time(self._coach.deps.clock_ms()).date()
        steps = {(each.id, each.current, each.document.phase, each.work.submitted) for each in lessons.held()}
        if (basis := (today, self.tracker.current(), steps)) != self._lesson_home[0]:
            self._lesson_home = (basis, lessons.home())
        return self._lesson_home[1]

    def toolbox(self) -> Data:
        box = self._coach.deps.box
        return {"entries": [asdict(entry) for entry in box.entries], "properties": dict(box.properties)}

    def pack(self) -> Pack:
        catalog, hide = self._coach.problems.refreshed(), self._coach.deps.settings.hide_difficulty
        if self._pack is None or self._pack.catalog is not catalog:
            # From copies, so that the keys, which no preview needs again, do not stay in memory.
            problems = [view.preview(replace(each).problem, hide_difficulty=hide) for each in catalog.problems.values()]
            pack = {
                "clusters": _clusters(catalog),
                "problems": problems,
                "broken": list(catalog.broken),
                "plan": interview.PLAN,
                "toolbox": self.toolbox(),
            }
            digest = hashlib.sha256(msgspec.json.encode(pack)).hexdigest()[:16]
            self._pack = Pack(catalog, digest, msgspec.json.encode({"hash": digest, **pack}))
        return self._pack


def _clusters(catalog: Catalog) -> Data:
    return {name: each.title for name, each in catalog.clusters.items()}


def _status(latest: Session, reckoned: str | None) -> str:
    """The session may be newer than the reckoning."""
    return "live" if latest.live else "done" if latest.end_reason == "done" else reckoned or "tried"
