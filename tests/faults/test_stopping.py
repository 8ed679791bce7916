"""The real relay, stopped in mid-run, started twice, or left without its port or folder."""

import asyncio
import contextlib
import signal
import socket
import subprocess
from pathlib import Path

import pytest

from leetcode_coach.relay.coach import Coach, Deps
from leetcode_coach.relay.jobs import Jobs
from support.daemon import CLI, RELAY, RelayProcess, cli, new_rid, until
from support.pack import REQ

SLEEPER = "class Solution:\n    def missingNumber(self, nums):\n        import time; time.sleep(99)"


def children(parent):
    tasks = Path(f"/proc/{parent}/task").glob("*/children")
    return [pid for task in tasks for pid in task.read_text().split()]


def is_running(pid):
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    return False


@pytest.mark.sampled(1)
@pytest.mark.confined
@pytest.mark.parametrize(("signum", "status"), [(signal.SIGTERM, 0), (signal.SIGKILL, -9)])
def test_stopping_in_mid_run_leaves_no_process_and_records_nothing(relay, signum, status):
    sid, rid = relay.begin(), new_rid()
    relay.send("chat", session=sid, text=REQ)
    relay.send("run_code", session=sid, code="syntax error")
    before = relay.get("/coach/state")
    (forker,) = children(relay.process.pid)
    until(lambda: not children(forker))
    with relay.events():
        relay.post("run_code", rid, wait=0, session=sid, code=SLEEPER)
        (worker,) = until(lambda: children(forker))
        until(lambda: "Seccomp:\t2" in Path(f"/proc/{worker}/status").read_text())
        assert relay.stop(signum) == status
    until(lambda: not (is_running(worker) or is_running(forker)))
    assert "Traceback" not in relay.output.read_text()
    relay.start()
    assert (relay.get("/coach/state"), relay.http("GET", f"/coach/requests/{rid}")[0]) == (before, 404)


@pytest.mark.sampled(1)
@pytest.mark.parametrize("other", [None, "LEETCODE_COACH_RELAY_DIR", "LEETCODE_COACH_SESSIONS_DIR"])
def test_a_second_relay_on_either_folder_says_so_and_exits(relay, home, monkeypatch, other):
    if other:
        monkeypatch.setenv(other, str(home / "other"))
    second = subprocess.run(RELAY, capture_output=True, text=True, timeout=60)
    assert (second.returncode, "already running" in second.stderr) == (1, True)
    assert relay.is_up()


@pytest.mark.long
def test_a_port_in_use_is_explained_through_the_repl(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv("LEETCODE_COACH_RELAY_PORT", str(taken.getsockname()[1]))
        done = cli("missing-number")
    assert (done.returncode, "Set LEETCODE_COACH_RELAY_PORT" in done.stderr) == (2, True)


@pytest.mark.long
def test_leetcode_relay_runs_it_and_stops_it(home):
    with RelayProcess(home / "relay", [*CLI, "relay"]) as relay:
        assert cli("relay", "--stop").stdout == "The relay has stopped.\n"
        assert relay.process.wait(30) == 0
    assert cli("relay", "--stop").stdout == "No relay is running.\n"


@pytest.mark.long
def test_a_relay_whose_folder_is_deleted_stops(relay):
    relay.folder.rename(relay.folder.with_name("bin"))  # in one step, since its first sweep may still be writing there
    assert relay.process.wait(30) == 0


@pytest.mark.parametrize("ticks", range(6))
async def test_a_stop_at_any_moment_of_a_jobs_start_logs_no_fault(ticks, caplog):
    async with Jobs(Coach(Deps()), clock_check=60).running():
        for _ in range(ticks):
            await asyncio.sleep(0)
    await asyncio.sleep(0.05)
    assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == []
