import os
import runpy
import shutil
import signal
import socket
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from support.claude import why_no_claude
from support.cloud import STAND_IN, WEB_DIST, cloud  # noqa: F401 (a fixture)
from support.daemon import RelayProcess, stop_any_relay
from support.pack import CATALOG
from support.reminded import me  # noqa: F401 (a fixture)
from support.tools import chromium

pytest_plugins = ["support.quick_run"]

GUARD = Path(__file__).parent / "support" / "guard"
runpy.run_path(str(GUARD / "sitecustomize.py"))

# A shell starts a background job with SIGINT ignored, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def nobody():
    """The address of a port of our own that refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, nobody):
    """Every test has its own folders and port, and fails if anything reached beyond loopback."""
    for name in [name for name in os.environ if name.startswith("LEETCODE_")] + ["NO_COLOR", "VISUAL", "COLUMNS"]:
        monkeypatch.delenv(name, raising=False)
    strays = tmp_path / "stray-connections"
    for name, value in {
        "XDG_CONFIG_HOME": tmp_path / "config",
        "XDG_DATA_HOME": tmp_path / "data",
        "LEETCODE_COACH_SESSIONS_DIR": tmp_path / "sessions",
        "LEETCODE_COACH_RELAY_DIR": tmp_path / "relay",
        "LEETCODE_COACH_RELAY_PORT": 0,
        "LEETCODE_COACH_LEETCODE_URL": f"{nobody}/graphql",
        "LEETCODE_COACH_ANKI_URL": nobody,
        "LEETCODE_COACH_DESKTOP_REMINDERS": "false",
        "LEETCODE_CLAUDE_BIN": tmp_path / "no-claude",
        "OLLAMA_HOST": nobody,
        "PYTHONPATH": GUARD,
        "TEST_STRAY_CONNECTIONS": strays,
    }.items():
        monkeypatch.setenv(name, str(value))
    yield tmp_path
    stop_any_relay(tmp_path / "relay")
    assert not strays.exists(), f"connections beyond loopback: {strays.read_text()}"


@pytest.fixture
def relay(home):
    with RelayProcess(home / "relay") as process:
        yield process


def pytest_configure(config):
    for marker in _WHY_NOT:
        config.addinivalue_line("markers", f"{marker}: skipped where this machine lacks that")


@cache
def _why_unconfined():
    problem = CATALOG.problems["missing-number"]
    run = Judge(NativeSandbox()).run(problem, problem.source("solution"), "python3")
    return run.report if run.error == "unconfined" else None


def _why_no_node():
    ready = shutil.which("node") and (STAND_IN / "node_modules").exists() and (WEB_DIST / "index.html").exists()
    return None if ready else "needs Node.js 20.19 or newer with npm, and the packages that tests/run then installs"


def _why_no_browser():
    return _why_no_node() or (None if chromium() else "needs Chromium or Chrome on PATH")


_WHY_NOT = {"confined": _why_unconfined, "node": _why_no_node, "browser": _why_no_browser}
_WHY_NOT["claude"] = cache(why_no_claude)
_WHY_NOT["systemd"] = lambda: None if shutil.which("systemd-analyze") else "needs systemd-analyze"
_WHY_NOT["zsh"] = lambda: None if shutil.which("zsh") else "needs zsh"
_WHY_NOT["fish"] = lambda: None if shutil.which("fish") else "needs fish"


def pytest_runtest_setup(item):
    for marker, why_not in _WHY_NOT.items():
        if item.get_closest_marker(marker) and (reason := why_not()):
            pytest.skip(reason)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"CI allows no skip: {report.longrepr}"
    return report
