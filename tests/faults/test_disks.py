"""The real relay and the real commands, on a disk that is full and in folders that are read-only."""

import contextlib
import errno
import os
import resource
import subprocess
from pathlib import Path

import pytest

from support.daemon import RELAY, RelayProcess, cli, new_rid
from support.lessons import DOCUMENT
from support.logs import days_ago, solve

pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
READS = ("state", "chat", "draft", "sessions", "progress", "problems", "pack", "lessons", "heartbeat")
OBEYING_MODES = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
"""Root would write whatever the modes say."""


class Ordinary:
    advice = "disk is full"

    def __init__(self, folder):
        self.folder = folder

    def relay(self):
        return RelayProcess(self.folder / "relay")


class SizeLimit(Ordinary):
    """No file may grow."""

    @contextlib.contextmanager
    def broken(self, relay):
        resource.prlimit(relay.process.pid, resource.RLIMIT_FSIZE, (20, resource.RLIM_INFINITY))
        yield
        resource.prlimit(relay.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


class SmallDisk(Ordinary):
    """A file system of 1 MiB that only the relay has mounted. We reach it through /proc."""

    MOUNT = ("unshare", "--map-root-user", "--mount", "sh", "-c", 'mount -t tmpfs -o size=1m none "$0" && exec "$@"')

    def relay(self):
        disk = self

        class Inside(RelayProcess):
            folder = property(lambda self: Path(f"/proc/{self.process.pid}/root{disk.folder}/relay"), lambda *_: None)

        return Inside(self.folder.with_name("relay"), [*self.MOUNT, self.folder, *RELAY])

    @contextlib.contextmanager
    def broken(self, relay):
        filler = relay.folder.with_name("filler")
        with pytest.raises(OSError) as full:
            filler.write_bytes(bytes(2 << 20))
        assert full.value.errno == errno.ENOSPC
        yield
        filler.unlink()

    @classmethod
    def can_be_made(cls):
        with contextlib.suppress(OSError):
            return subprocess.run([*cls.MOUNT, "/tmp", "true"], capture_output=True).returncode == 0
        return False


class ReadOnly(Ordinary):
    advice = "Permission denied"

    def relay(self):
        return RelayProcess(self.folder / "relay", [*OBEYING_MODES, *RELAY])

    @contextlib.contextmanager
    def broken(self, _=None):
        subprocess.run(["chmod", "-R", "a-w", self.folder], check=False)  # a temporary file may go meanwhile
        try:
            yield
        finally:
            subprocess.run(["chmod", "-R", "u+w", self.folder], check=False)


@pytest.fixture
def folder(home, monkeypatch):
    (folder := home / "disk").mkdir()
    for name in ("sessions", "relay", "data"):
        monkeypatch.setenv(f"LEETCODE_COACH_{name.upper()}_DIR", str(folder / name))
    return folder


def stored(relay):
    files = (path for name in ("sessions", "data") for path in relay.folder.with_name(name).rglob("*.jsonl"))
    return {path.name: data for path in files if (data := path.read_bytes())}


@pytest.mark.sampled(1)
@pytest.mark.parametrize("kind", [SizeLimit, ReadOnly, *[SmallDisk] * SmallDisk.can_be_made()])
def test_every_write_says_what_is_wrong_changes_nothing_and_can_be_resent(folder, kind):
    disk, long = kind(folder), "Why is that so? " * 400  # too long for what is left of a block
    with disk.relay() as relay:
        sid, lesson = relay.begin(), relay.send("lesson_new", document=DOCUMENT)["data"]["lesson"]
        relay.send("draft_save", session=sid, code="# the first")
        relay.get("/coach/progress")  # so that the index is written before the disk fills
        requests = [
            ("chat", new_rid(), {"session": sid, "text": long}),
            ("session_start", new_rid(), {"slug": "two-sum"}),
            ("session_start", new_rid(), {"slug": "a-puzzle", "statement": long}),
            ("draft_save", new_rid(), {"session": sid, "code": "# the second", "base": 1}),
            ("lesson_act", new_rid(), {"lesson": lesson, "action": "ask", "text": long}),
            ("lesson_new", new_rid(), {"document": DOCUMENT}),
            ("snooze", new_rid(), {"hours": 2}),
        ]
        before = stored(relay), relay.get("/coach/state"), relay.get("/coach/draft")
        with disk.broken(relay):
            for name, rid, body in requests:
                result = relay.send(name, rid, **body)
                assert (result.get("code"), result.get("retry")) == ("storage_error", True), (name, result)
                assert disk.advice in result["error"]
            for route in READS:
                relay.get(f"/coach/{route}")
            assert (stored(relay), relay.get("/coach/state"), relay.get("/coach/draft")) == before
            assert relay.get("/coach/progress")["reminders"]["snoozed_until"] is None
        assert [relay.send(name, rid, **body)["ok"] for name, rid, body in requests] == [True] * len(requests)
        assert relay.get(f"/coach/state?session={sid}")["chat_count"] == 3
        assert relay.get(f"/coach/draft?session={sid}")["code"] == "# the second"
        assert len(relay.get("/coach/lessons")["lessons"]) == 2
    assert "Traceback" not in relay.output.read_text()


def test_a_write_that_half_fits_is_cut_off_again(relay, home):
    sid, rid = relay.begin(), new_rid()
    (log,) = (home / "sessions").iterdir()
    before = log.read_bytes()
    resource.prlimit(relay.process.pid, resource.RLIMIT_FSIZE, (len(before) + 200, resource.RLIM_INFINITY))
    assert (relay.send("hint", rid, session=sid)["code"], log.read_bytes()) == ("storage_error", before)
    resource.prlimit(relay.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert relay.send("hint", rid, session=sid)["data"]["rung"] == "H0"


@pytest.mark.sampled(1)
@pytest.mark.parametrize("command", ["due", "report", "next --json"])
def test_progress_can_be_read_from_read_only_folders(folder, command):
    solve(folder / "sessions", days_ago(4), "two-sum")
    with ReadOnly(folder).broken():
        done = cli(*command.split(), prefix=OBEYING_MODES)
    assert (done.returncode, "two-sum" in done.stdout, done.stderr) == (0, True, "")


@pytest.mark.sampled(1)
@pytest.mark.parametrize("command", ["two-sum", "relay", "list", "lesson python-counting"])
@pytest.mark.parametrize("used_before", [False, True])
def test_what_must_write_names_the_read_only_folder(folder, command, used_before):
    if used_before:
        with RelayProcess(folder / "relay") as relay:
            relay.begin()
    with ReadOnly(folder).broken():
        done = cli(*command.split(), prefix=OBEYING_MODES)
    assert (done.returncode > 0, str(folder) in done.stderr, "Permission denied" in done.stderr) == (True,) * 3, done
    assert "Traceback" not in done.stderr
