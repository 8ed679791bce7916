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
from functools import partial
from pathlib import Path

_LANDLOCK_CREATE, _LANDLOCK_ADD, _LANDLOCK_RESTRICT = 444, 445, 446  # the same on every architecture
_READ_FILE, _READ_DIR = 1 << 2, 1 << 3
_FILE_RIGHTS_V1 = (1 << 13) - 1  # the later rights guard calls that seccomp refuses outright
_PR_SET_PDEATHSIG, _PR_SET_NO_NEW_PRIVS = 1, 38
_ALLOW, _REFUSE = 0x7FFF0000, 0x00050000 | errno.EPERM
_UNKNOWN, _NO_TERMINAL = 0x00050000 | errno.ENOSYS, 0x00050000 | errno.ENOTTY
_MASKED_EQUAL = 7
_LIBC = ctypes.CDLL(None, use_errno=True) if sys.platform == "linux" else None

# All that computing and importing need. Sockets, new processes and signals to others are not here.
_CALLS = b"""
    read readv pread64 write writev close lseek _llseek fstat fstat64 stat newfstatat statx getdents64 getcwd
    brk mmap mmap2 munmap mremap mprotect madvise futex getrandom getpid gettid sched_yield getrusage times
    rt_sigaction rt_sigprocmask rt_sigreturn sigreturn sigaltstack setitimer restart_syscall
    clock_gettime clock_getres gettimeofday time clock_nanosleep nanosleep exit exit_group
"""

# What a shell and the usual tools need besides. Landlock does not see a change of a file's mode, owner or times, so
# those are not here. Nor is any way out of the process group.
_SHELL_CALLS = b"""
    open openat creat execve clone fork vfork wait4 waitid pipe pipe2 dup dup2 dup3 poll ppoll select pselect6
    access faccessat faccessat2 lstat readlink readlinkat statfs fstatfs chdir fchdir umask pwrite64 ftruncate
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 symlink symlinkat fsync fadvise64 copy_file_range
    getuid geteuid getgid getegid getgroups getppid getpgrp uname sysinfo sched_getaffinity getrlimit getxattr
    arch_prctl set_tid_address set_robust_list rseq rt_sigsuspend pause alarm lgetxattr
"""
_EXECUTE, _WRITE_FILE, _REFER, _TRUNCATE = 1, 1 << 1, 1 << 13, 1 << 14


class UnconfinedError(Exception):
    """This system cannot confine a process. The message says what it lacks."""


class _Comparison(ctypes.Structure):
    _fields_ = (("arg", ctypes.c_uint), ("op", ctypes.c_int), ("a", ctypes.c_uint64), ("b", ctypes.c_uint64))


def limit(memory: int, cpu_seconds: int, file_size: int = 0, processes: int = 0) -> None:
    """Sets the resource limits that this system accepts. macOS rejects the limit on memory."""
    for kind, value in (
        (resource.RLIMIT_AS, memory),
        (resource.RLIMIT_CPU, cpu_seconds),
        (resource.RLIMIT_FSIZE, file_size),
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_NOFILE, 64),
        (resource.RLIMIT_NPROC, processes),
    ):
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(kind, (value, value))


def die_with_parent() -> None:
    if _LIBC:
        _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


class Confinement:
    """The fork server builds the rules once, and each forked worker only has to enter them."""

    def __init__(self, readable: list[str]) -> None:
        self._lack = ""
        try:
            if not _LIBC:
                raise UnconfinedError("confinement needs Linux")
            self._seccomp = _libseccomp()
            self._files, self._calls = self._rules(readable)
        except UnconfinedError as lack:
            self._lack = str(lack)

    def _rules(self, readable: list[str]) -> tuple[int, ctypes.c_void_p]:
        return _file_rules(readable), _call_rules(self._seccomp)

    def enter(self) -> None:
        """Afterwards only the standard library and the `readable` folders can be opened, and only to read."""
        if self._lack:
            raise UnconfinedError(self._lack)
        _prctl(_PR_SET_NO_NEW_PRIVS, 1)
        _landlock(_LANDLOCK_RESTRICT, self._files, 0)
        os.close(self._files)
        if self._seccomp.seccomp_load(self._calls):
            raise UnconfinedError("the kernel refuses seccomp filters")


