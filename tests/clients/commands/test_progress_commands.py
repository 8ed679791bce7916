"""Progress as the commands, the routes and the phone give it."""

import json
import subprocess
import sys

import pytest
from icalendar import Calendar

from leetcode_coach.config import settings
from support.daemon import RelayProcess, cli, until
from support.logs import days_ago, solve, write_log
from support.phone import Phone
from support.terminal import Terminal


@pytest.fixture(autouse=True)
def logs(home):
    folder = home / "sessions"
    solve(folder, days_ago(3), "missing-number")
    solve(folder, days_ago(20), "3sum")
    solve(folder, days_ago(1), "single-number-iii")
    write_log(folder, days_ago(4), "merge-intervals", {"event": "rung", "rung": "H3"}, "reveal")
    return folder


FIRST_NEW = "two-sum-ii-input-array-is-sorted"
NEXT = [("3sum", "retest"), ("missing-number", "retest"), ("merge-intervals", "again"), (FIRST_NEW, "new")]


def module(name, *args, flags=()):
    return subprocess.run([sys.executable, "-P", *flags, "-m", name, *args], capture_output=True, text=True)


def test_due_lists_them_oldest_first_with_no_daemon_and_no_word_of_the_approach(home, logs):
    solve(logs, days_ago(4), "odd\x1b[2J")
    assert cli("due").stdout.splitlines()[:4] == [
        "3 re-tests are due:",
        "  3sum: re-test 1 of 2, due 17 days ago",
        "  odd\ufffd[2J: re-test 1 of 2, due yesterday",
        "  missing-number: re-test 1 of 2, due today",
    ]
    assert [each["due"] for each in json.loads(cli("due", "--json").stdout)] == [str(days_ago(n)) for n in (17, 1, 0)]
    assert not (home / "relay" / "port").exists()


def test_due_follows_the_settings_file_and_names_a_slip_in_it(home, monkeypatch):
    monkeypatch.delenv("LEETCODE_COACH_SESSIONS_DIR")
    solve(home / "other", days_ago(2), "two-sum")
    settings.config_file().parent.mkdir(parents=True)
    settings.config_file().write_text(f'Sessions-Dir = "{home / "other"}"\r\n', "utf-16")
    assert "The next is two-sum, due tomorrow" in cli("due").stdout
    settings.config_file().write_text('session_dir = "x"')
    assert ((done := cli("due")).returncode, "`session_dir`" in done.stderr) == (2, True)


@pytest.mark.long
def test_the_calendar_has_every_retest_to_come(home):
    assert "Wrote 6 re-tests" in cli("due", "--ics", home / "due.ics").stdout
    for text in (cli("due", "--ics").stdout, (home / "due.ics").read_text()):
        events = [each for each in Calendar.from_ical(text).events if "3Sum" in each["summary"]]
        assert [each.start.date() for each in events] == [days_ago(0), days_ago(-1)]
    assert "Cannot write" in cli("due", "--ics", home / "no" / "due.ics").stderr


def test_next_as_json_only_lists(home):
    assert [(each["slug"], each["why"]) for each in json.loads(cli("next", "--json").stdout)][:4] == NEXT
    narrowed = json.loads(cli("next", "--json", "--cluster", "Bit cancellation", "--skip", "169").stdout)
    assert [each["title"] for each in narrowed] == ["Missing Number", "Single Number II"]
    assert not (home / "relay" / "port").exists()


@pytest.mark.sampled(1)
@pytest.mark.parametrize(
    ("args", "stdin", "slug", "retest"),
    [
        (["next"], "", "3sum", True),
        (["--retest"], "", "3sum", True),
        ([], "s\n\n", "missing-number", True),
        ([], "s\nskip\n\n", "merge-intervals", False),
        ([], "duplicate-emails\n", "duplicate-emails", False),
        (["--cluster", "SQL basics"], "", "combine-two-tables", False),
    ],
)
def test_each_way_of_asking_starts_the_right_thing(relay, args, stdin, slug, retest):
    assert cli(*args, stdin=stdin).returncode == 0
    session = relay.get("/coach/state")["session"]
    assert (session["slug"], bool(session["retest"]), session["ended"]) == (slug, retest, None)


