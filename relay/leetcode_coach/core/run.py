"""What came of running a learner's code."""

from typing import Literal

from msgspec import Struct

Verdict = Literal["pass", "fail", "error", "unjudged"]
Origin = Literal["statement", "confirmed", "corrected", "generated", "computed"]
"""Where a case came from. For all but `statement`, the oracle's slow solution gave the expected answer."""


class ExampleResult(Struct, frozen=True):
    n: int
    ok: bool | None
    got: str | None
    """JSON text, like `expected`. None where the code gave no answer."""
    expected: str


class Counterexample(Struct, frozen=True):
    input: str
    """It can be sent back as an input of the learner's own, unless it is so long that it was cut."""
    got: str | None
    expected: str


class Growth(Struct, frozen=True):
    """Work or memory that outgrows the design rule. It is advice, and changes no verdict."""

    of: Literal["time", "space"]
    rule: str
    grows: str
    """Such as `n^2`."""
    points: tuple[tuple[int, int], ...]
    """Steps or bytes, by n."""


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
    own_input: bool = False
    """It ran on one input of the learner's own, so the verdict says nothing of the problem as a whole."""
    growth: Growth | None = None
    origin: Origin | None = None
    """In a run with an oracle's cases: where the expected value of the case that it shows came from."""
    marks: tuple[str, ...] = ()
    """The fingerprints of the oracle's cases that a dispute of this run would drop."""


class Tick(Struct, frozen=True):
    name: str
    ok: bool
    call: str
    expected: str
    got: str | None = None
    error: str = ""


class Results(Struct, frozen=True):
    """What came of running the code of a lesson's step. Lessons' logs store it."""

    verdict: Literal["pass", "fail", "error", "unjudged"]
    """`unjudged` where there are no cases, or the code could not be run."""
    ran: bool = True
    cases: tuple[Tick, ...] = ()
    note: str = ""
    printed: str = ""
