"""A query that is not finished yet still shows its rows."""

import pytest

from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from support.daemon import cli
from support.pack import CATALOG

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


@pytest.mark.long
@pytest.mark.confined
def test_the_terminal_draws_those_rows_first():
    shown = cli("run", "employee-bonus", "-", "--lang", "mysql", stdin="select name, salary from Employee").stdout
    assert shown.index("name") < shown.index("| salary") < shown.index("Expected") < shown.index("The example's tables")
    assert "(no rows)" not in shown
