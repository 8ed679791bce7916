"""Reading and writing a session's log through the library."""

import json
from datetime import datetime

import pytest

from leetcode_coach import session_log
from leetcode_coach.phase import PhaseGate
from support.logs import days_ago, write_log
from support.pack import BOX, RIGHT


@pytest.fixture
def log():
    return session_log.log_path("missing-number")


def names(path):
    return [event["event"] for event in session_log.read(path)]


def test_append_stamps_a_line_that_any_reader_can_split(log, monkeypatch):
    monkeypatch.setenv("LEETCODE_COACH_CLUSTER", "mine")
    monkeypatch.setenv("LEETCODE_COACH_LEARNER_ROLE", "user")
    session_log.append(str(log), "chat", role="learner", text="a\u2028b\u2029c\u0085d\ne", extra={"n": 1})
    (line,) = log.read_text().splitlines()
    event = json.loads(line)
    assert session_log.read(log) == [event]
    assert datetime.fromisoformat(event.pop("ts")).utcoffset() is not None
    text = "a\u2028b\u2029c\u0085d\ne"
    assert event == {"event": "chat", "cluster": "mine", "role": "user", "text": text, "extra": {"n": 1}}


@pytest.mark.parametrize(
    ("event", "given"),
    [
        ("lunch", {}),
        ("grade", {}),
        ("grade", {"step": 9}),
        ("rung", {"rung": "H7"}),
        ("req", {"text": object()}),
        ("req", {"text": "\ud800"}),
        ("code", {"part": [1, 2]}),
    ],
)
def test_append_refuses_what_the_relay_could_not_read(log, event, given):
    with pytest.raises(ValueError, match=r"event|relay"):
        session_log.append(log, event, **given)
    assert not log.exists()


def test_read_leaves_out_damage_and_a_request_that_was_cut_short(home):
    path = home / "any name.jsonl"
    assert (session_log.read(path), session_log.has_code(path)) == ([], False)
    path.write_bytes(
        b'\xef\xbb\xbf{"event": "req"}\r\n\n[1]\n\xff\n{"event": "lunch"}\n'
        b'{"event": "code", "sid": "s", "rid": "r", "part": [1, 2]}\n{"event": "rev'
    )
    session_log.append(path, "rung", rung="H0")
    assert (names(path), session_log.has_code(path)) == (["req", "rung"], False)


def test_only_the_latest_session_counts(log):
    for event in ("session_start", "code", "session_end"):
        session_log.append(log, event)
    assert session_log.has_code(log)
    session_log.append(log, "session_start")
    assert [event["event"] for event in session_log.current(session_log.read(log))] == ["session_start"]
    assert (session_log.has_code(log), PhaseGate(log, BOX).screen(RIGHT)[0]) == (False, None)


def test_log_path_is_the_unended_sessions_else_todays(home, log):
    assert log == home / "sessions" / f"{days_ago(0)}-missing-number.jsonl"
    write_log(log.parent, days_ago(1), "first-missing-number", "session_start")
    old = write_log(log.parent, days_ago(2), "missing-number", "session_start")
    assert {session_log.log_path(each) for each in ("268", "https://leetcode.com/problems/missing-number/")} == {old}
    session_log.append(old, "session_end")
    assert session_log.log_path("missing-number") == log
