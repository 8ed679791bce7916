"""`systemctl`, `loginctl` and `journalctl` as a script on PATH, since a test cannot start a user's systemd.

It really runs the installed unit: with that environment alone, and waiting on a notify socket for READY=1.
"""

import codecs
import contextlib
import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

UNIT = "leetcode-coach-relay.service"


def program(folder, name, script):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)


class Systemd:
    def __init__(self, home, monkeypatch):
        self._folder = home / "systemd"
        self.unit = home / "config" / "systemd" / "user" / UNIT
        for name in ("systemctl", "loginctl", "journalctl"):
            program(self._folder, name, f'exec "{sys.executable}" -S -P "{__file__}" "{self._folder}" {name} "$@"')
        monkeypatch.setenv("PATH", f"{self._folder}{os.pathsep}{os.environ['PATH']}")
        self.set(unit=str(self.unit), reachable=True, linger=False, enabled=False, loaded=None, pid=0, failed=False)

    @property
    def state(self):
        return _load(self._folder)

    def set(self, **values):
        _save(self._folder, self.state | values)

    def close(self):
        _stop(self.state["pid"])


def _load(folder):
    return json.loads((folder / "state").read_text()) if (folder / "state").exists() else {}


def _save(folder, state):
    (folder / "state").write_text(json.dumps(state))


def _is_alive(pid):
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    return False


def _stop(pid):
    if _is_alive(pid):
        os.kill(pid, signal.SIGTERM)
    while _is_alive(pid):
        time.sleep(0.02)


def _words(unit, key):
    words = (word for line in re.findall(f"^{key}=(.*)", unit, re.M) for word in re.findall('"([^"]*)"', line))
    return [codecs.escape_decode(word.replace("%%", "%").encode())[0].decode() for word in words]


def _start(folder, unit):
    """The pid, or 0 if it never said that it was ready."""
    environment = {name: os.environ[name] for name in ("HOME", "PYTHONPATH", "TEST_STRAY_CONNECTIONS")}
    environment |= dict(word.split("=", 1) for word in _words(unit, "Environment"))
    command = [word.replace("$$", "$") for word in _words(unit, "ExecStart")]
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener, (folder / "journal").open("ab") as journal:
        listener.bind("")
        listener.settimeout(0.05)
        environment["NOTIFY_SOCKET"] = "@" + listener.getsockname()[1:].decode()
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=journal, stderr=journal, env=environment, cwd="/"
        )
        deadline = time.monotonic() + 40
        while process.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(TimeoutError):
                if listener.recv(100) == b"READY=1":
                    return process.pid
    process.kill()
    return 0


def _systemctl(folder, state, user, verb, *arguments):
    assert user == "--user"
    active = _is_alive(state["pid"])
    if not state["reachable"]:
        sys.exit("Failed to connect to bus: No medium found")
    elif verb == "daemon-reload":
        state["loaded"] = Path(state["unit"]).read_text() if Path(state["unit"]).exists() else None
    elif verb == "show":
        print(f"ActiveState={'active' if active else 'failed' if state['failed'] else 'inactive'}")
        print(f"UnitFileState={'enabled' if state['enabled'] else 'disabled'}\nMainPID={state['pid'] * active}")
    elif not state["loaded"] or UNIT not in arguments:
        sys.exit(f"Unit {UNIT} not loaded.")
    elif verb in ("enable", "disable", "stop"):
        state["enabled"] = {"enable": True, "disable": False}.get(verb, state["enabled"])
        if verb == "stop" or (verb, arguments[0]) == ("disable", "--now"):
            _stop(state["pid"])
    elif verb == "reset-failed":
        state["failed"] = False
    elif verb == "start":
        state["pid"] = state["pid"] if active else _start(folder, state["loaded"])
        state["failed"] = not state["pid"]
    else:
        sys.exit(f"Unknown command verb {verb}.")
    _save(folder, state)
    if verb == "start" and state["failed"]:
        sys.exit(f"Job for {UNIT} failed because the control process exited with error code.")


if __name__ == "__main__":
    here, name = Path(sys.argv[1]), sys.argv[2]
    if name == "loginctl":
        print(f"Linger={'yes' if _load(here)['linger'] else 'no'}")
    elif name == "journalctl":
        print((here / "journal").read_text())
    else:
        _systemctl(here, _load(here), *sys.argv[3:])
