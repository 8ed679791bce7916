"""DELETE and UPDATE. Each becomes a query for the rows that it touches, and its result is the table afterwards."""

from collections.abc import Callable
from dataclasses import replace

from sqlglot import exp

from leetcode_coach.judge.languages.sql.data_types import stored
from leetcode_coach.judge.languages.sql.database import Database, Result
from leetcode_coach.judge.languages.sql.errors import malformed, only, refused, unsupported
from leetcode_coach.judge.languages.sql.scope import Scope, value
from leetcode_coach.judge.languages.sql.translate.from_clause import Source, source
from leetcode_coach.judge.languages.sql.translate.select import limit_of, order_by, with_clause


def change(node: exp.Delete | exp.Update, scope: Scope) -> Callable[[Database], Result]:
    only(node, "this", "tables", "using", "expressions", "from_", "with_", "where", "order", "limit")
    head, scope = with_clause(node, scope)
    tables, called = _tables(node, scope)
    scope = tables.seen_from(scope)
    if not (found := [each for each in tables.stored_tables if each[0] == called]):
        raise refused(f"{called} is not one of the tables that this statement can change.", node)
    _, name, alias = found[0]
    _check_target(node, name, scope)
    where = value(node.args["where"].this, scope.at("WHERE")) if node.args.get("where") else "1"
    rest = f"FROM {tables.text} WHERE {where}{order_by(node, scope)}{limit_of(node, scope)}"
    cells = _assigned(node, called, scope) if isinstance(node, exp.Update) else []
    query = f"{head}SELECT {', '.join([f'{alias}.place', *cells])} {rest}"
    table = scope.program.tables[name]

    def run(db: Database) -> Result:
        touched = {place: row for place, *row in reversed(db.rows(query))}  # a row matched twice changes once
        rows = [touched.get(place, row) for *row, place in db.rows(f"SELECT * FROM {table.text}")]
        return db.result(table.columns, [row for row in rows if row])

    return run


def _tables(node: exp.Delete | exp.Update, scope: Scope) -> tuple[Source, str]:
    """All that the statement reads, and what it calls the table that it changes."""
    others = node.args.get("using") or ([node.args["from_"].this] if node.args.get("from_") else [])
    targets = node.args.get("tables") or [node.this]
    if len(targets) > 1:
        raise unsupported("changing two tables at once")
    if not node.this:
        raise malformed("DELETE needs FROM.", node)
    if scope.postgres:
        tables = source(node.this, [exp.Join(this=each.copy()) for each in others], scope)
    else:
        tables = source(others[0] if others else node.this, (), scope)
    if isinstance(node, exp.Update) and not scope.postgres:
        columns = [each.this for each in node.expressions if isinstance(each.this, exp.Column)]
        owners = {field.table for column in columns for field in tables.seen_from(scope).in_tables(column)}
        if len(owners) > 1 and all(column.table for column in columns):
            raise unsupported("changing two tables at once")
        if len(owners) == 1:
            return tables, owners.pop()
    return tables, targets[0].alias_or_name.lower()


def _check_target(node: exp.Expr, name: str, scope: Scope) -> None:
    for table in () if scope.postgres else node.find_all(exp.Table):
        holder = table.parent_select and table.parent_select.find_ancestor(exp.From, exp.Join, exp.CTE, type(node))
        if holder is node and table.name.lower() == name:
            advice = "Wrap that subquery in another: `SELECT * FROM (...) AS t`."
            raise refused(f"MySQL cannot change {table.name} while a subquery reads it. {advice}", table)


def _assigned(node: exp.Update, called: str, scope: Scope) -> list[str]:
    """The changed table's cells after SET."""
    level = scope.level
    cells = {each.name.lower(): each.sql for each in level.qualified if each.table == called}
    for assignment in node.expressions:
        if not isinstance(assignment, exp.EQ) or not isinstance(assignment.this, exp.Column):
            raise unsupported(f"SET {assignment.sql()[:40]}")
        name = assignment.this.name.lower()
        if name not in cells:
            raise refused(f"Unknown column {assignment.this.name} in SET.", assignment)
        old = cells[name]
        cells[name] = new = scope.program.collated(stored(value(assignment.expression, scope), old.type))
        if not scope.postgres and not node.this.args.get("joins"):  # there, later assignments see earlier ones
            level.visible = level.qualified = [replace(f, sql=new) if f.sql == old else f for f in level.qualified]
    return list(map(str, cells.values()))
