"""When the daily digest comes, and what it says."""

import json
import shutil
import threading
import time
from datetime import UTC, datetime

import pytest

from leetcode_coach.config import settings
from leetcode_coach.core.commands import Snooze
from leetcode_coach.core.errors import StorageError
from leetcode_coach.integrations.reminders.schedule import Schedule
from support.daemon import RelayProcess, cli, until


def test_one_digest_a_day_from_the_day_that_a_retest_is_due(me):
    assert me.live("03-03 00:00", 4 * 24) == ["03-05 09:00", "03-06 09:00"]
    assert me.ntfy.received[0] == {"title": "1 re-test is due", "body": "Daily Temperatures", "click": None}


def test_a_digest_lists_the_oldest_first_and_links_to_it(me):
    me.set_clock("03-03 10:00")
    for slug in ("a", "b", "c", "d", "e"):
        me.solve(slug)
    me.restart(app_url="https://coach.example.org/")
    assert me.hears_at("03-06 09:00")
    assert me.ntfy.received == [
        {
            "title": "6 re-tests are due",
            "body": "Daily Temperatures, A, B, C and 2 more",
            "click": "https://coach.example.org/#/retest/daily-temperatures",
        }
    ]


def test_a_log_that_arrives_after_an_empty_sweep_counts(me):
    assert not me.hears_at("03-04 10:00")
    me.set_clock("03-01 10:00")
    me.solve("two-sum")
    assert me.hears_at("03-04 10:01")


def test_a_restart_repeats_nothing(me):
    assert me.hears_at("03-05 09:00")
    me.restart()
    assert me.live("03-05 09:00", 25) == ["03-06 09:00"]


@pytest.mark.long
def test_the_real_relay_sends_as_it_starts_despite_a_bad_time(me, home, monkeypatch):
    me.fly_to(f"Etc/GMT{datetime.now(UTC).hour - 12:+}")  # where it is past noon
    me.now = time.time_ns() // 1_000_000 - 4 * 86_400_000
    me.solve("missing-number")
    monkeypatch.setenv("LEETCODE_COACH_NTFY_URL", me.ntfy.url)
    (config := settings.config_file()).parent.mkdir(parents=True)
    config.write_text("remind_at = 25")
    with RelayProcess(home / "relay") as relay:
        assert "Missing Number" in until(lambda: me.ntfy.received)[0]["body"]
        until(lambda: "`remind_at` cannot be '25'" in relay.output.read_text())
        relay.restart()
        until(lambda: relay.output.read_text().count("`remind_at` cannot be") == 2)  # said as a sweep ends
    assert len(me.ntfy.received) == 1


def test_a_crash_in_the_midst_of_sending_repeats_nothing(me, home):
    me.ntfy.on_message = lambda: shutil.copytree(me.settings.relay_dir, home / "as-it-was", dirs_exist_ok=True)
    assert me.hears_at("03-05 09:00")
    me.restart(relay_dir=home / "as-it-was")
    assert not me.hears_at("03-05 09:01")


@pytest.mark.parametrize(
    ("waking", "heard"),
    [
        ("03-05 08:00", ["03-05 09:00", "03-06 09:00"]),
        ("03-05 15:30", ["03-05 15:30", "03-06 09:00"]),
        ("03-05 23:00", ["03-06 07:00", "03-07 09:00"]),
        ("03-20 08:00", ["03-20 08:00", "03-21 09:00"]),
    ],
)
def test_one_missed_in_sleep_is_sent_on_waking_but_not_in_quiet_hours(me, waking, heard):
    assert not me.hears_at("03-04 20:00")
    assert me.live(waking, 36) == heard


def test_a_first_run_has_missed_nothing(me):
    assert me.live("03-20 07:00", 4) == ["03-20 09:00"]


@pytest.mark.parametrize(
    ("at", "start", "heard"),
    [
        ("02:30", "03-07 00:00", ["03-07 02:30", "03-08 03:00", "03-09 02:30"]),
        ("01:30", "10-31 00:00", ["10-31 01:30", "11-01 01:30", "11-02 01:30"]),
        ("00:00", "10-31 00:00", ["10-31 00:00", "11-01 00:00", "11-02 00:00"]),
        ("09:00", "03-07 00:00", ["03-07 09:00", "03-08 09:00", "03-09 09:00"]),
    ],
)
def test_an_hour_that_is_skipped_or_comes_twice(me, at, start, heard):
    me.restart(remind_at=at, quiet_hours="off")
    assert me.live(start, 70) == heard


@pytest.mark.parametrize("wrong", ["03-07 08:00", "03-06 12:00", "03-05 12:00", "1970-01-01 12:00"])
def test_a_clock_set_back_repeats_nothing(me, wrong):
    assert len(me.live("03-05 00:00", 60)) == 3
    assert not me.live(wrong, 3)
    me.restart()
    assert me.live("03-07 13:00", 24) == ["03-08 09:00"]


def test_a_clock_set_back_to_a_day_that_had_no_digest_repeats_nothing(me):
    assert me.hears_at("03-07 09:00")
    assert me.live("03-06 09:00", 50) == ["03-08 09:00"]