class ShellConfinement(Confinement):
    """The `readable` folders' programs may be run too, and anything may be done to files in the current folder."""

    def _rules(self, readable: list[str]) -> tuple[int, ctypes.c_void_p]:
        version = _landlock(_LANDLOCK_CREATE, 0, 0, 1)
        every = _FILE_RIGHTS_V1 | _REFER * (version >= 2) | _TRUNCATE * (version >= 3)
        files = _landlock(_LANDLOCK_CREATE, struct.pack("Q", every), 8, 0)
        for path in readable:
            _allow_path(files, path, _READ_FILE | (_READ_DIR | _EXECUTE) * Path(path).is_dir())
        _allow_path(files, "/dev/null", _READ_FILE | _WRITE_FILE)
        _allow_path(files, ".", every)
        calls = _call_rules(self._seccomp)
        for name in _SHELL_CALLS.split():
            _allow_call(self._seccomp, calls, name)
        # `touch` sets the times of a file that it has open; prlimit may only read; and clone3 must fail as unknown.
        _allow_call(self._seccomp, calls, b"utimensat", _Comparison(1, _MASKED_EQUAL, 2**64 - 1, 0))
        _allow_call(self._seccomp, calls, b"prlimit64", _Comparison(2, _MASKED_EQUAL, 2**64 - 1, 0))
        for command in (fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC, fcntl.F_GETFL):
            _allow_call(self._seccomp, calls, b"fcntl", _Comparison(1, _MASKED_EQUAL, 0xFFFFFFFF, command))
        _allow_call(self._seccomp, calls, b"clone3", action=_UNKNOWN)
        _allow_call(self._seccomp, calls, b"ioctl", action=_NO_TERMINAL)
        return files, calls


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


def _allow_path(ruleset: int, path: str, rights: int) -> None:
    with contextlib.suppress(FileNotFoundError):
        fd = os.open(path, os.O_PATH)
        _landlock(_LANDLOCK_ADD, ruleset, 1, struct.pack("=Qi", rights, fd), 0)
        os.close(fd)


def _allow_call(
    seccomp: ctypes.CDLL, rules: ctypes.c_void_p, name: bytes, *only_if: _Comparison, action: int = _ALLOW
) -> None:
    """A call that this architecture lacks is refused by libseccomp, and stays forbidden."""
    number = seccomp.seccomp_syscall_resolve_name(name)
    seccomp.seccomp_rule_add_array(rules, action, number, len(only_if), (_Comparison * 1)(*only_if))


def _file_rules(readable: list[str]) -> int:
    ruleset = _landlock(_LANDLOCK_CREATE, struct.pack("Q", _FILE_RIGHTS_V1), 8, 0)
    allow = partial(_allow_path, ruleset)
    # Entry by entry, since site-packages may lie inside the standard library and hold the pack's solutions.
    stdlib = str(Path(os.__file__).parent)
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
    allow = partial(_allow_call, seccomp, rules)
    for name in _CALLS.split():
        allow(name)
    writing = os.O_WRONLY | os.O_RDWR | os.O_TRUNC | os.O_CREAT
    allow(b"openat", _Comparison(2, _MASKED_EQUAL, writing, 0))
    allow(b"open", _Comparison(1, _MASKED_EQUAL, writing, 0))
    for command in (fcntl.F_GETFD, fcntl.F_SETFD):  # not F_SETOWN, which can signal another process
        allow(b"fcntl", _Comparison(1, _MASKED_EQUAL, 0xFFFFFFFF, command))
    return rules
