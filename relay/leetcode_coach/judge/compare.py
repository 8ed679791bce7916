"""Whether an answer is the expected one."""

import json
from typing import Any

from leetcode_coach.problems.spec import Compare


def _normal(value: Any, free_levels: int) -> Any:
    """Numbers in one form, and the outer `free_levels` of lists in one order."""
    if isinstance(value, list):
        items = [_normal(item, free_levels - 1) for item in value]
        return sorted(items, key=json.dumps) if free_levels > 0 else items
    if isinstance(value, float):
        rounded = round(value, 5)
        return int(rounded) if rounded.is_integer() else rounded
    return int(value) if isinstance(value, bool) else value


def same(got: Any, expected: Any, how: Compare) -> bool:
    levels = {"exact": 0, "any_order": 1, "any_order_nested": 2}[how]
    try:
        return bool(got == expected or _normal(got, levels) == _normal(expected, levels))
    except RecursionError:
        return False


def rows_in_order(result: Any, columns: tuple[str, ...]) -> list[list[Any]] | None:
    """A query's rows with their cells in the order of `columns`. None when it has other columns."""
    names = [name.lower() for name in result["columns"]]
    if sorted(names) != sorted(name.lower() for name in columns):
        return None
    return [[row[names.index(name.lower())] for name in columns] for row in result["rows"]]
