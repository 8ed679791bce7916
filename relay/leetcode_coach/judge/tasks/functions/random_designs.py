"""The well-known designs in which a call may rightly give any of several answers, mostly at random."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from leetcode_coach.judge.task import Check

Calls = list[tuple[str, list[Any], Any]]
"""Each call after the constructor's: its name, its arguments and what it returned."""
Rule = Callable[[list[Any], Calls], Iterator[tuple[int, bool, bool]]]
"""Yields for each call with a choice: its index, whether its answer is allowed, and whether others are too."""


def _among(choices: Callable[..., list[Any]]) -> Rule:
    """`choices` takes the constructor's arguments and then the call's."""

    def rule(made: list[Any], calls: Calls) -> Iterator[tuple[int, bool, bool]]:
        for index, (_, arguments, got) in enumerate(calls):
            allowed = choices(*made, *arguments)
            yield index, got in allowed, len(set(allowed)) > 1

    return rule


def _collection(repeats: bool) -> Rule:
    def rule(_: list[Any], calls: Calls) -> Iterator[tuple[int, bool, bool]]:
        held = Counter[int]()
        for index, (name, arguments, got) in enumerate(calls):
            if name == "getRandom":
                yield index, got in +held, len(+held) > 1
            elif name == "insert":
                held[arguments[0]] += repeats or not held[arguments[0]]
            else:
                held[arguments[0]] -= held[arguments[0]] > 0

    return rule


def _shuffle(made: list[Any], calls: Calls) -> Iterator[tuple[int, bool, bool]]:
    for index, (name, _, got) in enumerate(calls):
        if name == "shuffle":
            yield index, sorted(got) == sorted(made[0]), len(set(made[0])) > 1


def _blacklist(made: list[Any], calls: Calls) -> Iterator[tuple[int, bool, bool]]:
    n, banned = made
    for index, (*_, got) in enumerate(calls):
        yield index, isinstance(got, int) and 0 <= got < n and got not in banned, n - len(banned) > 1


def _circle(made: list[Any], calls: Calls) -> Iterator[tuple[int, bool, bool]]:
    for index, (*_, got) in enumerate(calls):
        yield index, math.dist(got, made[1:]) <= made[0] + 1e-5, True


def _rectangles(made: list[Any], calls: Calls) -> Iterator[tuple[int, bool, bool]]:
    for index, (*_, (x, y)) in enumerate(calls):
        yield index, x % 1 == y % 1 == 0 and any(a <= x <= c and b <= y <= d for a, b, c, d in made[0]), True


def _flips(made: list[Any], calls: Calls) -> Iterator[tuple[int, bool, bool]]:
    flipped: list[Any] = []
    for index, (name, _, got) in enumerate(calls):
        if name == "flip":
            row, column = got
            yield index, 0 <= row < made[0] and 0 <= column < made[1] and got not in flipped, made != [1, 1]
        flipped = [*flipped, got] if name == "flip" else []


def _all_one(_: list[Any], calls: Calls) -> Iterator[tuple[int, bool, bool]]:
    counts = Counter[str]()
    for index, (name, arguments, got) in enumerate(calls):
        if name in ("inc", "dec"):
            counts[arguments[0]] += 1 if name == "inc" else -1
        elif +counts:
            yield index, counts[got] == (max if name == "getMaxKey" else min)((+counts).values()), False


RULES: dict[str, Rule] = {
    "insert-delete-getrandom-o1": _collection(repeats=False),
    "insert-delete-getrandom-o1-duplicates-allowed": _collection(repeats=True),
    "linked-list-random-node": _among(lambda values: values),
    "random-pick-index": _among(lambda nums, target: [n for n, value in enumerate(nums) if value == target]),
    "random-pick-with-weight": _among(lambda weights: list(range(len(weights)))),
    "shuffle-an-array": _shuffle,
    "random-pick-with-blacklist": _blacklist,
    "generate-random-point-in-a-circle": _circle,
    "random-point-in-non-overlapping-rectangles": _rectangles,
    "random-flip-matrix": _flips,
    "all-oone-data-structure": _all_one,
}


def check_random_answers(rule: Rule, given: dict[str, Any], got: Any, expected: list[Any]) -> Check:
    constant = isinstance(got, dict)
    answers = got.get("always") if constant else got
    try:
        calls = list(zip(given["calls"], given["arguments"], answers, strict=True))
        choices = list(rule(given["arguments"][0], calls[1:]))
    except (TypeError, ValueError):  # answers of the wrong form
        return Check(False)
    free = {index + 1 for index, _, _ in choices}
    wrong = [index + 1 for index, allowed, _ in choices if not allowed]
    wrong += [index for index, answer in enumerate(answers) if index not in free and answer != expected[index]]
    if wrong:
        return Check(False, f"Call {min(wrong) + 1}, `{calls[min(wrong)][0]}`, cannot give that.")
    if not any(choice for *_, choice in choices):
        return Check(True)
    if constant:
        return Check(False, "It gives the same answers every time, so they are not random.")
    return Check(True, "Its random answers are all possible ones. Their odds were not measured.")
