"""Asking the fork servers for workers. Each harness has a server, which starts when needed and exits when idle."""

import importlib.util
import os
import socket
import subprocess
import sys
import threading
import weakref
from collections.abc import Sequence
from pathlib import Path

_START = (
    "import sys; sys.path += sys.argv[3:]; from leetcode_coach.judge.sandbox.worker.fork_server import serve; "
    "serve(sys.argv[1], float(sys.argv[2]))"
)
# Recursion through C, as in QuickJS or under functools.cache, needs room.
# Python 3.14 measures its stack only as it starts.
_WITH_DEEP_STACK = ("/bin/sh", "-c", 'ulimit -s 250000 || ulimit -s "$(ulimit -H -s)"; exec "$@"', "worker")


class ForkClient:
    """Safe to share between threads."""

    def __init__(self, idle_seconds: float) -> None:
        self._idle_seconds = idle_seconds
        self._lock = threading.Lock()
        self._servers: dict[str, socket.socket] = {}
        weakref.finalize(self, _hang_up, self._servers)

    def close(self) -> None:
        """Closes each server's socket, at which that server kills its workers and exits."""
        with self._lock:
            _hang_up(self._servers)

    def fork(self, harness: str, packages: Sequence[str]) -> tuple[socket.socket, socket.socket]:
        """Gives a new worker's channel and its lifeline. Closing the lifeline kills the worker. Raises OSError."""
        (channel, far_channel), (lifeline, far_lifeline) = socket.socketpair(), socket.socketpair()
        with far_channel, far_lifeline, self._lock:
            request = ([b"w"], [far_channel.fileno(), far_lifeline.fileno()])
            try:
                socket.send_fds(self._servers[harness], *request)
            except (KeyError, OSError):
                if gone := self._servers.pop(harness, None):
                    gone.close()
                self._servers[harness] = self._start(harness, packages)
                socket.send_fds(self._servers[harness], *request)
        return channel, lifeline

    def _start(self, harness: str, packages: Sequence[str]) -> socket.socket:
        near, far = socket.socketpair()
        command = [sys.executable, "-I", "-S", "-c", _START, harness, str(self._idle_seconds), *_import_paths(packages)]
        with far:
            process = subprocess.Popen(
                [*_WITH_DEEP_STACK, *command],
                stdin=far.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd="/",
                env={name: os.environ[name] for name in ("LD_LIBRARY_PATH",) if name in os.environ},
                start_new_session=True,
            )
        threading.Thread(target=process.wait, name=f"reap {harness}", daemon=True).start()
        return near


def _hang_up(servers: dict[str, socket.socket]) -> None:
    while servers:
        servers.popitem()[1].close()


def _import_paths(packages: Sequence[str]) -> list[str]:
    """A server starts with no site-packages, so it is told where the packages that it needs are."""
    specs = map(importlib.util.find_spec, ("leetcode_coach", *packages))
    return list(dict.fromkeys(str(Path(spec.origin).parents[1]) for spec in specs if spec and spec.origin))
