"""A synced folder: copies of a log count once and for the right problem, and a replaced log loses nothing."""

import json
import random
import shutil

import pytest

from leetcode_coach.core.run import Run
from leetcode_coach.library import session_log
from leetcode_coach.relay.tracker import Tracker
from leetcode_coach.reports import progress, report
from leetcode_coach.store import merge
from support.desk import MINUTE, Desk
from support.logs import solve, write_log
from support.pack import REQ, RIGHT, RULE

DAY, SLUG = "2026-03-02", "missing-number"
STEM = f"{DAY}-{SLUG}"
PLAIN_COPIES = [
    "{}.sync-conflict-20261231-060000-ABCDEFG.jsonl",
    "{}.sync-conflict-20261231-060000-ABCDEFG.sync-conflict-20270101-070000-HIJKLMN.jsonl",
    "{}~20261231-060000.jsonl",
    "{} (Ann's conflicted copy 2026-12-31).jsonl",
    "{} (Konflikt von Jürgen 2026-12-31 060000).jsonl",
    "{}_conflict-20261231-060000.jsonl",
    "{} 2.jsonl",
    "{} (1).jsonl",
    "{}(1).jsonl",
    "{}[Conflict].jsonl",
    "{}_conf(1).jsonl",
    "Copy of {}.jsonl",
    "Kopie von {} (1).jsonl",
    "{}-DESKTOP-4F2K9.jsonl",
    "{}-Ann\u2019s MacBook Pro (2).jsonl",
    "{}-ann's air.jsonl",
    "{}-myPC.jsonl",
    "{}-4F2K9.jsonl",
    "{}-laptop.jsonl",
    "{} copy 2.jsonl",
    "{}のコピー.jsonl",
    "{} - Copy (2).jsonl",
    "{}-copy.jsonl",
    "{}_backup2.jsonl",
    "{}.bak.jsonl",
    "{}.jsonl~",
    "{}.jsonl.~1~",
    "{}.jsonl.conflict1",
]
LIKE_SLUGS = ["{}-2.jsonl", "{}-zeus.jsonl", "{}-anns-air-2.jsonl", "{}_1.jsonl"]


@pytest.fixture
def desk():
    return Desk({"run_code": lambda *_: Run("pass", "Right."), "cards_dry_run": True})


@pytest.fixture
def log(home):
    return home / "sessions" / f"{STEM}.jsonl"


def finish(desk):
    desk.do("run_code", code=RIGHT)
    desk.explain()


def readings(desk):
    """What each reader makes of the folder."""
    path = session_log.log_of(desk.sid)
    return {
        "report": report.report(),
        "due": progress.upcoming(),
        "next": progress.next_up(),
        "logged": progress.logged(),
        "library": (path, session_log.read(path), session_log.log_path(SLUG)),
        "relay": (desk.view, desk.coach.chat_after(None, desk.sid), Tracker(desk.coach).current()),
        "sessions": [session.id for session, _ in desk.coach.sessions.recent()],
    }


@pytest.mark.sampled(4)
@pytest.mark.parametrize("form", PLAIN_COPIES + LIKE_SLUGS)
def test_every_reader_counts_a_copy_once(desk, log, form):
    desk.to_step_4()
    half = log.read_bytes()
    finish(desk)
    whole, copy, expected = log.read_bytes(), log.with_name(form.format(STEM)), readings(desk)
    assert expected["logged"] == {SLUG} == {each["slug"] for each in expected["due"]}
    for in_log, in_copy in [(whole, whole), (whole, half), (half, whole), (None, whole)]:
        log.write_bytes(in_log) if in_log else log.unlink()
        copy.write_bytes(in_copy)
        assert readings(desk) == expected
        desk.restart()
        assert readings(desk) == expected
        assert copy.read_bytes() == in_copy
    copy.unlink()
    assert (progress.upcoming(), desk.coach.sessions.recent()) == ([], [])


@pytest.mark.parametrize("form", PLAIN_COPIES)
def test_a_copy_of_a_log_with_no_slug_in_it(log, form):
    write_log(log.parent, DAY, SLUG, {"event": "code", "verdict": "fail"}, {"event": "code", "verdict": "fail"})
    half = log.read_bytes()
    write_log(log.parent, DAY, SLUG, "postmortem")
    expected = report.report()
    log.rename(log.with_name(form.format(STEM)))
    assert report.report() == expected
    log.write_bytes(half.replace(b"\n", b"\r\n").replace(b'": ', b'":'))
    assert report.report() == expected
    assert [each["event"] for each in session_log.read(log)] == ["code", "code", "postmortem"]


def test_any_computers_name_is_told_by_the_first_line(log):
    write_log(log.parent, DAY, SLUG, {"event": "code", "ts": f"{DAY}T12:03:41+00:00"})
    shutil.copy(log, log.with_name(f"{STEM}-zeus.jsonl"))
    write_log(log.parent, DAY, f"{SLUG}-zeus", "postmortem")
    assert {each["slug"] for each in progress.upcoming()} == progress.logged() == {SLUG}


def test_real_slugs_stay_themselves(log):
    slugs = {"two-sum", "two-sum-ii", "two-sum-bsts", "3sum", "3sum-closest", "coin-change", "coin-change-2", "Gu0c2T"}
    slugs |= {"copy-list-with-random-pointer", "determine-if-two-events-have-conflict", "my_own", "01-matrix", "My-Own"}
    slugs |= {"Two Sum", "two pointers", "café"}
    for slug in slugs:
        solve(log.parent, DAY, slug)
    write_log(log.parent, DAY, "deep-copy", {"event": "session_start", "slug": "deep-copy"}, "code", "postmortem")
    for stray in (f"._{STEM}.jsonl", f".syncthing.{STEM}.jsonl.tmp", f"{STEM}.jsonl.bak", f".{STEM}.jsonl.icloud"):
        log.with_name(stray).write_text('{"event": "code"}\n')
    assert {each["slug"] for each in progress.upcoming()} == progress.logged() == slugs | {"deep-copy"}


