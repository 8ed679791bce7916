"""The learner's progress as the relay serves it. It is worked out again only when something can have changed it."""

import threading
from dataclasses import dataclass, field

from leetcode_coach.core.data import Data, as_data
from leetcode_coach.core.schedule import next_problem
from leetcode_coach.core.schedule import retests as schedule
from leetcode_coach.core.schedule.retests import Why
from leetcode_coach.engine.clock import local_time
from leetcode_coach.engine.feed import Change, SessionChanged
from leetcode_coach.problems.lists import problem_lists
from leetcode_coach.protocol import views
from leetcode_coach.relay.coach import Coach
from leetcode_coach.reports import progress
from leetcode_coach.store import folder
from leetcode_coach.store.index import Index

OFFERED = 4
"""How many problems `next` holds for each reason."""
_NEWEST_LOGS = 500
RECHECK_MS = 600_000
"""How often all the logs are checked. In between, only the newest are watched for what other programs append."""
_SESSIONS_REMEMBERED = 1000


@dataclass(frozen=True)
class ProgressSnapshot:
    progress: Data = field(default_factory=dict)
    """A `views.StudyProgress`, as a dict."""
    statuses: dict[str, views.ProblemStatus] = field(default_factory=dict)
    """`done` or `tried`, for the problems of the pack, the lists and recent sessions."""


class Tracker:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._mutex = threading.Lock()
        self._milestones: dict[str, object] = {}
        self._changes = 0
        self._basis: tuple[object, ...] = ()
        self.last = ProgressSnapshot()
        """It is replaced only when it differs, so `is` tells whether anything has changed."""
        coach.feed.listeners.append(self._changed)

    def _changed(self, change: Change) -> None:
        if not isinstance(change, SessionChanged):
            return
        session = change.session
        milestones = (session.code_seen, session.current == 5, session.end_reason)
        if self._milestones.get(session.id) != milestones:
            if len(self._milestones) >= _SESSIONS_REMEMBERED:
                self._milestones.clear()
            self._milestones[session.id] = milestones
            self._changes += 1

    @property
    def behind(self) -> bool:
        """Whether a session has made progress since the last snapshot."""
        return self._basis[:1] != (self._changes,)

    def current(self) -> ProgressSnapshot:
        """It blocks, and reads the logs again if anything has changed."""
        deps, logs = self._coach.deps, self._coach.sessions
        with self._mutex:
            now = deps.clock_ms()
            today = local_time(now).toordinal()
            # Every turn changes these logs, so they are not watched: `_changed` hears of what matters in them.
            ours = {log.path.name for last, log in logs.recent() if log.written and (last.live or last.revealed)}
            changes, names = self._changes, logs.names()
            stamps = folder.stamps(logs.folder, [name for name in names[-_NEWEST_LOGS:] if name not in ours])
            accepted = folder.stamps(deps.relay_dir, ["accepted.json"])
            own = (self._coach.problems.refreshed(), problem_lists.own(deps.settings.data_dir))
            basis = (changes, today, now // RECHECK_MS, names, stamps, accepted, *own)
            if basis != self._basis and (found := self._read_logs(today)) != self.last:
                self.last = found
            self._basis = basis
            return self.last

    def _read_logs(self, today: int) -> ProgressSnapshot:
        coach, deps, catalog = self._coach, self._coach.deps, self._coach.problems.catalog
        summaries = Index(coach.sessions.folder, deps.relay_dir).summaries()
        accepted, title = progress.already_accepted(deps.relay_dir), coach.problems.title
        lists = progress.lists(summaries, deps.settings.data_dir, deps.relay_dir)

        def list_tally(row: progress.ClusterProgress) -> views.ListTally:
            slugs, is_accepted = lists[row["name"]].problems, row["name"] == problem_lists.ACCEPTED
            queue = next_problem.queue(slugs, summaries, accepted, today, only_these=True, with_accepted=is_accepted)
            return views.ListTally(**row, problems=slugs, queue=queue)

        queue = next_problem.queue(catalog.problems, summaries, accepted, today)
        shown = {*catalog.problems, *(session.start.slug for session, _ in coach.sessions.recent())}
        shown.update(*(each.problems for each in lists.values()))
        found = views.StudyProgress(
            retests=[
                views.PlannedRetest(
                    each.slug, title(each.slug), each.stage, progress.iso(each.due), progress.iso(each.solved)
                )
                for each in schedule.upcoming(schedule.waiting(summaries), today)
            ],
            clusters=[views.ClusterTally(**row) for row in progress.tally(catalog.clusters, summaries)],
            lists=[list_tally(row) for row in progress.tally(lists, summaries)],
            standings={slug: each.standing for slug, each in summaries.items() if each.standing and slug in shown},
            next=[views.Suggestion(slug, title(slug), why, why == "retest") for slug, why in _first_few(queue)],
            queue=queue,
        )
        return ProgressSnapshot(
            as_data(found), {slug: "done" if summaries[slug].solved else "tried" for slug in shown & summaries.keys()}
        )


def _first_few(queue: views.ProblemQueue) -> views.ProblemQueue:
    by_reason: dict[Why, views.ProblemQueue] = {}
    for slug, why in queue:
        by_reason.setdefault(why, []).append((slug, why))
    return [each for group in by_reason.values() for each in group[:OFFERED]]
