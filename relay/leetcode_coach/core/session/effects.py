"""The work that the rules of a session ask for, and the outcomes that they get back."""

from dataclasses import dataclass, field
from typing import TypeVar

from leetcode_coach.core.cards import Learned
from leetcode_coach.core.commands import Rung
from leetcode_coach.core.data import Data
from leetcode_coach.core.effects import EffectRequest, Outcomes
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.run import Run
from leetcode_coach.core.session.state import Session

T = TypeVar("T")


@dataclass(frozen=True)
class Context:
    """What the rules know beside the session's state."""

    needs_accepted: bool = False
    """Step 4 needs an Accepted on LeetCode, so a local pass does not finish it."""
    has_model: bool = False
    outcomes: Outcomes = field(default_factory=Outcomes)


@dataclass(frozen=True)
class Opinion:
    """A model's answer to one question. If none of the first three fields is set, no model answered."""

    reply: str | None = None
    grade: Grade | None = None
    is_code: bool | None = None
    rung: Rung | None = None
    """How much the reply gives away, by the model's own mark."""
    via: str = ""
    notice: str = ""
    """Tells the learner which backend failed, and what took over."""


@dataclass(frozen=True)
class History:
    """What the problem's earlier sessions mean for this one."""

    asked: tuple[str, ...] = ()
    """The ids of their checks, oldest first."""
    retest_on: str | None = None
    """The date of the next re-test, if that is still to come."""


@dataclass
class SessionEffect(EffectRequest[T]):
    session: Session = field(compare=False)
    """The state as far as the turn had got. None of that is logged yet."""


@dataclass
class RunRequest(SessionEffect[Run]):
    code: str
    lang: str
    input: str | None


@dataclass
class CardsRequest(SessionEffect[Data]):
    learned: Learned = field(compare=False)


class HistoryRequest(SessionEffect[History]):
    pass


class DisputeRequest(SessionEffect[int]):
    """Drops the oracle's case that the last run failed on. The outcome is how many cases still count."""


class ModelRequest(SessionEffect[Opinion]):
    pass


@dataclass
class CodeOrProseRequest(ModelRequest):
    text: str


@dataclass
class GradeRequest(ModelRequest):
    step: int
    answer: str


@dataclass
class ReplyRequest(ModelRequest):
    rung: Rung | None = None
    """For a hint, its rung. `written` is then the pack's hint for that rung."""
    written: str = ""
