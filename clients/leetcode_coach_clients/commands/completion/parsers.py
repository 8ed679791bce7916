"""A command's parser, got without running the command."""

import argparse
from collections.abc import Sequence
from typing import NoReturn

from leetcode_coach_clients.commands import app


class _HelpWanted(BaseException):
    def __init__(self, parser: argparse.ArgumentParser) -> None:
        self.parser = parser


def parser_of(words: Sequence[str]) -> argparse.ArgumentParser:
    """The one that `leetcode WORDS --help` describes, caught as it is about to. So there is no copy to drift."""

    def hand_over(parser: argparse.ArgumentParser, *_: object) -> NoReturn:
        raise _HelpWanted(parser)

    print_help = argparse.ArgumentParser.print_help
    argparse.ArgumentParser.print_help = hand_over  # type: ignore[assignment, method-assign]
    try:
        app.run([*words, "--help"])
    except _HelpWanted as wanted:
        return wanted.parser
    finally:
        argparse.ArgumentParser.print_help = print_help  # type: ignore[method-assign]
    raise AssertionError(f"{words} has no --help")


def actions_of(command: str) -> dict[str, str]:
    """Those that lead to a parser of their own, each with what it does."""
    if command == "lesson":  # a goal may stand in the same place, so it chooses between two parsers itself
        from leetcode_coach_clients.commands.lesson.agent import ACTIONS

        return ACTIONS
    return {
        name: parser.description or ""
        for argument in parser_of([command])._actions
        if isinstance(argument, argparse._SubParsersAction)
        for name, parser in argument.choices.items()
    }
