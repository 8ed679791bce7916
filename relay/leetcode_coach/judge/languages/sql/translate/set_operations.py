"""Queries made of queries: UNION and its kin, brackets, and VALUES."""

from collections.abc import Sequence
from dataclasses import replace

from sqlglot import exp

from leetcode_coach.judge.languages.sql.data_types import Sql, Type, common, converted
from leetcode_coach.judge.languages.sql.errors import only, refused, unsupported
from leetcode_coach.judge.languages.sql.scope import Relation, Scope, listed, relation
from leetcode_coach.judge.languages.sql.translate.from_clause import bound
from leetcode_coach.judge.languages.sql.translate.select import limit_of, order_by, with_clause

_AROUND = ("with_", "order", "limit", "offset")


@relation.register
def _compound(node: exp.SetOperation, scope: Scope) -> Relation:
    only(node, "this", "expression", "distinct", *_AROUND)
    word = node.key.upper() + ("" if node.args.get("distinct") else " ALL")
    if word in ("EXCEPT ALL", "INTERSECT ALL"):
        raise unsupported(word)
    head, scope = with_clause(node, scope)
    left, right = relation(node.this, scope), relation(node.expression, scope)
    return _finished(head, _combined(left, word, right, scope, node), node, scope)


def _combined(left: Relation, word: str, right: Relation, scope: Scope, at: exp.Expr) -> Relation:
    if len(left.columns) != len(right.columns):
        raise refused(f"The two sides of {word} have {len(left.columns)} and {len(right.columns)} columns.", at)
    pairs = zip(left.columns, right.columns, strict=True)
    columns = [(name, common([mine, theirs], scope.postgres)) for (name, mine), (_, theirs) in pairs]
    types = [kind for _, kind in columns]
    first, second = _operand(left, types, scope, first=True), _operand(right, types, scope, first=False)
    return Relation(f"{first} {word} {second}", columns, stored=True, form="compound")


def _operand(rows: Relation, types: Sequence[Type], scope: Scope, *, first: bool) -> str:
    def retyped(cells: Sequence[Sql]) -> str:
        return listed(map(scope.program.collated, map(converted, cells, types)))

    if rows.form == "select":  # in place, since the recursive part of a CTE cannot be a subquery
        return rows.text.replace(listed(rows.cells), retyped(rows.cells), 1)
    cells = [scope.program.collated(Sql(f"c{n}", kind)) for n, (_, kind) in enumerate(rows.columns)]
    if rows.form == "compound" and first and retyped(cells) == listed(cells):
        return rows.text
    return f"SELECT {retyped(cells)} FROM ({rows.text})"


def _finished(head: str, rows: Relation, node: exp.Expr, scope: Scope) -> Relation:
    """Adds the WITH, ORDER BY and LIMIT clauses that stand around the query."""
    text, limit = rows.text, limit_of(node, scope)
    if node.args.get("order") or (limit and rows.form == "closed"):
        table = bound(replace(rows, text=f"({text})"), "", scope)
        scope = table.seen_from(scope)
        scope.level.items.extend(table.visible)
        text = f"SELECT * FROM {table.text}{order_by(node, scope)}"
    elif head and text.startswith("WITH"):
        text = f"SELECT * FROM ({text})"
    return (
        rows if head + text + limit == rows.text else replace(rows, text=head + text + limit, form="closed", order="")
    )


@relation.register
def _bracketed(node: exp.Subquery | exp.Paren, scope: Scope) -> Relation:
    only(node, "this", "alias", "joins", *_AROUND)
    head, scope = with_clause(node, scope)
    return _finished(head, relation(node.this, scope), node, scope)


@relation.register
def _values(node: exp.Values, scope: Scope) -> Relation:
    selects = []
    for row in node.expressions:
        cells = row.expressions if scope.postgres else row.expressions[0].expressions  # MySQL writes ROW(...)
        names = (f"column{n + 1}" if scope.postgres else f"column_{n}" for n in range(len(cells)))
        items = [exp.alias_(cell, name) for cell, name in zip(cells, names, strict=True)]
        selects.append(relation(exp.Select(expressions=items), scope))
    rows, *rest = selects
    for other in rest:
        rows = _combined(rows, "UNION ALL", other, scope, node)
    return rows
