"""Aggregates and window functions."""

from dataclasses import replace

from sqlglot import exp

from leetcode_coach.judge.languages.sql import data_types
from leetcode_coach.judge.languages.sql.data_types import (
    DOUBLE,
    INT,
    Sql,
    as_number,
    as_text,
    call,
    quoted,
    settled,
    sortable,
)
from leetcode_coach.judge.languages.sql.errors import malformed, only, refused, unsupported
from leetcode_coach.judge.languages.sql.functions.aggregates import STATISTICS
from leetcode_coach.judge.languages.sql.scope import Scope, translate, value
from leetcode_coach.judge.languages.sql.translate.intervals import length_of
from leetcode_coach.judge.languages.sql.translate.operators import alike, arithmetic

_EXTREMES = {"MIN": "MIN", "MAX": "MAX", "BOOL_AND": "MIN", "EVERY": "MIN", "BOOL_OR": "MAX"}
NAMES = ("COUNT", "SUM", "AVG", *_EXTREMES, *STATISTICS)
_RANKS = {"ROW_NUMBER": INT, "RANK": INT, "DENSE_RANK": INT, "NTILE": INT, "PERCENT_RANK": DOUBLE, "CUME_DIST": DOUBLE}
WINDOWED = (*_RANKS, "LAG", "LEAD", "FIRST_VALUE", "LAST_VALUE", "NTH_VALUE")


def ordering(key: Sql, node: exp.Expr) -> str:
    return f"{key} {'DESC' if node.args.get('desc') else 'ASC'} NULLS {'FIRST' if node.args['nulls_first'] else 'LAST'}"


def _inside(node: exp.Expr, scope: Scope) -> Scope:
    """The scope of an aggregate's arguments."""
    if scope.within == "aggregate":
        raise refused("One aggregate cannot be used inside another. Work out the inner one in a subquery.", node)
    if scope.clause in ("WHERE", "ON", "GROUP BY"):
        if scope.outer and any(not scope.in_tables(column) for column in node.find_all(exp.Column)):
            raise unsupported("an outer query's aggregate inside a subquery")
        raise refused(f"An aggregate cannot be used in {scope.clause}. Conditions on groups go in HAVING.", node)
    scope.level.aggregated = True
    return replace(scope, within="aggregate")


def aggregate(node: exp.Expr, scope: Scope, over: str = "") -> Sql:
    """With `over`, as a window function."""
    inside = replace(scope, within="window") if over else _inside(node, scope)
    condition = None
    if isinstance(node, exp.Filter):
        if not scope.postgres:
            raise malformed("MySQL has no FILTER. Put a CASE inside the aggregate.", node)
        node, condition = node.this, value(node.expression.this, inside)
    name, nodes = node.name.upper(), node.expressions
    if not isinstance(node, exp.Anonymous) or name not in NAMES:
        raise unsupported(f"`{node.sql()[:40]}` with {'OVER' if over else 'FILTER'}")
    distinct = "DISTINCT " if nodes and isinstance(nodes[0], exp.Distinct) else ""
    if distinct and over and name not in _EXTREMES:
        raise refused(f"{scope.program.server} allows no DISTINCT in a window function.", node)
    nodes = nodes[0].expressions if distinct else nodes
    if len(nodes) != 1 and not (distinct and name == "COUNT"):
        raise refused(f"{name} takes one argument.", node)
    given = _counted(nodes, inside) if name == "COUNT" else value(nodes[0], inside)
    if condition:
        given = scope.program.collated(Sql(f"CASE WHEN {condition} THEN {given} END", given.type))
    if not (over or scope.postgres) and node.parent_select and node.parent_select.args.get("group"):
        given = settled(given)  # MySQL keeps each group's running total in a temporary table
    return _folded(name, given, distinct, over, scope)


def _counted(nodes: list[exp.Expr], scope: Scope) -> Sql:
    if scope.postgres and isinstance(nodes[0], exp.Tuple):
        return call("_row", data_types.BINARY, 0, *(f"quote({value(each, scope)})" for each in nodes[0].expressions))
    if nodes[1:]:
        return call("_row", data_types.BINARY, 1, *(value(each, scope) for each in nodes))
    if isinstance(nodes[0], exp.Column) and nodes[0].is_star:
        raise unsupported("COUNT(table.*)") if scope.postgres else malformed("MySQL has no COUNT(table.*).", nodes[0])
    return Sql("1", INT) if isinstance(nodes[0], exp.Star) else value(nodes[0], scope)


