"""The form of a log line. DOCS-relay.md describes it for other readers."""

import codecs
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import msgspec

from leetcode_coach.core.session import events as e
from leetcode_coach.engine.clock import local_time
from leetcode_coach.engine.replay import DamagedError

# JSON allows these inside a string, but `str.splitlines` breaks lines at them.
_LINE_BREAKS = {char.encode(): f"\\u{ord(char):04x}".encode() for char in "\u2028\u2029\u0085"}
_LONGEST_SID = 80


class Envelope(msgspec.Struct, frozen=True):
    """The fields that the relay writes on a line besides its event. Other programs write none of them."""

    sid: str | None = None
    cluster: str | None = None
    rid: str | None = None
    part: tuple[int, int] | None = None
    """This is line i of the n that one request wrote. They count only once the last is there."""
    rev: int | None = None
    result: dict[str, Any] | None = None


class Record(msgspec.Struct, frozen=True):
    event: e.Event
    envelope: Envelope
    line: bytes


def json_line(fields: dict[str, Any]) -> bytes:
    line = msgspec.json.encode(fields)
    if not line.isascii():
        for char, escape in _LINE_BREAKS.items():
            line = line.replace(char, escape)
    return line + b"\n"


def encode(events: Sequence[msgspec.Struct], at: int, envelope: Envelope, learner_role: str) -> bytes:
    """One request's lines. The last carries the envelope's `rev` and `result`, and so commits them all."""
    ts = local_time(at).isoformat(timespec="milliseconds")
    shared = {"ts": ts, "sid": envelope.sid, "cluster": envelope.cluster, "rid": envelope.rid}
    lines = []
    for n, event in enumerate(events, 1):
        fields = msgspec.to_builtins(event) | shared | {"part": (n, len(events))}
        if fields.get("role") == "learner":
            fields["role"] = learner_role
        if n == len(events):
            fields |= {"rev": envelope.rev, "result": envelope.result}
        lines.append(json_line({name: value for name, value in fields.items() if value is not None}))
    return b"".join(lines)


def decode(line: bytes) -> Record:
    line = line.removeprefix(codecs.BOM_UTF8)
    try:
        parsed = msgspec.json.decode(line, type=dict[str, Any])
        fields = {name: value for name, value in parsed.items() if value is not None}
        fields["at"] = _time_of(fields)
        if len(str(fields.get("sid", "")).encode()) > _LONGEST_SID:  # no request could name it, not even to end it
            del fields["sid"]
        return Record(msgspec.convert(fields, e.Event, strict=False), msgspec.convert(fields, Envelope), line)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise DamagedError(str(error)) from error


def _time_of(fields: dict[str, Any]) -> int:
    """Returns the line's time from `at` if that is valid, or else from `ts`, or else 0."""
    for value in (fields.get("at"), fields.get("ts")):
        try:
            at = datetime.fromisoformat(value).timestamp() * 1000 if isinstance(value, str) else value
        except (ValueError, OverflowError):
            continue
        if isinstance(at, int | float) and 0 <= at < 2**47:
            return int(at)
    return 0
