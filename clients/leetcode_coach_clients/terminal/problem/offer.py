"""Offering the learner the next problem."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from leetcode_coach.config import settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.lookup import Problems
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach.reports import progress
from leetcode_coach_clients import plain_output
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal.problem.options import SessionOptions

NOTHING_LEFT = "Nothing is due, and nothing new is left. `leetcode list` shows the problems; name any one to do it."
NONE_ACCEPTED = (
    "That list is empty. If `username` is set, the coach adds your latest Accepted problems whenever step 4 waits for "
    "LeetCode. To add older ones, run `leetcode list import FILE`."
)
_LEADS = {
    "retest": "Re-test due",
    "again": "Time to try again",
    "new": "Next for you",
    "accepted": "Once Accepted",
    "live": "Under way",
}
_QUESTION = "Enter starts it, s skips it, l picks a list, q quits; or name another problem:"


class Choice(NamedTuple):
    problem: str
    """Empty if the learner wants none."""
    retest: bool
    options: SessionOptions
    """Includes the list that the learner picked, if they did."""


def titles(loaded: settings.Settings) -> Callable[[str], str]:
    return Problems(Catalog(), toolbox_file.load_safe(), loaded.data_dir, Site(loaded.leetcode_url)).title


def queue(options: SessionOptions) -> Iterator[Json]:
    """What there is to do, in order. Re-tests are left out for an interview, which cannot be one."""
    title = titles(settings.load())
    items = progress.next_up(options.cluster, of_list=options.of_list, accepted=options.accepted)
    return ({**each, "title": title(each["slug"])} for each in items if not (options.interview and each["retest"]))


def headline(item: Json) -> str:
    return plain_output.inert(f"{_LEADS[item['why']]}: {item['title']} ({item['slug']}).")


def nothing_left(options: SessionOptions) -> str:
    if options.of_list and not progress.lists()[options.of_list].problems:
        return NONE_ACCEPTED
    hidden = not options.accepted and any(each["why"] == "accepted" for each in queue(options._replace(accepted=True)))
    return NOTHING_LEFT + " --accepted also offers those that you once had Accepted." * hidden


def offer(
    items: Iterable[Json], options: SessionOptions, say: Callable[[str], None], ask: Callable[[str], str]
) -> Choice:
    """Offers each item in turn, until the learner takes one, names another problem or quits."""
    try:
        for item in items:
            say(headline(item))
            while (answer := ask(_QUESTION).strip()).lower().removeprefix("/") in ("help", "h", "?"):
                say("Name a problem by its title, number or link. `leetcode --help` lists the other commands.")
            word = answer.lower().removeprefix("/")
            if word in ("q", "quit", "exit"):
                return Choice("", False, options)
            if word in ("", "y", "yes") or word == item["slug"]:
                return Choice(item["slug"], item["retest"], options)
            if word in ("l", "list", "lists") or word in progress.lists():
                name = word if word in progress.lists() else _pick_list(say, ask)
                options = options._replace(of_list=name, cluster=None)
                return offer(queue(options), options, say, ask)
            if word not in ("s", "skip", "n", "no"):
                return Choice(answer, False, options)
    except EOFError:
        return Choice("", False, options)
    say(nothing_left(options))
    return Choice("", False, options)


def _pick_list(say: Callable[[str], None], ask: Callable[[str], str]) -> str | None:
    rows = [each for each in progress.tally(progress.lists(), progress.index().summaries()) if each["total"]]
    by_number = {str(n): each["name"] for n, each in enumerate(rows, 1)}
    for n, each in enumerate(rows, 1):
        say(f"  {n}  {each['name']}: {each['solved']} of {each['total']} solved")
    while answer := ask("Which list? Its number or name, or Enter for all problems:").strip():
        try:
            return by_number.get(answer) or progress.list_named(answer)
        except CoachError as error:
            say(plain_output.inert(str(error)))
    return None


def warn_of_broken(broken: Mapping[str, str]) -> None:
    for slug, why in broken.items():
        plain_output.note(f"Your own problem {slug} is left out. {why}")
