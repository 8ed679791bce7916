"""What the loop needs from a keyboard or a pipe."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol


class Prompt(NamedTuple):
    text: Callable[[], str]
    """Called at each redraw, because the session may change while the prompt is up."""
    expects_prose: bool = False
    """If so, a line that starts like a query is a sentence, and Enter sends it."""
    has_clock: bool = False
    """If so, the prompt is redrawn each second."""


class Suggestion(NamedTuple):
    text: str
    note: str
    replaces: int
    """How many characters before the cursor it replaces."""


Suggest = Callable[[str], Iterable[Suggestion]]


class ClearedError(Exception):
    """The learner pressed Ctrl-C to clear what they were typing."""


class Reader(Protocol):
    @property
    def is_typing(self) -> bool:
        """Whether part of an entry has been typed."""

    def read(self, prompt: Prompt, suggest: Suggest, on_change: Callable[[], bool]) -> str:
        """One entry, of one line or many. Raises EOFError when the learner leaves.

        After each `notify` it calls `on_change`, which may print. If that returns False, the entry is empty.
        """

    def ask(self, question: str) -> str:
        """One line. Raises EOFError when there is none."""

    def notify(self) -> None:
        """Says that the session has changed. Any thread may call it."""
