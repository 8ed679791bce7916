"""Which inputs the statement allows: its plain limits, and a model's test for the rest, itself tested first."""

import re
from typing import Any

from leetcode_coach.core.errors import BadInputError
from leetcode_coach.oracle.code_runner import CodeRunner, Tool
from leetcode_coach.oracle.model_calls import Model, cut, inputs, words
from leetcode_coach.oracle.public_problem import PublicProblem, written
from leetcode_coach.oracle.stages import numeric_limits
from leetcode_coach.problems.packs.spec import Input

_REPAIRS = 1
_TYPED_LIMIT = 60_000
"""The task reads no longer input as text."""


class Bounds:
    def __init__(self, brief: PublicProblem, tool: Tool) -> None:
        self._brief = brief
        self._tool = tool
        self._limits = numeric_limits.stated(brief)

    def allow(self, given: Input) -> bool:
        return self._is_typed(given) and all(each.holds(given) for each in self._limits) and self._tool.allows(given)

    def _is_typed(self, given: Input) -> bool:
        if list(given) != self._brief.names:
            return False
        if self._brief.is_program:
            return isinstance(given["stdin"], str)
        try:
            return len(text := written(given)) > _TYPED_LIMIT or self._brief.task.read_input(text) == given
        except BadInputError:
            return False


def obtain(model: Model, lab: CodeRunner) -> str:
    brief = lab.brief
    system = words("bounds", names=", ".join(brief.names), inputs=inputs(brief))
    return model.believed("bounds", system, r"\bdef valid\b", lambda code: _fault(lab, code), _REPAIRS)


def _fault(lab: CodeRunner, code: str) -> str:
    examples = [case.given for case in lab.brief.task.examples]
    breaches = [given for limit in numeric_limits.stated(lab.brief) for given in limit.breaches(examples[0])]
    wild = [given | {name: spoilt(value)} for given in examples for name, value in given.items()]
    with lab.tool("valid", code) as tool:
        for given in examples:
            if (reply := tool.of(**given)).value is not True:
                return f"It must accept the example {cut(written(given))}. {reply.detail}"
        for given in breaches:
            if tool.allows(given):
                return f"It accepts {cut(written(given))}, which is outside the bounds."
        if not breaches and all(map(tool.allows, wild)):
            return f"It accepts anything, even {cut(written(wild[0]))}."
    return ""


def spoilt(value: Any) -> Any:
    """Of the same build, with numbers and letters that no problem has."""
    if isinstance(value, list):
        return [spoilt(item) for item in value] or [spoilt(0)]
    if isinstance(value, str):
        return re.sub(r"-?\d+|\S", lambda found: str(spoilt(0)) if found[0][-1].isdigit() else "§", value) or "§"
    return not value if isinstance(value, bool) else value if value is None else -987_654_321_987_654_321
