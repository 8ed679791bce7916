"""Talking to one worker over its socket, under limits that hold whatever the worker does."""

import contextlib
import secrets
import socket
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import msgspec

from leetcode_coach.core.value_bounds import is_deeper
from leetcode_coach.judge.sandbox.interface import NOT_AN_ANSWER, Limits, Reply

_LONGEST_REPLY = 16 << 20
_DEEPEST = 120
"""The deepest nesting of an answer. Comparing and showing it take recursion, and the relay's stack is small."""
_KNOWN_ERRORS = (None, "syntax", "no_entry", "runtime", "timeout", "memory", "output", "crash", "unsupported")
_GONE = Reply(error="crash", detail="It ended the process, or crashed it, without an answer.")
_LATE = Reply(error="timeout", detail="It was still running when its time was up.")
_TOO_DEEP = Reply(error="output", detail="Its answer is nested far deeper than any right one.")
_decode = msgspec.json.Decoder(Reply).decode


class WorkerChannel:
    def __init__(self, channel: socket.socket, limits: Limits, check_open: Callable[[], None]) -> None:
        self._check_open = check_open
        self._channel = channel
        self._limits = limits
        self._deadline = time.monotonic() + limits.run_seconds
        self._unread = bytearray()
        self._tag = secrets.randbits(48)
        self._next_tag = self._tag + 2
        self._pid: int | None = None
        self._credited = 0.0
        self.loaded = _GONE

    def start(self, job: dict[str, Any]) -> Reply:
        """Sends the job. The reply says whether the worker confined itself."""
        self._send([self._tag, job | asdict(self._limits)])
        ready = self._read(self._tag, self._limits.run_seconds)
        self._pid = ready.value
        return ready

    def wait_until_loaded(self) -> None:
        self.loaded = self._reply(self._tag + 1)

    def ask(self, inputs: Sequence[bytes]) -> Iterator[Reply]:
        first = self._next_tag
        self._next_tag += len(inputs)
        if self.loaded.error:
            return iter([self.loaded] * len(inputs))
        self._send([first, list(map(msgspec.Raw, inputs))])
        return map(self._reply, range(first, self._next_tag))

    def _send(self, message: object) -> None:
        self._channel.settimeout(max(1, self._deadline - time.monotonic()))
        with contextlib.suppress(OSError):  # the next read tells what became of the worker
            self._channel.sendall(msgspec.json.encode(message) + b"\n")

    def _reply(self, tag: int) -> Reply:
        """The learner's code can write to the channel too, so an error that is not a known one counts as a crash."""
        reply = self._read(tag, self._limits.case_seconds * 2)
        return reply if reply.error in _KNOWN_ERRORS else msgspec.structs.replace(reply, error="crash")

    def _read(self, tag: int, seconds: float) -> Reply:
        deadline, searched = min(self._deadline, time.monotonic() + seconds), 0
        while (end := self._unread.find(b"\n", searched)) < 0:
            if (searched := len(self._unread)) > _LONGEST_REPLY:
                return Reply(error="output", detail="Its answer is far larger than any right one.")
            if time.monotonic() >= deadline:
                deadline = min(self._deadline, deadline + self._seconds_waiting_for_cpu())
            if (left := deadline - time.monotonic()) <= 0:
                return _LATE
            self._channel.settimeout(left)
            try:
                chunk = self._channel.recv(1 << 16)
            except TimeoutError:
                continue
            except ConnectionError:
                chunk = b""
            self._check_open()
            if not chunk:
                return _GONE
            self._unread += chunk
        line = self._unread[:end]
        del self._unread[: end + 1]
        try:
            reply = _decode(line)
        except RecursionError:
            return _TOO_DEEP
        except ValueError:
            return NOT_AN_ANSWER
        if line.count(b"[") + line.count(b"{") > _DEEPEST and is_deeper(reply.value, _DEEPEST):
            return _TOO_DEEP
        return reply if reply.tag == tag else NOT_AN_ANSWER

    def _seconds_waiting_for_cpu(self) -> float:
        """Gives the seconds that the worker has waited for a CPU since the last call. They are not its fault."""
        try:
            waited = int(Path(f"/proc/{self._pid}/schedstat").read_text().split()[1]) / 1e9
        except OSError:
            return 0
        credit, self._credited = waited - self._credited, waited
        return credit
