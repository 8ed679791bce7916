"""The unit, by systemd's own parser and filters; the notify protocol, on a real socket; and `leetcode service`."""

import asyncio
import json
import os
import shutil
import signal
import socket
import stat
import subprocess
import sys
import time
from pathlib import Path

import pytest

from leetcode_coach.config import bundle
from leetcode_coach.relay.notify import supervised
from leetcode_coach_clients.connection import systemd as units
from support import as_unit
from support.daemon import CLI, RELAY, Client, RelayProcess, cli
from support.push import PushService
from support.systemd import UNIT, Systemd, program

ROOT = Path(__file__).parents[3]


@pytest.fixture
def systemd(home, monkeypatch):
    fake = Systemd(home, monkeypatch)
    yield fake
    fake.close()


@pytest.fixture
def notices(monkeypatch):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind("")
        listener.settimeout(30)
        monkeypatch.setenv("NOTIFY_SOCKET", "@" + listener.getsockname()[1:].decode())
        monkeypatch.setenv("WATCHDOG_USEC", "150000")
        yield listener


def waiting(listener):
    said = []
    listener.setblocking(False)
    while True:
        try:
            said.append(listener.recv(100))
        except BlockingIOError:
            return said


def verify(path, **environment):
    command = ["systemd-analyze", "--user", "verify", "--recursive-errors=no", path]
    environment = os.environ | {"XDG_RUNTIME_DIR": str(path.parent), **environment}
    return subprocess.run(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def pid_of(folder):
    return Client(folder).get("/coach/heartbeat")["pid"]


@pytest.mark.systemd
def test_systemd_accepts_the_unit_and_would_catch_a_slip(home):
    (home / UNIT).write_text(bundle.unit().read_text())
    assert verify(home / UNIT).returncode == 0
    (home / UNIT).write_text(bundle.unit().read_text().replace("WatchdogSec", "WatchdogSecs"))
    assert verify(home / UNIT).returncode != 0


@pytest.mark.systemd
@pytest.mark.parametrize("name", ["my code 100%h é", 'o\'neil "$HOME" \\n'])
def test_systemd_reads_an_odd_path_as_it_is(home, name):
    program(home / name, "python", 'echo "ran $1"')
    (home / UNIT).write_text(units.render([str(home / name / "python"), "-P"], {"WHERE": f"/{name}/x"}))
    assert verify(home / UNIT).returncode == 0
    dump = [line.strip() for line in verify(home / UNIT, SYSTEMD_LOG_LEVEL="debug").stdout.splitlines()]
    assert f"Environment: WHERE=/{name}/x" in dump
    (command,) = (line.removeprefix("Command Line: ") for line in dump if line.startswith("Command Line: "))
    # The dump is quoted for a shell, and comes before systemd halves each $$.
    assert subprocess.check_output(command.replace("\\$\\$", "\\$"), shell=True, text=True) == "ran -P\n"


@pytest.mark.long
@pytest.mark.systemd
@pytest.mark.confined
def test_the_sandbox_and_push_work_under_the_units_filters(home):
    with RelayProcess(home / "relay", [*as_unit.PREFIX, *RELAY]) as relay, PushService() as service:
        phone = service.subscriber()
        assert relay.send("push_subscribe", **phone.subscription)["ok"]
        assert cli("doctor", "--remind", prefix=as_unit.PREFIX).returncode == 0
        assert len(phone.received) == 1
    solution = ROOT / "relay/leetcode_coach/pack/problems/missing-number/solution.py"
    run = cli("run", "missing-number", solution, prefix=as_unit.PREFIX)
    assert (run.returncode, run.stderr) == (0, "")  # unconfined, it would warn


def test_the_relay_says_ready_once_it_answers_then_feeds_the_watchdog_then_says_stopping(home, notices):
    with subprocess.Popen(RELAY) as process:
        try:
            assert notices.recv(100) == b"READY=1"
            assert Client(home / "relay").is_up()
            assert [notices.recv(100) for _ in range(3)] == [b"WATCHDOG=1"] * 3
        finally:
            process.send_signal(signal.SIGTERM)
        while (said := notices.recv(100)) == b"WATCHDOG=1":
            pass
    assert (said, process.returncode, waiting(notices)) == (b"STOPPING=1", 0, [])


def test_a_loop_that_hangs_starves_the_watchdog(notices):
    def hang():
        waiting(notices)
        time.sleep(0.3)
        return waiting(notices)

    async def serve():
        async with supervised():
            assert "NOTIFY_SOCKET" not in os.environ
            await asyncio.sleep(0)
            assert hang() == []
            await asyncio.sleep(0.01)
            assert waiting(notices) == [b"WATCHDOG=1"]

    asyncio.run(serve())


async def test_a_socket_with_a_path_and_another_processs_watchdog(home, monkeypatch):
    monkeypatch.chdir(home)
    for name, value in {"NOTIFY_SOCKET": "notify", "WATCHDOG_USEC": "1000", "WATCHDOG_PID": "1"}.items():
        monkeypatch.setenv(name, value)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind("notify")
        async with supervised():
            await asyncio.sleep(0.01)
        assert waiting(listener) == [b"READY=1", b"STOPPING=1"]


@pytest.mark.long
def test_the_life_of_the_service(home, systemd, monkeypatch):
    folder = home / "my 100% relay"
    monkeypatch.setenv("LEETCODE_COACH_RELAY_DIR", str(folder))
    assert cli("service", "status").stdout.startswith("Not installed")
    with RelayProcess(folder) as by_hand:
        session = by_hand.begin()
        installed = cli("service", "install")
        assert installed.returncode == 0, installed.stderr
        assert by_hand.process.wait(10) == 0
    assert "loginctl enable-linger" in installed.stdout
    assert stat.S_IMODE(systemd.unit.stat().st_mode) == 0o600
    assert pid_of(folder) == systemd.state["pid"]
    assert Client(folder).get("/coach/state")["session"]["id"] == session

    systemd.set(linger=True)
    status = json.loads(cli("service", "status", "--json").stdout)
    assert [status[name] for name in ("installed", "active", "enabled", "lingering")] == [True] * 4

    assert cli("relay", "--stop").stdout == "The relay has stopped.\n"
    stopped = cli("service", "status")
    assert (stopped.returncode, stopped.stdout.startswith("Installed, but stopped")) == (1, True)
    assert cli("list").returncode == 0
    assert pid_of(folder) == systemd.state["pid"]

    kept = {each: each.read_bytes() for each in [*(home / "sessions").glob("*.jsonl"), folder / "token"]}
    monkeypatch.setenv("LEETCODE_COACH_RELAY_PORT", "broken")
    assert cli("service", "uninstall").returncode == 0
    assert not (systemd.unit.exists() or systemd.state["enabled"] or systemd.state["loaded"] or Client(folder).is_up())
    assert len(kept) == 2
    assert {each: each.read_bytes() for each in kept} == kept
    assert cli("service", "uninstall").stdout == "The service is not installed.\n"


@pytest.mark.long
def test_a_service_that_cannot_start_says_why(systemd, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv("LEETCODE_COACH_RELAY_PORT", str(taken.getsockname()[1]))
        failed = cli("service", "install")
    assert (failed.returncode, "another program is using it" in failed.stderr) == (2, True)
    assert cli("service", "status").stdout.startswith("It has failed")


@pytest.mark.long
@pytest.mark.parametrize(("served", "reachable"), [("another", True), ("relay", False)])
def test_a_client_starts_its_own_relay_when_the_service_is_no_use_to_it(home, systemd, served, reachable):
    systemd.unit.parent.mkdir(parents=True)
    systemd.unit.write_text(units.render(RELAY, {"LEETCODE_COACH_RELAY_DIR": str(home / served)}))
    systemd.set(reachable=reachable)
    assert cli("list").returncode == 0
    assert (Client(home / "relay").is_up(), systemd.state["pid"]) == (True, 0)


def test_with_no_systemd_nothing_is_installed_and_cron_is_offered(home, relay, monkeypatch):
    monkeypatch.setenv("PATH", str(home / "empty"))
    refused = cli("service", "install")
    assert (refused.returncode, f"@reboot {sys.executable}" in refused.stderr) == (2, True)
    assert relay.is_up()
    assert not (home / "config" / "systemd").exists()


@pytest.mark.long
def test_the_install_script_links_the_commands_and_spares_another_program(home, systemd, monkeypatch):
    checkout, links = home / "my checkout", home / ".local" / "bin"
    program(checkout, "leetcode", f'exec {subprocess.list2cmdline(CLI)} "$@"')
    (checkout / "deploy").mkdir()
    script = shutil.copy(ROOT / "deploy" / "install.sh", checkout / "deploy")
    program(links, "leetcode", "echo another")
    monkeypatch.setenv("HOME", str(home))
    assert "is another program" in subprocess.check_output([script], text=True)
    assert subprocess.check_output([links / "leetcode-coach", "service", "status"], text=True).startswith("Running")
    subprocess.check_output([script, "--uninstall"])
    assert ([each.name for each in links.iterdir()], systemd.unit.exists()) == (["leetcode"], False)
    assert subprocess.run([script, "--purge"], capture_output=True).returncode == 2
