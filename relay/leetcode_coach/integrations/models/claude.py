"""The `claude` program, run once for each question with no tools, in an empty folder."""

import contextlib
import os
import re
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import msgspec

from leetcode_coach.files.textfile import path_of
from leetcode_coach.integrations.models import http_api
from leetcode_coach.integrations.models.backend import BackendError, Deadline, Prompt, cut_short, unreadable

# Without --safe-mode it would load the user's hooks, our own Stop hook among them.
_FLAGS = ("--tools", "", "--strict-mcp-config", "--disable-slash-commands", "--no-session-persistence", "--safe-mode")
_NO_ATTACHMENTS = {"CLAUDE_CODE_DISABLE_ATTACHMENTS": "1"}
"""Without this, `claude` sends the file behind any `@path` in a statement or a message, even with no tools.

It goes in `--settings` as well as the environment, since the `env` of the user's settings overrides the environment.
"""
_NO_LOGIN = re.compile(r"/login|not logged in|api key|authenticat", re.IGNORECASE)
_POLL_SECONDS = 0.1


class _Outcome(msgspec.Struct):
    result: str | None = None
    structured_output: Any = None
    subtype: str = "success"
    is_error: bool = False
    api_error_status: int | None = None
    stop_reason: str | None = None


def find(program: str) -> str | None:
    """Also looks in ~/.local/bin, where the program usually is, since a service's PATH lacks that folder."""
    folders = os.pathsep.join([*os.get_exec_path(), str(Path.home() / ".local" / "bin")])
    found = shutil.which(path_of(program or "claude"), path=folders)
    return str(Path(found).absolute()) if found else None


class Claude:
    name = "claude"

    def __init__(self, program: str, grader: str, coach: str) -> None:
        self._program = program
        self._models = {"grade": grader, "coach": coach}

    def complete(self, prompt: Prompt, deadline: Deadline) -> str:
        program = find(self._program)
        if program is None:
            raise BackendError("down", "is not installed, or `claude_bin` names no program")
        command = [program, "-p", "--output-format", "json", "--model", self._models[prompt.job]]
        command += ["--system-prompt", prompt.system, *_FLAGS]
        command += ["--settings", msgspec.json.encode({"env": _NO_ATTACHMENTS}).decode()]
        if prompt.schema:
            command += ["--json-schema", msgspec.json.encode(prompt.schema).decode()]
        try:
            return _reply(*_run(command, prompt.transcript, deadline))
        except OSError as error:
            raise BackendError("down", f"could not be started ({error.strerror})") from None


def _run(command: list[str], text: str, deadline: Deadline) -> tuple[int, bytes, bytes]:
    with tempfile.TemporaryDirectory(prefix="leetcode-coach-") as folder, tempfile.TemporaryFile() as given:
        given.write(text.encode(errors="replace"))
        given.seek(0)
        pipe = subprocess.PIPE
        environment = {name: value for name, value in os.environ.items() if name != "NOTIFY_SOCKET"} | _NO_ATTACHMENTS
        with subprocess.Popen(
            command, stdin=given, stdout=pipe, stderr=pipe, cwd=folder, env=environment, start_new_session=True
        ) as process:
            try:
                while True:
                    with contextlib.suppress(subprocess.TimeoutExpired):
                        output, errors = process.communicate(timeout=min(deadline.left(), _POLL_SECONDS))
                        return process.returncode, output, errors
            except BaseException:
                with contextlib.suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)
                raise


def _outcome(output: bytes) -> _Outcome:
    """With `verbose` in the user's settings it prints every message, and the outcome is one of them."""
    printed = msgspec.json.decode(output, type=dict[str, Any] | list[dict[str, Any]])
    outcomes = [each for each in printed if each.get("type") == "result"] if isinstance(printed, list) else [printed]
    if not outcomes:
        raise ValueError("no outcome")
    return msgspec.convert(outcomes[-1], _Outcome)


def _reply(status: int, output: bytes, errors: bytes) -> str:
    try:
        outcome = _outcome(output)
    except (msgspec.DecodeError, ValueError):
        if status == 0:
            raise unreadable() from None
        outcome = _Outcome((output + errors).decode(errors="replace"), is_error=True)
    if outcome.is_error or outcome.subtype != "success":  # an API failure comes as a success with `is_error`
        raise _failure(outcome.api_error_status, outcome.result or "")
    if outcome.stop_reason == "max_tokens":
        raise cut_short()
    if outcome.structured_output is not None:
        return msgspec.json.encode(outcome.structured_output).decode()
    return outcome.result or ""


def _failure(status: int | None, said: str) -> BackendError:
    if _NO_LOGIN.search(said):
        return BackendError("down", "is not logged in: run `claude`, then /login")
    error = http_api.failure(status or 400, said)
    if error.trouble in ("limit", "overflow") or status == 404:
        return error
    # It has made its own retries by now.
    return BackendError("limit", "is at its usage limit") if status == 429 else BackendError("down", "failed")
