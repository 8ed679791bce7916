"""A session's state: an immutable value, derived from its events and from nothing else.

Steps finish in order. Those before the open one are passed or forced, and those after it are locked, so
finishing a step forces any earlier one that is unfinished. That one rule gives the `req:` short cut, and it
makes sense of logs by other writers, which hold only some of the events.
"""

from dataclasses import dataclass
from typing import Literal, get_args

from msgspec import Struct, field
from msgspec.structs import replace
from pyrsistent import PVector, pvector

from leetcode_coach.core import languages
from leetcode_coach.core.commands import Rung
from leetcode_coach.core.grading.grade import Mark
from leetcode_coach.core.session import events as e

Status = Literal["locked", "open", "passed", "forced"]
Ladder = Literal["idea", "code"]
RUNGS: tuple[Rung, ...] = get_args(Rung)
TRIES = 3
"""After this many tries without a pass, a step can be forced, and step 2 no longer holds code back."""
_TRIES_KEPT = 5


@dataclass(frozen=True)
class StepRule:
    name: str
    takes: Literal["answer", "picks", "code"]
    ladder: Ladder


STEPS = {
    1: StepRule("constraint", "answer", "idea"),
    2: StepRule("requirements", "answer", "idea"),
    3: StepRule("toolbox", "picks", "idea"),
    4: StepRule("implement", "code", "code"),
    5: StepRule("postmortem", "answer", "code"),
}


class LastGrade(Struct, frozen=True):
    grade: Mark
    feedback: str
    via: str
    at: int


class Step(Struct, frozen=True):
    status: Status = "locked"
    attempts: int = 0
    last: LastGrade | None = None
    finished_at: int = 0
    said: tuple[str, ...] = ()
    """The latest written tries, which are graded together."""
    choices: tuple[bool, ...] = ()
    """For each check answered, whether the choice was right."""
    was_checked: bool = False
    """Whether a check was asked, answered or not."""
    disputed: bool = False

    @property
    def finished(self) -> bool:
        return self.status in ("passed", "forced")


class Message(Struct, frozen=True, gc=False):
    role: e.Role
    kind: str
    text: str
    at: int


class Session(Struct, frozen=True):
    id: str
    start: e.SessionStart
    steps: PVector[Step] = field(default_factory=lambda: pvector([Step("open"), *[Step()] * 4]))
    chat: PVector[Message] = field(default_factory=pvector)
    idea_rung: Rung | None = None
    code_rung: Rung | None = None
    asked_for_properties: bool = False
    code_seen: bool = False
    local_pass: bool = False
    unjudged: bool = False
    marks: tuple[str, ...] = ()
    """The fingerprints of the oracle's cases that a dispute of the last run would drop."""
    examples_only: bool = False
    """Whether the last run that passed met no cases but the statement's."""
    growth: tuple[str, str] | None = None
    """The excess growth that was measured in the last passing run. See `events.Code`."""
    picks: tuple[str, ...] = ()
    """The toolbox picks that currently count at step 3."""
    check: str | None = None
    """The id of the check that awaits an answer."""
    asked: tuple[str, ...] = ()
    """The ids of the checks so far."""
    offer: str | None = None
    """A chat message that the coach has offered to grade."""
    standing: str | None = None
    probe: Literal["accepted", "not_yet", "unknown"] | None = None
    probe_paused: bool = False
    kept_local: bool = False
    revealed: bool = False
    ended: int | None = None
    end_reason: str | None = None
    active_at: int = 0
    """Set by the store with each commit, like `rev`."""
    rev: int = 0

    @property
    def live(self) -> bool:
        return self.ended is None

    @property
    def lang(self) -> str:
        """The session's language. It is empty if another program's log names none that we know."""
        return languages.canonical(self.start.lang or "") or ""

    @property
    def current(self) -> int:
        """The open step, or 5 when all are finished."""
        for n, step in enumerate(self.steps, 1):
            if not step.finished:
                return n
        return 5

    @property
    def checked_step(self) -> int:
        """The step that a check would belong to. A `req:` answer can lead to a check while step 1 is still open."""
        return 5 if self.step(2).finished else 2

    @property
    def rung(self) -> Rung | None:
        """How far up the open step's ladder the learner has been."""
        return self.idea_rung if STEPS[self.current].ladder == "idea" else self.code_rung

    @property
    def gate_open(self) -> bool:
        tries = self.step(1 if self.start.interview else 2).attempts
        return self.revealed or self.step(2).finished or tries >= TRIES

    @property
    def local(self) -> bool:
        return self.kept_local or bool(self.start.local)

    @property
    def awaits_accepted(self) -> bool:
        return self.live and self.current == 4 and not (self.start.retest or self.start.interview)

    def step(self, n: int) -> Step:
        return self.steps[n - 1]

    def can_force(self, n: int) -> bool:
        if not self.live or self.step(n).status != "open":
            return False
        if STEPS[n].takes == "code":
            cannot_tell = self.unjudged or self.probe == "unknown" or self.lang not in ("", *languages.RUNNABLE)
            return self.local_pass or cannot_tell
        return self.step(n).attempts >= TRIES

    def can_dispute(self, n: int) -> bool:
        step = self.step(n)
        by_rules = step.last is not None and step.last.via in ("rules", "shape", "check")
        return self.live and step.status == "open" and (by_rules or (bool(self.check) and n == self.checked_step))


