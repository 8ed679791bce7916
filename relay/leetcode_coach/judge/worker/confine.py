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


def confine(readable: list[str]) -> None:
    """Afterwards only the standard library and the `readable` folders can be opened, and only to read."""
    if sys.platform != "linux":
        raise UnconfinedError("confinement needs Linux")
    libc = ctypes.CDLL(None, use_errno=True)
    _prctl(libc, _PR_SET_PDEATHSIG, signal.SIGKILL)
    _prctl(libc, _PR_SET_NO_NEW_PRIVS, 1)
    try:
        seccomp = ctypes.CDLL("libseccomp.so.2")
    except OSError as error:
        raise UnconfinedError("libseccomp is not installed") from error
    _restrict_files(libc, readable)
    _restrict_calls(seccomp)


def _prctl(libc: ctypes.CDLL, option: int, value: int) -> None:
    libc.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0)))


def _restrict_files(libc: ctypes.CDLL, readable: list[str]) -> None:
    def call(*args: int | bytes) -> int:
        result: int = libc.syscall(*(ctypes.c_long(a) if isinstance(a, int) else a for a in args))
        if result < 0:
            raise UnconfinedError("the kernel offers no Landlock, which needs Linux 5.13 with it turned on")
        return result

    ruleset = call(_LANDLOCK_CREATE, struct.pack("Q", _FILE_RIGHTS_V1), 8, 0)

    def allow(path: str, rights: int) -> None:
        with contextlib.suppress(FileNotFoundError):
            fd = os.open(path, os.O_PATH)
            call(_LANDLOCK_ADD, ruleset, 1, struct.pack("=Qi", rights, fd), 0)
            os.close(fd)

    # Entry by entry, since site-packages may lie inside the standard library and hold the pack's solutions.
    stdlib = os.path.dirname(os.__file__)  # noqa: PTH120 (pathlib would slow every start)
    allow(stdlib, _READ_DIR)
    for entry in os.scandir(stdlib):
        if not entry.name.endswith("-packages") and not entry.is_symlink():
            allow(entry.path, _READ_FILE)
    for folder in readable:
        allow(folder, _READ_FILE | _READ_DIR)
    call(_LANDLOCK_RESTRICT, ruleset, 0)
    os.close(ruleset)


def _restrict_calls(seccomp: ctypes.CDLL) -> None:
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
    if seccomp.seccomp_load(rules):
        raise UnconfinedError("the kernel refuses seccomp filters")
