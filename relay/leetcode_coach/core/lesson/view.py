"""The learner's view of a lesson, and the tutor's.

The learner's view holds no later step, no solution, and no hint that they have not asked for.
"""

from collections.abc import Mapping
from typing import Literal

from msgspec import UNSET, Struct, UnsetType, structs

from leetcode_coach.core.check import LETTERS
from leetcode_coach.core.commands import Guidance, Level, Mode
from leetcode_coach.core.data import Data, as_data
from leetcode_coach.core.lesson import comparison, rules
from leetcode_coach.core.lesson.document import OWN_FIELDS, Status, Step, as_json
from leetcode_coach.core.lesson.events import Acted, Teacher
from leetcode_coach.core.lesson.last_page import last_page
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.pleas import wants_answer
from leetcode_coach.core.run import Results

_CHAT_SHOWN = 20
FileState = Literal["same", "changed", "missing"]
"""How a repo lesson's real file compares with what the lesson last read or saved."""


class LessonProgress(Struct):
    step: int
    total: int


class LessonSummary(Struct):
    id: str
    title: str
    mode: Mode
    phase: Literal["intake", "learning", "done"]
    paused: bool
    progress: LessonProgress


class LessonCheck(Struct):
    """A multiple-choice question, which the letter of an option answers."""

    question: str
    options: list[str]
    ruled_out: list[int]
    n: int | None
    """Its number, from 1. A comparison of two changes has none."""


class LessonStep(Struct):
    n: int
    heading: str
    body_md: str
    task_md: str
    file: str
    line: int
    files: dict[str, str]
    lang: str
    hints: list[str]
    hints_left: int
    cases: list[str]
    starter_code: str
    code: str | None
    draft_id: str
    """The `session` under which the step's draft is saved."""
    reading: str | None
    """The digest of a repo lesson's real file, as the lesson last read or saved it."""
    results: Results | None
    passed: bool
    unchecked: bool
    why: str | None
    check: LessonCheck | None
    file_state: FileState | None


class LessonMessage(Struct):
    role: Literal["learner", "coach", "system"]
    text: str
    at: int
    status: Status
    about: int
    """The step that `status` is for, which may be the one before the open step."""


class LessonView(LessonSummary):
    rev: int
    goal: str
    level: Level
    guidance: Guidance
    teacher: Teacher
    tutor_status: str
    waiting: bool
    shared: bool
    branch: str | None
    step: LessonStep | None
    unsolved: list[int]
    """The earlier steps that were left without a pass."""
    can_go_on: bool
    chat: list[LessonMessage]
    page_md: str | None
    path: str | UnsetType | None = UNSET
    """Where the step's file is on disk. Only the HTTP route adds it, so that it is never mirrored."""


def summary(lesson: Lesson) -> Data:
    """A `LessonSummary`, as a dict."""
    return as_data(_summary(lesson))


def _summary(lesson: Lesson) -> LessonSummary:
    document = lesson.document
    progress = LessonProgress(lesson.current, max(document.progress.total, len(document.steps)))
    return LessonSummary(lesson.id, document.name, document.mode, document.phase, lesson.paused, progress)


def for_learner(
    lesson: Lesson, ideas: Mapping[str, str], branch: str = "", file_state: FileState | None = None
) -> Data:
    """A `LessonView`, as a dict."""
    document, step = lesson.document, lesson.step
    learning = document.phase == "learning"
    chat = [each for each in lesson.chat if each.step in (0, lesson.current) or not learning][-_CHAT_SHOWN:]
    shown = LessonView(
        **structs.asdict(_summary(lesson)),
        rev=lesson.rev,
        goal=document.goal,
        level=document.level,
        guidance=document.guidance,
        teacher=lesson.start.teacher,
        tutor_status=document.tutor_status,
        waiting=lesson.live and any(act.action not in ("pause", "resume") for _, act in lesson.inbox),
        shared=lesson.shared,
        branch=branch or None,
        step=_step(lesson, step, file_state) if step and learning else None,
        unsolved=[n for n in range(1, lesson.current) if not lesson.work_on(n).solved],
        can_go_on=rules.can_go_on(lesson),
        chat=[LessonMessage(each.role, each.text, each.at, each.status, each.about) for each in chat],
        page_md=None if lesson.live else last_page(lesson, ideas),
    )
    return as_json(shown)


def _step(lesson: Lesson, step: Step, file_state: FileState | None) -> LessonStep:
    work, check = lesson.work, _check(lesson, step)
    return LessonStep(
        n=lesson.current,
        heading=step.heading,
        body_md=step.body_md,
        task_md=step.task_md,
        file=step.file,
        line=step.line,
        files=step.files,
        lang=step.language,
        hints=list(step.hints[: work.hints]),
        hints_left=rules.hints_left(lesson),
        cases=[case.name or f"case {n}" for n, case in enumerate(step.cases, 1)],
        starter_code=step.starter_code if work.opened is None else work.opened,
        code=work.code,
        draft_id=lesson.draft_id,
        reading=work.digest if lesson.real_file else None,
        results=work.results,
        passed=work.passed,
        unchecked=work.passed and work.unchecked,
        why=_lettered(check) if check else lesson.asking or None,
        check=check,
        file_state=file_state,
    )


def _check(lesson: Lesson, step: Step) -> LessonCheck | None:
    work, dialogue = lesson.work, lesson.work.dialogue
    if work.comparing:
        return LessonCheck(comparison.question(step, work.code or ""), list(comparison.OPTIONS), [], None)
    if dialogue and (n := lesson.open_check):
        return LessonCheck(dialogue.question, list(dialogue.options), list(dialogue.ruled_out), n)
    return None


def _lettered(check: LessonCheck) -> str:
    options = (f"- **{letter}.** {option}" for letter, option in zip(LETTERS, check.options, strict=False))
    return "\n".join((check.question, "", *options))


def for_tutor(lesson: Lesson) -> Data:
    """The document, its inbox, and how each step has gone."""
    fields, blank = as_json(lesson.document), as_json(Step())
    fields["steps"] = [
        {name: value for name, value in step.items() if name not in OWN_FIELDS or value != blank[name]}
        for step in fields["steps"]
    ]
    works = ((n, lesson.work_on(n)) for n in range(1, lesson.current + 1))
    return fields | {
        "lesson": lesson.id,
        "rev": lesson.rev,
        "teacher": lesson.start.teacher,
        "paused": lesson.paused,
        "root": lesson.start.root or None,
        "inbox": inbox(lesson),
        "work": [{"step": n, "hints": w.hints, "retries": w.retries, "passed": w.passed} for n, w in works],
        "hunks": [as_json(hunk) for hunk in lesson.start.material.hunks],
    }


def inbox(lesson: Lesson) -> list[Data]:
    return [_item(lesson, act) for _, act in lesson.inbox]


def _item(lesson: Lesson, act: Acted) -> Data:
    item = {
        "action": act.action,
        "at": act.at,
        "step": act.step,
        "code": act.code,
        "text": act.text,
        "results": act.results and as_json(act.results),
        "hints_used": lesson.work_on(act.step).hints,
    }
    if act.action == "intake":
        item |= {name: getattr(lesson.document, name) for name in ("goal", "level", "guidance")}
    return item | ({"wants_answer": True} if act.action == "ask" and wants_answer(act.text) else {})


def news(lesson: Lesson) -> Data:
    """What a watcher is given: the whole inbox, and the fields of its latest item."""
    items = inbox(lesson)
    latest = items[-1] if items else {"action": None}
    return latest | {"lesson": lesson.id, "phase": lesson.document.phase, "paused": lesson.paused, "inbox": items}
