"""Checks of this computer: the sandbox, the folders, the relay and its service."""

import contextlib
import errno
import os
import shutil
import socket
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from leetcode_coach.config import bundle
from leetcode_coach.config import settings as settings_file
from leetcode_coach.config.settings import Settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach_clients.commands import service as unit
from leetcode_coach_clients.commands.doctor.finding import Finding
from leetcode_coach_clients.connection.api import RelayDownError
from leetcode_coach_clients.connection.daemon import Daemon

_LITTLE_SPACE = 50 << 20


def sandbox() -> Iterator[Finding]:
    """Judges a known solution, as a session would."""
    problem = Catalog().find("missing-number")
    with contextlib.closing(Judge(NativeSandbox())) as judge:
        run = judge.run(problem, problem.source("solution"), "python3")
    if run.verdict == "pass":
        yield Finding("sandbox", "ok", "Code runs confined.")
    elif run.error == "unconfined":
        needs = "Confinement needs Linux 5.13 or newer with Landlock on, and the package libseccomp2."
        yield Finding("sandbox", "fail" if sys.platform == "linux" else "warn", f"{run.report} {needs}")
    else:
        yield Finding("sandbox", "fail", f"A right solution got `{run.error or run.verdict}`. Install the coach again.")


def folders(settings: Settings) -> Iterator[Finding]:
    faults = [fault for name in ("sessions_dir", "relay_dir", "data_dir") if (fault := _unusable(name, settings))]
    yield from (Finding("folders", "fail", fault) for fault in faults)
    if faults:
        return
    if shutil.disk_usage(_nearest(settings.sessions_dir)).free < _LITTLE_SPACE:
        yield Finding("folders", "warn", f"The disk is nearly full. Free some space for {settings.sessions_dir}.")
    else:
        yield Finding("folders", "ok", f"Your sessions are in {settings.sessions_dir}.")
    yield from (Finding("toolbox", "fail", fault) for fault in toolbox_file.faults(settings.data_dir))


def _nearest(folder: Path) -> Path:
    """The folder itself, or else its nearest parent that exists."""
    return next(each for each in (folder, *folder.parents) if os.path.lexists(each))


def _unusable(name: str, settings: Settings) -> str | None:
    folder = _nearest(getattr(settings, name))
    try:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            file.write(b"x")
    except OSError as error:
        return f"Cannot write in {folder}: {error.strerror}. Put that right, or set `{name}` to another folder."
    return None


def port(settings: Settings) -> Iterator[Finding]:
    try:
        heartbeat = Daemon(settings).api.get("/coach/heartbeat")
    except RelayDownError:
        yield _idle_port(settings.relay_port)
        return
    where = f"The relay answers on port {(settings.relay_dir / 'port').read_text('ascii').strip()}"
    path = settings_file.config_file()
    if path.exists() and path.stat().st_mtime * 1000 > heartbeat["started"]:
        advice = "Restart it: `leetcode relay --stop`, then `leetcode list`."
        yield Finding("port", "warn", f"{where}, but the settings have changed since it started. {advice}")
    else:
        yield Finding("port", "ok", f"{where}.")


def _idle_port(number: int) -> Finding:
    with socket.socket() as trial:
        trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            trial.bind(("127.0.0.1", number))
        except OSError as error:
            why = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
            advice = "Set `relay_port` to another, or to 0 for any."
            return Finding("port", "fail", f"The relay cannot listen on port {number}: {why}. {advice}")
    free = f"Port {number} is free" if number else "Any free port will do"
    return Finding("port", "ok", f"{free}. The relay is not running, and starts when a command needs it.")


def web_app(settings: Settings) -> Iterator[Finding]:
    try:
        bundle.web_app()
    except CoachError as error:
        yield Finding("web app", "off", str(error))
    else:
        yield Finding("web app", "ok", "`leetcode web` opens it.")


def service(settings: Settings) -> Iterator[Finding]:
    found = unit.status(settings)
    yield Finding("service", "fail" if found.fault else "ok" if found.installed else "off", found.detail)
