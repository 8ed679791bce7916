"""Decides which inputs the statement allows: by its numeric limits, and by a model's test that is tested first."""

import re
from typing import Any

from leetcode_coach.core.errors import BadInputError
from leetcode_coach.judge.task import input_text
from leetcode_coach.oracle.code_runner import CodeRunner, Tool
from leetcode_coach.oracle.model_calls import Model, cut, inputs, prompt_text
from leetcode_coach.oracle.stages import numeric_limits
from leetcode_coach.problems.packs.spec import Input

_REPAIRS = 1
_TYPED_LIMIT = 60_000
"""A task cannot parse longer text, so a longer input skips the check of its types."""


class Bounds(Tool):
    def __init__(self, runner: CodeRunner, code: str) -> None:
        super().__init__(runner.sandbox, "valid", code)
        self._public = runner.public
        self._limits = numeric_limits.stated(runner.public)

    def contain(self, given: Input) -> bool:
        return self._is_typed(given) and all(each.holds(given) for each in self._limits) and self.allows(given)

    def _is_typed(self, given: Input) -> bool:
        if list(given) != self._public.names:
            return False
        if self._public.is_program:
            return isinstance(given["stdin"], str)
        try:
            return len(text := input_text(given)) > _TYPED_LIMIT or self._public.task.read_input(text) == given
        except BadInputError:
            return False


def obtain(model: Model, runner: CodeRunner) -> str:
    public = runner.public
    system = prompt_text("bounds", names=", ".join(public.names), inputs=inputs(public))
    return model.ask_for_tested_code("bounds", system, r"\bdef valid\b", lambda code: _fault(runner, code), _REPAIRS)


def _fault(runner: CodeRunner, code: str) -> str:
    examples = [case.given for case in runner.public.task.examples]
    breaches = [given for limit in numeric_limits.stated(runner.public) for given in limit.breaches(examples[0])]
    wild = [given | {name: corrupted(value)} for given in examples for name, value in given.items()]
    with runner.tool("valid", code) as tool:
        for given in examples:
            if (reply := tool.of(**given)).value is not True:
                return f"It must accept the example {cut(input_text(given))}. {reply.detail}"
        for given in breaches:
            if tool.allows(given):
                return f"It accepts {cut(input_text(given))}, which is outside the bounds."
        if not breaches and all(map(tool.allows, wild)):
            return f"It accepts anything, even {cut(input_text(wild[0]))}."
    return ""


def corrupted(value: Any) -> Any:
    """Gives a value of the same structure, with numbers and letters that no problem allows."""
    if isinstance(value, list):
        return [corrupted(item) for item in value] or [corrupted(0)]
    if isinstance(value, str):
        return re.sub(r"-?\d+|\S", lambda found: str(corrupted(0)) if found[0][-1].isdigit() else "§", value) or "§"
    return not value if isinstance(value, bool) else value if value is None else -987_654_321_987_654_321
