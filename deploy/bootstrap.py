"""Make or refresh the checkout's `.venv` from the lock files.

`./leetcode` and `tests/run` call this before anything is installed, so it uses only the standard library.
With `--dev` it also installs the test and lint tools.
"""

import fcntl
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
# Most of what is installed is never imported, so it is left for Python to compile what is.
INSTALL = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--no-input", "--no-compile"]
USED_MOST = """leetcode_coach.relay.app, leetcode_coach.integrations.firebase.database, leetcode_coach_clients.cli,
    leetcode_coach_clients.commands.due, leetcode_coach_clients.commands.list, leetcode_coach_clients.commands.run,
    leetcode_coach_clients.commands.session, leetcode_coach_clients.terminal.problem.start,
    leetcode_coach_clients.terminal.lesson.presenter, leetcode_coach.judge.tasks.functions,
    leetcode_coach.judge.tasks.sql"""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def stamp(lock: str) -> bytes:
    """What was installed, and where. `deploy/venv.sh` compares the same bytes."""
    files = (ROOT / "pyproject.toml", ROOT / "requirements" / f"{lock}.txt")
    return bytes(ROOT) + b"\n" + b"".join(file.read_bytes() for file in files)


def run(command: list[str], advice: str) -> None:
    """Run one stage. Package names show as progress; the rest of the output shows only on failure."""
    output = []
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        for line in process.stdout or ():
            output.append(line)
            if line.startswith("Collecting "):
                say(f"    {line.split()[1]}")
            elif line.startswith("Installing collected") and "," in line:
                say("    unpacking ...")
    if process.returncode:
        say("".join(output[-15:]))
        sys.exit(f"Set-up stopped. {advice}")


def make_venv() -> None:
    made_here = VENV / "made-at"
    if PYTHON.exists() and made_here.exists() and made_here.read_bytes() == bytes(ROOT):
        return
    say("Setting up .venv (only needed once)")
    shutil.rmtree(VENV, ignore_errors=True)  # half made, moved, or its Python is gone
    run(
        [sys.executable, "-m", "venv", str(VENV)],
        "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.",
    )
    made_here.write_bytes(bytes(ROOT))


def install(lock: str, what: str) -> None:
    done = VENV / f"{lock}.stamp"
    if done.exists() and done.read_bytes() == stamp(lock):
        return
    say(f"Installing {what}")
    # The lock is complete, so nothing is resolved. An older pip would take `coverage[toml]` for a package that the lock
    # lacks, pick its newest release, and refuse that for having no hash.
    run(
        [*INSTALL, "--no-deps", "--require-hashes", "-r", str(ROOT / "requirements" / f"{lock}.txt")],
        "The packages could not be installed. Set-up needs the network once: check it and run this again.",
    )
    if lock == "run":
        say("Installing leetcode-coach")
        run(
            [*INSTALL, "--no-deps", "--no-build-isolation", "--editable", str(ROOT)],
            "Delete the .venv folder and run this again.",
        )
        if sys.dont_write_bytecode:  # else every start would compile them again. -E sets that wish aside, this once
            subprocess.run([PYTHON, "-E", "-P", "-c", "import " + " ".join(USED_MOST.split())], check=False)
    done.write_bytes(stamp(lock))


def main() -> None:
    # Two terminals may start at once; the second waits and then finds the work done.
    fcntl.flock(os.open(ROOT, os.O_RDONLY), fcntl.LOCK_EX)
    make_venv()
    install("run", "the locked dependencies")
    if "--dev" in sys.argv:
        install("dev", "the test tools")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("\nSet-up was interrupted. Run the same command to go on.")
    except OSError as error:
        sys.exit(f"Set-up could not write in {ROOT}: {error.strerror}. Clone into a folder of your own.")
