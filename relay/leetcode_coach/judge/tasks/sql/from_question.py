"""A SQL problem from outside the pack, from the tables drawn in its statement and the site's own fields."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from leetcode_coach.judge.task import CannotJudgeError, Case
from leetcode_coach.judge.tasks.sql import metadata, statement_rules
from leetcode_coach.judge.tasks.sql.compare_rows import NUMBER, Rules
from leetcode_coach.judge.tasks.sql.input_parser import ARGUMENT, argument_in, table_of
from leetcode_coach.judge.tasks.sql.schema import Rows, Tables, arranged, guessed_type, named, with_scales
from leetcode_coach.judge.tasks.sql.task import QueryTask
from leetcode_coach.judge.tasks.sql.text_tables import GAP, Grid, grids_in
from leetcode_coach.problems.packs.spec import Input
from leetcode_coach.problems.questions.question import Question

_TABLE_NAME = re.compile(r"^(?:input\W*)?(?:table\b\W*(\w+)|(?:the )?(\w+)(?: table)?)\W*$", re.IGNORECASE)
_OUTPUT = re.compile(r"^\W*(expected )?(output|result)\b", re.IGNORECASE)
_START = re.compile(r"^\W*(example\b|input\b)", re.IGNORECASE)


@dataclass
class _Drawn:
    """One example, as the statement draws it."""

    inputs: list[Grid] = field(default_factory=list)
    output: Grid | None = None


def read_question(question: Question) -> QueryTask:
    text = question.text
    try:
        grids = grids_in(text)
    except ValueError as error:
        raise CannotJudgeError("no_examples", f"{error} Paste a smaller example, or run it on LeetCode.") from None
    drawn = _examples([grid for grid in grids if not _is_schema(grid)])
    tables, site_inputs = metadata.test_inputs(question, metadata.declared_tables(question) or _described(grids, drawn))

    outputs = [example.output for example in drawn if example.output]
    columns = [name for name in outputs[0].columns if name not in GAP] if outputs else []
    cases, unsure = [], []
    for n, example in enumerate(drawn):
        given, sure = _chosen(_shown(example, tables), site_inputs, n)
        if given and example.output and (rows := _expected(example.output, columns)) is not None:
            cases.append(Case(given, rows))
            unsure += [] if sure else [given]
    cases = cases or [Case(given, known=False) for given in site_inputs]
    if not cases:
        raise CannotJudgeError(
            "no_examples", "I found no example tables for it. Paste the whole statement, or run it on LeetCode."
        )
    rules = Rules(
        order=statement_rules.order_asked(text, columns, [case.expected for case in cases if case.known]),
        printed=True,
        rounded=statement_rules.asks_to_round(text),
        some_rows=any(_is_gap(row) for output in outputs for row in output.rows),
    )
    wants = "function" if ARGUMENT in cases[0].given else statement_rules.statement_asked(text)
    some_columns = bool(outputs) and len(columns) < len(outputs[0].columns)
    return QueryTask(
        with_scales(tables, [case.given for case in cases]), cases, columns, rules, wants, some_columns, unsure
    )


def _is_schema(grid: Grid) -> bool:
    heads = "\n".join(grid.columns[:2]).lower()
    return bool(re.match(r"(column|field)([ _]?names?)?\n(data |column )?type\b", heads))


def _is_gap(row: list[str]) -> bool:
    return any(row) and all(cell in (*GAP, "") for cell in row)


def _examples(grids: list[Grid]) -> list[_Drawn]:
    """What is drawn after an output explains it, until the next example starts."""
    examples = [_Drawn()]
    for grid in grids:
        if any(map(_START.match, grid.before)):
            examples.append(_Drawn())
        if examples[-1].output:
            continue
        if _OUTPUT.match(grid.label) or any(line.lower().startswith("output") for line in grid.before[-3:]):
            examples[-1].output = grid
        else:
            examples[-1].inputs.append(grid)
    return [example for example in examples if example.output]


def _name_above(grid: Grid) -> str | None:
    labelled = [line for line in grid.before if line.lower().startswith("table")] if _is_schema(grid) else []
    found = _TABLE_NAME.match(labelled[-1] if labelled else grid.label)
    return found[1] or found[2] if found else None


def _described(grids: list[Grid], drawn: list[_Drawn]) -> Tables:
    """Reads the schema from the statement's `Column Name | Type` tables, or else guesses it from the example."""
    tables: Tables = {}
    for grid in filter(_is_schema, grids):
        if name := _name_above(grid):
            tables[name] = {row[0].strip("`*").replace("\\", ""): row[1] for row in grid.rows}
    for grid in drawn[0].inputs if drawn else ():
        if name := table_of(grid, tables) or _name_above(grid):
            known = tables.get(name, {})
            tables[name] = {
                column: known.get(named(column, known) or "") or guessed_type(row[n] for row in grid.rows)
                for n, column in enumerate(grid.columns)
            }
    return tables


def _shown(example: _Drawn, tables: Tables) -> Input | None:
    """Gives the example's input, or None unless it is drawn in full. A table that is not drawn is empty."""
    given = argument_in("\n".join(line for grid in [*example.inputs, example.output] if grid for line in grid.before))
    try:
        for grid in example.inputs:
            if not (table := table_of(grid, tables)) or any(map(_is_gap, grid.rows)):
                return None
            given[table] = arranged(tables[table], grid.columns, grid.rows, drawn=True)
    except ValueError:
        return None
    return metadata.with_all_tables(given, tables) if example.inputs else None


def _chosen(shown: Input | None, site_inputs: list[Input], n: int) -> tuple[Input | None, bool]:
    """Picks the input that the statement's output belongs to, and says whether that pick is certain."""
    if shown is None:
        return site_inputs[n] if n < len(site_inputs) else None, True
    for given in [*site_inputs[n:], *site_inputs[:n]]:
        if all(
            shown.get(name) in (None, []) or _comparable(shown[name]) == _comparable(value)
            for name, value in given.items()
        ):
            return given, True
    if n >= len(site_inputs):
        return shown, True
    tables = [name for name in shown if name != ARGUMENT]
    if all(len(shown[name]) == len(site_inputs[n][name]) for name in tables):
        return site_inputs[n], False  # a slip in one of the two
    return {name: shown.get(name, value) for name, value in site_inputs[n].items()}, True


def _comparable(value: Any) -> list[str]:
    """Drops what a drawn table cannot show: the spaces around a cell, and whether an empty cell is NULL."""
    if not (isinstance(value, list) and all(isinstance(row, list) for row in value)):  # a function's argument
        return [str(value)]
    return sorted("|".join("" if cell in (None, "None") else str(cell).strip() for cell in row) for row in value)


def _expected(output: Grid, columns: list[str]) -> Rows | None:
    places = [n for n, name in enumerate(output.columns) if name not in GAP]
    rows = [row for row in output.rows if not _is_gap(row)]
    if len(places) != len(columns) or any(len(row) != len(output.columns) for row in rows):
        return None
    return [[_value(row[n]) for n in places] for row in rows]


def _value(cell: str) -> Any:
    if NUMBER.fullmatch(cell):
        return json.loads(cell)
    return None if cell.lower() == "null" else cell
