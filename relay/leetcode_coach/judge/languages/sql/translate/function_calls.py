"""Calls of functions. Those here need to know their arguments' types; the rest are plain Python in `functions`."""

from collections.abc import Callable

from sqlglot import exp

from leetcode_coach.judge.languages.sql import data_types, functions
from leetcode_coach.judge.languages.sql.data_types import DOUBLE, INT, Sql, Type, as_number, as_text, call, quoted
from leetcode_coach.judge.languages.sql.errors import only, refused, unsupported
from leetcode_coach.judge.languages.sql.scope import Scope, translate, value
from leetcode_coach.judge.languages.sql.translate import aggregates
from leetcode_coach.judge.languages.sql.translate.intervals import length, length_of, shifted
from leetcode_coach.judge.languages.sql.translate.operators import alike, arithmetic, chosen

_Typed = Callable[[str, list[Sql], Scope], Sql]
_TYPED: dict[str, tuple[_Typed, range]] = {}
_MYSQL_ONLY = ("IF", "IFNULL", "ISNULL", "TRUNCATE", "FIELD", "STR_TO_DATE", "DATE_SUB", "ADDDATE", "SUBDATE")
_MANY = 100


def _typed(names: str, least: int, most: int | None = None) -> Callable[[_Typed], _Typed]:
    def register(build: _Typed) -> _Typed:
        _TYPED.update(dict.fromkeys(names.split(), (build, range(least, (most or least) + 1))))
        return build

    return register


@translate.register
def _call(node: exp.Anonymous, scope: Scope) -> Sql:
    name, nodes = node.name.upper(), node.expressions
    if name in aggregates.NAMES:
        return aggregates.aggregate(node, scope)
    if name in aggregates.WINDOWED:
        raise refused(f"{name}() needs an OVER clause.", node)
    if scope.postgres and name in _MYSQL_ONLY:
        raise refused(f"PostgreSQL has no function {name}.", node)
    if name in ("DATE_ADD", "DATE_SUB", "ADDDATE", "SUBDATE") and len(nodes) == 2:
        if not (by := length_of(nodes[1], scope)) and name.startswith("DATE"):
            raise refused(f"{name} needs an INTERVAL, such as INTERVAL 1 DAY.", node)
        by = by or length(value(nodes[1], scope), "DAY")
        return shifted(value(nodes[0], scope), by, "+" if "ADD" in name else "-", scope)
    if name in ("TIMESTAMPDIFF", "TIMESTAMPADD") and len(nodes) == 3 and not scope.postgres:
        unit, first, second = nodes[0].name.upper(), value(nodes[1], scope), value(nodes[2], scope)
        if name == "TIMESTAMPADD":
            return shifted(second, length(first, unit), "+", scope)
        return call("_apart", INT, quoted(unit), first, second)
    if name not in _TYPED:
        functions.find(name, scope.postgres, node)  # before the arguments, which only it may understand
    return _applied(name, [value(each, scope) for each in nodes], scope, node)


def _applied(name: str, arguments: list[Sql], scope: Scope, at: exp.Expr) -> Sql:
    if name in _TYPED:
        build, counts = _TYPED[name]
        if len(arguments) not in counts:
            raise refused(f"{name} cannot take {len(arguments)} argument(s).", at)
        return build(name, arguments, scope)
    return functions.find(name, scope.postgres, at).applied(name, arguments, at)


@translate.register
def _with_own_grammar(node: exp.Substring | exp.StrPosition, scope: Scope) -> Sql:
    name, parts = ("SUBSTRING", ("this", "start", "length"))
    if isinstance(node, exp.StrPosition):
        name, parts = ("STRPOS" if scope.postgres else "INSTR", ("this", "substr", "position"))
    arguments = [value(node.args[part], scope) for part in parts if node.args.get(part)]
    if scope.postgres and name == "SUBSTRING" and arguments[-1].kind == "text":
        return call("_captured", data_types.TEXT, *arguments)
    return _applied(name, arguments, scope, node)


@translate.register
def _trim(node: exp.Trim, scope: Scope) -> Sql:
    only(node, "this", "expression", "position")
    text, cut = as_text(value(node.this, scope)), as_text(value(node.expression or exp.Literal.string(" "), scope))
    side = str(node.args.get("position") or "BOTH").upper()
    if scope.postgres:
        return call({"LEADING": "ltrim", "TRAILING": "rtrim"}.get(side, "trim"), data_types.TEXT, text, cut)
    return call("_trim", data_types.TEXT, text, cut, quoted(side))


@translate.register
def _extract(node: exp.Extract, scope: Scope) -> Sql:
    return _part("EXTRACT", [quoted(node.name), value(node.expression, scope)], scope)


