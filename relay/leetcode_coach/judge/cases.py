"""A pack problem's inputs, from its `cases.py`."""

import runpy
from collections.abc import Callable
from random import Random
from typing import Any

import msgspec

from leetcode_coach.problems.catalog import PackProblem
from leetcode_coach.problems.spec import Input

SIZES = (1, 2, 3, 4, 5, 6, 8, 12, 20, 40)
PER_SIZE = 12


class Cases:
    def __init__(self, problem: PackProblem) -> None:
        self._spec = problem.spec
        self._module = runpy.run_path(str(problem.folder / "cases.py"))
        self.valid: Callable[..., bool] = self._module["valid"]
        self.accepts: Callable[[Input, Any], bool] | None = self._module.get("accepts")
        """Where several answers are right: whether this is one of them."""

    def small(self, seed: int = 0) -> list[Input]:
        """The edge cases and seeded random ones, without repeats, smallest first."""
        rng = Random(seed)
        made = [self._module["generate"](rng, size) for size in SIZES for _ in range(PER_SIZE)]
        unique = {msgspec.json.encode(given): given for given in map(self.ordered, self._module["EDGES"] + made)}
        return sorted(unique.values(), key=size_of)

    def large(self) -> list[Input]:
        """Inputs near the bounds, which a brute force need not survive."""
        make = self._module.get("large")
        return sorted(map(self.ordered, make(Random(0))), key=size_of) if make else []

    def ordered(self, given: Input) -> Input:
        """Arguments are passed by position, so they must stand in the signature's order."""
        names = self._spec.signature.params if self._spec.signature else self._spec.tables
        return {name: given[name] for name in names}


def size_of(given: Input) -> tuple[int, int]:
    """First by the number of items, then by how long they are to write."""
    items = sum(len(value) for value in given.values() if isinstance(value, list | str))
    return items, len(msgspec.json.encode(given))
