"""An input as a learner types it, or as the site's test case box holds it."""

import json
import re
from typing import Any

from leetcode_coach.core.errors import BadInputError
from leetcode_coach.core.value_bounds import json_at
from leetcode_coach.judge.tasks.sql.schema import Tables, arranged, named
from leetcode_coach.judge.tasks.sql.text_tables import Grid, grids_in
from leetcode_coach.problems.packs.spec import Input

ARGUMENT = "argument"
_NAME = re.compile(r"[\s,;]*(\w+)\s*[=:]\s*")
_DRAWN_ARGUMENT = re.compile(r"(?im)^[^\w\n]*+(?:argument|\w)\s*+[=:]\W{0,20}?(-?\d{1,18})[^\w\n]*+$")
_QUOTES = str.maketrans("“”\u00a0", '"" ', "\ufeff")


def parse_input(text: str, tables: Tables, *, with_argument: bool) -> Input:
    """Takes `Person = [[1, "a"]]`, the site's JSON, or tables drawn as in a statement. A table left out is empty."""
    try:
        given = _read(text.strip("\ufeff \n\r\t"), tables)
        if with_argument and type(given.get(ARGUMENT)) is not int:
            raise ValueError("The function needs a whole number too, such as `argument = 2`.")
    except ValueError as error:
        form = ", ".join(f"{name} = [[{', '.join(columns)}], ...]" for name, columns in tables.items())
        raise BadInputError(
            f"{error} Write the rows in JSON, as `{form}`, or draw each table under its name."
        ) from None
    return {name: given.get(name, []) for name in [*tables, *[ARGUMENT] * with_argument]}


def from_json(data: dict[str, Any], tables: Tables) -> Input:
    """From `{headers, rows, argument}`, or from rows by table name. Raises ValueError."""
    headers, by_table = (data.get("headers"), data["rows"]) if isinstance(data.get("rows"), dict) else (None, data)
    given: Input = {ARGUMENT: data[ARGUMENT]} if ARGUMENT in data else {}
    for name, rows in by_table.items():
        table = named(name, tables)
        if table is None and name.lower() in (ARGUMENT, "n"):
            given[ARGUMENT] = rows
            continue
        if table is None:
            raise ValueError(f"There is no table named {name[:40]!r}.")
        if not (isinstance(rows, list) and all(isinstance(row, list) and row for row in rows)):
            raise ValueError(f"{table} must be a list of rows, and each row a list of cells.")
        header = headers.get(name) if isinstance(headers, dict) else None
        names = list(map(str, header if isinstance(header, list) else tables[table]))
        given[table] = arranged(tables[table], names, rows)
    return given


def table_of(grid: Grid, tables: Tables) -> str | None:
    """The table that a drawing shows: the one named above it, or else the only one with those columns."""
    heads = {name.lower() for name in grid.columns}
    alike = [name for name, columns in tables.items() if heads == {column.lower() for column in columns}]
    spelt = {name.lower(): name for name in reversed(tables)}
    labelled = [spelt[word] for word in map(str.lower, re.findall(r"\w+", grid.label)) if word in spelt]
    return labelled[0] if labelled else alike[0] if len(alike) == 1 else None


def argument_in(text: str) -> Input:
    found = _DRAWN_ARGUMENT.search(text)
    return {ARGUMENT: int(found[1])} if found else {}


def _read(text: str, tables: Tables) -> Input:
    if not re.match(r"[{\[]|\w+\s*[=:]\s*[\[\d]", text) or re.search(r"^[^\S\n]*+[|+]", text, re.MULTILINE):
        return _drawn(text, tables)
    try:
        data = _json(text)
    except json.JSONDecodeError:
        try:
            data = _json(text.translate(_QUOTES))
        except json.JSONDecodeError as error:
            raise ValueError(f"I cannot read that from line {error.lineno}, column {error.colno}.") from None
    if isinstance(data, list) and len(tables) > 1:
        raise ValueError("Say which table those rows are for.")
    return from_json(dict.fromkeys(tables, data) if isinstance(data, list) else data, tables)


def _json(text: str) -> Any:
    data, at = json_at(text) if text[0] in "{[" else ({}, 0)
    while isinstance(data, dict) and (name := _NAME.match(text, at)):
        data[name[1]], at = json_at(text, name.end())
    if text[at:].strip(" \n\r,;"):
        raise json.JSONDecodeError("", text, at)
    return data


def _drawn(text: str, tables: Tables) -> Input:
    given = argument_in(text)
    if not (grids := grids_in(text)):
        raise ValueError("I see no table in that.")
    for grid in grids:
        if not (table := table_of(grid, tables)):
            raise ValueError(f"I cannot tell which table has the columns {', '.join(grid.columns)[:200]}.")
        given[table] = arranged(tables[table], grid.columns, grid.rows, drawn=True)
    return given