@pytest.mark.long
def test_in_a_terminal_a_due_retest_comes_before_a_live_session_and_can_be_skipped(relay):
    relay.begin("duplicate-emails")
    with Terminal() as repl:
        for offered in ("Re-test due: 3Sum", "Re-test due: Missing Number"):
            repl.sees(offered)
            repl.enter("s")
        repl.sees("Under way: Duplicate Emails")
        repl.enter("q")
        assert repl.exit_status() == 0
    with Terminal("next") as repl:
        repl.sees("Re-test due: 3Sum")
        repl.enter("s")
        repl.sees("Re-test due: Missing Number")
        repl.enter("")
        repl.sees("268. Missing Number")


@pytest.mark.long
def test_the_report_and_the_clusters_run_as_modules(logs):
    (logs / "2026-03-01-two-sum.jsonl").write_text('[{"event": "code"}]')
    done = cli("report")
    assert "2026-03-01-two-sum.jsonl is left out" in done.stderr
    rows = [line.split() for line in done.stdout.splitlines()]
    assert rows[2] == ["merge-intervals", "-", "0", "of", "2", "-", "-", "H3", "yes", "-"]
    assert json.loads(module("leetcode_coach.report", "15", "--json").stdout)["problems"][0]["due"] == str(days_ago(17))
    assert "Did you mean missing-number" in module("leetcode_coach.report", "mising-number").stderr
    assert "2/4 solved" in module("leetcode_coach.cluster_cli").stdout
    assert module("leetcode_coach.cluster_cli", "next", "intervals").stdout == "merge-intervals\n"
    assert module("leetcode_coach.cluster_cli", "two-pointers").stdout.split()[1:4] == ["new", "3sum", "solved"]


@pytest.mark.long
def test_the_route_and_the_list_follow_other_writers(relay, home, logs):
    found = relay.get("/coach/progress")
    assert [(each["slug"], each["why"]) for each in found["next"]][:4] == NEXT
    first = {"slug": "3sum", "title": "3Sum", "stage": 1, "due": str(days_ago(17)), "solved": str(days_ago(20))}
    assert (found["retests"][0], len(found["retests"]), found["reminders"]["at"]) == (first, 6, "09:00")
    write_log(logs, days_ago(20), "3sum", "retest")
    (home / "relay" / "accepted.json").write_text(json.dumps({"slugs": {FIRST_NEW: 1}}))
    found = relay.get("/coach/progress")
    assert (found["retests"][0]["stage"], found["next"][3]["slug"]) == (2, "subarray-sum-equals-k")
    listed = " ".join(cli("list", "--by-technique").stdout.split())
    assert "bit-cancellation: 2 of 4 solved 268 missing-number Easy, done, unchecked, re-test due" in listed
    assert "merge-intervals Medium, tried" in listed


@pytest.mark.long
@pytest.mark.node
def test_the_phone_gets_progress_when_it_changes_and_not_for_a_chat_turn(home, cloud, monkeypatch):
    def published():
        return json.loads(cloud.get("progress") or "null")

    for name, value in cloud.env.items():
        monkeypatch.setenv(name, value)
    with RelayProcess(home / "relay") as relay:
        phone = Phone(cloud)
        assert until(published) == relay.get("/coach/progress")
        sid = phone.send("session_start", slug="3sum", retest=True)["data"]["session"]
        cloud.put("progress", "null")
        for _ in range(2):
            assert phone.send("chat", session=sid, text="hello")["ok"]
        assert published() is None
        relay.send("session_end", session=sid)
        assert until(published)["next"][0]["slug"] == "missing-number"
        assert relay.post("snooze", wait=0, hours=2)[0] in (200, 202)
        until(lambda: published()["reminders"]["snoozed_until"], 10)
        phone.send("snooze", hours=0)
        until(lambda: not published()["reminders"]["snoozed_until"], 10)
