"""What a client needs in order to choose: the sessions, the pack and the toolbox. None of it is a key."""

import hashlib
from dataclasses import asdict
from functools import cached_property

import msgspec

from leetcode_coach.core import view
from leetcode_coach.core.state import Session
from leetcode_coach.core.turn import Data
from leetcode_coach.relay.coach import Coach
from leetcode_coach.store.drafts import Draft


class Overview:
    """The first call of each method reads files, so make it off the event loop."""

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._done: set[str] = set()
        self._tried: set[str] = set()
        self._has_read_the_past = False
        self.phone: Data = {"state": "off", "detail": "No database is set up. `leetcode setup` does that."}
        """How the link to the phone is doing, as the mirror last said."""
        coach.listeners.append(self)

    def changed(self, session: Session, messages_before: int = 0) -> None:
        (self._done if session.end_reason == "done" else self._tried).add(session.start.slug)

    def drafted(self, sid: str, draft: Draft) -> None:
        """A draft changes no status."""

    def sessions(self) -> Data:
        """Live sessions and those that ended lately, the most recently active first."""
        self._read_the_past()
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
        status = dict.fromkeys(self._tried, "tried") | dict.fromkeys(self._done, "done")
        status |= {session.start.slug: "live" for session, _ in recent if session.live}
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

    def _read_the_past(self) -> None:
        """Once. From then on, changes keep the statuses up to date."""
        if not self._has_read_the_past:
            for log in self._coach.shelf.logs_of(*self._coach.deps.catalog.problems, wait=False):
                for session in log.sessions.values():
                    self.changed(session)
            self._coach.shelf.trim()
            self._has_read_the_past = True
