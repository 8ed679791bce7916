"""Tables with awkward rows, the queries that are tried on them, and the local engine without its process."""

import math
import re
from pathlib import Path

from leetcode_coach.judge.languages.sql import harness
from leetcode_coach.judge.sandbox.worker.faults import Fault
from support.mysql import RefusedError

TABLES = {
    "Staff": {
        "id": "int",
        "name": "varchar(30)",
        "team": "int",
        "pay": "int",
        "boss": "int",
        "hired": "date",
        "level": "enum('low','mid','high')",
    },
    "Teams": {"team": "int", "title": "varchar(30)", "city": "varchar(30)"},
    "Sales": {
        "id": "int",
        "staff": "int",
        "price": "decimal(8,2)",
        "units": "int",
        "sold": "datetime",
        "secs": "float",
    },
    "Notes": {"id": "int", "body": "varchar(80)", "day": "varchar(20)", "at": "time"},
}
GIVEN = {
    "Staff": [
        [1, "Ada", 1, 900, None, "2019-12-30", "high"],
        [2, "bo", 1, 500, 1, "2020-01-31", "low"],
        [3, "Cy", 2, 500, 1, "2020-02-29", "mid"],
        [4, "ADA", 2, 701, 3, "2021-01-03", "low"],
        [5, "Di", None, None, 3, None, None],
        [6, "eve", 2, 320, 3, "2020-02-01", "mid"],
        [7, "Bo", 4, 125, 2, "2023-01-01", "high"],
    ],
    "Teams": [[1, "Core", "Oslo"], [2, "web", "oslo"], [3, "Data", None]],
    "Sales": [
        [1, 1, 1.01, 3, "2020-01-01 00:00:00", 0.712],
        [2, 1, 2.68, 1, "2020-01-01 23:59:59", 1.52],
        [3, 2, 0.1, 7, "2020-01-02 08:30:00", 3.14],
        [4, 2, 0.2, 0, "2020-01-05 12:00:05", 4.12],
        [5, 3, 19.99, 2, "2020-12-31 18:00:00", 0.55],
        [6, 3, -2.5, 1, "2021-03-01 00:00:01", 1.425],
        [7, 9, None, None, None, None],
    ],
    "Notes": [
        [1, "ann@site.com", "2020-03-01", "09:05:00"],
        [2, "B_1.x-y@SITE.com", "2020-03-02", "23:59:59"],
        [3, "  two  words ", "2020-03-04", "00:00:00"],
        [4, "FLU1 COLD20,flu10", "2019-12-31", "12:30:15"],
        [5, "", None, None],
        [6, "100% 12.5kg", "2020-03-04", "12:30:15"],
    ],
}
_MARK = re.compile(r" -- (.*)$")


def queries(name):
    """Each line of a file in tests/data/sql, with the words of the comment that ends it."""
    lines = (Path(__file__).parents[1] / "data" / "sql" / name).read_text().splitlines()
    marked = ((line, _MARK.search(line)) for line in lines if line and not line.startswith("--"))
    return [(_MARK.sub("", line), set(mark[1].split() if mark else ())) for line, mark in marked]


def _wants(query):
    found = re.search(r"^CREATE.*(FUNCTION)|\b(DELETE|UPDATE)\b", query)
    return (found[1] or found[2]).lower() if found else "select"


def local(query, lang="mysql", tables=TABLES, given=GIVEN):
    """The result, or the Fault. A function is called with 2."""
    job = {"code": query, "lang": lang, "tables": tables, "wants": _wants(query), "case_seconds": 3}
    try:
        return harness.load(job)({"argument": 2, **given})
    except Fault as fault:
        return fault


def real(server, query):
    """As `local`. DELETE and UPDATE are tried on Staff."""
    wants = _wants(query)
    try:
        result = server.run(query)
        if wants != "select":
            result = server.run("SELECT f(2)" if wants == "function" else "SELECT * FROM Staff")
    except RefusedError as error:
        result = error
    if wants == "function":
        server.run("DROP FUNCTION IF EXISTS f")
    elif wants != "select":
        server.fill({"Staff": GIVEN["Staff"]})
    return result


def same_rows(mine, theirs, *, ordered, typed=True):
    def same(left, right):
        if isinstance(left, int | float) and (isinstance(right, int | float) or (right and not typed)):
            return math.isclose(left, float(right), rel_tol=1e-9, abs_tol=1e-9)
        return left == right

    left = list(theirs)
    for row in mine:
        match = next((other for other in left[: 1 if ordered else None] if all(map(same, row, other))), None)
        if match is None or len(match) != len(row):
            return False
        left.remove(match)
    return not left


def disagreement(server, query, marks, lang):
    """How the local engine differs from the server, if it does."""
    mine, theirs = local(query, lang), real(server, query)
    if isinstance(theirs, RefusedError) != ("refused" in marks):
        return f"the server gave {theirs}"
    if isinstance(mine, Fault):
        expected = ("syntax", "runtime") if "refused" in marks else ("unsupported",) * ("unsupported" in marks)
        return None if mine.word in expected else f"{mine.word}: {mine.detail}"
    if marks & {"refused", "unsupported"}:
        return f"it ran, and gave {mine['rows']}; the server gave {theirs}"
    ordered = bool(re.search(r"ORDER BY [^()]*(\([^()]*\)[^()]*)*$", query)) and _wants(query) == "select"
    if "names" in marks and [name.lower() for name in mine["columns"]] != [name.lower() for name in theirs["columns"]]:
        return f"{mine['columns']} is not {theirs['columns']}"
    if not same_rows(mine["rows"], theirs["rows"], ordered=ordered, typed=lang == "mysql"):
        return f"{mine['rows']} is not\n{theirs['rows']}"
    return None
