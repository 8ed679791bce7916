"""What `leetcode devices revoke` ends, and what it leaves alone."""

import json

import pytest

from support.daemon import RelayProcess, cli, until
from support.models import FakeModel, Held
from support.phone import Phone
from support.push import PushService

pytestmark = [pytest.mark.node, pytest.mark.long]


@pytest.fixture
def phones(cloud, monkeypatch):
    for name, value in cloud.env.items():
        monkeypatch.setenv(name, value)
    return Phone(cloud, "lost"), Phone(cloud, "kept")


def revoke(which="lost"):
    done = cli("devices", "revoke", which)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_what_it_left_in_the_database_does_not_run(phones, home):
    lost, kept = phones
    with RelayProcess(home / "relay") as relay:
        sid = lost.begin()
    reveal, start = lost.write("reveal", session=sid), lost.write("session_start", slug="two-sum")
    hint = kept.write("hint", session=sid)
    revoke()
    with relay:
        assert [kept.result(rid).get("code") for rid in (reveal, start, hint)] == ["revoked", "revoked", None]
        assert relay.get("/coach/sessions")["status"] == {"missing-number": "live"}


@pytest.mark.parametrize("slow_sender", ["desktop", "phone"])
def test_what_waits_in_the_relay_does_not_run(phones, cloud, home, monkeypatch, slow_sender):
    lost, kept = phones
    with FakeModel(held := Held()) as model:
        monkeypatch.setenv("LEETCODE_COACH_MODELS", "ollama")
        monkeypatch.setenv("OLLAMA_HOST", model.url)
        with RelayProcess(home / "relay") as relay:
            sid = lost.begin()
            if slow_sender == "desktop":
                relay.post("chat", wait=0, session=sid, text="Where do I begin?")
            else:
                kept.write("chat", session=sid, text="Where do I begin?")
            until(lambda: model.requests)
            reveals = [each.write("reveal", session=sid) for each in (lost, Phone(cloud))]
            assert kept.send("snooze", hours=1)["ok"]  # so the relay has read those before it
            revoke()
            assert kept.send("snooze", hours=0)["ok"]
            held.release.set()
            assert kept.send("hint", session=sid)["ok"]
            assert [kept.result(rid)["code"] for rid in reveals] == ["revoked", "revoked"]
            assert not relay.get("/coach/state")["revealed"]


def test_a_request_that_names_no_device_is_refused_since_it_may_be_the_revoked_ones(phones, cloud, home):
    unsigned = Phone(cloud)
    with RelayProcess(home / "relay") as relay:
        start = unsigned.write("session_start", slug="missing-number")
        answered = unsigned.result(start)
    reveal = unsigned.write("reveal", session=answered["data"]["session"])
    revoke()
    with relay:
        assert unsigned.send("hint", session=answered["data"]["session"])["ok"]
        assert (unsigned.result(reveal)["code"], unsigned.result(start)) == ("revoked", answered)


def test_a_subscription_stored_by_0_1_0_ends_since_it_may_be_the_revoked_ones(phones, home):
    with PushService() as service:
        old = service.subscriber()
        with RelayProcess(home / "relay") as relay:
            relay.send("push_subscribe", **old.subscription)
        stored = {"devices": [{"dev": "d", "subscription": old.subscription}]}
        (relay.folder / "reminders.json").write_text(json.dumps(stored))
        cli("doctor", "--remind")
        assert "Open the app on a device to renew" in revoke()
        cli("doctor", "--remind")
        assert old.tries == 1


def test_only_its_own_pushes_end(phones, home):
    with PushService() as service, RelayProcess(home / "relay") as relay:
        subscribers = [service.subscriber() for _ in range(3)]
        for sender, subscriber in zip((*phones, relay), subscribers, strict=True):
            assert sender.send("push_subscribe", **subscriber.subscription)["ok"]
        assert "renew" not in revoke()
        cli("doctor", "--remind")
        assert [each.tries for each in subscribers] == [0, 1, 1]


def test_its_pushes_end_though_it_was_revoked_from_another_computer(phones, cloud, home):
    with PushService() as service, RelayProcess(home / "relay") as relay:
        for phone in phones:
            phone.send("push_subscribe", **service.subscriber().subscription)
        cloud.put("devices/lost", None)
        cloud.fault("expire")
        until(lambda: relay.get("/coach/progress")["reminders"]["devices"] == ["kept"])
