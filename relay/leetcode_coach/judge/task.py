"""What the judge needs to know of a problem, whichever kind it is and wherever it came from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from leetcode_coach.problems.packs.spec import Input
from leetcode_coach.problems.packs.statement import show_value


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
    """False if the expected answer is not known."""


@dataclass(frozen=True)
class Check:
    ok: bool | None
    """None if the judge cannot tell whether the answer is right."""
    note: str = ""
    """A remark for the learner, such as "1 row missing", or the reason why `ok` is None."""
    other_columns: bool = False
    """The query gave the wrong columns. It is then wrong on every input, so shrinking would show nothing."""


class Task(Protocol):
    @property
    def examples(self) -> Sequence[Case]: ...

    def job(self, code: str, lang: str) -> dict[str, Any]:
        """Builds the `Language.job` that a worker loads. Raises CannotJudgeError if the language does not suit."""

    def answer(self, value: Any) -> Any:
        """Converts the worker's value to the form that expected answers have."""

    def check(self, case: Case, got: Any) -> Check:
        """The case's answer must be `known`."""

    def read_input(self, text: str) -> Input:
        """Parses an input that the learner typed. Raises BadInputError."""

    def show_input(self, given: Input) -> str:
        """Gives Markdown for an input."""

    def show_answers(self, got: Any, case: Case, *, answered: bool) -> str:
        """Gives Markdown for the code's answer, if it `answered`, and for the expected one, if that is known."""


def input_text(given: Input) -> str:
    """Writes an input on one line, as `nums = [1,2], k = 3`."""
    return ", ".join(f"{name} = {show_value(value)}" for name, value in given.items())
