"""What came of running a learner's code."""

from typing import Literal

from msgspec import Struct

Verdict = Literal["pass", "fail", "error", "unjudged"]


class ExampleResult(Struct, frozen=True):
    n: int
    ok: bool | None
    got: str | None
    """JSON text, like `expected`. None where the code gave no answer."""
    expected: str


class Counterexample(Struct, frozen=True):
    input: str
    got: str | None
    expected: str


class Run(Struct, frozen=True):
    verdict: Verdict
    report: str
    """The whole outcome as Markdown, for the learner to read."""
    examples: tuple[ExampleResult, ...] = ()
    error: str | None = None
    counterexample: Counterexample | None = None
    line: int | None = None
    """Where in the learner's code the error arose."""
    warning: str | None = None
