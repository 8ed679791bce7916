"""The reply to a Tab."""

import argparse
import os
from collections.abc import Iterable

import argcomplete

from leetcode_coach_clients.commands.app import COMMANDS
from leetcode_coach_clients.commands.completion.parsers import actions_of, parser_of
from leetcode_coach_clients.commands.completion.values import values


def answer() -> int:
    """argcomplete writes the reply where the shell's hook reads it, and ends the process."""
    skipped = int(os.environ["_ARGCOMPLETE"])
    words = argcomplete.split_line(os.environ["COMP_LINE"], int(os.environ["COMP_POINT"]))[3][skipped:]
    command = [word for word in words[:1] if word in COMMANDS]
    if command and words[1:] and words[1] in actions_of(words[0]):
        command.append(words[1])
    # It counts the words that name the program, as in `python -m X`. Those of the command are passed over likewise.
    os.environ["_ARGCOMPLETE"] = str(skipped + len(command))

    def complete(prefix: str, action: argparse.Action, **_: object) -> Iterable[str]:
        return values(command, words[len(command) :], action, prefix)

    parser = parser_of(command)
    for argument in parser._actions:
        if argument.choices is None:
            argument.completer = complete  # type: ignore[attr-defined]
    argcomplete.autocomplete(parser, always_complete_options=False)
    return 0
