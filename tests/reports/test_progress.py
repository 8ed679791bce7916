"""Progress from real logs: ours through the coach, and other writers' by hand."""

import shutil
import subprocess
import sys
import time
from datetime import date, datetime

import pytest

from leetcode_coach.core.errors import CoachError
from leetcode_coach.protocol.requests import Request
from leetcode_coach.relay.coach import Coach, Deps
from leetcode_coach.reports import progress, report
from leetcode_coach.store import session_repository
from support.daemon import DEV, new_rid
from support.logs import solve, write_log
from support.pack import POSTMORTEM, REQ, RIGHT, RULE, WRONG, right_choice

SLUG = "missing-number"


def ms(text):
    return int(datetime.fromisoformat(text).timestamp() * 1000)


def due(day, **more):
    return [(each["slug"], each["stage"]) for each in progress.due_retests(today=date.fromisoformat(day), **more)]


@pytest.fixture
def logs(home):
    return home / "sessions"


@pytest.fixture
def zone(monkeypatch):
    with monkeypatch.context() as patch:
        yield lambda name: (patch.setenv("TZ", name), time.tzset())
    time.tzset()


class Learner:
    def __init__(self):
        self.now = 0
        self.coach = Coach(Deps(clock_ms=lambda: self.now, fetch=lambda slug: None))

    def send(self, kind, **body):
        result = self.coach.handle(Request(new_rid(), kind, DEV, body))
        assert result["ok"], result
        return result["data"]

    def begin(self, day, slug=SLUG, **body):
        self.now = ms(f"{day}T21:00")
        return self.send("session_start", slug=slug, **body)["session"]

    def finish(self, sid, hints=0):
        for _ in range(hints):
            self.send("hint", session=sid)
        self.send("grade_step", session=sid, step=1, answer=RULE)
        self.send("chat", session=sid, text=REQ)
        self.send("grade_step", session=sid, step=3, picks=["xor"])
        self.send("run_code", session=sid, code=RIGHT)
        self.send("grade_step", session=sid, step=5, answer=POSTMORTEM)
        for _ in range(2):
            self.send("grade_step", session=sid, step=5, choice=right_choice(self.coach.state(sid)))


@pytest.mark.confined
def test_a_problem_lives_through_its_retests():
    learner = Learner()
    learner.finish(learner.begin("2026-03-01"))
    assert (due("2026-03-03"), due("2026-03-04")) == ([], [(SLUG, 1)])
    learner.finish(learner.begin("2026-03-04", retest=True), hints=3)
    assert (due("2026-03-05"), due("2026-03-06")) == ([], [(SLUG, 1)])
    learner.send("reveal", session=learner.begin("2026-03-06", retest=True))
    assert (due("2026-03-07"), due("2026-03-20")) == ([], [(SLUG, 1)])
    learner.finish(learner.begin("2026-03-20", retest=True), hints=2)
    assert (due("2026-03-20"), due("2026-03-21")) == ([], [(SLUG, 2)])
    learner.finish(learner.begin("2026-03-21", retest=True))
    assert (progress.history(SLUG), progress.upcoming()) == ((SLUG, True, date(2026, 3, 1), 2, None), [])


@pytest.mark.confined
def test_a_request_counts_only_once_it_is_whole_just_as_the_coach_sees_it(logs):
    learner = Learner()
    learner.finish(learner.begin("2026-03-01"))
    (path,) = logs.iterdir()
    lines, deps = path.read_bytes().splitlines(keepends=True), Deps()
    for n in range(1, len(lines) + 1):
        path.write_bytes(b"".join(lines[:n]) + b"".join(lines[n : n + 1])[:20])
        session, found = Coach(deps).session(), progress.history(SLUG)
        seen = (session.code_seen, session.end_reason == "done") if session else (False, False)
        assert (found.started, bool(found.solved)) == seen
    assert found.solved


