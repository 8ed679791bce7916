"""The log is the truth: real files, through the coach, with no daemon."""

import fcntl
import json
import os
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from leetcode_coach.protocol.requests import Request
from leetcode_coach.relay.coach import Coach, Deps
from leetcode_coach.store import journal, session_repository
from support.daemon import DEV, new_rid
from support.desk import HOUR, Desk
from support.logs import write_log
from support.pack import CATALOG, REQ, RULE
from support.site import FakeSite


def send(coach, kind, rid=None, **body):
    return coach.handle(Request(rid or new_rid(), kind, DEV, body))


def begin(coach, slug="missing-number", **body):
    return send(coach, "session_start", slug=slug, **body)["data"]["session"]


def the_log(home):
    (path,) = (home / "sessions").iterdir()
    return path


def everything(coach, sid=None):
    return coach.state(sid), coach.chat_after(None, sid)


def test_lines_have_the_fixed_names_and_survive_splitlines(home, monkeypatch):
    monkeypatch.setenv("LEETCODE_COACH_LEARNER_ROLE", "user")
    coach = Coach()
    sid = begin(coach, cluster="bit-cancellation")
    text = "a\u2028b\u2029c\u0085d\x0be"
    send(coach, "chat", session=sid, text=text)
    lines = [json.loads(line) for line in the_log(home).read_text().splitlines()]
    assert re.fullmatch(r"\d{8}-\d{6}-[0-9a-f]{4}", sid)
    assert [line["event"] for line in lines] == ["session_start", "chat", "chat", "chat"]
    assert lines[0].items() >= {"slug": "missing-number", "transport": "desktop", "dev": DEV}.items()
    assert (lines[2]["role"], lines[2]["text"]) == ("user", text)
    assert all(datetime.fromisoformat(line["ts"]).tzinfo for line in lines)
    assert {(line["sid"], line["cluster"]) for line in lines} == {(sid, "bit-cancellation")}
    assert Coach().chat_after("m0001")["m0002"]["role"] == "learner"


@pytest.mark.parametrize("junk", [b"not json", b"\xff\xfe\x00", b"[1]", b'{"event":"grade","step":9}', b"[" * 99999])
def test_a_damaged_line_is_reported_and_kept(home, caplog, junk):
    coach = Coach()
    sid = begin(coach)
    with the_log(home).open("ab") as file:
        file.write(junk + b"\n")
    assert send(coach, "grade_step", session=sid, step=1, answer=RULE)["ok"]
    assert f"Line 3 of {the_log(home)} is damaged" in caplog.text
    assert junk in the_log(home).read_bytes()
    assert Coach().state()["step"] == 2


def test_a_session_outlives_damage_to_any_one_line(home):
    coach = Coach()
    sid = begin(coach)
    send(coach, "grade_step", session=sid, step=1, answer=RULE)
    send(coach, "chat", session=sid, text=REQ)
    send(coach, "hint", session=sid)
    lines = the_log(home).read_bytes().splitlines(keepends=True)
    for n in range(len(lines)):
        the_log(home).write_bytes(b"".join([*lines[:n], b"#" + lines[n][1:], *lines[n + 1 :]]))
        assert send(Coach(), "hint", session=sid)["ok"]


def test_a_log_saved_again_by_an_editor_reads_the_same(home):
    coach = Coach()
    send(coach, "chat", session=begin(coach), text=REQ)
    before, log = everything(coach), the_log(home)
    log.write_bytes(b"\xef\xbb\xbf" + log.read_bytes().replace(b"\n", b"\r\n\r\n").rstrip())
    assert everything(coach) == everything(Coach()) == before


def test_what_another_program_appends_is_folded_in_before_deciding(home):
    coach = Coach()
    sid = begin(coach)
    rev = coach.state()["rev"]
    with the_log(home).open("a") as file:
        file.write('{"event": "req_check", "ts": "2026-01-01T10:00:00+01:00", "verdict": "pass", "new": 1}\n')
    assert send(coach, "grade_step", session=sid, step=3, picks=["xor"])["state_rev"] > rev + 1
    assert everything(Coach()) == everything(coach)


def test_a_log_by_another_writer_with_no_start_is_one_session(home):
    coach = Coach()
    (home / "sessions" / "2026-01-05-missing-number.jsonl").write_text(
        '{"event": "chat", "ts": "2026-01-05T10:00:00+00:00", "role": "me", "text": "hi", "kind": null}\n'
        '{"event": "code", "ts": "not a time", "at": "soon"}\n'
    )
    refusal = send(coach, "session_start", slug="268")
    assert refusal["code"] == "session_live"
    assert Coach().state(refusal["session"])["step"] == 3


