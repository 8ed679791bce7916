"""SQLite, with the added functions, holding one input's tables."""

import re
import sqlite3
import struct
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from leetcode_coach.judge.languages.sql import functions
from leetcode_coach.judge.languages.sql.data_types import FREE, Type
from leetcode_coach.judge.languages.sql.errors import refused, unsupported
from leetcode_coach.judge.languages.sql.functions import aggregates, numbers, text
from leetcode_coach.judge.languages.sql.scope import Columns, Program
from leetcode_coach.judge.sandbox.worker.faults import Fault

Result = dict[str, Any]
_MOST_ROWS = 100_000
_LONGEST_CELL = 1 << 20


class Database:
    def __init__(self, program: Program, code: str, seconds: float) -> None:
        self.postgres = program.postgres
        self.argument: Any = None
        self.locals: dict[str, Any] = {}
        self._program, self._seconds = program, seconds
        self._plain = code.isascii()
        self._variables: dict[str, Any] = {}
        self._fault: Fault | None = None
        self._db = db = sqlite3.connect(":memory:", isolation_level=None)
        db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_CELL)
        db.execute("PRAGMA temp_store = MEMORY")
        db.set_progress_handler(lambda: None, 10_000)  # returning to Python lets the time limit's signal be handled
        db.create_collation("LOCALE", text.by_locale)
        for name, function in functions.BY_OWN_NAME.items():
            db.create_function(name, -1, partial(self._guarded, function), deterministic=True)
        for name, aggregate in aggregates.AGGREGATES.items():
            db.create_aggregate(
                name, -1, partial(aggregates.Accumulator, partial(self._guarded, aggregate), self.postgres)
            )
        db.create_function("_variable", 1, self._variables.get)
        db.create_function("_assign", 2, self._assign)
        for table in program.tables.values():
            db.execute(f"CREATE TABLE {table.text} ({''.join(f'c{n}, ' for n in range(len(table.columns)))}place)")

    def fill(self, given: Mapping[str, Any]) -> None:
        self._variables.clear()
        self.argument = given.get("argument")
        by_name = {name.lower(): rows for name, rows in given.items()}
        if not (self._plain and str(given).isascii()):
            # SQLite's own NOCASE knows only ASCII, and its automatic indexes take equal texts to be equally long.
            self._db.create_collation("NOCASE", text.by_base_letters)
            self._db.execute("PRAGMA automatic_index = OFF")
        for name, table in self._program.tables.items():
            types = [kind for _, kind in table.columns]
            rows = ([*map(_stored, row, types), place] for place, row in enumerate(by_name[name]))
            self._db.execute(f"DELETE FROM {table.text}")
            self._db.executemany(f"INSERT INTO {table.text} VALUES ({'?, ' * len(types)}?)", rows)

    def rows(self, query: str) -> list[list[Any]]:
        self._fault = None
        try:
            cursor = self._db.execute(query, self.locals)
            rows = cursor.fetchmany(_MOST_ROWS)
            cursor.close()
        except (sqlite3.Error, OverflowError, ValueError) as error:
            raise self._fault or self._explained(str(error)) from None
        if len(rows) == _MOST_ROWS:
            raise Fault("output", f"It gave {_MOST_ROWS:,} rows or more. Does a join or a recursion lack a condition?")
        return list(map(list, rows))

    def result(self, columns: Columns, rows: list[list[Any]]) -> Result:
        types = [kind for _, kind in columns]
        if any(kind.kind == "interval" for kind in types):
            raise unsupported("showing an INTERVAL")
        result = {"columns": [name for name, _ in columns], "rows": [list(map(_shown, row, types)) for row in rows]}
        return result | ({"doubt": self._program.doubt} if self._program.doubt else {})

    def _assign(self, name: str, value: Any) -> Any:
        self._variables[name] = value
        return value

    def _guarded(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Saves the exception of an added function, since SQLite discards it."""
        try:
            return function(*arguments)
        except Fault as fault:
            self._fault = fault
            raise
        except (ArithmeticError, ValueError, TypeError, LookupError, re.error):
            self._fault = unsupported(f"{function.__name__.upper()} of {str(arguments)[:80]}")
            raise

    def _explained(self, message: str) -> Fault:
        if message == "interrupted" or "user-defined" in message:  # the signal may strike outside the guard
            return Fault("timeout", f"It was still running after {self._seconds:g} seconds.")
        if "not allowed in the GROUP BY" in message:
            return refused("An aggregate cannot be used in GROUP BY.")
        if "misuse of window function" in message:
            return refused("A window function cannot be filtered or grouped on. Select it in a subquery first.")
        if "wrong number of arguments" in message:
            return refused(f"{message.capitalize()}.")
        return unsupported(f"something in this query (SQLite says: {message})")


def _stored(cell: Any, kind: Type) -> Any:
    if cell is not None and kind.kind == "float":
        return struct.unpack("f", struct.pack("f", cell))[0]
    return _shown(cell, kind)


def _shown(cell: Any, kind: Type) -> Any:
    if not isinstance(cell, float):
        return cell
    if abs(cell) == float("inf"):
        raise refused("A number is out of range.")
    if kind.kind == "decimal" and kind.scale < FREE:
        cell = numbers.round_(cell, kind.scale)
    return numbers.tidy(numbers.single(cell) if kind.kind == "float" else cell)
