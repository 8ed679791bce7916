"""`leetcode doctor`, as a process, with each part broken in turn."""

import json
import socket
import time

import pytest

from support import without_landlock
from support.daemon import RelayProcess, cli, until
from support.push import Ntfy, PushService
from support.site import FakeSite
from support.systemd import Systemd

pytestmark = pytest.mark.confined


@pytest.fixture(autouse=True)
def systemd(home, monkeypatch):
    return Systemd(home, monkeypatch)


def doctor(*args, **options):
    """The exit status, and each part's state and detail."""
    done = cli("doctor", "--json", *args, **options)
    assert done.stderr == ""
    parts = {}
    for each in json.loads(done.stdout):
        parts[each["name"]] = f"{parts.get(each['name'], '')}{each['state']}: {each['detail']}\n"
    return done.returncode, parts


def in_state(state, parts):
    return {name for name, said in parts.items() if said.startswith(state)}


def configure(home, text):
    path = home / "config" / "leetcode-coach" / "config.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_a_new_install_that_is_offline_has_no_failure_and_is_left_untouched(home):
    status, parts = doctor()
    assert status == 0, parts
    assert in_state("ok", parts) - {"web app"} == {"settings", "sandbox", "folders", "port"}
    assert in_state("warn", parts) == {"leetcode"}
    assert in_state("off", parts) >= {"service", "models", "username", "firebase", "anki", "push", "ntfy", "desktop"}
    assert [each.name for each in home.iterdir()] == ["systemd"]


def test_broken_settings_are_a_finding_and_not_a_crash(home):
    path = configure(home, 'username = "ada”')
    done = cli("doctor")
    assert done.returncode == 1
    assert done.stdout.startswith(f"FAIL  settings   {path} is not valid TOML")
    assert "straight quotes" in done.stdout
    assert "ok    sandbox" in done.stdout


def test_each_fault_is_named_with_its_cure(home, monkeypatch, systemd):
    configure(
        home, 'remind_at = "25:00"\nntfy_url = "topic"\npush_contact = "me"\nusername = "nobody"\nmodels = "claude"'
    )
    (home / "sessions").touch()
    systemd.unit.parent.mkdir(parents=True)
    systemd.unit.write_text("[Service]")
    monkeypatch.setenv("LEETCODE_COACH_RTDB_URL", "a database")
    monkeypatch.setenv("LEETCODE_COACH_ANKI_URL", "ftp://127.0.0.1")
    with FakeSite() as site, socket.create_server(("127.0.0.1", 0)) as taken:
        site.fault = (200, {"errors": [{"message": "That user does not exist."}], "data": None})
        monkeypatch.setenv("LEETCODE_COACH_LEETCODE_URL", site.url)
        monkeypatch.setenv("LEETCODE_COACH_RELAY_PORT", str(taken.getsockname()[1]))
        status, parts = doctor(prefix=without_landlock.PREFIX)
    cures = {
        "sandbox": "Landlock",
        "folders": "`sessions_dir`",
        "port": "`relay_port`",
        "service": "leetcode service install",
        "models": "claude",
        "username": "`username`",
        "firebase": "Data tab",
        "anki": "`anki_url`",
        "reminders": "`remind_at`",
        "push": "`push_contact`",
        "ntfy": "`ntfy_url`",
    }
    assert (status, in_state("fail", parts)) == (1, set(cures))
    assert {name: parts[name] for name, cure in cures.items() if cure not in parts[name]} == {}
    assert "itself broke" not in str(parts)


@pytest.mark.long
@pytest.mark.node
def test_the_parts_that_are_set_up_and_work(home, cloud, monkeypatch):
    for name, value in cloud.env.items():
        monkeypatch.setenv(name, value)
    with FakeSite() as site, Ntfy() as ntfy:
        site.accept("two-sum", time.time_ns() // 1_000_000)
        monkeypatch.setenv("LEETCODE_COACH_LEETCODE_URL", site.url)
        path = configure(home, f'username = "someone"\nntfy_url = "{ntfy.url}"')
        with RelayProcess(home / "relay") as relay:
            until(lambda: relay.get("/coach/heartbeat")["phone"]["state"] == "online")
            path.touch()
            status, parts = doctor()
        assert not ntfy.tries
    assert (status, in_state("ok", parts) >= {"leetcode", "username", "firebase", "reminders", "ntfy"}) == (0, True), (
        parts
    )
    assert "the settings have changed since it started" in parts["port"]


@pytest.mark.long
def test_a_test_reminder_goes_by_every_channel_despite_a_snooze(home, relay, monkeypatch):
    assert doctor("--remind")[0] == 1
    with PushService() as service, Ntfy() as ntfy:
        phone = service.subscriber(relay.send("snooze", hours=5)["data"]["key"])
        relay.send("push_subscribe", **phone.subscription)
        monkeypatch.setenv("LEETCODE_COACH_NTFY_URL", ntfy.url)
        ntfy.answers = [403]
        status, parts = doctor("--remind")
    assert [each["title"] for each in phone.received] == ["Reminders work"]
    assert (status, in_state("ok", parts), "`ntfy_token`" in parts["ntfy"]) == (1, {"push"}, True)
    assert phone.subscription["endpoint"] not in str(parts)
