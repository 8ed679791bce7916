"""What may stand for an argument whose parser lists no choices."""

import argparse
from collections.abc import Iterable, Sequence

from argcomplete.completers import DirectoriesCompleter, FilesCompleter

from leetcode_coach_clients.commands import known
from leetcode_coach_clients.commands.app import COMMANDS
from leetcode_coach_clients.commands.completion.parsers import actions_of

_SUMMARIES = {name: each.does for name, each in COMMANDS.items()}


def values(command: Sequence[str], before: Sequence[str], argument: argparse.Action, prefix: str) -> Iterable[str]:
    """`before` holds the words between the command and the one being typed. A dict also describes each value."""
    match *command, argument.dest:
        case ("problem",) if not before:
            return _SUMMARIES | dict.fromkeys(known.problems(), "")
        case "help", "command":
            return actions_of(before[0]) if before and before[0] in COMMANDS else _SUMMARIES
        case "list", "words":
            return _for_list(before, prefix)
        case "lesson", "goal":
            return _for_lesson(before)
        case "pack", "problems" if before:
            return [*known.problems(), *DirectoriesCompleter()(prefix)]
        case "skill", "names" if before:
            from leetcode_coach_clients.commands.skill import shipped

            return shipped()
        case *_, "problem" | "skip":
            return known.problems()
        case *_, "lang":
            return known.languages()
        case *_, "cluster":
            return known.clusters()
        case *_, "list":
            return known.lists()
        case *_, "lesson":
            return known.lessons()
        case *_, "dir" | "out":
            return DirectoriesCompleter()(prefix)
    is_a_file = argument.metavar == "FILE" or argument.dest in ("file", "diff")
    return FilesCompleter()(prefix) if is_a_file else ()


def _for_list(before: Sequence[str], prefix: str) -> Iterable[str]:
    if "import" in before:
        return FilesCompleter()(prefix)
    return known.lists() + ["import", "remove"] * ("remove" not in before)


def _for_lesson(before: Sequence[str]) -> Iterable[str]:
    if "open" in before:
        return known.lessons()
    starts = dict.fromkeys(known.bundled_lessons(), "")
    return starts if before else actions_of("lesson") | {"open": "go on with a lesson"} | starts
