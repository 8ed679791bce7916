"""Interactive problems: the functions and objects through which the site lets code ask about a hidden input."""

from collections.abc import Callable
from typing import Any

from leetcode_coach.judge.drivers.answers import InvalidAnswerError

Provide = Callable[[str, Callable[..., Any]], None]
Call = Callable[..., Any]


class Api:
    """Its public methods are what the learner may call."""


class Iterator(Api):
    def __init__(self, nums: list[int]) -> None:
        self._left = nums[::-1]

    def hasNext(self) -> bool:
        return bool(self._left)

    def next(self) -> int:
        return self._left.pop()


class MountainArray(Api):
    def __init__(self, values: list[int]) -> None:
        self._values = values
        self._asked = 0

    def get(self, index: int) -> int:
        self._asked += 1
        if not 0 <= index < len(self._values):
            raise IndexError(f"get({index}) is outside the array")
        return self._values[index]

    def length(self) -> int:
        return len(self._values)


class Master(Api):
    def __init__(self, secret: str, words: list[str]) -> None:
        self._secret, self._words = secret, set(words)
        self._guesses: list[str] = []

    def guess(self, word: str) -> int:
        self._guesses.append(word)
        return sum(a == b for a, b in zip(word, self._secret, strict=False)) if word in self._words else -1


class CustomFunction(Api):
    def __init__(self, number: int) -> None:
        self._number = number

    def f(self, x: int, y: int) -> int:
        return x + y if self._number == 1 else x * y  # the site publishes only these two


class ArrayReader(Api):
    def __init__(self, values: list[int]) -> None:
        self._values = values

    def get(self, index: int) -> int:
        return self._values[index] if 0 <= index < len(self._values) else 2**31 - 1


class BinaryMatrix(Api):
    def __init__(self, rows: list[list[int]]) -> None:
        self._rows = rows

    def get(self, row: int, col: int) -> int:
        return self._rows[row][col]

    def dimensions(self) -> list[int]:
        return [len(self._rows), len(self._rows[0])]


def _first_bad(provide: Provide, call: Call, n: int, bad: int) -> Any:
    provide("isBadVersion", lambda version: version >= bad)
    return call(n)


def _guess(provide: Provide, call: Call, n: int, pick: int) -> Any:
    provide("guess", lambda num: (pick > num) - (pick < num))
    return call(n)


def _knows(provide: Provide, call: Call, graph: list[list[int]]) -> Any:
    provide("knows", lambda a, b: bool(graph[a][b]))
    return call(len(graph))


def _read4(provide: Provide, call: Call, file: str, n: int) -> Any:
    unread = list(file)

    def read4(buffer: list[str]) -> int:
        taken, unread[:4] = unread[:4], []
        buffer[: len(taken)] = taken
        return len(taken)

    provide("read4", read4)
    buffer = [""] * (n + 4)
    count = call(buffer, n)
    if isinstance(count, int) and buffer[:count] != list(file[:count]):
        raise InvalidAnswerError(f"{count}, but the buffer does not start with that many characters of the file")
    return count


def _mountain(_: Provide, call: Call, values: list[int], target: int) -> Any:
    result = call(target, array := MountainArray(values))
    if array._asked > 100:
        raise InvalidAnswerError(f"{array._asked} calls of get, where 100 are allowed")
    return result


def _master(_: Provide, call: Call, secret: str, words: list[str], allowed: int) -> Any:
    call(words, master := Master(secret, words))
    if secret not in master._guesses:
        raise InvalidAnswerError("the secret word was never guessed")
    if len(master._guesses) > allowed:
        raise InvalidAnswerError(f"{len(master._guesses)} guesses, where {allowed} are allowed")
    return "You guessed the secret word correctly."


DRIVERS: dict[str, Callable[..., Any]] = {
    "first_bad": _first_bad,
    "guess": _guess,
    "knows": _knows,
    "read4": _read4,
    "mountain": _mountain,
    "master": _master,
    "custom_function": lambda _, call, number, z: call(CustomFunction(number), z),
    "array_reader": lambda _, call, values, target: call(ArrayReader(values), target),
    "binary_matrix": lambda _, call, rows: call(BinaryMatrix(rows)),
}