@pytest.mark.confined
def test_the_report_says_how_it_went_and_what_is_missed_most(logs):
    learner = Learner()
    sid = learner.begin("2026-03-01")
    for _ in range(3):
        learner.send("chat", session=sid, text="req: order doesn't matter")
    learner.send("run_code", session=sid, code=WRONG)
    learner.send("reveal", session=sid)
    learner.finish(learner.begin("2026-03-05"), hints=2)
    missed = report.report()["missed"][-1]
    write_log(logs, "2026-03-02", "two-sum", {"event": "req_check", "missing": ["a", missed["property"]]})
    found = report.report()
    assert [each["slug"] for each in found["problems"]] == ["two-sum", SLUG]
    assert found["missed"][:2] == [missed | {"times": 2}, {"property": "a", "times": 1, "meaning": None}]
    assert missed["meaning"]
    (ours,) = report.report("268")["problems"]
    assert ours.items() >= {"started": "2026-03-01", "solved": "2026-03-05", "verdicts": {"fail": 1, "pass": 1}}.items()
    how = [(each["req_before_code"], each["highest_rung"], each["revealed"]) for each in ours["sessions"]]
    assert how == [(False, None, True), (True, "H1", False)]


@pytest.mark.parametrize("unit_ms", [1, 1000])
def test_days_are_local_and_at_wins_over_the_files_date(logs, zone, unit_ms):
    evening = ms("2026-03-02T18:00:00-08:00") / unit_ms
    write_log(logs, "2026-03-01", SLUG, "code", {"event": "postmortem", "at": evening})
    zone("PST8PDT")
    expected = {"slug": SLUG, "cluster": "bit-cancellation", "stage": 1, "due": "2026-03-05", "solved": "2026-03-02"}
    assert progress.due_retests(logs, date(2026, 3, 5)) == [expected]
    assert progress.upcoming(logs, date(2026, 3, 5))[1] == expected | {"stage": 2, "due": "2026-03-12"}
    zone("JST-9")
    assert progress.history(SLUG).solved == date(2026, 3, 3)


@pytest.mark.parametrize("at", [None, "soon", -1, 0, True, 1e300, float("nan"), [1]])
def test_with_no_usable_at_the_files_date_counts_and_never_ts(logs, at):
    write_log(logs, "2026-03-01", SLUG, "code", {"event": "postmortem", "at": at, "ts": "2026-03-02T12:00:00+00:00"})
    assert progress.history(SLUG).solved == date(2026, 3, 1)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data.replace(b"\n", b"\r"),
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n\r\n").rstrip(),
        lambda data: (
            b'\xff\xfe\n[1]\n{"event": []}\n{"event": "new"}\n' + b"[" * 99999 + b"\n" + data + b'{"event": "re'
        ),
        lambda data: data + b'{"event": "rung", "rung": [], "sid": {}, "cluster": 1}\n{"event": "retest", "part": "x"}',
        lambda data: data.replace(b'"code"', '"code", "text": "a\u2028b", "verdict": 3, "missing": 1'.encode()),
    ],
)
def test_a_spoilt_log_reads_as_the_clean_one(logs, spoil):
    path = solve(logs, "2026-03-01", SLUG)
    clean = report.report()
    path.write_bytes(spoil(path.read_bytes()))
    assert report.report() == clean
    assert due("2026-03-04") == [(SLUG, 1)]


def test_what_is_no_log_is_passed_over_and_an_unknown_problem_keeps_its_own_cluster(logs):
    write_log(logs, "2026-03-01", "lru-cache", {"event": "code", "cluster": "mine"}, "postmortem")
    for day in ("2026-13-45", "9999-12-31", "notes"):
        solve(logs, day, SLUG)
    (logs / "2026-03-01-folder.jsonl").mkdir()
    (logs / "2026-03-01-dangling.jsonl").symlink_to("nowhere")
    (logs / "2026-03-01-empty.jsonl").touch()
    assert [(each["slug"], each["cluster"]) for each in progress.upcoming()] == [("lru-cache", "mine")] * 2
    assert (progress.cluster_of("lru-cache"), progress.due_retests(logs / "absent")) == (None, [])


def test_every_change_to_an_old_log_is_seen_among_many(logs):
    for n in range(500):
        write_log(logs, "2026-06-01", f"puzzle-{n}", "code")
    old = solve(logs, "2026-03-01", SLUG)
    time.sleep(0.05)  # until the folder's stamp can be trusted
    assert due("2026-05-01") == [(SLUG, 1)]
    write_log(logs, "2026-03-01", SLUG, {"event": "retest", "at": ms("2026-04-01T12:00")})
    assert due("2026-05-01") == [(SLUG, 2)]
    write_log(logs, "2026-03-01", SLUG, {"event": "retest", "at": ms("2026-04-02T12:00")})
    assert due("2026-05-01") == []
    write_log(logs, "2026-03-01", SLUG, "session_start", {"event": "reveal", "at": ms("2026-04-03T12:00")})
    assert progress.next_up(today=date(2026, 5, 1))[0] == {"slug": SLUG, "why": "again", "retest": False}
    old.unlink()
    assert not progress.history(SLUG).started


