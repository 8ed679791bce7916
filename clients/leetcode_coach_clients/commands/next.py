"""`leetcode next`: due re-tests, then what was revealed or abandoned, then something new."""

import json
import sys
from typing import Annotated

from cyclopts import App, Parameter

from leetcode_coach.core.errors import BadInputError
from leetcode_coach.problems import reference
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach.reports import progress
from leetcode_coach_clients.commands.common import completers
from leetcode_coach_clients.commands.common.parameters import AsJson
from leetcode_coach_clients.commands.common.session_options import NO_FLAGS, SessionFlags
from leetcode_coach_clients.terminal.problem.offer import headline, nothing_left, offer, queue

app = App(
    name="next", help_epilogue="It offers a due re-test, then a problem that you left three days ago, then a new one."
)


@app.default
def next_problem(
    *stray: Annotated[str, Parameter(show=False)],
    flags: SessionFlags = NO_FLAGS,
    skip: Annotated[tuple[str, ...], Parameter(completer=completers.problems, metavar="PROBLEM")] = (),
    as_json: Annotated[AsJson, Parameter(help="List them in order, and start nothing.")] = False,
) -> None:
    """
    Args:
        skip: Leave this problem out. It may be repeated.
    """
    if stray:
        raise BadInputError(
            '`next` takes no problem. To start one, leave `next` out, or quote its title: leetcode "next ..."'
        )
    options = flags.options()
    skipped = {_slug_of(text) for text in skip}
    items = (each for each in queue(options) if each["slug"] not in skipped)
    if as_json:
        print(json.dumps(list(items), indent=2))
        return
    if sys.stdin.isatty():
        problem, retest, options = offer(items, options, print, lambda question: input(f"{question} "))
    elif first := next(items, None):  # what comes down a pipe is meant for the session
        print(headline(first))
        problem, retest = first["slug"], first["retest"]
    else:
        print(nothing_left(options))
        return
    if not problem:
        return
    # Deferred because --json needs no REPL, whose prompt_toolkit and rich take over 100 ms to import.
    from leetcode_coach_clients.terminal.problem.start import practise

    # A re-test is cold, so it is not started from its cluster, which the session would then show.
    if retest or progress.cluster_of(problem) != options.cluster:
        options = options._replace(cluster=None)
    practise(problem, options, retest=retest)


def _slug_of(text: str) -> str:
    wanted, catalog = reference.parse(text), Catalog()
    return wanted.slug if wanted.slug and not catalog.get(wanted) else catalog.find(text).slug
