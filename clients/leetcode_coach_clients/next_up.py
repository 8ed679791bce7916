"""`leetcode next`: due re-tests, then what was revealed or abandoned, then something new."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Sequence

from leetcode_coach import plain_output, progress, settings, toolbox
from leetcode_coach.problems import reference
from leetcode_coach.problems.catalog import Catalog
from leetcode_coach.problems.lookup import Problems
from leetcode_coach_clients.wire import Json

NOTHING_LEFT = "Nothing is due, and nothing new is left. `leetcode list` shows the problems; name any one to do it."
_LEADS = {"retest": "Re-test due", "again": "Time to try again", "new": "Next for you", "live": "Under way"}


def titles(loaded: settings.Settings) -> Callable[[str], str]:
    return Problems(Catalog(), toolbox.load_safe(), loaded.data_dir, loaded.leetcode_url).title


def queue(cluster: str | None = None) -> Iterable[Json]:
    title = titles(settings.load())
    return ({**each, "title": title(each["slug"])} for each in progress.next_up(cluster))


def headline(item: Json) -> str:
    return plain_output.inert(f"{_LEADS[item['why']]}: {item['title']} ({item['slug']}).")


def offer(items: Iterable[Json], say: Callable[[str], None], ask: Callable[[str], str]) -> tuple[str, bool]:
    """Goes through them until one is taken. Gives the problem, "" for none, and whether it is a re-test."""
    for item in items:
        say(headline(item))
        try:
            answer = ask("Enter starts it, s skips it, q quits; or name another problem:").strip()
        except EOFError:
            return "", False
        word = answer.lower().removeprefix("/")
        if word in ("q", "quit", "exit"):
            return "", False
        if word in ("", "y", "yes") or word == item["slug"]:
            return item["slug"], item["retest"]
        if word not in ("s", "skip", "n", "no"):
            return answer, False
    say(NOTHING_LEFT)
    return "", False


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        "leetcode next",
        description="Start the next thing: a due re-test, a problem that you left three days ago, or a new one.",
    )
    parser.add_argument("--cluster", metavar="NAME", help="only from this cluster")
    parser.add_argument("--skip", metavar="PROBLEM", action="append", default=[], help="leave this one out")
    parser.add_argument("--lang", help="the language you will write in")
    parser.add_argument("--local", action="store_true", help="keep the session to Ollama")
    parser.add_argument("--json", action="store_true", help="list them in order, and start nothing")
    args = parser.parse_args(argv)
    cluster = progress.cluster_named(args.cluster) if args.cluster else None
    skipped = {_slug_of(text) for text in args.skip}
    items = (each for each in queue(cluster) if each["slug"] not in skipped)
    if args.json:
        print(json.dumps(list(items), indent=2))
        return 0
    if sys.stdin.isatty():
        problem, retest = offer(items, print, lambda question: input(f"{question} "))
    elif first := next(items, None):  # what comes down a pipe is meant for the session
        print(headline(first))
        problem, retest = first["slug"], first["retest"]
    else:
        print(NOTHING_LEFT)
        return 0
    if not problem:
        return 0
    from leetcode_coach_clients.repl import practise

    # A re-test is cold, so it is not started from its cluster, which the session would then show.
    own = cluster if not retest and progress.cluster_of(problem) == cluster else None
    return practise(problem, args.lang, own, None, retest=retest, local=args.local)


def _slug_of(text: str) -> str:
    wanted, catalog = reference.parse(text), Catalog()
    return wanted.slug if wanted.slug and not catalog.get(wanted) else catalog.find(text).slug
