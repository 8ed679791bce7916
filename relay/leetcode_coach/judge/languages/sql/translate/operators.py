"""Literals, names, arithmetic, CASE and CAST."""

from collections.abc import Sequence

from sqlglot import exp

from leetcode_coach.judge.languages.sql import data_types
from leetcode_coach.judge.languages.sql.data_types import DOUBLE, FREE, INT, Sql, Type, as_number, as_text, call, quoted
from leetcode_coach.judge.languages.sql.errors import malformed, only, refused, unsupported
from leetcode_coach.judge.languages.sql.scope import Scope, translate, value
from leetcode_coach.judge.languages.sql.translate.intervals import date_arithmetic

_SIGNS = {"add": "+", "sub": "-", "mul": "*", "div": "/", "mod": "%", "intdiv": "DIV"}
_BITS = {"bitwiseand": "&", "bitwiseor": "|", "bitwiseleftshift": "<<", "bitwiserightshift": ">>"}
_CASTS = {
    **dict.fromkeys(("INT", "BIGINT", "UBIGINT", "SMALLINT"), INT),
    **dict.fromkeys(("CHAR", "NCHAR", "VARCHAR", "TEXT", "CHARACTER_SET"), data_types.TEXT),
    **dict.fromkeys(("DOUBLE", "FLOAT"), DOUBLE),
    **dict.fromkeys(("DATETIME", "TIMESTAMP", "TIMESTAMPTZ"), data_types.DATETIME),
    "DATE": data_types.DATE,
    "TIME": data_types.TIME,
    "BINARY": data_types.BINARY,
    "INTERVAL": data_types.INTERVAL,
}


@translate.register
def _literal(node: exp.Literal, scope: Scope) -> Sql:
    text = node.name
    if node.is_string:
        return quoted(text)
    if "e" in text.lower():
        return Sql(text, DOUBLE)
    return Sql(text, Type("decimal", len(text.partition(".")[2])) if "." in text else INT)


@translate.register
def _constant(node: exp.Null | exp.Boolean, scope: Scope) -> Sql:
    return Sql("NULL", data_types.NULL) if isinstance(node, exp.Null) else Sql(str(int(node.this)), INT)


@translate.register
def _column(node: exp.Column, scope: Scope) -> Sql:
    return scope.column(node)


@translate.register
def _star(node: exp.Star, scope: Scope) -> Sql:
    raise malformed("`*` can be used only by itself in SELECT, or in COUNT(*).", node)


@translate.register
def _bracketed(node: exp.Paren, scope: Scope) -> Sql:
    return value(node.this, scope)


@translate.register
def _variable(node: exp.Parameter, scope: Scope) -> Sql:
    name = node.name.lower()
    return call("_variable", scope.program.variables.get(name, data_types.NULL), quoted(name))


@translate.register
def _assignment(node: exp.PropertyEQ, scope: Scope) -> Sql:
    if not isinstance(node.this, exp.Parameter):
        raise malformed("Only an @variable can come before `:=`.", node)
    name, assigned = node.this.name.lower(), value(node.expression, scope)
    scope.program.variables[name] = assigned.type
    if node.parent_select:
        scope.program.doubt = "it sets @variables, and MySQL may do that in another order"
    return call("_assign", assigned.type, quoted(name), assigned)


@translate.register
def _negative(node: exp.Neg, scope: Scope) -> Sql:
    number = as_number(value(node.this, scope))
    return Sql(f"(- {number})", number.type)


@translate.register
def _arithmetic(node: exp.Add | exp.Sub | exp.Mul | exp.Div | exp.Mod | exp.IntDiv, scope: Scope) -> Sql:
    if isinstance(node, exp.Add | exp.Sub) and (dated := date_arithmetic(node, scope)):
        return dated
    return arithmetic(_SIGNS[node.key], value(node.this, scope), value(node.expression, scope), scope)


def arithmetic(sign: str, left: Sql, right: Sql, scope: Scope) -> Sql:
    if scope.postgres and sign in "+-" and {left.kind, right.kind} & {*data_types.DATES, "time"}:
        return _postgres_dates(sign, left, right)
    left, right = as_number(left), as_number(right)
    gives = data_types.common([left.type, right.type], postgres=False)
    if gives.kind == "float":
        gives = DOUBLE
    if sign in "+-*" and gives.kind != "decimal":
        return Sql(f"({left} {sign} {right})", gives)
    if scope.postgres and sign in "/%":
        right = call("_divisor", right.type, right)
    if sign == "DIV" or (sign == "/" and scope.postgres and gives == INT):
        return call("_whole_quotient", INT, left, right)
    scales = left.type.scale, right.type.scale
    if sign == "/" and gives.kind in ("int", "decimal"):
        # MySQL shows four more places than the dividend has, and works to the next nine.
        places = 9 if min(scales) == 0 and max(scales) < 4 and not scope.postgres else FREE
        gives = Type("decimal", FREE if scope.postgres else min(scales[0] + 4, FREE))
        return call("_quotient", gives, left, right, places)
    if sign == "/":
        return Sql(f"(1.0 * {left} / {right})", gives)
    if sign == "*":
        gives = Type("decimal", min(sum(scales), FREE))
    return call("_exact", gives, quoted(sign), left, right)


