"""One SELECT."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlglot import exp

from leetcode_coach.judge.languages.sql.data_types import Sql, sortable
from leetcode_coach.judge.languages.sql.errors import malformed, only, refused, unsupported
from leetcode_coach.judge.languages.sql.scope import UNMERGED, Field, Relation, Scope, listed, relation, value
from leetcode_coach.judge.languages.sql.translate.aggregates import ordering
from leetcode_coach.judge.languages.sql.translate.from_clause import Source, renamed, source

_PARTS = ("with_", "expressions", "distinct", "from_", "joins", "where", "group", "having", "windows", "order")


def with_clause(node: exp.Expr, scope: Scope) -> tuple[str, Scope]:
    """The text of a statement's WITH, and the scope in which its tables are known."""
    if not (clause := node.args.get("with_")):
        return "", scope
    texts = []
    for cte in clause.expressions:
        name, body = scope.program.new_name(), cte.this.unnest()

        def known(rows: Relation, scope: Scope = scope, cte: exp.CTE = cte, name: str = name) -> Scope:
            table = Relation(name, renamed(rows.columns, cte.args["alias"], scope), rows.stored)
            return replace(scope, ctes={**scope.ctes, cte.alias.lower(): table})

        first = body
        while isinstance(first, exp.Union):
            first = first.this.unnest()
        recursive = clause.recursive and first is not body
        rows = relation(body, known(relation(first, scope)) if recursive else scope)
        texts.append(f"{name} AS ({rows.text})")
        scope = known(rows)
    return f"WITH RECURSIVE {', '.join(texts)} ", scope


@relation.register
def _select(node: exp.Select, scope: Scope) -> Relation:
    only(node, *_PARTS, "limit", "offset", "hint", "operation_modifiers", "locks")
    head, scope = with_clause(node, scope)
    start = node.args.get("from_")
    tables = source(start.this, node.args.get("joins") or (), scope) if start else Source("(SELECT 1)")
    scope = tables.seen_from(scope)
    level = scope.level
    level.windows = {window.name.lower(): window for window in node.args.get("windows") or ()}
    _read_items(node, scope)
    where = [value(clause.this, scope.at("WHERE")).text for clause in [node.args.get("where")] if clause]
    level.keys = _group_keys(node, scope.at("GROUP BY"))
    having = [value(clause.this, scope.at("HAVING")).text for clause in [node.args.get("having")] if clause]
    order = order_by(node, scope)
    _check_grouping(scope)
    grouped, limit = level.aggregated or bool(level.keys), limit_of(node, scope)
    if not grouped:  # then MySQL takes HAVING for a WHERE that can see aliases
        where, having = where + having, []
    rest = f"FROM {tables.text}{_clause('WHERE', where, ' AND ')}"
    assigns = any(each.find(exp.PropertyEQ) for each in node.expressions)
    early = assigns or (_has_only_bare_windows(node) and not scope.postgres and " OVER (" not in order)
    if early and order and not grouped and "_assign(" not in order:
        rest, order = _sorted_first(node, scope, f"{rest}{order}"), ""
    rest += _clause("GROUP BY", [sortable(key).text for key in level.keys])
    cells = [item.sql for item in level.items]
    items, distinct = listed(cells), node.args.get("distinct")
    if distinct and distinct.args.get("on"):
        text = _first_of_each(distinct.args["on"].expressions, items, rest + _clause("HAVING", having), order, scope)
    elif having and not level.keys:  # which older SQLite refuses
        text = f"SELECT {_names(scope)} FROM (SELECT {items}, {having[0]} AS kept, COUNT(*) {rest}) WHERE kept"
    else:
        text = f"SELECT {'DISTINCT ' * bool(distinct)}{items} {rest}{_clause('HAVING', having)}{order}"
    limit = limit or UNMERGED * assigns
    return Relation(
        head + text + limit,
        [(item.name, item.sql.type) for item in level.items],
        stored=bool(grouped or distinct or limit or " OVER (" in items),
        form="closed" if head or order or limit else "select",
        one_row=(grouped and not level.keys) or limit.startswith(" LIMIT 1 "),
        cells=cells,
        order=order if text.endswith(order) and not limit else "",
    )


def _clause(word: str, parts: Sequence[str], between: str = ", ") -> str:
    return f" {word} {between.join(parts)}" if parts else ""


def _names(scope: Scope) -> str:
    return ", ".join(f"c{n}" for n in range(len(scope.level.items)))


def _read_items(node: exp.Select, scope: Scope) -> None:
    scope.level.items.clear()
    for each in node.expressions:
        scope.level.items.extend(_items(each, scope))
    if not scope.level.items:
        raise malformed("SELECT needs at least one column.", node)


def _items(node: exp.Expr, scope: Scope) -> Iterator[Field]:
    if isinstance(node, exp.Star):
        only(node)
        yield from scope.level.visible
    elif isinstance(node, exp.Column) and node.is_star:
        if not (fields := [each for each in scope.level.qualified if each.table == node.table.lower()]):
            raise refused(f"There is no table called {node.table} in FROM.", node)
        yield from fields
    else:
        yield Field(node.alias if isinstance(node, exp.Alias) else _name(node, scope), value(node.unalias(), scope))


