"""What the benchmarks of the relay share: scratch folders, the two servers, two light clients, and a table's row."""

import contextlib
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from support.daemon import DEV, RelayProcess, new_rid


@contextlib.contextmanager
def scratch():
    """Not in the system's temporary folder: that may be in memory, where a sync costs nothing."""
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent, prefix="scratch-") as folder, socket.socket() as nobody:
        nobody.bind(("127.0.0.1", 0))
        for name in [name for name in os.environ if name.startswith("LEETCODE_")]:
            del os.environ[name]
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled
        os.environ |= {
            "XDG_CONFIG_HOME": folder,
            "XDG_DATA_HOME": folder,
            "LEETCODE_COACH_RELAY_PORT": "0",
            "LEETCODE_COACH_DESKTOP_REMINDERS": "false",
            "LEETCODE_COACH_LEETCODE_URL": f"http://127.0.0.1:{nobody.getsockname()[1]}",
            "LEETCODE_COACH_ANKI_URL": f"http://127.0.0.1:{nobody.getsockname()[1]}",
        }
        with relay_in(Path(folder, "compiling")) as relay:  # compiling would count as memory
            relay.begin()
        yield Path(folder)


def enter(home):
    home.mkdir(exist_ok=True)
    os.environ["LEETCODE_COACH_SESSIONS_DIR"] = str(home / "sessions")
    os.environ["LEETCODE_COACH_RELAY_DIR"] = str(home / "relay")


def relay_in(home):
    enter(home)
    return RelayProcess(home / "relay")


@contextlib.contextmanager
def bare_in(folder):
    """Gives its process, with `port` and `token` as a relay has them."""
    command = [sys.executable, Path(__file__).with_name("bare.py"), folder / "bare.jsonl"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            process.port, process.token = int(process.stdout.readline()), ""
            yield process
        finally:
            process.kill()


class Pair:
    """One client that sends and one that listens. Bare sockets, since a slow client would flatter the ratios."""

    def __init__(self, server):
        self._headers = f"HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\nAuthorization: Bearer {server.token}\r\n"
        self._sender, self._listener = (socket.create_connection(("127.0.0.1", server.port)) for _ in range(2))
        self._listener.sendall(f"GET /coach/events {self._headers}\r\n".encode())
        _read_until(self._listener, lambda got: b"\n\n" in got)

    def chat(self, sid, text="Does the order of the tickets matter here, as in {rid}?"):
        """Milliseconds from sending a turn until the listener has all of it and the sender has its result."""
        rid = new_rid()
        body = {"session": sid, "text": text.format(rid=rid)}
        data = json.dumps({"rid": rid, "kind": "chat", "dev": DEV, "body": body})
        head = (
            f"POST /coach/requests?wait=10 {self._headers}Content-Type: application/json\r\nContent-Length: {len(data)}"
        )
        request, mark = f"{head}\r\n\r\n{data}".encode(), rid.encode()
        began = time.perf_counter()
        self._sender.sendall(request)
        _read_until(self._listener, lambda got: b"\n\n" in got.partition(mark)[2])
        answer = _read_until(self._sender, _is_whole)
        took = time.perf_counter() - began
        assert json.loads(answer.partition(b"\r\n\r\n")[2])["ok"], answer
        return took * 1000


def _read_until(link, is_enough):
    got = b""
    while not is_enough(got):
        got += (more := link.recv(1 << 16))
        assert more, "the server hung up"
    return got


def _is_whole(response):
    head, blank, body = response.partition(b"\r\n\r\n")
    return blank and len(body) >= int(re.search(rb"Content-Length: (\d+)", head)[1])


def in_turns(*measures, rounds, each=1):
    """Every measure's readings. They take turns, so that whatever else the machine is doing falls on all alike."""
    readings = [[] for _ in measures]
    for _ in range(rounds):
        for measure, taken in zip(measures, readings, strict=True):
            taken += [measure() for _ in range(each)]
    return readings


def timed(command):
    began = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return (time.perf_counter() - began) * 1000


def mib(process):
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def row(name, ours, base, unit, goal=None):
    verdict = f"  goal {goal}x: {'met' if ours / base <= goal else 'MISSED'}" if goal else ""
    print(f"{name:52}{ours:9.3f} against {base:8.3f} {unit:4}{ours / base:6.2f}x{verdict}", flush=True)
