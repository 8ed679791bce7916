"""The library's gates, alone and beside a real relay."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from leetcode_coach import fetch_problem, session_log
from leetcode_coach.phase import PhaseGate, ReqState, req_state, step2_attempts
from support.desk import Desk
from support.models import grade
from support.pack import BOX, REQ, RIGHT, RULE, SHAPE, SQL_RIGHT

POOR = "req: something quick"
MISS = {"event": "req_check", "verdict": "incomplete"}
PASS = {"event": "req_check", "verdict": "pass"}


@pytest.fixture
def log():
    return session_log.log_path("missing-number")


def names(path):
    return [event["event"] for event in session_log.read(path)]


@pytest.mark.parametrize(
    ("events", "state", "attempts"),
    [
        ([], ReqState(False, False, 0), 0),
        ([MISS, MISS], ReqState(False, False, 2), 2),
        ([MISS, MISS, MISS], ReqState(False, True, 3), 3),
        ([MISS, MISS, MISS, PASS], ReqState(True, False, 3), 4),
        ([{"event": "req_check", "verdict": "unverified"}], ReqState(True, False, 0), 1),
        ([{"event": "code"}], ReqState(False, True, 0), 0),
        ([{"event": "grade", "step": 2, "forced": True}], ReqState(False, True, 0), 0),
        ([PASS, {"event": "session_start"}, MISS, {}, {"event": "lunch"}], ReqState(False, False, 1), 1),
    ],
)
def test_the_gates_state_from_plain_events(events, state, attempts):
    assert (req_state(iter(events)), step2_attempts(events)) == (state, attempts)


def test_code_waits_for_a_list_that_the_packs_key_passes(log):
    gate = PhaseGate(log, BOX, source=lambda: 1 / 0)
    assert gate.screen("where do I begin?") == ("where do I begin?", "")
    assert gate.screen(RIGHT) == (None, gate.refusal_note())
    assert gate.screen("a few words", is_code=True)[0] is None
    assert not log.exists()
    assert "did not count" in gate.screen("req: XOR")[1]
    assert gate.screen(f"REQ：{RIGHT}")[0] is None
    assert gate.screen(REQ)[0] == REQ
    assert (gate.screen(REQ), gate.screen(RIGHT), gate.code_seen()) == ((REQ, ""), (RIGHT, ""), True)
    assert names(log) == ["req", "grade", "req", "req_check", "req", "req_check", "code"]
    assert "req_incomplete" not in gate.events()[-1]


def test_three_incomplete_lists_open_the_gate(log):
    gate = PhaseGate(log, BOX)
    for _ in range(3):
        assert gate.screen(RIGHT)[0] is None
        gate.screen(POOR)
    assert gate.screen(RIGHT)[0] == RIGHT
    assert gate.events()[-1]["req_incomplete"] is True


def test_an_ended_session_says_to_start_again(log):
    session_log.append(log, "session_end")
    gate = PhaseGate(log, BOX)
    assert all("Start the problem again" in gate.screen(text)[1] for text in (REQ, RIGHT))
    assert names(log) == ["session_end"]


def test_sql_takes_a_shape_and_the_source_is_called_late_and_once(home):
    calls = []

    def source():
        calls.append(1)
        if len(calls) == 1:
            raise OSError("offline")
        return fetch_problem.render(fetch_problem.fetch("duplicate-emails"), "mysql")

    gate = PhaseGate(home / "log.jsonl", BOX, source=source, ask=lambda _: pytest.fail("a shape uses no model"))
    gate.screen("hello")
    assert (len(calls), gate.sql(), gate.sql()) == (0, False, True)
    assert "`shape:`" in gate.screen(SQL_RIGHT)[1]
    gate.screen("shape: columns rows grouping")
    gate.screen(SHAPE)
    checks = [(event["verdict"], event["via"]) for event in gate.events() if event["event"] == "req_check"]
    assert (checks, len(calls)) == ([("incomplete", "shape"), ("pass", "shape")], 2)


def test_ask_grades_with_no_lock_held_and_its_feedback_is_gated(log):
    def ask(prompt):
        session_log.append(log, "chat", text="meanwhile")
        return (
            grade("partial", "Use XOR.", ["self-inverse", "nonsense"])
            if "cancels out, and order" not in prompt
            else None
        )

    gate = PhaseGate(log, BOX, ask=ask)
    assert "XOR" not in gate.screen(POOR)[1]
    gate.screen(REQ)
    checks = [(each["verdict"], each["missing"], each["via"]) for each in gate.events() if "verdict" in each]
    assert checks == [("incomplete", ["self-inverse"], "model"), ("pass", [], "rules")]


@pytest.mark.parametrize(("said", "forwarded"), [('{"is_code": true}', None), (None, "best = a + b")])
def test_only_unclear_text_goes_to_ask(log, said, forwarded):
    asked = []
    gate = PhaseGate(log, BOX, ask=lambda prompt: asked.append(prompt) or said)
    assert [gate.screen(text)[0] for text in ("hello", RIGHT, "best = a + b")] == ["hello", None, forwarded]
    assert len(asked) == 1


@pytest.mark.parametrize(
    "statement",
    [
        "Tags: Array, Hash Table\n\nWalk a trie.",
        "Walk a trie.\r\n\r\n**Tags:** Hash Table",
        "<p>Walk a trie.</p>\nTags: Hash Table",
        "Walk a trie.\n\n## Hints\n\n1. Think.\n\n2. A hash map helps.",
        "Walk a trie.\n\nHint 1: a hash map helps.",
        "1. Walk\nEasy\nTopics\nHint\nWalk a trie.\n\nHint 1\nA hash map helps.",
    ],
)
def test_a_statement_allows_its_own_words_but_not_its_tags_or_hints(home, statement):
    gate = PhaseGate(home / "log.jsonl", BOX, source=lambda: statement)
    assert gate.leaks("Put the trie in a hash map.", []) == ["hash map"]
    assert "trie" in PhaseGate(home / "log.jsonl", BOX).leaks("Put the trie in a hash map.", [])


def test_a_name_is_allowed_once_the_learner_has_typed_it_or_sent_code(log):
    gate, reply = PhaseGate(log, BOX), "What does XOR do to a pair?"
    rendered = fetch_problem.render(fetch_problem.fetch("missing-number"), "python3") + "\nTags: XOR"
    assert (gate.leaks(reply, [rendered]), gate.leaks(reply, ["is it xor?"])) == (["XOR"], [])
    session_log.append(log, "code")
    assert gate.leaks(reply, []) == []
    assert [leak.kind for leak in gate.withheld(f"```python\n{RIGHT}\n```")] == ["code"]
    method = "We go through the array once. For each value, add its index to the total and subtract the value."
    assert (gate.leaks(RIGHT), gate.leaks(method)) == (["code"], ["the method"])


def test_after_reply_logs_the_rung_and_removes_its_mark(log):
    gate = PhaseGate(log, BOX)
    assert (gate.after_reply("No mark."), gate.after_reply("<!-- rung:H1 -->\nAnd then?")) == ("No mark.", "And then?")
    assert [(event["event"], event["rung"]) for event in gate.events()] == [("rung", "H1")]


@pytest.mark.parametrize("said", [[REQ], ["req: XOR", "req: XOR", POOR], [POOR] * 3, ["req: XOR", POOR, POOR, POOR]])
def test_the_library_logs_what_the_coach_does(home, said):
    desk, gate = Desk(), PhaseGate(home / "2026-03-02-missing-number.jsonl", BOX)
    desk.begin()
    for text in (*said, RIGHT):
        assert desk.send("chat", session=desk.sid, text=text)["ok"] == (gate.screen(text)[0] is not None)

    def facts(path):
        kept = (each for each in session_log.read(path) if each["event"] in ("req", "req_check", "code"))
        return [(each["event"], each.get("missing"), each.get("req_incomplete")) for each in kept]

    theirs = session_log.log_of(desk.sid)
    assert (facts(gate.log), req_state(gate.events())) == (facts(theirs), req_state(session_log.read(theirs)))
    desk.coach.close()


def test_a_running_relay_and_the_library_see_each_others_work(relay):
    sid = relay.begin()
    gate = PhaseGate(session_log.log_path("missing-number"), BOX)
    relay.send("grade_step", session=sid, step=1, answer=RULE)
    relay.send("chat", session=sid, text=POOR)
    gate.screen(POOR)
    gate.after_reply("<!-- rung:H1 --> Go on.")
    assert relay.send("run_code", session=sid, code=RIGHT)["code"] == "phase_locked"
    assert relay.send("chat", session=sid, text=POOR)["data"]["attempt"] == 3
    assert (relay.send("hint", session=sid)["data"]["rung"], gate.screen(RIGHT)[0]) == ("H2", RIGHT)
    assert relay.get("/coach/state")["steps"][1]["status"] == "forced"
    relay.send("reveal", session=sid)
    assert gate.withheld(RIGHT) == []

    other = session_log.log_path("majority-element")
    session_log.append(other, "session_start")
    session_log.append(other, "req_check", verdict="pass")
    live = relay.send("session_start", slug="majority-element")
    assert (live["code"], session_log.log_of(live["session"])) == ("session_live", other)
    assert relay.get(f"/coach/state?session={live['session']}")["step"] == 3


@pytest.mark.long
def test_tries_made_at_once_by_both_are_each_counted_once(relay):
    sid, together = relay.begin(), threading.Barrier(4)
    log = session_log.log_path("missing-number")

    def tries(by_relay):
        together.wait()
        for text in ("req: XOR", *[POOR] * 5):
            relay.send("chat", session=sid, text=text) if by_relay else PhaseGate(log, BOX).screen(text)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(tries, (True, False, True, False)))
    events = session_log.read(log)
    assert len(events) == len(log.read_text().splitlines())
    assert sum(bool(event.get("free")) for event in events) == 1
    assert relay.get("/coach/state")["steps"][1]["attempts"] == step2_attempts(events) == 23
