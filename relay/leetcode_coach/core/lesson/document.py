"""A lesson as its tutor sees and writes it."""

from pathlib import PurePosixPath
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct, field

from leetcode_coach.core import languages
from leetcode_coach.core.commands import Guidance, Level, Mode
from leetcode_coach.core.limits import CODE_LIMIT, TEXT_LIMIT

Status = Literal["none", "pass", "retry", "comment"]
GUIDANCES: tuple[Guidance, ...] = get_args(Guidance)
MOST_STEPS = 40
PROSE = "text"
"""The language of a step that is answered in words."""

Line = Annotated[str, Meta(max_length=300)]
Text = Annotated[str, Meta(max_length=TEXT_LIMIT)]
Code = Annotated[str, Meta(max_length=CODE_LIMIT)]
Count = Annotated[int, Meta(ge=0, le=1000)]
_SUFFIXES = {".md": PROSE, ".txt": PROSE}


class Part(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Case(Part, frozen=True):
    name: Line = ""
    args: tuple[Any, ...] = ()
    expected: Any = None


class Tests(Part, frozen=True):
    lang: Line = ""
    entry: Line = ""
    cases: Annotated[tuple[Case, ...], Meta(max_length=50)] = ()


class Step(Part, frozen=True):
    heading: Line = ""
    body_md: Text = ""
    task_md: Text = ""
    hints: Annotated[tuple[Text, ...], Meta(max_length=8)] = ()
    file: Line = ""
    lang: Line = ""
    starter_code: Code = ""
    tests: Tests | None = None
    concept: Line = ""
    """The topic under which the learner's profile records the step. If it is empty, the heading is used."""
    why: Text = ""
    """A follow-up question, which is asked after the step passes."""
    explained: bool | None = None
    """The tutor's verdict on the answer to `why`. If it is None, any answer counts."""
    solution: Code = ""
    """Only the leak gate reads this. Likewise, only the scripted tutor reads `cues` and `decoys`."""
    cues: tuple[Line, ...] = ()
    decoys: tuple[Line, ...] = ()
    files: Annotated[dict[Line, Text], Meta(max_length=20)] = field(default_factory=dict)
    """The files that a bash script finds beside it when it runs."""
    line: Annotated[int, Meta(ge=0)] = 0
    least_guidance: Guidance = "minimal"
    """A built-in step is left out for a learner who wants less guidance than this."""

    @property
    def cases(self) -> tuple[Case, ...]:
        return self.tests.cases if self.tests else ()

    @property
    def file_names(self) -> tuple[str, ...]:
        return (*filter(None, [self.file]), *self.files)

    @property
    def language(self) -> str:
        """In LeetCode's spelling where it has one."""
        suffix = PurePosixPath(self.file).suffix.lower()
        by_file = languages.by_suffix(suffix) or _SUFFIXES.get(suffix, suffix[1:])
        name = (self.tests and self.tests.lang) or self.lang or by_file or "python3"
        return languages.canonical(name) or name.lower()

    @property
    def topic(self) -> str:
        return " ".join((self.concept or self.heading).split())


OWN_FIELDS = Step.__struct_fields__[Step.__struct_fields__.index("concept") :]
"""The fields of a step that a tutor may leave out."""


class Progress(Part, frozen=True):
    step: Count = 0
    """The step's number, counted from 1."""
    total: Count = 0


class Feedback(Part, frozen=True):
    status: Status = "none"
    md: Text = ""


class Document(Part, frozen=True):
    mode: Mode = "sandbox"
    title: Line = ""
    level: Level = "beginner"
    goal: Text = ""
    guidance: Guidance = "balanced"
    phase: Literal["intake", "learning", "done"] = "intake"
    progress: Progress = field(default_factory=Progress)
    tutor_status: Line = "idle"
    steps: Annotated[tuple[Step, ...], Meta(max_length=MOST_STEPS)] = ()
    feedback: Feedback = field(default_factory=Feedback)
    learned: Annotated[tuple[Text | dict[str, Any], ...], Meta(max_length=100)] = ()
    gaps: Annotated[tuple[Line, ...], Meta(max_length=20)] = ()
    """Weak topics that the tutor noticed, beside those that the steps show."""
    summary_md: Text = ""

    @property
    def name(self) -> str:
        return self.title or self.goal[:80] or "A lesson"

    @property
    def current(self) -> int:
        """The open step's number, or 0 while there is none."""
        return min(max(self.progress.step, 1), len(self.steps))

    @property
    def lessons_learned(self) -> list[str]:
        return [each if isinstance(each, str) else ": ".join(map(str, each.values())) for each in self.learned]


def as_json(part: Struct) -> dict[str, Any]:
    """A copy in JSON's own types."""
    return msgspec.json.decode(msgspec.json.encode(part), type=dict[str, Any])
