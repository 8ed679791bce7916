"""The judge's `Task` for a SQL problem."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from leetcode_coach.judge.figures import figure
from leetcode_coach.judge.languages.sql import MYSQL, POSTGRESQL
from leetcode_coach.judge.task import Case, Check
from leetcode_coach.judge.tasks.sql.compare_rows import Rules
from leetcode_coach.judge.tasks.sql.input_parser import ARGUMENT, parse_input
from leetcode_coach.judge.tasks.sql.schema import Rows, Tables
from leetcode_coach.problems.packs.spec import Input


@dataclass(frozen=True)
class QueryTask:
    """An answer is its rows, with cells in the order of `columns`. A result that has other columns, or that the
    engine has a doubt about, stays as the worker gave it: `{columns, rows, doubt}`."""

    tables: Tables
    examples: Sequence[Case]
    columns: Sequence[str]
    """Empty when the statement is not to be had."""
    rules: Rules
    wants: str = "select"
    """Or `delete`, `update` or `function`."""
    some_columns: bool = False
    """The statement leaves columns out."""
    unsure: Sequence[Input] = ()
    """Inputs that the statement draws a little differently, so that its answer may be to another question."""

    def job(self, code: str, lang: str) -> dict[str, Any]:
        return (POSTGRESQL if lang == POSTGRESQL.name else MYSQL).job(code, tables=self.tables, wants=self.wants)

    def answer(self, value: Any) -> Any:
        rows = self._rows(value)
        return value if rows is None or value.get("doubt") else rows

    def check(self, case: Case, got: Any) -> Check:
        rows = self._rows(got) if isinstance(got, dict) else got
        if rows is None:
            names = ", ".join(f"`{name}`" for name in self.columns)
            return Check(False, f"the columns must be named {names}", other_columns=True)
        check = self.rules.check(rows, case.expected, self.columns)
        if not check.ok and isinstance(got, dict):
            return Check(None, f"the result differs here, but {got['doubt']}")
        if not check.ok and case.given in self.unsure:
            return Check(None, "the result differs, but the statement's tables are not quite those that the site runs")
        return check

    def read_input(self, text: str) -> Input:
        return parse_input(text, self.tables, with_argument=self.wants == "function")

    def show_input(self, given: Input) -> str:
        parts = [_table(name, list(columns), given[name]) for name, columns in self.tables.items()]
        return "\n\n".join(parts + ([f"Argument: `{given[ARGUMENT]}`"] if ARGUMENT in given else []))

    def show_answers(self, got: Any, case: Case, *, answered: bool) -> str:
        rows = (self._rows(got) if isinstance(got, dict) else got) if answered else None
        extra: list[int] = []
        missing: list[int] = []
        if rows is not None and case.known:
            extra, missing = self.rules.unmatched(rows, case.expected)
            if not (extra or missing or self.rules.order is None):
                extra = missing = self.rules.misplaced(rows, case.expected, self.columns)
        parts = []
        if rows is not None:
            parts.append(_table("Yours", self.columns, rows, extra))
        elif answered:
            parts.append(_table("Yours", got["columns"], got["rows"]))
        if case.known:
            parts.append(_table("Expected", self.columns, case.expected, missing))
        return "\n\n".join(parts)

    def _rows(self, result: dict[str, Any]) -> Rows | None:
        """Columns are matched by name, in any case or order. A function's one column has no name to match."""
        names, wanted = [_plain(name) for name in result["columns"]], [_plain(name) for name in self.columns]
        if names == wanted or (self.wants == "function" and len(names) == len(wanted)):
            return list(result["rows"])
        if sorted(names) == sorted(wanted) or (self.some_columns and set(names) > set(wanted)):
            return [[row[names.index(name)] for name in wanted] for row in result["rows"]]
        return None


def _plain(name: str) -> str:
    return " ".join(name.lower().split())


def _table(label: str, columns: Sequence[str], rows: Rows, marks: Sequence[int] = ()) -> str:
    return figure("table", rows, label, columns=columns, marks=list(marks))
