"""A lesson's state, and how each event changes it."""

from dataclasses import dataclass, field
from dataclasses import replace as changed
from typing import Any, Literal

import msgspec
from msgspec.structs import replace
from pyrsistent import PMap, PVector, pmap, pvector

from leetcode_coach.core.lesson.document import Document, Feedback, Status, Step, as_json
from leetcode_coach.core.lesson.events import Acted, Dialogue, Event, Noted, Started, Synced, Taught
from leetcode_coach.core.run import Results

_CHAT_KEPT = 100


@dataclass(frozen=True)
class Change:
    """The latest change to a step's real file that the lesson knows of."""

    dev: str | None
    at: int
    replaced: frozenset[str]
    """The digests that this device has saved over, with no other change in between."""
    read_by: frozenset[str | None] = frozenset()
    """The devices that have read the file since."""


@dataclass(frozen=True)
class Work:
    """How one step has gone."""

    hints: int = 0
    retries: int = 0
    code: str | None = None
    results: Results | None = None
    submitted: bool = False
    passed: bool = False
    accepted: str | None = None
    """The code that the pass was given for."""
    green: str | None = None
    """The latest code that met every case."""
    rejected: bool = False
    """The tutor turned down code that met every case, so the cases alone no longer settle the step."""
    skipped: bool = False
    answered: bool = False
    dialogue: Dialogue | None = None
    comparing: bool = False
    """The learner is to judge `code` against the change."""
    unchecked: bool = False
    """A pass rests on the learner's word, or came after they had seen the change."""
    opened: str | None = None
    digest: str | None = None
    readings: int = 0
    change: Change | None = None
    at: int = 0

    @property
    def solved(self) -> bool:
        return self.passed or (self.green is not None and not self.rejected)


@dataclass(frozen=True)
class Message:
    role: Literal["learner", "coach", "system"]
    text: str
    at: int
    step: int
    """The step under which it is shown."""
    status: Status = "none"
    about: int = 0


@dataclass(frozen=True)
class Lesson:
    id: str
    start: Started
    document: Document
    works: PMap[int, Work] = field(default_factory=pmap)
    inbox: PVector[tuple[int, Acted]] = field(default_factory=pvector)
    """What the tutor has yet to answer. Each item has a number, which is the `rev` at which it came."""
    chat: PVector[Message] = field(default_factory=pvector)
    submitted_at: PVector[int] = field(default_factory=pvector)
    paused: bool = False
    consent: bool = False
    rev: int = 1
    active_at: int = 0

    @property
    def live(self) -> bool:
        return self.document.phase != "done"

    @property
    def current(self) -> int:
        return self.document.current

    @property
    def step(self) -> Step | None:
        return self.document.steps[self.current - 1] if self.current else None

    @property
    def work(self) -> Work:
        return self.work_on(self.current)

    def work_on(self, n: int) -> Work:
        return self.works.get(n) or Work()

    @property
    def shared(self) -> bool:
        """Whether it may go to Firebase. The learner's own source code does so only with their consent."""
        return self.consent or self.document.mode not in ("repo", "diff")

    @property
    def real_file(self) -> str:
        """The open step's file in the learner's repository, if it has one."""
        return self.step.file if self.step and self.start.root else ""

    @property
    def asking(self) -> str:
        """The open step's `why`, from its pass until the tutor has done with it. An agent takes one answer."""
        step, work = self.step, self.work
        if not (step and work.passed):
            return ""
        if self.start.teacher == "agent":
            return "" if work.answered else step.why
        return step.why if (work.dialogue.open if work.dialogue else step.explained is None) else ""

    @property
    def open_check(self) -> int | None:
        """The number of the check on `why` that a letter would answer."""
        dialogue = self.work.dialogue
        return dialogue.check if self.asking and dialogue and dialogue.options and not self.work.comparing else None

    @property
    def draft_id(self) -> str:
        return f"{self.id}-{self.current}-{self.work.readings}"


def begin(lesson_id: str, start: Started) -> Lesson:
    return Lesson(lesson_id, start, start.document, consent=start.share, active_at=start.at)


def evolve(lesson: Lesson, event: Event) -> Lesson:
    lesson = changed(lesson, rev=lesson.rev + 1, active_at=event.at)
    match event:
        case Acted():
            return _acted(lesson, event)
        case Taught():
            return _taught(lesson, event)
        case Noted():
            return _say(lesson, Message("system", event.text, event.at, lesson.current))
        case Synced():
            return _synced(lesson, event)
    return lesson


def difference(before: Document, after: Document) -> Taught:
    old, new = as_json(replace(before, steps=())), as_json(replace(after, steps=()))
    steps = {n: step for n, step in enumerate(after.steps) if before.steps[n : n + 1] != (step,)}
    return Taught({name: value for name, value in new.items() if value != old[name]}, steps, len(after.steps))


def _work(lesson: Lesson, n: int, **changes: Any) -> Lesson:
    return changed(lesson, works=lesson.works.set(n, changed(lesson.work_on(n), **changes)))


