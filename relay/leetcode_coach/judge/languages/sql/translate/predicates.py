"""Comparisons and logic, and subqueries used as values."""

from collections.abc import Sequence

from sqlglot import exp

from leetcode_coach.judge.languages.sql.data_types import INT, Sql, as_text, call, comparable, quoted
from leetcode_coach.judge.languages.sql.errors import malformed, only, refused, unsupported
from leetcode_coach.judge.languages.sql.scope import Relation, Scope, relation, translate, value

_SIGNS = {"eq": "=", "neq": "<>", "lt": "<", "lte": "<=", "gt": ">", "gte": ">="}
_SIGNS |= {"nullsafeeq": "IS", "nullsafeneq": "IS NOT"}
_Comparison = exp.EQ | exp.NEQ | exp.LT | exp.LTE | exp.GT | exp.GTE | exp.NullSafeEQ | exp.NullSafeNEQ


def _negated(test: Sql, negate: object = True) -> Sql:
    return Sql(f"(NOT {test})", INT) if negate else test


@translate.register
def _not(node: exp.Not, scope: Scope) -> Sql:
    return _negated(value(node.this, scope))


@translate.register
def _connective(node: exp.And | exp.Or, scope: Scope) -> Sql:
    parts = (value(part, scope).text for part in node.flatten(unnest=False))
    return Sql(f"({f' {node.key} '.join(parts)})", INT)


@translate.register
def _xor(node: exp.Xor, scope: Scope) -> Sql:
    return Sql(f"((NOT {value(node.this, scope)}) <> (NOT {value(node.expression, scope)}))", INT)


@translate.register
def _is(node: exp.Is, scope: Scope) -> Sql:
    if not isinstance(node.expression, exp.Null | exp.Boolean):
        raise malformed("IS takes only NULL, TRUE or FALSE. Compare values with `=`.", node)
    return _negated(Sql(f"({value(node.this, scope)} IS {node.expression.sql()})", INT), node.args.get("negate"))


def _row(node: exp.Expr, scope: Scope) -> list[Sql]:
    """A value, or the values of `(a, b)`."""
    while isinstance(node, exp.Paren):
        node = node.this
    if isinstance(node, exp.Tuple) or (isinstance(node, exp.Anonymous) and node.name.upper() == "ROW"):
        return [value(part, scope) for part in node.expressions]
    if isinstance(node, exp.Subquery):
        rows = relation(node, scope.inner())
        return [scope.program.collated(_only(rows, cell)) for cell in _cells(rows)]
    return [value(node, scope)]


def _cells(rows: Relation) -> list[Sql]:
    return [Sql(f"c{n}", kind) for n, (_, kind) in enumerate(rows.columns)]


def _only(rows: Relation, cell: Sql) -> Sql:
    """Makes a subquery of several rows an error. SQLite would take the first of them in silence."""
    if rows.one_row and len(rows.columns) == 1:
        return Sql(f"({rows.text})", cell.type)
    return Sql(f"(SELECT _only({cell}) FROM ({rows.text}))", cell.type)


def _paired(left: Sequence[Sql], right: Sequence[Sql], at: exp.Expr) -> tuple[str, str]:
    if len(left) != len(right):
        raise refused(f"One side has {len(left)} column(s), and the other has {len(right)}.", at)
    pairs = [comparable(*pair) for pair in zip(left, right, strict=True)]
    return ", ".join(pair[0].text for pair in pairs), ", ".join(pair[1].text for pair in pairs)


def _compared(left: Sequence[Sql], sign: str, right: Sequence[Sql], at: exp.Expr) -> str:
    first, second = _paired(left, right, at)
    return f"({first}) {sign} ({second})" if len(left) > 1 else f"{first} {sign} {second}"


@translate.register
def _subquery(node: exp.Subquery | exp.Select, scope: Scope) -> Sql:
    rows = relation(node, scope.inner())
    if len(rows.columns) > 1:
        raise refused("A query used as one value must select one column.", node)
    return _only(rows, _cells(rows)[0])


