"""Confines this process and then becomes a command. That may run the system's programs, and change only its folder."""

import contextlib
import os
import resource
import signal
import sys
from pathlib import Path

from leetcode_coach.judge.sandbox.worker import confine

PATH = "/usr/bin:/bin"
_PROGRAMS = ("/usr/bin", "/usr/sbin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/share", "/bin", "/lib", "/lib64")
_DATA = ("/etc/ld.so.cache", "/etc/localtime", "/dev/zero", "/dev/urandom")
_NOBODY = 65534
_MORE_PROCESSES = 64


def main() -> None:
    report, command = int(sys.argv[1]), sys.argv[2:]
    os.set_inheritable(report, False)
    try:
        rules = confine.ShellConfinement([*_PROGRAMS, *_DATA])
        _leave_root()
        confine.limit(512 << 20, 10, file_size=1 << 20, processes=_own_threads() + _MORE_PROCESSES)
        rules.enter()
    except (confine.UnconfinedError, OSError) as lack:
        os.write(report, str(lack).encode())
        return
    for ignored in (signal.SIGPIPE, signal.SIGXFSZ):  # by Python, and so by all that it starts
        signal.signal(ignored, signal.SIG_DFL)
    os.execve(command[0], command, {"PATH": PATH, "HOME": ".", "TMPDIR": ".", "LC_ALL": "C.UTF-8"})


def _leave_root() -> None:
    """Becomes the user `nobody` when run as root, because the limit on processes does not apply to root."""
    if os.geteuid() == 0:
        for folder, _, names in os.walk("."):
            for name in (".", *names):
                os.chown(f"{folder}/{name}", _NOBODY, _NOBODY)
        os.setgroups([])
        os.setgid(_NOBODY)
        os.setuid(_NOBODY)


def _own_threads() -> int:
    """The limit on processes counts every thread that the user has."""
    count = 0
    for entry in os.scandir("/proc"):
        with contextlib.suppress(OSError):
            if entry.name.isdecimal() and entry.stat().st_uid == os.getuid():
                count += len(list(Path(entry, "task").iterdir()))
    return min(count, resource.getrlimit(resource.RLIMIT_NPROC)[1] % 2**62 - _MORE_PROCESSES)
