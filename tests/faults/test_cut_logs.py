"""Logs cut short at every byte, as a power cut may leave them. Whole requests count, and a resend mends the rest."""

import logging

import pytest

from leetcode_coach.core.run import Run
from leetcode_coach.protocol.requests import Request
from leetcode_coach.relay.coach import Coach, Deps
from leetcode_coach.store.journal import Journal
from leetcode_coach.store.lesson_format import LessonFormat
from leetcode_coach.store.log import Log
from support.checks import right_options
from support.daemon import DEV, new_rid
from support.desk import Clock
from support.lessons import School
from support.pack import POSTMORTEM, REQ, RIGHT, RULE

WHOLE_SESSION = [
    ("hint", {}),
    ("grade_step", {"step": 1, "answer": RULE}),
    ("chat", {"text": f"{REQ} — 順序"}),
    ("grade_step", {"step": 3, "picks": ["XOR"]}),
    ("run_code", {"code": RIGHT}),
    ("grade_step", {"step": 5, "answer": POSTMORTEM}),
    *(("grade_step", {"step": 5, "answer": option}) for option in right_options()),
]


@pytest.fixture(autouse=True)
def quiet():
    logging.disable(logging.WARNING)
    yield
    logging.disable(logging.NOTSET)


def shown(coach):
    """Without revisions, which a torn line may use up."""
    return coach.state() | {"rev": 0}, coach.chat_after()


def whole_before(cut, ends):
    """How many requests are all there. The last newline adds nothing."""
    return sum(end - 1 <= cut for end in ends)


@pytest.mark.long
@pytest.mark.timeout(600)
def test_a_whole_session_cut_at_every_byte(home):
    deps = Deps(clock_ms=Clock(), run_code=lambda *_: Run("pass", "Right."), cards_dry_run=True)
    coach, requests = Coach(deps), [Request(new_rid(), "session_start", DEV, {"slug": "missing-number"})]
    states = [shown(coach)]
    sid = coach.handle(requests[0])["data"]["session"]
    requests += [Request(new_rid(), kind, DEV, body | {"session": sid}) for kind, body in WHOLE_SESSION]
    (log,), ends = (home / "sessions").iterdir(), []
    for request in requests:
        assert coach.handle(request)["ok"]
        states.append(shown(coach))
        ends.append(log.stat().st_size)
    assert states[-1][0]["session"]["end_reason"] == "done"

    whole = log.read_bytes()
    for cut in range(len(whole) + 1):
        log.write_bytes(whole[:cut])
        restarted, done = Coach(deps), whole_before(cut, ends)
        assert shown(restarted) == states[done], cut
        assert [bool(restarted.engine.result(each.rid)) for each in requests] == [
            n < done for n in range(len(requests))
        ]
        if 0 < done < len(requests) and (cut % 23 == 0 or b"\n" in whole[cut - 2 : cut + 2]):
            assert [restarted.handle(each)["ok"] for each in requests[: done + 1]] == [True] * (done + 1)
            assert shown(restarted) == shown(Coach(deps)) == states[done + 1], cut
            assert log.read_bytes().startswith(whole[:cut])


@pytest.mark.long
def test_the_real_relay_goes_on_from_a_cut_in_each_line_of_a_request(relay, home):
    sid, rid = relay.begin(), new_rid()
    (log,) = (home / "sessions").iterdir()
    before = log.read_bytes()
    relay.send("chat", rid, session=sid, text=REQ)
    lines = log.read_bytes()[len(before) :].splitlines(keepends=True)
    for n, line in enumerate(lines):
        relay.stop()
        log.write_bytes(before + b"".join(lines[:n]) + line[: len(line) // 2])
        relay.start()
        assert (relay.get("/coach/state")["step"], relay.http("GET", f"/coach/requests/{rid}")[0]) == (1, 404)
        assert relay.send("chat", rid, session=sid, text=REQ)["data"]["attempt"] == 1
        assert (relay.get("/coach/state")["step"], list(relay.get("/coach/chat"))) == (3, ["m0001", "m0002", "m0003"])


def test_the_journal_cut_at_every_byte(home):
    journal, path, ends = Journal(home), home / "results.jsonl", []
    for rid in "abc":
        journal.record(rid, {"error": f"{rid} — 順序"})
        ends.append(path.stat().st_size)
    whole = path.read_bytes()
    for cut in range(len(whole) + 1):
        path.write_bytes(whole[:cut])
        Journal(home).record("d", {"error": "later"})
        assert [rid for rid in "abcd" if Journal(home).result(rid)] == [*"abc"[: whole_before(cut, ends)], "d"]


def test_a_lesson_cut_at_every_byte():
    school = School()
    school.new()
    states, ends = [None, school.lesson], [school.log.stat().st_size]
    for action in ("hint", "pause", "resume"):
        school.act(action)
        states.append(school.lesson)
        ends.append(school.log.stat().st_size)
    whole = school.log.read_bytes()
    for cut in range(len(whole) + 1):
        school.log.write_bytes(whole[:cut])
        assert Log(school.log, LessonFormat()).read().get(school.id) == states[whole_before(cut, ends)], cut
