"""Taking this process's rights away: Landlock for files, seccomp for system calls, rlimits for the rest."""

import contextlib
import ctypes
import errno
import fcntl
import os
import resource
import signal
import struct
import sys

_LANDLOCK_CREATE, _LANDLOCK_ADD, _LANDLOCK_RESTRICT = 444, 445, 446  # the same on every architecture
_READ_FILE, _READ_DIR = 1 << 2, 1 << 3
_FILE_RIGHTS_V1 = (1 << 13) - 1  # the later rights guard calls that seccomp refuses outright
_PR_SET_PDEATHSIG, _PR_SET_NO_NEW_PRIVS = 1, 38
_ALLOW, _REFUSE = 0x7FFF0000, 0x00050000 | errno.EPERM
_MASKED_EQUAL = 7
_LIBC = ctypes.CDLL(None, use_errno=True) if sys.platform == "linux" else None

# All that computing and importing need. Sockets, new processes and signals to others are not here.
_CALLS = b"""
    read readv pread64 write writev close lseek _llseek fstat fstat64 stat newfstatat statx getdents64 getcwd
    brk mmap mmap2 munmap mremap mprotect madvise futex getrandom getpid gettid sched_yield getrusage times
    rt_sigaction rt_sigprocmask rt_sigreturn sigreturn sigaltstack setitimer restart_syscall
    clock_gettime clock_getres gettimeofday time clock_nanosleep nanosleep exit exit_group
"""


class UnconfinedError(Exception):
    """This system cannot confine a process. The message says what it lacks."""


class _Comparison(ctypes.Structure):
    _fields_ = (("arg", ctypes.c_uint), ("op", ctypes.c_int), ("a", ctypes.c_uint64), ("b", ctypes.c_uint64))


def limit(memory: int, cpu_seconds: int) -> None:
    """Holds on every system, as far as it lets us: macOS rejects the limit on memory."""
    for kind, value in (
        (resource.RLIMIT_AS, memory),
        (resource.RLIMIT_CPU, cpu_seconds),
        (resource.RLIMIT_FSIZE, 0),
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_NOFILE, 64),
        (resource.RLIMIT_NPROC, 0),
    ):
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(kind, (value, value))


def die_with_parent() -> None:
    if _LIBC:
        _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


class Confinement:
    """The rules are drawn up once, and each forked worker only has to enter them."""

    def __init__(self, readable: list[str]) -> None:
        self._lack = ""
        try:
            if not _LIBC:
                raise UnconfinedError("confinement needs Linux")
            self._seccomp = _libseccomp()
            self._files = _file_rules(readable)
            self._calls = _call_rules(self._seccomp)
        except UnconfinedError as lack:
            self._lack = str(lack)

    def enter(self) -> None:
        """Afterwards only the standard library and the `readable` folders can be opened, and only to read."""
        if self._lack:
            raise UnconfinedError(self._lack)
        _prctl(_PR_SET_NO_NEW_PRIVS, 1)
        _landlock(_LANDLOCK_RESTRICT, self._files, 0)
        os.close(self._files)
        if self._seccomp.seccomp_load(self._calls):
            raise UnconfinedError("the kernel refuses seccomp filters")


def _prctl(option: int, value: int) -> None:
    assert _LIBC
    _LIBC.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0)))


def _landlock(*args: int | bytes) -> int:
    assert _LIBC
    result: int = _LIBC.syscall(*(ctypes.c_long(a) if isinstance(a, int) else a for a in args))
    if result < 0:
        raise UnconfinedError("the kernel offers no Landlock, which needs Linux 5.13 with it turned on")
    return result


def _libseccomp() -> ctypes.CDLL:
    try:
        return ctypes.CDLL("libseccomp.so.2")
    except OSError as error:
        raise UnconfinedError("libseccomp is not installed") from error


def _file_rules(readable: list[str]) -> int:
    ruleset = _landlock(_LANDLOCK_CREATE, struct.pack("Q", _FILE_RIGHTS_V1), 8, 0)

    def allow(path: str, rights: int) -> None:
        with contextlib.suppress(FileNotFoundError):
            fd = os.open(path, os.O_PATH)
            _landlock(_LANDLOCK_ADD, ruleset, 1, struct.pack("=Qi", rights, fd), 0)
            os.close(fd)

    # Entry by entry, since site-packages may lie inside the standard library and hold the pack's solutions.
    stdlib = os.path.dirname(os.__file__)  # noqa: PTH120 (pathlib would slow every start)
    allow(stdlib, _READ_DIR)
    for entry in os.scandir(stdlib):
        if not entry.name.endswith("-packages") and not entry.is_symlink():
            allow(entry.path, _READ_FILE)
    for folder in readable:
        allow(folder, _READ_FILE | _READ_DIR)
    return ruleset


def _call_rules(seccomp: ctypes.CDLL) -> ctypes.c_void_p:
    seccomp.seccomp_init.restype = ctypes.c_void_p
    rules = ctypes.c_void_p(seccomp.seccomp_init(_REFUSE))

    def allow(name: bytes, *only_if: _Comparison) -> None:
        # A call that this architecture lacks is refused by libseccomp, and stays forbidden.
        number = seccomp.seccomp_syscall_resolve_name(name)
        seccomp.seccomp_rule_add_array(rules, _ALLOW, number, len(only_if), (_Comparison * 1)(*only_if))

    for name in _CALLS.split():
        allow(name)
    writing = os.O_WRONLY | os.O_RDWR | os.O_TRUNC | os.O_CREAT
    allow(b"openat", _Comparison(2, _MASKED_EQUAL, writing, 0))
    allow(b"open", _Comparison(1, _MASKED_EQUAL, writing, 0))
    for command in (fcntl.F_GETFD, fcntl.F_SETFD):  # not F_SETOWN, which can signal another process
        allow(b"fcntl", _Comparison(1, _MASKED_EQUAL, 0xFFFFFFFF, command))
    return rules
