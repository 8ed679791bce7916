"""The types that the servers give to values, and the conversions that they make unasked.

SQLite holds only integers, floats and text. So a decimal is a float whose type knows its places, and a date is its
ISO text; what each one means is known here, before the query runs.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

FREE = 30
"""The scale of a decimal that is never rounded."""
NUMBERS = ("int", "decimal", "float", "double")
DATES = ("date", "datetime")
TEXTS = ("text", "binary")
_DAY_AS_NUMBER = re.compile(r"\d{8}")


@dataclass(frozen=True)
class Type:
    kind: str
    """One of the above, `time`, `interval` (in seconds), or `null` when it is not known."""
    scale: int = 0
    labels: tuple[str, ...] = ()
    """The labels of an ENUM, which sorts in their order."""


INT, DOUBLE, TEXT, BINARY, DATE, DATETIME, TIME, INTERVAL, NULL = map(
    Type, ("int", "double", "text", "binary", "date", "datetime", "time", "interval", "null")
)


@dataclass(frozen=True)
class Sql:
    """An expression for SQLite. Its text needs no brackets around it, wherever it is put."""

    text: str
    type: Type
    written: str = ""
    """An expression for its text, where its type alone does not tell how it is written."""

    def __str__(self) -> str:
        return self.text

    @property
    def kind(self) -> str:
        return self.type.kind


def call(name: str, gives: Type, *arguments: object) -> Sql:
    return Sql(f"{name}({', '.join(map(str, arguments))})", gives)


def quoted(text: str) -> Sql:
    return Sql("'" + text.replace("'", "''") + "'", TEXT)


def declared(name: str, postgres: bool) -> Type:
    """The type of a column or a variable, from its MySQL name."""
    base, numbers = re.split(r"\W", name.lower())[0], re.findall(r"\d+", name)
    if re.fullmatch(r"(big|small|tiny|medium)?int(eger)?|year|bool(ean)?|bit", base):
        return INT
    if base in ("decimal", "numeric", "number"):
        return Type("decimal", int(numbers[1]) if numbers[1:] else FREE if postgres else 0)
    if base in ("float", "double", "real"):
        return Type("float") if base == "float" and not postgres else DOUBLE
    if base == "enum" and not postgres:
        return Type("text", labels=tuple(re.findall(r"'([^']*)'", name)))
    return {"date": DATE, "datetime": DATETIME, "timestamp": DATETIME, "time": TIME}.get(base, TEXT)


def settled(value: Sql) -> Sql:
    """Rounds away the hidden digits that a quotient keeps until it is stored or shown."""
    if value.kind == "decimal" and value.type.scale < FREE:
        return call("_round", value.type, value, value.type.scale)
    return value


def as_text(value: Sql) -> Sql:
    if value.kind in TEXTS:
        return value
    if value.written:
        return Sql(value.written, TEXT)
    if value.kind == "decimal" and value.type.scale < FREE:
        return call("_fixed", TEXT, value, value.type.scale)
    return call("_text", TEXT, call("_single", DOUBLE, value) if value.kind == "float" else value)


def as_number(value: Sql) -> Sql:
    if value.type.labels:
        return sortable(value)
    if value.kind in (*DATES, "time"):
        return call("_digits", INT, value)
    return call("_number", DOUBLE, value) if value.kind in TEXTS else value


def converted(value: Sql, to: Type) -> Sql:
    if to.kind in (value.kind, "null") or value.kind == "null":
        return Sql(value.text, to)
    if to.kind in NUMBERS:
        return Sql(as_number(value).text, to)
    if to.kind in TEXTS:
        return Sql(as_text(value).text, to)
    return call(f"_{to.kind}", to, value)


def stored(value: Sql, to: Type) -> Sql:
    """Converts a value as a column or a variable of that type would store it."""
    value = converted(value, to)
    if to.labels:
        spellings = " ".join(f"WHEN {quoted(label)} THEN {quoted(label)}" for label in to.labels)
        return Sql(f"CASE {value} COLLATE NOCASE {spellings} ELSE substr({value}, 1, 0) END", to)
    return call("_round", to, value, 0) if to.kind == "int" else settled(value)


def common(types: Sequence[Type], postgres: bool) -> Type:
    """The type of something that may be any of these, as a CASE or a UNION is."""
    kinds = {each.kind for each in types} - {"null"}
    if postgres and len(kinds) > 1:
        kinds.discard("text")  # a quoted literal, which takes the type of the rest
    if kinds and kinds <= {"int", "decimal"}:
        return Type("decimal", max(each.scale for each in types)) if "decimal" in kinds else INT
    if len(kinds) <= 1:
        return Type(kinds.pop()) if kinds else NULL
    if kinds <= set(NUMBERS):
        return DOUBLE
    return DATETIME if kinds <= set(DATES) else BINARY if "binary" in kinds else TEXT


def comparable(*values: Sql) -> list[Sql]:
    """The same values, in forms that SQLite compares as the server would."""
    kinds = {value.kind for value in values} - {"null"}
    if len(kinds) <= 1 or kinds <= set(NUMBERS):
        return list(values)
    if kinds & set(NUMBERS) and not (kinds & set(DATES) and any(_DAY_AS_NUMBER.fullmatch(v.text) for v in values)):
        return list(map(as_number, values))
    for to in (DATE, DATETIME, TIME, INTERVAL):
        if to.kind in kinds:
            return [converted(value, DATETIME if to is DATE else to) for value in values]
    return [Sql(f"{value} COLLATE BINARY", BINARY) for value in values]


def sortable(value: Sql) -> Sql:
    if value.type.labels:
        places = " ".join(f"WHEN {quoted(label)} THEN {n}" for n, label in enumerate(value.type.labels, 1))
        return Sql(f"CASE {value} {places} END", INT)
    return Sql(f"({value} + 0)", INT) if value.text.isdigit() else value  # a bare number would mean a position
