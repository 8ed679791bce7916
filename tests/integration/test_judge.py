"""Verdicts, from real workers."""

import contextlib
import itertools
import json
import operator
import sqlite3
import sys

import pytest
import sqlglot

from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.worker.sql_rewrites import for_sqlite
from support.daemon import cli
from support.pack import CATALOG, RIGHT, SQL_RIGHT, WRONG

# These two versions cap recursion through C, whatever the stack's size.
CACHE = "" if sys.version_info[:2] in ((3, 12), (3, 13)) else "cache"
JUDGE = Judge(must_confine=False)


def run(code, slug="missing-number", lang=None):
    problem = CATALOG.problems[slug]
    return JUDGE.run(problem, code, lang or problem.lang)


def method(*body):
    return "class Solution:\n    def missingNumber(self, nums: List[int]) -> int:\n" + "".join(
        f"        {line}\n" for line in body
    )


@pytest.mark.parametrize(
    "code",
    [
        method("return reduce(xor, chain(nums, range(len(nums) + 1)))"),
        method("seen = Counter(nums)", "return min(n if not seen[n] else inf for n in range(len(nums) + 1))"),
        method("n = len(nums)", "print('debug')", "return n * (n + 1) / 2 - sum(nums) + pow(2, 3, 8)"),
        method("import statistics, fractions, dataclasses", "return (set(range(len(nums) + 1)) - set(nums)).pop()"),
        method(f"f = {CACHE}(lambda i: i and f(i - 1) + i)", "return f(len(nums)) - sum(nums)"),
        method("return min(maxsize, (SortedSet(range(len(nums) + 1)) - set(nums))[mode([0])])"),
        f"from dataclasses import dataclass\n@dataclass\nclass Box:\n    n: 'int'\n{RIGHT}",
        "def missingNumber(nums):\n    return sum(range(len(nums) + 1)) - sum(nums)",
        "def missingNumber(self, nums):\n    return sum(range(len(nums) + 1)) - sum(nums)",
        f"{RIGHT}\nif __name__ == '__main__':\n    input()",
    ],
)
def test_right_code_passes_as_on_the_site(code):
    result = run(code)
    assert (result.verdict, result.error, result.counterexample) == ("pass", None, None), result.report


def test_a_wrong_answer_shows_the_smallest_failing_input():
    result = run(WRONG)
    assert [(each.n, each.ok, each.got, each.expected) for each in result.examples] == [
        (1, False, "4", "2"),
        (2, True, "3", "3"),
    ]
    counter = result.counterexample
    assert (result.verdict, counter.input, counter.got, counter.expected) == ("fail", "nums = [1]", "1", "0")


@pytest.mark.parametrize(
    ("code", "word", "line", "text"),
    [
        (method("x = 1", "return nums[x]"), "runtime", 4, "IndexError: list index out of range"),
        ("\n\n" + method("return heappop([])"), "runtime", 5, "IndexError"),
        (method("return (1"), "syntax", 3, "SyntaxError"),
        (method("return 1") + "    def", "syntax", 4, "SyntaxError"),
        ("import numpyy", "runtime", 1, "ModuleNotFoundError"),
        (method("return 1").replace("missingNumber", "solve"), "no_entry", None, "missingNumber"),
    ],
)
def test_an_error_is_the_learners_own_with_its_line(code, word, line, text):
    result = run(code)
    assert (result.verdict, result.error, result.line) == ("error", word, line)
    assert text in result.report
    assert "leetcode_coach" not in result.report


@pytest.mark.parametrize(
    ("body", "text"),
    [("pass", "is a `return` missing"), ("print('look'); return -1", "look"), ("return object()", "object")],
)
def test_a_wrong_answer_comes_with_what_helps(body, text):
    result = run(method(body))
    assert (result.verdict, text in result.report) == ("fail", True)


def test_order_is_free_only_where_the_problem_says():
    def reversing(slug, name):
        wrapper = f"\nplain = Solution.{name}\nSolution.{name} = lambda *given: tuple(plain(*given)[::-1])"
        return run(CATALOG.problems[slug].source("solution") + wrapper, slug)

    assert reversing("single-number-iii", "singleNumber").verdict == "pass"
    assert "Same items, other order" in reversing("two-sum-ii-input-array-is-sorted", "twoSum").report


def test_a_language_that_we_cannot_run_is_unjudged():
    assert run("class Solution {}", lang="java").verdict == "unjudged"
    assert run(f"import numpy as np\n{RIGHT}").verdict == "unjudged"


