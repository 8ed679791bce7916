"""Clusters from the command line, with no daemon: `python -m leetcode_coach.cluster_cli`."""

import json
import sys
from typing import Annotated

from cyclopts import App, Parameter

from leetcode_coach.core.schedule.retests import Summary
from leetcode_coach.reports import progress
from leetcode_coach_clients import plain_output
from leetcode_coach_clients.commands.common.parameters import AsJson


def _all(*, as_json: bool) -> None:
    clusters = progress.cluster_progress()
    if as_json:
        print(json.dumps(clusters, indent=2))
    else:
        plain_output.table(
            [(each["name"], f"{each['solved']}/{each['total']} solved", each["title"]) for each in clusters]
        )


def _one(name: str, *, as_json: bool) -> None:
    summaries, accepted = progress.index().summaries(), progress.already_accepted()

    def status(slug: str) -> str:
        each = summaries.get(slug, Summary())
        if each.started:
            return "solved" if each.solved else "started"
        return "accepted" if each.accepted or slug in accepted else "new"

    rows = [(slug, status(slug)) for slug in progress.problems_in(name)]
    if as_json:
        print(json.dumps([{"slug": slug, "status": word} for slug, word in rows], indent=2))
    else:
        plain_output.table(rows)


def _next(name: str | None, *, as_json: bool) -> int:
    first = next(iter(progress.next_up(name)), None)
    if as_json:
        print(json.dumps(first))
    elif first:
        print(plain_output.inert(first["slug"]))
    else:
        print(
            "Nothing is left to start there. `leetcode list --by-technique` shows the other clusters.", file=sys.stderr
        )
    return 0 if first else 1


app = App(name="cluster-cli", usage="Usage: python -m leetcode_coach.cluster_cli [list | next] [NAME] [--json]")


@app.default
def clusters(*words: Annotated[str, Parameter(show=False)], as_json: AsJson = False) -> int:
    """`list` shows progress by cluster, or one cluster's problems. `next` prints the slug to work on."""
    action, *rest = words if words[:1] in (("list",), ("next",)) else ("list", *words)
    name = " ".join(rest)
    if action == "next":
        return _next(name or None, as_json=as_json)
    if name:
        _one(name, as_json=as_json)
    else:
        _all(as_json=as_json)
    return 0