def message_key(number: int) -> str:
    """The key of the nth message, counting from 1."""
    return f"m{number:04d}"


def evolve(session: Session, event: e.Event) -> Session:
    match event:
        case e.Chat():
            return _heard(session, event)
        case e.Graded():
            graded = _graded(session, event)
            return _ended(graded, "done", event.at) if graded.step(5).finished else graded
        case e.Req() if not session.start.interview:
            return _with_words(session, 2, event.text)
        case e.ReqCheck():
            tried = _with_step(session, 2, replace(session.step(2), attempts=session.step(2).attempts + 1))
            return _finished(tried, 2, "passed", event.at) if event.verdict in ("pass", "unverified") else tried
        case e.Code():
            if event.verdict == "pass":
                session = replace(session, examples_only=bool(event.examples_only), growth=event.growth)
            return replace(
                session if session.revealed else _finished(session, 2, "forced", event.at),
                code_seen=True,
                local_pass=session.local_pass or event.verdict == "pass",
                unjudged=session.unjudged or event.verdict == "unjudged",
                marks=event.marks or (),
            )
        case e.Hinted() if STEPS[session.current].ladder == "idea":
            return replace(session, idea_rung=max(event.rung, session.idea_rung or event.rung))
        case e.Hinted():
            return replace(session, code_rung=max(event.rung, session.code_rung or event.rung))
        case e.Reveal():
            return _ended(replace(session, revealed=True), "reveal", event.at)
        case e.Postmortem():
            return _ended(_finished(replace(session, standing=event.standing), 5, "passed", event.at), "done", event.at)
        case e.SessionEnd():
            return _ended(session, event.reason if event.reason in ("done", "reveal") else "ended", event.at)
        case _:
            return session


def _heard(session: Session, event: e.Chat) -> Session:
    role: e.Role = "coach" if event.role == "coach" else "system" if event.role == "system" else "learner"
    if event.probe == "paused":
        session = replace(session, probe_paused=True)
    elif event.probe:
        session = replace(session, probe=event.probe, probe_paused=False)
    if event.local:
        session = replace(session, kept_local=True)
    if event.check:
        n = session.checked_step
        session = _with_step(session, n, replace(session.step(n), was_checked=True))
        session = replace(session, check=event.check, asked=tuple(dict.fromkeys((*session.asked, event.check))))
    if event.offer or (session.offer and role == "learner"):
        session = replace(session, offer=event.offer)
    return replace(session, chat=session.chat.append(Message(role, event.kind, event.text, event.at)))


def _graded(session: Session, event: e.Graded) -> Session:
    step = session.step(event.step)
    if event.dispute:
        session = _with_step(session, event.step, replace(step, disputed=True))
    elif event.right is not None:
        chosen = replace(step, choices=(*step.choices, event.right))
        session = _with_step(replace(session, check=None), event.step, chosen)
    elif event.step in (1, 5) and not event.forced:
        words = next((each.text for each in reversed(session.chat) if each.kind == "answer"), "")
        session = _with_words(session, event.step, words)
    if event.forced:
        return _finished(session, event.step, "forced", event.at)
    step = session.step(event.step)
    # At step 2 it is `req_check` that counts a try, since library callers log no `grade`.
    counted = step.attempts + (event.step != 2) if event.attempt is None else event.attempt
    last = LastGrade(event.grade or "fail", event.feedback, event.via, event.at)
    session = _with_step(session, event.step, replace(step, attempts=max(step.attempts, counted), last=last))
    session = replace(
        session,
        asked_for_properties=session.asked_for_properties or bool(event.free),
        picks=event.picks or session.picks,
        probe="accepted" if event.via == "accepted" else session.probe,
    )
    return _finished(session, event.step, "passed", event.at) if event.grade == "pass" else session


def _with_step(session: Session, n: int, step: Step) -> Session:
    return replace(session, steps=session.steps.set(n - 1, step))


def _with_words(session: Session, n: int, words: str) -> Session:
    step = session.step(n)
    said = (*(each for each in step.said if each != words), words)
    return _with_step(session, n, replace(step, said=said[-_TRIES_KEPT:]))


def _finished(session: Session, n: int, status: Status, at: int) -> Session:
    if session.step(n).finished:
        return session
    changes: dict[int, Status] = {
        **dict.fromkeys(range(session.current, n), "forced"),
        n: status,
        n + 1: "open",
    }
    steps = (replace(step, status=changes.get(k, step.status)) for k, step in enumerate(session.steps, 1))
    session = replace(session, steps=pvector(steps), check=session.check if n == 1 else None, offer=None)
    return _with_step(session, n, replace(session.step(n), finished_at=at))


def _ended(session: Session, reason: str, at: int) -> Session:
    return replace(session, ended=at, end_reason=reason, check=None, offer=None) if session.live else session
