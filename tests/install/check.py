#!/usr/bin/env python3
"""Installs the checkout as users do, outside it, and tours each install. It needs the package index, git and Node.js.

A case is SOURCE,INSTALLER,PYTHON, with `,USER` to run it as another user, which only root may do.
SOURCE is wheel, git or folder, and INSTALLER is pip or uv. `folder,launcher,PYTHON` is `./leetcode` in a fresh clone.

    tests/install/check.py {wheel,git},{pip,uv},{python3.11,python3.14}
"""

import argparse
import os
import pwd
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import archives

ROOT = Path(__file__).resolve().parents[2]
_WAYS = {(source, installer) for source in ("wheel", "git", "folder") for installer in ("pip", "uv")}
_WAYS |= {("folder", "launcher")}
_SECONDS = 1200


class Case(NamedTuple):
    source: str
    installer: str
    python: str
    user: str = ""


class Shell:
    """Runs programs in a folder, as this user or another."""

    def __init__(self, folder, user=""):
        self.folder, self._who = folder, {}
        self._env = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "GIT_"))}
        self._env |= {"UV_PYTHON_DOWNLOADS": "never", "UV_TOOL_DIR": str(folder / "tools")}
        self._env |= {"UV_TOOL_BIN_DIR": str(folder / "bin")}
        if user:
            account, home = pwd.getpwnam(user), folder.with_name(f"home-{user}")
            self._who = {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}
            self._env = {name: value for name, value in self._env.items() if not name.startswith("XDG_")}
            self._env |= {"HOME": str(home), "USER": user, "LOGNAME": user}
            home.mkdir(exist_ok=True)
            subprocess.run(["chown", "-R", f"{account.pw_uid}:{account.pw_gid}", home, folder], check=True)

    def __call__(self, *command, **env):
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=self._env | env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=_SECONDS,
            **self._who,
        )
        if done.returncode:
            raise ChildProcessError(f"{' '.join(map(str, command))}\n{done.stdout[-6000:]}")
        return done.stdout


def case_of(text):
    case = Case(*text.split(","))
    if case[:2] not in _WAYS:
        raise ValueError(text)
    if not (python := shutil.which(case.python)):
        raise argparse.ArgumentTypeError(f"there is no {case.python}")
    return case._replace(python=os.path.abspath(python))  # noqa: PTH100 (a link in a venv must stay one)


def snapshot(into):
    """A repository of the files as they stand, committed or not. Returns their names."""
    listed = Shell(ROOT)("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0")
    names = {name for name in listed if (ROOT / name).is_file()}
    for name in names:
        (into / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, into / name)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for arguments in (("init", "-q"), ("add", "-A"), ("commit", "-q", "--no-verify", "-m", "Snapshot")):
        Shell(into)(*git, *arguments)
    return names


def prepare(scratch):
    """Leaves uv in `uv/`, the files in `clone/`, and the archives in `dist/`."""
    run = Shell(scratch)
    run(sys.executable, "-m", "venv", "uv")
    run("uv/bin/python", "-m", "pip", "install", "uv")
    names = snapshot(scratch / "clone")
    archives.litter(shutil.copytree(scratch / "clone", scratch / "littered"))
    run("uv/bin/uv", "build", "--python", sys.executable, "--out-dir", "dist", "littered")  # the wheel from the sdist
    archives.check(scratch / "dist", names)


def install(case, scratch, run):
    """Returns the folder of the programs, and the Python that they use."""
    here, clone = run.folder, run.folder / "clone"
    if case.installer == "launcher":
        run(clone / "deploy/install.sh", "--no-service", PYTHON=case.python, HOME=str(here))
        return here / ".local/bin", clone / ".venv/bin/python"
    source = {"wheel": next((scratch / "dist").glob("*.whl")), "git": f"git+{clone.as_uri()}", "folder": clone}
    if case.installer == "uv":
        run(scratch / "uv/bin/uv", "tool", "install", "--python", case.python, source[case.source])
        found = here / "bin", here / "tools/leetcode-coach/bin/python"
    else:
        run(case.python, "-m", "venv", "venv")
        run("venv/bin/python", "-m", "pip", "install", source[case.source])
        found = here / "venv/bin", here / "venv/bin/python"
    shutil.rmtree(clone)  # so that nothing can lean on it
    return found


def try_out(case, scratch):
    here = Path(tempfile.mkdtemp(prefix="case-", dir=scratch))
    shutil.copytree(scratch / "clone", here / "clone")
    for part in ("install", "support"):
        shutil.copytree(scratch / "clone/tests" / part, here / "tests" / part)
    run = Shell(here, case.user)
    programs, python = install(case, scratch, run)
    run(python, "-P", "tests/install/tour.py", programs, PYTHONPATH=str(here / "tests"))
    shutil.rmtree(here)


def passes(name, job, *arguments):
    began, fault = time.monotonic(), None
    try:
        job(*arguments)
    except (AssertionError, OSError, subprocess.TimeoutExpired) as error:
        fault = error
    print(f"{'FAIL' if fault else 'ok  '} {name} ({time.monotonic() - began:.0f} s)", flush=True)
    if fault:
        print(fault, flush=True)
    return not fault


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="+", metavar="CASE", type=case_of)
    cases = parser.parse_args().cases
    os.umask(0o022)  # another user must be able to read the archives, and run uv
    with tempfile.TemporaryDirectory(prefix="leetcode-install-") as folder:
        scratch = Path(folder).resolve()
        scratch.chmod(0o755)
        if not passes("the sdist and the wheel", prepare, scratch):
            return 1
        failed = [case for case in cases if not passes(" ".join(case).strip(), try_out, case, scratch)]
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
