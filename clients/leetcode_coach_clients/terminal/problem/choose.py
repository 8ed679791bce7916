"""Choosing a problem when the learner named none: a due re-test, else a session under way, else the next one."""

import time

from leetcode_coach.core.schedule.retests import AGAIN_AFTER
from leetcode_coach.reports import progress
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal.loop import Loop
from leetcode_coach_clients.terminal.problem.offer import Choice, offer, queue
from leetcode_coach_clients.terminal.problem.options import SessionOptions


def choose(loop: Loop, options: SessionOptions, *, retest: bool) -> Choice:
    items = list(queue(options._replace(interview=False) if retest else options))
    due = [each for each in items if each["retest"]]
    if retest:
        if not due:
            loop.terminal.line(
                "No re-test is due. `leetcode due` says when one will be; `--retest PROBLEM` does one early."
            )
        return Choice(due[0]["slug"] if due else "", bool(due), options)

    live = _under_way(loop, options)
    busy = {each["slug"] for each in live}
    if options.interview:  # a session that began as practice cannot become an interview
        live = [each for each in live if loop.daemon.get(f"/coach/state?session={each['id']}")["session"]["interview"]]
    # A re-test that is under way is resumed like any other session.
    due = [each for each in due if each["slug"] not in busy]
    items = [*due, *live, *(each for each in items if not each["retest"] and each["slug"] not in busy)]
    if live and not due:
        if live[1:]:
            loop.terminal.note(f"Also under way: {', '.join(each['slug'] for each in live[1:6])}.")
        return Choice(live[0]["slug"], live[0]["retest"], options)
    if options.narrow and items and (items[0]["why"] == "new" or not loop.interactive):
        return Choice(items[0]["slug"], items[0]["retest"], options)
    return offer(items, options, loop.terminal.line, loop.reader.ask)


def _under_way(loop: Loop, options: SessionOptions) -> list[Json]:
    """Live sessions, the most recently active first. One left for days counts as abandoned, and waits its turn."""
    since = (time.time() - AGAIN_AFTER * 86_400) * 1000
    groups = [progress.problems_in(options.cluster)] if options.cluster else []
    groups += [progress.lists()[options.of_list].problems] if options.of_list else []
    return [
        each | {"why": "live", "retest": False}
        for each in loop.daemon.get("/coach/sessions")["sessions"]
        if each["live"] and each["active_at"] > since and all(each["slug"] in group for group in groups)
    ]
