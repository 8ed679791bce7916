"""The events of a lesson's log, and the values that they carry. This is the stored format."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from leetcode_coach.core.commands import Guidance, Level
from leetcode_coach.core.lesson.document import MOST_STEPS, Document, Feedback, Step
from leetcode_coach.core.run import Results

Teacher = Literal["script", "model", "agent"]
StepNumber = Annotated[int, Meta(ge=0, le=MOST_STEPS)]


class Hunk(Struct, frozen=True):
    """In the file as it was, `lines` take the place of those from `start` to before `end`, counted from 0."""

    file: str
    start: int
    end: int
    lines: tuple[str, ...]
    message: str = ""
    """The message of the commit that made the change."""


class Dialogue(Struct, frozen=True, omit_defaults=True):
    """The state of the built-in tutor's follow-up on a step's `why`. It never holds which option is right."""

    open: bool = True
    tries: tuple[str, ...] = ()
    pleas: int = 0
    question: str = ""
    """The question of the latest check. `options` and `ruled_out` belong to that check too."""
    options: tuple[str, ...] = ()
    ruled_out: tuple[int, ...] = ()
    check: Annotated[int, Meta(ge=1)] = 1
    """The number of the latest check."""


class Material(Struct, frozen=True, omit_defaults=True):
    """The source from which each step is written when the learner reaches it. The learner sees none of it."""

    steps: tuple[Step, ...] = ()
    before: dict[str, str] = {}
    hunks: tuple[Hunk, ...] = ()
    file: str = ""
    """The one file of a repo lesson that a model teaches."""
    onward: str = ""
    """What to try next."""


class Fact(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="event"):
    at: Annotated[int, Meta(ge=0, lt=2**47)] = 0
    """The time of the event. The bound keeps it within the range of a date."""


class Started(Fact, frozen=True, tag="lesson_start"):
    document: Document
    teacher: Teacher
    material: Material = msgspec.field(default_factory=Material)
    root: str = ""
    """The repository of a repo lesson."""
    share: bool = False
    local: bool = False


class Acted(Fact, frozen=True, tag="lesson_act"):
    action: str
    step: StepNumber = 0
    code: str | None = None
    text: str = ""
    results: Results | None = None
    level: Level | None = None
    guidance: Guidance | None = None
    for_tutor: bool = False


class Taught(Fact, frozen=True, tag="lesson_patch"):
    """The outcome of a tutor's patch.

    The patch itself is not stored, so a change in how patches are read cannot alter a stored lesson.
    """

    fields: dict[str, Any] = {}
    steps: dict[int, Step] = {}
    count: StepNumber = 0
    said: Feedback | None = None
    cleared: int = 0
    """The inbox's items up to this number are done with."""
    answers: int = 0
    """The number of the inbox's item whose code `said` is about. With none, it is about the open step."""
    dialogue: Dialogue | None = None
    compares: bool = False
    """The learner is shown the change beside their own, to judge."""
    unchecked: bool = False
    """Nothing could confirm the pass that `said` gives."""


class Noted(Fact, frozen=True, tag="lesson_note"):
    text: str


class Synced(Fact, frozen=True, tag="lesson_file"):
    """What the open step's file in the repository held when it was read or saved."""

    digest: str
    code: str | None = None
    """The file's text. It is set when the file was read, and not when it was saved."""
    dev: str | None = None
    """The device that asked for it."""


Event = Started | Acted | Taught | Noted | Synced
