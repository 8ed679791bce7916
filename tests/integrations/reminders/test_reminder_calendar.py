"""Re-tests as a calendar."""

from datetime import datetime, timedelta

from icalendar import Calendar

from leetcode_coach.integrations.reminders.calendar import ics
from leetcode_coach.reports import progress
from support.daemon import cli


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


def test_with_no_retest_the_calendar_is_valid_and_replaces_the_last_export(home):
    (file := home / "due.ics").write_text("the events of an earlier export")
    done = cli("due", "--ics", file)
    assert (done.returncode, "nothing to import" in done.stdout) == (0, True)
    for text in (file.read_text(), cli("due", "--ics").stdout):
        (zone,) = Calendar.from_ical(text).subcomponents
        assert (zone.name, zone.to_tz().utcoffset(datetime.fromisoformat("2026-03-09"))) == ("VTIMEZONE", timedelta())
