"""Guesses which command a mistyped word was meant to be."""

from collections.abc import Sequence

from rapidfuzz.distance import OSA

from leetcode_coach.core.errors import CoachError
from leetcode_coach_clients.commands.app import app
from leetcode_coach_clients.commands.common import completers

_LONG_NAME = 6
"""A title may begin with a word that is one typo from a shorter name, as "Last Stone Weight" does from `list`."""


def refuse_mistyped_command(words: Sequence[str]) -> None:
    """Without this, the word would be looked up on LeetCode as a problem, or offered for pasting."""
    if not words[0].isalpha() or any(word.startswith("--statement") for word in words):
        return
    meant = closest_command(words[0])
    could_be_a_title = len(words) > 1 and words[1].isalpha()
    if not meant or (could_be_a_title and len(meant) < _LONG_NAME):
        return
    if words[0].lower() not in completers.problems():
        raise CoachError(
            f"There is no command {words[0]!r}. Did you mean `leetcode {meant}`? `leetcode help` lists them. "
            "For a problem of that name, give its URL or number."
        )


def closest_command(word: str) -> str | None:
    """The command that is one typo away (two, if its name is long), or the only one that begins with the word."""
    word, spellings = word.lower(), {name: name for name in app if name.isalpha()} | {"version": "--version"}
    typos, nearest = min((OSA.distance(word, name), name) for name in spellings)
    if typos <= (2 if len(nearest) > _LONG_NAME else 1):
        return spellings[nearest]
    begun = [meant for name, meant in spellings.items() if name.startswith(word)]
    return begun[0] if len(begun) == 1 else None