def _say(lesson: Lesson, message: Message) -> Lesson:
    return changed(lesson, chat=lesson.chat[-_CHAT_KEPT:].append(message))


def _document(lesson: Lesson, **changes: Any) -> Lesson:
    return changed(lesson, document=replace(lesson.document, **changes))


def _synced(lesson: Lesson, synced: Synced) -> Lesson:
    work, change = lesson.work, lesson.work.change
    if work.digest and work.digest != synced.digest:
        earlier = change.replaced if change and change.dev == synced.dev else frozenset()
        change = Change(synced.dev, synced.at, earlier | {work.digest} if synced.code is None else frozenset())
    elif change:
        change = changed(change, read_by=change.read_by | {synced.dev})
    fresh = {} if synced.code is None else {"opened": synced.code, "code": None, "readings": work.readings + 1}
    return _work(lesson, lesson.current, digest=synced.digest, change=change, **fresh)


def _acted(lesson: Lesson, act: Acted) -> Lesson:
    n, document = act.step, lesson.document
    if n and act.action not in ("pause", "resume", "end", "share", "branch"):
        lesson = _work(lesson, n, at=act.at)
    if act.code is not None and act.results:
        green = act.code if act.results.verdict == "pass" else lesson.work_on(n).green
        comparing = lesson.work_on(n).comparing and act.code == lesson.work_on(n).code
        lesson = _work(lesson, n, code=act.code, results=act.results, green=green, comparing=comparing)
    if act.for_tutor:
        lesson = _document(changed(lesson, inbox=lesson.inbox.append((lesson.rev, act))), tutor_status="thinking")
    if act.action in ("ask", "explain"):
        lesson = _say(lesson, Message("learner", act.text, act.at, n))
    match act.action:
        case "intake":
            chosen = {"level": act.level or document.level, "guidance": act.guidance or document.guidance}
            return _document(lesson, phase="learning", goal=act.text or document.goal, **chosen)
        case "hint":
            return _work(lesson, n, hints=lesson.work.hints + 1)
        case "submit":
            lesson = changed(lesson, submitted_at=lesson.submitted_at.append(act.at))
            return _document(_work(lesson, n, submitted=True), feedback=Feedback())
        case "explain":
            return _work(lesson, n, answered=True)
        case "next" | "skip":
            lesson = _work(lesson, n, skipped=True) if act.action == "skip" and n else lesson
            progress = replace(document.progress, step=n + 1) if n < len(document.steps) else document.progress
            return _document(lesson, progress=progress, feedback=Feedback())
        case "pause" | "resume":
            return changed(lesson, paused=act.action == "pause")
        case "share":
            return changed(lesson, consent=True)
        case "end":
            return _document(changed(lesson, paused=False), phase="done")
    return lesson


def _taught(lesson: Lesson, taught: Taught) -> Lesson:
    handed_in, before = dict(lesson.inbox).get(taught.answers), lesson.document
    about = handed_in.step if handed_in else lesson.current
    steps = dict(enumerate(before.steps)) | taught.steps
    document = msgspec.convert(as_json(replace(before, steps=())) | taught.fields, Document)
    inbox = pvector(each for each in lesson.inbox if each[0] > taught.cleared)
    if lesson.inbox and not inbox and "tutor_status" not in taught.fields:
        document = replace(document, tutor_status="idle")
    document = replace(document, steps=tuple(steps[n] for n in range(taught.count) if n in steps))
    lesson = changed(lesson, document=document, inbox=inbox)
    for n, step in taught.steps.items():
        if n < len(before.steps) and step.tests != before.steps[n].tests:
            lesson = _work(lesson, n + 1, results=None, passed=False, accepted=None, green=None, rejected=False)
    if taught.dialogue:
        lesson = _work(lesson, about, dialogue=taught.dialogue)
    if taught.unchecked:
        lesson = _work(lesson, about, unchecked=True)
    if taught.compares and handed_in and handed_in.code == (work := lesson.work_on(about)).code:
        lesson = _work(lesson, about, comparing=True, unchecked=work.unchecked or not work.passed)
    if said := taught.said:
        if about and said.status in ("pass", "retry"):
            work = _judged(lesson.work_on(about), handed_in, passed=said.status == "pass")
            lesson = changed(lesson, works=lesson.works.set(about, work))
        lesson = _say(lesson, Message("coach", said.md, taught.at, lesson.current, said.status, about))
    return lesson


def _judged(work: Work, handed_in: Acted | None, *, passed: bool) -> Work:
    """A retry takes back a pass only if it is about the same code. Other code was an experiment."""
    code, results = (handed_in or work).code, (handed_in or work).results
    work = changed(work, comparing=False)
    if passed:
        return changed(work, passed=True, accepted=code)
    work = changed(work, retries=work.retries + 1)
    if work.passed and code != work.accepted:
        return work
    is_green = bool(results and results.verdict == "pass")
    return changed(work, passed=False, accepted=None, rejected=work.rejected or is_green)
