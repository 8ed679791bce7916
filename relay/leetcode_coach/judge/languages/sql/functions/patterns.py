"""LIKE and regular expressions."""

import re
import string
import warnings
from functools import lru_cache
from itertools import islice

from leetcode_coach.judge.languages.sql.functions.registry import sql
from leetcode_coach.judge.languages.sql.functions.text import folded

_CLASSES = {"alpha": "a-zA-Z", "digit": "0-9", "alnum": "a-zA-Z0-9", "upper": "A-Z", "lower": "a-z", "word": r"\w"}
_CLASSES |= {"space": r"\s", "blank": r" \t", "xdigit": "0-9a-fA-F", "punct": re.escape(string.punctuation)}
_EDGES = {r"\y": r"\b", r"\m": r"\b(?=\w)", r"\M": r"\b(?<=\w)", r"\z": r"\Z"}
_FLAGS = {"m": re.MULTILINE, "n": re.DOTALL}


@sql()
def like(text: str, pattern: str, escape: str, ignore_case: bool) -> bool:
    text, pattern = (folded(text), folded(pattern)) if ignore_case else (text, pattern)
    pieces = re.findall(f"{re.escape(escape)}.|." if escape else ".", pattern, re.DOTALL)
    regex = "".join({"%": ".*", "_": "."}.get(piece) or re.escape(piece[-1]) for piece in pieces)
    return bool(re.fullmatch(regex, text, re.DOTALL))


@lru_cache(maxsize=64)
def _compiled(pattern: str, flags: str) -> re.Pattern[str]:
    """Of the flags `c` and `i`, the last counts."""
    pattern = re.sub(r"\\.|\[:(\w+):\]", lambda m: _CLASSES[m[1]] if m[1] else _EDGES.get(m[0], m[0]), pattern)
    # Python takes a class before a hyphen for a bad range, and a flag only at the very start.
    pattern = re.sub(r"\(\?(-?i)\)(.*)", r"(?\1:\2)", re.sub(r"(?<!\\)(\\[wds])-", r"\1\\-", pattern))
    ignore_case = re.IGNORECASE if flags.rfind("i") > flags.rfind("c") else 0
    with warnings.catch_warnings(action="ignore"):
        return re.compile(pattern, ignore_case | sum(bit for letter, bit in _FLAGS.items() if letter in flags))


def _nth(ignore_case: bool, text: str, pattern: str, start: int, n: int, flags: str) -> re.Match[str] | None:
    return next(
        islice(_compiled(pattern, "i" * ignore_case + flags).finditer(text, start - 1), max(n - 1, 0), None), None
    )


@sql("REGEXP_LIKE")
def regexp_like(ignore_case: bool, text: str, pattern: str, flags: str = "") -> bool:
    return bool(_nth(ignore_case, text, pattern, 1, 1, flags))


@sql("REGEXP_SUBSTR")
def regexp_substr(
    ignore_case: bool, text: str, pattern: str, start: int = 1, n: int = 1, flags: str = ""
) -> str | None:
    found = _nth(ignore_case, text, pattern, start, n, flags)
    return found[0] if found else None


@sql("REGEXP_INSTR")
def regexp_instr(
    ignore_case: bool, text: str, pattern: str, start: int = 1, n: int = 1, end: int = 0, flags: str = ""
) -> int:
    found = _nth(ignore_case, text, pattern, start, n, flags)
    return found.span()[end] + 1 if found else 0


@sql(mysql="REGEXP_REPLACE")
def regexp_replace(
    ignore_case: bool, text: str, pattern: str, new: str, start: int = 1, n: int = 0, flags: str = ""
) -> str:
    def filled(found: re.Match[str]) -> str:
        return re.sub(r"\\(.)|\$(\d)", lambda part: part[1] or found[int(part[2])] or "", new)

    if n:
        found = _nth(ignore_case, text, pattern, start, n, flags)
        return text[: found.start()] + filled(found) + text[found.end() :] if found else text
    return text[: start - 1] + _compiled(pattern, "i" * ignore_case + flags).sub(filled, text[start - 1 :])


@sql(postgres="REGEXP_REPLACE")
def regexp_replace_first(text: str, pattern: str, new: str, flags: str = "") -> str:
    return _compiled(pattern, flags).sub(new.replace(r"\&", r"\g<0>"), text, count=0 if "g" in flags else 1)


@sql()
def captured(text: str, pattern: str) -> str | None:
    """PostgreSQL's SUBSTRING(text FROM pattern)."""
    found = _compiled(pattern, "").search(text)
    return found[min(found.re.groups, 1)] if found else None