def _name(node: exp.Expr, scope: Scope) -> str:
    """What the server calls a column that has no alias."""
    while isinstance(node, exp.Paren) or (scope.postgres and isinstance(node, exp.Cast | exp.Window)):
        node = node.this
    if isinstance(node, exp.Column | exp.Literal) or (scope.postgres and isinstance(node, exp.Anonymous)):
        return node.name
    if scope.postgres and isinstance(node, exp.Subquery):
        return node.selects[0].alias_or_name
    return node.sql(comments=False)


def _key(node: exp.Expr, scope: Scope) -> Sql:
    """An item of GROUP BY or ORDER BY, which may name a selected column or give its position."""
    items, node = scope.level.items, node.this if isinstance(node, exp.Paren) else node
    if isinstance(node, exp.Literal) and node.is_int:
        if not 0 < int(node.name) <= len(items):
            raise refused(f"{scope.clause} {node.name}: only {len(items)} column(s) are selected.", node)
        return items[int(node.name) - 1].sql
    if isinstance(node, exp.Column) and (scope.clause == "ORDER BY" or len(scope.in_tables(node)) != 1):
        return scope.selected(node) or value(node, scope)
    return value(node, scope)


def _group_keys(node: exp.Select, scope: Scope) -> list[Sql]:
    if not (group := node.args.get("group")):
        return []
    if group.args.get("rollup"):
        raise unsupported("WITH ROLLUP")
    only(group, "expressions")
    keys = group.expressions
    if scope.postgres:
        keys = [key for each in keys for key in (each.expressions if isinstance(each, exp.Tuple) else [each])]
    return [_key(each, scope) for each in keys]


def _check_grouping(scope: Scope) -> None:
    """PostgreSQL refuses a column that is neither grouped nor aggregated. One that is part of a key is allowed."""
    level = scope.level
    for node, column in level.ungrouped if level.aggregated or level.keys else ():
        if not any(column.text in key.text for key in level.keys):
            raise refused(f"The column {node.name} must be in GROUP BY, or inside an aggregate.", node)


def order_by(node: exp.Expr, scope: Scope) -> str:
    keys = node.args["order"].expressions if node.args.get("order") else []
    return _clause("ORDER BY", [ordering(sortable(_key(key.this, scope.at("ORDER BY"))), key) for key in keys])


def limit_of(node: exp.Expr, scope: Scope) -> str:
    limit, offset = node.args.get("limit"), node.args.get("offset")
    if not (limit or offset):
        return ""
    if limit and (options := limit.args.get("limit_options")):
        only(options, "rows")
    count = limit and (limit.expression or limit.args.get("count") or exp.Literal.number(1))
    return f" LIMIT {_count(count, scope) if count else -1} OFFSET {_count(offset.expression, scope) if offset else 0}"


def _count(node: exp.Expr, scope: Scope) -> str:
    if isinstance(node, exp.Literal) and node.is_int:
        return str(min(int(node.name), 2**62))
    if not scope.postgres and not isinstance(node, exp.Column):
        raise malformed(
            "In MySQL, LIMIT and OFFSET take a plain number or a declared variable, not an expression.", node
        )
    return f"_row_count({value(node, Scope(scope.program, scope.ctes))})"


def _has_only_bare_windows(node: exp.Select) -> bool:
    """Whether it reads one table, through windows that ask for no order of their own."""
    windows = [window for window in node.find_all(exp.Window) if window.parent_select is node]
    ordered = any(window.args.get("order") or window.args.get("partition_by") for window in windows)
    return bool(windows) and not (ordered or node.args.get("joins") or node.args.get("distinct"))


def _sorted_first(node: exp.Select, scope: Scope, rest: str) -> str:
    """MySQL sorts the rows before it sets @variables from them, or fills bare windows.

    This reads the items anew, from sorted rows.
    """
    level, name = scope.level, scope.program.new_name()
    cells = list(dict.fromkeys(each.sql for each in (*level.visible, *level.qualified)))
    moved = {cell: scope.program.collated(Sql(f"{name}.c{n}", cell.type)) for n, cell in enumerate(cells)}
    level.visible = [replace(each, sql=moved[each.sql]) for each in level.visible]
    level.qualified = [replace(each, sql=moved[each.sql]) for each in level.qualified]
    _read_items(node, scope)
    return f"FROM (SELECT {listed(cells) or 1} {rest}{UNMERGED}) AS {name}"


def _first_of_each(keys: Sequence[exp.Expr], items: str, rest: str, order: str, scope: Scope) -> str:
    """PostgreSQL's DISTINCT ON."""
    partition = ", ".join(_key(key, scope.at("ORDER BY")).text for key in keys)
    numbers = f"ROW_NUMBER() OVER (PARTITION BY {partition}{order}) AS nth, ROW_NUMBER() OVER ({order}) AS place"
    return f"SELECT {_names(scope)} FROM (SELECT {items}, {numbers} {rest}) WHERE nth = 1 ORDER BY place"
