"""Tables' columns, and cells as those columns would store them."""

import math
import re
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation
from typing import Any

from leetcode_coach.judge.tasks.sql.text_tables import MOST_CELLS, TOO_LARGE

Columns = dict[str, str]
"""Each column's MySQL type, by name."""
Tables = dict[str, Columns]
Rows = list[list[Any]]

_CREATE = re.compile(r"\s*create\s+table\s+(?:if\s+not\s+exists?\s+)?[`\"]?(\w+)[`\"]?\s*\((.*)\)", re.I | re.DOTALL)
_COLUMN = re.compile(r"\s*(?:[`\"]([^`\"]+)[`\"]|(\w+))\s+(\w+\s*(?:\((?:'[^']*'|[^)])*+\))?)")
_CONSTRAINT = re.compile(r"\s*(primary\s+key|foreign\s+key|constraint\s|(unique|check|key|index)\b[\w\s]*\(\D)", re.I)
_DAY = re.compile(r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})(?:[ T]+(\d\d?):(\d\d?)(?::(\d\d?)(?:\.\d*)?)?Z?)?")
_WHOLE = ("int", "integer", "bigint", "smallint", "tinyint", "mediumint", "year", "bool", "boolean", "bit")
_FRACTIONAL = ("decimal", "numeric", "number", "float", "double", "real")
_DATED = ("date", "datetime", "timestamp")


def from_ddl(statements: Iterable[str]) -> Tables:
    tables: Tables = {}
    for create in filter(None, map(_CREATE.match, statements)):
        fields = _fields(re.sub(r"--\s.*", "", create[2]))
        columns = (_COLUMN.match(field) for field in fields if not _CONSTRAINT.match(field))
        tables[create[1]] = {column[1] or column[2]: column[3].strip() for column in columns if column}
    return tables


def _fields(body: str) -> list[str]:
    """Splits at each comma that is outside quotes and brackets."""
    fields, depth = [""], 0
    for token in re.findall(r"'[^']*'|[^'(),]+|.", body):
        depth = max(0, depth + (token == "(") - (token == ")"))
        if token == "," and not depth:
            fields.append("")
        else:
            fields[-1] += token
    return fields


def named(name: str, among: Iterable[str]) -> str | None:
    """Finds a name in `among` whatever its case, and gives the spelling that is used there."""
    return next((each for each in among if each.lower() == name.strip().lower()), None)


def guessed_type(cells: Iterable[Any]) -> str:
    """Guesses from its cells the type of a column that no schema describes."""
    texts = [str(cell) for cell in cells if not _is_null(cell)]
    for kind, pattern in (("int", r"-?\d+"), ("decimal", r"-?\d+(\.\d+)?"), ("date", r"\d{4}-\d\d?-\d\d?")):
        if texts and all(re.fullmatch(pattern, text) for text in texts):
            return kind
    return "datetime" if texts and all(map(_DAY.fullmatch, texts)) else "varchar"


def with_scales(tables: Tables, inputs: Sequence[dict[str, Any]]) -> Tables:
    """A statement says only `decimal`. Such a column gets as many places as its cells have, and at least two."""

    def scaled(table: str, n: int, kind: str) -> str:
        if kind.lower() not in ("decimal", "numeric", "number"):
            return kind
        places = (len(str(row[n]).partition(".")[2]) for given in inputs for row in given[table])
        return f"decimal(30,{max([2, *places])})"

    return {
        table: {name: scaled(table, n, kind) for n, (name, kind) in enumerate(columns.items())}
        for table, columns in tables.items()
    }


def arranged(columns: Columns, header: Sequence[str], rows: Rows, *, drawn: bool = False) -> Rows:
    """Converts rows under `header` to the order and types of `columns`. Raises ValueError if they do not fit.

    In a table that is `drawn` in text, the word null is NULL in a text column too.
    """
    if max(len(rows), len(header)) * len(columns) > MOST_CELLS:
        raise ValueError(TOO_LARGE)
    names = [named(name, columns) for name in header]
    if None in names:
        if len(header) != len(columns):
            raise ValueError(f"The columns are {', '.join(columns)}.")
        names = list(columns)
    if odd := next((row for row in rows if len(row) != len(names)), None):
        raise ValueError(f"A row has {len(odd)} cells, and needs {len(names)}: {', '.join(header)}.")
    by_name = [dict(zip(names, row, strict=True)) for row in rows]
    return [[_stored(row.get(name), kind, drawn) for name, kind in columns.items()] for row in by_name]


def iso_datetime(text: str) -> str | None:
    """Converts a date, in any form that the site writes, to `2020-01-31 00:00:00`."""
    if not (match := _DAY.fullmatch(text)):
        return None
    first, second, third, hour, minute, seconds = (int(part or 0) for part in match.groups())
    try:
        day = date(third, first, second) if len(match[3]) == 4 else date(first, second, third)
    except ValueError:
        return None
    return f"{day} {hour:02}:{minute:02}:{seconds:02}" if hour < 24 and max(minute, seconds) < 60 else None


def _is_null(cell: Any) -> bool:
    return cell is None or str(cell).strip().lower() in ("null", "none", "")


def _stored(cell: Any, kind: str, drawn: bool) -> Any:
    base = re.split(r"\W", kind.lower())[0]
    if isinstance(cell, list | dict):
        raise ValueError("A cell holds one number, text, date or null.")
    if base not in (*_WHOLE, *_FRACTIONAL, *_DATED, "time"):
        if cell is None or (drawn and cell.lower() == "null"):
            return None
        return named(str(cell), re.findall(r"'([^']*)'", kind)) or str(cell)
    if _is_null(cell):
        return None
    text = str(cell).strip()
    if base == "time":
        return ":".join(part.zfill(2) for part in [*text.split(":"), "0", "0"][:3])
    if base in _DATED:
        if not (found := iso_datetime(text)):
            raise ValueError(f"{text[:40]!r} is not a date such as 2020-01-31.")
        return found[:10] if base == "date" else found
    try:
        number = Decimal({"true": "1", "false": "0"}.get(text.lower(), text))
        if math.isfinite(number) and abs(number) < 2**63:
            return int(number.to_integral_value(ROUND_HALF_UP)) if base in _WHOLE else float(number)
    except (InvalidOperation, ValueError):
        pass
    raise ValueError(f"{text[:40]!r} is not a number that fits a column of type {base}.")
