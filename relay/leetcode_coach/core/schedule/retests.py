"""When a problem counts as solved, when its re-tests fall due, and what comes next. Days are local, as ordinals."""

from collections.abc import Collection, Iterable, Mapping
from typing import Literal, NamedTuple

GAPS = (3, 10)
"""Days from the solve to each stage of re-testing."""
RETRY_AFTER = 2
AGAIN_AFTER = 3
Why = Literal["retest", "again", "new", "accepted"]
Standing = Literal["solid", "shaky", "unchecked"]
STANDINGS: tuple[Standing, ...] = ("solid", "shaky", "unchecked")


class SessionRecord(NamedTuple):
    """What one session's events say about progress."""

    day: int
    """The day on which the session ended, or on which the learner last did something."""
    outcome: str = ""
    """`done`, `reveal` or `ended`; empty while it is open."""
    coded: int | None = None
    postmortem: int | None = None
    retests: tuple[int, ...] = ()
    cold: bool = False
    """It began as a re-test."""
    accepted: bool = False
    cluster: str | None = None
    rung: str | None = None
    """The highest hint that was given."""
    req_first: bool | None = None
    """Whether the requirements were accepted before the first code. None with no code."""
    verdicts: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    standing: Standing | None = None
    """None unless it was finished."""
    checks: tuple[str, ...] = ()
    """The ids of the checks that were asked."""


class Summary(NamedTuple):
    """Where a problem stands, after all its sessions."""

    started: int | None = None
    solved: int | None = None
    retests: int = 0
    due: int | None = None
    """The day of the next re-test."""
    again: int | None = None
    """From this day it is offered again, having been revealed or abandoned."""
    revealed: bool = False
    """The solution was revealed in the problem's last session."""
    accepted: bool = False
    cluster: str | None = None
    standing: Standing | None = None
    """The standing of the problem's latest finished session."""


class Retest(NamedTuple):
    """A re-test that is still to come. Re-tests sort oldest first."""

    due: int
    solved: int
    slug: str
    stage: int


def summarise(records: Iterable[SessionRecord]) -> Summary:
    """Summarises a problem's sessions. There must be at least one, and those of one day must be in order."""
    ordered = sorted(records, key=lambda each: each.day)
    started = min((each.coded for each in ordered if each.coded), default=None)
    explained = min((each.postmortem for each in ordered if each.postmortem), default=None)
    solved = max(started, explained) if started and explained else None
    retests, due = _stages(ordered, solved) if solved else (0, None)
    last = ordered[-1]
    revealed = last.outcome == "reveal"
    # A solved problem comes back by its re-tests. Once they are over, only a reveal shows that it was lost.
    dropped = not solved or (revealed and not due)
    return Summary(
        started,
        solved,
        retests,
        due,
        again=last.day + AGAIN_AFTER if dropped else None,
        revealed=revealed,
        accepted=any(each.accepted for each in ordered),
        cluster=next((each.cluster for each in reversed(ordered) if each.cluster), None),
        standing=next((each.standing for each in reversed(ordered) if each.standing), None),
    )


def _stages(ordered: list[SessionRecord], solved: int) -> tuple[int, int | None]:
    """Returns how many re-tests are complete, and the day on which the next falls due."""
    passed: set[int] = set()
    not_before = 0
    first_solve = next(each for each in ordered if each.postmortem)
    for record in ordered:
        if record.day < solved or (record.cold and record is first_solve):
            continue  # there was nothing to re-test yet
        if days := {day for day in record.retests if day >= solved}:
            passed |= days
            not_before = max(passed) + 1
        elif record.cold and record.outcome:
            early = record.day < (_due(solved, len(passed), not_before) or 0)
            if not (early and record.standing in ("solid", "unchecked")):  # practice ahead of the day moves nothing
                not_before = record.day + RETRY_AFTER
    return min(len(passed), len(GAPS)), _due(solved, len(passed), not_before)


def _due(solved: int, passed: int, not_before: int) -> int | None:
    return max(solved + GAPS[passed], not_before) if passed < len(GAPS) else None


def waiting(summaries: Mapping[str, Summary]) -> list[Retest]:
    """Each problem's next re-test, whether due or not."""
    return sorted(
        Retest(each.due, each.solved, slug, each.retests + 1)
        for slug, each in summaries.items()
        if each.due and each.solved
    )


def upcoming(next_ones: Iterable[Retest], today: int) -> list[Retest]:
    """Returns the re-tests with the later stages that follow them, each on its earliest possible day."""
    every = []
    for retest in next_ones:
        every.append(retest)
        for stage in range(retest.stage + 1, len(GAPS) + 1):
            due = max(retest.solved + GAPS[stage - 1], max(every[-1].due, today) + 1)
            every.append(retest._replace(due=due, stage=stage))
    return sorted(every)


def ever_accepted(summaries: Mapping[str, Summary], accepted: Collection[str]) -> list[str]:
    """Returns the problems that LeetCode has ever accepted, according to the logs or to `accepted`."""
    return sorted({*accepted, *(slug for slug, each in summaries.items() if each.accepted)})


def fresh(order: Iterable[str], summaries: Mapping[str, Summary], accepted: Collection[str]) -> list[str]:
    """Returns the problems that are neither started nor already Accepted."""
    known = ((slug, summaries.get(slug, Summary())) for slug in order)
    return [slug for slug, each in known if not (each.started or each.accepted or slug in accepted)]


def queue(
    order: Iterable[str], summaries: Mapping[str, Summary], accepted: Collection[str], today: int
) -> list[tuple[str, Why]]:
    """What "next" serves, in order. A problem is in it once at most."""
    served: dict[str, Why] = {each.slug: "retest" for each in waiting(summaries) if each.due <= today}
    for _, slug in sorted((each.again, slug) for slug, each in summaries.items() if each.again and each.again <= today):
        served[slug] = "again"
    for slug in fresh(order, summaries, accepted):
        if not summaries.get(slug, Summary()).revealed:  # a revealed solution needs three days to be forgotten
            served.setdefault(slug, "new")
    return list(served.items())


def with_accepted(
    queued: list[tuple[str, Why]], order: Iterable[str], summaries: Mapping[str, Summary], accepted: Collection[str]
) -> list[tuple[str, Why]]:
    """The queue with the problems that were once Accepted, each in its place among the new ones.

    Those that were also solved here come last, since their re-tests bring them back anyway.
    """
    served: dict[str, Why] = {slug: why for slug, why in queued if why != "new"}
    new, once = {slug for slug, _ in queued}, set(ever_accepted(summaries, accepted))
    for slug in sorted(order, key=lambda slug: bool(summaries.get(slug, Summary()).solved)):
        if slug in once or slug in new:
            served.setdefault(slug, "accepted" if slug in once else "new")
    return list(served.items())
