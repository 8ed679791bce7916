"""Reading values as statements and people write them: JSON, give or take."""

import contextlib
import json
import re
from typing import Any

_SPACE = re.compile(r"[\s`]*")
_NUMBER = re.compile(r"[-+−]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?(?![\w^])")
_QUOTED = re.compile(r"""
    "((?:[^"\\]|\\.)*)" | '([^'\n]*)' | [“”]([^“”"\n]*)[“”"] | [‘’]([^‘’\n]*)[‘’]
""", re.VERBOSE)  # fmt: skip
_WORD = re.compile(r"[A-Za-z]+\b|[_#]")
_WORDS = {"true": True, "false": False, "null": None, "none": None, "_": "_", "#": "#"}
_NAME = re.compile(r"[\s,;`]*([A-Za-z_]\w*)`?\s*[=:]")
_BETWEEN = re.compile(r"[\s,;`]*")
_DEEPEST = 60
_JSON = json.JSONDecoder(strict=False)


def _skip(text: str, at: int, gap: re.Pattern[str] = _SPACE) -> int:
    found = gap.match(text, at)
    return found.end() if found else at


def read_value(text: str, at: int = 0, depth: int = 0) -> tuple[Any, int]:
    """The value that starts here, and where it ends. Raises ValueError."""
    at = _skip(text, at)
    if text.startswith("[", at) and depth < _DEEPEST:
        items: list[Any] = []
        at += 1
        while not text.startswith("]", at := _skip(text, at, _BETWEEN)):
            item, at = read_value(text, at, depth + 1)
            items.append(item)
        return items, at + 1
    if text.startswith(('"', "{"), at):
        with contextlib.suppress(ValueError, RecursionError):
            return _JSON.raw_decode(text, at)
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
    """All of `a = 1, b = [2]`, or of bare values, whose names are then empty. Raises ValueError."""
    values, at = [], 0
    while _skip(text, at, _BETWEEN) < len(text.rstrip(" \n.")):
        named = _NAME.match(text, at)
        value, at = read_value(text, named.end() if named else _skip(text, at, _BETWEEN))
        values.append((named[1] if named else "", value))
    return values


def values_in(prose: str) -> list[Any]:
    """Every list, quoted string and number that stands in a sentence."""
    values, at = [], 0
    while found := re.compile(r"""[\["“]|(?<![\w.])-?\d""").search(prose, at):
        try:
            value, at = read_value(prose, found.start())
            values.append(value)
        except ValueError:
            at = found.end()
    return values
