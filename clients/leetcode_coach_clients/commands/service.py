"""`leetcode service`: the relay as a systemd user unit, so that the phone and reminders need no terminal."""

import json
import os
import shlex
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Literal

from cyclopts import App

from leetcode_coach.config import settings as settings_file
from leetcode_coach.config.bundle import UNIT
from leetcode_coach.config.settings import Settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.files.lines import replace_file
from leetcode_coach_clients.commands.common.parameters import AsJson
from leetcode_coach_clients.connection import systemd
from leetcode_coach_clients.connection.daemon import COMMAND, Daemon

_ROOTS = ("SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE")
_AS_THEY_ARE = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "LD_LIBRARY_PATH", "CLAUDE_CONFIG_DIR", *_ROOTS)
_OTHER_SETTINGS = ("LEETCODE_COACH_RELAY_RTDB_URL", "LEETCODE_CLAUDE_BIN", "OLLAMA_HOST")
_LINGER = "It stops when you log out. To have it run from boot, logged in or not: loginctl enable-linger"


@dataclass(frozen=True)
class Status:
    installed: bool
    active: bool
    enabled: bool
    lingering: bool
    unit: str
    fault: bool
    """Whether something needs mending. Not being installed is no fault."""
    detail: str


app = App(name="service")


@app.default
def service(action: Literal["install", "status", "uninstall"] = "status", /, *, as_json: AsJson = False) -> int:
    """
    Args:
        action: The default is `status`, which exits with 0 only when the service is running.
    """
    if action == "install":
        return _install(settings_file.load())
    if action == "uninstall":
        return _uninstall()
    found = status(settings_file.load())
    print(json.dumps(asdict(found), indent=2) if as_json else found.detail)
    return int(not found.active)


def status(settings: Settings) -> Status:
    lines, path = systemd.installed(), str(systemd.unit_file())
    if not lines:
        advice = "`leetcode service install` does that." if systemd.is_running() else _without_systemd()
        detail = f"Not installed, so nothing starts the relay after a reboot. {advice}"
        return Status(False, False, False, False, path, False, detail)
    state = systemd.state()
    active, enabled = state.get("ActiveState") == "active", state.get("UnitFileState") == "enabled"
    lingering = systemd.lingers()
    again = "Run `leetcode service install` again."
    if not state:
        fault = "Installed, but systemd cannot be reached from here. Use a login shell, not su or sudo."
    elif not systemd.serves(settings.relay_dir):
        fault = f"Installed for another folder than {settings.relay_dir}. {again}"
    elif not active and Daemon(settings).is_up():
        fault = f"A relay that was started by hand is running in its place. {again}"
    elif state.get("ActiveState") == "failed" or state.get("SubState") == "auto-restart":
        fault = f"It has failed. `{systemd.JOURNAL}` says why. If the program has moved: {again}"
    elif not active:
        fault = f"Installed, but stopped. Start it: systemctl --user start {UNIT}"
    elif not enabled:
        fault = f"Running, but it will not start at login. {again}"
    else:
        fault = ""
    detail = fault or f"Running, as process {state.get('MainPID')}. {'' if lingering else _LINGER}".strip()
    return Status(True, active, enabled, lingering, path, bool(fault), detail)


def _without_systemd() -> str:
    command = shlex.join(COMMAND).replace("%", r"\%")
    return f"There is no systemd user session here. Put this in `crontab -e` instead: @reboot {command}"


def _install(settings: Settings) -> int:
    if not systemd.is_running():
        raise CoachError(f"Nothing was installed. {_without_systemd()}")
    given = _given_settings(settings)
    environment = {
        "PATH": _search_path(),
        **{name: os.environ[name] for name in _AS_THEY_ARE if os.environ.get(name)},
        **given,
        systemd.FOLDER_VARIABLE: str(settings.relay_dir.resolve()),
    }
    replace_file(systemd.unit_file(), os.fsencode(systemd.render(COMMAND, environment)))  # private: it may hold keys
    systemd.control("daemon-reload")
    systemd.control("enable", UNIT)
    if Daemon(settings).stop():
        print("Stopped the relay that was running. Its sessions carry over.")
    systemd.start()
    print(
        f"The relay is running, and starts when you log in.\n  Unit: {systemd.unit_file()}\n  Log:  {systemd.JOURNAL}"
    )
    if given:
        print(f"The unit keeps these as they are now, over the settings file: {', '.join(given)}.")
    if not systemd.lingers():
        print(_LINGER)
    return 0


def _given_settings(settings: Settings) -> dict[str, str]:
    """The settings in this shell's environment, which a unit does not inherit. `cluster` is for one session only."""
    given = {name: os.environ.get(name, "") for name in _OTHER_SETTINGS}
    for name in (each.name for each in fields(Settings) if each.name != "cluster"):
        variable, value = f"LEETCODE_COACH_{name.upper()}", getattr(settings, name)
        text = os.environ.get(variable, "").strip()
        given[variable] = str(value) if text and isinstance(value, Path) else text  # it may have been relative
    return {name: text for name, text in given.items() if text.strip()}


def _search_path() -> str:
    """This shell's PATH. A unit's own PATH may lack the folders of `claude` and of the Node.js that it needs."""
    folders = (*os.get_exec_path(), str(Path.home() / ".local" / "bin"))
    return os.pathsep.join(dict.fromkeys(each for each in folders if each.startswith("/")))


def _uninstall() -> int:
    """Reads no settings, so that it works when they are broken."""
    path = systemd.unit_file()
    if not os.path.lexists(path):
        print("The service is not installed.")
        return 0
    if reachable := systemd.is_running():
        systemd.control("disable", "--now", UNIT)
    try:
        for each in (path.parent / "default.target.wants" / UNIT, path):
            each.unlink(missing_ok=True)
    except OSError as error:
        raise CoachError(f"Cannot remove {error.filename}: {error.strerror}. Put that right first.") from error
    if reachable:
        systemd.control("daemon-reload")
        systemd.forget_failures()
    print("The service is removed. Your sessions, cards and settings are kept.")
    if not reachable:
        print("systemd could not be reached, so a relay may still be running: `leetcode relay --stop` stops it.")
    return 0
