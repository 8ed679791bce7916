"""Running a program, confined to a scratch folder that is made for the one run."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO

from leetcode_coach.judge.sandbox.interface import Reply, UnconfinedError
from leetcode_coach.judge.sandbox.worker.launcher import PATH

_START = (
    "import sys; sys.path.insert(0, sys.argv.pop(1)); "
    "from leetcode_coach.judge.sandbox.worker.launcher import main; main()"
)
_SHOWN = 64 << 10


def run(command: Sequence[str], files: Mapping[str, str], seconds: float) -> Reply:
    if not (program := shutil.which(command[0], path=PATH)):
        raise UnconfinedError(f"{command[0]} is not installed")
    if "\0" in "".join(command):
        return Reply(error="syntax", detail="It holds a NUL character. Take that out.")
    with (
        tempfile.TemporaryDirectory(prefix="lesson-", ignore_cleanup_errors=True) as folder,
        tempfile.TemporaryFile() as out,
        tempfile.TemporaryFile() as err,
        tempfile.TemporaryFile() as lack,
    ):
        for name, text in files.items():
            with contextlib.suppress(OSError):  # one name may be another's folder
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_text(text, "utf-8")
        start = [sys.executable, "-I", "-S", "-c", _START, str(Path(__file__).parents[4]), str(lack.fileno())]
        process = subprocess.Popen(
            [*start, program, *command[1:]],
            stdin=subprocess.DEVNULL,
            stdout=out,
            stderr=err,
            cwd=folder,
            env={name: os.environ[name] for name in ("LD_LIBRARY_PATH",) if name in os.environ},
            pass_fds=[lack.fileno()],
            start_new_session=True,
        )
        status = _ended(process, seconds)
        if why := _text(lack):
            raise UnconfinedError(why)
        value, said = _text(out), _text(err)[:2000]
    if status is None:
        return Reply(value, "timeout", f"It was still running after {seconds:g} seconds.", printed=said)
    if status in (-signal.SIGXFSZ, 128 + signal.SIGXFSZ):
        return Reply(value, "output", "It wrote too much. Check that its loops end.", printed=said)
    return Reply(value, "runtime" if status else None, f"It exited with {status}." * bool(status), printed=said)


def _ended(process: subprocess.Popen[bytes], seconds: float) -> int | None:
    """Whatever it started ends with it: none of them can leave its process group."""
    try:
        return process.wait(seconds)
    except subprocess.TimeoutExpired:
        return None
    finally:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(_SHOWN).decode(errors="replace")
