"""What the rules need from outside themselves.

Slow work is an input to the rules. A rule that lacks an outcome raises `Wanted`; the caller does the work with no
lock held, adds the outcome to `Known`, and decides again from the start.
"""

from dataclasses import dataclass
from typing import Any

from leetcode_coach.core.cards import Learned
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.run import Run
from leetcode_coach.core.session.events import Rung
from leetcode_coach.core.session.state import Session


@dataclass(frozen=True)
class Opinion:
    """A model's answer to one question. With none of the first three set, no model answered."""

    reply: str | None = None
    grade: Grade | None = None
    is_code: bool | None = None
    rung: Rung | None = None
    """How much the reply gives away, by the model's own mark."""
    via: str = ""
    notice: str = ""
    """For the learner: which backend failed, and what took over."""


@dataclass(frozen=True)
class History:
    """What the problem's earlier sessions mean for this one."""

    asked: tuple[str, ...] = ()
    """The ids of their checks, oldest first."""
    retest_on: str | None = None
    """The date of the next re-test, if that is still to come."""


@dataclass(frozen=True)
class Known:
    needs_accepted: bool = False
    """A local pass does not finish step 4."""
    has_model: bool = False
    run: Run | None = None
    history: History | None = None
    cards: dict[str, Any] | None = None
    cases_left: int | None = None
    """How many of the oracle's cases still count, after a dispute."""
    on_code: Opinion | None = None
    on_answer: Opinion | None = None
    on_chat: Opinion | None = None


NOTHING = Known()


@dataclass(eq=False)
class Wanted(Exception):
    session: Session
    """As far as the turn had got. None of that is logged yet."""


@dataclass(eq=False)
class RunWanted(Wanted):
    code: str
    lang: str
    input: str | None


@dataclass(eq=False)
class CardsWanted(Wanted):
    learned: Learned


class HistoryWanted(Wanted):
    pass


class DisputeWanted(Wanted):
    pass


class ModelWanted(Wanted):
    pass


@dataclass(eq=False)
class CodeOrProseWanted(ModelWanted):
    text: str


@dataclass(eq=False)
class GradeWanted(ModelWanted):
    step: int
    answer: str


@dataclass(eq=False)
class ReplyWanted(ModelWanted):
    rung: Rung | None = None
    """Set for a hint, along with the written hint of that rung."""
    written: str = ""