def test_a_session_goes_on_from_a_copy_alone_and_the_log_is_whole_again(desk, log):
    sid = desk.to_step_4()
    copy = log.rename(log.with_name(f"{STEM} (1).jsonl"))
    desk.restart()
    assert desk.send("session_start", slug=SLUG)["session"] == sid
    finish(desk)
    copy.unlink()
    desk.restart()
    assert (desk.view["session"]["end_reason"], desk.step(1)["status"]) == ("done", "passed")


def test_the_library_writes_to_the_log_and_not_to_a_copy(log):
    write_log(log.parent, DAY, SLUG, "session_start", "code")
    copy = log.rename(log.with_name(f"{STEM} 2.jsonl"))
    before = copy.read_bytes()
    assert session_log.log_path(SLUG) == log
    session_log.append(copy, "postmortem")
    assert (copy.read_bytes(), log.read_bytes().startswith(before)) == (before, True)
    assert progress.history(SLUG).solved


@pytest.mark.parametrize("noticed", ["by a read", "by a write"])
@pytest.mark.parametrize("replacement", ["shorter", "empty", "torn", "headless", "renamed over", "deleted first"])
def test_a_shorter_log_does_not_rewind_a_live_session(desk, log, caplog, replacement, noticed):
    desk.begin()
    early = log.read_bytes()
    desk.do("grade_step", step=1, answer=RULE)
    desk.chat(REQ)
    before, whole = (desk.view, desk.coach.chat_after()), log.read_bytes()
    if replacement == "deleted first":
        log.unlink()
        desk.coach.tick()
    data = {"empty": b"", "torn": whole[:-40], "headless": whole[len(early) :]}.get(replacement, early)
    if replacement == "renamed over":
        log.with_name("new").write_bytes(data)
        log.with_name("new").replace(log)
    else:
        log.write_bytes(data)
    if noticed == "by a read":
        assert (desk.view, desk.coach.chat_after()) == before
    desk.do("grade_step", step=3, picks=["XOR"])
    ((_, held),) = desk.coach.sessions.recent()
    assert "Nothing is lost" in held.warnings[-1] in caplog.text
    after = (desk.view, desk.coach.chat_after())
    assert after[1].items() > before[1].items()
    desk.restart()
    assert (desk.view, desk.coach.chat_after()) == after
    assert session_log.state(session_log.read(log)).current == 4


@pytest.mark.parametrize("sync_keeps_ours", [True, False])
def test_work_on_two_computers_in_one_session_is_joined(desk, log, home, sync_keeps_ours):
    desk.begin()
    shutil.copytree(log.parent, home / "laptop")
    laptop = Desk(sessions_dir=home / "laptop", relay_dir=home / "laptop-relay")
    laptop.sid = desk.sid
    laptop.chat("asked on the laptop")
    desk.do("grade_step", step=1, answer=RULE)
    if sync_keeps_ours:
        log.rename(log.with_name(PLAIN_COPIES[0].format(STEM)))
    shutil.copy(home / "laptop" / log.name, log)
    desk.do("hint")
    for copy in set(log.parent.iterdir()) - {log}:
        assert ("rescued" in copy.name) != sync_keeps_ours
        copy.unlink()
    desk.restart()
    texts = [each["text"] for each in desk.coach.chat_after().values()]
    assert (desk.view["step"], texts.count("asked on the laptop"), texts.count(RULE)) == (2, 1, 1)


def test_a_log_of_another_session_does_not_end_the_live_one(desk, log, home):
    desk.to_step_4()
    laptop = Desk(sessions_dir=home / "laptop", relay_dir=home / "laptop-relay")
    laptop.clock.now += 5 * MINUTE
    laptop.begin()
    laptop.do("reveal")
    shutil.copy(home / "laptop" / log.name, log)
    desk.clock.now += 10 * MINUTE
    finish(desk)
    assert [each.outcome for each in progress.index().records()[SLUG]] == ["reveal", "done"]
    assert desk.begin() == desk.coach.session().id


def test_a_finished_session_outlives_an_older_log(desk, log):
    desk.to_step_4()
    half = log.read_bytes()
    finish(desk)
    log.write_bytes(half)
    desk.coach.tick()
    assert progress.history(SLUG).solved


@pytest.mark.parametrize("seed", range(40))
def test_a_merge_holds_each_line_once_and_keeps_the_logs_order(seed):
    chance, files, count = random.Random(seed), [[]], 0
    for count in range(30):
        file = chance.choice(files)
        if chance.random() < 0.15:
            files.append(file := file[: chance.randint(0, len(file))])
        event = "session_start" if not file or chance.random() < 0.2 else chance.choice(["chat", "code", "session_end"])
        file.append(json.dumps({"event": event, "ts": f"{DAY}T12:00:{count:02}+00:00"}).encode() + b"\n")
    log, *copies = map(b"".join, files)
    whole = merge.merged(log, copies)
    lines = whole.splitlines(keepends=True)
    assert len(lines) == len(set(lines)) == count + 1
    assert [line for line in lines if line in files[0]] == files[0]
    assert merge.merged(whole, [log, *copies]) == whole