def test_the_file_is_dated_by_the_local_day_and_a_session_stays_in_it(home, monkeypatch):
    now = [int(datetime.fromisoformat("2026-03-01T23:59:00-08:00").timestamp() * 1000)]
    try:
        with monkeypatch.context() as patch:
            patch.setenv("TZ", "PST8")
            time.tzset()
            coach = Coach(Deps(clock_ms=lambda: now[0]))
            sid = begin(coach)
            now[0] += 3_600_000
            send(coach, "hint", session=sid)
            assert send(coach, "session_start", slug="missing-number")["session"] == sid
    finally:
        time.tzset()
    assert the_log(home).name == "2026-03-01-missing-number.jsonl"
    assert '"ts":"2026-03-02T00:59:00.000-08:00"' in the_log(home).read_text()


def test_a_file_holds_several_sessions_and_only_the_last_takes_requests(home):
    coach = Coach()
    first = begin(coach)
    send(coach, "reveal", session=first)
    second = begin(coach)
    assert send(coach, "chat", session=first, text="hello")["code"] == "not_live"
    assert (Coach().state(first)["revealed"], Coach().state(second)["chat_count"]) == (True, 1)
    assert the_log(home).read_text().count('"session_start"') == 2


def test_a_refusal_is_the_answer_for_good():
    coach = Coach()
    sid, rid = begin(coach), new_rid()
    refusal = send(coach, "grade_step", rid, session=sid, step=2, answer=REQ)
    send(coach, "grade_step", session=sid, step=1, answer=RULE)
    assert send(Coach(), "grade_step", rid, session=sid, step=2, answer=REQ) == refusal
    assert refusal["code"] == "step_locked"


@pytest.mark.long
def test_the_journal_is_bounded_and_keeps_the_latest(home):
    book = journal.Journal(home)
    for n in range(2 * journal.GENERATION + 1):
        book.record(str(n), {"n": n})
    reopened = journal.Journal(home)
    assert (reopened.result("0"), reopened.result(str(journal.GENERATION))) == (None, {"n": journal.GENERATION})


@pytest.mark.long
def test_old_logs_leave_memory_and_still_answer_a_resend():
    coach, rid = Coach(), new_rid()
    first = send(coach, "session_start", rid, slug="missing-number")
    send(coach, "session_end", session=first["data"]["session"])
    for n in range(session_repository.KEPT_ENDED + 1):
        last = send(coach, "session_end", session=begin(coach, f"puzzle-{n}", statement="Solve it."))
    restarted = Coach()
    assert restarted.engine.result(rid) is None
    assert send(restarted, "session_start", rid, slug="missing-number") == first
    assert send(restarted, "session_start", slug="missing-number")["state_rev"] > last["state_rev"]


def push_out_of_memory(coach):
    for n in range(session_repository.KEPT_ENDED + 1):
        send(coach, "session_end", session=begin(coach, f"puzzle-{n}", statement="Solve it."))


@pytest.mark.long
def test_a_log_that_has_left_memory_answers_a_resend_that_names_its_start():
    coach, start, rid = Coach(), new_rid(), new_rid()
    sid = send(coach, "session_start", start, slug="missing-number")["data"]["session"]
    first = send(coach, "hint", rid, session=f"start:{start}")
    send(coach, "session_end", session=sid)
    push_out_of_memory(coach)
    assert coach.engine.result(start) is None
    assert send(coach, "hint", rid, session=f"start:{start}") == first
    assert send(coach, "hint", session=f"start:{new_rid()}")["code"] == "not_live"


@pytest.mark.long
def test_a_locked_log_that_has_left_memory_is_waited_for(home):
    coach, rid = Coach(), new_rid()
    sid = begin(coach)
    log, first = the_log(home), send(coach, "session_end", rid, session=sid)
    push_out_of_memory(coach)
    with log.open() as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        threading.Timer(0.2, fcntl.flock, (file, fcntl.LOCK_UN)).start()
        assert send(coach, "session_end", rid, session=sid) == first


