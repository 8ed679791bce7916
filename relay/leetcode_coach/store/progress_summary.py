"""Extracts a record of each session from a log, for the progress index.

It splits a log into sessions as a replay does, but builds no state, so it is much quicker.
"""

from datetime import date

from leetcode_coach.core.schedule.retests import STANDINGS, SessionRecord, Standing
from leetcode_coach.store import commits
from leetcode_coach.store.commits import ENDINGS, Line

_LAST_MS = 2**47


def read(data: bytes, file_day: int) -> list[SessionRecord]:
    sessions: list[list[Line]] = []
    by_id: dict[str, list[Line]] = {}
    for batch in commits.read(data):
        first = batch[0]
        sid = first.text("sid") or ""
        if sid in by_id:
            by_id[sid] += batch
        elif sessions and first["event"] != "session_start" and not (sid and first.get("part")):
            sessions[-1] += batch
        else:
            if sessions:  # a new session ends the one before it
                sessions[-1].append(Line(event="session_end", at=first.get("at")))
            sessions.append(batch)
            if sid:
                by_id[sid] = batch
    return [_record(lines, file_day) for lines in sessions]


def _record(lines: list[Line], file_day: int) -> SessionRecord:
    def days(event: str) -> list[int]:
        return [_day(line, file_day) for line in of(event)]

    def of(event: str) -> list[Line]:
        return by_event.get(event, [])

    by_event: dict[str, list[Line]] = {}
    for line in lines:
        by_event.setdefault(line["event"], []).append(line)
    ending = next((line for line in lines if line["event"] in ENDINGS), None)
    # The probe goes on writing after the learner has left.
    last = ending or next((line for line in reversed(lines) if line.get("kind") != "probe"), lines[-1])
    reason = ending and (ending.get("reason") if ending.get("reason") in ("done", "reveal") else None)
    rungs = [line["rung"] for line in of("rung") if line.get("rung") in ("H0", "H1", "H2", "H3")]
    missed = [each for line in of("req_check") if isinstance(line.get("missing"), list) for each in line["missing"]]
    return SessionRecord(
        day=max([_day(last, file_day), *days("postmortem"), *days("retest"), *days("code")[:1]]),
        outcome=reason or ENDINGS[ending["event"]] if ending else "",
        coded=min(days("code"), default=None),
        postmortem=min(days("postmortem"), default=None),
        retests=tuple(days("retest")),
        cold=any(line.get("retest") is True for line in of("session_start")),
        accepted=any(line.get("via") == "accepted" for line in of("grade") + of("code"))
        or any(line.get("kind") == "accepted" for line in of("chat")),
        cluster=next(filter(None, (line.text("cluster") for line in lines)), None),
        rung=max(rungs, default=None),
        req_first=_req_first(lines),
        verdicts=tuple(filter(None, (line.text("verdict") for line in of("code")))),
        missed=tuple(dict.fromkeys(each for each in missed if isinstance(each, str))),
        standing=_standing(by_event, max(rungs, default="")) if of("postmortem") else None,
        checks=tuple(dict.fromkeys(filter(None, (line.text("check") for line in of("chat"))))),
    )


def _standing(by_event: dict[str, list[Line]], rung: str) -> Standing:
    """Returns the standing that the relay logged. In an older log or another program's, nothing confirms the solve."""
    logged = by_event["postmortem"][0].text("standing")
    forced = (line for line in by_event.get("grade", ()) if line.get("forced") is True)
    fell_short = (
        rung > "H1"
        or any(line.get("step") != 4 and not line.get("dispute") for line in forced)
        or any(line.get("req_incomplete") is True for line in by_event.get("code", ()))
    )
    return next((each for each in STANDINGS if each == logged), "shaky" if fell_short else "unchecked")


def _req_first(lines: list[Line]) -> bool | None:
    stated, checked = False, None
    for line in lines:
        if line["event"] == "code":  # some writers log a list and never check it
            return (stated if checked is None else checked) and not line.get("req_incomplete")
        if line["event"] == "req":
            stated = True
        elif line["event"] == "req_check":
            checked = checked or line.get("verdict") in ("pass", "unverified")
    return None


def _day(line: Line, file_day: int) -> int:
    at = line.get("at")
    if isinstance(at, int | float) and 10**9 <= at < _LAST_MS:
        seconds = at if at < 10**11 else at / 1000  # as milliseconds that would be before 1974, so it is seconds
        return date.fromtimestamp(seconds).toordinal()  # noqa: DTZ012 (the local day is what is wanted)
    return file_day
