"""Reads the numeric limits in a statement by rule, as an independent check on a model's bounds test."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from leetcode_coach.oracle.public_problem import PublicProblem
from leetcode_coach.problems.packs.spec import Input

_NUMBER = r"-?(?:\d{1,9} ?\* ?)?\d{1,19}(?:\^\d{1,2})?(?: ?[-+] ?\d{1,9})?"
_LINE = re.compile(rf"(?m)^[-*•]? *({_NUMBER}) *<(=?) *([\w.\[\], ]+?) *<(=?) *({_NUMBER})[ .]*$")
_SUBJECT = re.compile(r"(\w+)((?:\[[i-k]\])*)(\.length)?")


@dataclass(frozen=True)
class Limit:
    name: str
    depth: int
    """How many lists deep the limited thing lies."""
    of_length: bool
    low: int
    high: int

    def holds(self, given: Input) -> bool:
        try:
            values = [given[self.name]]
            for _ in range(self.depth):
                values = [item for value in values for item in value if item is not None]
            return all(self.low <= (len(each) if self.of_length else each) <= self.high for each in values)
        except (TypeError, KeyError):
            return False

    def breaches(self, given: Input) -> Iterator[Input]:
        """Yields copies of the input that lie just outside this limit."""
        outside: list[Any] = [None] * (self.low > 0) if self.of_length else [self.low - 1, self.high + 1]
        for value in outside:
            if not self.holds(changed := given | {self.name: _with(given[self.name], self.depth, value)}):
                yield changed


def _with(value: Any, depth: int, new: int | None) -> Any:
    """Replaces the first item at that depth with `new`, or empties it if `new` is None."""
    if depth:
        return [_with(value[0], depth - 1, new), *value[1:]] if value and isinstance(value, list) else value
    return new if new is not None else value and value[:0]


def _number(text: str) -> int:
    found = re.fullmatch(r"(-?)(?:(\d+)\*)?(\d+)(?:\^(\d+))?([-+]\d+)?", text.replace(" ", ""))
    assert found
    size: int = int(found[2] or 1) * int(found[3]) ** int(found[4] or 1)
    return (-size if found[1] else size) + int(found[5] or 0)


def stated(public: PublicProblem) -> list[Limit]:
    """Gives the limits that all the examples keep. Any other limit must have been misread."""
    text = re.sub(r"[`\\]", "", public.statement).replace("≤", "<=").replace("−", "-").replace("×", "*")
    limits = []
    for low, low_in, subjects, high_in, high in _LINE.findall(text):
        for subject in subjects.split(","):
            if (found := _SUBJECT.fullmatch(subject.strip())) and found[1] in public.names:
                edges = _number(low) + (not low_in), _number(high) - (not high_in)
                limits.append(Limit(found[1], found[2].count("["), bool(found[3]), *edges))
    return [limit for limit in limits if all(limit.holds(case.given) for case in public.task.examples)]
