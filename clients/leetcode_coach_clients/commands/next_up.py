"""`leetcode next`: due re-tests, then what was revealed or abandoned, then something new."""

import argparse
import json
import sys
from collections.abc import Sequence

from leetcode_coach.problems import reference
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach.reports import progress
from leetcode_coach_clients.commands import session_options
from leetcode_coach_clients.terminal.problem.offer import headline, nothing_left, offer, queue


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        "leetcode next",
        description="Start the next thing: a due re-test, a problem that you left three days ago, or a new one.",
    )
    session_options.add_flags(parser)
    parser.add_argument("--skip", metavar="PROBLEM", action="append", default=[], help="leave this one out")
    parser.add_argument("--json", action="store_true", help="list them in order, and start nothing")
    parser.add_argument("stray", nargs="*", help=argparse.SUPPRESS)
    args = parser.parse_intermixed_args(argv)
    if args.stray:
        parser.error('it takes no problem. To start one, leave `next` out, or quote its title: leetcode "next ..."')
    wished = session_options.read(args)
    skipped = {_slug_of(text) for text in args.skip}
    items = (each for each in queue(wished) if each["slug"] not in skipped)
    if args.json:
        print(json.dumps(list(items), indent=2))
        return 0
    if sys.stdin.isatty():
        problem, retest, wished = offer(items, wished, print, lambda question: input(f"{question} "))
    elif first := next(items, None):  # what comes down a pipe is meant for the session
        print(headline(first))
        problem, retest = first["slug"], first["retest"]
    else:
        print(nothing_left(wished))
        return 0
    if not problem:
        return 0
    from leetcode_coach_clients.terminal.problem.start import practise

    # A re-test is cold, so it is not started from its cluster, which the session would then show.
    if retest or progress.cluster_of(problem) != wished.cluster:
        wished = wished._replace(cluster=None)
    return practise(problem, wished, retest=retest)


def _slug_of(text: str) -> str:
    wanted, catalog = reference.parse(text), Catalog()
    return wanted.slug if wanted.slug and not catalog.get(wanted) else catalog.find(text).slug
