"""Requests, whichever transport carries them."""

import re
from dataclasses import dataclass, field
from typing import Any

import msgspec

from leetcode_coach.core import commands as c
from leetcode_coach.core.errors import Refusal

REQUEST_LIMIT = 256 * 1024
TOO_LARGE = f"A request may be {REQUEST_LIMIT // 1024} KiB at most. Send less."
QUEUE_LIMIT = 32

COMMANDS: dict[str, type[c.Command]] = {
    "session_start": c.Start,
    "session_end": c.End,
    "chat": c.Say,
    "grade_step": c.GradeStep,
    "hint": c.Hint,
    "reveal": c.Reveal,
    "run_code": c.RunCode,
    "draft_save": c.SaveDraft,
    "push_subscribe": c.Subscribe,
    "push_unsubscribe": c.Unsubscribe,
    "snooze": c.Snooze,
    "case_dispute": c.DisputeCase,
    "lesson_start": c.LessonStart,
    "lesson_act": c.LessonAct,
    "lesson_new": c.LessonNew,
    "lesson_patch": c.LessonPatch,
}
"""Every kind of request, with the type of its body."""
REMINDER_KINDS = tuple(kind for kind, body in COMMANDS.items() if issubclass(body, c.ReminderCommand))
LESSON_KINDS = tuple(kind for kind, body in COMMANDS.items() if issubclass(body, c.LessonCommand))
STARTED_BY = "start:"
"""`start:RID` stands for the session that request RID began, so that a phone can queue ahead of it."""
_ULID = re.compile("[0-9A-HJKMNP-TV-Z]{26}", re.IGNORECASE | re.ASCII)


class MalformedError(ValueError):
    """The request has no usable `rid`, so no result can be stored or sent for it."""


@dataclass(frozen=True)
class Request:
    rid: str
    kind: str
    dev: str = ""
    body: Any = field(default_factory=dict)
    transport: str = "desktop"
    tunnelled: bool = False
    uid: str | None = ""
    """The paired device that wrote it, as the database's rules verified. Nothing verifies `dev`.

    It is empty over HTTP, and None for a request in the database that names no device.
    """

    @property
    def remote(self) -> bool:
        return self.tunnelled or self.transport == "phone"

    @property
    def lane(self) -> str:
        """Requests in one lane run in order: those of a session, or the starts of a problem."""
        name = "slug" if self.kind == "session_start" else "lesson" if self.kind in LESSON_KINDS else "session"
        return f"{name} {self.body.get(name) if isinstance(self.body, dict) else ''}"

    def command(self) -> c.Command:
        if self.kind not in COMMANDS:
            raise Refusal("bad_request", f"There is no such kind of request. Use one of: {', '.join(COMMANDS)}.")
        try:
            msgspec.json.encode((self.dev, self.body))  # a library's caller can give what no transport could
            return msgspec.convert(self.body, COMMANDS[self.kind])
        except (UnicodeEncodeError, TypeError, RecursionError):
            advice = "That is not valid JSON in UTF-8, as when it has half an emoji. Remove that part and resend."
            raise Refusal("bad_request", advice) from None
        except msgspec.ValidationError as error:
            raise Refusal("bad_request", f"Cannot take that {self.kind}: {error}. Change it and resend.") from None


def decode(data: bytes, transport: str) -> Request:
    try:
        fields = msgspec.json.decode(data, type=dict[str, Any])
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise MalformedError(f"The request must be a JSON object in UTF-8: {error}.") from None
    return from_fields(fields, transport)


def is_rid(text: str) -> bool:
    return bool(_ULID.fullmatch(text))


def from_fields(fields: dict[str, Any], transport: str) -> Request:
    rid, kind, dev = (fields.get(name) for name in ("rid", "kind", "dev"))
    if not (isinstance(rid, str) and is_rid(rid)):
        raise MalformedError("`rid` must be a ULID: 26 characters of Crockford's base 32.")
    return Request(rid, str(kind), dev[:64] if isinstance(dev, str) else "", fields.get("body", {}), transport)
