"""Arithmetic. A decimal arrives as the float nearest to it, and the float's shortest text gives it back exactly."""

import math
import operator
import re
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from typing import Any

from leetcode_coach.judge.languages.sql.errors import refused
from leetcode_coach.judge.languages.sql.functions.registry import sql

_WIDE = Context(prec=400)
_LEADING = re.compile(r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


def _decimal(number: float) -> Decimal:
    return Decimal(repr(number))


def _to_places(number: Decimal, places: int, how: str) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-max(-30, min(places, 30))), how, _WIDE)


def tidy(number: float | Decimal) -> float:
    """Gives a whole number as an integer."""
    return int(number) if number == int(number) and abs(int(number)) < 2**63 else float(number)


@sql()
def number(text: Any) -> float:
    found = _LEADING.match(str(text))
    return tidy(float(found[0])) if found else 0


@sql()
def digits(moment: str) -> int:
    """A date as MySQL counts with it: 20200131."""
    return int(re.sub(r"\D", "", moment))


@sql()
def text(given: Any) -> str:
    return str(tidy(given)).replace("e+", "e") if isinstance(given, float) else str(given)


@sql()
def single(given: float) -> float:
    """A FLOAT column is shown to six digits."""
    return float(f"{given:.6g}")


@sql()
def fixed(given: float, places: int) -> str:
    return f"{_to_places(_decimal(given), places, ROUND_HALF_UP) + 0:f}"


@sql(mysql="FORMAT")
def format_(given: float, places: int) -> str:
    return f"{_to_places(_decimal(given), max(places, 0), ROUND_HALF_UP):,f}"


@sql()
def round_(given: float, places: int) -> float:
    return tidy(_to_places(_decimal(given), places, ROUND_HALF_UP))


@sql()
def round_even(given: float, places: int) -> float:
    """As MySQL rounds a DOUBLE."""
    scale = 10.0 ** abs(places)
    return tidy(round(given * scale) / scale if places >= 0 else round(given / scale) * scale)


@sql()
def truncate(given: float, places: int) -> float:
    return tidy(_to_places(_decimal(given), places, ROUND_DOWN))


@sql()
def exact(sign: str, left: float, right: float) -> float | None:
    if sign == "%" and not right:
        return None
    work = {"+": operator.add, "-": operator.sub, "*": operator.mul, "%": _WIDE.remainder}[sign]
    return tidy(work(_decimal(left), _decimal(right)))


@sql()
def quotient(left: float, right: float, places: int) -> float | None:
    return tidy(_to_places(_decimal(left) / _decimal(right), places, ROUND_DOWN)) if right else None


@sql(postgres="DIV")
def whole_quotient(left: float, right: float) -> int | None:
    return int(_decimal(left) / _decimal(right)) if right else None


@sql()
def divisor(given: float) -> float:
    if not given:
        raise refused("Division by zero. PostgreSQL stops at it: divide by NULLIF(x, 0).")
    return given


@sql()
def row_count(given: int) -> int:
    if given < 0:
        raise refused("LIMIT and OFFSET cannot be negative.")
    return given


@sql()
def floor(given: float) -> int:
    return math.floor(given)


@sql()
def ceiling(given: float) -> int:
    return math.ceil(given)


@sql()
def xor(left: int, right: int) -> int:
    return left ^ right


@sql("POW POWER")
def power(base: float, exponent: float) -> float:
    return math.pow(base, exponent)


@sql("SQRT")
def sqrt(given: float) -> float | None:
    return math.sqrt(given) if given >= 0 else None


@sql("EXP")
def exp(given: float) -> float:
    return math.exp(given)


@sql("LN", mysql="LOG")
def ln(first: float, second: float | None = math.nan) -> float | None:
    """Gives the natural logarithm of `first`, or the logarithm of `second` to the base `first`."""
    if second is None or first <= 0 or second <= 0:
        return None
    return math.log(first) if math.isnan(second) else math.log(second) / math.log(first)


@sql("LOG10", postgres="LOG")
def log10(given: float) -> float | None:
    return math.log10(given) if given > 0 else None


@sql(mysql="LOG2")
def log2(given: float) -> float | None:
    return math.log2(given) if given > 0 else None


@sql("SIGN")
def sign(given: float) -> int:
    return (given > 0) - (given < 0)


@sql("PI")
def pi() -> float:
    return math.pi


@sql("BIT_COUNT")
def bit_count(given: int) -> int:
    return (given % 2**64).bit_count()
