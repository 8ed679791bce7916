"""What each name in a query stands for.

SQLite never sees a learner's name: every table is `t1`, `t2`, ... and its columns are `c0`, `c1`, ... So the rules
for which name means what are the server's, as written here, and not SQLite's.
"""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import singledispatch

from sqlglot import exp

from leetcode_coach.judge.languages.sql.data_types import Sql, Type
from leetcode_coach.judge.languages.sql.errors import refused, unsupported

Columns = Sequence[tuple[str, Type]]
UNMERGED = " LIMIT -1 OFFSET 0"
"""Keeps SQLite from folding a subquery into the query around it."""


@dataclass(frozen=True)
class Field:
    name: str
    sql: Sql
    table: str = ""


@dataclass(frozen=True)
class Relation:
    """A query for SQLite, or the name of a table."""

    text: str
    columns: Columns
    stored: bool = False
    """The server would put its rows in a temporary table, rounding each decimal to its scale."""
    form: str = "closed"
    """`select` or `compound` when more can be joined on with UNION."""
    one_row: bool = False
    cells: Sequence[Sql] = ()
    """What a single SELECT selects."""
    order: str = ""
    """The ORDER BY that it ends with."""


def listed(cells: Iterable[Sql]) -> str:
    return ", ".join(f"{cell} AS c{n}" for n, cell in enumerate(cells))


@dataclass
class Program:
    """What all the statements of one piece of code share."""

    postgres: bool
    tables: Mapping[str, Relation]
    variables: dict[str, Type] = field(default_factory=dict)
    """The @variables, each with the type last given to it."""
    locals: dict[str, Sql] = field(default_factory=dict)
    """A function's argument and what it declares."""
    doubt: str = ""
    _numbers: Iterator[int] = field(default_factory=itertools.count)

    @property
    def server(self) -> str:
        return "PostgreSQL" if self.postgres else "MySQL"

    def new_name(self) -> str:
        return f"t{next(self._numbers)}"

    def collated(self, value: Sql) -> Sql:
        name = {"text": "LOCALE" if self.postgres else "NOCASE", "binary": "BINARY"}.get(value.kind)
        return Sql(f"{value} COLLATE {name}", value.type) if name and not value.text.endswith(name) else value


@dataclass
class Level:
    """One SELECT, filled in as its clauses are read."""

    visible: Sequence[Field] = ()
    """What `*` and bare names see."""
    qualified: Sequence[Field] = ()
    items: list[Field] = field(default_factory=list)
    keys: list[Sql] = field(default_factory=list)
    windows: Mapping[str, exp.Window] = field(default_factory=dict)
    aggregated: bool = False
    ungrouped: list[tuple[exp.Column, Sql]] = field(default_factory=list)
    """The columns that were used outside any aggregate."""


@dataclass(frozen=True)
class Scope:
    program: Program
    ctes: Mapping[str, Relation] = field(default_factory=dict)
    outer: "Scope | None" = None
    level: Level = field(default_factory=Level)
    clause: str = "SELECT"
    within: str = ""
    """`aggregate` or `window`, among the arguments of one."""

    @property
    def postgres(self) -> bool:
        return self.program.postgres

    def at(self, clause: str) -> "Scope":
        return replace(self, clause=clause)

    def inner(self) -> "Scope":
        return Scope(self.program, self.ctes, self)

    def column(self, node: exp.Column) -> Sql:
        if not node.table and (local := self.program.locals.get(node.name.lower())):
            return local
        scope: Scope | None = self
        while scope:
            if found := scope._find(node, from_inside=scope is not self):
                return found
            scope = scope.outer
        raise refused(f"Unknown column {_written(node)} in {self.clause}.{self._advice(node)}", node)

    def selected(self, node: exp.Column) -> Sql | None:
        return None if node.table else _one(node, self.level.items)

    def in_tables(self, node: exp.Column) -> list[Field]:
        fields = self.level.qualified if node.table else self.level.visible
        return [f for f in fields if f.name.lower() == node.name.lower() and node.table.lower() in ("", f.table)]

    def _find(self, node: exp.Column, from_inside: bool) -> Sql | None:
        level, fields = self.level, self.in_tables(node)
        if self.postgres:
            if (found := _one(node, fields)) and self.within != "aggregate" and self.clause in ("SELECT", "HAVING"):
                level.ungrouped.append((node, found))
            return found
        if self.clause == "HAVING" and not self.within:
            # It sees what is grouped by, then aliases, then what is selected, and no other column.
            namesakes = fields if node.table else [f for f in level.qualified if f.name.lower() == node.name.lower()]
            grouped = [each for each in namesakes if each.sql in level.keys]
            shown = [each for each in fields if from_inside or any(each.sql == item.sql for item in level.items)]
            return (len(grouped) == 1 and grouped[0].sql) or self.selected(node) or _one(node, grouped or shown)
        sees_aliases = self.clause in ("GROUP BY", "HAVING", "ORDER BY") or (from_inside and self.clause == "SELECT")
        return (sees_aliases and len(fields) != 1 and self.selected(node)) or _one(node, fields)

    def _advice(self, node: exp.Column) -> str:
        if self.in_tables(node):
            return " HAVING sees only what is selected or grouped by."
        if self.selected(node):
            return " An alias from SELECT cannot be used there."
        return " Text takes single quotes." if self.postgres and node.this.quoted else ""


def _written(node: exp.Column) -> str:
    return f"{node.table}.{node.name}".lstrip(".")


def _one(node: exp.Column, fields: Sequence[Field]) -> Sql | None:
    found = {each.sql for each in fields if each.name.lower() == node.name.lower()}
    if len(found) > 1:
        raise refused(f"The column {_written(node)} is ambiguous. Put its table's name before it.", node)
    return found.pop() if found else None


@singledispatch
def translate(node: exp.Expr, scope: Scope) -> Sql:
    """Each module registers the kinds of expression that it knows."""
    raise unsupported(f"`{node.sql()[:60]}`")


def value(node: exp.Expr, scope: Scope) -> Sql:
    return scope.program.collated(translate(node, scope))


@singledispatch
def relation(node: exp.Expr, scope: Scope) -> Relation:
    """As `translate`, for what gives rows."""
    raise unsupported(f"`{node.sql()[:60]}` as a table")
