"""Choosing a problem when the learner named none."""

import time
from collections.abc import Iterable

from leetcode_coach import progress
from leetcode_coach.core.schedule import AGAIN_AFTER
from leetcode_coach_clients import next_up
from leetcode_coach_clients.repl.link import Link
from leetcode_coach_clients.repl.reader import Reader
from leetcode_coach_clients.repl.screen import Screen
from leetcode_coach_clients.wire import Json


def suggestion(link: Link) -> Json | None:
    """What to do after the latest session: `slug`, `title`, `why`, `retest`, and the `command` that starts it."""
    latest = [each["slug"] for each in link.get("/coach/sessions")["sessions"][:1]]
    for each in link.get("/coach/progress")["next"]:
        if each["slug"] not in latest:
            return {**each, "command": f"leetcode {'--retest ' * each['retest']}{each['slug']}"}
    return None


def choose(link: Link, screen: Screen, reader: Reader, cluster: str | None, *, retest: bool) -> tuple[str, bool]:
    """A reference to a problem, or "" if the learner wants none; and whether it is a re-test."""
    items = list(next_up.queue(cluster))
    due = [each for each in items if each["retest"]]
    if retest:
        if not due:
            screen.line("No re-test is due. `leetcode due` says when one will be; `--retest PROBLEM` does one early.")
        return (due[0]["slug"], True) if due else ("", False)

    live = _under_way(link, progress.problems_in(cluster) if cluster else None)
    busy = {each["slug"] for each in live}
    # A re-test that is under way is resumed like any other session.
    due = [each for each in due if each["slug"] not in busy]
    items = [*due, *live, *(each for each in items if not each["retest"] and each["slug"] not in busy)]
    if live and not due:
        if live[1:]:
            screen.note(f"Also under way: {', '.join(each['slug'] for each in live[1:6])}.")
        return live[0]["slug"], live[0]["retest"]
    if cluster and items and (items[0]["why"] == "new" or not reader.interactive):
        return items[0]["slug"], items[0]["retest"]
    return next_up.offer(items, screen.line, reader.ask)


def _under_way(link: Link, among: Iterable[str] | None) -> list[Json]:
    """Live sessions, the most recently active first. One left for days counts as abandoned, and waits its turn."""
    since = (time.time() - AGAIN_AFTER * 86_400) * 1000
    return [
        {"slug": each["slug"], "title": each["title"], "why": "live", "retest": False}
        for each in link.get("/coach/sessions")["sessions"]
        if each["live"] and each["active_at"] > since and (among is None or each["slug"] in among)
    ]