@translate.register
def _today(node: exp.CurrentDate | exp.CurrentTimestamp, scope: Scope) -> Sql:
    return call("_today", data_types.DATE) if isinstance(node, exp.CurrentDate) else call("_now", data_types.DATETIME)


@_typed("DATE_PART", 2)
def _part(name: str, arguments: list[Sql], scope: Scope) -> Sql:
    how = "_interval_part" if arguments[1].kind == "interval" else "_part"
    return call(how, Type("decimal") if scope.postgres else INT, *arguments, int(scope.postgres))


@_typed("IF", 3)
def _if(name: str, arguments: list[Sql], scope: Scope) -> Sql:
    return chosen("", arguments[:1], arguments[1:], scope)


@_typed("COALESCE", 1, _MANY)
@_typed("IFNULL", 2)
def _first_known(name: str, arguments: list[Sql], scope: Scope) -> Sql:
    values = alike(arguments, scope)
    return call("COALESCE", values[0].type, *values, "NULL")


@_typed("ANY_VALUE", 1)
def _any_value(name: str, arguments: list[Sql], scope: Scope) -> Sql:
    return arguments[0]


@_typed("NULLIF", 2)
def _null_if(name: str, arguments: list[Sql], scope: Scope) -> Sql:
    left, right = data_types.comparable(*arguments)
    return Sql(f"CASE WHEN {left} = {right} THEN NULL ELSE {arguments[0]} END", arguments[0].type)


@_typed("ISNULL", 1)
def _is_null(name: str, arguments: list[Sql], scope: Scope) -> Sql:
    return Sql(f"({arguments[0]} IS NULL)", INT)


@_typed("GREATEST LEAST", 2, _MANY)
def _extreme(name: str, arguments: list[Sql], scope: Scope) -> Sql:
    values = alike(arguments, scope)
    # PostgreSQL passes over a NULL, where MySQL and SQLite give NULL.
    each = [call("COALESCE", one.type, one, *values) for one in values] if scope.postgres else values
    return call("MAX" if name == "GREATEST" else "MIN", values[0].type, *each)


@_typed("FIELD", 2, _MANY)
def _field(name: str, arguments: list[Sql], scope: Scope) -> Sql:
    subject, *options = data_types.comparable(*arguments)
    places = " ".join(f"WHEN {option} THEN {n}" for n, option in enumerate(options, 1))
    return Sql(f"CASE {subject} {places} ELSE 0 END", INT)


@_typed("ROUND TRUNCATE TRUNC", 1, 2)
def _round(name: str, arguments: list[Sql], scope: Scope) -> Sql:
    number, places = as_number(arguments[0]), arguments[1] if arguments[1:] else Sql("0", INT)
    exact = number.kind in ("int", "decimal")
    how = "_truncate" if name != "ROUND" else "_round" if exact or (scope.postgres and arguments[1:]) else "_round_even"
    if scope.postgres and places.text.isdigit():
        return call(how, Type("decimal", int(places.text)), number, places)
    if number.kind == "decimal" and places.text.isdigit():
        scale = min(int(places.text), number.type.scale)
        return call(how, Type("decimal", scale), number, scale)
    return call(how, number.type if exact else DOUBLE, number, places)


@_typed("ABS", 1)
def _absolute(name: str, arguments: list[Sql], scope: Scope) -> Sql:
    number = as_number(arguments[0])
    return call("ABS", number.type, number)


@_typed("CEIL CEILING FLOOR", 1)
def _whole(name: str, arguments: list[Sql], scope: Scope) -> Sql:
    gives = Type("decimal") if scope.postgres else INT  # there it goes on dividing as a fraction
    return call("_floor" if name == "FLOOR" else "_ceiling", gives, as_number(arguments[0]))


@_typed("MOD", 2)
def _remainder(name: str, arguments: list[Sql], scope: Scope) -> Sql:
    return arithmetic("%", arguments[0], arguments[1], scope)


@_typed("STR_TO_DATE", 2)
def _read_date(name: str, arguments: list[Sql], scope: Scope) -> Sql:
    timed = any(f"%{letter}" in arguments[1].text for letter in "HhIiklrSsT")
    moment = call("_read_date", data_types.DATETIME, *map(as_text, arguments))
    return moment if timed else data_types.converted(moment, data_types.DATE)


@_typed("TO_CHAR", 2)
def _to_char(name: str, arguments: list[Sql], scope: Scope) -> Sql:
    if not scope.postgres:
        raise refused("MySQL has no function TO_CHAR. It has DATE_FORMAT.")
    if arguments[0].kind not in data_types.DATES:
        raise unsupported(f"TO_CHAR of a {arguments[0].kind}")
    return call("_to_char", data_types.TEXT, *arguments)
