"""How far the learner has got, read from the logs. It needs no daemon, and is safe beside one.

A `directory` of None is the `sessions_dir` of the settings.
"""

import json
from collections.abc import Collection, Iterable, Mapping
from datetime import date
from functools import cache
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypedDict

from leetcode_coach.config import settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.schedule import next_problem
from leetcode_coach.core.schedule import retests as schedule
from leetcode_coach.core.schedule.retests import Retest, Summary, Why
from leetcode_coach.files.textfile import path_of
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.lists import problem_lists
from leetcode_coach.problems.lists.problem_lists import ProblemList
from leetcode_coach.problems.packs.catalog import Catalog, Cluster
from leetcode_coach.problems.packs.own_pack import OwnPack
from leetcode_coach.problems.packs.problem_order import mixed
from leetcode_coach.store import folder as log_folder
from leetcode_coach.store.copies import SessionListing
from leetcode_coach.store.index import Index

Directory = str | PathLike[str] | None
Groups = Mapping[str, Cluster | ProblemList]


class History(NamedTuple):
    slug: str
    started: bool
    solved: date | None
    retests: int
    """Stages completed, of two."""
    due: date | None


class Due(TypedDict):
    slug: str
    cluster: str | None
    stage: int
    due: str
    solved: str


class ClusterProgress(TypedDict):
    name: str
    title: str
    total: int
    solved: int
    started: int
    """How many were started, including those that are solved."""


class Next(TypedDict):
    slug: str
    why: Why
    retest: bool


def index(directory: Directory = None) -> Index:
    loaded = settings.load()
    return Index(loaded.sessions_dir if directory is None else path_of(str(Path(directory))), loaded.relay_dir)


def logged() -> set[str]:
    """The slugs that have a log. Unlike the index, this writes nothing."""
    listing = SessionListing(settings.load().sessions_dir)
    # One file for each slug that a name gives, so that a long history costs few reads.
    latest = {log_folder.slug_in(name): name for name in listing.names}
    return {log_folder.slug_in(listing.original(name)) for name in latest.values()}


def history(slug: str) -> History:
    each = index().summaries().get(slug, Summary())
    solved, due = (date.fromordinal(day) if day else None for day in (each.solved, each.due))
    return History(slug, each.started is not None, solved, each.retests, due)


def due_retests(directory: Directory = None, today: date | None = None) -> list[Due]:
    """The re-tests that are due, oldest first, with one at most for each problem."""
    summaries = index(directory).summaries()
    return [_due(each, summaries[each.slug]) for each in schedule.waiting(summaries) if each.due <= day_of(today)]


def upcoming(directory: Directory = None, today: date | None = None) -> list[Due]:
    """Every re-test that is not done yet. A second stage always comes after its first stage, and after today."""
    summaries = index(directory).summaries()
    return [_due(each, summaries[each.slug]) for each in schedule.upcoming(schedule.waiting(summaries), day_of(today))]


def cluster_progress() -> list[ClusterProgress]:
    return tally(clusters(), index().summaries())


def next_new(
    name: str | None = None, directory: Directory = None, accepted: Collection[str] | None = None
) -> str | None:
    """The cluster's first problem that is neither started nor already Accepted; with no name, the pack's.

    `accepted` adds to what the logs show. It defaults to what the relay last heard from LeetCode.
    """
    known = already_accepted() if accepted is None else accepted
    return next(iter(schedule.fresh(problems_in(name), index(directory).summaries(), known)), None)


