"""One problem, from the first session to the last re-test, on a real relay whose clock the test moves."""

import time
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from leetcode_coach.config import settings
from leetcode_coach.relay.app import Relay
from leetcode_coach.relay.coach import Deps
from leetcode_coach.relay.mirror.link import Timing
from leetcode_coach.reports import progress
from support.anki import Anki
from support.checks import explain, right_options
from support.daemon import Client, cli, until
from support.desk import MINUTE, Clock
from support.logs import days_ago
from support.pack import POSTMORTEM, REQ, RIGHT, RULE
from support.push import PushService
from support.site import FakeSite

SLUG = "missing-number"


@pytest.fixture
def los_angeles(monkeypatch):
    """Evening there is the next day in UTC, and its clocks go forward on 8 March 2026."""
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "PST8PDT,M3.2.0,M11.1.0")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.confined
def test_solve_probe_cards_reminder_retest_restart_reminder(home, los_angeles):
    clock, client = Clock("2026-03-02 21:00"), Client(home / "relay")

    def work(**start):
        sid = client.send("session_start", slug=SLUG, **start)["data"]["session"]
        client.send("grade_step", session=sid, step=1, answer=RULE)
        client.send("chat", session=sid, text=REQ)
        client.send("grade_step", session=sid, step=3, picks=["XOR"])
        assert client.send("run_code", session=sid, code=RIGHT)["data"]["verdict"] == "pass"
        return sid

    def due(day):
        return [(each["slug"], each["stage"]) for each in progress.due_retests(today=date(2026, 3, day))]

    with FakeSite() as site, closing(Anki(home)) as anki, PushService() as service:
        chosen = replace(settings.load(), leetcode_url=site.url, username="learner", anki_url=anki.url)

        def start():
            return Relay(Deps(settings=chosen, clock_ms=clock), Timing(sleep_check=0.02)).start()

        relay, phone = start(), service.subscriber()
        try:
            assert client.send("push_subscribe", **phone.subscription)["ok"]
            sid = work()
            until(lambda: client.get("/coach/state")["steps"][3]["probe"] == "not_yet")
            site.accept(SLUG, clock.now + 1000)
            clock.now += MINUTE
            until(lambda: client.get("/coach/state")["step"] == 5)
            cards = explain(client, sid)["data"]["cards"]
            assert cards == {"built": 2, "deck": "LeetCode", "error": None}
            assert (due(4), due(5)) == ([], [(SLUG, 1)])

            clock.set("2026-03-05 13:00")  # asleep at nine
            until(lambda: phone.received)
            sid = work(retest=True)
            assert "XOR" not in client.get("/coach/chat")["m0001"]["text"] + str(phone.received)
            assert explain(client, sid)["data"]["grade"] == "pass"
            assert (due(11), due(12)) == ([], [(SLUG, 2)])

            relay.stop()
            relay = start()
            clock.set("2026-03-12 09:00")
            until(lambda: phone.received[1:])
            relay.stop()
            relay = start()
            clock.now += MINUTE
            sid = work(retest=True)
            explain(client, sid)
        finally:
            relay.stop()
        assert [each["slug"] for each in phone.received] == [SLUG, SLUG]
        assert (len(site.calls), len(anki.notes()), due(31)) == (2, 2, [])


@pytest.mark.long
@pytest.mark.confined
def test_the_repl_says_when_the_re_test_is(relay, home):
    (home / "right.py").write_text(RIGHT)
    lines = [RULE, REQ, "XOR", f"/run {home / 'right.py'}", POSTMORTEM, *right_options()]
    said = cli("missing-number", stdin="\n".join(lines)).stdout
    assert f"Re-test 1 of 2 is in 3 days, on {days_ago(-3):%A} {days_ago(-3)}." in said
