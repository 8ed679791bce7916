"""Comparing code as a reader would: spacing, quote marks and comments do not count."""

import ast
import contextlib
import re
import warnings
from collections import Counter

from leetcode_coach.core.leak_gate.fragments import TOKEN

_COMMENT = re.compile(r"(?:^|\s)#(?:\s.*|$)|^\s*(?://|/\*|\* ).*|(?<=[;{}])\s*//.*")
_LONGEST_PARSED = 100_000


def spaced(line: str) -> str:
    """Normalises a line's spacing and quote marks, and drops its comment."""
    return " ".join(TOKEN.findall(_COMMENT.sub("", line).replace('"', "'"))).rstrip(" ;")


def lines_of(code: str) -> list[str]:
    return [each for each in map(spaced, code.split("\n")) if each]


def added_lines(before: str, after: str) -> list[str]:
    """The lines of `after`, as they are written, that `before` lacks."""
    left, added = Counter(lines_of(before)), []
    for line in after.split("\n"):
        left[key := spaced(line)] -= 1
        if key and left[key] < 0:
            added.append(line)
    return added


def same_code(one: str, other: str, lang: str) -> bool:
    if lang == "python3":  # where indentation counts
        trees = [_dumped(one), _dumped(other)]
        if any(trees):
            return trees[0] == trees[1]
    return " ".join(lines_of(one)) == " ".join(lines_of(other))


def python_tree(code: str) -> ast.Module | None:
    with contextlib.suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(code) if len(code) < _LONGEST_PARSED else None
    return None


def _dumped(code: str) -> str | None:
    with contextlib.suppress(ValueError, RecursionError):
        return ast.dump(tree) if (tree := python_tree(code)) else None
    return None
