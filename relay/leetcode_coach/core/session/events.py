"""The facts that a session's log records.

Other programs read and write these names, so the set of events is fixed and a new fact is a new field.
Other writers leave fields out, so each has a default. A field that is None is not written.
"""

from typing import Literal

from msgspec import Struct

from leetcode_coach.core.commands import Rung, StepNumber
from leetcode_coach.core.grading.grade import Mark

ProbeNews = Literal["not_yet", "unknown", "paused"]
Role = Literal["learner", "coach", "system"]


class Fact(Struct, frozen=True, kw_only=True, tag_field="event"):
    at: int = 0


class SessionStart(Fact, frozen=True, tag="session_start"):
    slug: str = ""
    transport: str = "desktop"
    dev: str = ""
    lang: str | None = None
    cluster: str | None = None
    """Set only when the learner started from that cluster."""
    retest: bool | None = None
    local: bool | None = None
    """No model but Ollama may see the session."""
    statement: str | None = None
    """Pasted by the learner, for a problem that we do not have."""
    interview: int | None = None
    """The minutes allowed, if it is an interview."""


class Req(Fact, frozen=True, tag="req"):
    text: str = ""


class ReqCheck(Fact, frozen=True, tag="req_check"):
    verdict: str = "incomplete"
    missing: tuple[str, ...] = ()
    via: str = ""


class Code(Fact, frozen=True, tag="code"):
    via: str = ""
    req_incomplete: bool | None = None
    lang: str | None = None
    verdict: str | None = None
    marks: tuple[str, ...] | None = None
    """The fingerprints of the oracle's cases that a dispute of this run would drop."""
    examples_only: bool | None = None
    """There were no cases but the statement's."""
    growth: tuple[Literal["time", "space"], str] | None = None
    """In an interview, whether time or space grew faster than the best solution's, and how it grows."""


class Hinted(Fact, frozen=True, tag="rung"):
    rung: Rung = "H0"


class Graded(Fact, frozen=True, tag="grade"):
    step: StepNumber
    grade: Mark | None = None
    attempt: int | None = None
    forced: bool = False
    via: str = ""
    feedback: str = ""
    dispute: bool | None = None
    free: bool | None = None
    """The try was not counted: it named an entry, for the first time."""
    picks: tuple[str, ...] | None = None
    right: bool | None = None
    """Set where it grades a choice at a check."""


class Chat(Fact, frozen=True, tag="chat"):
    role: str = "learner"
    kind: str = "chat"
    text: str = ""
    via: str | None = None
    """The model that wrote it."""
    probe: ProbeNews | None = None
    local: bool | None = None
    """From this event on, no model but Ollama may see the session."""
    check: str | None = None
    """The id of the check that it asks."""
    offer: str | None = None
    """The learner's chat message that it offers to grade."""


class SessionEnd(Fact, frozen=True, tag="session_end"):
    reason: str = "ended"


class Reveal(Fact, frozen=True, tag="reveal"):
    pass


class Postmortem(Fact, frozen=True, tag="postmortem"):
    standing: str | None = None


class Retest(Fact, frozen=True, tag="retest"):
    pass


Event = SessionStart | Req | ReqCheck | Code | Hinted | Graded | Chat | SessionEnd | Reveal | Postmortem | Retest
