"""Runs a command as on a kernel with no Landlock: a real seccomp filter answers its calls with ENOSYS."""

import ctypes
import errno
import os
import sys

PREFIX = [sys.executable, __file__]

if __name__ == "__main__":
    seccomp = ctypes.CDLL("libseccomp.so.2")
    seccomp.seccomp_init.restype = ctypes.c_void_p
    rules = ctypes.c_void_p(seccomp.seccomp_init(0x7FFF0000))
    assert seccomp.seccomp_rule_add_array(rules, 0x00050000 | errno.ENOSYS, 444, 0, None) == 0
    assert seccomp.seccomp_load(rules) == 0
    os.execv(sys.argv[1], sys.argv[1:])