@translate.register
def _exists(node: exp.Exists, scope: Scope) -> Sql:
    return Sql(f"EXISTS ({relation(node.this, scope.inner()).text})", INT)


@translate.register
def _comparison(node: _Comparison, scope: Scope) -> Sql:
    left, sign, right = _row(node.this, scope), _SIGNS[node.key], node.expression
    if not isinstance(right, exp.All | exp.Any):
        return Sql(f"({_compared(left, sign, _row(right, scope), node)})", INT)
    every = isinstance(right, exp.All)
    if sign == ("<>" if every else "="):
        return _negated(_among(left, right.this, scope), every)
    rows = _listed(right.this, scope)
    if len(left) > 1:
        raise unsupported("comparing rows with ALL or ANY")
    # Only the least and the greatest value can decide it. The left side stays outside, since it may be an aggregate.
    mine, theirs = _paired(left, list(map(scope.program.collated, _cells(rows))), node)
    empty, least, most, no_null = (
        f"(SELECT {what} FROM ({rows.text}))"
        for what in ("COUNT(*) = 0", f"MIN({theirs})", f"MAX({theirs})", "COUNT(*) = COUNT(c0)")
    )
    tests = (f"{mine} {sign} {least}", f"{mine} {sign} {most}", f"CASE WHEN {no_null} THEN {every:d} END")
    return Sql(f"CASE WHEN {empty} THEN {every:d} ELSE {(' AND ' if every else ' OR ').join(tests)} END", INT)


def _listed(query: exp.Expr, scope: Scope) -> Relation:
    if not scope.postgres and isinstance(query.unnest(), exp.Select) and query.unnest().args.get("limit"):
        raise refused("MySQL allows no LIMIT in a subquery of IN, ALL or ANY. Put it in a derived table.", query)
    return relation(query, scope.inner())


def _among(left: Sequence[Sql], query: exp.Expr, scope: Scope) -> Sql:
    rows = _listed(query, scope)
    mine, theirs = _paired(left, _cells(rows), query)
    source = rows.text if theirs == ", ".join(map(str, _cells(rows))) else f"SELECT {theirs} FROM ({rows.text})"
    return Sql(f"(({mine}) IN ({source}))", INT)


@translate.register
def _in(node: exp.In, scope: Scope) -> Sql:
    only(node, "this", "query", "expressions")
    left = _row(node.this, scope)
    if query := node.args.get("query"):
        return _among(left, query, scope)
    if not node.expressions:
        raise malformed("IN needs at least one value.", node)
    return Sql(f"({' OR '.join(_compared(left, '=', _row(each, scope), node) for each in node.expressions)})", INT)


@translate.register
def _between(node: exp.Between, scope: Scope) -> Sql:
    only(node, "this", "low", "high")
    subject, low, high = comparable(*(value(node.args[part], scope) for part in ("this", "low", "high")))
    return Sql(f"({subject} BETWEEN {low} AND {high})", INT)


def ignores_case(scope: Scope, *texts: Sql) -> bool:
    return not scope.postgres and all(text.kind != "binary" for text in texts)


@translate.register
def _like(node: exp.Like | exp.ILike | exp.Escape, scope: Scope) -> Sql:
    like, escape = (node.this, node.expression.name) if isinstance(node, exp.Escape) else (node, "\\")
    if not isinstance(like, exp.Like | exp.ILike):
        raise unsupported(like.key.upper())
    text, pattern = as_text(value(like.this, scope)), as_text(value(like.expression, scope))
    ignore_case = isinstance(like, exp.ILike) or ignores_case(scope, text, pattern)
    return _negated(call("_like", INT, text, pattern, quoted(escape), int(ignore_case)), like.args.get("negate"))


@translate.register
def _regexp(node: exp.RegexpLike | exp.RegexpILike, scope: Scope) -> Sql:
    text, pattern = as_text(value(node.this, scope)), as_text(value(node.expression, scope))
    ignore_case = isinstance(node, exp.RegexpILike) or ignores_case(scope, text, pattern)
    return call("_regexp_like", INT, int(ignore_case), text, pattern)
