"""Clusters from the command line, with no daemon: `python -m leetcode_coach.cluster_cli`."""

import argparse
import json
import sys
from collections.abc import Sequence

from leetcode_coach.core.schedule.retests import Summary
from leetcode_coach.reports import progress
from leetcode_coach_clients import plain_output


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


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        "python -m leetcode_coach.cluster_cli",
        usage="%(prog)s [list | next] [NAME] [--json]",
        description="`list` shows progress by cluster, or one cluster's problems. `next` prints the slug to work on.",
    )
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_intermixed_args(argv)
    action = args.words.pop(0) if args.words[:1] in (["list"], ["next"]) else "list"
    name = " ".join(args.words)
    if action == "next":
        return _next(name or None, as_json=args.json)
    if name:
        _one(name, as_json=args.json)
    else:
        _all(as_json=args.json)
    return 0


if __name__ == "__main__":
    sys.exit(plain_output.run(main))
