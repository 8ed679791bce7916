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
    """Vocabulary properties, or parts of a shape. For the log; the learner gets a question instead."""
    ready: bool = False
    """At step 5: the words are all that is asked of them, and checks must show whether they are understood."""
    heard: str = ""
    """At step 5: what was heard, with no question after it."""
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
