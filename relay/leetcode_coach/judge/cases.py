"""Where cases beyond a statement's examples come from."""

import contextlib
from collections.abc import Collection, Iterator, Sequence
from random import Random
from traceback import extract_tb
from typing import Any, Protocol

import msgspec

from leetcode_coach.core.errors import BadFileError
from leetcode_coach.files.textfile import read_text
from leetcode_coach.problems.packs.catalog import PackProblem
from leetcode_coach.problems.packs.spec import Input

SIZES = (1, 2, 3, 4, 5, 6, 8, 12, 20, 40)
PER_SIZE = 12
BAD_VALUE_ERRORS = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, RecursionError)
"""The errors that code raises when it expects one form of value and is given another."""


class CaseSource(Protocol):
    """Supplies one problem's inputs, the same ones each time, and the means to know their answers."""

    @property
    def reference(self) -> tuple[str, str]:
        """The code and language of a solution that is known to be right."""

    @property
    def trees(self) -> Collection[str]:
        """The parameters that are binary trees in level order."""

    def small(self) -> Sequence[Input]:
        """Edge cases and random ones."""

    def large(self) -> Sequence[Input]:
        """Inputs near the bounds, which a brute force need not survive."""

    def sized(self, n: int) -> Sequence[Input]:
        """A few valid inputs of size n that are as hard as possible. Empty if the bounds allow none."""

    def valid(self, given: Input) -> bool:
        """Whether the input, which may be malformed, is within the problem's bounds."""

    def accepts(self, given: Input, got: Any) -> bool:
        """Whether `got` is one of the right answers, for a problem that has several."""


class PackCases:
    """A pack problem's `cases.py` and solution."""

    def __init__(self, problem: PackProblem) -> None:
        self._path = problem.folder / "cases.py"
        self._module: dict[str, Any] = {"__name__": __name__, "__file__": str(self._path)}
        code = read_text(self._path)
        with self._reporting_errors():
            exec(compile(code, self._path, "exec"), self._module)
        self.reference = problem.source("solution"), problem.lang
        params = problem.spec.signature.params if problem.spec.signature else {}
        self.trees = {name for name, kind in params.items() if kind == "TreeNode"}

    @contextlib.contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        """Reports whatever `cases.py` raises as a fault of that file, with the line."""
        try:
            yield
        except (Exception, SystemExit) as error:
            own = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == str(self._path)]
            where = f"{self._path}, line {own[-1]}" if own else self._path
            raise BadFileError(f"{where}: {type(error).__name__}: {error}. Mend that and try again.") from error

    def small(self, seed: int = 0) -> list[Input]:
        rng = Random(seed)
        with self._reporting_errors():
            made = [self._module["generate"](rng, size) for size in SIZES for _ in range(PER_SIZE)]
            return list({msgspec.json.encode(given): given for given in [*self._module["EDGES"], *made]}.values())

    def large(self) -> list[Input]:
        make = self._module.get("large")
        with self._reporting_errors():
            return make(Random(0)) if make else []

    def sized(self, n: int) -> list[Input]:
        rng = Random(0)  # the same for each n, so that a generator's first choices stay the same
        try:
            worst = self._module.get("worst")
            made = worst(rng, n) if worst else [self._module["generate"](Random(seed), n) for seed in range(2)]
        except BAD_VALUE_ERRORS:  # a generator need not reach every size
            return []
        return list(filter(self.valid, made))

    def valid(self, given: Input) -> bool:
        try:
            return bool(self._module["valid"](**given))
        except (*BAD_VALUE_ERRORS, StopIteration):
            return False

    def accepts(self, given: Input, got: Any) -> bool:
        try:
            return "accepts" in self._module and bool(self._module["accepts"](given, got))
        except BAD_VALUE_ERRORS:
            return False


def size_of(given: Input) -> tuple[int, int]:
    """A sort key for inputs: the number of items, and then the length as JSON."""
    items = sum(len(value) for value in given.values() if isinstance(value, list | str))
    return items, len(msgspec.json.encode(given))
