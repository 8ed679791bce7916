"""The run's hold on the relay: its folders, its clock, and starting and stopping its process."""

import asyncio
import contextlib
import mmap
import os
import secrets
import socket
import sys
import time
from datetime import datetime
from pathlib import Path
from signal import SIGKILL

import leetcode_coach
from simulation.database import ROOT

_TESTS = Path(__file__).parents[1]
_FIRST_EVENING = datetime(2031, 3, 3, 23, 30).astimezone()


class RelayHost:
    def __init__(self, folder, plant):
        self._folder, self._plant = folder, plant
        self.sessions_dir, self.relay_dir = folder / "sessions", folder / "relay"
        self.output = folder / "relay-output"
        self.token = secrets.token_urlsafe(32)

    @contextlib.asynccontextmanager
    async def hosted(self, database_url):
        self.relay_dir.mkdir()
        (self.relay_dir / "token").touch(0o600)
        (self.relay_dir / "token").write_text(self.token)
        (clock := self._folder / "clock").write_bytes(bytes(8))
        with _held_port() as self.port, _held_port() as nobody, self.output.open("ab") as output:
            with clock.open("r+b") as file:
                self._ahead = memoryview(mmap.mmap(file.fileno(), 8)).cast("q")
            self.now = _FIRST_EVENING
            self._host = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "simulation.host", clock, *filter(None, [self._plant])),
                env=self._environment(database_url, f"http://127.0.0.1:{nobody}"),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=output,
                process_group=0,
            )
            try:
                yield
            finally:
                self._host.stdin.close()
                try:
                    await asyncio.wait_for(self._host.wait(), 30)
                except TimeoutError:  # the host is still waiting for a relay that did not stop when it was told to
                    os.killpg(self._host.pid, SIGKILL)
                    await self._host.wait()

    @property
    def now(self):
        """By the relay's clock, in local time."""
        return datetime.fromtimestamp(time.time() + self._ahead[0] / 1000).astimezone()

    @now.setter
    def now(self, moment):
        self._ahead[0] = round((moment.timestamp() - time.time()) * 1000)

    async def start(self):
        self._host.stdin.write(b"start\n")
        while True:
            assert self._host.returncode is None, self.output.read_text()
            with contextlib.suppress(ConnectionError):
                _, writer = await asyncio.open_connection("127.0.0.1", self.port)
                return writer.close()
            await asyncio.sleep(0.02)

    async def stop(self, signal):
        """Returns its exit status."""
        self._host.stdin.write(f"{signal.name}\n".encode())
        return int(await self._host.stdout.readline())

    def _environment(self, database_url, nobody):
        """None of the user's own settings, and no address but ours."""
        paths = (_TESTS / "support" / "guard", _TESTS, Path(leetcode_coach.__file__).parents[1])
        return {name: os.environ[name] for name in ("PATH", "TZ") if name in os.environ} | {
            "PYTHONPATH": os.pathsep.join(map(str, paths)),
            "TEST_STRAY_CONNECTIONS": str(self._folder / "stray-connections"),
            "HOME": str(self._folder),
            "LEETCODE_COACH_SESSIONS_DIR": str(self.sessions_dir),
            "LEETCODE_COACH_RELAY_DIR": str(self.relay_dir),
            "LEETCODE_COACH_RELAY_PORT": str(self.port),
            "LEETCODE_COACH_RTDB_URL": database_url,
            "LEETCODE_COACH_RTDB_ROOT": ROOT,
            "LEETCODE_COACH_LEETCODE_URL": f"{nobody}/graphql",
            "LEETCODE_COACH_ANKI_URL": nobody,
            "LEETCODE_COACH_DESKTOP_REMINDERS": "false",
            "LEETCODE_CLAUDE_BIN": str(self._folder / "no-claude"),
            "OLLAMA_HOST": nobody,
        }


@contextlib.contextmanager
def _held_port():
    """The relay can bind it too. While the relay is down it refuses connections, and no stranger is given it."""
    with socket.socket() as held:
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
