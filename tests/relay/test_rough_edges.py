"""Partial queries, starters that are ready to type in, and the day of the re-test."""

import ast

import pytest

from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.problems.packs.starters import ready_to_type
from support.checks import right_options
from support.daemon import cli
from support.logs import days_ago
from support.pack import CATALOG, POSTMORTEM, REQ, RIGHT, RULE

SQL = [slug for slug, each in CATALOG.problems.items() if each.spec.tables]


@pytest.mark.confined
def test_a_query_with_other_columns_shows_its_rows_on_the_example():
    judge = Judge(NativeSandbox())
    for slug in SQL:
        problem = CATALOG.problems[slug]
        table = next(iter(problem.spec.tables))
        run = judge.run(problem, f"SELECT 'mine' AS marker, t.* FROM {table} t", "mysql")
        shown = run.report.partition("Expected")[0]
        assert (run.verdict, "rows on example 1" in shown, '["mine",' in shown) == ("fail", True, True), slug


@pytest.mark.confined
def test_the_terminal_draws_those_rows_first():
    shown = cli("run", "employee-bonus", "-", "--lang", "mysql", stdin="select name, salary from Employee").stdout
    assert shown.index("name") < shown.index("| salary") < shown.index("Expected") < shown.index("The example's tables")
    assert "(no rows)" not in shown


def test_every_python_starter_ends_where_its_last_body_goes():
    for slug in CATALOG.problems.keys() - SQL:
        starter = CATALOG.problems[slug].problem.starters["python3"]
        assert starter.endswith("\n        "), slug
        ast.parse((starter + "\n").replace("\n        \n", "\n        pass\n"))


@pytest.mark.parametrize("end", ["", "\n", "\n        ", "\n        \n", "\n\n\n"])
@pytest.mark.parametrize("note", ["", '\n        """\n        In place.\n        """'])
def test_a_fetched_starter_gets_back_the_indent_that_was_trimmed(note, end):
    head = f"class Solution:\n    def f(self, a: int) -> int:{note}"
    assert ready_to_type(head + end) == f"{head}\n        "


def test_a_starter_that_ends_in_a_comment_is_left_alone():
    starter = "class Jar:\n    def f(self):\n        \n\n# It is called like this:\n# Jar().f()"
    assert ready_to_type(starter) == starter


@pytest.mark.confined
def test_the_repl_says_when_the_re_test_is(relay, home):
    (home / "right.py").write_text(RIGHT)
    lines = [RULE, REQ, "XOR", f"/run {home / 'right.py'}", POSTMORTEM, *right_options()]
    said = cli("missing-number", stdin="\n".join(lines)).stdout
    assert f"Re-test 1 of 2 is in 3 days, on {days_ago(-3):%A} {days_ago(-3)}." in said
