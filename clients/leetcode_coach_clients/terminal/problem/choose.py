"""Choosing a problem when the learner named none."""

import time

from leetcode_coach.core.schedule.retests import AGAIN_AFTER
from leetcode_coach.reports import progress
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal.link import Link
from leetcode_coach_clients.terminal.problem import offer
from leetcode_coach_clients.terminal.problem.offer import Choice
from leetcode_coach_clients.terminal.problem.options import SessionOptions
from leetcode_coach_clients.terminal.problem.screen import Screen
from leetcode_coach_clients.terminal.reader import Reader


def choose(link: Link, screen: Screen, reader: Reader, wished: SessionOptions, *, retest: bool) -> Choice:
    items = list(offer.queue(wished._replace(interview=False) if retest else wished))
    due = [each for each in items if each["retest"]]
    if retest:
        if not due:
            screen.line("No re-test is due. `leetcode due` says when one will be; `--retest PROBLEM` does one early.")
        return Choice(due[0]["slug"] if due else "", bool(due), wished)

    live = _under_way(link, wished)
    busy = {each["slug"] for each in live}
    if wished.interview:  # a session keeps the form in which it began
        live = [each for each in live if link.get(f"/coach/state?session={each['id']}")["session"]["interview"]]
    # A re-test that is under way is resumed like any other session.
    due = [each for each in due if each["slug"] not in busy]
    items = [*due, *live, *(each for each in items if not each["retest"] and each["slug"] not in busy)]
    if live and not due:
        if live[1:]:
            screen.note(f"Also under way: {', '.join(each['slug'] for each in live[1:6])}.")
        return Choice(live[0]["slug"], live[0]["retest"], wished)
    if wished.narrow and items and (items[0]["why"] == "new" or not reader.interactive):
        return Choice(items[0]["slug"], items[0]["retest"], wished)
    return offer.offer(items, wished, screen.line, reader.ask)


def _under_way(link: Link, wished: SessionOptions) -> list[Json]:
    """Live sessions, the most recently active first. One left for days counts as abandoned, and waits its turn."""
    since = (time.time() - AGAIN_AFTER * 86_400) * 1000
    groups = [progress.problems_in(wished.cluster)] if wished.cluster else []
    groups += [progress.lists()[wished.of_list].problems] if wished.of_list else []
    return [
        each | {"why": "live", "retest": False}
        for each in link.get("/coach/sessions")["sessions"]
        if each["live"] and each["active_at"] > since and all(each["slug"] in group for group in groups)
    ]
