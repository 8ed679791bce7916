"""The daily digest, from real logs to stand-ins on loopback, under a clock and a time zone of the test's choosing."""

import json
import os
import shutil
import stat
import subprocess
import sys
import threading
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar

from leetcode_coach import progress, settings
from leetcode_coach.core.commands import Snooze, Subscribe, Unsubscribe
from leetcode_coach.core.turn import Refusal
from leetcode_coach.errors import StorageError
from leetcode_coach.reminders import Reminders
from leetcode_coach.reminders.calendar import ics
from leetcode_coach.reminders.schedule import Schedule
from support.daemon import RelayProcess, cli, until
from support.push import Ntfy, PushService
from support.systemd import program

HOME_ZONE = "America/Los_Angeles"


class Learner:
    """Has solved Daily Temperatures on 2 March 2026, so its first re-test falls due on the 5th."""

    def __init__(self, ntfy):
        self.ntfy, self.titles = ntfy, {}
        self.settings = replace(settings.load(), ntfy_url=ntfy.url)
        self.fly_to(HOME_ZONE)
        time.tzset()
        self.set_clock("2026-03-02 21:00")
        self.solve("daily-temperatures")
        self.restart()

    def fly_to(self, zone):
        self.zone = ZoneInfo(zone)
        os.environ["TZ"] = zone

    def solve(self, slug):
        moment = datetime.fromtimestamp(self.now / 1000, self.zone)
        common = {"ts": moment.isoformat(), "at": self.now, "cluster": "monotonic-stack"}
        self.settings.sessions_dir.mkdir(exist_ok=True)
        lines = (json.dumps({"event": event, **common}) + "\n" for event in ("code", "postmortem"))
        (self.settings.sessions_dir / f"{moment.date()}-{slug}.jsonl").write_text("".join(lines))

    def title(self, slug):
        return self.titles.get(slug, slug.replace("-", " ").title())

    def restart(self, **changes):
        self.settings = replace(self.settings, **changes)
        self.reminders = Reminders(self.settings, self.settings.relay_dir, lambda: self.now, self.title)

    def set_clock(self, text):
        text = text if text[4] == "-" else f"2026-{text}"
        self.now = int(datetime.fromisoformat(text).replace(tzinfo=self.zone).timestamp() * 1000)

    def hears_at(self, text=None):
        if text:
            self.set_clock(text)
        before = len(self.ntfy.received)
        self.reminders.sweep()
        return len(self.ntfy.received) > before

    def live(self, start, hours, every=30):
        """The local times at which a digest came."""
        if start:
            self.set_clock(start)
        heard = []
        for _ in range(int(hours * 60 / every)):
            if self.hears_at():
                heard.append(f"{datetime.fromtimestamp(self.now / 1000, self.zone):%m-%d %H:%M}")
            self.now += every * 60_000
        return heard

    def subscribe(self, service, dev):
        phone = service.subscriber(self.reminders.status()["key"])
        self.reminders.handle(Subscribe(**phone.subscription), dev)
        return phone


@pytest.fixture
def me(caplog):
    with pytest.MonkeyPatch.context() as patch, Ntfy() as ntfy:
        patch.setenv("TZ", HOME_ZONE)
        yield Learner(ntfy)
    time.tzset()
    assert not [each for each in caplog.get_records("call") if each.exc_info]


@pytest.fixture
def service():
    with PushService() as running:
        yield running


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


def test_a_failure_is_retried_ever_more_slowly_across_restarts(me):
    me.ntfy.answers = [500] * 8
    me.set_clock("03-05 09:00")
    tried = []
    for minute in range(200):
        before = me.ntfy.tries
        me.restart()
        me.live(None, 1 / 60, every=1)
        tried += [minute] * (me.ntfy.tries - before)
    assert tried == [0, 1, 3, 7, 15, 31, 63, 123, 183]
    assert len(me.ntfy.received) == 1


def test_ntfy_with_a_token_and_a_redirect(me, caplog):
    with Ntfy(token="tk_secret") as me.ntfy:
        me.restart(ntfy_url=me.ntfy.url, ntfy_token="tk_wrong")
        assert not me.hears_at("03-05 09:00")
        assert "Check `ntfy_token`" in caplog.text
        me.restart(ntfy_token="tk_secret")
        me.ntfy.answers = [307]
        assert not me.hears_at("03-05 10:00")
        assert me.hears_at("03-05 11:00")
    assert "tk_" not in caplog.text


def test_a_push_is_signed_decrypts_and_names_no_approach(me, service):
    phone = me.subscribe(service, "phone")
    me.restart(push_contact="me@example.org")
    me.hears_at("03-05 09:00")
    assert phone.received == [
        {"title": "1 re-test is due", "body": "Daily Temperatures", "tag": "retests", "slug": "daily-temperatures"}
    ]
    assert phone.claims["sub"] == "mailto:me@example.org"
    assert {stat.S_IMODE(each.stat().st_mode) for each in me.settings.relay_dir.glob("*.json")} == {0o600}


def test_each_subscription_is_tracked_apart_and_a_dead_one_is_dropped(me, service):
    fine, flaky, dead = (me.subscribe(service, dev) for dev in ("fine", "flaky", "dead"))
    flaky.answers, dead.answers = [307], [410]
    assert me.hears_at("03-05 09:00")
    me.restart()
    assert not me.live("03-05 09:01", 2)
    assert [(len(each.received), each.tries) for each in (fine, flaky, dead)] == [(1, 1), (1, 2), (0, 1)]
    assert me.reminders.status()["devices"] == ["fine", "flaky"]


