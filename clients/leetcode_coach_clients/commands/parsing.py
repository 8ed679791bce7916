"""Turns a command line into the call that it asks for, or into an error that says how to mend it."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile

from cyclopts import CycloptsError

from leetcode_coach.core.errors import BadInputError
from leetcode_coach_clients.commands import typos
from leetcode_coach_clients.commands.app import app

_FLAG = re.compile(r"--?[A-Za-z][\w-]*(=\S*)?")


def parse(argv: Sequence[str]) -> Callable[[], int | None]:
    """Runs nothing. The call that it returns runs the command."""
    words = list(argv)
    match words:
        case [name, "--json", action, *rest] if name in app and action in app[name]:
            words = [name, action, "--json", *rest]  # otherwise `lesson --json list` would start a lesson on "list"
        case [name, *_] if name not in app:
            typos.refuse_mistyped_command(words)
    names, apps, rest = app.parse_commands(words)
    advice = f"`{' '.join(['leetcode', *names])} --help` says what it takes."
    if not (rest or apps[-1].default_command):
        raise BadInputError(f"That command needs an action.\n{advice}")
    try:
        command, bound, _ = app.parse_args(words, print_error=False, exit_on_error=False)
    except CycloptsError as error:
        raise BadInputError(f"{error}\n{advice}") from None
    # Free text may begin with a dash, so cyclopts would take a mistyped flag for a word of it.
    for word in takewhile(lambda word: word != "--", words):
        if word in bound.args and _FLAG.fullmatch(word):
            raise BadInputError(
                f"Unknown option: {word}. If it is part of your text, put -- before the text.\n{advice}"
            )
    return partial(command, *bound.args, **bound.kwargs)
