"""What a client needs in order to choose: the sessions, the pack and the toolbox. None of it is a key."""

import hashlib
from collections.abc import Callable
from dataclasses import asdict
from functools import cached_property

import msgspec

from leetcode_coach.core import view
from leetcode_coach.core.state import Session
from leetcode_coach.core.turn import Data
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.tracker import Reckoning, Tracker


class Overview:
    """Its methods read files, so call them off the event loop."""

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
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
                "warnings": list(log.damage.values()),
            }
            for session, log in recent
        ]
        statuses = (reckoning or self.tracker.current()).statuses
        latest = {session.start.slug: session for session, _ in reversed(recent)}
        status = statuses | {slug: _status(session, statuses.get(slug)) for slug, session in latest.items()}
        return {"sessions": listed, "status": dict(sorted(status.items()))}

    def problems(self) -> Data:
        """The pack in teaching order, with how far the learner has got in each."""
        deps, status = self._coach.deps, self.sessions()["status"]
        listed = [
            {
                "slug": slug,
                "number": each.spec.number,
                "title": each.spec.title,
                "difficulty": None if deps.settings.hide_difficulty else each.spec.difficulty,
                "cluster": each.cluster,
                "status": status.get(slug, "new"),
            }
            for slug, each in deps.catalog.problems.items()
        ]
        return {"problems": listed, "clusters": self._clusters}

    def toolbox(self) -> Data:
        box = self._coach.deps.box
        return {"entries": [asdict(entry) for entry in box.entries], "properties": dict(box.properties)}

    def pack(self) -> Data:
        """All that the web app keeps in order to work with no relay."""
        deps = self._coach.deps
        hide = deps.settings.hide_difficulty
        problems = [view.preview(each.problem, hide_difficulty=hide) for each in deps.catalog.problems.values()]
        pack = {"clusters": self._clusters, "problems": problems, "toolbox": self.toolbox()}
        return {"hash": hashlib.sha256(msgspec.json.encode(pack)).hexdigest()[:16], **pack}

    @cached_property
    def _clusters(self) -> Data:
        return {name: each.title for name, each in self._coach.deps.catalog.clusters.items()}


def _status(latest: Session, reckoned: str | None) -> str:
    """The session may be newer than the reckoning."""
    return "live" if latest.live else "done" if latest.end_reason == "done" else reckoned or "tried"
