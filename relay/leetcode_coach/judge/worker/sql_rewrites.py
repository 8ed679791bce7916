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
    decides, otherwise = (0, 1) if isinstance(node.expression, exp.All) else (1, 0)
    outer = _over(
        node.expression.this,
        f"SELECT CASE WHEN SUM(_t = {decides}) THEN {decides} WHEN SUM(_t IS NULL) THEN NULL"
        f" ELSE {otherwise} END FROM (SELECT :test AS _t FROM _q)",
    )
    for placeholder in list(outer.args["from_"].find_all(exp.Placeholder)):
        placeholder.replace(type(node)(this=node.this, expression=exp.column("_v")))
    return exp.Subquery(this=outer)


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
