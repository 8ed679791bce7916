"""How far an answer may differ from the expected one."""

from dataclasses import dataclass
from typing import Any, Literal

from leetcode_coach.judge.compare import TOLERANCE, same
from leetcode_coach.judge.task import Check
from leetcode_coach.problems.packs.spec import Compare

Order = Compare | Literal["collection", "unstated"]
"""Where a statement says nothing of order: `collection` if it asks for all of something, else `unstated`."""

IMPOSSIBLE: tuple[Any, ...] = (-1, "", [], [-1], [-1, -1])
"""How statements say that there is no answer."""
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
        if same(got, expected, "exact", self.float_error):
            return Check(True)
        if got is None:  # where a boolean is wanted, the site reads that as false
            return Check(True) if expected is False else Check(False, "It returned nothing: is a `return` missing?")
        if reordered := self._check_reordered(got, expected):
            return reordered
        if self.several and self._could_be_another(got, expected):
            return Check(None, "Several answers are right, and I cannot tell whether this other one is.")
        return Check(False, _OTHER_ORDER if same(got, expected, "any_order", self.float_error) else "")

    def _check_reordered(self, got: Any, expected: Any) -> Check | None:
        if self.order == "exact":
            return None
        unsure = Check(None, f"{_OTHER_ORDER} The statement does not say whether that order matters.")
        if same(
            got, expected, "any_order_nested" if self.order == "any_order_nested" else "any_order", self.float_error
        ):
            if self.order == "collection":
                return Check(True, f"{_OTHER_ORDER} The statement asks for no particular one.")
            return unsure if self.order == "unstated" else Check(True)
        inner = self.inner_unstated and _has_distinct_sets(expected)
        return unsure if inner and same(got, expected, "any_order_nested", self.float_error) else None

    def _could_be_another(self, got: Any, expected: Any) -> bool:
        numbers = isinstance(got, int | float) and isinstance(expected, int | float)
        if isinstance(expected, bool) or not (numbers or type(got) is type(expected)):
            return False
        if self.one_length and isinstance(got, str):
            return len(got) == len(expected)
        # Whether there is an answer at all is never a matter of choice.
        return got not in IMPOSSIBLE and expected not in IMPOSSIBLE


def _has_distinct_sets(value: Any) -> bool:
    """Where two items differ only in their inner order, as permutations do, that order plainly matters."""
    if not isinstance(value, list) or not all(isinstance(item, list) for item in value):
        return False
    return len({tuple(sorted(map(repr, item))) for item in value}) == len(set(map(repr, value)))
