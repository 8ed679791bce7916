"""Which problem comes next. The terminal, the library and the web app all show this queue."""

from collections.abc import Collection, Iterable, Mapping

from leetcode_coach.core.schedule import retests
from leetcode_coach.core.schedule.retests import Summary, Why


def queue(
    order: Iterable[str],
    summaries: Mapping[str, Summary],
    accepted: Collection[str],
    today: int,
    *,
    only_these: bool = False,
    with_accepted: bool = False,
) -> list[tuple[str, Why]]:
    """Due re-tests, then problems that were revealed or abandoned, then the new problems of `order`.

    `only_these` leaves out every problem that is not in `order`, as for a cluster or a list. `with_accepted` also
    offers the problems that LeetCode once accepted.
    """
    slugs = list(order)
    if only_these:
        summaries = {slug: summaries[slug] for slug in slugs if slug in summaries}
    elif with_accepted:
        slugs += retests.ever_accepted(summaries, accepted)
    queued = retests.queue(slugs, summaries, accepted, today)
    return retests.with_accepted(queued, slugs, summaries, accepted) if with_accepted else queued
