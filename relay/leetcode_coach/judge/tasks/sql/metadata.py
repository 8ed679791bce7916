"""What the site's own fields say of a SQL problem: its schema, and the inputs that it runs."""

import contextlib
from collections.abc import Callable
from typing import Any, TypeVar, cast

import msgspec

from leetcode_coach.core.value_bounds import json_at
from leetcode_coach.judge.tasks.sql.input_parser import from_json
from leetcode_coach.judge.tasks.sql.schema import Tables, from_ddl, guessed_type, named
from leetcode_coach.problems.packs.spec import Input
from leetcode_coach.problems.questions.question import Question

T = TypeVar("T")


def declared_tables(question: Question) -> Tables:
    meta = next(iter(_objects(question.meta_data or "")), {})
    statements = [*_as(meta.get("mysql"), list[str]), *(question.mysql_schemas or ())]
    tables = from_ddl(part for statement in statements for part in statement.split(";"))
    listed = _as(meta.get("database_schema"), Tables)
    return tables | {name: columns for name, columns in listed.items() if not named(name, tables)}


def test_inputs(question: Question, tables: Tables) -> tuple[Tables, list[Input]]:
    """Gives the tables, with any that only the site's test inputs name, and the test inputs that fit them."""
    recorded = _objects(question.example_testcases or question.sample_test_case or "")
    for data in recorded:
        tables = tables | {name: columns for name, columns in _headed(data).items() if not named(name, tables)}
    inputs = []
    for data in recorded:
        with contextlib.suppress(ValueError):
            inputs.append(with_all_tables(from_json(data, tables), tables))
    return tables, [given for given in inputs if given]


def with_all_tables(given: Input, tables: Tables) -> Input:
    """Adds an empty table for each one that the input leaves out."""
    return {name: given.get(name, []) for name in tables} | given


def _objects(text: str) -> list[dict[str, Any]]:
    """The JSON objects that follow one another in `text`, on one line each or on many."""
    found, rest = [], text.strip()
    with contextlib.suppress(ValueError):
        while rest.startswith("{"):
            data, end = json_at(rest)
            found.append(data)
            rest = rest[end:].lstrip()
    return found


def _as(value: Any, kind: Callable[[], T]) -> T:
    """Converts a field of the site's, or gives an empty value if it has another type."""
    try:
        return cast(T, msgspec.convert(value, kind))
    except msgspec.ValidationError:
        return kind()


def _headed(data: dict[str, Any]) -> Tables:
    """The tables of one of the site's inputs, in case no schema names them."""
    with contextlib.suppress(LookupError, TypeError, AttributeError):
        return {
            name: {column: guessed_type(row[n] for row in data["rows"][name]) for n, column in enumerate(header)}
            for name, header in data["headers"].items()
        }
    return {}