def test_the_index_can_be_deleted_damaged_or_unwritable(home, logs):
    solve(logs, "2026-03-01", SLUG)
    assert due("2026-03-04") == [(SLUG, 1)]
    (path,) = (home / "relay" / "index").iterdir()
    whole = path.read_bytes()
    for damaged in (b"", whole[:9], whole[:-1], whole.replace(b"missing", b"kissing"), bytes(len(whole))):
        path.write_bytes(damaged)
        assert due("2026-03-04") == [(SLUG, 1)]
        assert path.read_bytes() != damaged
    shutil.rmtree(path.parent)
    path.parent.touch()
    assert due("2026-03-04") == [(SLUG, 1)]
    assert len(list(logs.iterdir())) == 1


def test_programs_that_share_the_index_each_see_their_own_writes(logs):
    logs.mkdir()
    script = f"""
import pathlib, sys
from leetcode_coach import progress
for n in range(40):
    slug = f"{{sys.argv[1]}}-{{n}}"
    for event in ("code", "postmortem"):
        assert not progress.history(slug).solved
        with open(f"{logs}/2026-03-01-{{slug}}.jsonl", "a") as file:
            file.write('{{"event": "%s"}}\\n' % event)
    assert progress.history(slug).solved
"""
    programs = [subprocess.Popen([sys.executable, "-P", "-c", script, name]) for name in "abc"]
    assert [each.wait() for each in programs] == [0, 0, 0]
    assert len(due("2026-03-04")) == 120


def test_next_new_passes_over_what_is_started_or_accepted(home, logs):
    write_log(logs, "2026-03-01", SLUG, "code")
    assert progress.next_new("bit-cancellation", logs, {"single-number-iii"}) == "majority-element"
    write_log(logs, "2026-03-01", "single-number-iii", {"event": "grade", "step": 4, "via": "accepted"})
    for text, expected in (('{"slugs": {"majority-element": 1}}', "single-number-ii"), ("[", "majority-element")):
        (home / "relay" / "accepted.json").write_text(text)
        assert progress.next_new("Bits and Cancellation") == expected
    assert progress.next_new("bit-cancellation", None, ["majority-element", "single-number-ii"]) is None
    assert progress.cluster_progress()[0].items() >= {"total": 4, "started": 1, "solved": 0}.items()
    with pytest.raises(CoachError, match="two-pointers"):
        progress.next_new("pointers")


def test_few_of_many_open_logs_stay_in_memory_and_the_rest_can_be_resumed(logs):
    learner = Learner()
    ours = [
        learner.begin("2026-03-01", f"ours-{n}", statement="Solve it.")
        for n in range(session_repository.KEPT["left open"] + 5)
    ]
    assert len(learner.coach.sessions.recent()) == len(ours)
    for n in range(300):
        write_log(logs, "2026-02-01", f"theirs-{n}", {"event": "chat", "role": "me", "at": ms("2026-04-01T12:00") + n})
    rev, learner = learner.coach.sessions.rev, Learner()
    assert learner.coach.sessions.rev == rev
    assert (
        len(learner.coach.sessions.recent())
        == session_repository.KEPT["left open"] + session_repository.KEPT["foreign"]
    )
    for sid in ours:
        assert learner.send("hint", session=sid)["rung"] == "H0"
    assert {session.id for session, _ in learner.coach.sessions.recent()} >= set(ours)


def test_a_probe_is_no_sign_of_the_learner(logs):
    left, later = ms("2026-03-01T12:00"), ms("2026-03-03T12:00")
    probe = {"event": "chat", "role": "system", "kind": "probe", "at": later}
    write_log(logs, "2026-03-01", SLUG, {"event": "code", "at": left}, probe)
    assert Coach().session().active_at == left
    assert progress.next_up(today=date(2026, 3, 4))[0]["why"] == "again"
