"""Where SQLite would refuse a right query or accept a wrong one, and sqlglot does not bridge the gap."""

from typing import Any

import sqlglot
from sqlglot import exp
from sqlglot.dialects.sqlite import SQLite


class OnlyRow:
    """An aggregate that fails on a second row. SQLite alone would silently take the first."""

    NAME = "only_row"

    def __init__(self) -> None:
        self._values: list[Any] = []

    def step(self, value: Any) -> None:
        if self._values:
            raise ValueError("more than one row")
        self._values.append(value)

    def finalize(self) -> Any:
        return self._values[0] if self._values else None


def _over(query: exp.Expr, select: str) -> exp.Select:
    """`select`, with the one column of `query` at hand as `_v` in the table `_q`."""
    outer = sqlglot.parse_one(f"WITH _q(_v) AS (SELECT 1) {select}", into=exp.Select)
    outer.ctes[0].set("this", query.unnest() if isinstance(query, exp.Subquery) else query)
    return outer


def _quantified(node: exp.Binary) -> exp.Expr:
    """`x > ALL (query)` and `x > ANY (query)`, with SQL's three-valued logic."""
    x, query, every = node.this, node.expression.this, isinstance(node.expression, exp.All)
    if isinstance(node, exp.NEQ if every else exp.EQ):
        within = exp.In(this=x, query=query if isinstance(query, exp.Subquery) else exp.Subquery(this=query))
        return exp.Not(this=within) if every else within
    if isinstance(x, exp.Tuple):
        raise sqlglot.UnsupportedError("comparing rows with ALL or ANY")

    # Only the least and the greatest value can decide it. `x` stays outside, since it may be an aggregate.
    def of_query(what: str) -> exp.Subquery:
        return exp.Subquery(this=_over(query.copy(), f"SELECT {what} FROM _q"))

    tests = (type(node)(this=x.copy(), expression=of_query(extreme)) for extreme in ("MIN(_v)", "MAX(_v)"))
    if_empty = int(every)
    unless_null = of_query(f"CASE WHEN COUNT(*) = COUNT(_v) THEN {if_empty} END")
    verdict = (exp.and_ if every else exp.or_)(*tests, unless_null, copy=False)
    return exp.case().when(of_query("COUNT(*) = 0"), str(if_empty)).else_(verdict)


def _as_selected(column: exp.Column) -> exp.Expr:
    """After GROUP BY, HAVING or ORDER BY, a bare name means the selected column, though two tables have one."""
    clause, select = column.find_ancestor(exp.Group, exp.Having, exp.Order, exp.Select), column.parent_select
    if column.table or select is None or clause is None or clause.parent is not select or clause.key == "select":
        return column
    selected = [each for each in select.selects if each.alias_or_name.lower() == column.name.lower()]
    return selected[0].copy() if len(selected) == 1 and isinstance(selected[0], exp.Column) else column


def _is_one_value(node: exp.Subquery) -> bool:
    as_rows = (
        exp.From,
        exp.Join,
        exp.In,
        exp.All,
        exp.Any,
        exp.Exists,
        exp.SetOperation,
        exp.Subquery,
        exp.CTE,
    )
    if node.parent is None or isinstance(node.parent, (*as_rows, exp.Lateral)):
        return False
    inner = node.unnest()
    return isinstance(inner, exp.Query) and len(inner.selects) == 1


def _rewritten(node: exp.Expr) -> exp.Expr:
    if isinstance(node, exp.Parameter | exp.SessionParameter):
        raise sqlglot.UnsupportedError("@variables")
    if isinstance(node, exp.Binary) and isinstance(node.expression, exp.All | exp.Any):
        return _quantified(node)
    if isinstance(node, exp.Subquery) and _is_one_value(node):
        return exp.Subquery(this=_over(node.this, f"SELECT {OnlyRow.NAME}(_v) FROM _q"), alias=node.args.get("alias"))
    if isinstance(node, exp.Subquery) and isinstance(node.parent, exp.SetOperation):
        return exp.select("*").from_(exp.Subquery(this=node.this), copy=False)
    if isinstance(node, exp.Column):
        return _as_selected(node)
    if isinstance(node, exp.Table) and node.name.lower() == "dual":
        return exp.select("1").subquery()
    if isinstance(node, exp.Anonymous) and node.name.upper() == "ISNULL":
        return exp.Paren(this=exp.Is(this=node.expressions[0], expression=exp.Null()))
    return node


def for_sqlite(query: exp.Query) -> str:
    """Raises sqlglot.UnsupportedError for what has no faithful translation."""
    tree: exp.Expr = exp.Paren(this=query.unnest().copy() if isinstance(query, exp.Subquery) else query.copy())
    for node in reversed(list(tree.this.walk())):  # children first, so that each rewrite wraps finished parts
        if (new := _rewritten(node)) is not node:
            node.replace(new)
    # SQLite reads an unknown "name" as a string, but reports an unknown `name`.
    dialect = SQLite()
    dialect.IDENTIFIER_START = dialect.IDENTIFIER_END = "`"
    return dialect.generate(tree.this, identify=True, unsupported_level=sqlglot.ErrorLevel.RAISE)
