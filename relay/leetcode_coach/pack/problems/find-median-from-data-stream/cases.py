from random import Random
from typing import Any


def script(numbers: list[int], asks: list[int] | None = None) -> dict[str, Any]:
    """Adds each number, and then asks for the median as often as `asks` says: by default, once."""
    calls = ["MedianFinder"]
    arguments: list[list[int]] = [[]]
    for number, times in zip(numbers, asks or [1] * len(numbers), strict=True):
        calls += ["addNum"] + ["findMedian"] * times
        arguments += [[number]] + [[] for _ in range(times)]
    return {"calls": calls, "arguments": arguments}


EDGES = [
    script(numbers)
    for numbers in (
        [0],
        [-1, -2],
        [0, 0, 1],
        [1, 2, 3, 4, 5],
        [5, 4, 3, 2, 1],
        [7, 7, 7, 2],
        [10, 9, 100, 2],
        [10**5, -(10**5), 10**5, 10**5 - 1],
    )
]


def valid(calls: list[str], arguments: list[list[int]]) -> bool:
    steps = list(zip(calls, arguments, strict=True))
    return (
        steps[0] == ("MedianFinder", [])
        and calls[1] == "addNum"
        and len(steps) <= 5 * 10**4 + 1
        and all(
            (name, len(given)) in (("addNum", 1), ("findMedian", 0)) and all(abs(num) <= 10**5 for num in given)
            for name, given in steps[1:]
        )
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    reach = rng.choice([2, 30, 10**5])
    return script([rng.randint(-reach, reach) for _ in range(size)], [*rng.choices([0, 1, 1, 2], k=size - 1), 1])


def large(rng: Random) -> list[dict[str, Any]]:
    return [script([rng.randint(-(10**5), 10**5) for _ in range(15000)])]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [script([rng.randint(-(10**5), 10**5) for _ in range(n)])]
