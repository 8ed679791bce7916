"""Refuses, and records, any connection that is not to loopback.

conftest.py puts this folder on PYTHONPATH, so every Python process that a test starts loads it too.
"""

import os
import sys

_LOOPBACK = ("127.0.0.1", "::1", "localhost")


def _watch(event, args):
    if event in ("socket.connect", "socket.sendto"):
        host = args[1][0] if isinstance(args[1], tuple) else None
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = args[0]
    else:
        return
    if host and host not in _LOOPBACK:
        with open(os.environ["TEST_STRAY_CONNECTIONS"], "a") as record:  # noqa: PTH123
            print(host, file=record)
        raise ConnectionRefusedError(f"tests may connect only to loopback, not to {host}")


sys.addaudithook(_watch)
