"""`leetcode solve` and `leetcode grade`, as processes."""

import base64
import json
import pickle
import signal
import subprocess
import threading
import zlib
from pathlib import Path

import pytest

from leetcode_coach.oracle.batch import hidden_tests
from leetcode_coach.oracle.batch import task_file as rows
from support import without_landlock
from support.daemon import CLI, cli, until
from support.models import Held, Raw
from support.oracle import (
    JARS,
    RIGHT,
    SECOND,
    SUMS,
    Author,
    cases,
    code,
    job_of,
    packed,
    program_row,
    row,
    solution,
    task_file,
)

pytestmark = pytest.mark.confined


@pytest.fixture
def author(monkeypatch):
    with Author() as made:
        for name, value in made.env.items():
            monkeypatch.setenv(name, value)
        yield made


def run(command, tasks, *more, status=0):
    done = cli(command, "--tasks", tasks, "--out", tasks.parent / "out", "--json", *more)
    assert (done.returncode, "Traceback" in done.stderr) == (status, False), done.stderr
    return json.loads(done.stdout)


def statuses(report):
    return {each["question_id"]: each["status"] for each in report["tasks"]}


def written(home, **solutions):
    (home / "out").mkdir()
    for name, text in solutions.items():
        (home / "out" / f"{name}.py").write_text(text)


def test_solving_side_by_side_then_grading(author, home):
    both = threading.Barrier(2, timeout=60)

    def answer(body):
        if job_of(body) == "doctests":
            both.wait()
        return (JARS if "heaviest" in json.dumps(body) else SUMS)[job_of(body)]

    author.says = dict.fromkeys(JARS, answer)
    tasks = task_file(home, row("../a/b"), program_row())
    assert statuses(run("solve", tasks)) == {"../a/b": "verified", "sums": "verified"}
    graded = run("grade", tasks)
    assert (graded["passed"], graded["total"], [each["tests"] for each in graded["tasks"]]) == (2, 2, [4, 3])

    (home / "out/sums.py").write_text("print('mine')")
    assert [each["resumed"] for each in run("solve", tasks)["tasks"]] == [True, True]
    assert (len(author.requests), (home / "out/sums.py").read_text()) == (10, "print('mine')")
    assert "another folder" in cli("solve", "--tasks", tasks, "--out", home / "out", "--baseline").stderr


def test_the_baseline_asks_once_and_claims_nothing(author, home):
    author.says["solution"] = solution(SECOND)
    tasks = task_file(home, row())
    assert (statuses(run("solve", tasks, "--baseline")), len(author.requests)) == ({"jars": "unverified"}, 1)
    assert statuses(run("grade", tasks)) == {"jars": "wrong_answer"}


def test_no_hidden_test_reaches_the_model_even_if_its_code_goes_looking(author, home):
    secret = packed(cases(("[777005]", "777005")))
    tasks = task_file(home, row(), row("packed", private_test_cases=secret))
    prying = solution(f"text = open({str(tasks)!r}).read()\n        raise KeyError(text[text.index('777') :])")
    author.says |= {"reference": [prying, JARS["reference"]], "solution": [prying, solution(SECOND), solution(RIGHT)]}
    assert run("solve", tasks, "--jobs", 1)["verified"] == 2
    graded = run("grade", tasks)
    kept = "".join(file.read_text() for file in (home / "out").rglob("*") if file.is_file())
    seen = json.dumps([author.requests, graded]) + kept
    assert "PermissionError" in seen
    assert ("77700" in seen, secret[:24] in seen) == (False, False)


def test_a_task_as_solving_reads_it_holds_no_hidden_test(home):
    assert "77700" not in repr(list(rows.read(task_file(home, row()), rows.PublicRow)))


@pytest.mark.long
def test_an_interrupted_run_resumes_without_paying_twice(author, home):
    author.says["solution"] = [Held(), solution(RIGHT)]
    tasks = task_file(home, row())
    with subprocess.Popen([*CLI, "solve", "--tasks", tasks, "--out", home / "out"], stderr=subprocess.PIPE) as first:
        until(lambda: author.asked("solution"))
        assert "Another `leetcode solve`" in cli("solve", "--tasks", tasks, "--out", home / "out").stderr
        first.send_signal(signal.SIGINT)
        assert first.wait(30) == 130
    assert (run("solve", tasks)["verified"], len(author.asked("reference"))) == (1, 1)


def test_with_no_model_it_says_so_and_stops(author, home, monkeypatch):
    author.says["doctests"] = Raw(401)
    tasks = task_file(home, *map(row, "abcdef"))
    assert run("solve", tasks, "--jobs", 1, status=1)["unfinished"] == 6
    monkeypatch.delenv("LEETCODE_COACH_MODELS")
    assert "leetcode setup models" in cli("solve", "--tasks", tasks, "--out", home / "out").stderr


def test_where_code_cannot_be_confined_nothing_is_asked(author, home):
    done = cli("solve", "--tasks", task_file(home, row()), "--out", home / "out", prefix=without_landlock.PREFIX)
    assert (done.returncode, "only when it can be confined" in done.stderr, author.requests) == (2, True, [])


def test_a_bad_row_is_named_and_the_rest_go_on(author, home):
    bad = ["{oops", "[]", row("good"), row("bare", public_test_cases="[]"), row("who", metadata='{"func_name": "x"}')]
    tasks = task_file(home, row("good"), *bad, row("locked", private_test_cases="%%%"))
    solved, graded = run("solve", tasks, "--baseline", status=1), run("grade", tasks, status=1)
    assert ([each["line"] for each in solved["bad_rows"]], solved["total"]) == ([2, 3, 4, 5, 6], 2)
    assert (graded["bad_rows"][-1]["question_id"], statuses(graded)) == ("locked", {"good": "passed"})
    for empty in (task_file(home), home / "absent", home):
        done = cli("grade", "--tasks", empty, "--out", home / "out")
        assert (done.returncode, str(empty) in done.stderr) == (2, True)


@pytest.mark.long
def test_each_way_to_fail_a_grade(home):
    written(home, wrong=code(SECOND), crash=code("return jars[9]"), slow=code("while True: pass"))
    graded = run("grade", task_file(home, *map(row, ("wrong", "crash", "slow", "none"))))
    assert statuses(graded) == {"wrong": "wrong_answer", "crash": "error", "slow": "timeout", "none": "no_solution"}
    assert (graded["passed"], graded["total"]) == (0, 4)


def test_a_solution_that_cannot_be_read_is_an_error_with_its_cause(home):
    written(home, jars="\0")
    done = cli("grade", "--tasks", task_file(home, row()), "--out", home / "out")
    assert ("jars: error" in done.stdout, "jars.py is not text" in done.stderr) == (True, True)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_a_pickled_string_is_read(protocol):
    text = "é\n\\ " * 40_000
    assert hidden_tests.unpacked(packed(text, protocol)) == text


def test_no_other_pickle_is_read_or_run(home):
    class Touch:
        def __reduce__(self):
            return Path.touch, (home / "ran",)

    cut = base64.b64encode(zlib.compress(pickle.dumps("[]"))[:-6]).decode()
    for text in (packed(Touch()), packed(Touch(), 0), packed(["[]"]), packed(b"[]"), cut, "AAAA", "é", ""):
        with pytest.raises(ValueError, match="one pickled string"):
            hidden_tests.unpacked(text)
    assert not (home / "ran").exists()
