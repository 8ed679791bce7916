"""The outcome of grading one answer."""

from dataclasses import dataclass
from typing import Literal

Mark = Literal["pass", "partial", "fail"]


@dataclass(frozen=True)
class Grade:
    mark: Mark
    feedback: str
    via: str = "rules"
    missing: tuple[str, ...] = ()
    """The properties, or parts of a shape, that the answer lacks. They are logged, and the learner gets a question."""
    ready: bool = False
    """At step 5, the written answer is good enough, and checks must now show whether the learner understands it."""
    heard: str = ""
    """At step 5, the part of the feedback that lists the points recognised, without the question that follows."""
    refuted: bool = False
    """The feedback is the counterexample to a known misconception."""

    @property
    def passed(self) -> bool:
        return self.mark == "pass"


DO_BETTER = "That sounds like it works, but can you do better? Compare its cost with your target from step 1."

UNVERIFIED = Grade(
    "pass",
    "I have no answer key for this problem, so I could not check that. It passes as unverified.",
    "unverified",
)
