"""The harness for SQL. It translates the code once, and runs it on the tables of each input."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import sqlglot
from sqlglot import exp

from leetcode_coach.judge.languages.sql.data_types import declared
from leetcode_coach.judge.languages.sql.database import Database, Result
from leetcode_coach.judge.languages.sql.errors import malformed, unsupported
from leetcode_coach.judge.languages.sql.parsing import parse
from leetcode_coach.judge.languages.sql.scope import Program, Relation, Scope, relation, value
from leetcode_coach.judge.languages.sql.translate import (
    function_calls,  # noqa: F401 (it registers translations)
    predicates,  # noqa: F401 (it registers translations)
    set_operations,  # noqa: F401 (it registers translations)
)
from leetcode_coach.judge.languages.sql.translate.create_function import routine
from leetcode_coach.judge.languages.sql.translate.delete_update import change

READABLE = [str(Path(sqlglot.__file__).parent)]  # sqlglot imports some of its parts on demand
_STATEMENTS = {"select": exp.Query, "delete": exp.Delete, "update": exp.Update}


def load(job: dict[str, Any]) -> Callable[[dict[str, Any]], Result]:
    postgres, wants = job["lang"] == "postgresql", job.get("wants", "select")
    tables = {
        table.lower(): Relation(f"table{n}", [(name, declared(kind, postgres)) for name, kind in columns.items()])
        for n, (table, columns) in enumerate(job["tables"].items())
    }
    program = Program(postgres, tables)
    try:
        work = routine(job["code"], program) if wants == "function" else _script(job["code"], wants, program)
    except RecursionError:
        raise unsupported("such deep nesting") from None
    except (AttributeError, LookupError, TypeError, ValueError):  # sqlglot's trees take more forms than can be listed
        raise unsupported("some of this query's syntax") from None
    db = Database(program, job["code"], job["case_seconds"])

    def run(given: dict[str, Any]) -> Result:
        db.fill(given)
        return work(db)

    return run


def _script(code: str, wants: str, program: Program) -> Callable[[Database], Result]:
    """One statement of the kind that is wanted, which SETs of @variables may precede."""
    *before, last = parse(code, program.postgres) or [exp.Null()]
    if any(isinstance(each, exp.Create) for each in before):
        raise unsupported("CREATE before the query")
    if not isinstance(last, _STATEMENTS[wants]) or not all(isinstance(each, exp.Set) for each in before):
        raise malformed(f"This problem needs exactly one {wants.upper()} statement.")
    scope = Scope(program)
    settings = [f"SELECT {value(_assignment(item.this), scope)}" for each in before for item in each.expressions]
    work = change(last, scope) if isinstance(last, exp.Delete | exp.Update) else _query(relation(last, scope))

    def run(db: Database) -> Result:
        for setting in settings:
            db.rows(setting)
        return work(db)

    return run


def _assignment(node: exp.Expr | None) -> exp.Expr:
    if not isinstance(node, exp.EQ | exp.PropertyEQ) or not isinstance(node.this, exp.Parameter):
        raise unsupported("SET of a server's setting")
    return exp.PropertyEQ(this=node.this, expression=node.expression)


def _query(rows: Relation) -> Callable[[Database], Result]:
    return lambda db: db.result(rows.columns, db.rows(rows.text))
