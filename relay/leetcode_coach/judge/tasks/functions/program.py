"""The task of a whole program, which reads standard input and writes standard output."""

import contextlib
import json
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from leetcode_coach.core.code import fenced
from leetcode_coach.core.text import unix_lines
from leetcode_coach.core.value_bounds import cut
from leetcode_coach.judge.task import Case, Check
from leetcode_coach.judge.tasks.functions.task import language_for
from leetcode_coach.problems.packs.spec import Input

_DECIMAL = re.compile(r"-?\d+\.\d+([eE][-+]?\d+)?")


@dataclass(frozen=True)
class ProgramTask:
    examples: Sequence[Case]
    several: bool = False
    """Whether the statement allows other answers than its own."""

    def job(self, code: str, lang: str) -> dict[str, Any]:
        return language_for(lang).job(code, driver="program")

    def answer(self, value: Any) -> Any:
        return value

    def check(self, case: Case, got: Any) -> Check:
        """Word by word, so that spacing is free."""
        yours, wanted = str(got).split(), case.expected.split()
        if len(yours) == len(wanted) and all(map(_same_word, yours, wanted)):
            return Check(True)
        if not yours:
            return Check(False, "It printed nothing.")
        if self.several:
            return Check(None, "Several outputs are right, and I cannot tell whether this other one is.")
        return Check(False)

    def read_input(self, text: str) -> Input:
        if text.startswith('stdin = "'):  # as a counterexample gives it
            with contextlib.suppress(ValueError):
                text = json.loads(text.removeprefix("stdin = "))
        return _input(text)

    def show_input(self, given: Input) -> str:
        return f"Input\n\n{fenced(cut(given['stdin']))}"

    def show_answers(self, got: Any, case: Case, *, answered: bool) -> str:
        sides = ({"Yours": got} if answered else {}) | ({"Expected": case.expected} if case.known else {})
        return "\n\n".join(f"{label}\n\n{fenced(cut(str(text)))}" for label, text in sides.items())


def _input(text: str) -> Input:
    return {"stdin": unix_lines(text).removeprefix("\ufeff").removesuffix("\n") + "\n"}


def _same_word(got: str, expected: str) -> bool:
    if got != expected and _DECIMAL.fullmatch(expected):
        with contextlib.suppress(ValueError):
            return math.isclose(float(got), float(expected), rel_tol=1e-6, abs_tol=1e-6)
    return got == expected or (expected.upper() in ("YES", "NO") and got.upper() == expected.upper())


def program_task(tests: Iterable[tuple[str, str]], *, several: bool = False) -> ProgramTask:
    """From the texts of each input and its output."""
    return ProgramTask([Case(_input(given), output.removeprefix("\ufeff")) for given, output in tests], several)
