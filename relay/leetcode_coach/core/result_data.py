"""The `data` of a successful result. DOCS-relay.md says which fields each kind of request gives."""

from typing import TypedDict

from leetcode_coach.core.commands import Rung
from leetcode_coach.core.grading.grade import Mark
from leetcode_coach.core.run import Counterexample, ExampleResult, Growth, Origin, Results, Verdict


class CardsBuilt(TypedDict):
    built: int
    deck: str | None
    error: str | None


class ResultData(TypedDict, total=False):
    """Every field that a success can carry. A chat message may be taken as any other request, so they share one type.

    A request about reminders gives a `ReminderStatus`.
    """

    session: str
    lesson: str
    msg: str
    rung: Rung | None
    offer: int
    version: int
    cases_left: int
    results: Results | None

    # After a try at a step
    step: int
    grade: Mark
    feedback: str
    attempt: int
    can_force: bool
    via: str
    next_step: int | None
    right: bool
    free: bool
    forced: bool
    standing: str
    cards: CardsBuilt

    # After a run
    verdict: Verdict
    examples: list[ExampleResult]
    error: str | None
    counterexample: Counterexample | None
    line: int | None
    warning: str | None
    own_input: bool
    growth: Growth | None
    origin: Origin | None
