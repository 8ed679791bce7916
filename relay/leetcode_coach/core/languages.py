"""Language names, in LeetCode's spelling."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from leetcode_coach.core.toolbox import Kind

SQL = ("mysql", "postgresql", "mssql", "oraclesql")
GENERAL = (
    *("python3", "javascript", "typescript", "java", "cpp", "c", "csharp", "golang", "rust"),
    *("kotlin", "swift", "ruby", "scala", "php", "dart", "elixir", "erlang", "racket"),
)
_SPECIAL = ("pythondata", "bash")
"""Offered only by the few problems that are about them."""
RUNNABLE = ("python3", "javascript", "mysql", "postgresql")
_ALIASES = {
    "python": "python3",
    "py": "python3",
    "js": "javascript",
    "ts": "typescript",
    "go": "golang",
    "c++": "cpp",
    "c#": "csharp",
    "sql": "mysql",
    "postgres": "postgresql",
    "pandas": "pythondata",
    "shell": "bash",
    "sh": "bash",
}
_SIGNS = (
    ("python3", r"^[ \t]*def \w+\(|^class \w+(\(.*\))?:"),
    ("cpp", r"^[ \t]*public:|#include ?<|\bvector<"),
    ("java", r"\bpublic [\w<>\[\], ]{1,80} \w+\("),
    ("rust", r"\bimpl Solution\b"),
    ("golang", r"^func \w+\("),
    ("javascript", r"\bfunction\b[\w ]{0,80}\(|^(var|let|const) \w+ = \(?[\w, ]{0,200}\)? ?=>"),
    ("javascript", r"^[ \t]*constructor ?\(|\bconsole\.log\(|\brequire\(['\"]"),
)


def canonical(name: str) -> str | None:
    name = name.strip().lower()
    name = _ALIASES.get(name, name)
    return name if name in SQL + GENERAL + _SPECIAL else None


def for_kind(kind: Kind) -> tuple[str, ...]:
    """The languages that suit a kind of problem, the default first."""
    return SQL if kind == "sql" else GENERAL


def detect(code: str, default: str) -> str:
    """The language that the code is plainly in, else the default. SQL dialects are not told apart."""
    if default in SQL:
        return default
    return next((lang for lang, sign in _SIGNS if re.search(sign, code, re.MULTILINE)), default)