def test_a_long_answer_is_cut_and_still_json():
    assert "characters in all" in json.loads(run(method("return [1] * 9999")).examples[0].got)


@pytest.mark.parametrize("values", [[], [1], [1, 3], [1, None], [2, 2]])
def test_all_and_any_follow_three_valued_logic(values):
    rows = " UNION ALL ".join(f"SELECT {value or 'NULL'}" for value in values) or "SELECT 1 WHERE 0"
    signs = {"<": operator.lt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}
    for x, sign, word in itertools.product([1, 2, None], signs, ["ALL", "ANY"]):
        each = [None if None in (x, value) else signs[sign](x, value) for value in values]
        decides = word == "ANY"
        expected = decides if decides in each else None if None in each else not decides
        query = sqlglot.parse_one(f"SELECT {x or 'NULL'} {sign} {word} ({rows})", "mysql")
        with contextlib.closing(sqlite3.connect(":memory:")) as db:
            assert db.execute(for_sqlite(query)).fetchone() == (expected,), query


@pytest.mark.parametrize(
    ("query", "lang"),
    [
        (f"# a comment\n{SQL_RIGHT} -- done", "mysql"),
        ("SELECT `email` AS 'EMAIL' FROM person GROUP BY 1 HAVING COUNT(*) / 4 > 0.3", "mysql"),
        ("SELECT DISTINCT email FROM Person p WHERE id > ANY (SELECT id FROM Person WHERE email = p.email)", "mysql"),
        ("SELECT email FROM Person GROUP BY email HAVING COUNT(*) > ALL (SELECT 1 FROM DUAL)", "mysql"),
        ("SELECT a.email FROM Person a, Person b WHERE a.email = b.email AND a.id < b.id GROUP BY email", "mysql"),
        ("SELECT DISTINCT email FROM Person p WHERE (email, 1) = ANY (SELECT email, id < p.id FROM Person)", "mysql"),
        ("SELECT email FROM Person GROUP BY email HAVING COUNT(*)::int > 1", "postgresql"),
    ],
)
def test_right_sql_passes(query, lang):
    assert (result := run(query, "duplicate-emails", lang)).verdict == "pass", result.report


@pytest.mark.parametrize(
    ("query", "verdict", "line", "text"),
    [
        ("SELECT email AS mail FROM Person", "fail", None, "must be named `Email`"),
        ("SELECT email FROM Person", "fail", None, "Expected\nEmail"),
        ("SELECT\nemial FROM Person", "error", 2, "No such column: emial"),
        ("SELECT email\nFROM Person\nWHERE (id > 1", "error", 3, "Syntax error"),
        ("SELECT 'email FROM Person", "error", None, "never closed"),
        ("SELECT email FROM Person WHERE id < (SELECT id FROM Person)", "error", None, "more than one row"),
        ("DROP TABLE Person", "error", None, "one SELECT"),
        ("SELECT @n := 1", "unjudged", None, "@variables"),
        ("SELECT NO_SUCH(email) FROM Person", "unjudged", None, "may still be right"),
        ("SELECT x'ff' AS Email", "fail", None, "Wrong answer"),
    ],
)
def test_other_sql_is_told_why(query, verdict, line, text):
    result = run(query, "duplicate-emails")
    assert (result.verdict, result.line, text in result.report) == (verdict, line, True), result.report


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_leetcode_run_reads_a_file_as_people_save_it(home, encoding):
    (home / "mine.py").write_bytes(f"# café\n{RIGHT}".replace("\n", "\r\n").encode(encoding))
    done = cli("run", "268", home / "mine.py")
    assert (done.returncode, done.stdout[:5]) == (0, "Pass.")
    assert not (home / "relay").exists()


def test_leetcode_run_gives_json_and_an_exit_status(home):
    (home / "mine.py").write_text(WRONG)
    done = cli("run", "missing-number", home / "mine.py", "--json")
    assert done.returncode == 1
    assert json.loads(done.stdout)["counterexample"] == {"input": "nums = [1]", "got": "1", "expected": "0"}


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "Cannot read"), (b"\n", "empty"), (b"#" * 70_000, "64 KiB"), (b"a\0b", "UTF-8")]
)
def test_leetcode_run_names_what_is_wrong_with_a_file(home, content, cause):
    if content:
        (home / "mine.py").write_bytes(content)
    done = cli("run", "missing-number", home / "mine.py")
    assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (2, True, False)
