"""The harness for SQL: the query is translated for SQLite, and runs on fresh tables for each input."""

import contextlib
import logging
import os
import sqlite3
from collections.abc import Callable
from typing import Any

import sqlglot
from sqlglot import exp

from leetcode_coach.judge.worker.faults import Fault
from leetcode_coach.judge.worker.sql_rewrites import OnlyRow, for_sqlite

READABLE = [os.path.dirname(sqlglot.__file__)]  # noqa: PTH120 (it imports its dialects on demand)
_DIALECTS = {"mysql": "mysql", "postgresql": "postgres"}
_LEARNERS_FAULT = ("no such column", "no such table", "ambiguous", "misuse", "wrong number", "columns")
logging.disable()


def _parse(code: str, dialect: str) -> exp.Query:
    try:
        statements = [s for s in sqlglot.parse(code, dialect) if s and not isinstance(s, exp.Semicolon)]
    except sqlglot.ParseError as error:
        where = error.errors[0] if error.errors else {}
        raise Fault("syntax", f"Syntax error near `{where.get('highlight')}`.", where.get("line")) from None
    except sqlglot.TokenError:
        raise Fault("syntax", "Syntax error: a quote or a comment is never closed.") from None
    if len(statements) != 1 or not isinstance(statements[0], exp.Query):
        raise Fault("syntax", "I need exactly one SELECT query.")
    return statements[0]


def _line_naming(message: str, query: exp.Query) -> int | None:
    name = message.rpartition(": ")[2].rpartition(".")[2].lower()
    lines = (node.meta.get("line") for node in query.find_all(exp.Identifier) if node.name.lower() == name)
    return min(filter(None, lines), default=None)


def _unsupported(reason: object) -> Fault:
    return Fault("unsupported", f"The local engine cannot run this query ({reason}). It may still be right.")


def load(job: dict[str, Any]) -> Callable[[dict[str, Any]], Any]:
    query = _parse(job["code"], _DIALECTS[job["lang"]])
    try:
        translated = for_sqlite(query)
    except sqlglot.UnsupportedError as error:
        raise _unsupported(error) from None
    collation = "COLLATE NOCASE" if job["lang"] == "mysql" else ""

    def run(given: dict[str, Any]) -> dict[str, Any]:
        with contextlib.closing(sqlite3.connect(":memory:")) as db:
            db.execute("PRAGMA temp_store = MEMORY")
            db.create_aggregate(OnlyRow.NAME, 1, OnlyRow)
            # Returning to Python now and then lets the time limit's signal be handled.
            db.set_progress_handler(lambda: None, 10_000)
            for table, columns in job["tables"].items():
                fields = ", ".join(f"`{name}` {kind} {collation}" for name, kind in columns.items())
                db.execute(f"CREATE TABLE `{table}` ({fields})")
                db.executemany(f"INSERT INTO `{table}` VALUES ({','.join('?' * len(columns))})", given[table])
            try:
                cursor = db.execute(translated)
                rows = [[cell.hex() if isinstance(cell, bytes) else cell for cell in row] for row in cursor]
                return {"columns": [column[0] for column in cursor.description], "rows": rows}
            except sqlite3.Error as error:
                raise _fault(str(error), query, job["case_seconds"]) from None

    return run


def _fault(message: str, query: exp.Query, seconds: float) -> Fault:
    if message == "interrupted":
        return Fault("timeout", f"It was still running after {seconds:g} seconds.")
    if "user-defined aggregate" in message:
        return Fault("runtime", "A query used as one value returned more than one row.")
    if any(sign in message for sign in _LEARNERS_FAULT):
        return Fault("runtime", f"{message[0].upper()}{message[1:]}.", _line_naming(message, query))
    return _unsupported(message)
