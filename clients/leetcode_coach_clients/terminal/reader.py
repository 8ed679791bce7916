"""Where the learner's input comes from: a keyboard, or a pipe."""

import contextlib
import re
from collections.abc import Callable, Iterable
from typing import Literal, Protocol

from leetcode_coach.core.text import is_yes
from leetcode_coach_clients.connection.api import Json

_OPENS_PYTHON = re.compile(
    r"(?:class \w+.*:|def \w+\(.*|import [\w.]+(?: as \w+)?|from [\w.]+ import .+|@\w+.*|[A-Z_]+ = \S.*)\s*$"
)
_OPENS_SQL = re.compile(
    r"\s*(?:select\b|with\s+(?:recursive\s+)?\w+\s+as\b|delete\s+(?:\w+\s+)?(?:from\b|$)"
    r"|update\s+\w+(?:\s+set\b|\s*$)|create\s+function\b)",
    re.IGNORECASE,
)
_COMMENTS = re.compile(r"(?:(?:#|-- |//|/\*| \*).*(?:\n|$)|\n)*")


class Reader(Protocol):
    interactive: bool
    expects_prose: bool
    """Then a line that starts like a query is a sentence, and Enter sends it."""
    ticking: bool
    """Then the prompt holds a clock, and is redrawn each second."""
    completions: Callable[[str], Iterable[tuple[str, str, int]]]
    """For the text so far: each completion, its note, and how many characters it replaces."""

    @property
    def typing(self) -> bool:
        """Whether part of an entry has been typed."""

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


def confirmed(reader: Reader, question: str) -> bool:
    with contextlib.suppress(EOFError):
        return is_yes(reader.ask(f"{question} [y/N]"))
    return False


def opening(text: str) -> Literal["fence", "comment", "braces", "python", "sql"] | None:
    """The kind of code that the text starts as, past any comments."""
    if text.startswith("```"):
        return "fence"
    first = _COMMENTS.sub("", text, count=1).partition("\n")[0]
    if not first:
        return "comment" if text.strip() else None
    if first.rstrip().endswith("{"):
        return "braces"
    return "python" if _OPENS_PYTHON.match(first) else "sql" if _OPENS_SQL.match(first) else None


def is_unfinished(text: str, *, expects_prose: bool = False) -> bool:
    """Whether typed text is code that has more lines to come."""
    kind, lines = opening(text), text.split("\n")
    if kind == "fence":
        return len(lines) < 2 or lines[-1].strip() != "```"
    if kind is None or not lines[-1].strip() or (kind == "sql" and expects_prose):
        return False
    if kind == "braces":
        return text.count("{") > text.count("}")
    return kind != "sql" or not text.rstrip().endswith(";")