def test_large_ended_logs_leave_memory_sooner():
    coach, sids = Coach(), []
    for slug in ("missing-number", "two-sum", "duplicate-emails"):
        sids.append(begin(coach, slug))
        for _ in range(session_repository.ENDED_BYTES // 8000 if slug == "two-sum" else 1):
            send(coach, "chat", session=sids[-1], text="Why? " * 1600)
        send(coach, "session_end", session=sids[-1])
    begin(coach, "climbing-stairs")
    assert [coach.sessions.holds(sid) for sid in sids] == [False, True, True]
    assert coach.state(sids[0])["chat_count"] == 3


def test_a_clock_set_back_over_midnight_makes_no_second_live_session():
    desk = Desk()
    desk.begin()
    desk.do("session_end")
    desk.clock.now += 24 * HOUR
    live = desk.begin()
    desk.clock.now -= 24 * HOUR
    assert desk.send("session_start", slug="missing-number")["session"] == live
    desk.do("session_end")
    live = desk.begin()
    desk.clock.now += 48 * HOUR
    assert desk.send("session_start", slug="missing-number")["session"] == live


@pytest.mark.parametrize("result", [b"2", b'{"error":"\xff"}', b"[" * 5000])
def test_a_damaged_line_in_the_journal_costs_only_itself(home, result):
    coach, good, bad = Coach(), new_rid(), new_rid()
    refusal = send(coach, "hint", good, session="none")
    with (home / "relay" / "results.jsonl").open("ab") as file:
        file.write(b'{"rid":"%b","result":%b}\n' % (bad.encode(), result))
    assert (Coach().engine.result(good), Coach().engine.result(bad)) == (refusal, None)


def test_two_coaches_on_one_folder_agree_and_repeat_nothing():
    coaches, rids = [Coach(), Coach()], [new_rid() for _ in range(20)]
    with ThreadPoolExecutor(8) as pool:
        starts = list(pool.map(lambda coach: send(coach, "session_start", slug="missing-number"), coaches * 4))
        (sid,) = [result["data"]["session"] for result in starts if result["ok"]]
        jobs = [(coach, rid) for rid in rids for coach in coaches]
        results = list(pool.map(lambda job: send(job[0], "chat", job[1], session=sid, text="hi"), jobs))
    assert results[::2] == results[1::2]
    assert coaches[0].state(sid)["chat_count"] == 41
    assert everything(coaches[0]) == everything(coaches[1])


def test_a_held_lock_stops_neither_reads_nor_other_sessions(home):
    coach = Coach()
    sid = begin(coach)
    with the_log(home).open() as file, ThreadPoolExecutor() as pool:
        fcntl.flock(file, fcntl.LOCK_EX)
        held = pool.submit(send, coach, "hint", session=sid)
        assert send(coach, "hint", session=begin(coach, "duplicate-emails"))["ok"]
        assert (coach.state(sid)["rung"], held.done()) == (None, False)
        fcntl.flock(file, fcntl.LOCK_UN)
        assert held.result()["data"]["rung"] == "H0"


@pytest.mark.parametrize(
    "reference",
    [
        "Missing-Number ",
        "268",
        268,
        "268. Missing Number",
        "Missing Number",
        "https://leetcode.com/problems/missing-number/description/?envType=x",
        "leetcode.cn/contest/weekly-1/problems/missing-number#top",
    ],
)
def test_a_problem_is_found_however_it_is_named(reference):
    coach = Coach()
    assert coach.state(begin(coach, reference))["session"]["slug"] == "missing-number"


@pytest.mark.parametrize("reference", ["", "../../x", "99999", "https://leetcode.com/studyplan/x/", "mising-number"])
def test_an_unknown_problem_is_refused_and_leaves_no_file(home, monkeypatch, reference):
    with FakeSite() as site:
        monkeypatch.setenv("LEETCODE_COACH_LEETCODE_URL", site.url)
        result = send(Coach(), "session_start", slug=reference)
    assert result["code"] == "unknown_problem"
    assert ("Did you mean missing-number" in result["error"]) == (reference == "mising-number")
    assert os.listdir(home / "sessions") == []  # noqa: PTH208


def test_a_pasted_statement_gives_a_session_that_survives_a_restart():
    sid = begin(Coach(), "../My Puzzle", statement="Add two numbers.\r\n")
    coach = Coach()
    assert "my-puzzle" not in CATALOG.problems
    assert coach.chat_after(None, sid)["m0001"]["text"] == "# My Puzzle\n\nAdd two numbers."
    send(coach, "chat", session=sid, text="req: anything")
    run = send(coach, "run_code", session=sid, code="def f(): pass")["data"]
    assert (run["verdict"], run["error"]) == ("unjudged", "no_examples")


def test_a_log_deleted_under_a_running_coach_is_forgotten(home):
    coach = Coach()
    sid = begin(coach)
    the_log(home).unlink()
    assert begin(coach) != sid
    assert send(coach, "hint", session=sid)["code"] == "not_live"
    assert everything(coach) == everything(Coach())


@pytest.mark.parametrize("cluster", ["half \ud83d", object()])
def test_what_no_log_could_hold_is_a_bad_request(home, cluster):
    assert send(Coach(), "session_start", slug="missing-number", cluster=cluster)["code"] == "bad_request"
    assert list((home / "sessions").iterdir()) == []


def test_a_session_whose_id_is_too_long_to_send_gets_another(home):
    write_log(home / "sessions", "2026-03-02", "missing-number", {"event": "session_start", "sid": "x" * 600})
    coach = Coach()
    sid = send(coach, "session_start", slug="missing-number")["session"]
    assert send(coach, "draft_save", session=sid, code="# mine")["ok"]
    assert send(coach, "session_end", session=sid)["ok"]
