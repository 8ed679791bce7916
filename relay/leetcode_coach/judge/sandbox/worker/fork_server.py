"""The fork server. It pays for Python's start and a harness's imports once, and never sees a learner's code.

A request on standard input brings two sockets: the new worker's channel, and a lifeline that stays here. When the
lifeline's other end closes, for whatever reason, the worker is killed.
"""

import contextlib
import gc
import importlib
import os
import select
import signal
import socket
from typing import NoReturn

from leetcode_coach.judge.sandbox.worker import confine, main


def serve(harness_name: str, idle_seconds: float) -> NoReturn:
    control = socket.socket(fileno=os.dup(0))
    assert control.fileno() == main.CHANNEL  # held from the start, so that a worker can put its channel there
    os.dup2(1, 0)  # the null device, like standard output and error
    harness: main.Harness = importlib.import_module(harness_name)
    confinement = confine.Confinement(harness.READABLE)
    gc.freeze()  # else a worker's first collection would copy every page
    workers: dict[int, int] = {}
    try:
        while ready := select.select([main.CHANNEL, *workers], [], [], None if workers else idle_seconds)[0]:
            for lifeline in workers.keys() & ready:
                _end(workers.pop(lifeline))
                os.close(lifeline)
            if main.CHANNEL in ready:
                if not (sockets := socket.recv_fds(control, 1, 2)[1]):
                    break
                channel, lifeline = sockets
                workers[lifeline] = _fork(channel, [lifeline, *workers], harness, confinement)
                os.close(channel)
    finally:
        for pid in workers.values():
            _end(pid)
        os._exit(0)


def _fork(channel: int, lifelines: list[int], harness: main.Harness, confinement: confine.Confinement) -> int:
    server = os.getpid()
    if pid := os.fork():
        return pid
    try:
        os.setsid()
        confine.die_with_parent()
        os.dup2(channel, main.CHANNEL)
        for other in (channel, *lifelines):
            os.close(other)
        if os.getppid() == server:
            main.work(harness, confinement)
    finally:
        os._exit(0)


def _end(pid: int) -> None:
    """The group too, since code that could not be confined may have forked."""
    for kill in (os.kill, os.killpg):
        with contextlib.suppress(ProcessLookupError, PermissionError):
            kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)
