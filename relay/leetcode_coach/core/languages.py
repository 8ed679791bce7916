"""The programming languages that the coach knows, by the names that LeetCode gives them.

The web app's list is generated from this table. How a language is run is the business of `judge.languages`.
"""

import re
from typing import NamedTuple

from leetcode_coach.core.toolbox import Kind


class Language(NamedTuple):
    label: str
    suffixes: tuple[str, ...]
    """A new file gets the first."""
    comment: str
    """What starts a comment that runs to the end of the line."""
    aliases: tuple[str, ...] = ()
    kind: Kind | None = "algorithm"
    """The kind of problem that it suits. None if only the few problems that are about it offer it."""


LANGUAGES = {
    "python3": Language("Python", (".py",), "#", ("python", "py")),
    "javascript": Language("JavaScript", (".js", ".mjs", ".cjs"), "//", ("js", "node")),
    "typescript": Language("TypeScript", (".ts",), "//", ("ts",)),
    "java": Language("Java", (".java",), "//"),
    "cpp": Language("C++", (".cpp", ".cc"), "//", ("c++",)),
    "c": Language("C", (".c",), "//"),
    "csharp": Language("C#", (".cs",), "//", ("c#",)),
    "golang": Language("Go", (".go",), "//", ("go",)),
    "rust": Language("Rust", (".rs",), "//"),
    "kotlin": Language("Kotlin", (".kt",), "//"),
    "swift": Language("Swift", (".swift",), "//"),
    "ruby": Language("Ruby", (".rb",), "#"),
    "scala": Language("Scala", (".scala",), "//"),
    "php": Language("PHP", (".php",), "//"),
    "dart": Language("Dart", (".dart",), "//"),
    "elixir": Language("Elixir", (".ex",), "#"),
    "erlang": Language("Erlang", (".erl",), "%"),
    "racket": Language("Racket", (".rkt",), ";"),
    "mysql": Language("MySQL", (".sql",), "--", ("sql",), "sql"),
    "postgresql": Language("PostgreSQL", (".sql",), "--", ("postgres",), "sql"),
    "mssql": Language("MS SQL Server", (".sql",), "--", (), "sql"),
    "oraclesql": Language("Oracle", (".sql",), "--", (), "sql"),
    "pythondata": Language("Pandas", (".py",), "#", ("pandas",), None),
    "bash": Language("Bash", (".sh",), "#", ("shell", "sh"), None),
}
RUNNABLE = ("python3", "javascript", "mysql", "postgresql")
_SIGNS = (
    ("python3", r"^[ \t]*def \w+\(|^class \w+(\(.*\))?:"),
    ("cpp", r"^[ \t]*public:|#include ?<|\bvector<"),
    ("java", r"\bpublic [\w<>\[\], ]{1,80} \w+\("),
    ("rust", r"\bimpl Solution\b"),
    ("golang", r"^func \w+\("),
    ("javascript", r"\bfunction\b[\w ]{0,80}\(|^(var|let|const) \w+ = \(?[\w, ]{0,200}\)? ?=>"),
    ("javascript", r"^[ \t]*constructor ?\(|\bconsole\.log\(|\brequire\(['\"]"),
)
_BY_ALIAS = {alias: name for name, language in LANGUAGES.items() for alias in (name, *language.aliases)}


def for_kind(kind: Kind) -> tuple[str, ...]:
    """The languages that suit a kind of problem, the default first."""
    return tuple(name for name, language in LANGUAGES.items() if language.kind == kind)


SQL = for_kind("sql")


def canonical(name: str) -> str | None:
    """LeetCode's name for a language that the learner named, or None if we do not know it."""
    return _BY_ALIAS.get(name.strip().lower())


def suffix_for(name: str) -> str:
    """The suffix of a new file in this language, such as `.py`. It is `.txt` for a language that we do not know."""
    return LANGUAGES[name].suffixes[0] if name in LANGUAGES else ".txt"


def by_suffix(suffix: str) -> str | None:
    """The language of a file with this suffix. It is None for `.sql`, which does not tell the dialect."""
    return next((name for name, each in LANGUAGES.items() if suffix.lower() in each.suffixes and name not in SQL), None)


def detect(code: str, default: str) -> str:
    """The language that the code is plainly in, else the default. SQL dialects are not told apart."""
    if default in SQL:
        return default
    return next((lang for lang, sign in _SIGNS if re.search(sign, code, re.MULTILINE)), default)
