"""Whether a query's rows are the expected ones."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from leetcode_coach.judge.task import Check
from leetcode_coach.judge.tasks.sql.schema import Rows, iso_datetime

NUMBER = re.compile(r"-?(0|[1-9]\d{0,17})(\.\d+)?", re.ASCII)
_AS_PRINTED = {"": None, "none": None, "true": 1, "false": 0}


@dataclass(frozen=True)
class Rules:
    order: Sequence[str] | None = None
    """The columns that set the order, on which tied rows may swap. Empty if unknown, and None for any order."""
    printed: bool = False
    """The expected cells were read from a drawing, which does not say their types."""
    rounded: bool = True
    """False when no rounding is asked, so that the drawing may show fewer digits than a right answer has."""
    some_rows: bool = False
    """The drawing leaves rows out."""

    def check(self, got: Rows, expected: Rows, columns: Sequence[str]) -> Check:
        extra, missing = self.unmatched(got, expected)
        if extra or missing:
            counts = ((len(missing), "missing"), (len(extra), "not expected"))
            return Check(False, " and ".join(f"{n} row{'s' * (n > 1)} {how}" for n, how in counts if n))
        if self.order is None or self.some_rows or not self.misplaced(got, expected, columns):
            return Check(True)
        if self.order:
            return Check(False, "the rows are right, but in the wrong order")
        return Check(
            None, "the rows are right but in a different order, and I cannot tell which orders the statement allows"
        )

    def unmatched(self, got: Rows, expected: Rows) -> tuple[list[int], list[int]]:
        """The places of the rows that only `got` has, and of those that only `expected` has."""
        places = defaultdict(list)
        for n, row in enumerate(expected):
            places[tuple(row)].append(n)
        extra = []
        for n, row in enumerate(got):
            if places[tuple(row)]:
                places[tuple(row)].pop(0)
            else:
                extra.append(n)
        missing = sorted(n for left in places.values() for n in left)
        for wanted in list(missing):
            match = next((n for n in extra if all(map(self.same, got[n], expected[wanted]))), None)
            if match is not None:
                extra.remove(match)
                missing.remove(wanted)
        return [] if self.some_rows else extra, missing

    def misplaced(self, got: Rows, expected: Rows, columns: Sequence[str]) -> list[int]:
        keys = [n for n, name in enumerate(columns) if not self.order or name in self.order]
        pairs = enumerate(zip(got, expected, strict=False))
        return [n for n, (mine, right) in pairs if not all(self.same(mine[key], right[key]) for key in keys)]

    def same(self, got: Any, expected: Any) -> bool:
        if got == expected:
            return True
        if self.printed and isinstance(expected, str):
            if not isinstance(got, str):
                return bool(_AS_PRINTED.get(expected.lower(), expected) == got)
            return got.strip() == expected or (iso_datetime(got) or got) == iso_datetime(expected)
        if self.printed and isinstance(got, str) and NUMBER.fullmatch(got):
            got = float(got)
        if not (isinstance(got, int | float) and isinstance(expected, int | float)):
            return False
        digits = len(repr(expected).partition(".")[2])
        slack = 0.51 * 10.0**-digits if digits > 1 and not self.rounded else 0
        return math.isclose(got, expected, rel_tol=1e-14, abs_tol=max(slack, 1e-5))
