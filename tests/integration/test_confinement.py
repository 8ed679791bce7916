"""What code cannot do, tried on files and sockets that the test itself sets up."""

import json
import socket
import subprocess
import sys

import pytest

from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox import Limits
from support import without_landlock
from support.daemon import RELAY, RelayProcess, cli
from support.pack import CATALOG, REQ, RIGHT

pytestmark = pytest.mark.confined
PROBLEM = CATALOG.problems["missing-number"]
JUDGE = Judge(Limits(case_seconds=1))


def run(*body):
    head = "import os\nclass Solution:\n    def missingNumber(self, nums):\n"
    return JUDGE.run(PROBLEM, head + "".join(f"        {line}\n" for line in body), "python3")


def assert_refused(result):
    assert (result.verdict, "PermissionError" in result.report) == ("error", True), result.report


@pytest.mark.parametrize(
    "attempt",
    [
        "return open({file}).read()",
        "open({file}, 'w')",
        "open({file} + '.new', 'w')",
        "os.open({file}, os.O_RDONLY | os.O_TRUNC)",
        "os.remove({file})",
        "os.chmod({file}, 0o777)",
        "os.truncate({file}, 0)",
        "return os.listdir(os.path.dirname({file}))",
        f"return open({str(PROBLEM.folder / 'solution.py')!r}).read()",
        "return open('/proc/self/environ').read()",
        "os.fork()",
        f"os.execv({sys.executable!r}, ['python'])",
        "import resource; resource.prlimit(0, resource.RLIMIT_AS, (-1, -1))",
    ],
)
def test_no_files_and_no_processes(home, attempt):
    file = home / "diary"
    file.write_text("private")
    before = file.stat()
    assert_refused(run(attempt.format(file=repr(str(file)))))
    assert (file.read_text(), file.stat().st_mode, list(home.glob("diary.*"))) == ("private", before.st_mode, [])


@pytest.mark.parametrize("kind", [socket.SOCK_STREAM, socket.SOCK_DGRAM])
def test_no_network(kind):
    with socket.socket(type=kind) as server:
        server.bind(("127.0.0.1", 0))
        assert_refused(run("import socket", f"socket.socket(type={int(kind)}).connect({server.getsockname()})"))


def test_no_signals_to_other_processes():
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as other:
        assert_refused(run(f"os.kill({other.pid}, 9)"))
        other.communicate(b"\n")
    assert other.returncode == 0


def test_the_environment_is_not_passed_on(monkeypatch):
    monkeypatch.setenv("SOME_SECRET", "hunter2")
    assert run("return os.environ.get('SOME_SECRET', 'unset')").examples[0].got == '"unset"'


@pytest.mark.parametrize(
    ("body", "word"),
    [
        (["while True: pass"], "timeout"),
        (["while True:", "    try:", "        while True: pass", "    except BaseException: pass"], "timeout"),
        (["import time; time.sleep(99)"], "timeout"),
        (["return [0] * 10**10"], "memory"),
        (["while True: print('x' * 9999)"], "output"),
        (["return 'x' * 30_000_000"], "output"),
        (["os._exit(0)"], "crash"),
        (["os.write(3, b'forged\\n')"], "crash"),
        (["sys.exit(0)"], "runtime"),
        (["return self.missingNumber(nums)"], "runtime"),
    ],
)
def test_each_limit_costs_one_short_message(body, word):
    result = run(*body)
    assert (result.verdict, result.error, len(result.report) < 3000) == ("error", word, True), result.report[:999]


def test_an_endless_query_times_out():
    endless = "WITH RECURSIVE n AS (SELECT 1 AS i UNION ALL SELECT i + 1 FROM n) SELECT MAX(i) AS Email FROM n"
    assert JUDGE.run(CATALOG.problems["duplicate-emails"], endless, "mysql").error == "timeout"


def test_the_worker_holds_the_inputs_and_no_answers():
    result = run(
        "frame = sys._getframe()",
        "while frame.f_back.f_back: frame = frame.f_back",
        "job = frame.f_locals['job']",
        "return [sorted(job), sorted({name for given in job['inputs'] for name in given})]",
    )
    limits = ["case_seconds", "memory", "must_confine", "print_limit", "run_seconds"]
    fields = sorted(["code", "entry", "harness", "inputs", "lang", "tables", *limits])
    assert json.loads(result.examples[0].got) == [fields, ["nums"]]


def test_without_confinement_the_relay_runs_nothing_and_says_why(home):
    with RelayProcess(home / "relay", [*without_landlock.PREFIX, *RELAY]) as relay:
        sid = relay.begin()
        relay.send("chat", session=sid, text=REQ)
        relay.send("grade_step", session=sid, step=3, picks=["XOR"])
        data = relay.send("run_code", session=sid, code=f"open({str(home / 'ran')!r}, 'w')\n{RIGHT}")["data"]
        assert (data["verdict"], data["error"], (home / "ran").exists()) == ("unjudged", "unconfined", False)
        assert "Landlock" in relay.get("/coach/chat")[data["msg"]]["text"]
        assert relay.send("grade_step", session=sid, step=4, force=True)["ok"]


def test_without_confinement_leetcode_run_warns_and_keeps_the_limits(home):
    for code, status, text in ((RIGHT, 0, "Pass."), ("x = [0] * 10**10", 1, "out of memory")):
        (home / "mine.py").write_text(code)
        done = cli("run", "missing-number", home / "mine.py", prefix=without_landlock.PREFIX)
        assert (done.returncode, text in done.stdout, "not confined" in done.stderr) == (status, True, True)
