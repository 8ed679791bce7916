"""What code cannot do, tried on files and sockets that the test itself sets up."""

import contextlib
import importlib
import json
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.languages.registry import LANGUAGES
from leetcode_coach.judge.sandbox.interface import Limits, WorkerError
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from support import without_landlock
from support.daemon import RELAY, RelayProcess, cli, until
from support.pack import CATALOG, REQ, RIGHT

pytestmark = pytest.mark.confined
PROBLEM = CATALOG.problems["missing-number"]
JUDGE = Judge(NativeSandbox(Limits(case_seconds=1)))
SLEEPER = "import time\ntime.sleep(999)"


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
        f"return open({str(PROBLEM.folder / 'key.toml')!r}).read()",
        f"return os.listdir({str(PROBLEM.folder)!r})",
        "return open(sys.modules['leetcode_coach'].__file__).read()",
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


@pytest.mark.parametrize("language", [each for each in LANGUAGES.values() if each.harness], ids=lambda each: each.name)
def test_no_harness_asks_to_read_the_pack_or_the_users_files(language, home):
    for folder in importlib.import_module(language.harness).READABLE:
        assert not any(private.is_relative_to(folder) for private in (PROBLEM.folder, home))


def test_the_environment_is_not_passed_on(monkeypatch):
    monkeypatch.setenv("SOME_SECRET", "hunter2")
    assert run("return os.environ.get('SOME_SECRET', 'unset')").examples[0].got == '"unset"'


@pytest.mark.sampled(2)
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
        (["os.write(3, b'{\"value\": 2}\\n' * 200)"], "crash"),
        (['os.write(3, b\'{"error": "unsupported"}\\n\')'], "crash"),
        (["while True: os.write(3, b'x' * 9999)"], "output"),
        (["return reduce(lambda inner, x: [x, inner], range(700), [])"], "output"),
        (["os.close(3)"], "crash"),
        (["all = []", "while True: all.append(bytes(10**7))"], "memory"),
        (["os.kill(os.getppid(), 9)"], "runtime"),
        (["class Odd(Exception):", "    def __str__(self): raise self", "raise Odd"], "crash"),
        (["sys.exit(0)"], "runtime"),
        (["return self.missingNumber(nums)"], "runtime"),
    ],
)
def test_each_limit_costs_one_short_message(body, word):
    result = run(*body)
    assert (result.verdict, result.error, len(result.report) < 3000) == ("error", word, True), result.report[:999]


@pytest.mark.long
def test_an_endless_query_times_out():
    endless = "WITH RECURSIVE n AS (SELECT 1 AS i UNION ALL SELECT i + 1 FROM n) SELECT MAX(i) AS Email FROM n"
    assert JUDGE.run(CATALOG.problems["duplicate-emails"], endless, "mysql").error == "timeout"


def test_the_worker_holds_no_answer_and_no_solution():
    """Its memory, all the way up its stack, is searched for the reference's code and for an example's answer."""
    problem = CATALOG.problems["minimum-window-substring"]
    code = """
def minWindow(s, t):
    frame, seen = sys._getframe(1), []
    while frame:
        seen += [repr(value) for value in frame.f_locals.values()]
        frame = frame.f_back
    text = ''.join(seen)
    return [repr(s) in text, 'class ' + 'Solution' in text, repr(ANSWER[::-1]) in text]
"""
    given, answer = problem.spec.examples[0].decoded()
    assert answer not in given.values()
    result = JUDGE.run(problem, f"ANSWER = {answer[::-1]!r}{code}", "python3")
    assert json.loads(result.examples[0].got) == [True, False, False]


