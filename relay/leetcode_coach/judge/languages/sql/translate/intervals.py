"""Moving a date by an INTERVAL."""

import re

from sqlglot import exp

from leetcode_coach.judge.languages.sql.data_types import DATETIME, INTERVAL, TEXT, Sql, as_number, call
from leetcode_coach.judge.languages.sql.errors import malformed, unsupported
from leetcode_coach.judge.languages.sql.functions.dates import MONTHS, SECONDS, interval, span
from leetcode_coach.judge.languages.sql.scope import Scope, translate, value


def length(amount: Sql, unit: str) -> tuple[str, str]:
    """Gives an interval's length as months and seconds."""
    unit = unit.upper().removesuffix("S")
    if unit not in MONTHS | SECONDS:
        raise unsupported(f"the unit {unit}")
    # A window's frame must be a constant to SQLite, and a call is none.
    literal = re.fullmatch(r"'?(\d+)'?( COLLATE \w+)?", amount.text)
    whole = literal[1] if literal else f"_round({as_number(amount)}, 0)"
    return (f"{whole} * {MONTHS[unit]}", "0") if unit in MONTHS else ("0", f"{whole} * {SECONDS[unit]}")


def length_of(node: exp.Expr, scope: Scope) -> tuple[str, str] | None:
    """None unless the node is an interval."""
    node = node.unnest()
    if isinstance(node, exp.Mul):
        for unit, factor in ((node.this, node.expression), (node.expression, node.this)):
            if each := length_of(unit, scope):
                return f"{value(factor, scope)} * {each[0]}", f"{value(factor, scope)} * {each[1]}"
    if isinstance(node, exp.Interval) and not scope.postgres:
        if not node.unit or node.unit.name.upper().endswith("S"):
            raise malformed("An INTERVAL needs a number and a unit in the singular, such as INTERVAL 2 DAY.", node)
        return length(value(node.this, scope), node.unit.name)
    if isinstance(node, exp.Interval):
        months, seconds = span(f"{node.name} {node.text('unit')}")
        return str(months), str(seconds)
    if isinstance(node, exp.Cast) and node.is_type("interval"):
        text = value(node.this, scope)
        return f"_months_in({text})", f"_seconds_in({text})"
    return None


def shifted(start: Sql, by: tuple[str, str], sign: str, scope: Scope) -> Sql:
    if start.kind == "time":
        raise unsupported("adding an INTERVAL to a TIME")
    timed = scope.postgres or not (by[1] == "0" or by[1].endswith((str(SECONDS["DAY"]), str(SECONDS["WEEK"]))))
    gives = DATETIME if timed else start.type if start.kind in ("date", "datetime") else TEXT
    return call("_shift", gives, start, f"{sign} {by[0]}", f"{sign} {by[1]}", int(timed))


def date_arithmetic(node: exp.Add | exp.Sub, scope: Scope) -> Sql | None:
    if by := length_of(node.expression, scope):
        return shifted(value(node.this, scope), by, "+" if isinstance(node, exp.Add) else "-", scope)
    if isinstance(node, exp.Add) and (by := length_of(node.this, scope)):
        return shifted(value(node.expression, scope), by, "+", scope)
    return None


@translate.register
def _interval(node: exp.Interval, scope: Scope) -> Sql:
    if not (scope.postgres or node.unit):
        raise unsupported("the function INTERVAL")
    if not scope.postgres:
        raise malformed("An INTERVAL can only be added to a date, or taken from one.", node)
    seconds = interval(f"{node.name} {node.text('unit')}")
    return Sql(f"({seconds})", INTERVAL)