def test_a_new_subscription_replaces_the_devices_old_one_and_repeats_nothing(me, service):
    old, gone = me.subscribe(service, "phone"), me.subscribe(service, "tablet")
    assert me.reminders.handle(Unsubscribe(gone.subscription["endpoint"]), "tablet")["devices"] == ["phone"]
    me.hears_at("03-05 09:00")
    new = me.subscribe(service, "phone")
    me.hears_at("03-05 10:00")
    assert not new.tries
    me.hears_at("03-06 09:00")
    assert (len(old.received), len(new.received), gone.tries) == (1, 1, 0)


def test_the_longest_digest_fits_in_a_push(me, service):
    for slug in "abcdef":
        me.solve(slug)
        me.titles[slug] = "🦀\n" * 5000
    phone = me.subscribe(service, "phone")
    me.hears_at("03-05 09:00")
    assert phone.received[0]["body"].startswith("🦀 🦀")


@pytest.mark.parametrize(
    "change",
    [
        {"endpoint": "http://push.invalid/a"},
        {"endpoint": "http://127.0.0.1.invalid/a"},
        {"endpoint": "http://127.0.0.1@push.invalid/a"},
        {"endpoint": "ftp://127.0.0.1/a"},
        {"endpoint": "https://push.invalid/a b"},
        {"endpoint": ""},
        {"p256dh": "B" + "A" * 86},
        {"p256dh": "é"},
        {"auth": "AAAA"},
    ],
)
def test_a_bad_subscription_is_refused(me, service, change):
    with pytest.raises(Refusal, match="Subscribe again"):
        me.reminders.handle(Subscribe(**service.subscriber().subscription | change), "phone")
    assert me.reminders.ledger.devices == ()


def test_the_key_lasts_and_subscriptions_go_if_it_is_lost(me, service):
    me.subscribe(service, "phone")
    before = me.reminders.status()
    me.restart()
    assert me.reminders.status() == before
    (me.settings.relay_dir / "vapid.json").write_text("{")
    me.restart()
    after = me.reminders.status()
    assert (after["devices"], len(after["key"]), after["key"] == before["key"]) == ([], 87, False)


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


@pytest.mark.parametrize(
    ("name", "body"),
    [("notify-send", '-u $(exit) "x" &lt;b&gt; &amp; \\\\n'), ("osascript", '-u $(exit) "x" <b> & \\n')],
)
def test_a_desktop_notification_takes_a_title_as_text_and_is_retried_alone(me, home, monkeypatch, name, body):
    shown = home / "shown"
    program(home / "bin", name, f'[ -e "{shown}" ] || {{ : >"{shown}"; exit 1; }}; printf "%s\\n" "$@" >>"{shown}"')
    monkeypatch.setenv("PATH", str(home / "bin"))
    me.titles["daily-temperatures"] = '-u $(exit) "x" <b> & \\n'
    me.restart(desktop_reminders=True)
    assert me.live("03-05 09:00", 2) == ["03-05 09:00"]
    assert shown.read_text().split("\n--\n")[1:] == [f"1 re-test is due\n{body}\n"]


def test_the_daemon_keeps_no_cryptography_in_memory_even_after_a_push(me, service):
    phone = service.subscriber()
    script = f"""if True:
        import sys
        from leetcode_coach import settings
        from leetcode_coach.core.commands import Subscribe
        from leetcode_coach.reminders import Reminders
        reminders = Reminders(settings.load(), settings.load().relay_dir, lambda: {me.now + 3.5 * 86_400_000:.0f}, str)
        reminders.handle(Subscribe(**{phone.subscription}), "phone")
        reminders.sweep()
        print(sorted({{"cryptography", "pywebpush", "requests", "icalendar"}} & set(sys.modules)))
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
    assert len(phone.received) == 1


def events(me, retests, today=None):
    return Calendar.from_ical(ics(retests, me.title, me.settings, today)).events


def test_the_calendar_has_both_retests_with_alarms_at_the_local_time(me):
    me.titles["daily-temperatures"] = title = "Größe, a;b \\ " + "long " * 12 + "\r\nEND:VEVENT"
    me.restart(remind_at="6:30pm")
    retests = progress.upcoming(me.settings.sessions_dir, datetime.fromisoformat("2026-03-03").date())
    found = events(me, retests)
    assert [each.start.isoformat() for each in found] == ["2026-03-05T18:30:00", "2026-03-12T18:30:00"]
    assert {each["summary"] for each in found} == {"Re-test: " + " ".join(title.split())}
    assert [alarm.TRIGGER for each in found for alarm in each.walk("VALARM")] == [timedelta()] * 2
    assert b"stack" not in ics(retests, me.title, me.settings)


def test_an_event_that_moves_keeps_its_uid_and_is_marked_as_newer(me):
    first = {"slug": "two-sum", "stage": 1, "due": "2026-03-05", "solved": "2026-03-02"}
    before, second, other = events(me, [first, first | {"stage": 2}, first | {"slug": "3sum"}])
    (overdue,) = events(me, [first], datetime.fromisoformat("2026-03-09").date())
    assert (overdue["uid"], overdue.start.day, overdue["sequence"] > before["sequence"]) == (before["uid"], 9, True)
    assert len({each["uid"] for each in (before, second, other)}) == 3
