"""The local engine against real servers: the same rows, the same refusals, or an honest `unsupported`."""

from functools import partial
from random import Random

import pytest

from leetcode_coach.judge.cases import PackCases
from leetcode_coach.judge.languages.sql import harness
from leetcode_coach.problems.packs.catalog import BUILT_IN, PackProblem
from support.mysql import MySQL, Postgres, why_no_mysql, why_no_postgres
from support.sql import GIVEN, TABLES, disagreement, queries, same_rows

pytestmark = pytest.mark.long
PACK = [PackProblem(solution.parent) for solution in sorted(BUILT_IN.glob("*/solution.sql"))]


@pytest.fixture(scope="module")
def mysql():
    if reason := why_no_mysql():
        pytest.skip(reason)
    with MySQL.started() as server:
        yield server


@pytest.fixture(scope="module")
def postgres():
    if reason := why_no_postgres():
        pytest.skip(reason)
    with Postgres.started() as server:
        yield server


def disagreements(server, lang, statements):
    server.create(TABLES)
    server.fill(GIVEN)
    return {query: how for query, marks in statements if (how := disagreement(server, query, marks, lang))}


def test_queries_mean_what_they_mean_in_mysql(mysql):
    shared = [each for each in queries("mysql.sql") if not (mysql.is_mariadb and "mysql8" in each[1])]
    assert len(shared) > 200
    assert disagreements(mysql, "mysql", shared) == {}


def test_queries_mean_what_they_mean_in_postgresql(postgres):
    assert disagreements(postgres, "postgresql", queries("postgresql.sql")) == {}


def number(rng, depth):
    if not depth:
        return rng.choice(["price", "units", "staff", "id", "3", "100", "0.5", "1.25"])
    forms = ["({} + {})", "({} - {})", "({} * {})", "({} / {})", "ROUND({} / {}, 2)", "IFNULL({}, {})", "ABS({})"]
    return rng.choice([*forms, "IF(id % 2, {}, {})", "GREATEST({}, {})"]).format(
        *(number(rng, depth - 1) for _ in "ab")
    )


def test_random_arithmetic_rounds_as_in_mysql(mysql):
    rng = Random(0)
    forms = ["SELECT id, ROUND({}, 2) FROM Sales", "SELECT staff, ROUND(AVG({}), 2) FROM Sales GROUP BY staff"]
    made = [(rng.choice(forms).format(number(rng, 2)), set()) for _ in range(150)]
    assert disagreements(mysql, "mysql", made) == {}


def test_every_sql_problem_of_the_pack_is_tried():
    assert len(PACK) >= 25


@pytest.mark.parametrize("problem", PACK, ids=lambda problem: problem.slug)
def test_the_packs_queries_give_in_mysql_what_they_give_here(mysql, problem):
    others = [] if mysql.is_mariadb else problem.names_in("right")  # some use forms that only MySQL 8 has
    wrong = {name: problem.source(name) for name in problem.names_in("wrong")}
    right = {name: problem.source(name) for name in ["solution", "brute", *others]}
    job = {"lang": "mysql", "tables": problem.spec.tables, "case_seconds": 3}
    runs = {name: harness.load({**job, "code": code}) for name, code in right.items()}
    agree = partial(same_rows, ordered=problem.spec.compare == "exact")
    mysql.create(problem.spec.tables)
    inputs = [example.decoded()[0] for example in problem.spec.examples] + PackCases(problem).small()
    for n, given in enumerate(inputs):
        sampled = n < 10 or n % 12 == 0  # the edges come first
        if not (sampled or wrong):
            continue
        mysql.fill(given)
        for name, code in right.items() if sampled else ():
            assert agree(runs[name](given)["rows"], mysql.run(code)["rows"]), (name, given)
        expected = runs["solution"](given)["rows"]
        wrong = {name: code for name, code in wrong.items() if agree(expected, mysql.run(code)["rows"])}
    assert not wrong, "in MySQL, no case catches these"
