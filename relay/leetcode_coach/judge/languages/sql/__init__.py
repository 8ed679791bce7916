"""MySQL and PostgreSQL run on SQLite. Start at `harness`.

`parsing` reads the query with sqlglot, `translate/` writes it anew for SQLite, and `database` runs it with the
servers' `functions/` added. Only syntax whose meaning on the server is known gets translated. Anything else is refused
by name, because a wrong result would be worse than none.
"""

from leetcode_coach.judge.languages.interface import Language

MYSQL = Language("mysql", "queries", f"{__name__}.harness", packages=("sqlglot",))
POSTGRESQL = Language("postgresql", "queries", f"{__name__}.harness", packages=("sqlglot",))
