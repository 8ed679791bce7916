"""Running a target in a child process, so that a hang or a blow-up is one more failure with an input to show."""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

TESTS = Path(__file__).parents[1]
SECONDS = 5.0
MEBIBYTES = 512
_SHOWN = 1500
_KILLED_FOR = {-signal.SIGPROF: "time", -signal.SIGALRM: "time"}


@dataclass(frozen=True)
class Target:
    make: Callable
    """From a `random.Random` to an input, which is plain data."""
    check: Callable
    """Takes an input, and raises unless the property in its docstring holds. It returns a word for the outcome."""
    quick: int = 1
    """How many inputs the suite tries. A long run tries a multiple."""


@dataclass(frozen=True)
class Failure:
    number: int
    kind: str
    """`time`, `memory`, `exception` or `crash`."""
    given: str
    trace: str

    def __str__(self):
        cut = len(self.given) - _SHOWN
        given = f"{self.given[: _SHOWN // 2]} [{cut} more] {self.given[-_SHOWN // 2 :]}" if cut > 0 else self.given
        return f"Input {self.number} ({self.kind}): {given}\n{self.trace[-4000:]}"


@dataclass
class Report:
    outcomes: dict[str, int] = field(default_factory=dict)
    failures: list[Failure] = field(default_factory=list)
    slowest: tuple[float, int] = (0.0, 0)
    """The CPU seconds of the slowest input that passed, and its number."""

    @property
    def tried(self):
        return sum(self.outcomes.values()) + len(self.failures)


def run(where, seed, numbers, *, seconds=SECONDS, mebibytes=MEBIBYTES, most_failures=5):
    """`where` is `module:name`. The seed and its number decide each input. The caps are for each input."""
    report = Report()
    with tempfile.TemporaryDirectory(prefix="fuzz-") as name, socket.socket() as nobody:
        nobody.bind(("127.0.0.1", 0))
        folder, start = Path(name), numbers.start
        environ = _environment(folder, f"http://127.0.0.1:{nobody.getsockname()[1]}")
        while start < numbers.stop and len(report.failures) < most_failures:
            job = [where, seed, start, numbers.stop, seconds, mebibytes, most_failures - len(report.failures)]
            command = [sys.executable, "-P", "-m", "fuzz.child", json.dumps(job)]
            child = subprocess.run(command, cwd=folder, env=environ, capture_output=True, text=True, errors="replace")
            start += _take(report, child, folder / "input", start)
        strays = folder / "stray-connections"
        assert not strays.exists(), f"connections beyond loopback: {strays.read_text()}"
    return report


def _take(report, child, last_input, start):
    """Returns how many inputs the child got through, with the one that it died of."""
    verdicts = [json.loads(line) for line in child.stdout.splitlines()]
    for number, (word, spent, given, trace) in enumerate(verdicts, start):
        if trace:
            report.failures.append(Failure(number, word, given, trace))
        else:
            report.outcomes[word] = report.outcomes.get(word, 0) + 1
            report.slowest = max(report.slowest, (spent, number))
    if not child.returncode:
        return len(verdicts)
    if not last_input.exists():
        raise RuntimeError(f"The target failed outside its check:\n{child.stderr}")
    kind = _KILLED_FOR.get(child.returncode, "crash")
    report.failures.append(Failure(start + len(verdicts), kind, last_input.read_text(), child.stderr[:2000]))
    last_input.unlink()
    return len(verdicts) + 1


def _environment(folder, nobody):
    """Folders of its own, and a port that refuses in place of every server, whether or not pytest is the caller."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("LEETCODE_", "COV"))}
    own = {
        "HOME": folder,
        "XDG_CONFIG_HOME": folder / "config",
        "XDG_DATA_HOME": folder / "home" / "data",
        "LEETCODE_COACH_SESSIONS_DIR": folder / "home" / "sessions",
        "LEETCODE_COACH_RELAY_DIR": folder / "home" / "relay",
        "LEETCODE_COACH_LEETCODE_URL": f"{nobody}/graphql",
        "LEETCODE_COACH_ANKI_URL": nobody,
        "LEETCODE_COACH_DESKTOP_REMINDERS": "false",
        "LEETCODE_CLAUDE_BIN": folder / "no-claude",
        "OLLAMA_HOST": nobody,
        "GIT_CEILING_DIRECTORIES": folder.parent,
        "PYTHONPATH": f"{TESTS / 'support' / 'guard'}{os.pathsep}{TESTS}",
        "PYTHONHASHSEED": 0,
        "TEST_STRAY_CONNECTIONS": folder / "stray-connections",
        "MALLOC_ARENA_MAX": 1,  # each further arena reserves 64 MiB of the address space that is capped
    }
    return kept | {name: str(value) for name, value in own.items()}
