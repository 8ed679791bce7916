"""A table of slash commands, and the help and completions that follow from it."""

import difflib
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.text import plain
from leetcode_coach_clients.terminal.input.reader import Suggestion

_SLASH_WORD = re.compile(r"/[^\s/*]*(?:\s|$)")
"""A path, a regular expression and a comment also start with a slash, and do not match."""


class Command(NamedTuple):
    name: str
    run: Callable[[str], object]
    """Takes the text after the name."""
    help: str = ""
    """A command with no help is another name for one that has, and is not listed."""
    argument: str = ""
    """As help shows it. `TEXT` must be given, and one in square brackets may be left out."""
    bare: bool = False
    """Whether the name alone, with no slash, is the command too."""


def run(commands: Sequence[Command], entry: str) -> bool:
    """Runs the command that the entry names. Returns False if the entry is not meant as a command."""
    by_name = {each.name: each for each in commands}
    text = plain(entry).strip().lower()
    if not (_SLASH_WORD.match(text) or (text in by_name and by_name[text].bare)):
        return False
    name = text.split()[0].removeprefix("/") or "help"
    if name not in by_name:
        close = difflib.get_close_matches(name, [each.name for each in commands if each.help], n=1, cutoff=0.7)
        advice = f"Did you mean /{close[0]}?" if close else "/help lists the commands."
        raise CoachError(f"There is no /{name} here. {advice}")
    command, argument = by_name[name], "".join(entry.split(maxsplit=1)[1:]).strip()
    if command.argument == "TEXT" and not argument:
        raise CoachError(f"Put your words after it, like this: /{name} what does this mean?")
    command.run(argument)
    return True


def help_rows(commands: Sequence[Command]) -> list[tuple[str, str]]:
    return [(f"/{each.name} {each.argument}", each.help) for each in commands if each.help]


def suggestions(commands: Sequence[Command], typed: str) -> Iterator[Suggestion]:
    for each in commands:
        if each.help and f"/{each.name}".startswith(typed.lower()):
            yield Suggestion(f"/{each.name}", each.help, len(typed))
