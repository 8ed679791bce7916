"""Whether an answer is the expected one."""

import json
import math
from typing import Any

from leetcode_coach.problems.packs.spec import Compare

TOLERANCE = 1e-5
"""Statements print five decimals."""
_LEVELS = {"exact": 0, "any_order": 1, "any_order_nested": 2}


def _rank(value: Any) -> tuple[int, Any]:
    """A key that orders values of any type."""
    if isinstance(value, list):
        return 2, [_rank(item) for item in value]
    if isinstance(value, int | float):
        return 0, round(value, 4)
    return 1, json.dumps(value, sort_keys=True)


def _ordered(value: Any, free_levels: int) -> Any:
    if free_levels <= 0 or not isinstance(value, list):
        return value
    return sorted((_ordered(item, free_levels - 1) for item in value), key=_rank)


def _close(got: Any, expected: Any, tolerance: float) -> bool:
    if isinstance(got, list) and isinstance(expected, list):
        return len(got) == len(expected) and all(_close(a, b, tolerance) for a, b in zip(got, expected, strict=True))
    if isinstance(expected, float) and isinstance(got, int | float):
        return math.isclose(got, expected, rel_tol=1e-9, abs_tol=tolerance * 1.001)
    return bool(got == expected)


def same(got: Any, expected: Any, how: Compare, tolerance: float = TOLERANCE) -> bool:
    """Only an expected float is matched loosely: a whole number must be hit exactly."""
    levels = _LEVELS[how]
    try:
        return bool(got == expected) or _close(_ordered(got, levels), _ordered(expected, levels), tolerance)
    except (RecursionError, OverflowError):
        return False
