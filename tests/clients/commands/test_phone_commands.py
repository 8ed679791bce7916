"""`leetcode setup`, `pair` and `devices`. Google's deploy tool cannot run here, so a script takes its place."""

import base64
import json
import os
import stat

import pytest

from leetcode_coach.config import settings
from support.daemon import Client, RelayProcess, cli
from support.phone import Phone
from support.push import PushService

pytestmark = [pytest.mark.node, pytest.mark.long]
API_KEY = "AIza" + "x" * 35


@pytest.fixture
def deploy_calls(home, monkeypatch):
    tool = home / "bin" / "firebase"
    tool.parent.mkdir()
    tool.write_text(f'#!/bin/sh\necho "$*" $(ls) >> "{home}/calls"\necho Hosting URL: https://demo-coach.web.app\n')
    tool.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tool.parent}:{os.environ['PATH']}")
    return home / "calls"


@pytest.mark.quick
def test_setup_takes_answers_as_they_are_pasted_and_ends_connected(cloud, home, deploy_calls):
    key = home / "my key.json"
    key.write_bytes(cloud.key_file.read_text().encode("utf-16"))
    settings.config_file().parent.mkdir(parents=True)
    settings.config_file().write_text("# mine\nhide_difficulty = true\n")
    done = cli("setup", stdin=f"'{key}' \n{cloud.database_url}\n  apiKey: “{API_KEY}”,\ny\n")
    assert "The relay is connected" in done.stdout, done.stderr
    assert deploy_calls.read_text().splitlines() == [
        f"{call} database.rules.json firebase.json public"
        for call in ("login", "deploy --only database,hosting --project demo-coach")
    ]
    saved = settings.load()
    assert (saved.firebase_api_key, saved.app_url, saved.hide_difficulty) == (
        API_KEY,
        "https://demo-coach.web.app",
        True,
    )
    assert stat.S_IMODE(saved.firebase_key.stat().st_mode) == 0o600
    assert settings.config_file().read_text().startswith("# mine")
    assert (home / "relay" / "firebase" / "public" / "index.html").exists()


def test_setup_changes_nothing_on_a_bad_answer(cloud, home, deploy_calls):
    (home / "other.json").write_text('{"apiKey": 1}')
    (home / "comma.json").write_text('{"type": "service_account",}')
    for typed, advice in [
        ("", "no answer"),
        (f"{home / 'comma.json'}\n", "no comma after the last item"),
        (f"{home / 'other.json'}\n", "not a service-account key"),
        (f"{cloud.key_file}\nhttps://console.example.test/project\n", "not a Realtime Database URL"),
        (f"{cloud.key_file}\n\nshort\n", "no web API key"),
    ]:
        done = cli("setup", stdin=typed)
        assert (done.returncode, advice in done.stderr) == (2, True), done.stderr
    assert (settings.config_file().exists(), deploy_calls.exists()) == (False, False)


def test_pairing_listing_and_revoking(cloud, monkeypatch):
    for name, value in cloud.env.items():
        monkeypatch.setenv(name, value)
    lapsed = json.loads(cli("pair", "--json").stdout)
    cloud.skew(11 * 60_000)
    pairing = json.loads(cli("pair", "My <b>phone", "--json").stdout)
    secret = json.loads(base64.urlsafe_b64decode(pairing["code"] + "=="))["s"]
    assert (cloud.may_read(None, f"pairings/{secret}"), cloud.may_read(pairing["uid"], "index")) == (True, True)
    assert not cloud.may_read(lapsed["uid"], "index")
    assert [each["name"] for each in json.loads(cli("devices", "--json").stdout)] == ["My <b>phone"]
    assert "No device is called" in cli("devices", "revoke", "tablet").stderr
    assert "No phone is paired" in cli("devices", "revoke", "my <b>PHONE").stdout
    assert (cloud.get("pairings"), cloud.may_read(pairing["uid"], "index")) == (None, False)

    shown = cli("pair").stdout
    assert f"{cloud.app_url}/#pair=" in shown
    assert 21 <= len(shown.splitlines()[0]) <= 80
    cloud.fault("error", status=401)
    assert "refused access" in cli("devices").stderr


def test_revoking_a_phone_ends_its_pushes_though_the_relay_is_off(cloud, monkeypatch, home):
    for name, value in cloud.env.items():
        monkeypatch.setenv(name, value)
    cloud.pairing("lost")
    with PushService() as service:
        with RelayProcess(home / "relay"):
            lost = service.subscriber()
            assert Phone(cloud).send("push_subscribe", **lost.subscription)["data"]["devices"]
        assert "No device is called" in cli("devices", "revoke", "tablet").stderr
        cli("doctor", "--remind")
        assert lost.tries == 1
        assert "no more reminders" in cli("devices", "revoke", "lost").stdout
        cli("doctor", "--remind")
        assert (lost.tries, Client(home / "relay").get("/coach/progress")["reminders"]["devices"]) == (1, [])


def test_with_no_database_they_say_what_to_do():
    assert all("leetcode setup" in cli(command).stderr for command in ("pair", "devices"))
