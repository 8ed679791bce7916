"""Reads values as statements and people write them: JSON, with other quotes and spellings allowed."""

import contextlib
import re
from typing import Any

from leetcode_coach.core.value_bounds import DEEPEST, json_at

_SPACE = re.compile(r"[\s`]*")
_NUMBER = re.compile(r"[-+−]?(\d{1,4000}+(?:\.\d*+)?+|\.\d++)([eE][-+]?\d++)?(?![\w^])")
_QUOTED = re.compile(r"""
    "((?:[^"\\]|\\.)*+)" | '([^'\n]*)' | [“”]([^“”"\n]*)[“”"] | [‘’]([^‘’\n]*)[‘’]
""", re.VERBOSE)  # fmt: skip
_WORD = re.compile(r"[A-Za-z]+\b|[_#]")
_WORDS = {"true": True, "false": False, "null": None, "none": None, "_": "_", "#": "#"}
_NAME = re.compile(r"[\s,;`]*([A-Za-z_]\w*)`?\s*[=:]")
_OPENING = re.compile(r"""[\["“]|(?<![\w.])-?\d""")
_BETWEEN = re.compile(r"[\s,;`]*")
_LONGEST_PROSE = 4000
"""Prose is cut to this length, because each unclosed quote mark costs a scan to the end."""


def _skip(text: str, at: int, gap: re.Pattern[str] = _SPACE) -> int:
    found = gap.match(text, at)
    return found.end() if found else at


def read_value(text: str, at: int = 0, depth: int = 0) -> tuple[Any, int]:
    """The value that starts here, and where it ends. Raises ValueError."""
    at = _skip(text, at)
    if text.startswith("[", at) and depth < DEEPEST:
        items: list[Any] = []
        at += 1
        while not text.startswith("]", at := _skip(text, at, _BETWEEN)):
            item, at = read_value(text, at, depth + 1)
            items.append(item)
        return items, at + 1
    if text.startswith(('"', "{"), at):
        with contextlib.suppress(ValueError):
            return json_at(text, at)
    if found := _QUOTED.match(text, at):
        return found[found.lastindex or 0], found.end()
    if found := _NUMBER.match(text, at):
        number = found[0].replace("−", "-")
        if number.lstrip("+-").isdigit():
            return int(number), found.end()
        if abs(float(number)) != float("inf"):
            return float(number), found.end()
    if (found := _WORD.match(text, at)) and found[0].lower() in _WORDS:
        return _WORDS[found[0].lower()], found.end()
    raise ValueError(f"I cannot read a value at: {text[at : at + 30] or 'the end'}")


def read_values(text: str) -> list[tuple[str, Any]]:
    """Reads `a = 1, b = [2]` as pairs of name and value. A bare value gets an empty name. Raises ValueError."""
    values, at, end = [], 0, len(text.rstrip(" \n."))
    while _skip(text, at, _BETWEEN) < end:
        named = _NAME.match(text, at)
        value, at = read_value(text, named.end() if named else _skip(text, at, _BETWEEN))
        values.append((named[1] if named else "", value))
    return values


def values_in(prose: str) -> list[Any]:
    """Every list, quoted string and number that stands in a sentence."""
    values, at, prose = [], 0, prose[:_LONGEST_PROSE]
    while found := _OPENING.search(prose, at):
        try:
            value, at = read_value(prose, found.start())
            values.append(value)
        except ValueError:
            at = found.end()
    return values
