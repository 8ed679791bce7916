"""Finding the right command: `leetcode help`, and the guess at a mistyped one."""

import argparse
from collections.abc import Sequence

from leetcode_coach.core.errors import CoachError
from leetcode_coach_clients.commands import app
from leetcode_coach_clients.commands.app import COMMANDS

_SPELLINGS = {name: name for name in COMMANDS} | {"version": "--version"}
_DISTINCT_FROM = 6
"""Titles begin with words one slip from a shorter name, as "Last Stone Weight" and "Text Justification" do."""


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("leetcode help", description="The commands, or one command's flags.")
    parser.add_argument("command", nargs="*", metavar="COMMAND", help="such as `due`, or `session run`")
    words = parser.parse_args(argv).command
    if words and words[0] not in COMMANDS:
        meant = _meant(words[0])
        guess = f" Did you mean `leetcode help {meant}`?" if meant in COMMANDS else ""
        raise CoachError(f"There is no command {words[0]!r}.{guess} `leetcode help` lists them.")
    return app.run([*words, "--help"])


def other_commands() -> str:
    lines = (f"  leetcode {f'{name} {each.takes}':19}{each.does}" for name, each in COMMANDS.items())
    return "\n".join(["other commands:", *lines])


def refuse_a_slip(argv: Sequence[str]) -> None:
    """A mistyped command would otherwise be looked up on LeetCode as a problem, or offered for pasting."""
    if not (argv and argv[0].isalpha()) or any(word.startswith("--statement") for word in argv):
        return
    meant = _meant(argv[0])
    could_be_a_title = len(argv) > 1 and argv[1].isalpha()
    if not meant or (could_be_a_title and len(meant) < _DISTINCT_FROM):
        return
    from leetcode_coach_clients.commands import known

    if argv[0].lower() not in known.problems():
        raise CoachError(
            f"There is no command {argv[0]!r}. Did you mean `leetcode {meant}`? `leetcode help` lists them. "
            "For a problem of that name, give its URL or number."
        )


def _meant(word: str) -> str | None:
    """The command that is one slip away (two, if it is long), or that alone begins so."""
    from rapidfuzz.distance import OSA

    word = word.lower()
    slips, nearest = min((OSA.distance(word, name), name) for name in _SPELLINGS)
    if slips <= (2 if len(nearest) > _DISTINCT_FROM else 1):
        return _SPELLINGS[nearest]
    begun = [meant for name, meant in _SPELLINGS.items() if name.startswith(word)]
    return begun[0] if len(begun) == 1 else None
