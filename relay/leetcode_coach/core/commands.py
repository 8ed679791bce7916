"""What a learner can ask for: the body of each kind of request.

`protocol.requests.COMMANDS` gives each one its kind. The unions at the end say which rules handle it, so that mypy
reports a request that nothing handles.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from leetcode_coach.core.limits import CODE_LIMIT, MINUTES_LIMIT, PICKS_LIMIT, TEXT_LIMIT

NAME_LIMIT = 500
StepNumber = Annotated[int, Meta(ge=1, le=5)]
Rung = Literal["H0", "H1", "H2", "H3"]
"""How far up the ladder of hints a hint is."""
Name = Annotated[str, Meta(max_length=NAME_LIMIT)]


def _check(name: str, text: str | None, limit: int, *, may_be_empty: bool = False) -> None:
    """msgspec reports a ValueError from `__post_init__` as a validation error."""
    if text is not None and not (may_be_empty or text.strip()):
        raise ValueError(f"`{name}` is empty")
    if text is not None and len(text.encode()) > limit:
        raise ValueError(f"`{name}` is over the limit of {limit // 1024} KiB")


class Start(Struct, frozen=True):
    slug: Name | int
    lang: Name | None = None
    retest: bool | None = None
    local: bool | None = None
    cluster: Name | None = None
    statement: str | None = None
    interview: bool | None = None
    minutes: Annotated[int, Meta(ge=1, le=MINUTES_LIMIT)] | None = None

    def __post_init__(self) -> None:
        _check("statement", self.statement or None, CODE_LIMIT)


class InSession(Struct, frozen=True):
    session: Name


class End(InSession, frozen=True):
    pass


class Say(InSession, frozen=True):
    text: str

    def __post_init__(self) -> None:
        _check("text", self.text, TEXT_LIMIT)


class GradeStep(InSession, frozen=True):
    step: StepNumber
    answer: str | None = None
    picks: Annotated[tuple[Name, ...], Meta(max_length=PICKS_LIMIT)] | None = None
    force: bool | None = None
    dispute: bool | None = None
    choice: Annotated[int, Meta(ge=0, le=3)] | None = None
    check: Name | None = None
    """The id of the check that the learner was looking at."""

    def __post_init__(self) -> None:
        _check("answer", self.answer or None, TEXT_LIMIT)


class Hint(InSession, frozen=True):
    pass


class Reveal(InSession, frozen=True):
    pass


class RunCode(InSession, frozen=True):
    code: str
    lang: Name | None = None
    input: str | None = None
    """An input of the learner's own, to run in place of the cases."""
    force: bool = True
    """False for code that was queued ahead of a grade: it is then refused where it would force step 2."""

    def __post_init__(self) -> None:
        _check("code", self.code, CODE_LIMIT)
        _check("input", self.input, TEXT_LIMIT)


class DisputeCase(InSession, frozen=True):
    """Disputes the case that the last run failed on, if a model's code gave its expected value."""


class SaveDraft(InSession, frozen=True):
    """Saves unsent code. A draft is not part of a session's state, and may be empty."""

    code: str
    base: Annotated[int, Meta(ge=0, lt=2**31)] = 0

    def __post_init__(self) -> None:
        _check("code", self.code, CODE_LIMIT, may_be_empty=True)


class Subscribe(Struct, frozen=True):
    """A browser's push subscription. Like the next two, it belongs to no session."""

    endpoint: Annotated[str, Meta(max_length=2048)]
    p256dh: Name
    auth: Name


class Unsubscribe(Struct, frozen=True):
    endpoint: Annotated[str, Meta(max_length=2048)]


class Snooze(Struct, frozen=True):
    hours: Annotated[float, Meta(ge=0, le=24 * 60)]
    """0 ends a snooze."""


Level = Literal["beginner", "intermediate", "advanced"]
Guidance = Literal["minimal", "balanced", "guided"]
Mode = Literal["sandbox", "repo", "diff", "drill"]
PathName = Annotated[str, Meta(max_length=4096)]


class LessonStart(Struct, frozen=True):
    """If `level` and `guidance` are given, the lesson skips its opening questions."""

    mode: Mode = "sandbox"
    goal: Name | None = None
    level: Level | None = None
    guidance: Guidance | None = None
    folder: PathName | None = None
    """Where `file` and `change` are looked for."""
    file: PathName | None = None
    change: PathName | None = None
    share: bool | None = None
    local: bool | None = None


class InLesson(Struct, frozen=True):
    lesson: Name


class LessonAct(InLesson, frozen=True):
    action: Literal[
        "intake", "hint", "run", "submit", "review", "ask", "explain", "next", "skip",
        "pause", "resume", "end", "reload", "branch", "share",
    ]  # fmt: skip
    step: int | None = None
    """The step that the learner was looking at."""
    code: str | None = None
    text: str | None = None
    level: Level | None = None
    guidance: Guidance | None = None
    reading: str | None = None
    """The digest of the real file that `code` began from, as the view's step gave it."""
    check: int | None = None
    """The number of the check that the learner was looking at."""

    def __post_init__(self) -> None:
        _check("code", self.code, CODE_LIMIT, may_be_empty=True)
        _check("text", self.text, TEXT_LIMIT, may_be_empty=True)


class LessonNew(Struct, frozen=True):
    document: dict[str, Any]
    folder: PathName | None = None
    share: bool | None = None


class LessonPatch(InLesson, frozen=True):
    patch: dict[str, Any]


LessonCommand = LessonStart | LessonAct | LessonNew | LessonPatch
ReminderCommand = Subscribe | Unsubscribe | Snooze
SessionCommand = End | Say | GradeStep | Hint | Reveal | RunCode | DisputeCase
Command = Start | SessionCommand | SaveDraft | ReminderCommand | LessonCommand
