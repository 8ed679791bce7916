"""How far an answer may differ from the expected one."""

import json
import math
from dataclasses import dataclass
from typing import Any, Literal

from leetcode_coach.judge.task import Check
from leetcode_coach.problems.packs.spec import Compare

Order = Compare | Literal["collection", "unstated"]
"""Where a statement says nothing of order: `collection` if it asks for all of something, else `unstated`."""

TOLERANCE = 1e-5
"""Statements print five decimals."""
IMPOSSIBLE: tuple[Any, ...] = (-1, "", [], [-1], [-1, -1])
"""How statements say that there is no answer."""
_LEVELS = {"exact": 0, "any_order": 1, "any_order_nested": 2}
_OTHER_ORDER = "The items are right, but in a different order."


@dataclass(frozen=True)
class Tolerance:
    order: Order = "exact"
    inner_unstated: bool = False
    """The statement does not say whether the order inside each item matters."""
    several: bool = False
    one_length: bool = False
    """Right answers, if several, are all equally long."""
    float_error: float = TOLERANCE

    def check(self, got: Any, expected: Any) -> Check:
        if self._same(got, expected, "exact"):
            return Check(True)
        if got is None:  # where a boolean is wanted, the site reads that as false
            return Check(True) if expected is False else Check(False, "It returned nothing: is a `return` missing?")
        if reordered := self._check_reordered(got, expected):
            return reordered
        if self.several and self._could_be_another(got, expected):
            return Check(None, "Several answers are right, and I cannot tell whether this other one is.")
        return Check(False, _OTHER_ORDER if self._same(got, expected, "any_order") else "")

    def _same(self, got: Any, expected: Any, how: Compare) -> bool:
        """Only an expected float is matched loosely: a whole number must be hit exactly."""
        levels = _LEVELS[how]
        try:
            return bool(got == expected) or _close(_ordered(got, levels), _ordered(expected, levels), self.float_error)
        except (RecursionError, OverflowError):
            return False

    def _check_reordered(self, got: Any, expected: Any) -> Check | None:
        if self.order == "exact":
            return None
        unsure = Check(None, f"{_OTHER_ORDER} The statement does not say whether that order matters.")
        free: Compare = "any_order_nested" if self.order == "any_order_nested" else "any_order"
        if self._same(got, expected, free):
            if self.order == "collection":
                return Check(True, f"{_OTHER_ORDER} The statement asks for no particular one.")
            return unsure if self.order == "unstated" else Check(True)
        inner = self.inner_unstated and _has_distinct_sets(expected)
        return unsure if inner and self._same(got, expected, "any_order_nested") else None

    def _could_be_another(self, got: Any, expected: Any) -> bool:
        numbers = isinstance(got, int | float) and isinstance(expected, int | float)
        if isinstance(expected, bool) or not (numbers or type(got) is type(expected)):
            return False
        if self.one_length and isinstance(got, str):
            return len(got) == len(expected)
        # Whether there is an answer at all is never a matter of choice.
        return got not in IMPOSSIBLE and expected not in IMPOSSIBLE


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


def _has_distinct_sets(value: Any) -> bool:
    """Where two items differ only in their inner order, as permutations do, that order plainly matters."""
    if not isinstance(value, list) or not all(isinstance(item, list) for item in value):
        return False
    return len({tuple(sorted(map(repr, item))) for item in value}) == len(set(map(repr, value)))