def _postgres_dates(sign: str, left: Sql, right: Sql) -> Sql:
    if sign == "+" and left.kind not in data_types.DATES:
        left, right = right, left
    if left.kind == "date" and right.kind == "int":
        return call("_shift", data_types.DATE, left, 0, f"{sign} {right} * 86400", 0)
    if sign == "-" and {left.kind, right.kind} <= {"date", "text"}:
        return call("_datediff", INT, left, right)
    if sign == "-" and {left.kind, right.kind} <= {*data_types.DATES, "text"}:
        return call("_apart", data_types.INTERVAL, quoted("SECOND"), right, left)
    raise unsupported(f"{left.kind} {sign} {right.kind}")


@translate.register
def _bitwise(node: exp.BitwiseAnd | exp.BitwiseOr | exp.BitwiseLeftShift | exp.BitwiseRightShift, scope: Scope) -> Sql:
    return Sql(f"({value(node.this, scope)} {_BITS[node.key]} {value(node.expression, scope)})", INT)


@translate.register
def _exclusive_or(node: exp.BitwiseXor, scope: Scope) -> Sql:
    return call("_xor", INT, value(node.this, scope), value(node.expression, scope))


@translate.register
def _power(node: exp.Pow, scope: Scope) -> Sql:
    return call("_power", DOUBLE, value(node.this, scope), value(node.expression, scope))


@translate.register
def _joined(node: exp.DPipe | exp.Concat, scope: Scope) -> Sql:
    parts = node.expressions or [node.this, node.expression]
    return Sql(f"({' || '.join(as_text(value(part, scope)).text for part in parts)})", data_types.TEXT)


def alike(values: Sequence[Sql], scope: Scope) -> list[Sql]:
    """Converts the values to their common type."""
    to = data_types.common([each.type for each in values], scope.postgres)
    return [scope.program.collated(data_types.converted(each, to)) for each in values]


def chosen(subject: object, tests: Sequence[Sql], results: Sequence[Sql], scope: Scope) -> Sql:
    """A CASE, whose last result is its ELSE."""

    def case(*thens: Sql) -> str:
        whens = " ".join(f"WHEN {test} THEN {then}" for test, then in zip(tests, thens, strict=False))
        return f"CASE {subject} {whens} ELSE {thens[-1]} END"

    same = alike(results, scope)
    # Written as text, each branch keeps its own decimal places.
    return Sql(case(*same), same[0].type, case(*map(as_text, results)) if same[0].kind == "decimal" else "")


@translate.register
def _case(node: exp.Case, scope: Scope) -> Sql:
    branches, subject = node.args["ifs"], None
    tests = [value(branch.this, scope) for branch in branches]
    if node.this:
        subject, *tests = data_types.comparable(value(node.this, scope), *tests)
    results = [branch.args["true"] for branch in branches] + [node.args.get("default") or exp.Null()]
    return chosen(subject or "", tests, [value(result, scope) for result in results], scope)


@translate.register
def _cast(node: exp.Cast, scope: Scope) -> Sql:
    only(node, "this", "to")
    given, name = value(node.this, scope), node.to.this.name
    sizes = [int(size.name) for size in node.to.expressions]
    if not scope.postgres and name in ("INT", "SMALLINT", "VARCHAR", "TEXT"):
        raise refused(f"MySQL cannot CAST to {name}. It takes SIGNED for whole numbers, and CHAR for text.", node)
    if name == "DECIMAL":
        scale = sizes[1] if sizes[1:] else FREE if scope.postgres and not sizes else 0
        return data_types.settled(Sql(as_number(given).text, Type("decimal", scale)))
    if name not in _CASTS:
        raise unsupported(f"CAST to {name}")
    to = _CASTS[name]
    if to == INT and given.kind in data_types.TEXTS:
        return Sql(f"CAST({given} AS INTEGER)", INT)
    if to == INT:
        return call("_round" if given.kind == "decimal" else "_round_even", INT, as_number(given), 0)
    result = data_types.converted(given, to)
    return call("substr", to, result, 1, sizes[0]) if sizes and to.kind in data_types.TEXTS else result


@translate.register
def _collate(node: exp.Collate, scope: Scope) -> Sql:
    ignore_case = node.expression.name.lower().endswith("_ci")
    return Sql(as_text(value(node.this, scope)).text, data_types.TEXT if ignore_case else data_types.BINARY)
