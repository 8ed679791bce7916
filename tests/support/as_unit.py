"""Runs a command under the unit's own filters on system calls, as systemd-analyze expands them."""

import ctypes
import errno
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

PREFIX = [sys.executable, "-P", __file__]
_ALLOW, _ERRNO, _EQUAL = 0x7FFF0000, 0x00050000, 4


class _Comparison(ctypes.Structure):
    _fields_ = (("arg", ctypes.c_uint), ("op", ctypes.c_int), ("a", ctypes.c_uint64), ("b", ctypes.c_uint64))


def _calls(names):
    for name in names:
        if name.startswith("@"):
            listed = subprocess.check_output(["systemd-analyze", "syscall-filter", name], text=True)
            yield from _calls(re.findall(r"^ +([@\w-]+)$", listed, re.M))
        else:
            yield name


if __name__ == "__main__":
    text = (Path(__file__).parents[2] / "systemd" / "leetcode-coach-relay.service").read_text()
    unit = dict(re.findall(r"^(\w+)=(.*)", text, re.M))
    refuse = _ERRNO | getattr(errno, unit["SystemCallErrorNumber"])
    listed, others = (refuse, _ALLOW) if unit["SystemCallFilter"].startswith("~") else (_ALLOW, refuse)
    seccomp = ctypes.CDLL("libseccomp.so.2")
    seccomp.seccomp_init.restype = ctypes.c_void_p
    rules = ctypes.c_void_p(seccomp.seccomp_init(others))

    def rule(action, call, *only_if):
        number = seccomp.seccomp_syscall_resolve_name(call.encode())
        seccomp.seccomp_rule_add_array(rules, action, number, len(only_if), (_Comparison * 1)(*only_if))

    for call in _calls(unit["SystemCallFilter"].lstrip("~").split()):
        rule(listed, call)
    for family in set(range(64)) - {getattr(socket, name) for name in unit["RestrictAddressFamilies"].split()}:
        rule(_ERRNO | errno.EAFNOSUPPORT, "socket", _Comparison(0, _EQUAL, family, 0))
    # What RestrictNamespaces and RestrictSUIDSGID do to the calls whose flags a filter cannot see.
    for call in ("clone3", "openat2"):
        rule(_ERRNO | errno.ENOSYS, call)
    assert seccomp.seccomp_load(rules) == 0  # which also sets NoNewPrivileges
    os.umask(int(unit["UMask"], 8))
    os.execv(sys.argv[1], sys.argv[1:])
