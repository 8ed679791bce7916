"""The FROM clause: tables, derived tables and joins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlglot import exp

from leetcode_coach.judge.languages.sql.data_types import Sql, call, comparable, settled
from leetcode_coach.judge.languages.sql.errors import malformed, only, refused, unsupported
from leetcode_coach.judge.languages.sql.scope import UNMERGED, Columns, Field, Level, Relation, Scope, relation, value
from leetcode_coach.judge.languages.sql.translate.operators import alike


@dataclass(frozen=True)
class Source:
    text: str = ""
    visible: Sequence[Field] = ()
    qualified: Sequence[Field] = ()
    stored_tables: Sequence[tuple[str, str, str]] = ()
    """The problem's own tables in it: as the query calls each, its real name, and its name for SQLite."""
    joined: bool = False

    @property
    def enclosed(self) -> str:
        return f"({self.text})" if self.joined else self.text

    def seen_from(self, scope: Scope) -> Scope:
        return replace(scope, level=Level(self.visible, self.qualified))


def renamed(columns: Columns, alias: exp.TableAlias | None, scope: Scope) -> Columns:
    names = [name.name for name in alias.columns] if alias else []
    if len(names) > len(columns) or (0 < len(names) < len(columns) and not scope.postgres):
        raise refused(f"{len(names)} names are given for {len(columns)} columns.", alias)
    names += [name for name, _ in columns[len(names) :]]
    lowered = [name.lower() for name in names]
    if not scope.postgres and (twice := next((name for name in lowered if lowered.count(name) > 1), None)):
        raise refused(f"A derived table has two columns named {twice}. Give one an alias.", alias)
    return [(name, kind) for name, (_, kind) in zip(names, columns, strict=True)]


def bound(rows: Relation, called: str, scope: Scope) -> Source:
    name = scope.program.new_name()
    cells = [Sql(f"{name}.c{n}", kind) for n, (_, kind) in enumerate(rows.columns)]
    cells = list(map(settled, cells)) if rows.stored and not scope.postgres else cells
    fields = [Field(c[0], scope.program.collated(cell), called) for c, cell in zip(rows.columns, cells, strict=True)]
    return Source(f"{rows.text} AS {name}", fields, fields)


def _is_table(node: exp.Expr) -> bool:
    return isinstance(node, exp.Table) or (
        isinstance(node, exp.Subquery) and (bool(node.alias) or _is_table(node.this))
    )


def _table(node: exp.Expr, scope: Scope) -> Source:
    """One operand of a join."""
    called, alias = node.alias_or_name.lower(), node.args.get("alias")
    if isinstance(node, exp.Subquery) and not alias and _is_table(node.this):
        return source(node.this, (), scope)  # joins in brackets
    if isinstance(node, exp.Subquery | exp.Values):
        if not alias and not scope.postgres:
            raise malformed("Every derived table needs an alias, as in `(SELECT ...) AS t`.", node)
        rows = relation(node, scope)
        text = rows.text + UNMERGED * bool(rows.order)
        if not (scope.postgres or rows.stored) and node.parent_select and node.parent_select.args.get("group"):
            text = rows.text.removesuffix(rows.order)  # MySQL ignores it, so sorting does not choose a group's row
        return bound(replace(rows, text=f"({text})", columns=renamed(rows.columns, alias, scope)), called, scope)
    if not isinstance(node, exp.Table) or not isinstance(node.this, exp.Identifier):
        raise unsupported("LATERAL" if isinstance(node, exp.Lateral) else f"`{node.sql()[:40]}` as a table")
    only(node, "this", "alias", "joins", "hints")
    name = node.name.lower()
    if name == "dual":
        return Source("(SELECT 1)")
    if not (table := scope.ctes.get(name) or scope.program.tables.get(name)):
        raise refused(f"There is no table named {node.name}.", node.this)
    made = bound(replace(table, columns=renamed(table.columns, alias, scope)), called, scope)
    return made if name in scope.ctes else replace(made, stored_tables=[(called, name, made.text.split()[-1])])


def source(first: exp.Expr, joins: Sequence[exp.Join], scope: Scope) -> Source:
    before, last = Source(), _table(first, scope)  # on either side of the latest comma
    for join in [*(first.args.get("joins") or ()), *joins]:
        right = source(join.this, (), scope)
        if clash := {f.table for f in (*before.qualified, *last.qualified)} & {f.table for f in right.qualified} - {""}:
            raise refused(f"Two tables are called {clash.pop()}. Give one an alias.", join)
        if join.meta.get("comma"):
            before, last = _crossed(before, last), right
        else:
            last = _joined(last, right, join, scope)
    return _crossed(before, last)


def _crossed(left: Source, right: Source) -> Source:
    if not left.text:
        return right
    return Source(
        f"{left.text}, {right.enclosed}",
        [*left.visible, *right.visible],
        [*left.qualified, *right.qualified],
        [*left.stored_tables, *right.stored_tables],
        joined=True,
    )


def _joined(left: Source, right: Source, join: exp.Join, scope: Scope) -> Source:
    only(join, "this", "on", "using", "side", "kind", "method")
    side, on, both = join.side, join.args.get("on"), _crossed(left, right)
    if side == "FULL" and not scope.postgres:
        raise malformed("MySQL has no FULL JOIN. Take the UNION of a LEFT JOIN and a RIGHT JOIN.", join)
    if join.kind not in ("", "INNER", "CROSS", "STRAIGHT_JOIN") and not (side and join.kind == "OUTER"):
        raise malformed(f"There is no {join.kind} JOIN. Say LEFT JOIN or RIGHT JOIN.", join)
    shared = [name.name.lower() for name in join.args.get("using") or ()]
    if join.method == "NATURAL":
        shared = [f.name.lower() for f in left.visible if f.name.lower() in {r.name.lower() for r in right.visible}]
    elif side and not (on or shared):
        raise malformed(f"A {side} JOIN needs ON or USING.", join)
    if side == "RIGHT":  # older SQLite has only LEFT
        left, right, side = right, left, "LEFT"
    tests = [value(on, both.seen_from(scope).at("ON")).text] if on else []
    if shared:
        merged = []
        for name in shared:
            mine, theirs = (_shared(each, name, join) for each in (left, right))
            tests.append(" = ".join(map(str, comparable(mine.sql, theirs.sql))))
            either = alike([mine.sql, theirs.sql], scope)
            merged.append(Field(mine.name, call("COALESCE", either[0].type, *either)) if side == "FULL" else mine)
        merged.sort(key=lambda each: [f.name for f in left.visible].index(each.name))
        rest = [each for each in (*left.visible, *right.visible) if each.name.lower() not in shared]
        both = replace(both, visible=merged + rest)
    return replace(both, text=f"{left.text} {side} JOIN {right.enclosed} ON {' AND '.join(tests) or 1}")


def _shared(side: Source, name: str, join: exp.Join) -> Field:
    found = [each for each in side.visible if each.name.lower() == name]
    if len(found) != 1:
        raise refused(f"To join on {name}, each side needs exactly one column of that name.", join)
    return found[0]
