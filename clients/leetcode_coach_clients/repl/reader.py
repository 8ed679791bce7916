"""Where the learner's input comes from: a keyboard, or a pipe."""

import re
from collections.abc import Callable, Iterable
from typing import Protocol

from leetcode_coach_clients.wire import Json

_OPENS_PYTHON = re.compile(r"(?:class \w+.*:|def \w+\(.*|import [\w.]+(?: as \w+)?|from [\w.]+ import .+|@\w+.*)\s*$")
_OPENS_SQL = re.compile(r"\s*(?:select\b|with\s+(?:recursive\s+)?\w+\s+as\b)", re.IGNORECASE)


class Reader(Protocol):
    interactive: bool
    completions: Callable[[str], Iterable[tuple[str, str, int]]]
    """For the text so far: each completion, its note, and how many characters it replaces."""

    def read(self, prompt: Callable[[], str], catch_up: Callable[[], bool]) -> str:
        """One entry, of one line or many. Raises EOFError when the learner leaves.

        `catch_up` is called after each `poke`, with the screen free to print on. It returns whether to go on reading.
        """

    def ask(self, question: str) -> str:
        """One line. Raises EOFError when there is none."""

    def pick(self, entries: list[Json], meanings: Json) -> list[str]:
        """Toolbox entries, chosen in a picker. Empty if there is no picker, or it was left."""

    def poke(self) -> None:
        """From any thread."""


def is_unfinished(text: str) -> bool:
    """Whether typed text is code that has more lines to come. A blank line, `;` or a closing fence ends it."""
    first, *rest = text.split("\n")
    if first.startswith("```"):
        return not (rest and rest[-1].strip() == "```")
    if rest and not rest[-1].strip():
        return False
    if _OPENS_SQL.match(first):
        return not text.rstrip().endswith(";")
    return opens_python(first)


def opens_python(line: str) -> bool:
    return bool(_OPENS_PYTHON.match(line))
