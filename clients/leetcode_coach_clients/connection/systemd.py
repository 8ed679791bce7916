"""The relay's user unit: its text, and the calls to systemd that concern it."""

import os
import re
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

import platformdirs

from leetcode_coach.config import bundle
from leetcode_coach.config.bundle import UNIT
from leetcode_coach.core.errors import RelayError

JOURNAL = f"journalctl --user -u {UNIT.removesuffix('.service')}"
FOLDER_VARIABLE = "LEETCODE_COACH_RELAY_DIR"
_ASK_SECONDS = 5
_JOB_SECONDS = 90


def unit_file() -> Path:
    return platformdirs.user_config_path() / "systemd" / "user" / UNIT


def installed() -> list[str]:
    """The lines of the installed unit, if there is one."""
    try:
        return unit_file().read_text("utf-8", "replace").split("\n")
    except OSError:
        return []


def serves(relay_dir: Path) -> bool:
    """Whether the unit is installed, and for this folder. A unit that was copied by hand names no folder."""
    lines = installed()
    named = [line for line in lines if line.startswith(f'Environment="{FOLDER_VARIABLE}=')]
    if named:
        return _environment_line(FOLDER_VARIABLE, str(relay_dir.resolve())) in named
    return any(lines) and FOLDER_VARIABLE not in os.environ


def render(command: Sequence[str], environment: Mapping[str, str]) -> str:
    ours = {
        "ExecStart": exec_start(command),
        "Environment": "\n".join(_environment_line(name, value) for name, value in environment.items()),
    }
    return "".join(f"{ours.get(line.split('=')[0], line)}\n" for line in bundle.unit().read_text("utf-8").splitlines())


def exec_start(command: Sequence[str]) -> str:
    if re.search(r"""["'\\$\x00-\x1f\x7f]""", command[0]):  # systemd takes these only in an argument
        command = ["/bin/sh", "-c", 'exec "$@"', "relay", *command]
    return "ExecStart=" + " ".join(_quoted(word).replace("$", "$$") for word in command)


def _environment_line(name: str, value: str) -> str:
    return f"Environment={_quoted(f'{name}={value}')}"


def _quoted(word: str) -> str:
    """As systemd.syntax(7) reads it, where % starts a specifier."""
    escaped = re.sub(r'["\\\x00-\x1f\x7f]', lambda found: f"\\x{ord(found[0]):02x}", word)
    return f'"{escaped.replace("%", "%%")}"'


def _run(*command: str, seconds: int = _ASK_SECONDS) -> tuple[bool, str]:
    """Whether it succeeded, and its output or else its error message."""
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace", timeout=seconds
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return False, str(error)
    return not done.returncode, (done.stderr if done.returncode else done.stdout).strip()


def is_running() -> bool:
    """Whether this user has a systemd that can be reached from here."""
    return _run("systemctl", "--user", "show", "--property=Version")[0]


def control(*arguments: str) -> None:
    worked, said = _run("systemctl", "--user", *arguments, seconds=_JOB_SECONDS)
    if not worked:
        raise RelayError(f"`systemctl --user {' '.join(arguments)}` failed: {said}")


def state() -> dict[str, str]:
    """Empty when systemd cannot be asked."""
    worked, said = _run("systemctl", "--user", "show", UNIT, "--property=ActiveState,SubState,UnitFileState,MainPID")
    return dict(line.split("=", 1) for line in said.splitlines() if "=" in line) if worked else {}


def forget_failures() -> None:
    """After too many failed starts, systemd refuses to start the unit even when asked."""
    _run("systemctl", "--user", "reset-failed", UNIT)


def start() -> None:
    """Returns once the relay has said that it is ready."""
    forget_failures()
    worked, said = _run("systemctl", "--user", "start", UNIT, seconds=_JOB_SECONDS)
    if not worked:
        found, log = _run(*JOURNAL.split(), "--lines=6", "--output=cat", "--quiet", "--no-pager")
        raise RelayError(
            f"The relay's service did not start:\n{log if found and log else said}\n"
            f"`leetcode doctor` may say why, and `{JOURNAL}` has the whole log."
        )


def stop() -> bool:
    """Returns whether it was running."""
    was_active = state().get("ActiveState") == "active"
    control("stop", UNIT)
    return was_active


def lingers() -> bool:
    """Whether the user's units run from boot and past a logout."""
    return _run("loginctl", "show-user", str(os.getuid()), "--property=Linger") == (True, "Linger=yes")