@pytest.mark.parametrize("wrong", ["03-07 12:00", "2037-01-01 12:00"])
def test_a_clock_far_ahead_and_then_corrected_silences_nothing(me, wrong):
    assert me.hears_at("03-05 09:00")
    assert me.hears_at(wrong)
    me.reminders.handle(Snooze(5), "")
    me.restart()
    assert me.live("03-05 10:00", 72) == ["03-06 09:00", "03-07 09:00", "03-08 09:00"]
    assert me.reminders.status()["snoozed_until"] is None


@pytest.mark.parametrize(
    ("zone", "heard"),
    [("Europe/Paris", "03-06 09:00"), ("Pacific/Honolulu", "03-06 09:00"), ("Pacific/Kiritimati", "03-07 09:00")],
)
def test_the_time_follows_the_computer_to_another_zone(me, zone, heard):
    assert me.hears_at("03-05 09:00")
    me.fly_to(zone)
    assert me.live(None, 30) == [heard]


def test_a_snooze_holds_the_digest_until_it_ends_across_a_restart(me):
    me.set_clock("03-05 08:00")
    assert me.reminders.handle(Snooze(3.5), "")["snoozed_until"] == me.now + 3.5 * 3_600_000
    me.restart()
    assert me.live(None, 26) == ["03-05 11:30", "03-06 09:00"]
    assert me.reminders.status()["snoozed_until"] is None


def test_a_snooze_can_be_ended(me):
    me.set_clock("03-05 08:00")
    me.reminders.handle(Snooze(100), "")
    assert not me.hears_at("03-06 10:00")
    assert me.reminders.handle(Snooze(0), "")["snoozed_until"] is None
    assert me.hears_at()


def test_the_snooze_command(relay):
    until = json.loads(cli("snooze", "90", "min", "--json").stdout)["snoozed_until"]
    assert until == pytest.approx(time.time() * 1000 + 90 * 60_000, abs=60_000)
    assert relay.get("/coach/progress")["reminders"]["snoozed_until"] == until
    for given, advice in (("soon", "no length of time"), ("-1", "no length of time"), ("61d", "60 days at most")):
        refused = cli("snooze", given)
        assert (refused.returncode, advice in refused.stderr) == (2, True)
    assert relay.get("/coach/progress")["reminders"]["snoozed_until"] == until
    assert cli("snooze", "0").stdout == "Reminders are on again.\n"
    assert relay.get("/coach/progress")["reminders"]["snoozed_until"] is None


@pytest.mark.parametrize(
    ("at", "quiet", "label"),
    [
        *((each, "off", "21:30") for each in ("21:30", "9:30 PM", "9.30p.m.", "21h30", "2130", "“21:30”", "21:30:00")),
        *((each, "off", "00:00") for each in ("12am", "0", "24:00")),
        *((each, "off", "off") for each in ("off", "OFF", "False", "never")),
        ("12 pm", "None", "12:00"),
        ("23:00", "22:00-07:00", "07:00"),
        ("6", "10pm – 7.15am", "07:15"),
        ("13:00", "12:00 to 14:00", "14:00"),
        ("22:00", "09:00-09:00", "22:00"),
    ],
)
def test_times_as_people_write_them(at, quiet, label):
    schedule = Schedule.of(settings.Settings(remind_at=at, quiet_hours=quiet))
    assert (schedule.label, schedule.faults) == (label, ())


@pytest.mark.parametrize(
    ("name", "given"),
    [("remind_at", each) for each in ("25:00", "9:60", "13pm", "breakfast", "9:5")]
    + [("quiet_hours", each) for each in ("22:00", "1-2-3", "22:00-")],
)
def test_a_badly_written_time_is_reported_once_and_the_default_stands(me, caplog, name, given):
    me.restart(**{name: given})
    assert me.live("03-05 06:00", 4) == ["03-05 09:00"]
    assert caplog.text.count(f"`{name}` cannot be {given!r}. Write it like") == 1


def test_off(me):
    me.restart(remind_at="off")
    assert not me.live("03-05 00:00", 48)
    assert me.reminders.status()["at"] == "off"


def test_a_damaged_ledger_does_not_end_reminders(me, caplog):
    assert me.hears_at("03-05 09:00")
    (me.settings.relay_dir / "reminders.json").write_bytes(b'{"records": \xff')
    me.restart()
    assert me.hears_at("03-06 09:00")
    assert "is damaged" in caplog.text


def test_what_cannot_be_written_down_is_not_sent_until_it_can(me):
    assert not me.hears_at("03-05 08:00")
    (obstacle := me.settings.relay_dir / "reminders.new").mkdir()
    assert not me.hears_at("03-05 09:00")
    with pytest.raises(StorageError):
        me.reminders.handle(Snooze(1), "")
    obstacle.rmdir()
    assert me.hears_at("03-05 09:01")


def test_a_request_does_not_wait_for_a_delivery(me):
    snoozed = []

    def meanwhile():
        thread = threading.Thread(target=lambda: snoozed.append(me.reminders.handle(Snooze(1), "")), daemon=True)
        thread.start()
        thread.join(10)

    me.ntfy.on_message = meanwhile
    assert me.hears_at("03-05 09:00")
    assert snoozed == [me.reminders.status()]
    assert snoozed[0]["snoozed_until"]
