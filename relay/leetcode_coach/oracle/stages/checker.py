"""Where several answers are right: a model's test of an answer, itself tested first."""

from typing import Any

from leetcode_coach.judge.task import Case
from leetcode_coach.oracle.code_runner import CodeRunner
from leetcode_coach.oracle.model_calls import Model, cut, inputs, words
from leetcode_coach.oracle.public_problem import written
from leetcode_coach.oracle.stages.bounds import spoilt
from leetcode_coach.problems.packs.statement import show_value

_REPAIRS = 1


def obtain(model: Model, lab: CodeRunner) -> str:
    system = words("checker", inputs=inputs(lab.brief))
    return model.believed("checker", system, r"\bdef accepts\b", lambda code: _fault(lab, code), _REPAIRS)


def _fault(lab: CodeRunner, code: str) -> str:
    examples = lab.brief.task.examples
    with lab.tool("accepts", code) as tool:
        for case in examples:
            if (reply := tool.of(input=case.given, answer=case.expected)).value is not True:
                return f"It must accept {_pair(case, case.expected)}. {reply.detail}"
            if tool.accepts(case.given, wrong := spoilt(case.expected)):
                return f"It accepts {_pair(case, wrong)}, which is plainly wrong."
        # Any one of these may happen to be right. All of them are not.
        near = [(case, each) for case in examples for each in _near(case.expected, [e.expected for e in examples])]
        if near and all(tool.accepts(case.given, each) for case, each in near):
            return f"It accepts every answer that merely looks right, such as {_pair(*near[0])}."
    return ""


def _near(answer: Any, others: list[Any]) -> list[Any]:
    """Of the same length where they can be, so that a test of length alone does not get by."""
    if isinstance(answer, str) and len(answer.split()) > 1:
        return [" ".join(each) for each in _near(answer.split(), [])]
    if isinstance(answer, list | str):
        changed: list[Any] = [answer[:1] * len(answer), answer[-1:] * len(answer), answer[::-1]]
    else:
        changed = [answer + 1, answer - 1] if isinstance(answer, int | float) else []
    return [each for each in changed if each != answer] or [each for each in others if each != answer]


def _pair(case: Case, answer: Any) -> str:
    return f"the answer {cut(show_value(answer))} for {cut(written(case.given))}"