@pytest.mark.sampled(1)
@pytest.mark.parametrize(
    ("body", "word"),
    [
        ("while (true) {}", "timeout"),
        ("while (true) { try { while (true) {} } catch (error) {} }", "timeout"),
        ("/^(a+)+$/.test('a'.repeat(60) + 'b')", "timeout"),
        ("const all = []; while (true) all.push(new Uint8Array(1e8))", "memory"),
        ("while (true) console.log('x'.repeat(9999))", "output"),
        ("return 'x'.repeat(3e7)", "output"),
        ("return missingNumber(nums)", "runtime"),
        ("process.exit(0)", "runtime"),
    ],
)
def test_each_limit_holds_in_javascript(body, word):
    result = JUDGE.run(PROBLEM, f"var missingNumber = function (nums) {{ {body} }};", "javascript")
    assert (result.verdict, result.error, len(result.report) < 3000) == ("error", word, True), result.report[:999]


def test_a_result_forged_on_standard_output_is_only_a_print():
    forged = json.dumps({"value": 2, "verdict": "pass"})
    python = run(f"print({forged!r}); os.write(1, b{forged!r})", "return -1")
    javascript = JUDGE.run(PROBLEM, f"var missingNumber = () => (console.log({forged!r}), -1)", "javascript")
    for result in (python, javascript):
        assert (result.verdict, result.examples[0].got, forged in result.report) == ("fail", "-1", True)


@pytest.mark.long
def test_an_unconfined_worker_that_kills_its_server_costs_one_message(home):
    (home / "mine.py").write_text("import os, time\nos.kill(os.getppid(), 9)\ntime.sleep(60)")
    done = cli("run", "missing-number", home / "mine.py", prefix=without_landlock.PREFIX)
    assert (done.returncode, "without an answer" in done.stdout, "Traceback" in done.stderr) == (1, True, False)


def stat(pid):
    """A process's state and parent, then the rest. Empty when it is gone."""
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()
    return []


def children(pid):
    return {int(each.name) for each in Path("/proc").glob("[0-9]*") if stat(each.name)[1:2] == [str(pid)]}


def at_step_4(relay):
    sid = relay.begin()
    relay.send("chat", session=sid, text=REQ)
    relay.send("grade_step", session=sid, step=3, picks=["XOR"])
    return sid


def test_the_relay_serves_on_after_hostile_code_and_keeps_no_worker(relay):
    sid = at_step_4(relay)
    for code in ("import os; os.kill(os.getppid(), 9)", "import os; os._exit(0)", "x = [0] * 10**10"):
        assert relay.send("run_code", session=sid, code=code)["data"]["verdict"] == "error"
    (server,) = children(relay.process.pid)
    until(lambda: not children(server))
    os.kill(server, signal.SIGKILL)
    assert relay.send("run_code", session=sid, code=RIGHT)["data"]["verdict"] == "pass"


@pytest.mark.long
@pytest.mark.parametrize("server_too", [False, True])
def test_nothing_outlives_a_relay_that_is_killed(relay, server_too):
    relay.post("run_code", session=at_step_4(relay), code=SLEEPER, wait=0)
    (server,) = until(lambda: children(relay.process.pid))
    (worker,) = until(lambda: children(server))
    relay.process.send_signal(signal.SIGSTOP)  # so that it is not the relay's own time limit that ends them
    if server_too:
        os.kill(server, signal.SIGKILL)
    relay.stop(signal.SIGKILL)
    until(lambda: all(stat(pid)[:1] in ([], ["Z"]) for pid in (server, worker)))


@pytest.mark.long
def test_an_idle_server_leaves_and_the_next_run_starts_another():
    judge, before = Judge(NativeSandbox(Limits(idle_seconds=1))), children(os.getpid())
    for _ in range(2):
        assert judge.try_input(PROBLEM, RIGHT, "python3", "[0]").verdict == "pass"
        (server,) = children(os.getpid()) - before
        until(lambda pid=server: not stat(pid))


def test_closing_the_judge_ends_a_run_in_progress():
    judge, before = Judge(NativeSandbox()), children(os.getpid())
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(judge.run, PROBLEM, SLEEPER, "python3")
        (server,) = until(lambda: children(os.getpid()) - before)
        until(lambda: children(server))
        judge.close()
        with pytest.raises(WorkerError, match="Send it again"):
            running.result()
    until(lambda: not stat(server))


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