def next_up(
    name: str | None = None, today: date | None = None, *, of_list: str | None = None, accepted: bool = False
) -> list[Next]:
    """All that there is to do: due re-tests, what was revealed or abandoned, then the new.

    It can be kept to a cluster, a list, or what the two share. `accepted` also serves what was once Accepted.
    """
    order, summaries, known = list(problems_in(name)), index().summaries(), already_accepted()
    if of_list:
        order = [slug for slug in lists(summaries)[of_list].problems if not name or slug in order]
    only_these, with_accepted = bool(name or of_list), accepted or of_list == problem_lists.ACCEPTED
    queue = next_problem.queue(
        order, summaries, known, day_of(today), only_these=only_these, with_accepted=with_accepted
    )
    return [{"slug": slug, "why": why, "retest": why == "retest"} for slug, why in queue]


def cluster_of(slug: str) -> str | None:
    problem = _built_in().problems.get(slug)
    return problem.cluster if problem else None


def cluster_named(text: str) -> str:
    """The name of the cluster with this name or title, in any case and spacing."""
    return _named(text, clusters(), "cluster")


def list_named(text: str) -> str:
    """The name of the list with this name or title, in any case and spacing."""
    return _named(text, lists(), "list")


def lists(
    summaries: Mapping[str, Summary] | None = None, data_dir: Path | None = None, relay_dir: Path | None = None
) -> dict[str, ProblemList]:
    """The well-known lists, the learner's own, and `accepted`: what LeetCode is known to have accepted."""
    stored = problem_lists.built_in() | problem_lists.own(data_dir or settings.load().data_dir)
    once = schedule.ever_accepted(index().summaries() if summaries is None else summaries, already_accepted(relay_dir))
    return stored | {problem_lists.ACCEPTED: ProblemList("Once Accepted", tuple(once))}


def problems_in(name: str | None) -> Iterable[str]:
    """One cluster's problems in teaching order, or all problems in the order in which they are offered."""
    if name:
        return clusters()[cluster_named(name)].problems
    return mixed((slug, each) for each, cluster in clusters().items() for slug in cluster.problems)


def clusters() -> dict[str, Cluster]:
    """The pack's clusters, and then one for the learner's own problems, if any of those load."""
    catalog, data_dir = _built_in(), settings.load().data_dir
    if (data_dir / "pack").is_dir():
        catalog = OwnPack(catalog, data_dir, toolbox_file.load_safe()).catalog()
    return catalog.clusters


def tally(groups: Groups, summaries: Mapping[str, Summary]) -> list[ClusterProgress]:
    def row(name: str, cluster: Cluster | ProblemList) -> ClusterProgress:
        known = [summaries[slug] for slug in cluster.problems if slug in summaries]
        solved, started = sum(bool(each.solved) for each in known), sum(bool(each.started) for each in known)
        return {
            "name": name,
            "title": cluster.title,
            "total": len(cluster.problems),
            "solved": solved,
            "started": started,
        }

    return [row(name, cluster) for name, cluster in groups.items()]


def already_accepted(relay_dir: Path | None = None) -> frozenset[str]:
    """The problems that the relay has seen Accepted on LeetCode. It is empty if that file is missing or damaged."""
    path = (relay_dir or settings.load().relay_dir) / "accepted.json"
    try:
        return frozenset(json.loads(path.read_bytes())["slugs"])
    except (OSError, ValueError, LookupError, TypeError):
        return frozenset()


def day_of(today: date | None = None) -> int:
    return (today or date.today()).toordinal()  # noqa: DTZ011 (the local day is what is wanted)


def iso(day: int) -> str:
    return date.fromordinal(day).isoformat()


@cache
def _built_in() -> Catalog:
    return Catalog()


def _due(retest: Retest, summary: Summary) -> Due:
    cluster = cluster_of(retest.slug) or summary.cluster
    return Due(slug=retest.slug, cluster=cluster, stage=retest.stage, due=iso(retest.due), solved=iso(retest.solved))


def _named(text: str, groups: Groups, what: str) -> str:
    if text in groups:
        return text
    for name, group in groups.items():
        if _letters(text) in (_letters(name), _letters(group.title)):
            return name
    raise CoachError(f"No {what} is called {text!r}. Use one of: {', '.join(groups)}.")


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
