"""How each problem went, and which properties the learner misses most."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from leetcode_coach.core.errors import UnknownProblemError
from leetcode_coach.core.schedule import retests
from leetcode_coach.core.schedule.retests import SessionRecord
from leetcode_coach.problems import reference, toolbox_file
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach.reports import progress

MOST_MISSED = 10


def report(problem: str = "", *, spoilers: bool = True) -> dict[str, Any]:
    """Reports on one problem, or on all with the latest last. A property counts once per session that missed it.

    A missed property points to the technique. Without `spoilers`, those of unsolved and due problems are left out.
    """
    found = progress.index().records()
    if problem:
        slug = _slug_of(problem, found)
        found = {slug: found[slug]} if slug in found else {}
    ordered = {slug: sorted(records, key=lambda each: each.day) for slug, records in found.items()}
    return {
        "problems": [_problem(slug, ordered[slug]) for slug in sorted(ordered, key=lambda slug: ordered[slug][-1].day)],
        "missed": _missed(records for records in ordered.values() if spoilers or _is_settled(records)),
    }


def _is_settled(records: list[SessionRecord]) -> bool:
    """Whether the problem is solved, and no re-test of it is due."""
    summary = retests.summarise(records)
    return bool(summary.solved) and not (summary.due and summary.due <= progress.day_of())


def _missed(problems: Iterable[list[SessionRecord]]) -> list[dict[str, Any]]:
    missed = Counter(name for records in problems for record in records for name in record.missed)
    meanings = toolbox_file.load_safe().properties if missed else {}
    return [
        {"property": name, "times": times, "meaning": meanings.get(name)}
        for name, times in sorted(missed.items(), key=lambda pair: (-pair[1], pair[0]))[:MOST_MISSED]
    ]


def _slug_of(text: str, logged: dict[str, list[SessionRecord]]) -> str:
    if text in logged:
        return text
    wanted, catalog = reference.parse(text), Catalog()
    if packed := catalog.get(wanted):
        return packed.slug
    if wanted.slug in logged:
        return wanted.slug
    guess = catalog.guess(wanted, logged)
    raise UnknownProblemError(
        f"There is no log of {text!r}.{guess} `leetcode report` lists the problems that have one."
    )


def _problem(slug: str, records: list[SessionRecord]) -> dict[str, Any]:
    summary = retests.summarise(records)
    return {
        "slug": slug,
        "cluster": progress.cluster_of(slug) or summary.cluster,
        "started": summary.started and progress.iso(summary.started),
        "solved": summary.solved and progress.iso(summary.solved),
        "standing": summary.standing,
        "retests": summary.retests,
        "due": summary.due and progress.iso(summary.due),
        **_how(records),
        "sessions": [
            {"day": progress.iso(each.day), "retest": each.cold or bool(each.retests), "outcome": each.outcome or None}
            | {"standing": each.standing}
            | _how([each])
            for each in records
        ],
    }


def _how(records: list[SessionRecord]) -> dict[str, Any]:
    return {
        "req_before_code": next((each.req_first for each in records if each.req_first is not None), None),
        "highest_rung": max((each.rung for each in records if each.rung), default=None),
        "revealed": any(each.outcome == "reveal" for each in records),
        "verdicts": dict(Counter(verdict for each in records for verdict in each.verdicts)),
    }
