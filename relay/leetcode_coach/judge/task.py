"""What the judge needs to know of a problem, whichever kind it is and wherever it came from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from leetcode_coach.problems.packs.spec import Input


class CannotJudgeError(Exception):
    """Nothing can be run. `word` becomes the run's `error`, and `why` tells the learner what to do instead."""

    def __init__(self, word: str, why: str) -> None:
        super().__init__(why)
        self.word = word
        self.why = why


@dataclass(frozen=True)
class Case:
    given: Input
    expected: Any = None
    known: bool = True
    """False where no expected answer could be had."""


@dataclass(frozen=True)
class Check:
    ok: bool | None
    """None where it cannot be told."""
    note: str = ""
    """Such as "same items, other order", or why it cannot be told."""
    other_columns: bool = False
    """A query that has them is wrong on every input, so a smaller one would show nothing."""


class Task(Protocol):
    @property
    def examples(self) -> Sequence[Case]: ...

    def job(self, code: str, lang: str) -> dict[str, Any]:
        """What the worker needs beside the inputs: `harness`, `code`, `lang` and that harness's own fields."""

    def answer(self, value: Any) -> Any:
        """The worker's value, in the form that expected answers have."""

    def check(self, case: Case, got: Any) -> Check: ...

    def read_input(self, text: str) -> Input:
        """An input as the learner typed it. Raises BadInputError."""

    def show_input(self, given: Input) -> str:
        """Markdown."""

    def show_answers(self, got: Any, case: Case, *, answered: bool) -> str:
        """Markdown for the code's answer, if it `answered`, and the expected one, if that is known."""
