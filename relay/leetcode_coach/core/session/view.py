"""The learner's view of a session: the only form in which its state leaves the process.

The functions return plain dicts. They build them from the structs here, from which the web app's types are generated.
"""

from typing import Literal, TypedDict

from msgspec import UNSET, Struct, UnsetType

from leetcode_coach.core import languages
from leetcode_coach.core.check import shuffled
from leetcode_coach.core.commands import Rung
from leetcode_coach.core.data import Data, as_data
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session import interview, quiz, wording
from leetcode_coach.core.session.state import STEPS, LastGrade, Session, Status, message_key
from leetcode_coach.core.session.turn import screened
from leetcode_coach.core.toolbox import Kind, Toolbox, narrowed

SCHEMA = 1


class StepView(Struct):
    """Only step 4 has the last three fields."""

    n: int
    name: str
    status: Status
    attempts: int
    can_force: bool
    can_dispute: bool
    last: LastGrade | None
    probe: Literal["accepted", "not_yet", "unknown"] | UnsetType | None = UNSET
    probed_at: int | UnsetType | None = UNSET
    passes_on: Literal["accepted", "judge"] | UnsetType = UNSET


class OpenCheck(Struct):
    question: str
    options: list[str]


class GradeOffer(Struct):
    """A chat message that the coach offers to grade as the step's answer."""

    step: int
    text: str


class InterviewClock(Struct):
    minutes: int
    ends: int


class SessionInfo(Struct):
    id: str
    slug: str
    title: str
    kind: Kind
    cluster: str | None
    tags: list[str]
    difficulty: str | None
    url: str
    lang: str
    starter: str
    retest: bool
    interview: InterviewClock | None
    started: int
    ended: int | None
    end_reason: str | None
    standing: str | None


class ToolboxChoice(Struct):
    name: str
    properties: list[str]


class OracleStatus(TypedDict):
    state: Literal["working", "verified", "partial", "failed"]
    stage: str
    done: int
    total: int
    can_dispute: bool


class SessionView(Struct):
    """`thinking`, `oracle` and step 4's `probed_at` can change while `rev` stays the same."""

    schema: int
    rev: int
    step: int
    rung: Rung | None
    revealed: bool
    chat_count: int
    gate_open: bool
    thinking: bool
    prompt: str | None
    check: OpenCheck | None
    check_id: str | None
    offer: GradeOffer | None
    session: SessionInfo
    steps: list[StepView]
    toolbox: list[ToolboxChoice] | UnsetType = UNSET
    oracle: OracleStatus | UnsetType = UNSET


class ProblemPreview(Struct):
    """What a learner needs in order to begin a problem while the relay is out of reach."""

    slug: str
    number: int | None
    title: str
    difficulty: str | None
    cluster: str | None
    kind: Kind
    url: str
    statement: str
    lang: str
    starters: dict[str, str]
    prompts: dict[str, str]


def no_session(rev: int) -> Data:
    """What stands in for the view before any session has been started."""
    blank = dict.fromkeys(("step", "rung", "check", "session"))
    return {"schema": SCHEMA, "rev": rev, **blank, "revealed": False, "chat_count": 0, "steps": []}


def view(
    session: Session,
    problem: Problem,
    box: Toolbox,
    *,
    hide_difficulty: bool = False,
    needs_accepted: bool = False,
    probed_at: int | None = None,
    thinking: bool = False,
    oracle: OracleStatus | None = None,
) -> Data:
    """A `SessionView`, as a dict."""
    current, check = session.current, quiz.open_check(session, problem)
    if check:
        prompt = wording.CHOOSE[session.checked_step]
    elif session.start.interview:
        prompt = interview.prompt(current, problem.kind)
    else:
        hinted = bool(session.idea_rung or session.code_rung)
        prompt = wording.prompt(current, problem, hinted=hinted, needs_accepted=needs_accepted)
    shown = SessionView(
        schema=SCHEMA,
        rev=session.rev,
        step=current,
        rung=session.rung,
        revealed=session.revealed,
        chat_count=len(session.chat),
        gate_open=session.gate_open,
        thinking=thinking,
        prompt=screened(prompt, session, problem, box) if session.live else None,
        check=OpenCheck(check.question, shuffled(check, session.id)) if check else None,
        check_id=check.id if check else None,
        offer=GradeOffer(current, session.offer) if session.offer else None,
        session=_info(session, problem, hide_difficulty=hide_difficulty),
        steps=[_step(session, n) for n in STEPS],
        oracle=oracle or UNSET,
    )
    coding = shown.steps[3]
    coding.probe = session.probe
    coding.probed_at = probed_at if session.probe else None
    coding.passes_on = "accepted" if needs_accepted else "judge"
    if session.live and current == 3:
        entries = narrowed(box, problem.kind).entries
        shown.toolbox = [ToolboxChoice(each.name, list(each.properties)) for each in entries]
    return as_data(shown)


def preview(problem: Problem, *, hide_difficulty: bool = False) -> ProblemPreview:
    return ProblemPreview(
        slug=problem.slug,
        number=problem.number,
        title=problem.title,
        difficulty=None if hide_difficulty else problem.difficulty,
        cluster=problem.cluster,
        kind=problem.kind,
        url=problem.url,
        statement=wording.opening(problem, retest=False),
        lang=languages.for_kind(problem.kind)[0],
        starters=dict(problem.starters),
        prompts={str(step): wording.prompt(step, problem) for step in (1, 2)},
    )


def chat(session: Session, after: int = 0) -> Data:
    """The messages that follow the first `after`, by key."""
    return {message_key(n + 1): as_data(session.chat[n]) for n in range(after, len(session.chat))}


def _info(session: Session, problem: Problem, *, hide_difficulty: bool) -> SessionInfo:
    # Tags and the cluster's name give the approach away.
    may_tell = session.revealed or (not session.live if session.start.interview else session.step(3).finished)
    lang = session.lang or languages.for_kind(problem.kind)[0]
    minutes, ends = session.start.interview, interview.deadline(session)
    return SessionInfo(
        id=session.id,
        slug=problem.slug,
        title=problem.title,
        kind=problem.kind,
        cluster=session.start.cluster or (problem.cluster if may_tell else None),
        tags=list(problem.tags) if may_tell else [],
        difficulty=None if hide_difficulty else problem.difficulty,
        url=problem.url,
        lang=lang,
        starter=problem.starters.get(lang, ""),
        retest=bool(session.start.retest),
        interview=InterviewClock(minutes, ends) if minutes and ends else None,
        started=session.start.at,
        ended=session.ended,
        end_reason=session.end_reason,
        standing=session.standing,
    )


def _step(session: Session, n: int) -> StepView:
    step = session.step(n)
    is_open = step.status == "open"
    return StepView(
        n=n,
        name=STEPS[n].name,
        status=step.status,
        attempts=step.attempts,
        can_force=is_open and session.can_force(n),
        can_dispute=is_open and session.can_dispute(n),
        last=step.last,
    )
