"""What the relay shows to its clients, apart from results and pushed events.

The views of a session and of a lesson are built by the rules, so their types are in `core`. They are listed here.
"""

from typing import Annotated, Literal, TypedDict

from msgspec import Meta, Struct

from leetcode_coach.core.commands import Guidance, Level
from leetcode_coach.core.data import Data
from leetcode_coach.core.lesson.view import LessonSummary, LessonView
from leetcode_coach.core.schedule.retests import Standing, Why
from leetcode_coach.core.session.state import Message
from leetcode_coach.core.session.view import ProblemPreview, SessionView
from leetcode_coach.core.toolbox import Kind

# The rules hand these out as dicts. `built_from` names the type that describes each one.
SessionViewData = Annotated[Data, Meta(extra={"built_from": SessionView})]
ChatData = Annotated[Data, Meta(extra={"built_from": dict[str, Message]})]
LessonViewData = Annotated[Data, Meta(extra={"built_from": LessonView})]
LessonSummaryData = Annotated[Data, Meta(extra={"built_from": LessonSummary})]

ProblemStatus = Literal["live", "done", "tried"]
ProblemQueue = list[tuple[str, Why]]
"""The slugs that come next, in order, each with the reason."""


class Draft(Struct, frozen=True):
    code: str = ""
    version: int = 0
    dev: str = ""
    at: int = 0


class SessionSummary(Struct):
    id: str
    slug: str
    title: str
    step: int
    live: bool
    active_at: int
    warnings: list[str]
    """About its log, such as a damaged line."""


class SessionIndex(Struct):
    sessions: list[SessionSummary]
    status: dict[str, ProblemStatus]


class ProblemRow(Struct):
    slug: str
    number: int | None
    title: str
    difficulty: str | None
    cluster: str | None
    status: ProblemStatus | Literal["new"]


class ProblemIndex(Struct):
    problems: list[ProblemRow]
    clusters: dict[str, str]
    broken: dict[str, str]


class ToolboxEntry(Struct):
    name: str
    properties: tuple[str, ...]
    aliases: tuple[str, ...]
    kind: Kind
    spellings: list[str]
    """What a search compares with the query."""


class ToolboxView(Struct):
    entries: list[ToolboxEntry]
    properties: dict[str, str]


class Pack(Struct):
    """All that the web app keeps in order to work while the relay is out of reach."""

    hash: str
    clusters: dict[str, str]
    problems: list[ProblemPreview]
    broken: list[str]
    """The learner's own problems that did not load."""
    plan: dict[Kind, str]
    """An interview's first prompt."""
    toolbox: ToolboxView


class PlannedRetest(Struct):
    slug: str
    title: str
    stage: int
    due: str
    """A local day, as YYYY-MM-DD. So is `solved`."""
    solved: str


class Suggestion(Struct):
    slug: str
    title: str
    why: Why
    retest: bool


class ClusterTally(Struct):
    name: str
    title: str
    total: int
    solved: int
    started: int
    """It includes the solved ones."""


class ListTally(ClusterTally):
    problems: tuple[str, ...]
    queue: ProblemQueue


class StudyProgress(Struct):
    """The part of `Progress` that is read from the session logs."""

    retests: list[PlannedRetest]
    """Every re-test that is not yet done, whether or not it is due."""
    clusters: list[ClusterTally]
    lists: list[ListTally]
    standings: dict[str, Standing]
    next: list[Suggestion]
    """The first few of `queue` for each reason, with their titles."""
    queue: ProblemQueue


class ReminderStatus(TypedDict):
    key: str
    """The relay's VAPID public key, in base64url."""
    at: str
    snoozed_until: int | None
    devices: list[str]


class Progress(StudyProgress):
    reminders: ReminderStatus


class BundledLesson(TypedDict):
    name: str
    title: str
    goal: str


class LessonHome(TypedDict):
    """What a learner can start."""

    bundled: list[BundledLesson]
    has_model: bool
    drill: int
    """How many topics a drill would take."""
    streak: int
    level: Level
    guidance: Guidance


class LessonIndex(LessonHome):
    lessons: list[LessonSummaryData]


VIEWS = (SessionView, LessonView, Draft, SessionIndex, ProblemIndex, Pack, Progress, LessonIndex)
