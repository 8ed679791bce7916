"""The local engine against real servers: the same rows, the same refusals, or an honest `unsupported`."""

import runpy
from random import Random

import pytest

from leetcode_coach.judge.worker import sql
from support.mysql import MySQL, Postgres, why_no_mysql, why_no_postgres
from support.pack import CATALOG
from support.sql import GIVEN, TABLES, disagreement, queries, same_rows

PACK = [problem for problem in CATALOG.problems.values() if problem.spec.tables]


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


def test_the_packs_queries_give_in_mysql_what_they_give_here(mysql):
    for problem in PACK:
        cases, rng = runpy.run_path(str(problem.folder / "cases.py")), Random(0)
        inputs = [example.decoded()[0] for example in problem.spec.examples] + cases["EDGES"]
        inputs += [cases["generate"](rng, size) for size in (2, 3, 5, 8, 20)]
        names = ["solution", "brute", *problem.names_in("right"), *problem.names_in("wrong")]
        job = {"lang": "mysql", "tables": problem.spec.tables, "case_seconds": 3}
        runs = {name: sql.load({**job, "code": problem.source(name)}) for name in names if "wrong" not in name}
        mysql.create(problem.spec.tables)
        caught = set()
        for given in inputs:
            mysql.fill(given)
            right = runs["solution"](given)["rows"]
            for name in names:
                theirs, ordered = mysql.run(problem.source(name))["rows"], problem.spec.compare == "exact"
                if name in runs:
                    assert same_rows(runs[name](given)["rows"], theirs, ordered=ordered), (problem.slug, name, given)
                elif not same_rows(right, theirs, ordered=ordered):
                    caught.add(name)
        assert caught == set(names) - set(runs), problem.slug
