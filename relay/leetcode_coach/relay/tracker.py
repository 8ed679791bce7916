"""Progress as the relay serves it: worked out when something happens that can move it, and never for a chat turn."""

import threading
from dataclasses import dataclass, field

from leetcode_coach.core.data import Data
from leetcode_coach.core.schedule import retests as schedule
from leetcode_coach.core.schedule.retests import Summary, Why
from leetcode_coach.core.session.state import Session
from leetcode_coach.problems.lists import problem_lists
from leetcode_coach.relay.coach import Coach
from leetcode_coach.reports import progress
from leetcode_coach.store import folder, records
from leetcode_coach.store.drafts import Draft
from leetcode_coach.store.index import ALWAYS_WATCHED, Index

OFFERED = 4
"""Of each sort in `next`, so that skipping a few reaches the next sort."""
RECHECK_MS = 600_000
"""Another program's append to any but the newest logs shows only to a look at them all, made this often."""
_MARKS_KEPT = 1000


@dataclass(frozen=True)
class Reckoning:
    progress: Data = field(default_factory=dict)
    statuses: dict[str, str] = field(default_factory=dict)
    """`done` or `tried`, for the problems of the pack, the lists and recent sessions."""


class Tracker:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._mutex = threading.Lock()
        self._marks: dict[str, object] = {}
        self._news = 0
        self._basis: tuple[object, ...] = ()
        self.last = Reckoning()
        """Replaced only when it differs, so `is` tells whether there is news."""
        coach.listeners.append(self)

    def changed(self, session: Session, messages_before: int = 0) -> None:
        mark = (session.code_seen, session.current == 5, session.end_reason)
        if self._marks.get(session.id) != mark:
            if len(self._marks) >= _MARKS_KEPT:
                self._marks.clear()
            self._marks[session.id] = mark
            self._news += 1

    def drafted(self, sid: str, draft: Draft) -> None:
        """A draft is no progress."""

    @property
    def behind(self) -> bool:
        """Whether a session has moved since the last reckoning."""
        return self._basis[:1] != (self._news,)

    def current(self) -> Reckoning:
        """Blocks, though not for long unless something has happened."""
        deps, shelf = self._coach.deps, self._coach.shelf
        with self._mutex:
            now = deps.clock_ms()
            today = records.local_time(now).toordinal()
            # Each turn changes these, and `changed` hears of whatever matters in them.
            ours = {log.path.name for last, log in shelf.recent() if log.written and (last.live or last.revealed)}
            news, names = self._news, shelf.names()
            stamps = folder.stamps(shelf.folder, [name for name in names[-ALWAYS_WATCHED:] if name not in ours])
            accepted = folder.stamps(deps.relay_dir, ["accepted.json"])
            own = (self._coach.problems.refreshed(), problem_lists.own(deps.settings.data_dir))
            basis = (news, today, now // RECHECK_MS, names, stamps, accepted, *own)
            if basis != self._basis and (found := self._reckon(today)) != self.last:
                self.last = found
            self._basis = basis
            return self.last

    def _reckon(self, today: int) -> Reckoning:
        coach, deps, catalog = self._coach, self._coach.deps, self._coach.problems.catalog
        summaries = Index(coach.shelf.folder, deps.relay_dir).summaries()
        clusters = {name: progress.Cluster(each.title, each.problems) for name, each in catalog.clusters.items()}
        named = progress.lists(summaries, deps.settings.data_dir, deps.relay_dir)
        listed = [row | {"problems": named[row["name"]].problems} for row in progress.tally(named, summaries)]
        title = coach.problems.title
        retests = [
            {
                "slug": each.slug,
                "title": title(each.slug),
                "stage": each.stage,
                "due": progress.iso(each.due),
                "solved": progress.iso(each.solved),
            }
            for each in schedule.upcoming(schedule.waiting(summaries), today)
        ]
        queue = schedule.queue(catalog.problems, summaries, progress.already_accepted(deps.relay_dir), today)
        offered = [
            {"slug": slug, "title": title(slug), "why": why, "retest": why == "retest"} for slug, why in _few(queue)
        ]
        shown = {*catalog.problems, *(session.start.slug for session, _ in coach.shelf.recent())}
        shown.update(*(each.problems for each in named.values()))
        standings = {slug: each.standing for slug, each in summaries.items() if each.standing and slug in shown}
        tallies = {"clusters": progress.tally(clusters, summaries), "lists": listed, "standings": standings}
        return Reckoning(
            {"retests": retests, **tallies, "next": offered},
            {slug: _status(summaries[slug]) for slug in shown & summaries.keys()},
        )


def _few(queue: list[tuple[str, Why]]) -> list[tuple[str, Why]]:
    by_sort: dict[Why, list[tuple[str, Why]]] = {}
    for each in queue:
        by_sort.setdefault(each[1], []).append(each)
    return [each for sort in by_sort.values() for each in sort[:OFFERED]]


def _status(summary: Summary) -> str:
    return "done" if summary.solved else "tried"