def _folded(name: str, given: Sql, distinct: str, over: str, scope: Scope) -> Sql:
    if name == "COUNT":
        return Sql(f"COUNT({distinct}{given}){over}", INT)
    if name in _EXTREMES:
        gives = replace(given.type, labels=())
        if over:
            return Sql(f"{_EXTREMES[name]}({given}){over}", gives)
        # With SQLite's own MIN, an ungrouped column would come from the least row, and a wrong query would pass.
        return call(f"_{_EXTREMES[name]}", gives, given, int(given.kind == "text"))
    given = as_number(given)
    if name in STATISTICS:
        if over:
            raise unsupported(f"{name} with OVER")
        if scope.postgres:
            name = {"STDDEV": "STDDEV_SAMP", "VARIANCE": "VAR_SAMP"}.get(name, name)
        return call(f"_{name}", INT if name.startswith("BIT") else DOUBLE, given)
    total = Sql(f"SUM({distinct}{given}){over}", DOUBLE if given.kind == "float" else given.type)
    if total.kind == "decimal":  # to shed the floats' error
        total = call("_round", total.type, total, min(total.type.scale + 5, 12))
    if name == "SUM":
        return total
    count = Sql(f"NULLIF(COUNT({distinct}{given}){over}, 0)", data_types.Type("decimal"))
    return arithmetic("/", total, count, scope)


@translate.register
def _filtered(node: exp.Filter, scope: Scope) -> Sql:
    return aggregate(node, scope)


@translate.register
def _group_concat(node: exp.GroupConcat, scope: Scope) -> Sql:
    inside, what, keys = _inside(node, scope), node.this, []
    if isinstance(what, exp.Order):
        what, keys = what.this, what.expressions
    distinct = isinstance(what, exp.Distinct)
    given = value(what.expressions[0] if distinct else what, inside)
    by = [given if key.this.is_int else sortable(value(key.this, inside)) for key in keys]
    directions = "".join("d" if key.args.get("desc") else "a" for key in keys)
    if distinct and not keys:  # both servers find repeats by sorting
        by, directions = [sortable(given)], "a"
    separator = node.args.get("separator") or exp.Literal.string(",")
    how = (value(separator, inside), int(distinct), quoted(directions))
    return call("_group_concat", data_types.TEXT, as_text(given), *how, *by)


@translate.register
def _window(node: exp.Window, scope: Scope) -> Sql:
    only(node, "this", "partition_by", "order", "spec", "alias", "over")
    if scope.clause not in ("SELECT", "ORDER BY") or scope.within:
        where = f"another {scope.within} function" if scope.within else scope.clause
        raise refused(f"A window function cannot be used in {where}. Select it in a subquery first.", node)
    inside = replace(scope, within="window")
    over, name = f" OVER ({_over(node, inside)})", node.this.name.upper()
    if name not in WINDOWED:
        result = aggregate(node.this, scope, over)
        return result if scope.postgres else settled(result)
    arguments = [value(each, inside) for each in node.this.expressions]
    if arguments[2:]:
        arguments[0], arguments[2] = alike([arguments[0], arguments[2]], scope)
    gives = _RANKS.get(name) or (arguments[0].type if arguments else data_types.NULL)
    return settled(Sql(f"{call(name, gives, *arguments)}{over}", gives))


def _inherited(node: exp.Window, part: str, scope: Scope) -> list[exp.Expr]:
    """A part of a window's definition, which it may take from a named one."""
    if found := node.args.get(part):
        return found if isinstance(found, list) else [found]
    if not node.alias:
        return []
    others = dict(scope.level.windows)
    if not (base := others.pop(node.alias.lower(), None)):
        raise refused(f"There is no window named {node.alias}.", node)
    return _inherited(base, part, replace(scope, level=replace(scope.level, windows=others)))


def _over(node: exp.Window, scope: Scope) -> str:
    parts = []
    if partition := _inherited(node, "partition_by", scope):
        parts.append("PARTITION BY " + ", ".join(settled(value(each, scope)).text for each in partition))
    order = [each for clause in _inherited(node, "order", scope) for each in clause.expressions]
    keys = [sortable(settled(value(each.this, scope))) for each in order]
    frame = ""
    for spec in _inherited(node, "spec", scope):
        only(spec, "kind", "start", "start_side", "end", "end_side")
        ends = [(spec.args.get(end) or "CURRENT ROW", spec.text(f"{end}_side")) for end in ("start", "end")]
        if spec.text("kind").upper() == "RANGE" and keys and keys[0].kind in data_types.DATES:
            if any(isinstance(end, exp.Literal) and end.is_number for end, _ in ends):
                raise refused("A RANGE over dates needs an INTERVAL, such as INTERVAL 6 DAY PRECEDING.", node)
            keys[0] = call("_unix_timestamp", INT, keys[0])
        start, end = (f"{_distance(end, scope)} {side}" for end, side in ends)
        frame = f"{spec.text('kind')} BETWEEN {start} AND {end}"
    if order:
        parts.append("ORDER BY " + ", ".join(map(ordering, keys, order)))
    return " ".join([*parts, frame])


def _distance(end: str | exp.Expr, scope: Scope) -> str:
    if isinstance(end, str):
        return end
    if not (by := length_of(exp.Interval(this=end.copy()) if end.is_string else end, scope)):
        return value(end, scope).text
    if by[0] != "0":
        raise unsupported("a RANGE of months or years")
    return by[1]
