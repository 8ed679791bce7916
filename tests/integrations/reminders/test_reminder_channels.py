"""How the digest travels: to stand-ins for ntfy, a push service and the desktop."""

import json
import stat
from pathlib import Path

import pytest

from leetcode_coach.core.commands import Subscribe, Unsubscribe
from leetcode_coach.core.errors import Refusal
from support.push import Ntfy, PushService
from support.systemd import program


@pytest.fixture
def service():
    with PushService() as running:
        yield running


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
    assert me.reminders.state.devices == ()


def test_the_key_lasts_and_subscriptions_go_if_it_is_lost(me, service):
    me.subscribe(service, "phone")
    before = me.reminders.status()
    me.restart()
    assert me.reminders.status() == before
    (me.settings.relay_dir / "vapid.json").write_text("{")
    me.restart()
    after = me.reminders.status()
    assert (after["devices"], len(after["key"]), after["key"] == before["key"]) == ([], 87, False)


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


def test_a_key_and_a_subscription_stored_by_the_first_release_go_on_working(me, service):
    stored = Path(__file__).parents[2] / "release/folders/0.1.0/data/leetcode-coach/relay"
    state = json.loads((stored / "reminders.json").read_text())
    # That folder's private key was blanked. This one is the number 1, whose public half is the curve's generator.
    public = "BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU"
    key = {"private": "A" * 42 + "E", "public": public}
    phone = service.subscriber(key["public"])
    padded = {"p256dh": phone.subscription["p256dh"] + "=", "auth": phone.subscription["auth"] + "=="}
    state["devices"] = [{"dev": "phone", "subscription": phone.subscription | padded}]
    me.settings.relay_dir.mkdir(exist_ok=True)
    (me.settings.relay_dir / "reminders.json").write_text(json.dumps(state))
    (me.settings.relay_dir / "vapid.json").write_text(json.dumps(key))
    me.restart()
    me.hears_at("03-08 09:00")  # after the stored snooze
    assert [each["body"] for each in phone.received] == ["Daily Temperatures"]
    assert me.reminders.status()["key"] == public
