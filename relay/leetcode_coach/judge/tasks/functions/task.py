"""The task of a function or a class."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from leetcode_coach.core import languages
from leetcode_coach.core.errors import BadInputError
from leetcode_coach.judge.languages.interface import Language
from leetcode_coach.judge.languages.python import PYTHON
from leetcode_coach.judge.languages.registry import LANGUAGES, names_for
from leetcode_coach.judge.task import CannotJudgeError, Case, Check, input_text
from leetcode_coach.judge.tasks.functions import display
from leetcode_coach.judge.tasks.functions.examples import as_input
from leetcode_coach.judge.tasks.functions.input_checks import check_structure
from leetcode_coach.judge.tasks.functions.literals import read_values
from leetcode_coach.judge.tasks.functions.shape import Shape, as_type
from leetcode_coach.judge.tasks.functions.tolerance import Tolerance
from leetcode_coach.problems.packs.spec import Input

_LONGEST_INPUT = 64 << 10


def language_for(lang: str, allowed: Sequence[str] = names_for("functions")) -> Language:
    if lang not in allowed:
        names = " and ".join(languages.LANGUAGES[each].label for each in allowed)
        raise CannotJudgeError("language", f"This problem runs here in {names}, and not in {lang}. Run it on LeetCode.")
    return LANGUAGES[lang]


@dataclass(frozen=True)
class CallTask:
    shape: Shape
    examples: Sequence[Case]
    tolerance: Tolerance
    overrule: Callable[[Case, Any, Check], Check] | None = None
    """May change the result of a comparison, given the case, the answer and that result."""
    refine: Callable[[Shape, str, str], Shape] | None = None
    """Completes the shape from the code and its language, for a problem that has no starter."""

    def job(self, code: str, lang: str) -> dict[str, Any]:
        language = language_for(lang, self.shape.languages)
        shape = self.refine(self.shape, code, lang) if self.refine else self.shape
        plan = {"driver": shape.driver, "signature": msgspec.to_builtins(shape.signature), "node": shape.node}
        return language.job(code, nodes=PYTHON.name in shape.languages, **plan)

    def answer(self, value: Any) -> Any:
        return value

    def check(self, case: Case, got: Any) -> Check:
        signature = self.shape.signature
        if signature.methods:
            found = self._check_calls(case, got)
        else:
            found = self.tolerance.check(got, as_type(case.expected, signature.answer_type))
        return self.overrule(case, got, found) if self.overrule else found

    def _check_calls(self, case: Case, got: Any) -> Check:
        calls, methods = case.given["calls"], self.shape.signature.methods
        if not isinstance(got, list) or len(got) != len(calls):
            return Check(False)
        verdict = Check(True)
        for index in range(1, len(calls)):
            kind, expected = methods[calls[index]].returns, case.expected[index]
            if got[index] == expected or (not kind and expected is None):
                continue
            tolerance = Tolerance() if kind.endswith("Node") else self.tolerance
            found = tolerance.check(got[index], as_type(expected, kind))
            if found.ok is False:
                return Check(False, f"Call {index + 1}, `{calls[index]}`, is the first to differ. {found.note}".strip())
            verdict = found if verdict.ok else verdict
        return verdict

    def read_input(self, text: str) -> Input:
        if len(text) > _LONGEST_INPUT:
            raise BadInputError("That input is longer than 64 KiB. Try a smaller one.")
        text = re.sub(r"(?i)^\s*input\b:?(?!\s*=)", "", text.replace("\ufeff", "").replace("\r", ""))
        try:
            given = as_input(read_values(text), self.shape.signature)
            check_structure(given, self.shape)
        except ValueError as error:
            like = self.examples[0].given if self.examples else dict.fromkeys(self.shape.signature.inputs, "...")
            raise BadInputError(f"{error}. Write the input like this: {input_text(like)[:300]}") from None
        return given

    def show_input(self, given: Input) -> str:
        return display.given(given, self.shape.signature)

    def show_answers(self, got: Any, case: Case, *, answered: bool) -> str:
        return display.answers(got, case, self.shape.signature, answered=answered)
